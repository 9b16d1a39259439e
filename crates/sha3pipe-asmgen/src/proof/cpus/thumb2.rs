//! Thumb-2.

use super::UNKNOWN_OPERAND;
use super::arm::General;
use crate::proof::machine::{Cpu, Flow, Machine};
use crate::proof::memory::ensure_aligned;
use crate::proof::program::is_numbered;
use anyhow::{Result, ensure};

pub(crate) struct Thumb2;

/// The proof knows only one list for `push` and `pop`: these registers, and then `lr` or `pc`.
const SAVED: [&str; 8] = ["r4", "r5", "r6", "r7", "r8", "r9", "r10", "r11"];
const PUSHED_LEN: u64 = 4 * (SAVED.len() as u64 + 1);

impl General for Thumb2 {
    fn is_register(name: &str) -> bool {
        matches!(name, "sp" | "lr") || is_numbered(name, "r", 0..13)
    }
}

impl Cpu for Thumb2 {
    fn execute(
        &mut self,
        machine: &mut Machine<'_>,
        mnemonic: &str,
        operands: &[&str],
    ) -> Result<Flow> {
        match (mnemonic, operands) {
            ("beq", [label]) => return Ok(Flow::jump_if(machine.is_zero_flag_set()?, label)),
            ("bne", [label]) => return Ok(Flow::jump_if(!machine.is_zero_flag_set()?, label)),
            ("ldr" | "ldrd", [registers @ .., address]) => {
                let count = if mnemonic == "ldrd" { 2 } else { 1 };
                ensure!(registers.len() == count, UNKNOWN_OPERAND);
                load(machine, registers, Self::address(machine, address)?)?;
            }
            ("str" | "strd", [registers @ .., address]) => {
                let count = if mnemonic == "strd" { 2 } else { 1 };
                ensure!(registers.len() == count, UNKNOWN_OPERAND);
                store(machine, registers, Self::address(machine, address)?)?;
            }
            ("push", ["{{r4-r11, lr}}"]) => {
                let bottom = machine.get("sp", 32).value()? - PUSHED_LEN;
                machine.pass("sp", bottom);
                store(machine, &[&SAVED[..], &["lr"]].concat(), bottom)?;
            }
            ("pop", ["{{r4-r11, pc}}"]) => {
                let bottom = machine.get("sp", 32).value()?;
                load(machine, &SAVED, bottom)?;
                let target = machine.load(bottom + PUSHED_LEN - 4, 32)?.value()?;
                machine.pass("sp", bottom + PUSHED_LEN);
                return Ok(Flow::Return(target));
            }
            _ => Self::compute(machine, mnemonic, operands)?,
        }
        Ok(Flow::Next)
    }
}

fn load(machine: &mut Machine<'_>, registers: &[&str], first: u64) -> Result<()> {
    ensure_aligned(first, 32)?;
    for (register, address) in registers.iter().zip((first..).step_by(4)) {
        let word = machine.load(address, 32)?;
        Thumb2::write(machine, register, word)?;
    }
    Ok(())
}

fn store(machine: &mut Machine<'_>, registers: &[&str], first: u64) -> Result<()> {
    ensure_aligned(first, 32)?;
    for (register, address) in registers.iter().zip((first..).step_by(4)) {
        machine.store(address, &Thumb2::read(machine, register)?)?;
    }
    Ok(())
}
