//! Four states, a 64-bit element each.
//!
//! A round reads one buffer and writes the other. θ's D, a plane and the next round's
//! parities take five registers each, which leaves one temporary and no need to spill.
//!
//! In: `rdi` is the state and `rsi` a spare buffer; `rdx` points at the first round constant
//! and `rcx` at the last; `r8` at the shuffles that rotate by 8 and 56; `rax` is not zero if
//! only the first plane is wanted.

use super::{LEAVE_AVX, Parities, column_parity};
use crate::keccak::source;
use crate::order::Order;
use crate::text::emit;
use anyhow::Result;

const D: usize = 0;
const B: usize = 5;
const PARITY: usize = 10;
const TEMPORARY: usize = 15;

fn word(buffer: &str, index: usize) -> String {
    format!("ymmword ptr [{buffer} + {}]", 32 * index)
}

pub(crate) fn generate(order: &mut Order) -> Result<String> {
    let mut text = String::from("// The parities for the first round.\n");
    for x in 0..5 {
        column_parity(&mut text, PARITY + x, |y| word("rdi", x + 5 * y));
    }
    emit!(text, ".p2align 6\n2:");
    theta(&mut text, order)?;
    for (step, y) in order.five("planes")?.into_iter().enumerate() {
        plane(&mut text, order, y, if step == 0 { Parities::Start } else { Parities::Add })?;
    }
    emit!(text, "xchg rdi, rsi\nadd rdx, 32\ncmp rdx, rcx\njne 2b");

    emit!(text, "// The last round needs no parities.");
    theta(&mut text, order)?;
    plane(&mut text, order, 0, Parities::Skip)?;
    emit!(text, "test rax, rax\njnz 3f");
    (1..5).try_for_each(|y| plane(&mut text, order, y, Parities::Skip))?;
    emit!(text, "3:\n{LEAVE_AVX}");
    Ok(text)
}

fn theta(text: &mut String, order: &mut Order) -> Result<()> {
    emit!(text, "// θ's D.");
    for x in order.five("theta")? {
        rotate(text, D + x, PARITY + (x + 1) % 5, 1);
        emit!(text, "vpxor ymm{0}, ymm{0}, ymm{1}", D + x, PARITY + (x + 4) % 5);
    }
    Ok(())
}

fn plane(text: &mut String, order: &mut Order, y: usize, parities: Parities) -> Result<()> {
    emit!(text, "// θ, ρ and π for plane {y}.");
    for x in order.five(&format!("loads{y}"))? {
        let source = source(x, y);
        emit!(text, "vpxor ymm{}, ymm{}, {}", B + x, D + source.column, word("rdi", source.word));
        rotate(text, B + x, B + x, source.rotation);
    }
    emit!(text, "// χ, and the next round's parities.");
    for x in order.five(&format!("chi{y}"))? {
        let sum = PARITY + x;
        let result = if parities == Parities::Start { sum } else { TEMPORARY };
        emit!(text, "vpandn ymm{result}, ymm{}, ymm{}", B + (x + 1) % 5, B + (x + 2) % 5);
        emit!(text, "vpxor ymm{result}, ymm{result}, ymm{}", B + x);
        if (x, y) == (0, 0) {
            emit!(text, "vpxor ymm{result}, ymm{result}, {}", word("rdx", 0));
        }
        emit!(text, "vmovdqa {}, ymm{result}", word("rsi", x + 5 * y));
        if parities == Parities::Add {
            emit!(text, "vpxor ymm{sum}, ymm{sum}, ymm{result}");
        }
    }
    Ok(())
}

fn rotate(text: &mut String, to: usize, from: usize, left: usize) {
    match left {
        0 => {}
        8 | 56 => emit!(text, "vpshufb ymm{to}, ymm{from}, {}", word("r8", left / 56)),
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
