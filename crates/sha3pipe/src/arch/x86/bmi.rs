//! One state, with BMI's three-operand and-not and rotate.
//!
//! The rounds are generated assembly: the compiler spills more and is measurably slower.

use super::cpu::Bmi;
use crate::round::ROUND_CONSTANTS;
use crate::state::{Shape, Shortcuts, State};
use core::mem::MaybeUninit;

/// The buffer that every second round writes, and the arguments for which no register is free.
#[repr(C)]
pub(super) struct Spare {
    words: MaybeUninit<[u64; 25]>,
    last_constants: *const u64,
    shortcuts: u64,
}

impl Spare {
    #[inline(always)]
    pub(super) fn new(last_constants: *const u64, shortcuts: Shortcuts) -> Self {
        Self {
            words: MaybeUninit::uninit(),
            last_constants,
            shortcuts: super::shortcut_flags(shortcuts),
        }
    }
}

#[inline(always)]
pub(crate) fn run(
    cpu: impl Into<Bmi>,
    state: &mut State,
    shape: Shape,
    blocks: &[u8],
    shortcuts: Shortcuts,
) {
    run_blocks(cpu.into(), state, shape, blocks, shortcuts);
}

#[inline(never)]
fn run_blocks(_: Bmi, state: &mut State, shape: Shape, blocks: &[u8], shortcuts: Shortcuts) {
    let constants = ROUND_CONSTANTS[24 - shape.rounds as usize..].as_ptr_range();
    let words = (&raw mut *state).cast::<u64>();
    let mut spare = Spare::new(constants.end.wrapping_sub(2), shortcuts);
    let (mut rest, _) = blocks.as_chunks::<8>();
    loop {
        let (block, later) = rest.split_at(rest.len().min(shape.rate() / 8));
        rest = later;
        for (index, &input) in block.iter().enumerate() {
            // SAFETY: a rate is under 25 words and `State` is aligned. Volatile keeps the
            // loop scalar: a vector load would stall behind the last round's stores.
            unsafe {
                words.add(index).write_volatile(*words.add(index) ^ u64::from_le_bytes(input))
            };
        }
        // SAFETY: the token proves BMI. The code touches the state and `spare`, whose words
        // it writes before it reads them, and reads an even number of constants.
        unsafe {
            core::arch::asm!(
                include_str!("generated/bmi.s"),
                any = out(reg) _,
                in("rdi") words.add(12),
                in("rsi") (&raw mut spare).cast::<u64>().add(12),
                inout("rdx") constants.start => _,
                out("rax") _, out("rcx") _,
                out("r8") _, out("r9") _, out("r10") _, out("r11") _,
                out("r12") _, out("r13") _, out("r14") _, out("r15") _,
                options(nostack),
            );
        }
        if rest.is_empty() {
            break;
        }
    }
}
