//! `cargo xtask assembly`: writes the kernels that the compiler does not schedule well enough.

mod avx2_x16;
mod avx2_x4;
mod bmi;
mod pairs;
mod riscv32;
mod sparc;
mod thumb2;

use anyhow::Result;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../sha3pipe/src/arch");

/// Opens the unwind information of a naked function, for which the compiler writes none.
const START_UNWIND_TABLE: &str =
    ".if {debugger_only}\n.cfi_sections .debug_frame\n.endif\n.cfi_startproc";

/// On Windows the compiler restores registers with SSE moves, which are slow while the upper
/// halves are in use.
const LEAVE_AVX: &str = "vzeroupper";

fn files() -> [(&'static str, String); 8] {
    use pairs::Machine;
    [
        ("x86/generated/avx2_x16.s", avx2_x16::generate()),
        ("x86/generated/avx2_x4.s", avx2_x4::generate()),
        ("x86/generated/bmi.s", bmi::generate()),
        ("word32/generated/riscv32.s", riscv32::generate()),
        (
            "word32/generated/riscv32_complemented.rs",
            format!("{:?}\n", riscv32::Rv32i::COMPLEMENTED),
        ),
        ("word32/generated/sparc.s", sparc::generate()),
        ("word32/generated/thumb2.s", thumb2::generate()),
        ("word32/generated/thumb2_lags.rs", format!("{:?}\n", thumb2::lags())),
    ]
    .map(|(name, text)| {
        (
            name,
            format!(
                "// Written by `cargo xtask assembly`. Edit xtask/src/assembly instead.\n{text}"
            ),
        )
    })
}

fn main() -> Result<()> {
    for (name, text) in files() {
        std::fs::write(format!("{FOLDER}/{name}"), text)?;
    }
    Ok(())
}

#[test]
fn the_generated_files_are_current() {
    for (name, text) in files() {
        let stored = std::fs::read_to_string(format!("{FOLDER}/{name}")).unwrap();
        assert!(stored.lines().eq(text.lines()), "{name} is stale");
    }
}

/// Appends one line of assembly to a `String`.
macro_rules! emit {
    ($text:expr, $($line:tt)*) => {{
        $text.push_str(&format!($($line)*));
        $text.push('\n');
    }};
}
use emit;

/// XORs the five words of a column from memory into an AVX2 register.
fn column_parity(text: &mut String, register: usize, word: impl Fn(usize) -> String) {
    emit!(text, "vmovdqa ymm{register}, {}", word(0));
    (1..5).for_each(|y| emit!(text, "vpxor ymm{register}, ymm{register}, {}", word(y)));
}

/// Where χ's input at (x, y) comes from.
struct Source {
    word: usize,
    column: usize,
    rotation: usize,
}

/// Undoes π and gives the offset of ρ (FIPS 202, algorithms 2 and 3).
fn source(x: usize, y: usize) -> Source {
    let (column, row) = ((x + 3 * y) % 5, x);
    let walk = std::iter::successors(Some((1, 0)), |&(x, y)| Some((y, (2 * x + 3 * y) % 5)));
    let step = walk.take(24).position(|place| place == (column, row));
    let rotation = step.map_or(0, |t| (t + 1) * (t + 2) / 2 % 64);
    Source { word: column + 5 * row, column, rotation }
}

#[test]
fn each_move_of_the_stack_pointer_is_described_to_unwinders() {
    let moves_stack = |line: &str| {
        ["push", "pop", "save", "restore"].iter().any(|mnemonic| line.starts_with(mnemonic))
            || matches!(line.split(' ').nth(1), Some("sp," | "rsp,"))
    };
    let mut moves = 0;
    for (name, text) in files() {
        for (line, next) in text.lines().zip(text.lines().skip(1)) {
            if moves_stack(line) {
                // Inline assembly has the compiler's tables, which it cannot add to.
                assert!(text.contains(START_UNWIND_TABLE), "{name}: {line}");
                assert!(
                    next.starts_with(".cfi_def_cfa") || next == ".cfi_endproc",
                    "{name}: {line}"
                );
                moves += 1;
            }
        }
    }
    assert!(moves > 0);
}
