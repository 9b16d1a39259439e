//! RISC-V. The machine gives the width of its registers.

use super::{UNKNOWN_INSTRUCTION, UNKNOWN_OPERAND};
use crate::proof::logic::Logic;
use crate::proof::machine::{Cpu, Flow, Machine};
use crate::proof::memory::ensure_aligned;
use crate::proof::program::{is_numbered, number};
use crate::proof::word::Word;
use anyhow::{Context, Result, bail, ensure};

pub(crate) struct RiscV;

impl Cpu for RiscV {
    fn execute(
        &mut self,
        machine: &mut Machine<'_>,
        mnemonic: &str,
        operands: &[&str],
    ) -> Result<Flow> {
        let load = if machine.width == 64 { "ld" } else { "lw" };
        let store = if machine.width == 64 { "sd" } else { "sw" };
        match (mnemonic, operands) {
            ("j", [label]) => return Ok(Flow::jump_if(true, label)),
            ("ret", []) => return Ok(Flow::Return(read(machine, "ra")?.value()?)),
            ("beq" | "bne", [a, b, label]) => {
                let is_equal = read(machine, a)?.value()? == read(machine, b)?.value()?;
                return Ok(Flow::jump_if(is_equal == (mnemonic == "beq"), label));
            }
            (_, [to, place]) if mnemonic == load => {
                let word = machine.load(address(machine, place)?, machine.width)?;
                machine.set(register(to)?, word);
            }
            (_, [from, place]) if mnemonic == store => {
                machine.store(address(machine, place)?, &read(machine, from)?)?;
            }
            (_, [to, a, b]) => {
                let a = read(machine, a)?;
                let b = read(machine, b)?;
                let result = compute(machine.logic, mnemonic, a, &b)?;
                machine.set(register(to)?, result);
            }
            _ => bail!(UNKNOWN_INSTRUCTION),
        }
        Ok(Flow::Next)
    }
}

fn compute(logic: &mut Logic, mnemonic: &str, a: Word, b: &Word) -> Result<Word> {
    Ok(match mnemonic {
        "xor" | "xori" => logic.bitwise(Logic::xor, &a, b),
        "and" => logic.bitwise(Logic::and, &a, b),
        "andn" => logic.bitwise(Logic::and, &a, &b.inverted()),
        "or" => logic.bitwise(Logic::or, &a, b),
        "addi" => logic.add(&a, b),
        "slli" => a.shift_left(b.value()?)?,
        "srli" => a.shift_right(b.value()?)?,
        "rori" => a.rotate_right(b.value()?)?,
        _ => bail!(UNKNOWN_INSTRUCTION),
    })
}

/// `gp` and `tp` belong to the system.
fn register(name: &str) -> Result<&str> {
    let is_known = matches!(name, "ra" | "sp")
        || is_numbered(name, "a", 0..8)
        || is_numbered(name, "s", 0..12)
        || is_numbered(name, "t", 0..7);
    ensure!(is_known, UNKNOWN_OPERAND);
    Ok(name)
}

fn read(machine: &Machine<'_>, text: &str) -> Result<Word> {
    match number(text) {
        Some(value) => Ok(Word::constant(value, machine.width)),
        None => Ok(machine.get(register(text)?, machine.width)),
    }
}

/// Such as `8(sp)`, for a whole register.
fn address(machine: &Machine<'_>, text: &str) -> Result<u64> {
    let parts = text.strip_suffix(')').and_then(|rest| rest.split_once('('));
    let (offset, base) = parts.context(UNKNOWN_OPERAND)?;
    let offset = number(offset).context(UNKNOWN_OPERAND)?;
    let address = read(machine, base)?.value()?.wrapping_add(offset);
    ensure_aligned(address, machine.width)?;
    Ok(address)
}
