//! Gives each value a register, so that a loop ends with its values where it began.

use super::{Graph, Operation, Text, Value};
use anyhow::{Context, Result, ensure};
use std::cmp::Reverse;

/// The registers that a graph may use. There are more of them than outputs.
pub(crate) struct RegisterFile {
    pub(crate) names: Vec<String>,
    /// Copies `$0` to `$d`.
    pub(crate) copy: String,
    pub(crate) spills: Vec<SpillSlot>,
}

/// A place in memory that can hold a value while no register is free.
pub(crate) struct SpillSlot {
    /// Stores `$0` there.
    pub(crate) store: String,
    /// Loads `$d` from there.
    pub(crate) load: String,
}

#[derive(Clone)]
struct Instruction<'a> {
    comment: &'a str,
    text: &'a str,
    operands: Vec<Value>,
    result: Option<Value>,
    /// The operand whose register the result must take.
    overwrites: Option<usize>,
}

impl<'a> Instruction<'a> {
    fn new(comment: &'a str, text: &'a str, operands: &[Value], result: Option<Value>) -> Self {
        Self { comment, text, operands: operands.to_vec(), result, overwrites: None }
    }

    fn render(&self, name: impl Fn(Value) -> &'a str) -> String {
        let mut text = self.text.replace("$d", self.result.map_or("", &name));
        for (mark, &operand) in ["$0", "$1", "$2"].into_iter().zip(&self.operands) {
            text = text.replace(mark, name(operand));
        }
        format!("{text} // {}", self.comment)
    }
}

struct Program<'a> {
    instructions: Vec<Instruction<'a>>,
    inputs: usize,
    outputs: Vec<Value>,
    value_count: usize,
}

/// When each value occupies a register. Instruction n runs at time n + 1, and the inputs arrive at 0.
///
/// Values that overwrite each other share a register, so they count as one chain.
struct Lifetimes {
    /// For each value, the first of its chain. Only that one has a start and an end.
    head: Vec<Value>,
    start: Vec<usize>,
    end: Vec<usize>,
}

impl Lifetimes {
    /// The registers that no earlier value still needs after this time.
    fn free_registers(&self, registers: &[usize], count: usize, time: usize) -> Vec<usize> {
        let mut is_free = vec![true; count];
        for (value, &register) in registers.iter().enumerate() {
            if self.start[value] < time && time < self.end[value] {
                is_free[register] = false;
            }
        }
        (0..count).filter(|&register| is_free[register]).collect()
    }

    /// The register of each value, if two registers trade the values that start from this time on.
    fn traded(&self, registers: &[usize], [one, other]: [usize; 2], time: usize) -> Vec<usize> {
        let mut traded = registers.to_vec();
        for (value, register) in traded.iter_mut().enumerate() {
            let is_later = self.start[self.head[value]] >= time;
            if is_later && *register == one {
                *register = other;
            } else if is_later && *register == other {
                *register = one;
            }
        }
        traded
    }
}

/// How well a free register suits a value. The best kind comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// The value becomes the output that belongs in this register.
    Home,
    /// The value is dead by the time that the register's own output is due. The tightest gap is best.
    Gap { due: usize },
    /// The register's own output has already had to go elsewhere.
    Abandoned,
    /// The register's own output will have to go elsewhere. The later that is, the better.
    Displaces { due: Reverse<usize> },
}

/// A copy from one register to another.
struct Move {
    from: usize,
    to: usize,
}

impl Graph {
    /// Instructions that leave output n in register n.
    pub(crate) fn assemble(
        &self,
        priority: &[usize],
        outputs: &[Value],
        file: &RegisterFile,
    ) -> Result<Vec<String>> {
        let schedule = self.schedule(priority, outputs);
        let mut program = Program::select(self, &schedule, outputs, file);
        program.spill(file)?;
        let mut registers = program.assign_registers(file.names.len())?;
        while let Some(better) = program.with_fewer_moves(&registers, file.names.len()) {
            registers = better;
        }
        let name = |value: Value| file.names[registers[value]].as_str();
        let mut lines = Vec::new();
        for instruction in &program.instructions {
            lines.push(instruction.render(name));
        }
        for Move { from, to } in program.moves(&registers) {
            let copy = Instruction::new("move", &file.copy, &[from], Some(to));
            lines.push(copy.render(|register| &file.names[register]));
        }
        Ok(lines)
    }
}

