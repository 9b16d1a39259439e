//! Gives each value a register, so that a loop ends with its values where it began.

use super::{Graph, Text, Value};
use anyhow::{Context, Result, ensure};

/// The registers that a graph may use. There are more of them than outputs.
pub(crate) struct RegisterFile {
    pub(crate) names: Vec<String>,
    /// Copies `$0` to `$d`.
    pub(crate) copy: String,
    /// For each place in memory that can hold a value: the store of `$0`, and the load of `$d`.
    pub(crate) spills: Vec<[String; 2]>,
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
    values: usize,
}

pub(super) fn allocate(
    graph: &Graph,
    schedule: &[usize],
    outputs: &[Value],
    file: &RegisterFile,
) -> Result<Vec<String>> {
    let mut program = Program::select(graph, schedule, outputs, file);
    program.spill(file)?;
    let registers = program.color(file.names.len())?;
    let name = |value: Value| file.names[registers[value]].as_str();
    let mut lines: Vec<_> = program.instructions.iter().map(|it| it.render(name)).collect();
    let places = program.outputs.iter().map(|&value| registers[value]).collect();
    for (to, from) in moves_home(places) {
        let copy = Instruction::new("move", &file.copy, &[from], Some(to));
        lines.push(copy.render(|register| &file.names[register]));
    }
    Ok(lines)
}

impl<'a> Program<'a> {
    /// Lets each in-place operation overwrite an operand that is not needed again, or else a copy.
    fn select(
        graph: &'a Graph,
        order: &[usize],
        outputs: &[Value],
        file: &'a RegisterFile,
    ) -> Self {
        let (inputs, outputs) = (graph.inputs, outputs.to_vec());
        let values = inputs + graph.operations.len();
        let mut program = Self { instructions: Vec::new(), inputs, outputs, values };
        for (at, &index) in order.iter().enumerate() {
            let operation = &graph.operations[index];
            let (name, mut operands) = (&operation.name, operation.operands.clone());
            let (text, overwrites) = match &operation.text {
                Text::Plain(text) => (text, None),
                Text::InPlace(texts) => {
                    let later =
                        order[at + 1..].iter().flat_map(|&it| &graph.operations[it].operands);
                    let is_dead =
                        |value| later.clone().chain(&program.outputs).all(|it| it != value);
                    let dead = operands[..texts.len()].iter().position(is_dead);
                    if dead.is_none() {
                        let copy = Some(program.new_value());
                        program.instructions.push(Instruction::new(
                            name,
                            &file.copy,
                            &operands[..1],
                            copy,
                        ));
                        operands[0] = program.values - 1;
                    }
                    (&texts[dead.unwrap_or(0)], dead.or(Some(0)))
                }
            };
            let instruction = Instruction::new(name, text, &operands, Some(inputs + index));
            program.instructions.push(Instruction { overwrites, ..instruction });
        }
        program
    }

    fn new_value(&mut self) -> Value {
        self.values += 1;
        self.values - 1
    }

    /// The next instruction from `at` on that reads the value. The outputs are read after the last.
    fn next_use(&self, value: Value, at: usize) -> Option<usize> {
        let found = self.instructions[at..].iter().position(|it| it.operands.contains(&value));
        let as_output = || self.outputs.contains(&value).then_some(self.instructions.len());
        found.map(|ahead| at + ahead).or_else(as_output)
    }

    /// Where too many values are live, stores the one that is needed latest and loads it for that use.
    fn spill(&mut self, file: &'a RegisterFile) -> Result<()> {
        let mut live: Vec<_> =
            (0..self.inputs).filter(|&it| self.next_use(it, 0).is_some()).collect();
        let (mut places, mut at) = (file.spills.iter(), 0);
        while let Some(Instruction { operands, result, .. }) = self.instructions.get(at).cloned() {
            live.retain(|it| !operands.contains(it) || self.next_use(*it, at + 1).is_some());
            if result.is_some() && live.len() == file.names.len() {
                let others = live.iter().filter(|value| !operands.contains(value));
                let latest = others.filter_map(|&it| Some((self.next_use(it, at)?, it))).max();
                let ((next, value), [store, load]) =
                    latest.zip(places.next()).context("this order needs too many registers")?;
                let loaded = self.new_value();
                let later = self.instructions[next..].iter_mut().flat_map(|it| &mut it.operands);
                later
                    .chain(&mut self.outputs)
                    .filter(|it| **it == value)
                    .for_each(|it| *it = loaded);
                self.instructions.insert(next, Instruction::new("reload", load, &[], Some(loaded)));
                self.instructions.insert(at, Instruction::new("spill", store, &[value], None));
                live.retain(|&it| it != value);
                at += 1;
            }
            live.extend(result);
            at += 1;
        }
        Ok(())
    }

    /// The register of each value. Output n wants register n, so other values borrow that register
    /// only until the output is due, and take the tightest such gap.
    fn color(&self, count: usize) -> Result<Vec<usize>> {
        // Values that overwrite each other share a register, and the first of them stands for all.
        let mut first: Vec<Value> = (0..self.values).collect();
        let (mut start, mut end) = (vec![0; self.values], vec![0; self.values]);
        for (time, instruction) in (1..).zip(&self.instructions) {
            instruction.operands.iter().for_each(|&value| end[first[value]] = time);
            match (instruction.result, instruction.overwrites) {
                (Some(result), Some(at)) => first[result] = first[instruction.operands[at]],
                (Some(result), None) => start[result] = time,
                _ => {}
            }
        }
        let mut due = vec![usize::MAX; count];
        for (home, &output) in self.outputs.iter().enumerate() {
            (due[home], end[first[output]]) = (start[first[output]], usize::MAX);
        }

        let mut registers: Vec<usize> = (0..self.values).collect();
        let mut free_from = end[..self.inputs].to_vec();
        free_from.resize(count, 0);
        for value in self.instructions.iter().filter_map(|it| it.result) {
            if first[value] != value {
                registers[value] = registers[first[value]];
                continue;
            }
            let (now, home) =
                (start[value], self.outputs.iter().position(|&it| first[it] == value));
            let fit = |&register: &usize| match due[register] {
                _ if Some(register) == home => (0, 0),
                due if due >= end[value] => (1, due),
                // Its output has had to go elsewhere already.
                due if due < now => (2, 0),
                due => (3, usize::MAX - due),
            };
            let best = (0..count).filter(|&register| free_from[register] <= now).min_by_key(fit);
            registers[value] = best.context("no register is free")?;
            free_from[registers[value]] = end[value];
        }
        ensure!(self.outputs.len() < count, "the moves at the end need a free register");
        Ok(registers)
    }
}

/// The moves, as `(to, from)`, that bring output n from `places[n]` to register n.
fn moves_home(mut places: Vec<usize>) -> Vec<(usize, usize)> {
    std::iter::from_fn(|| {
        let away = (0..places.len()).find(|&home| places[home] != home)?;
        let free = (0..=places.len()).find(|register| !places.contains(register))?;
        // With every home taken, the rest form cycles, and one output steps aside.
        let output = if free < places.len() { free } else { away };
        Some((free, std::mem::replace(&mut places[output], free)))
    })
    .collect()
}

#[test]
fn outputs_in_a_cycle_come_home_through_the_free_register() {
    let places = vec![1, 2, 0, 5, 4];
    let mut holds = [Some(2), Some(0), Some(1), None, Some(4), Some(3)];
    moves_home(places).into_iter().for_each(|(to, from)| holds[to] = holds[from]);
    assert_eq!(holds[..5], [0, 1, 2, 3, 4].map(Some));
}
