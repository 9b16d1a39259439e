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

use crate::arch::{as_state, try_as_state};
use crate::lanes::{self, Permutations};
use crate::round::{ROUND_CONSTANTS, Word, round, round_constant};
use crate::state::{Rounds, Shape, Shortcuts, State};
use crate::target::HAS_LANES;
use crate::{Kernel, Wipe};

const WIPE: Wipe = Wipe::of_one_state(false);

/// `full` is Keccak-f's round count at this width.
fn keccak_p<W: Word>(state: &mut [W; 25], full: usize, rounds: usize) {
    // The round constants repeat after 255 rounds, so adding 255 keeps a negative index positive.
    let first = full + 255 - rounds % 255;
    for step in 0..rounds {
        let index = (first + step % 255) % 255;
        let constant = ROUND_CONSTANTS.get(index).copied().unwrap_or_else(|| round_constant(index));
        let before = *state;
        round(&before, state, constant);
    }
}

/// Keccak-p\[200, `rounds`\]. Keccak-f\[200\] has 18 rounds.
pub fn keccak_p200(state: &mut [u8; 25], rounds: usize) {
    WIPE.after(|| keccak_p(state, 18, rounds));
}

/// Keccak-p\[400, `rounds`\]. Keccak-f\[400\] has 20 rounds.
pub fn keccak_p400(state: &mut [u16; 25], rounds: usize) {
    WIPE.after(|| keccak_p(state, 20, rounds));
}

/// Keccak-p\[800, `rounds`\]. Keccak-f\[800\] has 22 rounds.
pub fn keccak_p800(state: &mut [u32; 25], rounds: usize) {
    WIPE.after(|| keccak_p(state, 22, rounds));
}

/// Keccak-p\[1600, `rounds`\]. Keccak-f\[1600\] has 24 rounds. That count and 12 run
/// on the detected kernel, any other in plain Rust.
pub fn keccak_p1600(state: &mut [u64; 25], rounds: usize) {
    WIPE.after(|| permute(Kernel::detect(), state, rounds));
}

fn permute(kernel: Kernel, state: &mut [u64; 25], rounds: usize) {
    let Some(shape) = shape_of(rounds) else { return keccak_p(state, 24, rounds) };
    if let Some(in_place) = try_as_state(state) {
        return kernel.0.permute(in_place, shape, Shortcuts::NONE);
    }
    let mut bytes = State::ZERO;
    bytes.0.copy_from_slice(state.map(u64::to_le_bytes).as_flattened());
    kernel.0.permute(&mut bytes, shape, Shortcuts::NONE);
    *state = core::array::from_fn(|index| u64::from_le_bytes(bytes.0.as_chunks().0[index]));
}

/// [`keccak_p1600`] of each state, on lanes if there are 12 or 24 rounds. Any count will do.
///
/// ```
/// let mut states = [[0u64; 25]; 20];
/// sha3pipe::low_level::keccak_p1600_many(&mut states, 24);
/// assert_eq!(states[19][0], 0xf1258f7940e1dde7);
/// ```
pub fn keccak_p1600_many(states: &mut [[u64; 25]], rounds: usize) {
    keccak_p1600_many_with(Kernel::detect(), states, rounds);
}

/// [`keccak_p1600_many`] on a chosen kernel.
pub fn keccak_p1600_many_with(kernel: Kernel, states: &mut [[u64; 25]], rounds: usize) {
    WIPE.on_lanes().after(|| permute_many(kernel, states, rounds));
}

fn permute_many(kernel: Kernel, states: &mut [[u64; 25]], rounds: usize) {
    if HAS_LANES && let Some(shape) = shape_of(rounds) {
        let without_output = states.iter_mut().map(|words| (as_state(words), &mut [][..]));
        return lanes::run_groups(kernel, &mut Permutations { shape, states: without_output });
    }
    for state in states {
        permute(kernel, state, rounds);
    }
}

/// The shape for a round count that the kernels have. Nothing is absorbed, so any rate will do.
fn shape_of(rounds: usize) -> Option<Shape> {
    match rounds {
        12 => Some(Shape::new(8, Rounds::Twelve)),
        24 => Some(Shape::new(8, Rounds::TwentyFour)),
        _ => None,
    }
}
