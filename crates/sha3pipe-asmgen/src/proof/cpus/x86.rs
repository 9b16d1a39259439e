//! x86-64 with BMI, AVX2 and AVX-512, in Intel's syntax.

use super::{UNKNOWN_INSTRUCTION, UNKNOWN_OPERAND};
use crate::proof::logic::Logic;
use crate::proof::machine::{Cpu, Flow, Machine};
use crate::proof::memory::ensure_aligned;
use crate::proof::program::{is_numbered, number};
use crate::proof::word::Word;
use anyhow::{Context, Result, bail, ensure};

pub(crate) struct X86;

impl Cpu for X86 {
    fn execute(
        &mut self,
        machine: &mut Machine<'_>,
        mnemonic: &str,
        operands: &[&str],
    ) -> Result<Flow> {
        match (mnemonic, operands) {
            ("jmp", [label]) => return Ok(Flow::jump_if(true, label)),
            ("je" | "jz", [label]) => return Ok(Flow::jump_if(machine.is_zero_flag_set()?, label)),
            ("jne" | "jnz", [label]) => {
                return Ok(Flow::jump_if(!machine.is_zero_flag_set()?, label));
            }
            ("vzeroupper", []) => {
                for name in (0..16).map(|index| format!("v{index}")) {
                    machine.set(&name, machine.get(&name, 128));
                }
            }
            (_, [to, from @ ..]) => {
                let to = Operand::parse(machine, to)?;
                let from: Result<Vec<_>> =
                    from.iter().map(|text| Operand::parse(machine, text)).collect();
                if mnemonic.starts_with('v') {
                    vector(machine, mnemonic, &to, &from?)?;
                } else {
                    scalar(machine, mnemonic, &to, &from?)?;
                }
            }
            _ => bail!(UNKNOWN_INSTRUCTION),
        }
        Ok(Flow::Next)
    }
}

fn scalar(machine: &mut Machine<'_>, mnemonic: &str, to: &Operand, from: &[Operand]) -> Result<()> {
    let read = |machine: &mut Machine<'_>, operand: &Operand| match operand {
        &Operand::Number(value) => Ok(Word::constant(value, to.width())),
        _ => operand.read(machine),
    };
    let result = match (mnemonic, from) {
        ("mov", [a]) => read(machine, a)?,
        ("xchg", [a]) => {
            let old = to.read(machine)?;
            let new = a.read(machine)?;
            a.write(machine, old)?;
            new
        }
        ("rorx", [a, Operand::Number(count)]) => a.read(machine)?.rotate_right(*count)?,
        // It leaves the zero flag alone.
        ("rol", [Operand::Number(count)]) => to.read(machine)?.rotate_left(*count)?,
        ("andn", [a, b]) => {
            let a = a.read(machine)?;
            let b = b.read(machine)?;
            machine.flags = machine.logic.bitwise(Logic::and_not, &b, &a);
            machine.flags.clone()
        }
        ("xor", [a]) if a == to => {
            machine.flags = Word::constant(0, to.width());
            machine.flags.clone()
        }
        ("xor" | "add" | "cmp" | "test", [b]) => {
            let a = to.read(machine)?;
            let b = read(machine, b)?;
            machine.flags = match mnemonic {
                "xor" => machine.logic.bitwise(Logic::xor, &a, &b),
                "add" => machine.logic.add(&a, &b),
                "cmp" => machine.logic.subtract(&a, &b),
                _ => machine.logic.bitwise(Logic::and, &a, &b),
            };
            if matches!(mnemonic, "cmp" | "test") {
                return Ok(());
            }
            machine.flags.clone()
        }
        _ => bail!(UNKNOWN_INSTRUCTION),
    };
    to.write(machine, result)
}

