//! Rounds for a 32-bit processor with many registers: a word is a pair of registers.
//!
//! One bank of five pairs holds θ's effects, the other a plane. The last plane's results stay in
//! the effects' registers, where they start the next parities, so the banks trade places each round.

use crate::keccak::source;
use crate::text::emit;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pair {
    pub(super) low: &'static str,
    pub(super) high: &'static str,
}

pub(super) const fn pair(low: &'static str, high: &'static str) -> Pair {
    Pair { low, high }
}

/// A round reads one and writes the other.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Buffer {
    State,
    Spare,
}

pub(super) trait Machine {
    const BANKS: [[Pair; 5]; 2];
    const SCRATCH: Pair;
    /// Spare pairs, one for each of the first columns. Each sums up its column's parity while the
    /// words are written, so that the next round need not load them for it.
    const SUMS: &[Pair];
    /// The words that are stored inverted. With none, χ needs `andn`.
    const COMPLEMENTED: &[usize];

    fn operate(text: &mut String, mnemonic: &str, to: &str, a: &str, b: &str);
    fn load(text: &mut String, to: Pair, buffer: Buffer, word: usize);
    fn store(text: &mut String, from: Pair, buffer: Buffer, word: usize);
    /// Loads the constant of the loop's first (0) or second (1) round.
    fn load_constant(text: &mut String, to: Pair, round: usize);
    /// Steps past both constants, and goes to label 3 if only the first plane is needed of this round.
    fn after_first_plane(text: &mut String);

    /// Rotates left, and returns where the result is. Only `to` and the scratch pair are written.
    fn rotate(text: &mut String, to: Pair, from: Pair, count: usize) -> Pair;
}

fn operate<M: Machine>(text: &mut String, mnemonic: &str, to: Pair, a: Pair, b: Pair) {
    M::operate(text, mnemonic, to.low, a.low, b.low);
    M::operate(text, mnemonic, to.high, a.high, b.high);
}

/// [`Machine::rotate`] for a processor that has no such instruction.
pub(super) fn rotate_by_shifts<M: Machine>(
    text: &mut String,
    to: Pair,
    from: Pair,
    count: usize,
) -> Pair {
    if count == 0 {
        return from;
    }
    let left = (count % 32).to_string();
    let right = (32 - count % 32).to_string();
    M::operate(text, "srl", M::SCRATCH.low, from.high, &right);
    M::operate(text, "srl", M::SCRATCH.high, from.low, &right);
    M::operate(text, "sll", to.low, from.low, &left);
    M::operate(text, "sll", to.high, from.high, &left);
    operate::<M>(text, "or", to, to, M::SCRATCH);
    // Turning by 32 more only renames the halves.
    if count < 32 { to } else { pair(to.high, to.low) }
}

/// The instruction that joins the two neighbours of `x` in χ, if there is one after which the
/// result is inverted exactly if it is to be stored so. `inverted` tells which inputs are inverted.
fn gate<M: Machine>(inverted: [bool; 5], x: usize, y: usize) -> Option<&'static str> {
    let mnemonic = match (inverted[(x + 1) % 5], inverted[(x + 2) % 5]) {
        (true, false) => "and",
        (false, true) => "or",
        (false, false) if M::COMPLEMENTED.is_empty() => "andn",
        _ => return None,
    };
    // By De Morgan's law, `or` gives the inverse of the term that χ adds.
    let is_result_inverted = inverted[x] ^ (mnemonic == "or");
    let is_stored_inverted = M::COMPLEMENTED.contains(&(x + 5 * y));
    if is_result_inverted == is_stored_inverted { Some(mnemonic) } else { None }
}

