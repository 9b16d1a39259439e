//! One state in general registers and memory, with `andn` and `rorx`.
//!
//! A round reads one buffer and writes the other. Its last plane is built in the
//! registers of θ's D, which frees the others for the next round's parities.
//!
//! In: `rdi` and `rsi` point at word 12 of the state and of a spare buffer, so that
//! each offset fits a byte, and `rdx` at the first round constant. Word 25 of the spare buffer
//! is the address of the last even round's constant. Word 26 is not zero if only the first plane
//! of the result is wanted.

use super::{Buffer, Parts};
use crate::keccak::source;
use crate::order::Order;
use crate::text::emit;
use anyhow::Result;

const D: [&str; 5] = ["r8", "r9", "r10", "r11", "r12"];
/// `rbx` cannot be named as an operand, but the compiler may choose it.
const B: [&str; 5] = ["rax", "{any}", "r13", "r14", "r15"];
const TEMPORARY: &str = "rcx";
const SPARE: Buffer = Buffer::new("rsi", -96, 8);

fn word(buffer: Buffer, index: usize) -> String {
    buffer.address("qword", index)
}

pub(crate) fn generate(order: &mut Order) -> Result<String> {
    Ok(two_rounds_a_turn(parts(order, Buffer::new("rdi", -96, 8), 8)?, 8))
}

/// `step` is the distance between round constants.
pub(super) fn two_rounds_a_turn(parts: Parts, step: usize) -> String {
    let Parts { start, out, back, first_plane, other_planes } = parts;
    let mut text = String::new();
    emit!(text, "{start}jmp 3f\n.p2align 6\n2:\n{back}add rdx, {}\n3:", 2 * step);
    emit!(text, "{out}cmp rdx, {}\njne 2b", word(SPARE, 25));
    emit!(text, "{first_plane}cmp {}, 0\njne 4f\n{other_planes}4:", word(SPARE, 26));
    text
}

pub(super) fn parts(order: &mut Order, state: Buffer, step: usize) -> Result<Parts> {
    let [mut start, mut out, mut back, mut first_plane, mut other_planes]: [String; 5] =
        Default::default();
    let (planes, second_constant) = (order.five("scalar planes")?, &format!("[rdx + {step}]"));
    parities(&mut start, order, state, &planes)?;
    round(&mut out, order, [state, SPARE], "[rdx]")?;
    round(&mut back, order, [SPARE, state], second_constant)?;
    emit!(first_plane, "// The last round needs no parities.");
    theta(&mut first_plane, order)?;
    plane(&mut first_plane, order, [SPARE, state], 0, second_constant)?;
    (1..5).try_for_each(|y| plane(&mut other_planes, order, [SPARE, state], y, ""))?;
    Ok(Parts { start, out, back, first_plane, other_planes })
}

/// Expects the column parities in `B`, and leaves the next ones there.
fn round(
    text: &mut String,
    order: &mut Order,
    [from, to]: [Buffer; 2],
    constant: &str,
) -> Result<()> {
    let [early @ .., last] = order.five("scalar planes")?;
    theta(text, order)?;
    for y in early {
        plane(text, order, [from, to], y, constant)?;
    }
    emit!(text, "// θ, ρ and π for plane {last}, in the registers of D.");
    let inputs = [0, 1, 2, 3, 4].map(|x| D[source(x, last).column]);
    for x in order.five(&format!("scalar loads{last}"))? {
        let input = inputs[x];
        emit!(text, "xor {input}, {}", word(from, source(x, last).word));
        rotate(text, input, source(x, last).rotation);
    }
    parities(text, order, to, &early)?;
    emit!(text, "// χ of plane {last}, which completes the parities.");
    for x in order.five(&format!("scalar chi{last}"))? {
        chi(text, inputs, to, x, last, constant);
        emit!(text, "xor {}, {TEMPORARY}", B[x]);
    }
    Ok(())
}

fn parities(text: &mut String, order: &mut Order, buffer: Buffer, planes: &[usize]) -> Result<()> {
    emit!(text, "// The parities of planes {planes:?}.");
    for x in order.five("scalar parities")? {
        for (step, y) in planes.iter().enumerate() {
            let operation = if step == 0 { "mov" } else { "xor" };
            emit!(text, "{operation} {}, {}", B[x], word(buffer, x + 5 * y));
        }
    }
    Ok(())
}

fn theta(text: &mut String, order: &mut Order) -> Result<()> {
    emit!(text, "// θ's D.");
    for x in order.five("scalar theta")? {
        emit!(text, "rorx {}, {}, 63", D[x], B[(x + 1) % 5]);
        emit!(text, "xor {}, {}", D[x], B[(x + 4) % 5]);
    }
    Ok(())
}

fn plane(
    text: &mut String,
    order: &mut Order,
    [from, to]: [Buffer; 2],
    y: usize,
    constant: &str,
) -> Result<()> {
    emit!(text, "// θ, ρ and π for plane {y}.");
    for x in order.five(&format!("scalar loads{y}"))? {
        let (input, source) = (B[x], source(x, y));
        emit!(text, "mov {input}, {}", word(from, source.word));
        emit!(text, "xor {input}, {}", D[source.column]);
        rotate(text, input, source.rotation);
    }
    emit!(text, "// χ of plane {y}.");
    for x in order.five(&format!("scalar chi{y}"))? {
        chi(text, B, to, x, y, constant);
    }
    Ok(())
}

fn rotate(text: &mut String, register: &str, left: usize) {
    if left != 0 {
        emit!(text, "rol {register}, {left}");
    }
}

/// Stores one word, with ι if it is the first, and leaves it in the temporary.
fn chi(text: &mut String, inputs: [&str; 5], to: Buffer, x: usize, y: usize, constant: &str) {
    emit!(text, "andn {TEMPORARY}, {}, {}", inputs[(x + 1) % 5], inputs[(x + 2) % 5]);
    emit!(text, "xor {TEMPORARY}, {}", inputs[x]);
    if (x, y) == (0, 0) {
        emit!(text, "xor {TEMPORARY}, qword ptr {constant}");
    }
    emit!(text, "mov {}, {TEMPORARY}", word(to, x + 5 * y));
}
