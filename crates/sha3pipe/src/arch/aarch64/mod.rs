//! AArch64: two states in the vector registers and up to two in the general ones, in one stream of
//! generated assembly.

mod cpu;

pub(super) use cpu::{Core, Cpu, Sha3};

use super::simd::vector::{Memory, Vector, by_elements, read};
use crate::round::ROUND_CONSTANTS;
use crate::state::{Needed, Rounds, Shape, Shortcuts, State};
use core::array::from_fn;
use core::mem::MaybeUninit;
use core::ops::{BitAnd, BitXor};

/// The round constants for one turn of the assembly's loop. The first two are the vector round's,
/// once for each lane. The others are for the two scalar rounds that run in the same turn.
type Row = [u64; 4];

const fn rows<const ROUNDS: usize>() -> [Row; ROUNDS] {
    let (_, constants) = ROUND_CONSTANTS.split_at(24 - ROUNDS);
    let mut rows = [[0; 4]; ROUNDS];
    let mut turn = 0;
    while turn < ROUNDS {
        let scalar = 2 * turn % ROUNDS;
        rows[turn] = [constants[turn], constants[turn], constants[scalar], constants[scalar + 1]];
        turn += 1;
    }
    rows
}

/// What follows the words in memory.
#[repr(C)]
pub(crate) struct Scratch {
    /// The loop makes one pass for each scalar state. These are the rows at which the passes end.
    ends: [*const Row; 2],
    shortcuts: u64,
    spills: [u64; 14],
}

/// Defines a function that runs the assembly of the same name. `$any` names a register operand
/// that the compiler chooses, for the assembly that needs one more.
macro_rules! rounds {
    ($name:ident, $features:literal, $passes:literal $(, $any:ident)?) => {
        /// # Safety
        /// The CPU has the features. `words` is 25 words of the kernel's width, of which the given
        /// ones are set, and then a `Scratch`.
        #[inline(never)]
        #[target_feature(enable = $features)]
        unsafe fn $name(words: *mut u8, scratch: *mut Scratch, rounds: Rounds, shortcuts: Shortcuts) {
            let rows: &[Row] = match rounds {
                Rounds::Twelve => &const { rows::<12>() },
                Rounds::TwentyFour => &const { rows::<24>() },
            };
            // If only the first plane is needed, the last turn is shorter and follows the loop.
            let looped = &rows[..rows.len() - usize::from(shortcuts.needed == Needed::FirstPlane)];
            let first_pass = &looped[..looped.len().min(rows.len() / $passes)];
            // SAFETY: the caller's promise. The code touches the words and the scratch, whose spills
            // it writes before it reads them, and reads the rows.
            unsafe {
                let ends = [first_pass.as_ptr_range().end, looped.as_ptr_range().end];
                (&raw mut (*scratch).ends).write(ends);
                (&raw mut (*scratch).shortcuts).write(super::shortcut_flags(shortcuts));
                core::arch::asm!(
                    include_str!(concat!("generated/", stringify!($name), ".s")),
                    $($any = out(reg) _,)?
                    in("x0") words,
                    inout("x1") rows.as_ptr() => _,
                    out("x2") _, out("x3") _, out("x4") _, out("x5") _, out("x6") _, out("x7") _,
                    out("x8") _, out("x9") _, out("x10") _, out("x11") _, out("x12") _, out("x13") _,
                    out("x14") _, out("x15") _, out("x16") _, out("x17") _, out("x20") _, out("x21") _,
                    out("x22") _, out("x23") _, out("x24") _, out("x25") _, out("x26") _, out("x27") _,
                    out("x28") _, out("x30") _,
                    out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _,
                    out("v6") _, out("v7") _, out("v8") _, out("v9") _, out("v10") _, out("v11") _,
                    out("v12") _, out("v13") _, out("v14") _, out("v15") _, out("v16") _, out("v17") _,
                    out("v18") _, out("v19") _, out("v20") _, out("v21") _, out("v22") _, out("v23") _,
                    out("v24") _, out("v25") _, out("v26") _, out("v27") _, out("v28") _, out("v29") _,
                    out("v30") _, out("v31") _,
                    options(nostack),
                );
            }
        }
    };
}
rounds!(scalar, "neon", 1, any);
rounds!(neon_x2, "neon", 1);
rounds!(neon_x4, "neon", 2, any);
rounds!(sha3_x2, "neon,sha3", 1);
rounds!(sha3_x4, "neon,sha3", 2, any);

type Routine = unsafe fn(*mut u8, *mut Scratch, Rounds, Shortcuts);

