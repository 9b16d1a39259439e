//! A round whose state stays in registers, as a graph of operations that may run in any order.
//!
//! Both shortcuts come from the graph. Operations that no output needs are left out, which gives a
//! short last round. Inputs that are [`ZERO`] drop out of their XORs, which gives a short first one.

mod registers;

use crate::order::Order;
use anyhow::Result;
pub(crate) use registers::{RegisterFile, SpillSlot};
use std::collections::HashMap;

/// One of the graph's inputs, or the result of one operation.
pub(crate) type Value = usize;

/// A word that is known to be zero. It has no register, and only [`Graph::xor`] takes it.
pub(crate) const ZERO: Value = Value::MAX;

/// In an instruction's text, `$d` stands for the result's register and `$0`, `$1`, `$2` for the operands'.
#[derive(PartialEq)]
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

    pub(crate) fn in_place(
        &mut self,
        name: String,
        texts: Vec<String>,
        operands: &[Value],
    ) -> Value {
        self.push(Operation { name, text: Text::InPlace(texts), operands: operands.into() })
    }

    /// The XOR of the terms. `emit` adds the operation, if two or more of them are not zero.
    pub(crate) fn xor(
        &mut self,
        terms: &[Value],
        emit: impl FnOnce(&mut Self, &[Value]) -> Value,
    ) -> Value {
        let terms: Vec<_> = terms.iter().copied().filter(|&term| term != ZERO).collect();
        match terms[..] {
            [] => ZERO,
            [only] => only,
            _ => emit(self, &terms),
        }
    }

    /// Once their zeros are dropped, several operations can be the same. Only the first is kept.
    fn push(&mut self, operation: Operation) -> Value {
        let is_same = |earlier: &Operation| {
            earlier.operands == operation.operands && earlier.text == operation.text
        };
        if let Some(index) = self.operations.iter().position(is_same) {
            return self.inputs + index;
        }
        self.operations.push(operation);
        self.inputs + self.operations.len() - 1
    }

    /// The operations, in the order of the named list.
    pub(crate) fn arrange(&self, order: &mut Order, list: &str) -> Result<Vec<usize>> {
        let names: Vec<_> =
            self.operations.iter().map(|operation| operation.name.clone()).collect();
        order.arrange(list, &names)
    }

    /// The operations, in the order that `priority` gives to those of the same names in another
    /// graph. If two operations here share a name, the later one takes that place. Operations that
    /// get no place go first.
    pub(crate) fn arrange_like(&self, other: &Self, priority: &[usize]) -> Vec<usize> {
        let indices: HashMap<_, usize> =
            self.operations.iter().map(|operation| &operation.name).zip(0..).collect();
        let namesake = |&index: &usize| indices.get(&other.operations[index].name).copied();
        let namesakes: Vec<_> = priority.iter().filter_map(namesake).collect();
        let mut left_over = self.as_built();
        left_over.retain(|index| !namesakes.contains(index));
        [left_over, namesakes].concat()
    }

    /// The operations, in the order in which they were added.
    pub(crate) fn as_built(&self) -> Vec<usize> {
        (0..self.operations.len()).collect()
    }

    /// Takes the first operation whose operands are ready, again and again. It leaves out those
    /// that no output needs.
    fn schedule(&self, priority: &[usize], outputs: &[Value]) -> Vec<usize> {
        let mut is_pending = self.needed_for(outputs);
        is_pending[..self.inputs].fill(false);
        let mut waiting = priority.to_vec();
        waiting.retain(|index| is_pending[self.inputs + index]);

        let mut scheduled = Vec::new();
        loop {
            let is_ready = |&index: &usize| {
                self.operations[index].operands.iter().all(|&value| !is_pending[value])
            };
            let Some(position) = waiting.iter().position(is_ready) else { return scheduled };
            let index = waiting.remove(position);
            is_pending[self.inputs + index] = false;
            scheduled.push(index);
        }
    }

    /// For each value, whether one of the outputs depends on it.
    fn needed_for(&self, outputs: &[Value]) -> Vec<bool> {
        let mut is_needed = vec![false; self.inputs + self.operations.len()];
        for &output in outputs {
            is_needed[output] = true;
        }
        for (index, operation) in self.operations.iter().enumerate().rev() {
            if is_needed[self.inputs + index] {
                for &operand in &operation.operands {
                    is_needed[operand] = true;
                }
            }
        }
        is_needed
    }
}

#[test]
fn zeros_drop_out_of_a_xor_and_what_is_left_is_computed_once() {
    let mut graph = Graph::new(2);
    let mut xor =
        |terms: &[Value]| graph.xor(terms, |graph, rest| graph.plain("sum".into(), "xor", rest));
    assert_eq!(xor(&[ZERO, ZERO]), ZERO);
    assert_eq!(xor(&[ZERO, 1]), 1);
    assert_eq!(xor(&[ZERO, 0, 1]), xor(&[0, 1, ZERO]));
    assert_eq!(graph.operations.len(), 1);
    assert_eq!(graph.operations[0].operands, [0, 1]);
}
