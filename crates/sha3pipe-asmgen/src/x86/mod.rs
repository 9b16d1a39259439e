//! x86-64. These kernels are inline assembly and leave `rsp` and `rbp` alone, so the compiler's
//! unwind information holds at each of their instructions.

pub(crate) mod avx2_x16;
pub(crate) mod avx2_x4;
pub(crate) mod avx2_x5;
pub(crate) mod avx512;
pub(crate) mod bmi;

use crate::text::emit;

/// On Windows the compiler restores registers with SSE moves, which are slow while the upper
/// halves are in use.
const LEAVE_AVX: &str = "vzeroupper";

/// Where 25 words lie: the first at an offset from a register, and the others a stride apart.
#[derive(Clone, Copy)]
struct Buffer {
    base: &'static str,
    offset: isize,
    stride: isize,
}

impl Buffer {
    const fn new(base: &'static str, offset: isize, stride: isize) -> Self {
        Self { base, offset, stride }
    }

    fn address(self, size: &str, index: usize) -> String {
        format!("{size} ptr [{} + {}]", self.base, self.offset + self.stride * index as isize)
    }
}

/// The parts of a permutation whose rounds go from the state to a spare buffer and back.
struct Parts {
    /// The parities for the first round.
    start: String,
    /// The round from the state to the spare buffer, and the one back.
    out: String,
    back: String,
    /// The last round, which needs no parities.
    first_plane: String,
    other_planes: String,
}

/// What a plane does for the next round's parities.
#[derive(Clone, Copy, PartialEq)]
enum Parities {
    Start,
    Add,
    Skip,
}

/// XORs the five words of a column from memory into an AVX2 register.
fn column_parity(text: &mut String, register: usize, word: impl Fn(usize) -> String) {
    emit!(text, "vmovdqa ymm{register}, {}", word(0));
    (1..5).for_each(|y| emit!(text, "vpxor ymm{register}, ymm{register}, {}", word(y)));
}
