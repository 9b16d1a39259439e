//! The operands and instructions that AArch64 and Thumb-2 write alike.

use super::{UNKNOWN_INSTRUCTION, UNKNOWN_OPERAND};
use crate::proof::logic::Logic;
use crate::proof::machine::Machine;
use crate::proof::program::number;
use crate::proof::word::Word;
use anyhow::{Context, Result, bail, ensure};

pub(super) fn immediate(text: &str) -> Result<u64> {
    text.strip_prefix('#').and_then(number).context(UNKNOWN_OPERAND)
}

/// What works on general registers. The two instruction sets differ only in the registers' names.
pub(super) trait General {
    fn is_register(name: &str) -> bool;

    fn read(machine: &Machine<'_>, text: &str) -> Result<Word> {
        if Self::is_register(text) {
            return Ok(machine.get(text, machine.width));
        }
        Ok(Word::constant(immediate(text)?, machine.width))
    }

    fn write(machine: &mut Machine<'_>, name: &str, word: Word) -> Result<()> {
        ensure!(Self::is_register(name), UNKNOWN_OPERAND);
        machine.set(name, word);
        Ok(())
    }

    /// An instruction's last source, which it may rotate.
    fn rotated(machine: &Machine<'_>, operands: &[&str]) -> Result<Word> {
        match operands {
            [source] => Self::read(machine, source),
            [source, rotation] => {
                let count = rotation.strip_prefix("ror ").context(UNKNOWN_OPERAND)?;
                Self::read(machine, source)?.rotate_right(immediate(count)?)
            }
            _ => bail!(UNKNOWN_OPERAND),
        }
    }

    /// Such as `[x1]` or `[sp, #8]`.
    fn address(machine: &Machine<'_>, text: &str) -> Result<u64> {
        let inner = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let inner = inner.context(UNKNOWN_OPERAND)?;
        let (base, offset) = inner.split_once(", ").unwrap_or((inner, "#0"));
        Ok(Self::read(machine, base)?.value()?.wrapping_add(immediate(offset)?))
    }

    /// The arithmetic and logic on general registers. None of it but `cmp` sets the flags.
    fn compute(machine: &mut Machine<'_>, mnemonic: &str, operands: &[&str]) -> Result<()> {
        let (to, result) = match (mnemonic, operands) {
            ("cmp", [a, b]) => {
                let a = Self::read(machine, a)?;
                let b = Self::read(machine, b)?;
                machine.flags = machine.logic.subtract(&a, &b);
                return Ok(());
            }
            ("mov", [to, a]) => (to, Self::read(machine, a)?),
            ("ror", [to, a, count]) => {
                (to, Self::read(machine, a)?.rotate_right(immediate(count)?)?)
            }
            ("eor" | "bic" | "add" | "sub", [to, a, b @ ..]) => {
                let a = Self::read(machine, a)?;
                let b = Self::rotated(machine, b)?;
                let result = match mnemonic {
                    "eor" => machine.logic.bitwise(Logic::xor, &a, &b),
                    "bic" => machine.logic.bitwise(Logic::and_not, &a, &b),
                    "add" => machine.logic.add(&a, &b),
                    _ => machine.logic.subtract(&a, &b),
                };
                (to, result)
            }
            _ => bail!(UNKNOWN_INSTRUCTION),
        };
        Self::write(machine, to, result)
    }
}
