//! One state in general registers and memory, with `andn` and `rorx`.
//!
//! A round reads one buffer and writes the other. Its last plane is built in the
//! registers of θ's D, which frees the others for the next round's parities.
//!
//! In: `rdi` and `rsi` point at word 12 of the state and of a spare buffer, so that
//! each offset fits a byte, and `rdx` at the first round constant. Word 25 of the spare buffer
//! is the address of the last even round's constant. Word 26 has the shortcuts.

use super::{Buffer, ONLY_FIRST_PLANE, Parts, SHORT_BLOCK};
use crate::keccak::{Given, source};
use crate::order::Order;
use crate::text::emit;
use anyhow::Result;

/// θ's D.
const D: [&str; 5] = ["r8", "r9", "r10", "r11", "r12"];
/// The plane that χ reads, and between rounds the parities. `{any}` stands for `rbx`, which
/// cannot be named as an operand, but which the compiler may choose.
const B: [&str; 5] = ["rax", "{any}", "r13", "r14", "r15"];
const TEMPORARY: &str = "rcx";
const SPARE: Buffer = Buffer::new("rsi", -96, 8);

fn word(buffer: Buffer, index: usize) -> String {
    buffer.address("qword", index)
}

/// What a round reads and writes.
#[derive(Clone, Copy)]
struct Places<'a> {
    from: Buffer,
    to: Buffer,
    constant: &'a str,
    given: Given,
}

pub(crate) fn generate(order: &mut Order) -> Result<String> {
    let parts = parts(order, Buffer::new("rdi", -96, 8), 8)?;
    Ok(two_rounds_a_turn(parts.reordered(order)?, 8))
}

/// `step` is the distance between round constants.
pub(super) fn two_rounds_a_turn(parts: Parts, step: usize) -> String {
    let Parts { start, short_start, out, back, first_plane, other_planes } = parts;
    let last_constant = word(SPARE, 25);
    let shortcuts = word(SPARE, 26);
    let mut text = String::new();
    emit!(text, "test {shortcuts}, {SHORT_BLOCK}\njz 5f\n{short_start}jmp 6f");
    emit!(text, "5:\n{start}jmp 3f");
    emit!(text, ".p2align 6\n2:\n{back}add rdx, {}", 2 * step);
    emit!(text, "3:\n{out}6:\ncmp rdx, {last_constant}\njne 2b");
    emit!(text, "{first_plane}test {shortcuts}, {ONLY_FIRST_PLANE}\njnz 4f\n{other_planes}4:");
    text
}

pub(super) fn parts(order: &mut Order, state: Buffer, step: usize) -> Result<Parts> {
    let second_constant = format!("[rdx + {step}]");
    let out = Places { from: state, to: SPARE, constant: "[rdx]", given: Given::Everything };
    let back = Places { from: SPARE, to: state, constant: &second_constant, ..out };
    let short = Places { given: Given::ShortBlock, ..out };

    let mut first_plane = String::from("// The last round needs no parities.\n");
    theta(&mut first_plane, order)?;
    plane(&mut first_plane, order, back, 0)?;
    let mut other_planes = String::new();
    for y in 1..5 {
        plane(&mut other_planes, order, back, y)?;
    }
    Ok(Parts {
        start: first_parities(order, out)?,
        short_start: first_parities(order, short)? + &round(order, short)?,
        out: round(order, out)?,
        back: round(order, back)?,
        first_plane,
        other_planes,
    })
}

fn first_parities(order: &mut Order, Places { from, given, .. }: Places<'_>) -> Result<String> {
    let mut text = String::new();
    parities(&mut text, order, from, given, &[0, 1, 2, 3, 4])?;
    Ok(text)
}

/// Expects the column parities in `B`, and leaves the next ones there.
fn round(order: &mut Order, places: Places<'_>) -> Result<String> {
    let mut text = String::new();
    let [early @ .., last] = order.five("scalar planes")?;
    theta(&mut text, order)?;
    for y in early {
        plane(&mut text, order, places, y)?;
    }
    emit!(text, "// θ, ρ and π for plane {last}, in the registers of D.");
    let inputs = [0, 1, 2, 3, 4].map(|x| D[source(x, last).column]);
    for x in order.five(&format!("scalar loads{last}"))? {
        let source = source(x, last);
        if places.given.has(source.word) {
            emit!(text, "xor {}, {}", inputs[x], word(places.from, source.word));
        }
        rotate(&mut text, inputs[x], source.rotation);
    }
    parities(&mut text, order, places.to, Given::Everything, &early)?;
    emit!(text, "// χ of plane {last}, which completes the parities.");
    for x in order.five(&format!("scalar chi{last}"))? {
        chi(&mut text, inputs, places, x, last);
        emit!(text, "xor {}, {TEMPORARY}", B[x]);
    }
    Ok(text)
}

fn parities(
    text: &mut String,
    order: &mut Order,
    buffer: Buffer,
    given: Given,
    planes: &[usize],
) -> Result<()> {
    emit!(text, "// The parities of planes {planes:?}.");
    for x in order.five("scalar parities")? {
        let column = planes.iter().map(|y| x + 5 * y).filter(|&index| given.has(index));
        for (step, index) in column.enumerate() {
            let operation = if step == 0 { "mov" } else { "xor" };
            emit!(text, "{operation} {}, {}", B[x], word(buffer, index));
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

fn plane(text: &mut String, order: &mut Order, places: Places<'_>, y: usize) -> Result<()> {
    emit!(text, "// θ, ρ and π for plane {y}.");
    for x in order.five(&format!("scalar loads{y}"))? {
        let source = source(x, y);
        if places.given.has(source.word) {
            emit!(text, "mov {}, {}", B[x], word(places.from, source.word));
            emit!(text, "xor {}, {}", B[x], D[source.column]);
            rotate(text, B[x], source.rotation);
        } else {
            emit!(text, "rorx {}, {}, {}", B[x], D[source.column], 64 - source.rotation);
        }
    }
    emit!(text, "// χ of plane {y}.");
    for x in order.five(&format!("scalar chi{y}"))? {
        chi(text, B, places, x, y);
    }
    Ok(())
}

fn rotate(text: &mut String, register: &str, left: usize) {
    if left != 0 {
        emit!(text, "rol {register}, {left}");
    }
}

/// Stores one word, with ι if it is the first, and leaves it in the temporary.
fn chi(text: &mut String, inputs: [&str; 5], places: Places<'_>, x: usize, y: usize) {
    emit!(text, "andn {TEMPORARY}, {}, {}", inputs[(x + 1) % 5], inputs[(x + 2) % 5]);
    emit!(text, "xor {TEMPORARY}, {}", inputs[x]);
    if (x, y) == (0, 0) {
        emit!(text, "xor {TEMPORARY}, qword ptr {}", places.constant);
    }
    emit!(text, "mov {}, {TEMPORARY}", word(places.to, x + 5 * y));
}
