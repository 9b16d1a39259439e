//! One vector of any function, and the ways to compute it.

use sha3pipe::*;

/// A bit string. A partial last byte has its bits at the low end.
#[derive(Clone, Default, Debug, PartialEq)]
pub(crate) struct Bits {
    pub(crate) bytes: Vec<u8>,
    pub(crate) len: usize,
}

impl Bits {
    pub(crate) fn whole(bytes: Vec<u8>) -> Self {
        Self { len: 8 * bytes.len(), bytes }
    }

    pub(crate) fn low(mut bytes: Vec<u8>, len: usize) -> Self {
        bytes.truncate(len.div_ceil(8));
        if let Some(partial) = bytes.get_mut(len / 8) {
            *partial &= (1 << (len % 8)) - 1;
        }
        Self { bytes, len }
    }

    /// From bytes whose partial last one has its bits at the high end.
    pub(crate) fn high(mut bytes: Vec<u8>, len: usize) -> Self {
        if !len.is_multiple_of(8) {
            bytes[len / 8] >>= 8 - len % 8;
        }
        Self::low(bytes, len)
    }
}

#[derive(Clone, Default, Debug)]
pub(crate) struct Case {
    /// As the command line spells it, or `tuplehash128` or `tuplehash256`.
    pub(crate) function: String,
    pub(crate) xof: bool,
    pub(crate) message: Bits,
    pub(crate) tuple: Vec<Vec<u8>>,
    pub(crate) key: Vec<u8>,
    pub(crate) function_name: Vec<u8>,
    pub(crate) customization: Vec<u8>,
    pub(crate) block_size: usize,
    pub(crate) domain: Option<u8>,
    /// Output bytes before the expected ones.
    pub(crate) skip: usize,
    pub(crate) expected: Bits,
}

impl Case {
    pub(crate) fn new(function: &str, message: Bits, expected: Bits) -> Self {
        Self { function: function.to_owned(), message, expected, ..Self::default() }
    }

    /// The output, `len` bits of it, from the function's own hasher.
    pub(crate) fn compute(&self, kernel: Kernel, len: usize) -> Bits {
        let Self { key, function_name, customization, .. } = self;
        let (whole, partial) = self.message.bytes.split_at(self.message.len / 8);
        let last = partial.first().copied().unwrap_or(0);
        let bits = (self.message.len % 8) as u32;
        let domain = self.domain.unwrap_or(0x1f);
        let mut output = vec![0; self.skip + len.div_ceil(8)];
        macro_rules! run {
            ($new:expr => $($finish:tt)*) => {{
                let mut hasher = $new.with_kernel(kernel);
                hasher.update(whole);
                hasher.$($finish)*
            }};
        }
        macro_rules! fixed {
            ($new:expr) => { output = run!($new => finalize_bits(last, bits)).to_vec() };
        }
        macro_rules! xof {
            ($new:expr) => { run!($new => finalize_xof_bits(last, bits)).read(&mut output) };
        }
        macro_rules! bound {
            ($new:expr) => {
                if self.xof { xof!($new) } else { run!($new => finalize_bits_into(last, bits, &mut output, len)) }
            };
        }
        macro_rules! tuple {
            ($type:ty) => {{
                let mut hasher = <$type>::new(customization).with_kernel(kernel);
                for item in &self.tuple {
                    hasher.push(item);
                }
                if self.xof {
                    hasher.finalize_xof().read(&mut output)
                } else {
                    hasher.finalize_into(&mut output)
                }
            }};
        }
        match self.function.as_str() {
            "sha3-224" => fixed!(Sha3_224::new()),
            "sha3-256" => fixed!(Sha3_256::new()),
            "sha3-384" => fixed!(Sha3_384::new()),
            "sha3-512" => fixed!(Sha3_512::new()),
            "keccak-224" => fixed!(Keccak224::new()),
            "keccak-256" => fixed!(Keccak256::new()),
            "keccak-384" => fixed!(Keccak384::new()),
            "keccak-512" => fixed!(Keccak512::new()),
            "hmac-sha3-224" => fixed!(HmacSha3_224::new(key)),
            "hmac-sha3-256" => fixed!(HmacSha3_256::new(key)),
            "hmac-sha3-384" => fixed!(HmacSha3_384::new(key)),
            "hmac-sha3-512" => fixed!(HmacSha3_512::new(key)),
            "shake128" => xof!(Shake128::new()),
            "shake256" => xof!(Shake256::new()),
            "cshake128" => xof!(CShake128::with_function_name(function_name, customization)),
            "cshake256" => xof!(CShake256::with_function_name(function_name, customization)),
            "kmac128" => bound!(Kmac128::new(key, customization)),
            "kmac256" => bound!(Kmac256::new(key, customization)),
            "parallelhash128" => {
                bound!(ParallelHash128::new(self.block_size, customization).unwrap())
            }
            "parallelhash256" => {
                bound!(ParallelHash256::new(self.block_size, customization).unwrap())
            }
            "tuplehash128" => tuple!(TupleHash128),
            "tuplehash256" => tuple!(TupleHash256),
            "turboshake128" => {
                run!(TurboShake128::with_domain(domain).unwrap() => finalize_into(&mut output))
            }
            "turboshake256" => {
                run!(TurboShake256::with_domain(domain).unwrap() => finalize_into(&mut output))
            }
            "kt128" => {
                run!(Kt128::new() => finalize_xof_customized(customization).read(&mut output))
            }
            "kt256" => {
                run!(Kt256::new() => finalize_xof_customized(customization).read(&mut output))
            }
            other => panic!("no function {other}"),
        }
        Bits::low(output.split_off(self.skip), len)
    }

