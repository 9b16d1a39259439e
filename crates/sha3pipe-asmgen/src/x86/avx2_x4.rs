//! Four states, a 64-bit element each.
//!
//! A round reads one buffer and writes the other. θ's D, a plane and the next round's
//! parities take five registers each, which leaves one temporary and no need to spill.
//!
//! In: `rdi` is the state and `rsi` a spare buffer; `rdx` points at the first round constant
//! and `rcx` at the last; `r8` at the shuffles that rotate by 8 and 56; `rax` has the shortcuts.

use super::{
    Buffer, LEAVE_AVX, ONLY_FIRST_PLANE, Parities, Parts, column_parity, one_round_a_turn, reorder,
};
use crate::keccak::{Given, source};
use crate::order::Order;
use crate::text::emit;
use anyhow::Result;

/// The first of the five registers for θ's D, for the plane that χ reads, and for the parities.
const D: usize = 0;
const B: usize = 5;
const PARITY: usize = 10;
const TEMPORARY: usize = 15;

fn word(buffer: Buffer, index: usize) -> String {
    buffer.address("ymmword", index)
}

/// What a round reads and writes.
#[derive(Clone, Copy)]
pub(super) struct Places {
    pub(super) from: Buffer,
    pub(super) to: Buffer,
    pub(super) constant: Buffer,
    pub(super) shuffles: Buffer,
    pub(super) given: Given,
}

/// The two buffers' pointers are swapped after each round, so the same code serves both directions.
pub(crate) fn generate(order: &mut Order) -> Result<String> {
    let places = Places {
        from: Buffer::new("rdi", 0, 32),
        to: Buffer::new("rsi", 0, 32),
        constant: Buffer::new("rdx", 0, 32),
        shuffles: Buffer::new("r8", 0, 32),
        given: Given::Everything,
    };
    let Parts { start, short_start, out, first_plane, other_planes, .. } =
        parts(order, places, places)?;
    let round = reorder(order, "sequence", &out)?;
    let mut text = one_round_a_turn(&(short_start + "jmp 6f\n"), &start, &round, 32);
    emit!(text, "{first_plane}test al, {ONLY_FIRST_PLANE}\njnz 3f");
    emit!(text, "{other_planes}3:\n{LEAVE_AVX}");
    Ok(text)
}

pub(super) fn parts(order: &mut Order, out: Places, back: Places) -> Result<Parts> {
    let short = Places { given: Given::ShortBlock, ..out };
    let mut first_plane = String::from("// The last round needs no parities.\n");
    theta(&mut first_plane, order, back)?;
    plane(&mut first_plane, order, back, 0, Parities::Skip)?;
    let mut other_planes = String::new();
    for y in 1..5 {
        plane(&mut other_planes, order, back, y, Parities::Skip)?;
    }
    Ok(Parts {
        start: first_parities(out),
        short_start: first_parities(short) + &round(order, short)?,
        out: round(order, out)?,
        back: round(order, back)?,
        first_plane,
        other_planes,
    })
}

fn first_parities(Places { from, given, .. }: Places) -> String {
    let mut text = String::from("// The parities for the first round.\n");
    for x in 0..5 {
        column_parity(&mut text, PARITY + x, given, x, |index| word(from, index));
    }
    text
}

fn round(order: &mut Order, places: Places) -> Result<String> {
    let mut text = String::new();
    theta(&mut text, order, places)?;
    for (step, y) in order.five("planes")?.into_iter().enumerate() {
        let parities = if step == 0 { Parities::Start } else { Parities::Add };
        plane(&mut text, order, places, y, parities)?;
    }
    Ok(text)
}

fn theta(text: &mut String, order: &mut Order, places: Places) -> Result<()> {
    emit!(text, "// θ's D.");
    for x in order.five("theta")? {
        rotate(text, places, D + x, PARITY + (x + 1) % 5, 1);
        emit!(text, "vpxor ymm{0}, ymm{0}, ymm{1}", D + x, PARITY + (x + 4) % 5);
    }
    Ok(())
}

fn plane(
    text: &mut String,
    order: &mut Order,
    places: Places,
    y: usize,
    parities: Parities,
) -> Result<()> {
    emit!(text, "// θ, ρ and π for plane {y}.");
    for x in order.five(&format!("loads{y}"))? {
        let source = source(x, y);
        let mut mixed = D + source.column;
        if places.given.has(source.word) {
            emit!(text, "vpxor ymm{}, ymm{mixed}, {}", B + x, word(places.from, source.word));
            mixed = B + x;
        }
        rotate(text, places, B + x, mixed, source.rotation);
    }
    emit!(text, "// χ, and the next round's parities.");
    for x in order.five(&format!("chi{y}"))? {
        let sum = PARITY + x;
        let result = if parities == Parities::Start { sum } else { TEMPORARY };
        emit!(text, "vpandn ymm{result}, ymm{}, ymm{}", B + (x + 1) % 5, B + (x + 2) % 5);
        emit!(text, "vpxor ymm{result}, ymm{result}, ymm{}", B + x);
        if (x, y) == (0, 0) {
            emit!(text, "vpxor ymm{result}, ymm{result}, {}", word(places.constant, 0));
        }
        emit!(text, "vmovdqa {}, ymm{result}", word(places.to, x + 5 * y));
        if parities == Parities::Add {
            emit!(text, "vpxor ymm{sum}, ymm{sum}, ymm{result}");
        }
    }
    Ok(())
}

fn rotate(text: &mut String, places: Places, to: usize, from: usize, left: usize) {
    match left {
        0 => {}
        8 => emit!(text, "vpshufb ymm{to}, ymm{from}, {}", word(places.shuffles, 0)),
        56 => emit!(text, "vpshufb ymm{to}, ymm{from}, {}", word(places.shuffles, 1)),
        _ => {
            emit!(text, "vpsrlq ymm{TEMPORARY}, ymm{from}, {}", 64 - left);
            // An addition issues on more ports than a shift.
            match left {
                1 => emit!(text, "vpaddq ymm{to}, ymm{from}, ymm{from}"),
                _ => emit!(text, "vpsllq ymm{to}, ymm{from}, {left}"),
            }
            emit!(text, "vpor ymm{to}, ymm{to}, ymm{TEMPORARY}");
        }
    }
}
