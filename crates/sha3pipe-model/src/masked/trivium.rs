//! `sha3pipe_masked_trivium`: the stream cipher Trivium, 64 steps at a time.

/// The steps whose output is thrown away, as the specification demands.
pub(super) const WARM_UP_STEPS: usize = 1152;

/// The three shift registers, of 93, 84 and 111 bits. Each has its newest bit highest.
#[derive(Clone, Copy, Default)]
pub(super) struct Trivium {
    a: u128,
    b: u128,
    c: u128,
}

impl Trivium {
    /// The key and the IV have 80 bits each: the bytes of eSTREAM's vectors, read as little-endian.
    pub(super) fn new(key: u128, iv: u128) -> Self {
        Self { a: key << 13, b: iv << 4, c: 0b111 }
    }

    pub(super) fn next_lane(&mut self) -> u64 {
        // The specification numbers the bits of all three registers from 1 to 288. This gives the
        // values that such a bit has in the next 64 steps.
        let s = |number: u32| match number {
            ..=93 => (self.a >> (93 - number)) as u64,
            94..=177 => (self.b >> (177 - number)) as u64,
            178.. => (self.c >> (288 - number)) as u64,
        };
        let t1 = s(66) ^ s(93);
        let t2 = s(162) ^ s(177);
        let t3 = s(243) ^ s(288);
        let to_b = t1 ^ (s(91) & s(92)) ^ s(171);
        let to_c = t2 ^ (s(175) & s(176)) ^ s(264);
        let to_a = t3 ^ (s(286) & s(287)) ^ s(69);
        self.a = self.a >> 64 | u128::from(to_a) << (93 - 64);
        self.b = self.b >> 64 | u128::from(to_b) << (84 - 64);
        self.c = self.c >> 64 | u128::from(to_c) << (111 - 64);
        t1 ^ t2 ^ t3
    }
}

/// Set 1, vector 0, and set 6, vector 0.
#[test]
fn estream_vectors_pass() {
    let little_endian = |bytes: u128| bytes.swap_bytes() >> 48;
    for (key, iv, stream) in [
        (0x8000_0000_0000_0000_0000, 0, 0x38eb_86ff_730d_7a9c),
        (0x0053_a6f9_4c9f_f245_98eb, 0x0d74_db42_a910_77de_45ac, 0xf4cd_954a_717f_26a7),
    ] {
        let mut cipher = Trivium::new(little_endian(key), little_endian(iv));
        let first = std::iter::repeat_with(|| cipher.next_lane()).nth(WARM_UP_STEPS / 64);
        assert_eq!(first.map(u64::swap_bytes), Some(stream));
    }
}
