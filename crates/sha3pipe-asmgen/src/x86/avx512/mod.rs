//! AVX-512: one, four or eight states, with a register for each word from the first block to the last.
//!
//! The loop also carries five values for θ, which the round before has made from its results.
//!
//! In: `rdi` is the states, `rcx` points at the last round constant, and `r8` onwards at each state's
//! input, of which `rax` is the offset. `rsi` points at four words: the first constant's address,
//! the rate, the offset at which the input ends, and the shortcuts. With no input, the states are
//! permuted once, and only then may a shortcut be set. The count of rounds is even, and at least four.

mod round;
mod width;

use super::LEAVE_AVX;
use super::reorder::reorder;
use crate::graph::{Graph, Value, ZERO};
use crate::keccak::{Given, ONLY_FIRST_PLANE, SHORT_BLOCK};
use crate::order::Order;
use crate::text::emit;
use anyhow::Result;
pub(crate) use round::Vendor;
use round::{round, with_parities};
use std::array::from_fn;
use width::Width;

const FIRST_CONSTANT: &str = "qword ptr [rsi]";
const END: &str = "qword ptr [rsi + 16]";
const SHORTCUTS: &str = "qword ptr [rsi + 24]";

/// The pieces of code that compute, between which the kernel branches.
struct Rounds {
    /// The first round, of states that were just loaded or have absorbed a block.
    first: String,
    /// The first round of a short block.
    short_first: String,
    /// The loop's two rounds. Each turn ends with copies that bring every word back to its own
    /// register, so a turn of two rounds needs them half as often.
    middle: String,
    last: String,
    last_for_first_plane: String,
}

impl Rounds {
    fn new(width: Width, vendor: Vendor, order: &mut Order) -> Result<Self> {
        let file = width.registers();
        let mut rows = [[0; 5]; 5];
        for (x, rows) in rows.iter_mut().enumerate() {
            *rows = order.five(&format!("parity{x}"))?;
        }
        let constant = width.broadcast("rdx");
        let next_constant = width.broadcast("rdx + 8");
        let add_round = |graph: &mut Graph, inputs: &[Value], constant: &str| {
            let words = round(graph, inputs, constant, vendor);
            with_parities(graph, words, &rows, vendor)
        };
        let carried = Vec::from_iter(0..30);

        let mut single = Graph::new(30);
        let outputs = add_round(&mut single, &carried, &constant);
        let priority = single.arrange(order, "round")?;

        let mut double = Graph::new(30);
        let halfway = add_round(&mut double, &carried, &constant);
        let double_outputs = add_round(&mut double, &halfway, &next_constant);
        let second_priority = priority.iter().map(|index| index + priority.len());
        let double_priority: Vec<_> = priority.iter().copied().chain(second_priority).collect();
        let middle = double.assemble(&double_priority, &double_outputs, &file)?.join("\n");

        let first = |given: Given| {
            let mut graph = Graph::new(25);
            let words = from_fn(|word| if given.has(word) { word } else { ZERO });
            let inputs = with_parities(&mut graph, words, &rows, vendor);
            let outputs = add_round(&mut graph, &inputs, &constant);
            graph.assemble(&graph.arrange_like(&single, &priority), &outputs, &file)
        };

        Ok(Self {
            first: first(Given::Everything)?.join("\n"),
            short_first: first(Given::ShortBlock)?.join("\n"),
            middle: reorder(order, "sequence", &middle)?,
            last: single.assemble(&priority, &outputs[..25], &file)?.join("\n"),
            last_for_first_plane: single.assemble(&priority, &outputs[..5], &file)?.join("\n"),
        })
    }
}

pub(crate) fn generate(states: usize, vendor: Vendor, order: &mut Order) -> Result<String> {
    let width = Width { states };
    let Rounds { first, short_first, middle, last, last_for_first_plane } =
        Rounds::new(width, vendor, order)?;

    let mut text = String::new();
    emit!(text, "test {SHORTCUTS}, {SHORT_BLOCK}\njz 9f\n// Load a short block.");
    width.load_words(&mut text, (0..25).filter(|&word| Given::ShortBlock.has(word)));
    emit!(text, "// Its first round.\nmov rdx, {FIRST_CONSTANT}\n{short_first}");
    emit!(text, "add rdx, 8\njmp 2f");

    emit!(text, "9:\n// Load the states.");
    width.load_words(&mut text, 0..25);
    emit!(text, "cmp rax, {END}\nje 4f");
    emit!(text, "3:\n// Absorb a block.");
    width.absorb(&mut text);
    emit!(text, "4:\n// The first round.\nmov rdx, {FIRST_CONSTANT}\n{first}\nadd rdx, 8");

    emit!(text, ".p2align 6\n2:\n{middle}add rdx, 16\ncmp rdx, rcx\njne 2b");

    emit!(text, "test {SHORTCUTS}, {ONLY_FIRST_PLANE}\njnz 6f");
    emit!(text, "// The last round needs no parities.\n{last}");
    emit!(text, "cmp rax, {END}\njne 3b\n// Store the other planes.");
    width.store_words(&mut text, 5..25);
    emit!(text, "jmp 7f");
    emit!(text, "6:\n// The last round's first plane alone.\n{last_for_first_plane}");
    emit!(text, "7:\n// Store the first plane.");
    width.store_words(&mut text, 0..5);
    emit!(text, "{LEAVE_AVX}");
    Ok(text)
}
