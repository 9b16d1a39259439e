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

use super::{emit, source};

const D: [&str; 5] = ["r8", "r9", "r10", "r11", "r12"];
/// `rbx` cannot be named as an operand, but the compiler may choose it.
const B: [&str; 5] = ["rax", "{any}", "r13", "r14", "r15"];
const TEMPORARY: &str = "rcx";
const STATE: &str = "rdi";
const SPARE: &str = "rsi";

// Any order is correct. These came from a random search that timed each on Zen 3, and are
// worth 7% there. The last two have a row for each plane.
const PLANE_ORDER: [usize; 5] = [0, 1, 2, 4, 3];
const THETA_ORDER: [usize; 5] = [3, 2, 1, 0, 4];
const PARITY_ORDER: [usize; 5] = [0, 2, 3, 1, 4];
const LOAD_ORDER: [[usize; 5]; 5] =
    [[0, 4, 2, 1, 3], [1, 2, 3, 4, 0], [2, 0, 1, 4, 3], [0, 1, 2, 3, 4], [3, 1, 2, 4, 0]];
const CHI_ORDER: [[usize; 5]; 5] =
    [[1, 3, 0, 2, 4], [2, 4, 1, 3, 0], [2, 3, 0, 1, 4], [1, 0, 4, 3, 2], [1, 4, 3, 0, 2]];

fn word(buffer: &str, index: usize) -> String {
    format!("qword ptr [{buffer} + {}]", 8 * index as isize - 96)
}

pub(super) fn generate() -> String {
    let mut text = String::new();
    parities(&mut text, STATE, &PLANE_ORDER);
    emit!(text, "jmp 3f\n.p2align 6\n2:");
    round(&mut text, SPARE, STATE, "[rdx + 8]");
    emit!(text, "add rdx, 16\n3:");
    round(&mut text, STATE, SPARE, "[rdx]");
    emit!(text, "cmp rdx, {}\njne 2b", word(SPARE, 25));

    theta(&mut text);
    plane(&mut text, SPARE, STATE, 0, "[rdx + 8]");
    emit!(text, "cmp {}, 0\njne 4f", word(SPARE, 26));
    for y in 1..5 {
        plane(&mut text, SPARE, STATE, y, "");
    }
    emit!(text, "4:");
    text
}

/// Expects the column parities in `B`, and leaves the next ones there.
fn round(text: &mut String, from: &str, to: &str, constant: &str) {
    let [early @ .., last] = PLANE_ORDER;
    theta(text);
    for y in early {
        plane(text, from, to, y, constant);
    }
    let inputs = [0, 1, 2, 3, 4].map(|x| D[source(x, last).column]);
    for x in LOAD_ORDER[last] {
        let input = inputs[x];
        emit!(text, "xor {input}, {}", word(from, source(x, last).word));
        rotate(text, input, source(x, last).rotation);
    }
    parities(text, to, &early);
    for x in CHI_ORDER[last] {
        chi(text, inputs, to, x, last, constant);
        emit!(text, "xor {}, {TEMPORARY}", B[x]);
    }
}

fn parities(text: &mut String, buffer: &str, planes: &[usize]) {
    for x in PARITY_ORDER {
        for (step, y) in planes.iter().enumerate() {
            let operation = if step == 0 { "mov" } else { "xor" };
            emit!(text, "{operation} {}, {}", B[x], word(buffer, x + 5 * y));
        }
    }
}

fn theta(text: &mut String) {
    for x in THETA_ORDER {
        emit!(text, "rorx {}, {}, 63", D[x], B[(x + 1) % 5]);
        emit!(text, "xor {}, {}", D[x], B[(x + 4) % 5]);
    }
}

fn plane(text: &mut String, from: &str, to: &str, y: usize, constant: &str) {
    for x in LOAD_ORDER[y] {
        let (input, source) = (B[x], source(x, y));
        emit!(text, "mov {input}, {}", word(from, source.word));
        emit!(text, "xor {input}, {}", D[source.column]);
        rotate(text, input, source.rotation);
    }
    for x in CHI_ORDER[y] {
        chi(text, B, to, x, y, constant);
    }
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
