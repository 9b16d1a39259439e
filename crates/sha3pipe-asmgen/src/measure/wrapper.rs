//! Wraps a kernel so that C can call it, as `Candidate` in `harness.c`: with its memory and its
//! constants, for one permutation of 24 rounds.
//!
//! Only the time matters, so the constants are zeros. Each generator's first comment says what the
//! registers that are set here mean.

use crate::kernels::{Entry, Kernel};
use crate::text::emit;

const X86_SAVED: [&str; 5] = ["rbx", "r12", "r13", "r14", "r15"];

pub(super) fn wrap(text: &mut String, kernel: &Kernel, code: &str) {
    if kernel.architecture() == "aarch64" {
        wrap_aarch64(text, kernel.states, code);
    } else {
        wrap_x86(text, kernel, code);
    }
}

fn wrap_aarch64(text: &mut String, states: usize, code: &str) {
    const CONSTANTS_ROW: usize = 32;
    let general = (19..31).map(|number| format!("x{number}"));
    let vector = (8..16).map(|number| format!("d{number}"));
    let saved: Vec<String> = general.chain(vector).collect();
    let frame_len = 8 * saved.len();
    let states_len = 200 * states.next_power_of_two();
    // The kernels for four states go through their loop in two passes.
    let turns_a_pass = if states == 4 { 12 } else { 24 };

    emit!(text, "sub sp, sp, #{frame_len}");
    for (index, register) in saved.iter().enumerate() {
        emit!(text, "str {register}, [sp, #{}]", 8 * index);
    }
    emit!(text, "add x2, x1, #{}\nstr x2, [x0, #{states_len}]", CONSTANTS_ROW * turns_a_pass);
    emit!(text, "add x2, x1, #{}\nstr x2, [x0, #{}]", CONSTANTS_ROW * 24, states_len + 8);
    text.push_str(code);
    for (index, register) in saved.iter().enumerate() {
        emit!(text, "ldr {register}, [sp, #{}]", 8 * index);
    }
    emit!(text, "add sp, sp, #{frame_len}\nret");
}

fn wrap_x86(text: &mut String, kernel: &Kernel, code: &str) {
    for register in X86_SAVED {
        emit!(text, "push {register}");
    }
    emit!(text, "mov rdx, rsi\nxor eax, eax");
    match kernel.entry {
        Entry::Bmi => {
            emit!(text, "add rdi, 96\nlea rsi, [rdi + 256]");
            emit!(text, "lea rcx, [rdx + 176]\nmov [rsi + 104], rcx");
        }
        Entry::Avx2WithBmi => {
            emit!(text, "lea rsi, [rdi + 1696]");
            emit!(text, "lea rcx, [rdx + 704]\nmov [rsi + 104], rcx");
        }
        Entry::Avx2 => {
            let word_len = 8 * kernel.states;
            // The buffers for sixteen states also hold θ's D.
            let words = if kernel.states == 16 { 30 } else { 25 };
            emit!(text, "lea rsi, [rdi + {}]", words * word_len);
            emit!(text, "lea rcx, [rdx + {}]\nmov r8, rdx", 23 * word_len);
        }
        _ => emit!(text, "lea rsi, [rdx + 256]\nmov [rsi], rdx\nlea rcx, [rdx + 184]"),
    }
    emit!(text, "{code}");
    for register in X86_SAVED.iter().rev() {
        emit!(text, "pop {register}");
    }
    emit!(text, "ret");
}