fn vector(machine: &mut Machine<'_>, mnemonic: &str, to: &Operand, from: &[Operand]) -> Result<()> {
    if mnemonic.starts_with("vmovdqa") {
        for operand in from.iter().chain([to]) {
            if let &Operand::Memory { address, width, .. } = operand {
                ensure_aligned(address, width)?;
            }
        }
    }
    let (sources, immediate) = match from {
        [sources @ .., Operand::Number(value)] => (sources, Some(*value)),
        _ => (from, None),
    };
    let words: Result<Vec<_>> = sources.iter().map(|source| source.read(machine)).collect();
    let result = match (mnemonic, words?.as_slice(), immediate) {
        ("vmovdqa" | "vmovdqa64" | "vmovdqu64", [a], None) => a.clone(),
        ("vmovq", [a], None) => a.clone().resized(64).resized(to.width()),
        ("vpxor" | "vpxorq", [a, _], None) if from[0] == from[1] => Word::constant(0, a.width()),
        ("vpxor" | "vpxorq", [a, b], None) => machine.logic.bitwise(Logic::xor, a, b),
        ("vpor", [a, b], None) => machine.logic.bitwise(Logic::or, a, b),
        ("vpandn", [a, b], None) => machine.logic.bitwise(Logic::and_not, b, a),
        ("vpternlogq", [b, c], Some(table)) => {
            let a = to.read(machine)?;
            look_up(machine.logic, table, &[c, b, &a])
        }
        ("vpaddq", [a, b], None) => machine.logic.add_elements(a, b),
        ("vpsllq", [a], Some(count)) => a.each_element(|element| element.shift_left(count))?,
        ("vpsrlq", [a], Some(count)) => a.each_element(|element| element.shift_right(count))?,
        ("vprolq", [a], Some(count)) => a.each_element(|element| element.rotate_left(count))?,
        ("vpshufb", [a, b], None) => each_128_bits(a, b, shuffle_bytes)?,
        ("vpalignr", [a, b], Some(bytes)) => each_128_bits(a, b, |high, low| {
            Ok(Word::join(&[low, high]).shift_right(8 * bytes)?.resized(128))
        })?,
        ("vpunpcklqdq", [a, b], None) => each_128_bits(a, b, |a, b| Ok(unpack(a, b, 0)))?,
        ("vpunpckhqdq", [a, b], None) => each_128_bits(a, b, |a, b| Ok(unpack(a, b, 1)))?,
        ("vinserti32x4", [a, b], Some(index)) => {
            let mut parts = a.split(128);
            *parts.get_mut(index as usize).context(UNKNOWN_OPERAND)? = b.clone();
            Word::join(&parts)
        }
        _ => bail!(UNKNOWN_INSTRUCTION),
    };
    to.write(machine, result)
}

/// Applies a truth table, in whose index the first input is the lowest bit.
fn look_up(logic: &mut Logic, table: u64, inputs: &[&Word; 3]) -> Word {
    let width = inputs[0].width();
    let mut sum = Word::constant(0, width);
    // The table is written as a sum of products of inputs, its algebraic normal form. A set's
    // product is in that sum if an odd number of its subsets have a 1 in the table.
    for set in 0..8 {
        let subsets = (0..8).filter(|subset| subset & set == *subset);
        if subsets.filter(|subset| table >> subset & 1 == 1).count() % 2 == 1 {
            let factors =
                (0..3).filter(|input| set >> input & 1 == 1).map(|input| inputs[input].clone());
            let product = factors.reduce(|a, b| logic.bitwise(Logic::and, &a, &b));
            let product = product.unwrap_or_else(|| Word::constant(0, width).inverted());
            sum = logic.bitwise(Logic::xor, &sum, &product);
        }
    }
    sum
}

fn each_128_bits(
    a: &Word,
    b: &Word,
    operation: impl Fn(Word, Word) -> Result<Word>,
) -> Result<Word> {
    let pairs = a.split(128).into_iter().zip(b.split(128));
    let parts: Result<Vec<_>> = pairs.map(|(a, b)| operation(a, b)).collect();
    Ok(Word::join(&parts?))
}

