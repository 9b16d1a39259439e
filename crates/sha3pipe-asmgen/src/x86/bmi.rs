//! One state in general registers and memory, with `andn` and `rorx`.
//!
//! A round reads one buffer and writes the other. Its last plane is built in the
//! registers of θ's D, which frees the others for the next round's parities.
//!
//! In: `rdi` and `rsi` point at word 12 of the state and of a spare buffer, so that
//! each offset fits a byte, and `rdx` at the first round constant. Word 25 of the spare buffer
//! is the address of the last even round's constant. Word 26 is not zero if only the first plane
//! of the result is wanted.
//!
//! A profiler walks the stack from any instruction. So the code leaves `rsp` and `rbp` alone, and
//! uses only registers that the compiler knows of: its unwind information then holds throughout.

use crate::keccak::source;
use crate::order::Order;
use crate::text::emit;
use anyhow::Result;

const D: [&str; 5] = ["r8", "r9", "r10", "r11", "r12"];
/// `rbx` cannot be named as an operand, but the compiler may choose it.
const B: [&str; 5] = ["rax", "{any}", "r13", "r14", "r15"];
const TEMPORARY: &str = "rcx";
const STATE: &str = "rdi";
const SPARE: &str = "rsi";

fn word(buffer: &str, index: usize) -> String {
    format!("qword ptr [{buffer} + {}]", 8 * index as isize - 96)
}

pub(crate) fn generate(order: &mut Order) -> Result<String> {
    let (mut text, planes) = (String::new(), order.five("planes")?);
    parities(&mut text, order, STATE, &planes)?;
    emit!(text, "jmp 3f\n.p2align 6\n2:");
    round(&mut text, order, [SPARE, STATE], "[rdx + 8]")?;
    emit!(text, "add rdx, 16\n3:");
    round(&mut text, order, [STATE, SPARE], "[rdx]")?;
    emit!(text, "cmp rdx, {}\njne 2b", word(SPARE, 25));

    emit!(text, "// The last round needs no parities.");
    theta(&mut text, order)?;
    plane(&mut text, order, [SPARE, STATE], 0, "[rdx + 8]")?;
    emit!(text, "cmp {}, 0\njne 4f", word(SPARE, 26));
    for y in 1..5 {
        plane(&mut text, order, [SPARE, STATE], y, "")?;
    }
    emit!(text, "4:");
    Ok(text)
}

/// Expects the column parities in `B`, and leaves the next ones there.
fn round(
    text: &mut String,
    order: &mut Order,
    [from, to]: [&str; 2],
    constant: &str,
) -> Result<()> {
    let [early @ .., last] = order.five("planes")?;
    theta(text, order)?;
    for y in early {
        plane(text, order, [from, to], y, constant)?;
    }
    emit!(text, "// θ, ρ and π for plane {last}, in the registers of D.");
    let inputs = [0, 1, 2, 3, 4].map(|x| D[source(x, last).column]);
    for x in order.five(&format!("loads{last}"))? {
        let input = inputs[x];
        emit!(text, "xor {input}, {}", word(from, source(x, last).word));
        rotate(text, input, source(x, last).rotation);
    }
    parities(text, order, to, &early)?;
    emit!(text, "// χ of plane {last}, which completes the parities.");
    for x in order.five(&format!("chi{last}"))? {
        chi(text, inputs, to, x, last, constant);
        emit!(text, "xor {}, {TEMPORARY}", B[x]);
    }
    Ok(())
}

fn parities(text: &mut String, order: &mut Order, buffer: &str, planes: &[usize]) -> Result<()> {
    emit!(text, "// The parities of planes {planes:?}.");
    for x in order.five("parities")? {
        for (step, y) in planes.iter().enumerate() {
            let operation = if step == 0 { "mov" } else { "xor" };
            emit!(text, "{operation} {}, {}", B[x], word(buffer, x + 5 * y));
        }
    }
    Ok(())
}

fn theta(text: &mut String, order: &mut Order) -> Result<()> {
    emit!(text, "// θ's D.");
    for x in order.five("theta")? {
        emit!(text, "rorx {}, {}, 63", D[x], B[(x + 1) % 5]);
        emit!(text, "xor {}, {}", D[x], B[(x + 4) % 5]);
    }
    Ok(())
}

fn plane(
    text: &mut String,
    order: &mut Order,
    [from, to]: [&str; 2],
    y: usize,
    constant: &str,
) -> Result<()> {
    emit!(text, "// θ, ρ and π for plane {y}.");
    for x in order.five(&format!("loads{y}"))? {
        let (input, source) = (B[x], source(x, y));
        emit!(text, "mov {input}, {}", word(from, source.word));
        emit!(text, "xor {input}, {}", D[source.column]);
        rotate(text, input, source.rotation);
    }
    emit!(text, "// χ of plane {y}.");
    for x in order.five(&format!("chi{y}"))? {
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
fn chi(text: &mut String, inputs: [&str; 5], to: &str, x: usize, y: usize, constant: &str) {
    emit!(text, "andn {TEMPORARY}, {}, {}", inputs[(x + 1) % 5], inputs[(x + 2) % 5]);
    emit!(text, "xor {TEMPORARY}, {}", inputs[x]);
    if (x, y) == (0, 0) {
        emit!(text, "xor {TEMPORARY}, qword ptr {constant}");
    }
    emit!(text, "mov {}, {TEMPORARY}", word(to, x + 5 * y));
}