    /// The same case as an `AnyHasher`, if that can express it.
    fn any_hasher(&self, kernel: Kernel) -> Option<AnyHasher> {
        let algorithm: Algorithm = self.function.parse().ok()?;
        let is_whole = (self.message.len | self.expected.len).is_multiple_of(8);
        if !is_whole
            || self.xof
            || self.domain.is_some_and(|byte| byte != 0x1f)
            || !self.function_name.is_empty()
        {
            return None;
        }
        let mut builder =
            AnyHasher::builder(algorithm).kernel(kernel).customization(&self.customization);
        if algorithm.has_variable_output() {
            builder = builder.output_len((self.skip + self.expected.bytes.len()) as u64);
        }
        if algorithm.needs_key() {
            builder = builder.key(&self.key);
        }
        if algorithm.takes_block_size() {
            builder = builder.block_size(self.block_size);
        }
        Some(builder.build().unwrap())
    }
}

/// Checks each case alone, and then all those of whole bytes together on lanes.
pub(crate) fn check(set: &str, cases: &[Case]) {
    for kernel in sha3pipe_tests::kernels() {
        for (index, case) in cases.iter().enumerate() {
            assert_eq!(
                case.compute(kernel, case.expected.len),
                case.expected,
                "{set} case {index}, {kernel}"
            );
        }

        let (mut hashers, batch): (Vec<_>, Vec<_>) =
            cases.iter().filter_map(|case| Some((case.any_hasher(kernel)?, case))).unzip();
        let messages: Vec<_> = batch.iter().map(|case| &case.message.bytes).collect();
        let mut outputs: Vec<_> =
            hashers.iter().map(|hasher| vec![0; hasher.output_len() as usize]).collect();
        AnyHasher::update_many(&mut hashers, &messages);
        AnyHasher::finalize_many(&hashers, &mut outputs);
        for (case, output) in batch.iter().zip(outputs) {
            let len = case.message.len;
            assert!(
                output[case.skip..].starts_with(&case.expected.bytes),
                "{set}, {len} bits, {kernel} lanes"
            );
        }
    }
    crate::report_passed(set, cases.len());
}

/// Checks a message of gigabytes that repeats a pattern.
pub(crate) fn check_repeated(function: &str, pattern: &[u8], len: u64, expected: &[u8]) {
    let piece = pattern.repeat((1 << 20) / pattern.len());
    assert!(len.is_multiple_of(piece.len() as u64));
    for kernel in sha3pipe_tests::kernels() {
        let mut hasher =
            AnyHasher::builder(function.parse().unwrap()).kernel(kernel).build().unwrap();
        for _ in 0..len / piece.len() as u64 {
            hasher.update(&piece);
        }
        let mut digest = vec![0; expected.len()];
        hasher.finalize_into(&mut digest);
        assert_eq!(digest, expected, "{function} of {len} bytes, {kernel}");
    }
    crate::report_passed(&format!("{function} of {} GiB", len >> 30), 1);
}
