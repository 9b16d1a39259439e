//! AArch64 with NEON and the SHA3 instructions.

use super::arm::{General, immediate};
use super::{UNKNOWN_INSTRUCTION, UNKNOWN_OPERAND};
use crate::proof::logic::Logic;
use crate::proof::machine::{Cpu, Flow, Machine};
use crate::proof::program::is_numbered;
use crate::proof::word::Word;
use anyhow::{Context, Result, bail, ensure};

pub(crate) struct AArch64;

impl General for AArch64 {
    /// `sp`, `x18`, `x19` and `x29` are the compiler's, which may give `x19` as `{any}`.
    fn is_register(name: &str) -> bool {
        matches!(name, "x30" | "{any}")
            || is_numbered(name, "x", 0..18)
            || is_numbered(name, "x", 20..29)
    }
}

impl Cpu for AArch64 {
    fn execute(
        &mut self,
        machine: &mut Machine<'_>,
        mnemonic: &str,
        operands: &[&str],
    ) -> Result<Flow> {
        match (mnemonic, operands) {
            ("b", [label]) => return Ok(Flow::jump_if(true, label)),
            ("b.eq", [label]) => return Ok(Flow::jump_if(machine.is_zero_flag_set()?, label)),
            ("b.ne", [label]) => return Ok(Flow::jump_if(!machine.is_zero_flag_set()?, label)),
            ("tbnz", [register, bit, label]) => {
                let value = machine.get(register, width(register)?).value()?;
                return Ok(Flow::jump_if(value >> immediate(bit)? & 1 == 1, label));
            }
            ("ldr", [to, address]) => {
                let word = machine.load(Self::address(machine, address)?, width(to)?)?;
                machine.set(to, word);
            }
            ("str", [from, address]) => {
                let word = machine.get(from, width(from)?);
                machine.store(Self::address(machine, address)?, &word)?;
            }
            (_, [to, from @ ..]) if to.starts_with('v') => vector(machine, mnemonic, to, from)?,
            _ => Self::compute(machine, mnemonic, operands)?,
        }
        Ok(Flow::Next)
    }
}

fn width(register: &str) -> Result<usize> {
    if is_numbered(register, "q", 0..32) {
        return Ok(128);
    }
    ensure!(AArch64::is_register(register), UNKNOWN_OPERAND);
    Ok(64)
}

/// Turns `v3.2d` into `q3` and `2d`.
fn vector_register(text: &str) -> Result<(String, &str)> {
    let (name, elements) = text.split_once('.').context(UNKNOWN_OPERAND)?;
    ensure!(is_numbered(name, "v", 0..32), UNKNOWN_OPERAND);
    Ok((name.replace('v', "q"), elements))
}

fn vector(machine: &mut Machine<'_>, mnemonic: &str, to: &str, from: &[&str]) -> Result<()> {
    let (to, elements) = vector_register(to)?;
    let (sources, count) = match from {
        [sources @ .., last] if last.starts_with('#') => (sources, Some(immediate(last)?)),
        _ => (from, None),
    };
    let mut words = Vec::new();
    for source in sources {
        let (name, _) = vector_register(source)?;
        words.push(machine.get(&name, 128));
    }
    let result = match (mnemonic, elements, words.as_slice(), count) {
        ("movi", "2d", [], Some(0)) => Word::constant(0, 128),
        ("mov", "16b", [a], None) => a.clone(),
        ("eor", "16b", [a, b], None) => machine.logic.bitwise(Logic::xor, a, b),
        ("bic", "16b", [a, b], None) => machine.logic.bitwise(Logic::and_not, a, b),
        ("add", "2d", [a, b], None) => machine.logic.add_elements(a, b),
        ("shl", "2d", [a], Some(count)) => a.each_element(|element| element.shift_left(count))?,
        ("sri", "2d", [a], Some(count)) => {
            let shifted = a.each_element(|element| element.shift_right(count))?;
            let high_bits = Word::constant(!(u64::MAX >> count), 64);
            let old = machine.get(&to, 128);
            let kept = old.each_element(|element| {
                Ok(machine.logic.bitwise(Logic::and, &element, &high_bits))
            })?;
            machine.logic.bitwise(Logic::or, &kept, &shifted)
        }
        ("eor3", "16b", [a, b, c], None) => {
            let partial = machine.logic.bitwise(Logic::xor, a, b);
            machine.logic.bitwise(Logic::xor, &partial, c)
        }
        ("bcax", "16b", [a, b, c], None) => {
            let gate = machine.logic.bitwise(Logic::and_not, b, c);
            machine.logic.bitwise(Logic::xor, a, &gate)
        }
        ("rax1", "2d", [a, b], None) => {
            let turned = b.each_element(|element| element.rotate_left(1))?;
            machine.logic.bitwise(Logic::xor, a, &turned)
        }
        ("xar", "2d", [a, b], Some(count)) => {
            let sum = machine.logic.bitwise(Logic::xor, a, b);
            sum.each_element(|element| element.rotate_right(count))?
        }
        _ => bail!(UNKNOWN_INSTRUCTION),
    };
    machine.set(&to, result);
    Ok(())
}
