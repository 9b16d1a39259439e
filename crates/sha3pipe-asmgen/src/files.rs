//! The generated files of the library.

use crate::kernels::KERNELS;
use crate::{riscv, word32};
use anyhow::Result;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../sha3pipe/src/arch");
const HEADER: &str =
    "// Written by `cargo xtask assembly write`. Edit crates/sha3pipe-asmgen instead.";

struct File {
    path: String,
    text: String,
}

impl File {
    fn new(folder: &str, name: &str, code: &str) -> Self {
        let path = format!("{FOLDER}/{folder}/generated/{name}");
        Self { path, text: format!("{HEADER}\n{code}") }
    }
}

fn generate() -> Result<Vec<File>> {
    let mut files = Vec::new();
    for (name, code) in word32::files() {
        files.push(File::new("risc", name, &code));
    }
    files.push(File::new("risc", "riscv64_zbb.s", &riscv::rv64::generate()?));
    for kernel in KERNELS {
        let folder = kernel.architecture().trim_end_matches("_64");
        files.push(File::new(folder, &format!("{}.s", kernel.name), &kernel.stored_code()?));
    }
    Ok(files)
}

pub(crate) fn write() -> Result<()> {
    let shell = xshell::Shell::new()?;
    for File { path, text } in generate()? {
        // A file that is written anew makes Cargo build the library again.
        if shell.read_file(&path).ok().as_ref() != Some(&text) {
            shell.write_file(path, text)?;
        }
    }
    Ok(())
}

#[test]
fn the_generated_files_are_current() {
    for File { path, text } in generate().unwrap() {
        let stored = std::fs::read_to_string(&path).unwrap();
        assert!(
            stored.lines().eq(text.lines()),
            "{path} is stale: run `cargo xtask assembly write`"
        );
    }
}

#[test]
fn each_move_of_the_stack_pointer_is_described_to_unwinders() {
    let moves_stack = |line: &str| {
        ["push", "pop", "save", "restore"].iter().any(|mnemonic| line.starts_with(mnemonic))
            || matches!(line.split(' ').nth(1), Some("sp," | "rsp,"))
    };
    let mut moves = 0;
    for File { path, text } in generate().unwrap() {
        for (line, next) in text.lines().zip(text.lines().skip(1)) {
            if !moves_stack(line) {
                continue;
            }
            // Inline assembly cannot add to the compiler's unwind tables, so only a kernel with a
            // table of its own may move the stack pointer.
            assert!(text.contains(".cfi_startproc"), "{path}: {line}");
            assert!(next.starts_with(".cfi_def_cfa") || next == ".cfi_endproc", "{path}: {line}");
            moves += 1;
        }
    }
    assert!(moves > 0);
}
