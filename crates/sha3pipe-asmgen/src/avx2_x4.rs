//! Four states, a 64-bit element each.
//!
//! A round reads one buffer and writes the other. θ's D, a plane and the next round's
//! parities take five registers each, which leaves one temporary and no need to spill.
//!
//! In: `rdi` is the state and `rsi` a spare buffer; `rdx` points at the first round constant
//! and `rcx` at the last; `r8` at the shuffles that rotate by 8 and 56; `rax` is not zero if
//! only the first plane is wanted.

use super::{LEAVE_AVX, column_parity, emit, source};

const D: usize = 0;
const B: usize = 5;
const PARITY: usize = 10;
const TEMPORARY: usize = 15;

/// Any order is correct; this one came from a random search that timed each on Zen 3.
const PLANE_ORDER: [usize; 5] = [3, 1, 4, 2, 0];

fn word(buffer: &str, index: usize) -> String {
    format!("ymmword ptr [{buffer} + {}]", 32 * index)
}

pub(super) fn generate() -> String {
    let mut text = String::new();
    for x in 0..5 {
        column_parity(&mut text, PARITY + x, |y| word("rdi", x + 5 * y));
    }
    emit!(text, ".p2align 6\n2:");
    theta(&mut text);
    for y in PLANE_ORDER {
        plane(&mut text, y, true);
    }
    emit!(text, "xchg rdi, rsi\nadd rdx, 32\ncmp rdx, rcx\njne 2b");

    theta(&mut text);
    plane(&mut text, 0, false);
    emit!(text, "test rax, rax\njnz 3f");
    (1..5).for_each(|y| plane(&mut text, y, false));
    emit!(text, "3:\n{LEAVE_AVX}");
    text
}

fn theta(text: &mut String) {
    for x in 0..5 {
        rotate(text, D + x, PARITY + (x + 1) % 5, 1);
        emit!(text, "vpxor ymm{0}, ymm{0}, ymm{1}", D + x, PARITY + (x + 4) % 5);
    }
}

fn plane(text: &mut String, y: usize, gather: bool) {
    for x in 0..5 {
        let source = source(x, y);
        emit!(text, "vpxor ymm{}, ymm{}, {}", B + x, D + source.column, word("rdi", source.word));
        rotate(text, B + x, B + x, source.rotation);
    }
    for x in 0..5 {
        let sum = PARITY + x;
        let result = if gather && y == PLANE_ORDER[0] { sum } else { TEMPORARY };
        emit!(text, "vpandn ymm{result}, ymm{}, ymm{}", B + (x + 1) % 5, B + (x + 2) % 5);
        emit!(text, "vpxor ymm{result}, ymm{result}, ymm{}", B + x);
        if (x, y) == (0, 0) {
            emit!(text, "vpxor ymm{result}, ymm{result}, {}", word("rdx", 0));
        }
        emit!(text, "vmovdqa {}, ymm{result}", word("rsi", x + 5 * y));
        if gather && result != sum {
            emit!(text, "vpxor ymm{sum}, ymm{sum}, ymm{result}");
        }
    }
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
