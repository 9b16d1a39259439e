//! The hashing loops of ML-KEM, ML-DSA and SLH-DSA, apart from the hash that they call.

/// SHAKE128's rate.
pub const BLOCK: usize = 168;

/// A polynomial that rejection sampling fills. It has room for a last pair that is not needed.
#[derive(Clone)]
pub struct Polynomial {
    coefficients: [u32; 258],
    len: usize,
}

impl Polynomial {
    /// One without coefficients.
    pub const EMPTY: Self = Self { coefficients: [0; 258], len: 0 };

    /// Drops the coefficients.
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Whether it has all 256.
    pub fn is_full(&self) -> bool {
        self.len >= 256
    }

    /// A few of the coefficients, the last among them, for comparing results.
    pub fn sample(&self) -> [[u8; 4]; 4] {
        [0, 100, 200, 255].map(|index| self.coefficients[index].to_le_bytes())
    }

    /// The count stays in a register, as it does in the schemes' own code.
    #[inline(always)]
    fn take_below<const N: usize>(
        &mut self,
        modulus: u32,
        bytes: &[u8],
        split: impl Fn(u32) -> [u32; N],
    ) {
        let mut len = self.len;
        for &[a, b, c] in bytes.as_chunks().0 {
            if len >= 256 {
                break;
            }
            for candidate in split(u32::from_le_bytes([a, b, c, 0])) {
                self.coefficients[len] = candidate;
                len += usize::from(candidate < modulus);
            }
        }
        self.len = len;
    }
}

/// Takes coefficients from some blocks of output.
pub type Sampler = fn(&mut Polynomial, &[u8]);

/// SampleNTT, algorithm 7 of FIPS 203.
pub fn sample_ml_kem(polynomial: &mut Polynomial, bytes: &[u8]) {
    polynomial.take_below(3329, bytes, |both| [both & 0xfff, both >> 12]);
}

/// RejNTTPoly, algorithm 30 of FIPS 204.
pub fn sample_ml_dsa(polynomial: &mut Polynomial, bytes: &[u8]) {
    polynomial.take_below(8_380_417, bytes, |bits| [bits & 0x7f_ffff]);
}

/// A hash of SLH-DSA-SHAKE-128f.
pub type Node = [u8; 16];

/// The public seed, an address of 32 bytes, and one or two nodes.
#[derive(Clone, Copy)]
pub struct Input<const LEN: usize>(pub [u8; LEN]);

/// Where an input has the last byte of three fields of its address (FIPS 205, section 4.2).
const KIND: usize = 16 + 19;
const HEIGHT: usize = 16 + 27;
const INDEX: usize = 16 + 31;

impl<const LEN: usize> Input<LEN> {
    fn new(seed: &Node, kind: u8, height: u8, index: u8, nodes: &[u8]) -> Self {
        let mut bytes = [0; LEN];
        bytes[..16].copy_from_slice(seed);
        bytes[KIND] = kind;
        bytes[HEIGHT] = height;
        bytes[INDEX] = index;
        bytes[48..].copy_from_slice(nodes);
        Self(bytes)
    }
}

/// What follows the seed.
impl<const LEN: usize> AsRef<[u8]> for Input<LEN> {
    fn as_ref(&self) -> &[u8] {
        &self.0[16..]
    }
}

/// SHAKE256 of many inputs.
pub trait Hash {
    /// Writes a node for each.
    fn nodes<const LEN: usize>(&self, inputs: &[Input<LEN>], nodes: &mut [Node]);
}

/// The 35 chains of one WOTS+ public key: a secret for each, and then 15 steps.
pub fn wots_chains(hash: &impl Hash, seed: &Node, secret: &Node, ends: &mut [Node]) {
    let mut inputs: [Input<64>; 35] =
        std::array::from_fn(|chain| Input::new(seed, 5, chain as u8, 0, secret));
    hash.nodes(&inputs, ends);
    for step in 0..15 {
        for (input, end) in inputs.iter_mut().zip(&*ends) {
            input.0[KIND] = 0;
            input.0[INDEX] = step;
            input.0[48..].copy_from_slice(end);
        }
        hash.nodes(&inputs, ends);
    }
}

/// The root of one FORS tree, which has 64 leaves.
pub fn fors_tree(hash: &impl Hash, seed: &Node, secret: &Node) -> Node {
    let mut nodes = [*secret; 64];
    for kind in [6, 3] {
        let inputs: [Input<64>; 64] =
            std::array::from_fn(|leaf| Input::new(seed, kind, 0, leaf as u8, &nodes[leaf]));
        hash.nodes(&inputs, &mut nodes);
    }
    let mut inputs = [Input([0; 80]); 32];
    for height in 1..=6 {
        let count = 64 >> height;
        let (pairs, _) = nodes.as_chunks::<2>();
        for (index, (input, pair)) in inputs.iter_mut().zip(pairs).take(count).enumerate() {
            *input = Input::new(seed, 3, height, index as u8, pair.as_flattened());
        }
        hash.nodes(&inputs[..count], &mut nodes[..count]);
    }
    nodes[0]
}
