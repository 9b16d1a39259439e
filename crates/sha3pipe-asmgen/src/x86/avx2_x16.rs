//! Sixteen bit-sliced states; `arch/x86/avx2_x16.rs` in the library gives the layout.
//!
//! A round reads one buffer and writes the other, a slice at a time. A buffer is 25
//! words and then the five of θ's D. D needs the parities of two neighbouring slices, so
//! two sets of registers take turns to gather them. The stores limit the speed as much as
//! the vector units do.
//!
//! In: `rdi` is the state and `rsi` a spare buffer; `rdx` points at the first round
//! constant and `rcx` at the last; `rax` has the shortcuts.

use super::{LEAVE_AVX, ONLY_FIRST_PLANE, Parities, column_parity, one_round_a_turn, reorder};
use crate::keccak::{Given, source};
use crate::order::Order;
use crate::text::{emit, interleave};
use anyhow::Result;

const TEMPORARY: usize = 5;

/// The register that gathers the parity of a column in a slice.
fn parity(slice: usize, x: usize) -> usize {
    6 + 5 * (slice % 2) + x % 5
}

fn word(buffer: &str, index: usize, slice: usize) -> String {
    format!("ymmword ptr [{buffer} + {}]", 128 * index + 32 * slice)
}

fn d(buffer: &str, x: usize, slice: usize) -> String {
    word(buffer, 25 + x, slice)
}

pub(crate) fn generate(order: &mut Order) -> Result<String> {
    let start = first_parities(Given::Everything);
    let as_built = round(order)?;
    let round = reorder(order, "sequence", &as_built)?;
    let mut text = one_round_a_turn(&short_start(), &start, &round, 128);

    emit!(text, "// The last round needs no parities.");
    for y in 0..5 {
        if y == 1 {
            emit!(text, "test al, {ONLY_FIRST_PLANE}\njnz 3f");
        }
        for slice in 0..4 {
            plane(&mut text, order, slice, y, Parities::Skip)?;
        }
    }
    emit!(text, "3:\n{LEAVE_AVX}");
    Ok(text)
}

/// The start for a short block, which shortens only the first parities. A first round of its own
/// would cost more than it saves, since the code would outgrow the cache of decoded instructions.
fn short_start() -> String {
    let mut zeros = String::from("vpxor ymm0, ymm0, ymm0\n");
    for index in (0..25).filter(|&index| !Given::ShortBlock.has(index)) {
        for slice in 0..4 {
            emit!(zeros, "vmovdqa {}, ymm0", word("rdi", index, slice));
        }
    }
    interleave(first_parities(Given::ShortBlock).lines(), zeros.lines()) + "jmp 2f\n"
}

fn first_parities(given: Given) -> String {
    let mut text = String::from("// The parities for the first round.\n");
    for slice in 0..4 {
        for x in 0..5 {
            column_parity(&mut text, parity(slice, x), given, x, |index| word("rdi", index, slice));
        }
        theta(&mut text, "rdi", slice);
    }
    text
}

fn round(order: &mut Order) -> Result<String> {
    let mut text = String::new();
    for slice in 0..4 {
        for (step, y) in order.five(&format!("planes{slice}"))?.into_iter().enumerate() {
            let parities = if step == 0 { Parities::Start } else { Parities::Add };
            plane(&mut text, order, slice, y, parities)?;
        }
        theta(&mut text, "rsi", slice);
    }
    Ok(text)
}

fn plane(
    text: &mut String,
    order: &mut Order,
    slice: usize,
    y: usize,
    parities: Parities,
) -> Result<()> {
    emit!(text, "// θ, ρ and π for plane {y}, slice {slice}.");
    for x in order.five(&format!("loads{y}"))? {
        let source = source(x, y);
        let from = (slice + 64 - source.rotation) % 4;
        let input = word("rdi", source.word, from);
        if slice == 0 && from == 0 {
            // The round before left this D in the set that slice 0 does not use.
            emit!(text, "vpxor ymm{x}, ymm{}, {input}", parity(3, source.column + 1));
        } else {
            emit!(text, "vmovdqa ymm{x}, {input}");
            emit!(text, "vpxor ymm{x}, ymm{x}, {}", d("rdi", source.column, from));
        }
        rotate(text, x, (from + source.rotation) / 4);
    }
    emit!(text, "// χ, and the next round's parities.");
    for x in order.five(&format!("chi{y}"))? {
        let sum = parity(slice, x);
        let result = if parities == Parities::Start { sum } else { TEMPORARY };
        emit!(text, "vpandn ymm{result}, ymm{}, ymm{}", (x + 1) % 5, (x + 2) % 5);
        emit!(text, "vpxor ymm{result}, ymm{result}, ymm{x}");
        // Round constants have bits at 2^j - 1 alone, and none of those is in slice 2.
        if (x, y) == (0, 0) && slice != 2 {
            emit!(text, "vpxor ymm{result}, ymm{result}, {}", word("rdx", 0, slice));
        }
        emit!(text, "vmovdqa {}, ymm{result}", word("rsi", x + 5 * y, slice));
        if parities == Parities::Add {
            emit!(text, "vpxor ymm{sum}, ymm{sum}, ymm{result}");
        }
    }
    Ok(())
}

/// Turns the parities of a slice into D. Slice 0's D also needs the parities of slice 3, so until
/// those are known its place in memory holds the parities of slice 0.
fn theta(text: &mut String, buffer: &str, slice: usize) {
    emit!(text, "// θ's D from the parities of slice {slice}.");
    for x in 0..5 {
        let left = parity(slice, x + 4);
        if slice == 0 {
            emit!(text, "vmovdqa {}, ymm{left}", d(buffer, x, 0));
        } else {
            emit!(text, "vpxor ymm{TEMPORARY}, ymm{left}, ymm{}", parity(slice - 1, x + 1));
            emit!(text, "vmovdqa {}, ymm{TEMPORARY}", d(buffer, x, slice));
        }
    }
    if slice == 3 {
        for x in 0..5 {
            let right = parity(3, x + 1);
            rotate(text, right, 1);
            emit!(text, "vpxor ymm{right}, ymm{right}, {}", d(buffer, x, 0));
            emit!(text, "vmovdqa {}, ymm{right}", d(buffer, x, 0));
        }
    }
}

fn rotate(text: &mut String, register: usize, bytes: usize) {
    if !bytes.is_multiple_of(16) {
        emit!(text, "vpalignr ymm{register}, ymm{register}, ymm{register}, {}", 16 - bytes);
    }
}
