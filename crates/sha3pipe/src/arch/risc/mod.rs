//! One state on Arm Cortex-M, RISC-V or SPARC, with rounds of generated assembly.
//!
//! Each processor keeps the words in a form of its own while the rounds run. Its module has:
//! - `enter` and `leave`, which turn the state's bytes into that form and back;
//! - `input`, which gives what to XOR into such a word to absorb a value;
//! - `CONSTANTS`, which are ι's in that form.

#[cfg_attr(single = "riscv32", path = "riscv32.rs")]
#[cfg_attr(single = "riscv32_zbb", path = "riscv32_zbb.rs")]
#[cfg_attr(single = "riscv64_zbb", path = "riscv64_zbb.rs")]
#[cfg_attr(single = "sparc", path = "sparc.rs")]
#[cfg_attr(single = "thumb2", path = "thumb2.rs")]
mod cpu;
#[cfg(any(single = "riscv32_zbb", single = "thumb2"))]
mod interleaved;

use crate::state::{Needed, Shape, State};

#[cfg(single = "riscv64_zbb")]
pub(super) use cpu::run;

#[cfg(not(single = "riscv64_zbb"))]
#[inline(always)]
pub(super) fn run(
    state: &mut State,
    shape: Shape,
    blocks: &[u8],
    shortcuts: crate::state::Shortcuts,
) {
    run_blocks(state, shape, blocks, shortcuts.needed);
}

#[inline(never)]
fn run_blocks(state: &mut State, shape: Shape, mut blocks: &[u8], needed: Needed) {
    let words = super::native_words(state);
    let constants = cpu::CONSTANTS[24 - shape.rounds as usize..].as_ptr_range();
    let (stop, needed_words) = match needed {
        Needed::FirstPlane => (constants.end, 5),
        Needed::FirstEightWords => (core::ptr::null(), 8),
        Needed::Everything => (core::ptr::null(), 25),
    };
    cpu::enter(words);
    loop {
        if let Some((block, rest)) = blocks.split_at_checked(shape.rate()) {
            absorb(words, block);
            blocks = rest;
        }
        // SAFETY: the range holds 12 or 24 constants.
        unsafe { rounds(words, constants.start, constants.end, stop) };
        if blocks.len() < shape.rate() {
            break;
        }
    }
    cpu::leave(words, needed_words);
}

/// Runs a round for each constant up to `end`. If `stop` is `end` too, the last round computes
/// only its first plane. The build script chose the code for the target; it touches only the
/// words and its own frame, and keeps to the C calling convention.
///
/// # Safety
/// `constants..end` is readable, and holds an even number of constants that is not zero.
#[unsafe(naked)]
unsafe extern "C" fn rounds(
    words: &mut [u64; 25],
    constants: *const u64,
    end: *const u64,
    stop: *const u64,
) {
    core::arch::naked_asm!(
        include_str!(concat!("generated/", env!("SHA3PIPE_ASSEMBLY"), ".s")),
        // Where nothing unwinds at run time, the unwind table goes to a section for debuggers,
        // which takes no flash. The compiler does the same for its own code.
        debugger_only = const !cfg!(unwinds) as u32,
    );
}

#[inline]
fn absorb(words: &mut [u64; 25], block: &[u8]) {
    // RISC-V may lack unaligned loads, so the general loop below reads byte by byte there. An
    // aligned block can be read in whole registers.
    #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
    {
        type Registers = [usize; 8 / size_of::<usize>()];
        // SAFETY: any bytes are valid integers.
        if let ([], aligned, []) = unsafe { block.align_to::<Registers>() } {
            for (index, (word, &registers)) in words.iter_mut().zip(aligned).enumerate() {
                // SAFETY: as above. The value is right because these targets are little-endian.
                let value = unsafe { core::mem::transmute::<Registers, u64>(registers) };
                *word ^= cpu::input(index, value);
            }
            return;
        }
    }
    for (index, (word, &bytes)) in words.iter_mut().zip(block.as_chunks().0).enumerate() {
        *word ^= cpu::input(index, u64::from_le_bytes(bytes));
    }
}
