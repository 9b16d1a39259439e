//! A round whose state stays in registers, as a graph of operations that may run in any order.

mod registers;

use crate::order::Order;
use anyhow::Result;
pub(crate) use registers::RegisterFile;

/// One of the graph's inputs, or the result of one operation.
pub(crate) type Value = usize;

/// In an instruction's text, `$d` stands for the result's register and `$0`, `$1`, `$2` for the operands'.
enum Text {
    Plain(String),
    /// The result overwrites an operand. Entry n is the instruction that overwrites operand n.
    InPlace(Vec<String>),
}

struct Operation {
    /// The step of the round and its word or column, such as `chi7`.
    name: String,
    text: Text,
    operands: Vec<Value>,
}

/// Input n arrives in register n.
pub(crate) struct Graph {
    inputs: usize,
    operations: Vec<Operation>,
}

impl Graph {
    pub(crate) fn new(inputs: usize) -> Self {
        Self { inputs, operations: Vec::new() }
    }

    pub(crate) fn plain(&mut self, name: String, text: &str, operands: &[Value]) -> Value {
        self.push(Operation { name, text: Text::Plain(text.into()), operands: operands.into() })
    }

    pub(crate) fn in_place(&mut self, name: String, texts: Vec<String>, of: &[Value]) -> Value {
        self.push(Operation { name, text: Text::InPlace(texts), operands: of.into() })
    }

    fn push(&mut self, operation: Operation) -> Value {
        self.operations.push(operation);
        self.inputs + self.operations.len() - 1
    }

    /// The operations, in the order of the named list.
    pub(crate) fn arrange(&self, order: &mut Order, list: &str) -> Result<Vec<usize>> {
        let names: Vec<_> = self.operations.iter().map(|it| it.name.clone()).collect();
        order.arrange(list, &names)
    }

    /// The operations, in the order in which they were added.
    pub(crate) fn as_built(&self) -> Vec<usize> {
        (0..self.operations.len()).collect()
    }

    /// Instructions that leave output n in register n.
    pub(crate) fn assemble(
        &self,
        priority: &[usize],
        outputs: &[Value],
        file: &RegisterFile,
    ) -> Result<Vec<String>> {
        registers::allocate(self, &self.schedule(priority, outputs), outputs, file)
    }

    /// Takes the first operation whose operands are ready, again and again. It leaves out those
    /// that no output needs.
    fn schedule(&self, priority: &[usize], outputs: &[Value]) -> Vec<usize> {
        let mut is_pending = vec![false; self.inputs + self.operations.len()];
        outputs.iter().for_each(|&value| is_pending[value] = true);
        for (index, operation) in self.operations.iter().enumerate().rev() {
            if is_pending[self.inputs + index] {
                operation.operands.iter().for_each(|&value| is_pending[value] = true);
            }
        }
        is_pending[..self.inputs].fill(false);
        let mut waiting = priority.to_vec();
        waiting.retain(|index| is_pending[self.inputs + index]);
        std::iter::from_fn(|| {
            let is_ready = |&index: &usize| {
                self.operations[index].operands.iter().all(|&value| !is_pending[value])
            };
            let index = waiting.remove(waiting.iter().position(is_ready)?);
            is_pending[self.inputs + index] = false;
            Some(index)
        })
        .collect()
    }
}
