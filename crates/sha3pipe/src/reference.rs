//! FIPS 202 step by step, slow and plain. Every kernel is tested against it, and the compiler
//! runs it for `constant`.

/// Indexed `[x][y]`; bit z of a number is the standard's `A[x, y, z]`.
type StateArray = [[u64; 5]; 5];

/// A state array from an expression for each place. A `const fn` cannot call a closure.
macro_rules! each {
    (|$x:ident, $y:ident| $word:expr) => {{
        let mut result = [[0; 5]; 5];
        let mut index = 0;
        while index < 25 {
            let $x = index % 5;
            let $y = index / 5;
            result[$x][$y] = $word;
            index += 1;
        }
        result
    }};
}

/// Algorithm 1.
const fn theta(a: StateArray) -> StateArray {
    const fn parity([a, b, c, d, e]: [u64; 5]) -> u64 {
        a ^ b ^ c ^ d ^ e
    }
    let c = [parity(a[0]), parity(a[1]), parity(a[2]), parity(a[3]), parity(a[4])];
    each!(|x, y| a[x][y] ^ c[(x + 4) % 5] ^ c[(x + 1) % 5].rotate_left(1))
}

/// Algorithm 2.
const fn rho(mut a: StateArray) -> StateArray {
    let mut x = 1;
    let mut y = 0;
    let mut t = 0;
    while t < 24 {
        a[x][y] = a[x][y].rotate_left((t + 1) * (t + 2) / 2);
        let next_y = (2 * x + 3 * y) % 5;
        x = y;
        y = next_y;
        t += 1;
    }
    a
}

/// Algorithm 3.
const fn pi(a: StateArray) -> StateArray {
    each!(|x, y| a[(x + 3 * y) % 5][x])
}

/// Algorithm 4.
const fn chi(a: StateArray) -> StateArray {
    each!(|x, y| a[x][y] ^ (!a[(x + 1) % 5][y] & a[(x + 2) % 5][y]))
}

/// Algorithm 5, and the constants that algorithm 6 makes of it.
const RC: [u64; 24] = {
    let mut constants = [0; 24];
    let mut r = 1u64;
    let mut t = 0;
    while t < 7 * 24 {
        constants[t / 7] |= (r & 1) << ((1 << (t % 7)) - 1);
        r <<= 1;
        r ^= (r >> 8) * 0b1_0111_0001;
        t += 1;
    }
    constants
};

/// Algorithm 7, for b = 1600.
pub(crate) const fn keccak_p(state: &mut [u8; 200], rounds: usize) {
    let (words, _) = state.as_chunks_mut::<8>();
    let mut a = each!(|x, y| u64::from_le_bytes(words[x + 5 * y]));
    let mut round = 24 - rounds;
    while round < 24 {
        a = chi(pi(rho(theta(a))));
        a[0][0] ^= RC[round];
        round += 1;
    }
    let mut index = 0;
    while index < 25 {
        words[index] = a[index % 5][index / 5].to_le_bytes();
        index += 1;
    }
}

/// Algorithms 8 and 9 on whole bytes. `suffix` is the domain bits and then the padding's first 1.
pub(crate) const fn sponge_into(
    rate: usize,
    rounds: usize,
    message: &[u8],
    suffix: u8,
    output: &mut [u8],
) {
    let mut state = [0; 200];
    let mut index = 0;
    while index < message.len() {
        state[index % rate] ^= message[index];
        index += 1;
        if index % rate == 0 {
            keccak_p(&mut state, rounds);
        }
    }
    state[index % rate] ^= suffix;
    state[rate - 1] ^= 0x80;
    index = 0;
    while index < output.len() {
        if index % rate == 0 {
            keccak_p(&mut state, rounds);
        }
        output[index] = state[index % rate];
        index += 1;
    }
}

#[cfg(test)]
pub(crate) fn sponge(
    rate: usize,
    rounds: usize,
    message: &[u8],
    suffix: u8,
    len: usize,
) -> std::vec::Vec<u8> {
    let mut output = std::vec![0; len];
    sponge_into(rate, rounds, message, suffix, &mut output);
    output
}

#[test]
fn agrees_with_the_sha3_crate() {
    use sha3::Digest;
    for len in [0, 3, 135, 136, 137, 500] {
        let message = std::vec![0xa3; len];
        assert_eq!(sponge(136, 24, &message, 0x06, 32), sha3::Sha3_256::digest(&message)[..]);
    }
}