enum Step {
    Output { x: usize, gate: &'static str },
    Invert { x: usize },
}

/// Which inputs of χ in plane `y` arrive inverted. θ inverts a column if an odd number of inverted
/// words lie in the two columns beside it.
fn inverted_inputs<M: Machine>(y: usize) -> [bool; 5] {
    let in_column = |x: usize| M::COMPLEMENTED.iter().filter(|&word| word % 5 == x % 5).count();
    std::array::from_fn(|x| {
        let from = source(x, y);
        let is_effect_inverted = (in_column(from.column + 4) + in_column(from.column + 1)) % 2 == 1;
        M::COMPLEMENTED.contains(&from.word) ^ is_effect_inverted
    })
}

/// χ of one plane, with at most one input inverted on the way.
fn chi_steps<M: Machine>(y: usize) -> Vec<Step> {
    let inverted = inverted_inputs::<M>(y);
    let mut steps = Vec::new();
    let mut without_gate = Vec::new();
    // Column 0 comes last, when ι can borrow the registers of column 3.
    for x in [1, 2, 3, 4, 0] {
        match gate::<M>(inverted, x, y) {
            Some(gate) => steps.push(Step::Output { x, gate }),
            None => without_gate.push(x),
        }
    }
    if without_gate.is_empty() {
        return steps;
    }
    for flipped in 0..5 {
        let mut inverted = inverted;
        inverted[flipped] = !inverted[flipped];
        let output = |&x: &usize| Some(Step::Output { x, gate: gate::<M>(inverted, x, y)? });
        let outputs: Option<Vec<Step>> = without_gate.iter().map(output).collect();
        if let Some(outputs) = outputs {
            steps.push(Step::Invert { x: flipped });
            steps.extend(outputs);
            return steps;
        }
    }
    unreachable!("the complemented words are chosen so that one inversion a plane is enough")
}

/// Adds the first four words of column `x` to the sum, which already holds the fifth.
fn add_rows<M: Machine>(text: &mut String, sum: Pair, buffer: Buffer, x: usize) {
    for y in 0..4 {
        M::load(text, M::SCRATCH, buffer, x + 5 * y);
        operate::<M>(text, "xor", sum, sum, M::SCRATCH);
    }
}

fn parities<M: Machine>(round: usize) -> [Pair; 5] {
    std::array::from_fn(|x| *M::SUMS.get(x).unwrap_or(&M::BANKS[round][x]))
}

fn round<M: Machine>(text: &mut String, round: usize, from: Buffer, to: Buffer) {
    let plane = M::BANKS[round];
    let effects = M::BANKS[1 - round];
    let parities = parities::<M>(round);
    emit!(text, "// θ: the parities and their effects.");
    for (x, &parity) in parities.iter().enumerate().skip(M::SUMS.len()) {
        add_rows::<M>(text, parity, from, x);
    }
    for (x, effect) in effects.into_iter().enumerate() {
        // The low half goes first, because its operand may be in the high half's register.
        let rotated = M::rotate(text, effect, parities[(x + 1) % 5], 1);
        operate::<M>(text, "xor", effect, rotated, parities[(x + 4) % 5]);
    }
    for y in 0..5 {
        emit!(text, "// θ, ρ and π for plane {y}.");
        // All loads come first, so that none is used by the instruction after it.
        for (x, &registers) in plane.iter().enumerate() {
            M::load(text, registers, from, source(x, y).word);
        }
        let b: [Pair; 5] = std::array::from_fn(|x| {
            operate::<M>(text, "xor", plane[x], plane[x], effects[source(x, y).column]);
            M::rotate(text, plane[x], plane[x], source(x, y).rotation)
        });
        emit!(text, "// χ{} of plane {y}.", if y == 0 { " and ι" } else { "" });
        for step in chi_steps::<M>(y) {
            let (x, gate) = match step {
                Step::Output { x, gate } => (x, gate),
                Step::Invert { x } => {
                    operate::<M>(text, "xor", b[x], b[x], pair("-1", "-1"));
                    continue;
                }
            };
            let sum = M::SUMS.get(x).copied();
            let result = match (sum, y) {
                (Some(sum), 0) => sum,
                (None, 4) => effects[x],
                _ => M::SCRATCH,
            };
            operate::<M>(text, gate, result, b[(x + 2) % 5], b[(x + 1) % 5]);
            operate::<M>(text, "xor", result, result, b[x]);
            if (x, y) == (0, 0) {
                let constant = if result == M::SCRATCH { plane[3] } else { M::SCRATCH };
                M::load_constant(text, constant, round);
                operate::<M>(text, "xor", result, result, constant);
            }
            M::store(text, result, to, x + 5 * y);
            if let Some(sum) = sum
                && sum != result
            {
                operate::<M>(text, "xor", sum, sum, result);
            }
        }
        if (round, y) == (1, 0) {
            M::after_first_plane(text);
        }
    }
}

/// Loads the parities that a round expects from the one before it. Then writes the loop's body, at
/// label 2: one round from the state to the spare buffer, and one back.
pub(super) fn two_rounds<M: Machine>(text: &mut String) {
    for (x, parity) in parities::<M>(0).into_iter().enumerate() {
        M::load(text, parity, Buffer::State, x + 20);
        if x < M::SUMS.len() {
            add_rows::<M>(text, parity, Buffer::State, x);
        }
    }
    emit!(text, "2:");
    round::<M>(text, 0, Buffer::State, Buffer::Spare);
    round::<M>(text, 1, Buffer::Spare, Buffer::State);
}
