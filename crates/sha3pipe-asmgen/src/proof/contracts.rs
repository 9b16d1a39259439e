//! What each kernel may assume, written from its caller in the library's `arch`.

use super::case::Case;
use super::case::Feature::{self, Absorbing, ShortFirstRound, ShortLastRound};
use super::cpus::{AArch64, RiscV, Sparc, Thumb2, X86};
use super::logic::Bit;
use super::machine::{Cpu, Machine};
use super::word::Word;
use anyhow::{Result, bail};

const RISCV32_COMPLEMENTED: &[usize] =
    &include!("../../../sha3pipe/src/arch/risc/generated/riscv32_complemented.rs");
const THUMB2_LAGS: [[usize; 2]; 25] =
    include!("../../../sha3pipe/src/arch/risc/generated/thumb2_lags.rs");

pub(super) struct Contract {
    pub(super) cpu: fn() -> Box<dyn Cpu>,
    /// The bits of a general register.
    pub(super) width: usize,
    pub(super) states: usize,
    pub(super) layout: Layout,
    /// The words that are stored inverted.
    pub(super) complemented: &'static [usize],
    pub(super) features: &'static [Feature],
    pub(super) enter: Enter,
}

/// Gives the kernel its memory and its registers, and returns the address of the states.
type Enter = fn(&mut Machine<'_>, &Contract, Case) -> Result<u64>;

impl Contract {
    pub(super) fn of(kernel: &str) -> Result<Self> {
        Ok(match kernel {
            "bmi" => Self::x86(1, bmi),
            "avx2_x4" => Self::x86(4, avx2_x4),
            "avx2_x5" => Self::x86(5, avx2_x5),
            "avx2_x16" => Self { layout: Layout::Sliced, ..Self::x86(16, avx2_x16) },
            "avx512_x1_amd" | "avx512_x1_intel" => Self::avx512(1),
            "avx512_x4_amd" | "avx512_x4_intel" => Self::avx512(4),
            "avx512_x8_zen4" | "avx512_x8_zen5" | "avx512_x8_intel" => Self::avx512(8),
            "scalar" => Self::aarch64(1),
            "neon_x2" | "sha3_x2" => Self::aarch64(2),
            "neon_x4" | "sha3_x4" => Self::aarch64(4),
            "thumb2" => Self {
                layout: Layout::Interleaved { lags: &THUMB2_LAGS },
                ..Self::risc(|| Box::new(Thumb2), thumb2)
            },
            "riscv32" => {
                Self { complemented: RISCV32_COMPLEMENTED, ..Self::risc(|| Box::new(RiscV), riscv) }
            }
            "riscv32_zbb" => Self {
                layout: Layout::Interleaved { lags: &[[0; 2]; 25] },
                ..Self::risc(|| Box::new(RiscV), riscv)
            },
            "riscv64_zbb" => Self { width: 64, ..Self::risc(|| Box::new(RiscV), riscv) },
            "sparc" => {
                Self { layout: Layout::BigEndian, ..Self::risc(|| Box::new(Sparc::new()), sparc) }
            }
            _ => bail!("has no proof: describe how it is called in proof/contracts.rs"),
        })
    }

    fn new(cpu: fn() -> Box<dyn Cpu>, states: usize, enter: Enter) -> Self {
        let layout = Layout::Elements { stride: 8 * states.next_power_of_two() };
        Self { cpu, width: 64, states, layout, complemented: &[], features: &[], enter }
    }

    fn x86(states: usize, enter: Enter) -> Self {
        Self {
            features: &[ShortFirstRound, ShortLastRound],
            ..Self::new(|| Box::new(X86), states, enter)
        }
    }

    fn avx512(states: usize) -> Self {
        Self {
            features: &[ShortFirstRound, ShortLastRound, Absorbing],
            ..Self::x86(states, avx512)
        }
    }

    fn aarch64(states: usize) -> Self {
        Self {
            features: &[ShortFirstRound, ShortLastRound],
            ..Self::new(|| Box::new(AArch64), states, aarch64)
        }
    }

    fn risc(cpu: fn() -> Box<dyn Cpu>, enter: Enter) -> Self {
        Self { width: 32, features: &[ShortLastRound], ..Self::new(cpu, 1, enter) }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// A word holds the lanes side by side, and the next comes so many bytes later.
    Elements {
        stride: usize,
    },
    /// A word is four slices of two halves. Byte p of slice j has bit 4p + j of eight lanes.
    Sliced,
    BigEndian,
    /// A word is its even and then its odd bits, each half turned right by its lag.
    Interleaved {
        lags: &'static [[usize; 2]; 25],
    },
}

impl Layout {
    /// How many bits after the states' address bit `z` of a lane's word lies.
    pub(super) fn offset(self, lane: usize, word: usize, z: usize) -> usize {
        match self {
            Self::Elements { stride } => 8 * stride * word + 64 * lane + z,
            Self::Sliced => 1024 * word + 256 * (z % 4) + 128 * (lane / 8) + 8 * (z / 4) + lane % 8,
            Self::BigEndian => 64 * word + 8 * (7 - z / 8) + z % 8,
            Self::Interleaved { lags } => {
                64 * word + 32 * (z % 2) + (z / 2 + 32 - lags[word][z % 2]) % 32
            }
        }
    }

    /// The round constants, each laid out like word 0 of so many lanes.
    fn constants(self, lanes: usize, case: Case) -> Word {
        let mut table = Vec::new();
        for constant in case.constants() {
            let mut row = Word::unknown(64 * lanes);
            for lane in 0..lanes {
                for z in 0..64 {
                    row.0[self.offset(lane, 0, z)] = Bit::Constant(constant >> z & 1 == 1);
                }
            }
            table.push(row);
        }
        Word::join(&table)
    }
}

fn words(values: &[u64]) -> Word {
    let words: Vec<_> = values.iter().map(|&value| Word::constant(value, 64)).collect();
    Word::join(&words)
}

/// Adds the table of constants for so many lanes, and gives its start and its end.
fn constants(
    machine: &mut Machine<'_>,
    contract: &Contract,
    lanes: usize,
    case: Case,
) -> (u64, u64) {
    let row_len = 8 * lanes as u64;
    let start = machine.memory.table(&contract.layout.constants(lanes, case), row_len.min(64));
    (start, start + row_len * case.rounds as u64)
}

/// The indices for `vpshufb` that rotate each element left by 8 bits, and those for 56.
fn shuffles() -> Word {
    let by_8 = [0x0605_0403_0201_0007, 0x0e0d_0c0b_0a09_080f];
    let by_56 = [0x0007_0605_0403_0201, 0x080f_0e0d_0c0b_0a09];
    words(&[by_8, by_8, by_56, by_56].concat())
}

fn bmi(machine: &mut Machine<'_>, contract: &Contract, case: Case) -> Result<u64> {
    let state = machine.memory.buffer(200, 8);
    let spare = machine.memory.buffer(216, 8);
    let (first, end) = constants(machine, contract, 1, case);
    machine.memory.store(spare + 200, &words(&[end - 16, case.shortcuts()]))?;
    machine.pass("rdi", state + 96);
    machine.pass("rsi", spare + 96);
    machine.pass("rdx", first);
    machine.keep("rdi rsi");
    Ok(state)
}

/// Two buffers that trade places after each round.
fn two_buffers(machine: &mut Machine<'_>, contract: &Contract, case: Case, words: usize) -> u64 {
    let word_len = 8 * contract.states;
    let states = machine.memory.buffer(2 * words * word_len, 32);
    let (first, end) = constants(machine, contract, contract.states, case);
    machine.pass("rdi", states);
    machine.pass("rsi", states + (words * word_len) as u64);
    machine.pass("rdx", first);
    machine.pass("rcx", end - word_len as u64);
    machine.pass("rax", case.shortcuts());
    machine.keep("rcx rax r12 r13 r14 r15");
    states
}

fn avx2_x4(machine: &mut Machine<'_>, contract: &Contract, case: Case) -> Result<u64> {
    let shuffles = machine.memory.table(&shuffles(), 32);
    machine.pass("r8", shuffles);
    machine.keep("r8");
    Ok(two_buffers(machine, contract, case, 25))
}

fn avx2_x16(machine: &mut Machine<'_>, contract: &Contract, case: Case) -> Result<u64> {
    Ok(two_buffers(machine, contract, case, 30))
}

fn avx2_x5(machine: &mut Machine<'_>, contract: &Contract, case: Case) -> Result<u64> {
    let states = machine.memory.buffer(25 * 64, 32);
    let scratch = machine.memory.buffer(224 + 64 + 25 * 32, 32);
    let (first, end) = constants(machine, contract, 4, case);
    machine.memory.store(scratch + 200, &words(&[end - 64, case.shortcuts()]))?;
    machine.memory.store(scratch + 224, &shuffles())?;
    machine.pass("rdi", states);
    machine.pass("rsi", scratch + 96);
    machine.pass("rdx", first);
    machine.keep("rdi rsi");
    Ok(states)
}

fn avx512(machine: &mut Machine<'_>, contract: &Contract, case: Case) -> Result<u64> {
    let word_len = 8 * contract.states;
    let states = machine.memory.buffer(25 * word_len, word_len as u64);
    let (first, end) = constants(machine, contract, 1, case);
    for lane in 0..contract.states {
        let register = format!("r{}", 8 + lane);
        let input = machine.memory.table(&case.message(lane), 1);
        machine.pass(&register, input);
        machine.keep(&register);
    }
    let input_len = case.message(0).width() as u64 / 8;
    let call = words(&[first, case.rate() as u64, input_len, case.shortcuts()]);
    let call = machine.memory.table(&call, 8);
    machine.pass("rdi", states);
    machine.pass("rsi", call);
    machine.pass("rcx", end - 8);
    machine.pass("rax", 0);
    machine.keep("rdi rsi rcx r12 r13 r14 r15");
    Ok(states)
}

fn aarch64(machine: &mut Machine<'_>, contract: &Contract, case: Case) -> Result<u64> {
    let constants = case.constants();
    let mut rows = Vec::new();
    for (turn, &constant) in constants.iter().enumerate() {
        let fast = 2 * turn % case.rounds;
        rows.extend([constant, constant, constants[fast], constants[fast + 1]]);
    }
    let rows_len = 8 * rows.len() as u64;
    let rows = machine.memory.table(&words(&rows), 8);
    let passes = if contract.states == 4 { 2 } else { 1 };
    let words_len = 200 * contract.states;
    let states = machine.memory.buffer(words_len + 8 * (3 + 14), 16);
    let last_end = rows + rows_len - if case.only_first_plane { 32 } else { 0 };
    let pass_end = last_end.min(rows + rows_len / passes);
    let scratch = words(&[pass_end, last_end, case.shortcuts()]);
    machine.memory.store(states + words_len as u64, &scratch)?;
    machine.pass("x0", states);
    machine.pass("x1", rows);
    machine.keep("x0");
    Ok(states)
}

/// Passes the arguments of the library's `risc::rounds`.
fn pass_arguments(
    machine: &mut Machine<'_>,
    contract: &Contract,
    case: Case,
    registers: [&str; 4],
) -> u64 {
    let state = machine.memory.buffer(200, 8);
    let (first, end) = constants(machine, contract, 1, case);
    let stop = if case.only_first_plane { end } else { 0 };
    for (register, value) in registers.into_iter().zip([state, first, end, stop]) {
        machine.pass(register, value);
    }
    state
}

fn thumb2(machine: &mut Machine<'_>, contract: &Contract, case: Case) -> Result<u64> {
    let back = machine.call("sp", 0);
    machine.pass("lr", back);
    machine.keep("r4 r5 r6 r7 r8 r9 r10 r11");
    Ok(pass_arguments(machine, contract, case, ["r0", "r1", "r2", "r3"]))
}

fn riscv(machine: &mut Machine<'_>, contract: &Contract, case: Case) -> Result<u64> {
    let back = machine.call("sp", 0);
    machine.pass("ra", back);
    machine.keep("s0 s1 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11");
    Ok(pass_arguments(machine, contract, case, ["a0", "a1", "a2", "a3"]))
}

fn sparc(machine: &mut Machine<'_>, contract: &Contract, case: Case) -> Result<u64> {
    // A trap stores the window's sixteen registers at the stack pointer.
    let back = machine.call("%o6", 64);
    // A function returns past its call and the delay slot.
    machine.pass("%o7", back - 8);
    machine.keep("%l0 %l1 %l2 %l3 %l4 %l5 %l6 %l7 %i0 %i1 %i2 %i3 %i4 %i5 %i6 %i7");
    Ok(pass_arguments(machine, contract, case, ["%o0", "%o1", "%o2", "%o3"]))
}
