//! What the RISC-V kernels share. Each is a whole function that uses every register but `gp` and
//! `tp`. The rounds for 32 bits are in `word32`.

pub(crate) mod rv64;

use crate::text::{START_UNWIND_TABLE, emit};

pub(crate) struct Function {
    pub(crate) register_bytes: usize,
    pub(crate) has_zbb: bool,
    /// The bytes at the start of the stack frame that the body may use.
    pub(crate) locals: usize,
}

impl Function {
    /// The body, with the frame, the saved registers and the unwind information.
    pub(crate) fn around(&self, body: &str) -> String {
        let names = std::iter::once("ra".into()).chain((0..12).map(|index| format!("s{index}")));
        let saved: Vec<(String, usize)> =
            names.zip((self.locals..).step_by(self.register_bytes)).collect();
        let frame = (self.locals + saved.len() * self.register_bytes).next_multiple_of(16);
        let store = if self.register_bytes == 8 { "sd" } else { "sw" };
        let load = if self.register_bytes == 8 { "ld" } else { "lw" };

        let mut text = String::new();
        if self.has_zbb {
            // The assembler of a naked function is not always told the build's target features.
            emit!(text, ".option push\n.option arch, +zbb");
        }
        emit!(text, "{START_UNWIND_TABLE}\naddi sp, sp, -{frame}\n.cfi_def_cfa_offset {frame}");
        for (register, place) in &saved {
            emit!(text, "{store} {register}, {place}(sp)\n.cfi_rel_offset {register}, {place}");
        }
        text += body;
        for (register, place) in &saved {
            emit!(text, "{load} {register}, {place}(sp)\n.cfi_restore {register}");
        }
        emit!(text, "addi sp, sp, {frame}\n.cfi_def_cfa_offset 0\nret\n.cfi_endproc");
        if self.has_zbb {
            emit!(text, ".option pop");
        }
        text
    }
}
