//! Turns the text of a loop into the operations that a core runs.

use super::cores::{self, Core, Pipes};
use anyhow::{Result, bail};
use std::collections::HashMap;

const LOAD_LATENCY: u32 = 4;
const VECTOR_LOAD_LATENCY: u32 = 8;

/// A register or a word of memory, numbered from zero.
pub(super) type Place = usize;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// From one register to another. It takes a dispatch slot, but no pipe.
    Copy,
    Load,
    Store,
    Simple,
    Shift,
    Ternary,
}

#[derive(Clone, Copy)]
pub(super) struct Operation {
    pub(super) kind: Kind,
    is_vector: bool,
    has_512_bits: bool,
    /// An operation shares the slot of the load that feeds it.
    pub(super) takes_slot: bool,
    pub(super) reads: [Option<Place>; 3],
    pub(super) writes: Place,
}

impl Operation {
    /// Loads go through the integer unit.
    pub(super) fn is_for_vector_unit(self) -> bool {
        self.is_vector && self.kind != Kind::Load
    }

    pub(super) fn pipes(self, core: &Core) -> Pipes {
        match (self.kind, self.is_vector) {
            (Kind::Copy, _) => 0,
            (Kind::Load, true) => cores::VECTOR_LOADS,
            (Kind::Load, false) => cores::LOADS,
            (Kind::Store, true) => cores::VECTOR_STORES,
            (Kind::Store, false) => cores::STORES,
            (Kind::Simple, true) => cores::VECTOR,
            (Kind::Simple, false) => core.alus,
            (Kind::Shift, true) => cores::VECTOR_SHIFTS,
            (Kind::Shift, false) => core.shifters,
            (Kind::Ternary, _) => core.ternary_pipes,
        }
    }

    pub(super) fn latency(self, core: &Core) -> u32 {
        match (self.kind, self.is_vector) {
            (Kind::Load, true) => VECTOR_LOAD_LATENCY,
            (Kind::Load, false) => LOAD_LATENCY,
            (_, true) => core.vector_latency,
            (_, false) => 1,
        }
    }

    pub(super) fn cycles_in_pipe(self, core: &Core) -> u32 {
        if self.has_512_bits { core.cycles_for_512_bits } else { 1 }
    }
}

/// Two turns of a loop, since its buffers may trade places after each.
#[derive(Default)]
pub(super) struct TwoTurns<'a> {
    pub(super) operations: Vec<Operation>,
    /// Each place's base register, if it is in memory, and the rest of its name.
    places: HashMap<(&'a str, &'a str), Place>,
    are_buffers_swapped: bool,
}

impl<'a> TwoTurns<'a> {
    pub(super) fn decode(body: &'a str) -> Result<Self> {
        let mut turns = Self::default();
        for line in body.lines().chain(body.lines()) {
            turns.add(line)?;
        }
        Ok(turns)
    }

    pub(super) fn place_count(&self) -> usize {
        self.places.len()
    }

    fn add(&mut self, line: &'a str) -> Result<()> {
        let (mnemonic, operands) = line.split_once(' ').unwrap_or_default();
        let kind = match mnemonic {
            // It is fused with the comparison.
            "jne" => return Ok(()),
            "mov" | "vmovq" | "vmovdqa" | "vmovdqa64" | "xchg" => Kind::Copy,
            "add" | "cmp" | "xor" | "andn" => Kind::Simple,
            "vpaddq" | "vpandn" | "vpor" | "vpxor" | "vpxorq" => Kind::Simple,
            "rol" | "rorx" => Kind::Shift,
            "vpalignr" | "vprolq" | "vpshufb" | "vpsllq" | "vpsrlq" => Kind::Shift,
            "vpternlogq" => Kind::Ternary,
            _ => bail!("the simulator does not know the instruction `{line}`"),
        };
        if line == "xchg rdi, rsi" {
            self.are_buffers_swapped = !self.are_buffers_swapped;
        }
        let first = operands.split(',').next().unwrap_or_default();
        let mut operation = Operation {
            kind: if is_in_memory(first) { Kind::Store } else { kind },
            is_vector: mnemonic.starts_with('v'),
            has_512_bits: operands.contains("zmm"),
            takes_slot: true,
            reads: [None; 3],
            writes: self.place(if mnemonic == "cmp" { "flags" } else { first }),
        };
        let reads_first = matches!(mnemonic, "add" | "cmp" | "xor" | "rol" | "vpternlogq");
        let first_source = if reads_first { 0 } else { 1 };
        let sources = operands.split(',').skip(first_source).map(str::trim_start);
        for (index, source) in sources.filter(|source| !is_immediate(source)).enumerate() {
            let mut place = self.place(source);
            if is_in_memory(source) {
                let reads = [Some(place), None, None];
                place = self.place("loaded");
                self.operations.push(Operation {
                    kind: Kind::Load,
                    reads,
                    writes: place,
                    ..operation
                });
                operation.takes_slot = false;
            }
            operation.reads[index] = Some(place);
        }
        self.operations.push(operation);
        Ok(())
    }

    fn place(&mut self, operand: &'a str) -> Place {
        let address = operand.split_once('[').map(|(_, address)| address.split_at(3));
        let name = match address {
            Some(("rdi", offset)) if self.are_buffers_swapped => ("rsi", offset),
            Some(("rsi", offset)) if self.are_buffers_swapped => ("rdi", offset),
            Some(address) => address,
            None => ("", operand),
        };
        let count = self.places.len();
        *self.places.entry(name).or_insert(count)
    }
}

fn is_immediate(operand: &str) -> bool {
    operand.starts_with(|first: char| first.is_ascii_digit())
}

fn is_in_memory(operand: &str) -> bool {
    operand.contains('[')
}