impl<'a> Program<'a> {
    /// Lets each in-place operation overwrite an operand that is not needed again, or else a copy.
    fn select(
        graph: &'a Graph,
        schedule: &[usize],
        outputs: &[Value],
        file: &'a RegisterFile,
    ) -> Self {
        let mut program = Self {
            instructions: Vec::new(),
            inputs: graph.inputs,
            outputs: outputs.to_vec(),
            value_count: graph.inputs + graph.operations.len(),
        };
        for (at, &index) in schedule.iter().enumerate() {
            let Operation { name, text, operands } = &graph.operations[index];
            let result = Some(graph.inputs + index);
            let texts = match text {
                Text::InPlace(texts) => texts,
                Text::Plain(text) => {
                    program.instructions.push(Instruction::new(name, text, operands, result));
                    continue;
                }
            };
            let is_dead = |value: &Value| {
                let reads_it = |&later: &usize| graph.operations[later].operands.contains(value);
                !outputs.contains(value) && !schedule[at + 1..].iter().any(reads_it)
            };
            let dead = operands[..texts.len()].iter().position(is_dead);
            let overwritten = dead.unwrap_or(0);
            let mut instruction = Instruction::new(name, &texts[overwritten], operands, result);
            instruction.overwrites = Some(overwritten);
            if dead.is_none() {
                let copy = program.new_value();
                let copying = Instruction::new(name, &file.copy, &operands[..1], Some(copy));
                program.instructions.push(copying);
                instruction.operands[0] = copy;
            }
            program.instructions.push(instruction);
        }
        program
    }

    fn new_value(&mut self) -> Value {
        self.value_count += 1;
        self.value_count - 1
    }

    /// The next instruction from `at` on that reads the value. The outputs are read after the last.
    fn next_use(&self, value: Value, at: usize) -> Option<usize> {
        let reads_it = |instruction: &Instruction<'_>| instruction.operands.contains(&value);
        match self.instructions[at..].iter().position(reads_it) {
            Some(ahead) => Some(at + ahead),
            None if self.outputs.contains(&value) => Some(self.instructions.len()),
            None => None,
        }
    }

    /// Where too many values are live, stores the one that is needed latest and loads it for that use.
    fn spill(&mut self, file: &'a RegisterFile) -> Result<()> {
        const TOO_MANY: &str = "this order needs too many registers";
        let mut live: Vec<Value> = (0..self.inputs).collect();
        live.retain(|&input| self.next_use(input, 0).is_some());
        let mut free_slots = file.spills.iter();
        let mut at = 0;
        while let Some(Instruction { operands, result, .. }) = self.instructions.get(at).cloned() {
            live.retain(|&value| {
                !operands.contains(&value) || self.next_use(value, at + 1).is_some()
            });
            if result.is_some() && live.len() == file.names.len() {
                let others = live.iter().filter(|value| !operands.contains(value));
                let uses = others.filter_map(|&value| Some((self.next_use(value, at)?, value)));
                let (next_use, spilled) = uses.max().context(TOO_MANY)?;
                let slot = free_slots.next().context(TOO_MANY)?;
                self.reload(spilled, next_use, slot);
                self.instructions
                    .insert(at, Instruction::new("spill", &slot.store, &[spilled], None));
                live.retain(|&value| value != spilled);
                at += 1;
            }
            live.extend(result);
            at += 1;
        }
        Ok(())
    }

    /// Loads a spilled value before instruction `at`, as a new value that replaces it from there on.
    fn reload(&mut self, spilled: Value, at: usize, slot: &'a SpillSlot) {
        let loaded = self.new_value();
        let operands = self.instructions[at..].iter_mut().flat_map(|later| &mut later.operands);
        for value in operands.chain(&mut self.outputs) {
            if *value == spilled {
                *value = loaded;
            }
        }
        self.instructions.insert(at, Instruction::new("reload", &slot.load, &[], Some(loaded)));
    }

    fn lifetimes(&self) -> Lifetimes {
        let mut head: Vec<Value> = (0..self.value_count).collect();
        let mut start = vec![0; self.value_count];
        let mut end = vec![0; self.value_count];
        for (time, instruction) in (1..).zip(&self.instructions) {
            for &operand in &instruction.operands {
                end[head[operand]] = time;
            }
            let Some(result) = instruction.result else { continue };
            match instruction.overwrites {
                Some(operand) => head[result] = head[instruction.operands[operand]],
                None => start[result] = time,
            }
        }
        for &output in &self.outputs {
            end[head[output]] = usize::MAX;
        }
        Lifetimes { head, start, end }
    }

