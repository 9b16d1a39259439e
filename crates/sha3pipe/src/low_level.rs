//! **Hazardous:** the bare Keccak-p permutations of FIPS 202, for those who build
//! their own modes. A permutation alone is no hash, and few rounds are not secure.
//!
//! Word `x + 5 * y` of a state is the standard's lane (x, y). In the standard's
//! byte order, each word is little-endian.
//!
//! Every round count is valid. As in section 3.3, the rounds are the *last* ones of
//! Keccak-f, and a count above Keccak-f's goes back to negative round indices.
//!
//! ```
//! let mut state = [0u64; 25];
//! sha3pipe::low_level::keccak_p1600(&mut state, 24);
//! assert_eq!(state[0], 0xf1258f7940e1dde7);
//! ```

use crate::Kernel;
use crate::round::{ROUND_CONSTANTS, Word, round, round_constant};
use crate::state::{Needed, Rounds, Shape, State};

/// `full` is Keccak-f's round count at this width.
fn keccak_p<W: Word>(state: &mut [W; 25], full: usize, rounds: usize) {
    let first = full + 255 - rounds % 255;
    for step in 0..rounds {
        let index = (first + step % 255) % 255;
        let constant = ROUND_CONSTANTS.get(index).copied().unwrap_or_else(|| round_constant(index));
        round(&{ *state }, state, constant);
    }
}

/// Keccak-p\[200, `rounds`\]. Keccak-f\[200\] has 18 rounds.
pub fn keccak_p200(state: &mut [u8; 25], rounds: usize) {
    keccak_p(state, 18, rounds);
}

/// Keccak-p\[400, `rounds`\]. Keccak-f\[400\] has 20 rounds.
pub fn keccak_p400(state: &mut [u16; 25], rounds: usize) {
    keccak_p(state, 20, rounds);
}

/// Keccak-p\[800, `rounds`\]. Keccak-f\[800\] has 22 rounds.
pub fn keccak_p800(state: &mut [u32; 25], rounds: usize) {
    keccak_p(state, 22, rounds);
}

/// Keccak-p\[1600, `rounds`\]. Keccak-f\[1600\] has 24 rounds. That count and 12 run
/// on the detected kernel, any other in plain Rust.
pub fn keccak_p1600(state: &mut [u64; 25], rounds: usize) {
    let rounds = match rounds {
        12 => Rounds::Twelve,
        24 => Rounds::TwentyFour,
        _ => return keccak_p(state, 24, rounds),
    };
    let mut bytes = State::ZERO;
    bytes.0.copy_from_slice(state.map(u64::to_le_bytes).as_flattened());
    // Nothing is absorbed, so any rate will do.
    let shape = Shape::new(8, rounds);
    Kernel::detect().0.permute(&mut bytes, shape, Needed::Everything);
    *state = core::array::from_fn(|index| u64::from_le_bytes(bytes.0.as_chunks().0[index]));
    shape.wipe_if_secret(&mut bytes.0);
}
