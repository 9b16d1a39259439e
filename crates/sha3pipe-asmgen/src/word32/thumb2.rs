//! Thumb-2, bit-interleaved and with lazy rotations.
//!
//! A word's even and odd bits lie in two halves, so turning it is turning each half. No half is
//! turned for ρ: it *lags* behind its true value by a count that is known here, and whatever reads
//! it makes up for that in the barrel shifter. The lags are the same after every round.
//!
//! `r0` points at the state. The other 13 registers hold half a plane and most of θ's ten effects.

use super::START_UNWIND_TABLE;
use crate::keccak::source;
use crate::text::emit;
use std::array::from_fn;

/// The frame: the spare state, effects that lost their register, and the arguments.
const EFFECTS: usize = 200;
const CONSTANTS: usize = 240;
const END: usize = 244;
const STOP: usize = 248;
const FRAME: usize = 252;
/// The bytes of the nine saved registers, above the frame.
const PUSHED: usize = 36;

type Register = &'static str;
const REGISTERS: [Register; 13] =
    ["lr", "r12", "r11", "r10", "r9", "r8", "r7", "r6", "r5", "r4", "r3", "r2", "r1"];

/// A register whose true value is its contents turned left by `lag`.
#[derive(Clone, Copy)]
struct Lagging {
    register: Register,
    lag: usize,
}

/// The result has the lag of `a`.
fn operate(text: &mut String, mnemonic: &str, to: Register, a: Lagging, b: Lagging) -> Lagging {
    let turn = (a.lag % 32 + 32 - b.lag % 32) % 32;
    let shifter = if turn == 0 { String::new() } else { format!(", ror #{turn}") };
    emit!(text, "{mnemonic} {to}, {}, {}{shifter}", a.register, b.register);
    Lagging { register: to, lag: a.lag }
}

/// Which half of a word becomes `half` when it turns left by `count`, and how far that half turns.
fn turned(half: usize, count: usize) -> (usize, usize) {
    let from = (half + count) % 2;
    (from, (from + count - half) / 2)
}

/// The effect that goes into χ's input at (x, y), as `2 * column + half`.
fn effect_for(x: usize, y: usize, half: usize) -> usize {
    let from = source(x, y);
    2 * from.column + turned(half, from.rotation).0
}

/// A parity takes the lag of the row it starts with. Rows that π fills from column 0 make
/// every lag follow from that of column 0's effect, which is held at zero.
fn first_row(x: usize) -> usize {
    (0..5).find(|&y| source(x, y).column == 0).expect("π spreads a column over all columns")
}

fn effect_lag(effect: usize) -> usize {
    (effect / 2).checked_sub(1).map_or(0, |x| lag(x + 5 * first_row(x), effect % 2))
}

fn lag(word: usize, half: usize) -> usize {
    let (x, y) = (word % 5, word / 5);
    (effect_lag(effect_for(x, y, half)) + turned(half, source(x, y).rotation).1) % 32
}

pub(super) fn lags() -> [[usize; 2]; 25] {
    from_fn(|word| from_fn(|half| lag(word, half)))
}

/// Each plane's halves, as `(y, half)`: plane 0, then always the one that shares most effects with the last.
fn half_planes() -> Vec<(usize, usize)> {
    let effects = |(y, half)| -> [usize; 5] { from_fn(|x| effect_for(x, y, half)) };
    let mut order: Vec<_> = (0..10).map(|index| (index / 2, index % 2)).collect();
    for done in 2..10 {
        let held = effects(order[done - 1]);
        order[done..]
            .sort_by_key(|&next| effects(next).iter().filter(|e| !held.contains(e)).count());
    }
    order
}

/// Gives out registers. When none is free, the effect that is needed latest goes to the stack.
struct Allocator {
    free: Vec<Register>,
    held: [Option<Register>; 10],
    is_stored: [bool; 10],
    /// The effects that the round has yet to use, next one first.
    uses: Vec<usize>,
}

impl Allocator {
    fn take(&mut self, text: &mut String) -> Register {
        self.free.pop().unwrap_or_else(|| {
            let held = (0..10).filter(|&effect| self.held[effect].is_some());
            let latest = held.max_by_key(|effect| self.uses.iter().position(|next| next == effect));
            let effect = latest.expect("half a plane leaves registers for effects");
            let register = self.held[effect].take().expect("it is held");
            if !std::mem::replace(&mut self.is_stored[effect], true) {
                emit!(text, "str {register}, [sp, #{}]", EFFECTS + 4 * effect);
            }
            register
        })
    }

    /// The result holds until the next `take`.
    fn next_effect(&mut self, text: &mut String) -> Lagging {
        let effect = self.uses.remove(0);
        let register = self.held[effect].take().unwrap_or_else(|| {
            let register = self.take(text);
            emit!(text, "ldr {register}, [sp, #{}]", EFFECTS + 4 * effect);
            register
        });
        if self.uses.contains(&effect) {
            self.held[effect] = Some(register);
        } else {
            self.free.push(register);
        }
        Lagging { register, lag: effect_lag(effect) }
    }
}

