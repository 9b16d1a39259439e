//! What all processors share: registers by name, memory, and the loop that runs a program.

use super::logic::{Bit, Logic};
use super::memory::Memory;
use super::program::Program;
use super::word::Word;
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;

/// Many times what any kernel needs.
const MOST_STEPS: usize = 200_000;
const STACK_LEN: usize = 1024;
const RETURN_ADDRESS: u64 = 0x1000;
/// A register that the kernel must keep is filled with symbols that occur nowhere else. These are
/// the bits of a state in a lane that no kernel has, from this number on.
const FIRST_CALLERS_LANE: usize = 128;

/// Where a processor goes after an instruction.
pub(super) enum Flow {
    Next,
    Jump(String),
    Return(u64),
}

impl Flow {
    pub(super) fn jump_if(condition: bool, label: &str) -> Self {
        if condition { Self::Jump(label.into()) } else { Self::Next }
    }
}

/// An instruction set. Whatever it does not know is an error.
pub(super) trait Cpu {
    fn execute(
        &mut self,
        machine: &mut Machine<'_>,
        mnemonic: &str,
        operands: &[&str],
    ) -> Result<Flow>;
}

struct Stack {
    start: u64,
    pointer: &'static str,
    /// The bytes above the pointer that the system may overwrite, like all below it.
    reserved: u64,
}

pub(super) struct Machine<'a> {
    pub(super) logic: &'a mut Logic,
    pub(super) memory: Memory,
    /// The result that last set the flags. Only the zero flag is read from it.
    pub(super) flags: Word,
    /// The bits of a general register.
    pub(super) width: usize,
    /// The indices of the instructions that have run.
    pub(super) reached: Vec<usize>,
    registers: HashMap<String, Word>,
    kept: Vec<(String, Word)>,
    /// Inline assembly has none, and ends at its last line.
    stack: Option<Stack>,
}

impl<'a> Machine<'a> {
    pub(super) fn new(logic: &'a mut Logic, width: usize) -> Self {
        Self {
            logic,
            memory: Memory::default(),
            flags: Word::unknown(1),
            width,
            reached: Vec::new(),
            registers: HashMap::new(),
            kept: Vec::new(),
            stack: None,
        }
    }

    /// Reads the low bits of a register. The bits above the width of its last write are zero.
    pub(super) fn get(&self, name: &str, width: usize) -> Word {
        match self.registers.get(name) {
            Some(word) => word.clone().resized(width),
            None => Word::unknown(width),
        }
    }

    pub(super) fn set(&mut self, name: &str, word: Word) {
        self.registers.insert(name.into(), word);
    }

    pub(super) fn pass(&mut self, name: &str, value: u64) {
        self.set(name, Word::constant(value, self.width));
    }

    /// The kernel must leave these general registers as it finds them, whatever they hold.
    pub(super) fn keep(&mut self, names: &str) {
        for name in names.split(' ') {
            let lane = FIRST_CALLERS_LANE + self.kept.len();
            let callers = Word((0..self.width).map(|z| Bit::of_state(lane, 0, z)).collect());
            let word = self.registers.entry(name.into()).or_insert(callers);
            self.kept.push((name.into(), word.clone()));
        }
    }

    /// Makes the kernel a function with a stack, and gives the address to which it must return.
    pub(super) fn call(&mut self, pointer: &'static str, reserved: u64) -> u64 {
        let start = self.memory.buffer(STACK_LEN, 16);
        self.pass(pointer, start + STACK_LEN as u64);
        self.keep(pointer);
        self.stack = Some(Stack { start, pointer, reserved });
        RETURN_ADDRESS
    }

    pub(super) fn is_zero_flag_set(&self) -> Result<bool> {
        Ok(self.flags.value()? == 0)
    }

    pub(super) fn load(&mut self, address: u64, width: usize) -> Result<Word> {
        self.ensure_in_frame(address)?;
        self.memory.load(address, width)
    }

    pub(super) fn store(&mut self, address: u64, word: &Word) -> Result<()> {
        self.ensure_in_frame(address)?;
        self.memory.store(address, word)
    }

    fn ensure_in_frame(&self, address: u64) -> Result<()> {
        if let Some(stack) = &self.stack {
            let frame = self.get(stack.pointer, self.width).value()? + stack.reserved;
            let free = stack.start..frame.min(stack.start + STACK_LEN as u64);
            ensure!(!free.contains(&address), "reaches below its stack frame");
        }
        Ok(())
    }

    pub(super) fn run(&mut self, cpu: &mut dyn Cpu, program: &Program) -> Result<()> {
        let returned_to = self.run_to_end(cpu, program)?;
        let expected = self.stack.as_ref().map(|_| RETURN_ADDRESS);
        ensure!(returned_to == expected, "does not go back to its caller");
        for (name, word) in &self.kept {
            ensure!(self.get(name, self.width) == *word, "does not keep {name}");
        }
        Ok(())
    }

    fn run_to_end(&mut self, cpu: &mut dyn Cpu, program: &Program) -> Result<Option<u64>> {
        let mut index = 0;
        for _ in 0..MOST_STEPS {
            let Some(instruction) = program.instructions.get(index) else { return Ok(None) };
            self.reached.push(index);
            let operands: Vec<_> = instruction.operands.iter().map(String::as_str).collect();
            let flow = cpu.execute(self, &instruction.mnemonic, &operands);
            index = match flow.with_context(|| instruction.to_string())? {
                Flow::Next => index + 1,
                Flow::Jump(label) => program.target(&label, index)?,
                Flow::Return(address) => return Ok(Some(address)),
            };
        }
        bail!("does not end")
    }
}
