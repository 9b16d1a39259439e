//! 32-bit processors. These kernels are whole functions, with unwind information of their own.

mod pairs;
mod riscv32;
mod sparc;
mod thumb2;

use pairs::Machine;

/// Opens the unwind information of a naked function, for which the compiler writes none.
const START_UNWIND_TABLE: &str =
    ".if {debugger_only}\n.cfi_sections .debug_frame\n.endif\n.cfi_startproc";

/// Each file's name and text. These processors run in order, and their generators need no search.
pub(crate) fn files() -> [(&'static str, String); 5] {
    [
        ("riscv32.s", riscv32::generate()),
        ("riscv32_complemented.rs", format!("{:?}\n", riscv32::Rv32i::COMPLEMENTED)),
        ("sparc.s", sparc::generate()),
        ("thumb2.s", thumb2::generate()),
        ("thumb2_lags.rs", format!("{:?}\n", thumb2::lags())),
    ]
}
