//! SPARC V8: big-endian, with delayed branches and register windows.

use super::{UNKNOWN_INSTRUCTION, UNKNOWN_OPERAND};
use crate::proof::logic::{Bit, Logic};
use crate::proof::machine::{Cpu, Flow, Machine};
use crate::proof::memory::ensure_aligned;
use crate::proof::program::{is_numbered, number};
use crate::proof::word::Word;
use anyhow::{Context, Result, bail, ensure};

pub(crate) struct Sparc {
    carry: Bit,
    /// Where a branch goes after the instruction in its delay slot.
    delayed: Option<Flow>,
    /// The caller's ins and locals, from `save` to `restore`.
    callers_window: Option<Vec<(String, Word)>>,
}

impl Cpu for Sparc {
    fn execute(
        &mut self,
        machine: &mut Machine<'_>,
        mnemonic: &str,
        operands: &[&str],
    ) -> Result<Flow> {
        let branch = match (mnemonic, operands) {
            ("be", [label]) => Flow::jump_if(machine.is_zero_flag_set()?, label),
            ("bne", [label]) => Flow::jump_if(!machine.is_zero_flag_set()?, label),
            ("ret", []) => Flow::Return(read(machine, "%i7")?.value()? + 8),
            _ => {
                self.operate(machine, mnemonic, operands)?;
                return Ok(self.delayed.take().unwrap_or(Flow::Next));
            }
        };
        ensure!(self.delayed.is_none(), "a delay slot holds a branch");
        self.delayed = Some(branch);
        Ok(Flow::Next)
    }
}

impl Sparc {
    pub(crate) fn new() -> Self {
        Self { carry: Bit::Unknown, delayed: None, callers_window: None }
    }

    fn operate(
        &mut self,
        machine: &mut Machine<'_>,
        mnemonic: &str,
        operands: &[&str],
    ) -> Result<()> {
        match (mnemonic, operands) {
            ("nop", []) => {}
            ("mov", [from, to]) => machine.set(register(to)?, read(machine, from)?),
            ("cmp", [a, b]) => {
                let a = read(machine, a)?;
                let b = read(machine, b)?;
                machine.flags = machine.logic.subtract(&a, &b);
                self.carry = Bit::Unknown;
            }
            ("ld", [place, to]) => {
                let word = machine.load(address(machine, place, 32)?, 32)?;
                machine.set(register(to)?, word.swap_bytes());
            }
            ("st", [from, place]) => {
                machine.store(address(machine, place, 32)?, &read(machine, from)?.swap_bytes())?;
            }
            ("ldd", [place, to]) => {
                let halves = machine.load(address(machine, place, 64)?, 64)?.split(32);
                for (name, half) in pair(to)?.iter().zip(halves) {
                    machine.set(register(name)?, half.swap_bytes());
                }
            }
            ("std", [from, place]) => {
                let [even, odd] = pair(from)?;
                let halves =
                    [read(machine, &even)?.swap_bytes(), read(machine, &odd)?.swap_bytes()];
                machine.store(address(machine, place, 64)?, &Word::join(&halves))?;
            }
            ("save", ["%sp", change, "%sp"]) => self.save(machine, change)?,
            ("restore", []) => self.restore(machine)?,
            (_, [a, b, to]) => {
                let a = read(machine, a)?;
                let b = read(machine, b)?;
                let result = self.compute(machine, mnemonic, a, &b)?;
                machine.set(register(to)?, result);
            }
            _ => bail!(UNKNOWN_INSTRUCTION),
        }
        Ok(())
    }

    fn compute(
        &mut self,
        machine: &mut Machine<'_>,
        mnemonic: &str,
        a: Word,
        b: &Word,
    ) -> Result<Word> {
        Ok(match mnemonic {
            "xor" => machine.logic.bitwise(Logic::xor, &a, b),
            "or" => machine.logic.bitwise(Logic::or, &a, b),
            "andn" => machine.logic.bitwise(Logic::and_not, &a, b),
            "sll" => a.shift_left(b.value()?)?,
            "srl" => a.shift_right(b.value()?)?,
            "add" | "addcc" | "addx" | "addxcc" => {
                let carry = if mnemonic.starts_with("addx") { self.carry } else { Bit::ZERO };
                let (sum, carry) = machine.logic.add_with_carry(&a, b, carry);
                if mnemonic.ends_with("cc") {
                    machine.flags = sum.clone();
                    self.carry = carry;
                }
                sum
            }
            _ => bail!(UNKNOWN_INSTRUCTION),
        })
    }

    fn save(&mut self, machine: &mut Machine<'_>, change: &str) -> Result<()> {
        ensure!(self.callers_window.is_none(), "the proof knows only one window");
        let old_pointer = read(machine, "%sp")?;
        let change = read(machine, change)?;
        let mut window = Vec::new();
        for index in 0..8 {
            let input = format!("%i{index}");
            let local = format!("%l{index}");
            let output = format!("%o{index}");
            window.push((input.clone(), machine.get(&input, 32)));
            window.push((local.clone(), machine.get(&local, 32)));
            machine.set(&input, machine.get(&output, 32));
            machine.set(&local, Word::unknown(32));
            machine.set(&output, Word::unknown(32));
        }
        self.callers_window = Some(window);
        let pointer = machine.logic.add(&old_pointer, &change);
        ensure_aligned(pointer.value()?, 64)?;
        machine.set(register("%sp")?, pointer);
        Ok(())
    }

    fn restore(&mut self, machine: &mut Machine<'_>) -> Result<()> {
        for index in 0..8 {
            machine.set(&format!("%o{index}"), machine.get(&format!("%i{index}"), 32));
        }
        for (name, word) in self.callers_window.take().context("no window was saved")? {
            machine.set(&name, word);
        }
        Ok(())
    }
}

/// `%g5` to `%g7` belong to the system.
fn register(name: &str) -> Result<&str> {
    if name == "%sp" {
        return Ok("%o6");
    }
    let is_in_window = ["%i", "%l", "%o"].iter().any(|bank| is_numbered(name, bank, 0..8));
    ensure!(is_in_window || is_numbered(name, "%g", 1..5), UNKNOWN_OPERAND);
    Ok(name)
}

/// An even register, and the one after it.
fn pair(even: &str) -> Result<[String; 2]> {
    let (bank, index) = register(even)?.split_at(2);
    let index = number(index).filter(|index| index % 2 == 0).context(UNKNOWN_OPERAND)?;
    Ok([index, index + 1].map(|index| format!("{bank}{index}")))
}

fn read(machine: &Machine<'_>, text: &str) -> Result<Word> {
    match number(text) {
        Some(value) => Ok(Word::constant(value, 32)),
        None if text == "%g0" => Ok(Word::constant(0, 32)),
        None => Ok(machine.get(register(text)?, 32)),
    }
}

/// Such as `[%sp + 8]`.
fn address(machine: &Machine<'_>, text: &str, width: usize) -> Result<u64> {
    let inner = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let inner = inner.context(UNKNOWN_OPERAND)?;
    let (base, offset) = inner.split_once(" + ").context(UNKNOWN_OPERAND)?;
    let offset = number(offset).context(UNKNOWN_OPERAND)?;
    let address = read(machine, base)?.value()?.wrapping_add(offset);
    ensure_aligned(address, width)?;
    Ok(address)
}