#[inline(always)]
pub(super) fn run_scalar(state: &mut State, shape: Shape, blocks: &[u8], shortcuts: Shortcuts) {
    // SAFETY: the target has NEON, and this routine has one state.
    unsafe { run_in_first_lane::<1>(scalar, state, shape, blocks, shortcuts) }
}

#[inline(always)]
pub(super) fn run_sha3(
    _: Sha3,
    state: &mut State,
    shape: Shape,
    blocks: &[u8],
    shortcuts: Shortcuts,
) {
    // SAFETY: the token proves the SHA3 instructions, and this routine has two states.
    unsafe { run_in_first_lane::<2>(sha3_x2, state, shape, blocks, shortcuts) }
}

/// # Safety
/// The CPU can run the routine, which is one for `N` states.
#[inline(never)]
unsafe fn run_in_first_lane<const N: usize>(
    routine: Routine,
    state: &mut State,
    shape: Shape,
    blocks: &[u8],
    shortcuts: Shortcuts,
) {
    #[repr(C, align(16))]
    struct Frame<const N: usize> {
        words: [[u64; N]; 25],
        scratch: MaybeUninit<Scratch>,
    }

    let (stored, _) = state.0.as_chunks_mut::<8>();
    let frame = &mut Frame {
        words: from_fn(|index| [u64::from_le_bytes(stored[index]); N]),
        scratch: MaybeUninit::uninit(),
    };
    let (mut rest, _) = blocks.as_chunks::<8>();
    loop {
        let (block, later) = rest.split_at(rest.len().min(shape.rate() / 8));
        rest = later;
        for (word, &input) in frame.words.iter_mut().zip(block) {
            word[0] ^= u64::from_le_bytes(input);
        }
        let frame = &raw mut *frame;
        // SAFETY: the caller's promise, and the frame's layout.
        unsafe {
            routine(frame.cast(), (&raw mut (*frame).scratch).cast(), shape.rounds, shortcuts)
        };
        if rest.is_empty() {
            break;
        }
    }
    let mut copy_back = |count: usize| {
        for (bytes, word) in stored.iter_mut().zip(&frame.words[..count]) {
            *bytes = word[0].to_le_bytes();
        }
    };
    match shortcuts.needed {
        Needed::FirstPlane => copy_back(5),
        Needed::Everything => copy_back(25),
    }
}

/// Defines a vector type as a plain array, with the assembly that permutes it.
macro_rules! vector {
    ($type:ident, $lanes:literal, $cpu:ty, $routine:ident) => {
        #[derive(Clone, Copy)]
        #[repr(C, align(16))]
        pub(crate) struct $type([u64; $lanes]);

        vector!(@$type, BitXor::bitxor);
        vector!(@$type, BitAnd::bitand);

        impl $type {
            #[inline(always)]
            unsafe fn splat_word(word: u64) -> Self {
                Self([word; $lanes])
            }

            #[inline(always)]
            unsafe fn load_pair(inputs: &[*const u8; $lanes], at: usize) -> [Self; 2] {
                // SAFETY: the caller has 16 bytes in each input.
                let pairs: [[u64; 2]; $lanes] = from_fn(|lane| unsafe { read(inputs[lane], at) });
                from_fn(|word| Self(from_fn(|lane| pairs[lane][word])))
            }

            #[inline(always)]
            unsafe fn unzip([low, high]: [Self; 2]) -> [[u8; 16]; $lanes] {
                from_fn(|lane| (u128::from(high.0[lane]) << 64 | u128::from(low.0[lane])).to_le_bytes())
            }
        }

        // SAFETY: the target has NEON, and `Sha3` proves the rest.
        unsafe impl Vector<$lanes> for $type {
            type Cpu = $cpu;
            type Scratch = Scratch;

            /// Only the assembly needs features beyond the target's, and it enables them itself.
            #[inline(always)]
            fn enter(_: $cpu, code: impl FnOnce()) {
                code();
            }

            by_elements!($lanes);

            #[inline(always)]
            unsafe fn permute(memory: &mut Memory<Self, $lanes>, rounds: Rounds, shortcuts: Shortcuts) {
                let memory = &raw mut *memory;
                // SAFETY: the caller has the CPU, and in `Memory` the scratch follows the words.
                unsafe { $routine(memory.cast(), (&raw mut (*memory).scratch).cast(), rounds, shortcuts) }
            }
        }
    };
    (@$type:ident, $trait:ident::$method:ident) => {
        impl $trait for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|lane| self.0[lane].$method(other.0[lane])))
            }
        }
    };
}
vector!(NeonX2, 2, (), neon_x2);
vector!(NeonX4, 4, (), neon_x4);
vector!(Sha3X2, 2, Sha3, sha3_x2);
vector!(Sha3X4, 4, Sha3, sha3_x4);
