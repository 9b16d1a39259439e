//! One state in general registers, with no instruction spent on rotating.
//!
//! A logical instruction can rotate its second operand for free. So a rotation is only noted, as the
//! value's lag, and is made up for where the value meets another.

use super::frame::Frame;
use crate::graph::{Graph, RegisterFile, SpillSlot, Value};
use crate::keccak::source;
use crate::order::Order;
use crate::text::emit;
use anyhow::Result;
use std::array::from_fn;

/// Holds no word between rounds.
pub(super) const SPARE: &str = "x30";

/// The true value is the register's, rotated left by the lag.
#[derive(Clone, Copy)]
struct Lagging {
    value: Value,
    lag: usize,
}

fn names() -> Vec<String> {
    let numbered = (2..18).chain(20..29).map(|index| format!("x{index}"));
    // `x19` cannot be named as an operand, but the compiler may choose it.
    numbered.chain(["{any}".into(), SPARE.into()]).collect()
}

/// The result has the first operand's lag.
fn operate(graph: &mut Graph, name: String, mnemonic: &str, a: Lagging, b: Lagging) -> Lagging {
    let text = match (a.lag + 64 - b.lag % 64) % 64 {
        0 => format!("{mnemonic} $d, $0, $1"),
        right => format!("{mnemonic} $d, $0, $1, ror #{right}"),
    };
    Lagging { value: graph.plain(name, &text, &[a.value, b.value]), lag: a.lag }
}

/// The plane whose word gives column `x`'s parity its lag.
///
/// The loop needs each word to have the same lag after every round. So the lags must all derive
/// from one that is fixed, and word 0's is always zero. Column 0's parity takes that lag, and passes
/// it to column 1's D. Each other parity takes the lag of the word that π brings from column 1.
fn leading_plane(x: usize) -> usize {
    (0..5).find(|&y| source(x, y).column == usize::from(x != 0)).unwrap_or_default()
}

fn lag_of_d(x: usize) -> usize {
    let left = (x + 4) % 5;
    if left == 0 { 0 } else { source(left, leading_plane(left)).rotation }
}

/// The lag that a word has between rounds.
fn lag(word: usize) -> usize {
    let from = source(word % 5, word / 5);
    if word == 0 { 0 } else { (lag_of_d(from.column) + from.rotation) % 64 }
}

/// Computes the first `needed` words of the result, with the round constant at this offset from `x1`.
pub(super) fn round(
    frame: Frame,
    constant: usize,
    needed: usize,
    order: &mut Order,
) -> Result<Vec<String>> {
    let graph = &mut Graph::new(25);
    let mut words: [Lagging; 25] = from_fn(|word| Lagging { value: word, lag: lag(word) });
    let parities = parities(graph, &words, order)?;
    theta(graph, &mut words, parities);
    let mut outputs = rho_pi_chi(graph, &words);
    let constant = graph.plain("constant".into(), &format!("ldr $d, [x1, #{constant}]"), &[]);
    outputs[0] = graph.plain("iota".into(), "eor $d, $0, $1", &[outputs[0], constant]);
    let priority = graph.arrange(order, "scalar")?;
    graph.assemble(&priority, &outputs[..needed], &registers(frame))
}

fn parities(graph: &mut Graph, words: &[Lagging; 25], order: &mut Order) -> Result<[Lagging; 5]> {
    let mut parities = [words[0]; 5];
    for (x, sum) in parities.iter_mut().enumerate() {
        let [first, rest @ ..] = order.five(&format!("scalar parity{x}"))?;
        *sum = words[x + 5 * first];
        for (step, y) in rest.into_iter().enumerate() {
            let name = format!("parity{x}.{step}");
            let word = words[x + 5 * y];
            *sum = if y == leading_plane(x) {
                operate(graph, name, "eor", word, *sum)
            } else {
                operate(graph, name, "eor", *sum, word)
            };
        }
    }
    Ok(parities)
}

/// Word 0 keeps its lag of zero. Every other word takes the lag of its column's D.
fn theta(graph: &mut Graph, words: &mut [Lagging; 25], parities: [Lagging; 5]) {
    for x in [0, 2, 4, 1, 3] {
        let left = parities[(x + 4) % 5];
        let mut right = parities[(x + 1) % 5];
        right.lag += 1;
        let d = operate(graph, format!("d{x}"), "eor", left, right);
        for word in (x..25).step_by(5) {
            let name = format!("theta{word}");
            words[word] = if word == 0 {
                operate(graph, name, "eor", words[word], d)
            } else {
                operate(graph, name, "eor", d, words[word])
            };
        }
    }
}

/// ρ and π take no instruction: one adds to the lags, and the other picks χ's operands.
fn rho_pi_chi(graph: &mut Graph, words: &[Lagging; 25]) -> [Value; 25] {
    let mut outputs = [0; 25];
    for y in 0..5 {
        let plane: [Lagging; 5] = from_fn(|x| {
            let from = source(x, y);
            let Lagging { value, lag } = words[from.word];
            Lagging { value, lag: (lag + from.rotation) % 64 }
        });
        for x in 0..5 {
            let word = x + 5 * y;
            let next = plane[(x + 1) % 5];
            let after_next = plane[(x + 2) % 5];
            let gate = operate(graph, format!("gate{word}"), "bic", after_next, next);
            let result = operate(graph, format!("chi{word}"), "eor", plane[x], gate);
            assert_eq!(result.lag, lag(word));
            outputs[word] = result.value;
        }
    }
    outputs
}

fn registers(frame: Frame) -> RegisterFile {
    let slot = |index| {
        let address = frame.spill(index);
        SpillSlot { store: format!("str $0, {address}"), load: format!("ldr $d, {address}") }
    };
    let spills = (0..Frame::SPILLS).map(slot).collect();
    RegisterFile { names: names(), copy: "mov $d, $0".into(), spills }
}

/// Gives the word its lag.
pub(super) fn load(text: &mut String, word: usize, address: &str) {
    let name = &names()[word];
    emit!(text, "ldr {name}, {address}");
    rotate_right(text, name, lag(word));
}

pub(super) fn clear(text: &mut String, word: usize) {
    emit!(text, "mov {}, #0", names()[word]);
}

/// Makes up for the word's lag.
pub(super) fn store(text: &mut String, word: usize, address: &str) {
    let name = &names()[word];
    rotate_right(text, name, (64 - lag(word)) % 64);
    emit!(text, "str {name}, {address}");
}

fn rotate_right(text: &mut String, register: &str, count: usize) {
    if count != 0 {
        emit!(text, "ror {register}, {register}, #{count}");
    }
}
