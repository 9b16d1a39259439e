//! Four states, a 64-bit element each.
//!
//! A round reads one buffer and writes the other. θ's D, a plane and the next round's
//! parities take five registers each, which leaves one temporary and no need to spill.
//!
//! In: `rdi` is the state and `rsi` a spare buffer; `rdx` points at the first round constant
//! and `rcx` at the last; `r8` at the shuffles that rotate by 8 and 56; `rax` is not zero if
//! only the first plane is wanted.

use super::{Buffer, LEAVE_AVX, Parities, Parts, column_parity};
use crate::keccak::source;
use crate::order::Order;
use crate::text::emit;
use anyhow::Result;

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
}

/// The registers trade places, so one round serves both ways.
pub(crate) fn generate(order: &mut Order) -> Result<String> {
    let [from, to, constant, shuffles] =
        ["rdi", "rsi", "rdx", "r8"].map(|base| Buffer::new(base, 0, 32));
    let Parts { start, out, first_plane, other_planes, .. } =
        parts(order, [Places { from, to, constant, shuffles }; 2])?;
    let mut text = String::new();
    emit!(text, "{start}.p2align 6\n2:\n{out}xchg rdi, rsi\nadd rdx, 32\ncmp rdx, rcx\njne 2b");
    emit!(text, "{first_plane}test rax, rax\njnz 3f\n{other_planes}3:\n{LEAVE_AVX}");
    Ok(text)
}

pub(super) fn parts(order: &mut Order, [out, back]: [Places; 2]) -> Result<Parts> {
    let mut start = String::from("// The parities for the first round.\n");
    (0..5).for_each(|x| column_parity(&mut start, PARITY + x, |y| word(out.from, x + 5 * y)));
    let mut first_plane = String::from("// The last round needs no parities.\n");
    theta(&mut first_plane, order, back)?;
    plane(&mut first_plane, order, back, 0, Parities::Skip)?;
    let mut other_planes = String::new();
    (1..5).try_for_each(|y| plane(&mut other_planes, order, back, y, Parities::Skip))?;
    Ok(Parts {
        start,
        out: round(order, out)?,
        back: round(order, back)?,
        first_plane,
        other_planes,
    })
}

fn round(order: &mut Order, places: Places) -> Result<String> {
    let mut text = String::new();
    theta(&mut text, order, places)?;
    for (step, y) in order.five("planes")?.into_iter().enumerate() {
        plane(
            &mut text,
            order,
            places,
            y,
            if step == 0 { Parities::Start } else { Parities::Add },
        )?;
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
        emit!(
            text,
            "vpxor ymm{}, ymm{}, {}",
            B + x,
            D + source.column,
            word(places.from, source.word)
        );
        rotate(text, places, B + x, B + x, source.rotation);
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
        8 | 56 => emit!(text, "vpshufb ymm{to}, ymm{from}, {}", word(places.shuffles, left / 56)),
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