/// θ's effects, in registers.
fn theta(text: &mut String, from: &str) -> Allocator {
    let [parities @ .., fresh, even, odd] = REGISTERS;
    let load = |text: &mut String, registers: [Register; 2], word: usize| -> [Lagging; 2] {
        emit!(text, "ldrd {}, {}, [{from}, #{}]", registers[0], registers[1], 8 * word);
        from_fn(|half| Lagging { register: registers[half], lag: lag(word, half) })
    };
    let mut sums: [[Lagging; 2]; 5] = from_fn(|x| {
        let sums = load(text, [parities[2 * x], parities[2 * x + 1]], x + 5 * first_row(x));
        for y in (0..5).filter(|&y| y != first_row(x)) {
            for (sum, word) in sums.into_iter().zip(load(text, [even, odd], x + 5 * y)) {
                operate(text, "eor", sum.register, sum, word);
            }
        }
        sums
    });
    for Lagging { register, lag } in &mut sums[4] {
        emit!(text, "ror {register}, {register}, #{}", 32 - std::mem::take(lag));
    }
    // In this order an effect's left parity has had its other use, so its register can be taken.
    let mut held = [None; 10];
    for step in 0..10 {
        let (x, half) = (2 * step % 5, step % 2);
        let (other_half, turn) = turned(half, 1);
        let (left, mut right) = (sums[(x + 4) % 5][half], sums[(x + 1) % 5][other_half]);
        right.lag += turn;
        let to = if step == 0 { fresh } else { left.register };
        held[2 * x + half] = Some(operate(text, "eor", to, left, right).register);
    }
    let uses = half_planes().into_iter();
    Allocator {
        free: vec![sums[4][0].register, even, odd],
        held,
        is_stored: [false; 10],
        uses: uses.flat_map(|(y, half)| (0..5).map(move |x| effect_for(x, y, half))).collect(),
    }
}

fn round(text: &mut String, round: usize, from: &str, to: &str) {
    emit!(text, "// θ: the parities and their effects.");
    let mut registers = theta(text, from);
    for (y, half) in half_planes() {
        emit!(text, "// θ, ρ, π and χ for the {} bits of plane {y}.", ["even", "odd"][half]);
        let plane: [Register; 5] = from_fn(|_| registers.take(text));
        // Loads in a row overlap in the pipeline.
        let loaded: [Lagging; 5] = from_fn(|x| {
            let (word, half) = (source(x, y).word, effect_for(x, y, half) % 2);
            emit!(text, "ldr {}, [{from}, #{}]", plane[x], 8 * word + 4 * half);
            Lagging { register: plane[x], lag: lag(word, half) }
        });
        let b: [Lagging; 5] = from_fn(|x| {
            let effect = registers.next_effect(text);
            let mut sum = operate(text, "eor", plane[x], effect, loaded[x]);
            sum.lag += turned(half, source(x, y).rotation).1;
            sum
        });
        let result = registers.take(text);
        // Column 0 comes last, when ι can borrow the registers of columns 3 and 4.
        let [.., pointer, value] = plane;
        for x in [1, 2, 3, 4, 0] {
            let gate = operate(text, "bic", result, b[(x + 2) % 5], b[(x + 1) % 5]);
            operate(text, "eor", result, b[x], gate);
            if (x, y) == (0, 0) {
                emit!(text, "ldr {pointer}, [sp, #{CONSTANTS}]");
                emit!(text, "ldr {value}, [{pointer}, #{}]", 8 * round + 4 * half);
                emit!(text, "eor {result}, {result}, {value}");
            }
            emit!(text, "str {result}, [{to}, #{}]", 8 * (x + 5 * y) + 4 * half);
        }
        if (round, y, half) == (1, 0, 1) {
            emit!(text, "add {pointer}, {pointer}, #16\nstr {pointer}, [sp, #{CONSTANTS}]");
            emit!(text, "ldr {value}, [sp, #{STOP}]\ncmp {pointer}, {value}\nbeq 3f");
        }
        registers.free.extend(plane.into_iter().chain([result]));
    }
}

pub(super) fn generate() -> String {
    let mut text = String::new();
    // Doubled braces reach the assembler as single ones.
    emit!(text, "{START_UNWIND_TABLE}\npush {{{{r4-r11, lr}}}}\n.cfi_def_cfa_offset {PUSHED}");
    let pushed = (4..12).map(|index| format!("r{index}")).chain(["lr".into()]);
    for (register, place) in pushed.zip((0..).step_by(4)) {
        emit!(text, ".cfi_rel_offset {register}, {place}");
    }
    emit!(text, "sub sp, sp, #{FRAME}\n.cfi_def_cfa_offset {}", PUSHED + FRAME);
    emit!(text, "strd r1, r2, [sp, #{CONSTANTS}]\nstr r3, [sp, #{STOP}]\n2:");
    round(&mut text, 0, "r0", "sp");
    round(&mut text, 1, "sp", "r0");
    emit!(text, "ldr r1, [sp, #{CONSTANTS}]\nldr r2, [sp, #{END}]\ncmp r1, r2\nbne 2b\n3:");
    emit!(text, "add sp, sp, #{FRAME}\n.cfi_def_cfa_offset {PUSHED}");
    emit!(text, "pop {{{{r4-r11, pc}}}}\n.cfi_endproc");
    text
}