fn shuffle_bytes(source: Word, indices: Word) -> Result<Word> {
    let bytes = source.split(8);
    let mut shuffled = Vec::new();
    for index in indices.split(8) {
        shuffled.push(bytes.get(index.value()? as usize).context(UNKNOWN_OPERAND)?.clone());
    }
    Ok(Word::join(&shuffled))
}

fn unpack(a: Word, b: Word, element: usize) -> Word {
    Word::join(&[a, b].map(|word| word.split(64).swap_remove(element)))
}

#[derive(PartialEq)]
enum Operand {
    Number(u64),
    /// The three names of a vector register are one here: `v` and its number.
    Register {
        name: String,
        width: usize,
    },
    Memory {
        address: u64,
        width: usize,
        copies: usize,
    },
}

const VECTORS: [(&str, usize); 3] = [("xmm", 128), ("ymm", 256), ("zmm", 512)];

/// `rsp`, `rbp` and `rbx` are the compiler's, which may give the last as `{any}`.
fn is_general(name: &str) -> bool {
    matches!(name, "rax" | "rcx" | "rdx" | "rsi" | "rdi" | "{any}") || is_numbered(name, "r", 8..16)
}

impl Operand {
    fn parse(machine: &Machine<'_>, text: &str) -> Result<Self> {
        if let Some(value) = number(text) {
            return Ok(Self::Number(value));
        }
        if is_general(text) {
            return Ok(Self::Register { name: text.into(), width: 64 });
        }
        if text == "al" {
            return Ok(Self::Register { name: "rax".into(), width: 8 });
        }
        for (prefix, width) in VECTORS {
            if is_numbered(text, prefix, 0..32) {
                return Ok(Self::Register { name: format!("v{}", &text[prefix.len()..]), width });
            }
        }
        Self::parse_memory(machine, text)
    }

    /// Such as `qword ptr [r8 + rax + 16]{{1to2}}`.
    fn parse_memory(machine: &Machine<'_>, text: &str) -> Result<Self> {
        let (size, rest) = text.split_once("word ptr [").context(UNKNOWN_OPERAND)?;
        let (sum, broadcast) = rest.split_once(']').context(UNKNOWN_OPERAND)?;
        let width = match size {
            "q" => 64,
            "xmm" => 128,
            "ymm" => 256,
            "zmm" => 512,
            _ => bail!(UNKNOWN_OPERAND),
        };
        let copies = match broadcast {
            "" => 1,
            "{{1to2}}" => 2,
            "{{1to4}}" => 4,
            "{{1to8}}" => 8,
            _ => bail!(UNKNOWN_OPERAND),
        };
        let mut address = 0u64;
        for part in sum.split(" + ") {
            let value = if is_general(part) {
                machine.get(part, 64).value()?
            } else {
                number(part).context(UNKNOWN_OPERAND)?
            };
            address = address.wrapping_add(value);
        }
        Ok(Self::Memory { address, width, copies })
    }

    fn width(&self) -> usize {
        match self {
            Self::Number(_) => 64,
            Self::Register { width, .. } | Self::Memory { width, .. } => *width,
        }
    }

    fn read(&self, machine: &mut Machine<'_>) -> Result<Word> {
        match self {
            Self::Number(_) => bail!(UNKNOWN_OPERAND),
            Self::Register { name, width } => Ok(machine.get(name, *width)),
            &Self::Memory { address, width, copies } => {
                Ok(Word(machine.load(address, width)?.0.repeat(copies)))
            }
        }
    }

    fn write(&self, machine: &mut Machine<'_>, word: Word) -> Result<()> {
        ensure!(word.width() == self.width(), "the operands differ in width");
        match self {
            // A write to `al` would keep the rest of its register.
            Self::Register { name, width: 64.. } => machine.set(name, word),
            &Self::Memory { address, copies: 1, .. } => machine.store(address, &word)?,
            _ => bail!(UNKNOWN_OPERAND),
        }
        Ok(())
    }
}
