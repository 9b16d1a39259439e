//! RV64 with Zbb. The state stays in 25 of the 28 registers, so the arguments wait in the frame.

use super::Function;
use crate::graph::{Graph, RegisterFile, SpillSlot, Value};
use crate::keccak::source;
use crate::text::emit;
use anyhow::Result;

/// The frame starts with the four arguments, and a place for one spilled word.
const STATE: usize = 0;
const CONSTANTS: usize = 8;
const END: usize = 16;
const STOP: usize = 24;
const SPILL: usize = 32;
const LOCALS: usize = 40;

/// The words, and then three that are free between rounds.
const REGISTERS: [&str; 28] = [
    "a3", "a4", "a5", "a6", "a7", "s0", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9",
    "s10", "s11", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "ra", "a1", "a2", "a0",
];

struct Round {
    graph: Graph,
    words: [Value; 25],
}

impl Round {
    fn xor(&mut self, name: String, a: Value, b: Value) -> Value {
        self.graph.plain(name, "xor $d, $0, $1", &[a, b])
    }

    fn rotate(&mut self, name: String, value: Value, left: usize) -> Value {
        self.graph.plain(name, &format!("rori $d, $0, {}", 64 - left), &[value])
    }

    fn parity(&mut self, x: usize) -> Value {
        let mut sum = self.words[x];
        for y in 1..5 {
            sum = self.xor(format!("parity{x}"), sum, self.words[x + 5 * y]);
        }
        sum
    }

    /// θ's D: what it adds to each word of column `x`.
    fn effect(&mut self, x: usize, left: Value, right: Value) -> Value {
        let rotated = self.rotate(format!("d{x}"), right, 1);
        self.xor(format!("d{x}"), left, rotated)
    }

    fn apply(&mut self, x: usize, effect: Value) {
        for word in (x..25).step_by(5) {
            self.words[word] = self.xor(format!("theta{word}"), self.words[word], effect);
        }
    }

    /// In this order at most four parities and effects are live, so only one word is spilled.
    fn theta(&mut self) {
        let c4 = self.parity(4);
        let c1 = self.parity(1);
        let d0 = self.effect(0, c4, c1);
        let c0 = self.parity(0);
        self.apply(0, d0);
        let c2 = self.parity(2);
        let d3 = self.effect(3, c2, c4);
        let d1 = self.effect(1, c0, c2);
        self.apply(1, d1);
        let c3 = self.parity(3);
        self.apply(3, d3);
        let d4 = self.effect(4, c3, c0);
        let d2 = self.effect(2, c1, c3);
        self.apply(4, d4);
        self.apply(2, d2);
    }

    /// π moves every word but the first along one cycle. Going against it, each rotation can write
    /// to the register that the one before has read.
    fn rho_and_pi(&mut self) {
        let before = self.words;
        let mut word = 1;
        for _ in 0..24 {
            let from = source(word % 5, word / 5);
            self.words[word] = self.rotate(format!("rho{word}"), before[from.word], from.rotation);
            word = from.word;
        }
    }

    /// The gates that wrap around come first, so that each result can overwrite its own word.
    fn chi(&mut self, y: usize) {
        let plane: [Value; 5] = std::array::from_fn(|x| self.words[x + 5 * y]);
        let gate = |graph: &mut Graph, x: usize| {
            let operands = [plane[(x + 2) % 5], plane[(x + 1) % 5]];
            graph.plain(format!("gate{}", x + 5 * y), "andn $d, $0, $1", &operands)
        };
        let wrapping = [3, 4].map(|x| gate(&mut self.graph, x));
        for x in 0..5 {
            let gate = if x < 3 { gate(&mut self.graph, x) } else { wrapping[x - 3] };
            let word = x + 5 * y;
            self.words[word] = self.xor(format!("chi{word}"), plane[x], gate);
        }
    }

    /// Returns the pointer to the constants.
    fn iota(&mut self, offset: usize) -> Value {
        let pointer = self.graph.plain("pointer".into(), &format!("ld $d, {CONSTANTS}(sp)"), &[]);
        let constant =
            self.graph.plain("constant".into(), &format!("ld $d, {offset}($0)"), &[pointer]);
        self.words[0] = self.xor("iota".into(), self.words[0], constant);
        pointer
    }
}

/// Computes the first `count` words, with the constant at this offset. The register after theirs is
/// left with the pointer to the constants.
fn round(text: &mut String, count: usize, offset: usize) -> Result<()> {
    let mut round = Round { graph: Graph::new(25), words: std::array::from_fn(|word| word) };
    round.theta();
    round.rho_and_pi();
    for y in 0..5 {
        round.chi(y);
    }
    let pointer = round.iota(offset);

    let file = RegisterFile {
        names: REGISTERS.map(String::from).into(),
        copy: "mv $d, $0".into(),
        spills: vec![SpillSlot {
            store: format!("sd $0, {SPILL}(sp)"),
            load: format!("ld $d, {SPILL}(sp)"),
        }],
    };
    let outputs = [&round.words[..count], &[pointer]].concat();
    for line in round.graph.assemble(&round.graph.as_built(), &outputs, &file)? {
        emit!(text, "{line}");
    }
    Ok(())
}

fn move_words(text: &mut String, mnemonic: &str, words: std::ops::Range<usize>) {
    for word in words {
        emit!(text, "{mnemonic} {}, {}(a0)", REGISTERS[word], 8 * word);
    }
}

/// A short last round stands after the loop, so that the loop need not test for it. The loop then
/// runs one round less, by starting with its second.
pub(crate) fn generate() -> Result<String> {
    let mut text = String::new();
    emit!(text, "sd a0, {STATE}(sp)\nsd a3, {STOP}(sp)");
    move_words(&mut text, "ld", 0..25);
    emit!(text, "ld a0, {STOP}(sp)\nbne a0, a2, 1f");
    emit!(text, "addi a1, a1, -8\naddi a2, a2, -8");
    emit!(text, "sd a1, {CONSTANTS}(sp)\nsd a2, {END}(sp)\nj 3f");
    emit!(text, "1:\nsd a1, {CONSTANTS}(sp)\nsd a2, {END}(sp)");

    emit!(text, "2:");
    round(&mut text, 25, 0)?;
    emit!(text, "3:");
    round(&mut text, 25, 8)?;
    emit!(text, "ld a2, {END}(sp)\naddi a1, a1, 16\nsd a1, {CONSTANTS}(sp)\nbne a1, a2, 2b");

    emit!(text, "// Is one round left before `stop`?");
    emit!(text, "ld a2, {STOP}(sp)\nld a0, {STATE}(sp)\naddi a1, a1, 8\nbeq a1, a2, 4f");
    move_words(&mut text, "sd", 5..25);
    emit!(text, "j 5f\n4:");
    round(&mut text, 5, 0)?;
    emit!(text, "ld a0, {STATE}(sp)\n5:");
    move_words(&mut text, "sd", 0..5);
    Ok(Function { register_bytes: 8, has_zbb: true, locals: LOCALS }.around(&text))
}
