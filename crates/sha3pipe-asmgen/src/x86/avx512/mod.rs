//! AVX-512: one, four or eight states, with a register for each word from the first block to the last.
//!
//! The loop also carries five values for θ, which the round before has made from its results.
//!
//! In: `rdi` is the states, `rcx` points at the last round constant, and `r8` onwards at each state's
//! input, of which `rax` is the offset. `rsi` points at four words: the first constant's address,
//! the rate, the offset at which the input ends, and the shortcuts. With no input, the states are
//! permuted once, and only then may a shortcut be set.

mod round;
mod width;

use super::LEAVE_AVX;
use super::reorder::reorder;
use crate::graph::{Graph, ZERO};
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
    /// The five values for θ, from states that were just loaded or have absorbed a block.
    start: String,
    /// The first round of a short block, in place of `start` and one `middle`.
    short_first: String,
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

        let mut start = Graph::new(25);
        let start_outputs = with_parities(&mut start, from_fn(|word| word), &rows, vendor);

        let mut whole = Graph::new(30);
        let words = round(&mut whole, &Vec::from_iter(0..30), width, vendor);
        let carried = with_parities(&mut whole, words, &rows, vendor);
        let priority = whole.arrange(order, "round")?;

        let mut short = Graph::new(25);
        let given = from_fn(|word| if Given::ShortBlock.has(word) { word } else { ZERO });
        let short_inputs = with_parities(&mut short, given, &rows, vendor);
        let short_words = round(&mut short, &short_inputs, width, vendor);
        let short_outputs = with_parities(&mut short, short_words, &rows, vendor);
        let short_priority = short.arrange_like(&whole, &priority);

        let middle = whole.assemble(&priority, &carried, &file)?.join("\n");
        Ok(Self {
            start: start.assemble(&start.as_built(), &start_outputs, &file)?.join("\n"),
            short_first: short.assemble(&short_priority, &short_outputs, &file)?.join("\n"),
            middle: reorder(order, "sequence", &middle)?,
            last: whole.assemble(&priority, &words, &file)?.join("\n"),
            last_for_first_plane: whole.assemble(&priority, &words[..5], &file)?.join("\n"),
        })
    }
}

pub(crate) fn generate(states: usize, vendor: Vendor, order: &mut Order) -> Result<String> {
    let width = Width { states };
    let Rounds { start, short_first, middle, last, last_for_first_plane } =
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
    emit!(text, "4:\n// Start θ for the first round.\nmov rdx, {FIRST_CONSTANT}\n{start}");

    emit!(text, ".p2align 6\n2:\n{middle}add rdx, 8\ncmp rdx, rcx\njne 2b");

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
