//! Thumb-2, bit-interleaved and with lazy rotations.
//!
//! A word's even and odd bits lie in two halves, so turning it is turning each half. No half is
//! turned for ρ: it *lags* behind its true value by a count that is known here, and whatever reads
//! it makes up for that in the barrel shifter. The lags are the same after every round.
//!
//! `r0` points at the state. The other 13 registers hold half a plane and most of θ's ten effects.

use crate::keccak::source;
use crate::text::{START_UNWIND_TABLE, emit};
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

/// Where a half of a rotated word comes from. Half 0 has the even bits, and half 1 the odd ones.
struct Turned {
    from_half: usize,
    /// How far that half turns left.
    count: usize,
}

/// What becomes `half` when its word turns left by `count`.
fn turned(half: usize, count: usize) -> Turned {
    let from_half = (half + count) % 2;
    Turned { from_half, count: (from_half + count - half) / 2 }
}

/// The effect that goes into χ's input at (x, y), as `2 * column + half`.
fn effect_for(x: usize, y: usize, half: usize) -> usize {
    let from = source(x, y);
    2 * from.column + turned(half, from.rotation).from_half
}

/// The row with which column `x`'s parity starts, and whose lag it takes. This is the row that π
/// fills from column 0. Every lag thus derives from that of column 0's effect, which is kept at
/// zero, and so the lags are the same in every round.
fn first_row(x: usize) -> usize {
    (0..5).find(|&y| source(x, y).column == 0).expect("π spreads a column over all columns")
}

fn effect_lag(effect: usize) -> usize {
    let column = effect / 2;
    let half = effect % 2;
    if column == 0 {
        return 0;
    }
    // An effect has the lag of the parity on its left.
    let left = column - 1;
    lag(left + 5 * first_row(left), half)
}

fn lag(word: usize, half: usize) -> usize {
    let x = word % 5;
    let y = word / 5;
    let rotation = turned(half, source(x, y).rotation).count;
    (effect_lag(effect_for(x, y, half)) + rotation) % 32
}

pub(super) fn lags() -> [[usize; 2]; 25] {
    from_fn(|word| from_fn(|half| lag(word, half)))
}

/// The even or the odd bits of a plane: as much as fits in the registers.
#[derive(Clone, Copy)]
struct HalfPlane {
    y: usize,
    half: usize,
}

impl HalfPlane {
    fn effects(self) -> [usize; 5] {
        from_fn(|x| effect_for(x, self.y, self.half))
    }
}

/// Plane 0 comes first. Each later half is the one that shares most effects with the half before
/// it, which saves loading them.
fn half_planes() -> Vec<HalfPlane> {
    let mut order: Vec<_> =
        (0..10).map(|index| HalfPlane { y: index / 2, half: index % 2 }).collect();
    for done in 2..10 {
        let held = order[done - 1].effects();
        let missing = |next: &HalfPlane| {
            next.effects().iter().filter(|effect| !held.contains(effect)).count()
        };
        order[done..].sort_by_key(missing);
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
        if let Some(register) = self.free.pop() {
            return register;
        }
        let held = (0..10).filter(|&effect| self.held[effect].is_some());
        let latest = held.max_by_key(|effect| self.uses.iter().position(|next| next == effect));
        let effect = latest.expect("half a plane leaves registers for effects");
        let register = self.held[effect].take().expect("it is held");
        if !self.is_stored[effect] {
            emit!(text, "str {register}, [sp, #{}]", EFFECTS + 4 * effect);
            self.is_stored[effect] = true;
        }
        register
    }

    /// The register holds the effect only until the next call of `take`.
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
    // Column 4's parity is really rotated, so that column 0's effect has no lag.
    for Lagging { register, lag } in &mut sums[4] {
        emit!(text, "ror {register}, {register}, #{}", 32 - *lag);
        *lag = 0;
    }
    // Each parity goes into two effects. In this order its use as the left one comes last, so that
    // effect can overwrite it.
    let mut held = [None; 10];
    for step in 0..10 {
        let x = 2 * step % 5;
        let half = step % 2;
        let by_one = turned(half, 1);
        let left = sums[(x + 4) % 5][half];
        let mut right = sums[(x + 1) % 5][by_one.from_half];
        right.lag += by_one.count;
        let to = if step == 0 { fresh } else { left.register };
        held[2 * x + half] = Some(operate(text, "eor", to, left, right).register);
    }
    Allocator {
        free: vec![sums[4][0].register, even, odd],
        held,
        is_stored: [false; 10],
        uses: half_planes().into_iter().flat_map(HalfPlane::effects).collect(),
    }
}

fn round(text: &mut String, round: usize, from: &str, to: &str) {
    emit!(text, "// θ: the parities and their effects.");
    let mut registers = theta(text, from);
    for HalfPlane { y, half } in half_planes() {
        emit!(text, "// θ, ρ, π and χ for the {} bits of plane {y}.", ["even", "odd"][half]);
        let plane: [Register; 5] = from_fn(|_| registers.take(text));
        // Loads in a row overlap in the pipeline.
        let loaded: [Lagging; 5] = from_fn(|x| {
            let word = source(x, y).word;
            let half = effect_for(x, y, half) % 2;
            emit!(text, "ldr {}, [{from}, #{}]", plane[x], 8 * word + 4 * half);
            Lagging { register: plane[x], lag: lag(word, half) }
        });
        let b: [Lagging; 5] = from_fn(|x| {
            let effect = registers.next_effect(text);
            let mut sum = operate(text, "eor", plane[x], effect, loaded[x]);
            sum.lag += turned(half, source(x, y).rotation).count;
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
