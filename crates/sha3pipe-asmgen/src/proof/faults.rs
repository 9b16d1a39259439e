//! The proof must fail for a kernel that is wrong.

use super::logic::Logic;
use super::program::{Instruction, Program, number};
use super::{WRONG_RESULT, generated_kernels, prove};
use anyhow::Result;

/// How many faults of each kind are planted in each kernel.
const FAULTS: usize = 3;

const ROTATIONS: &[&str] =
    &["rol", "rorx", "vprolq", "vpsllq", "vpalignr", "ror", "rori", "xar", "sri", "slli", "sll"];
const XORS: &[&str] = &["xor", "vpxor", "vpxorq", "vpternlogq", "eor", "eor3"];

/// An operand of an instruction, and what takes its place.
struct Fault {
    instruction: usize,
    operand: usize,
    text: String,
}

/// Each count of a rotation or a shift, off by one.
fn wrong_rotations(instructions: &[Instruction]) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (instruction, Instruction { mnemonic, operands, .. }) in instructions.iter().enumerate() {
        for (operand, text) in operands.iter().enumerate() {
            let digits = text.trim_start_matches("ror ").trim_start_matches('#');
            let is_count = ROTATIONS.contains(&mnemonic.as_str()) || text.starts_with("ror ");
            if is_count && let Some(count) = number(digits) {
                let text = text.replace(digits, &(count ^ 1).to_string());
                faults.push(Fault { instruction, operand, text });
            }
        }
    }
    faults
}

/// Each XOR, with one source register replaced by that of the XOR before it.
fn wrong_registers(instructions: &[Instruction]) -> Vec<Fault> {
    // The second operand is a source in every syntax.
    let operand = 1;
    let mut xors = Vec::new();
    for (index, instruction) in instructions.iter().enumerate() {
        let is_xor = XORS.contains(&instruction.mnemonic.as_str());
        if is_xor && !instruction.operands[operand].contains('[') {
            xors.push((index, instruction));
        }
    }
    let mut faults = Vec::new();
    for (&(_, before), &(instruction, xor)) in xors.iter().zip(xors.iter().skip(1)) {
        let wrong = &before.operands[operand];
        let right = &xor.operands[operand];
        let is_vector = |register: &str| register.contains("mm") || register.contains('.');
        if wrong != right && is_vector(wrong) == is_vector(right) {
            faults.push(Fault { instruction, operand, text: wrong.clone() });
        }
    }
    faults
}

fn assert_rejected(faults_in: fn(&[Instruction]) -> Vec<Fault>) -> Result<()> {
    let mut logic = Logic::new();
    for (kernel, text) in generated_kernels()? {
        let program = Program::parse(&text);
        let faults =
            fastrand::Rng::with_seed(202).choose_multiple(faults_in(&program.instructions), FAULTS);
        assert_eq!(faults.len(), FAULTS, "{kernel} has too few places for this fault");
        for Fault { instruction, operand, text } in faults {
            let mut faulty = program.clone();
            faulty.instructions[instruction].operands[operand] = text;
            let verdict = verdict(&mut logic, &kernel, &faulty);
            let planted = &faulty.instructions[instruction];
            assert!(verdict.contains(WRONG_RESULT), "{kernel}, {planted}: {verdict}");
        }
    }
    Ok(())
}

fn verdict(logic: &mut Logic, kernel: &str, program: &Program) -> String {
    match prove(logic, kernel, program) {
        Ok(()) => "proved".into(),
        Err(error) => format!("{error:#}"),
    }
}

#[test]
fn a_wrong_rotation_in_any_kernel_is_rejected() -> Result<()> {
    assert_rejected(wrong_rotations)
}

#[test]
fn a_wrong_register_in_any_kernel_is_rejected() -> Result<()> {
    assert_rejected(wrong_registers)
}

#[test]
fn a_kernel_that_breaks_its_contract_is_rejected() -> Result<()> {
    #[rustfmt::skip]
    let first_lines = [
        ("bmi", "popcnt rax, rcx", "does not know this instruction"),
        ("bmi", ".byte 0x90", "does not know this instruction"),
        ("bmi", "mov rbp, rax", "does not know this operand"),
        ("bmi", "mov rax, qword ptr [rdi + 104]", "outside its memory"),
        ("bmi", "mov qword ptr [rdx], rax", "may only read"),
        // Word 12 is not given in a short block.
        ("bmi", "mov rax, qword ptr [rdi]", "ShortBlock, only_first_plane: false }: line 1"),
        ("bmi", "mov rax, qword ptr [rsi]", "memory that is not set"),
        ("bmi", "xor qword ptr [rdi], r8", WRONG_RESULT),
        ("bmi", "test qword ptr [rdi], 1\njz 9f\n9:", "depends on data"),
        ("bmi", "mov rax, qword ptr [rdi]\nmov rax, qword ptr [rax]", "depends on data"),
        ("bmi", "9:\njmp 9b", "does not end"),
        ("bmi", "jmp 9f\nmov rax, rcx\n9:", "no case of the kernel's contract reaches it"),
        ("avx2_x4", "vmovdqa ymm0, ymmword ptr [rdi + 8]", "not aligned"),
        ("avx2_x4", "mov r12, rdi", "does not keep r12"),
        // Two lanes trade a word.
        ("neon_x2", "ldr x2, [x0]\nldr x3, [x0, #8]\nstr x3, [x0]\nstr x2, [x0, #8]", WRONG_RESULT),
        ("thumb2", "str r0, [sp, #-4]", "below its stack frame"),
        ("riscv32", "xori s0, s0, 1", "does not keep s0"),
        ("riscv32", "addi ra, ra, 4", "does not go back"),
        // Two rounds are left out.
        ("sparc", "add %o1, 16, %o1", WRONG_RESULT),
    ];
    let kernels = generated_kernels()?;
    let mut logic = Logic::new();
    for (kernel, lines, reason) in first_lines {
        let faulty = Program::parse(&format!("{lines}\n{}", kernels[kernel]));
        let verdict = verdict(&mut logic, kernel, &faulty);
        assert!(verdict.contains(reason), "{kernel}, `{lines}`: {verdict}");
    }
    Ok(())
}

#[test]
fn a_kernel_without_a_contract_is_rejected() {
    assert!(verdict(&mut Logic::new(), "new", &Program::default()).contains("has no proof"));
}
