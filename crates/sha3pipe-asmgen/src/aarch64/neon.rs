//! Two states in the vector registers.

use super::frame::Frame;
use crate::graph::{Graph, RegisterFile, SpillSlot, Value};
use crate::keccak::source;
use crate::order::Order;
use anyhow::Result;
use std::array::from_fn;

#[derive(Clone, Copy)]
pub(crate) enum Instructions {
    Base,
    /// Arm's cores run the SHA3 instructions on one vector unit alone, so that unit must not get
    /// all the work. Every rotation uses `rax1` or `xar`, which save two instructions each. `eor3`
    /// and `bcax` save only one, and the fields say how many of them a round uses.
    Sha3 {
        eor3: usize,
        bcax: usize,
    },
}

/// A round has so many XORs of three words in its parities, and so many steps of χ.
const MOST_EOR3: usize = 10;
const MOST_BCAX: usize = 25;

impl Instructions {
    pub(crate) const ALL_SHA3: Self = Self::Sha3 { eor3: MOST_EOR3, bcax: MOST_BCAX };

    fn has_sha3(self) -> bool {
        matches!(self, Self::Sha3 { .. })
    }

    fn uses_eor3(self, step: usize) -> bool {
        matches!(self, Self::Sha3 { eor3, .. } if is_among(step, eor3, MOST_EOR3))
    }

    fn uses_bcax(self, word: usize) -> bool {
        matches!(self, Self::Sha3 { bcax, .. } if is_among(word, bcax, MOST_BCAX))
    }
}

fn xor(graph: &mut Graph, name: String, operands: [Value; 2]) -> Value {
    graph.plain(name, "eor v$d.16b, v$0.16b, v$1.16b", &operands)
}

fn rotate(graph: &mut Graph, name: String, value: Value, left: usize) -> Value {
    // An addition issues on more units than a shift.
    let shift = match left {
        1 => "add v$d.2d, v$0.2d, v$0.2d".into(),
        _ => format!("shl v$d.2d, v$0.2d, #{left}"),
    };
    let shifted = graph.plain(format!("{name}.shift"), &shift, &[value]);
    graph.in_place(name, vec![format!("sri v$d.2d, v$1.2d, #{}", 64 - left)], &[shifted, value])
}

/// Whether this is one of `count` that are spread evenly over `total`.
fn is_among(index: usize, count: usize, total: usize) -> bool {
    index * count % total < count
}

/// Computes the first `needed` words of the result.
pub(super) fn round(
    instructions: Instructions,
    frame: Frame,
    needed: usize,
    order: &mut Order,
) -> Result<Vec<String>> {
    let graph = &mut Graph::new(25);
    let parities = parities(graph, instructions, order)?;
    let d = theta_d(graph, instructions, parities);
    let moved = theta_rho_pi(graph, instructions, d);
    let mut outputs = chi(graph, instructions, moved);
    let constant = graph.plain("constant".into(), "ldr q$d, [x1]", &[]);
    outputs[0] = xor(graph, "iota".into(), [outputs[0], constant]);
    let priority = graph.arrange(order, "vector")?;
    graph.assemble(&priority, &outputs[..needed], &registers(frame))
}

fn parities(
    graph: &mut Graph,
    instructions: Instructions,
    order: &mut Order,
) -> Result<[Value; 5]> {
    let mut parities = [0; 5];
    for (x, sum) in parities.iter_mut().enumerate() {
        let column = order.five(&format!("vector parity{x}"))?.map(|y| x + 5 * y);
        *sum = column[0];
        for (step, &[b, c]) in column[1..].as_chunks().0.iter().enumerate() {
            let name = format!("parity{x}.{step}");
            *sum = if instructions.uses_eor3(2 * x + step) {
                graph.plain(name, "eor3 v$d.16b, v$0.16b, v$1.16b, v$2.16b", &[*sum, b, c])
            } else {
                let partial = xor(graph, format!("partial{x}.{step}"), [*sum, b]);
                xor(graph, name, [partial, c])
            };
        }
    }
    Ok(parities)
}

/// What θ adds to each column.
fn theta_d(graph: &mut Graph, instructions: Instructions, parities: [Value; 5]) -> [Value; 5] {
    let mut d = [0; 5];
    for x in [0, 2, 4, 1, 3] {
        let name = format!("d{x}");
        let left = parities[(x + 4) % 5];
        let right = parities[(x + 1) % 5];
        d[x] = if instructions.has_sha3() {
            graph.plain(name, "rax1 v$d.2d, v$0.2d, v$1.2d", &[left, right])
        } else {
            let turned = rotate(graph, format!("turn{}", (x + 1) % 5), right, 1);
            xor(graph, name, [left, turned])
        };
    }
    d
}

/// Follows the cycle in which π moves the words. Each step then frees the register that the next
/// step's result belongs in.
fn theta_rho_pi(graph: &mut Graph, instructions: Instructions, d: [Value; 5]) -> [Value; 25] {
    let mut moved = [xor(graph, "theta0".into(), [0, d[0]]); 25];
    let mut place = 1;
    for _ in 1..25 {
        let from = source(place % 5, place / 5);
        let name = format!("rho{}", from.word);
        let operands = [from.word, d[from.column]];
        moved[place] = if instructions.has_sha3() {
            let xar = format!("xar v$d.2d, v$0.2d, v$1.2d, #{}", 64 - from.rotation);
            graph.plain(name, &xar, &operands)
        } else {
            let mixed = xor(graph, format!("theta{}", from.word), operands);
            rotate(graph, name, mixed, from.rotation)
        };
        place = from.word;
    }
    moved
}

fn chi(graph: &mut Graph, instructions: Instructions, moved: [Value; 25]) -> [Value; 25] {
    from_fn(|word| {
        let [a, b, c] = from_fn(|ahead| moved[word / 5 * 5 + (word + ahead) % 5]);
        if instructions.uses_bcax(word) {
            graph.plain(format!("chi{word}"), "bcax v$d.16b, v$0.16b, v$1.16b, v$2.16b", &[a, c, b])
        } else {
            let gate = graph.plain(format!("gate{word}"), "bic v$d.16b, v$0.16b, v$1.16b", &[c, b]);
            xor(graph, format!("chi{word}"), [a, gate])
        }
    })
}

/// While the states are in registers, their memory is free for spills.
fn registers(frame: Frame) -> RegisterFile {
    let slot = |word| {
        let address = frame.word(word, 0);
        SpillSlot { store: format!("str q$0, {address}"), load: format!("ldr q$d, {address}") }
    };
    RegisterFile {
        names: (0..32).map(|index: usize| index.to_string()).collect(),
        copy: "mov v$d.16b, v$0.16b".into(),
        spills: (0..25).map(slot).collect(),
    }
}
