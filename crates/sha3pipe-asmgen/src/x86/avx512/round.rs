//! The round as a graph, in a form for each vendor.

use crate::graph::{Graph, Value, ZERO};
use crate::keccak::source;
use std::array::from_fn;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Vendor {
    /// θ's D is computed and then applied by plain XORs, which any vector pipe can run.
    Amd,
    /// With two or three vector ports only the count matters, so ternary logic applies both parities.
    Intel,
}

/// Ternary logic overwrites its first operand. The graph gets three forms of the instruction, each
/// with another operand first, and picks one whose first operand is not needed again.
fn ternary(
    graph: &mut Graph,
    name: String,
    operands: [Value; 3],
    gate: fn([u8; 3]) -> u8,
) -> Value {
    // The bits of a truth table at which the instruction's first, second and third operand is 1.
    const PATTERNS: [u8; 3] = [0xf0, 0xcc, 0xaa];
    let form = |first: usize| {
        let table = gate(from_fn(|operand| PATTERNS[(operand + 3 - first) % 3]));
        format!("vpternlogq $d, ${}, ${}, {table:#04x}", (first + 1) % 3, (first + 2) % 3)
    };
    graph.in_place(name, (0..3).map(form).collect(), &operands)
}

/// The XOR of two or three terms.
fn xor(graph: &mut Graph, name: String, terms: &[Value]) -> Value {
    graph.xor(terms, |graph, terms| match *terms {
        [a, b, c] => ternary(graph, name, [a, b, c], |[a, b, c]| a ^ b ^ c),
        _ => graph.plain(name, "vpxorq $d, $0, $1", terms),
    })
}

fn rotate(graph: &mut Graph, name: String, value: Value, left: usize) -> Value {
    if left == 0 { value } else { graph.plain(name, &format!("vprolq $d, $0, {left}"), &[value]) }
}

/// The words, and then each column's D for AMD or its parity for Intel. `rows` gives the order in
/// which each column's words are summed.
pub(super) fn with_parities(
    graph: &mut Graph,
    words: [Value; 25],
    rows: &[[usize; 5]; 5],
    vendor: Vendor,
) -> Vec<Value> {
    let mut columns: [Value; 5] = from_fn(|x| {
        let mut column = rows[x].map(|y| words[x + 5 * y]);
        // With its zeros last, a column of only three words takes one operation.
        column.sort_by_key(|&word| word == ZERO);
        let [a, b, c, d, e] = column;
        let partial = xor(graph, format!("partial{x}"), &[a, b, c]);
        xor(graph, format!("parity{x}"), &[partial, d, e])
    });
    if vendor == Vendor::Amd {
        let parities = columns;
        for x in [0, 2, 4, 1, 3] {
            let right = (x + 1) % 5;
            let turned = rotate(graph, format!("turn{right}"), parities[right], 1);
            columns[x] = xor(graph, format!("d{x}"), &[parities[(x + 4) % 5], turned]);
        }
    }
    [&words[..], &columns].concat()
}

/// The inputs are as [`with_parities`] gives them. `constant` is the operand for ι.
pub(super) fn round(
    graph: &mut Graph,
    inputs: &[Value],
    constant: &str,
    vendor: Vendor,
) -> [Value; 25] {
    let (inputs, columns) = inputs.split_at(25);
    let mut mixed = [0; 25];
    for x in [0, 2, 4, 1, 3] {
        let right = (x + 1) % 5;
        // The terms whose XOR is D.
        let d = match vendor {
            Vendor::Amd => [columns[x], ZERO],
            Vendor::Intel => {
                [columns[(x + 4) % 5], rotate(graph, format!("turn{right}"), columns[right], 1)]
            }
        };
        for word in (x..25).step_by(5) {
            mixed[word] = xor(graph, format!("theta{word}"), &[inputs[word], d[0], d[1]]);
        }
    }
    let mut words = [0; 25];
    for y in 0..5 {
        let plane: [Value; 5] = from_fn(|x| {
            let from = source(x, y);
            rotate(graph, format!("rho{}", from.word), mixed[from.word], from.rotation)
        });
        for x in 0..5 {
            let operands = from_fn(|ahead| plane[(x + ahead) % 5]);
            words[x + 5 * y] =
                ternary(graph, format!("chi{}", x + 5 * y), operands, |[a, b, c]| a ^ (!b & c));
        }
    }
    let iota = format!("vpxorq $d, $0, {constant}");
    words[0] = graph.plain("iota".into(), &iota, &words[..1]);
    words
}
