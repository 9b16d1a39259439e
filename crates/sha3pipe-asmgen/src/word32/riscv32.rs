//! RV32I. It has no and-not, so six words are kept inverted, which leaves χ one inversion a plane.
//!
//! `a0` points at the state and `a1` at the constants. `gp` and `tp` are left alone.

use super::START_UNWIND_TABLE;
use super::pairs::{Buffer, Machine, Pair, pair, two_rounds};
use crate::text::emit;

/// The frame: the spare state, `end`, `stop`, and the saved registers.
const END: usize = 200;
const STOP: usize = 204;
const SAVED: usize = 208;
const FRAME: usize = 272;

pub(super) struct Rv32i;

fn access(text: &mut String, mnemonic: &str, Pair { low, high }: Pair, base: &str, word: usize) {
    emit!(text, "{mnemonic} {low}, {}({base})", 8 * word);
    emit!(text, "{mnemonic} {high}, {}({base})", 8 * word + 4);
}

fn base(buffer: Buffer) -> &'static str {
    if buffer == Buffer::State { "a0" } else { "sp" }
}

impl Machine for Rv32i {
    const BANKS: [[Pair; 5]; 2] = [
        [pair("s0", "s1"), pair("a4", "a5"), pair("a6", "a7"), pair("s2", "s3"), pair("s4", "s5")],
        [pair("s6", "s7"), pair("s8", "s9"), pair("t0", "t1"), pair("t2", "t3"), pair("t4", "t5")],
    ];
    const SCRATCH: Pair = pair("a2", "a3");
    const SUMS: &[Pair] = &[pair("s10", "s11"), pair("t6", "ra")];
    const COMPLEMENTED: &[usize] = &[1, 2, 8, 12, 17, 20];

    fn operate(text: &mut String, mnemonic: &str, to: &str, a: &str, b: &str) {
        let immediate = if b.parse::<i32>().is_ok() { "i" } else { "" };
        emit!(text, "{mnemonic}{immediate} {to}, {a}, {b}");
    }

    fn load(text: &mut String, to: Pair, buffer: Buffer, word: usize) {
        access(text, "lw", to, base(buffer), word);
    }

    fn store(text: &mut String, from: Pair, buffer: Buffer, word: usize) {
        access(text, "sw", from, base(buffer), word);
    }

    fn load_constant(text: &mut String, to: Pair, round: usize) {
        access(text, "lw", to, "a1", round);
    }

    fn after_first_plane(text: &mut String) {
        emit!(text, "lw a2, {STOP}(sp)\naddi a1, a1, 16\nbeq a1, a2, 3f");
    }
}

/// Each with its place in the frame.
fn saved_registers() -> impl Iterator<Item = (String, usize)> {
    let names = (0..12).map(|index| format!("s{index}"));
    std::iter::once("ra".into()).chain(names).zip((SAVED..).step_by(4))
}

pub(super) fn generate() -> String {
    let mut text = String::new();
    emit!(text, "{START_UNWIND_TABLE}\naddi sp, sp, -{FRAME}\n.cfi_def_cfa_offset {FRAME}");
    emit!(text, "sw a2, {END}(sp)\nsw a3, {STOP}(sp)");
    for (register, place) in saved_registers() {
        emit!(text, "sw {register}, {place}(sp)\n.cfi_rel_offset {register}, {place}");
    }
    two_rounds::<Rv32i>(&mut text);
    // The loop is longer than a branch reaches.
    emit!(text, "lw a2, {END}(sp)\nbeq a1, a2, 3f\nj 2b\n3:");
    for (register, place) in saved_registers() {
        emit!(text, "lw {register}, {place}(sp)\n.cfi_restore {register}");
    }
    emit!(text, "addi sp, sp, {FRAME}\n.cfi_def_cfa_offset 0\nret\n.cfi_endproc");
    text
}