    /// The register of each value. Output n belongs in register n, its *home*, so other values
    /// should borrow that register only until the output is due.
    fn assign_registers(&self, count: usize) -> Result<Vec<usize>> {
        let Lifetimes { head, start, end } = self.lifetimes();
        let mut output_due = vec![usize::MAX; count];
        for (home, &output) in self.outputs.iter().enumerate() {
            output_due[home] = start[head[output]];
        }

        let mut registers: Vec<usize> = (0..self.value_count).collect();
        let mut free_from = end[..self.inputs].to_vec();
        free_from.resize(count, 0);
        for value in self.instructions.iter().filter_map(|instruction| instruction.result) {
            if head[value] != value {
                registers[value] = registers[head[value]];
                continue;
            }
            let now = start[value];
            let home = self.outputs.iter().position(|&output| head[output] == value);
            let fit = |&register: &usize| {
                let due = output_due[register];
                if Some(register) == home {
                    Fit::Home
                } else if due >= end[value] {
                    Fit::Gap { due }
                } else if due < now {
                    Fit::Abandoned
                } else {
                    Fit::Displaces { due: Reverse(due) }
                }
            };
            let free = (0..count).filter(|&register| free_from[register] <= now);
            let best = free.min_by_key(fit).context("no register is free")?;
            registers[value] = best;
            free_from[best] = end[value];
        }
        ensure!(self.outputs.len() < count, "the moves at the end need a free register");
        Ok(registers)
    }

    fn moves(&self, registers: &[usize]) -> Vec<Move> {
        moves_home(self.outputs.iter().map(|&value| registers[value]).collect())
    }

    /// Lets two free registers trade all their later values, if that saves a move at the end.
    fn with_fewer_moves(&self, registers: &[usize], count: usize) -> Option<Vec<usize>> {
        let moves = self.moves(registers).len();
        if moves == 0 {
            return None;
        }
        let lifetimes = self.lifetimes();
        for time in 1..=self.instructions.len() {
            let free = lifetimes.free_registers(registers, count, time);
            for (index, &one) in free.iter().enumerate() {
                for &other in &free[..index] {
                    let traded = lifetimes.traded(registers, [one, other], time);
                    if self.moves(&traded).len() < moves {
                        return Some(traded);
                    }
                }
            }
        }
        None
    }
}

/// The moves that bring output n from register `places[n]` to register n.
fn moves_home(mut places: Vec<usize>) -> Vec<Move> {
    let mut moves = Vec::new();
    while let Some(away) = (0..places.len()).find(|&output| places[output] != output) {
        let free = (0..=places.len()).find(|register| !places.contains(register));
        let free = free.expect("this range has one register more than there are outputs");
        // If every home is taken, the outputs that are away form cycles. One of them then steps
        // aside into the spare register, which opens its cycle.
        let output = if free < places.len() { free } else { away };
        moves.push(Move { from: places[output], to: free });
        places[output] = free;
    }
    moves
}

#[test]
fn outputs_in_a_cycle_come_home_through_the_free_register() {
    let places = vec![1, 2, 0, 5, 4];
    let mut holds = [Some(2), Some(0), Some(1), None, Some(4), Some(3)];
    for Move { from, to } in moves_home(places) {
        holds[to] = holds[from];
    }
    assert_eq!(holds[..5], [0, 1, 2, 3, 4].map(Some));
}

#[test]
fn a_trade_brings_an_output_home_and_leaves_the_input_in_place() {
    let program = Program {
        instructions: vec![
            Instruction::new("", "", &[0], Some(1)),
            Instruction::new("", "", &[0, 1], Some(2)),
        ],
        inputs: 1,
        outputs: vec![2],
        value_count: 3,
    };
    // The input needs register 0 until the second instruction, so only that result can get it.
    assert_eq!(program.with_fewer_moves(&[0, 1, 1], 3), Some(vec![0, 1, 0]));
    assert_eq!(program.with_fewer_moves(&[0, 1, 0], 3), None);
}
