//! The controls of the leakage test. The RTL has no switch that weakens it, so each is a copy with
//! some text replaced. All still compute the right function.

use crate::setup::tools::Workspace;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

pub(super) struct Fault {
    pub(super) name: &'static str,
    /// It leaks only on narrow lanes, and the test of weights needs many simulations to see that.
    pub(super) is_faint: bool,
    file: &'static str,
    edits: &'static [Edit],
}

/// A text that the file has once, and what replaces it.
struct Edit {
    sound: &'static str,
    faulty: &'static str,
}

pub(super) const OF_THE_CORE: &[Fault] = &[
    Fault {
        name: "no-fresh-masks",
        is_faint: false,
        file: "sha3pipe_masked_generator.sv",
        edits: &[Edit { sound: "'0 : stream;", faulty: "'0 : '0;" }],
    },
    // The register moves in front of theta, so that a round still has two cycles. On 64-bit lanes,
    // rho happens to keep apart the bits that theta mixes into the two factors of a cross term.
    Fault {
        name: "no-register-after-theta",
        is_faint: true,
        file: "sha3pipe_masked_round.sv",
        edits: &[
            Edit {
                sound: "always_ff @(posedge clk_i) state_o <= rst_ni ? mixed : '0;",
                faulty: "assign state_o = mixed;",
            },
            Edit {
                sound: "cross_q, mixed;",
                faulty: "cross_q, mixed, inner_d, cross_d;
                 logic mixes_q;
                 always_ff @(posedge clk_i) {mixes_q, inner_q, cross_q} <= {mixes_i, inner_d, cross_d};",
            },
            Edit { sound: "u_inner_parity (.mixes_i,", faulty: "u_inner_parity (.mixes_i(mixes_q)," },
            Edit { sound: "u_cross_parity (.mixes_i,", faulty: "u_cross_parity (.mixes_i(mixes_q)," },
            Edit { sound: ".inner_o(inner_q", faulty: ".inner_o(inner_d" },
            Edit { sound: ".cross_o(cross_q", faulty: ".cross_o(cross_d" },
        ],
    },
    Fault {
        name: "joined-shares",
        is_faint: false,
        file: "sha3pipe_masked_core.sv",
        edits: &[Edit {
            sound: "endmodule",
            faulty: "(* keep *) wire joined = m_axis_tdata[0] & m_axis_tmask[0]; endmodule",
        }],
    },
];

pub(super) const OF_THE_ROW: Fault = Fault {
    name: "joined-shares",
    is_faint: false,
    file: "sha3pipe_masked_chi.sv",
    edits: &[Edit {
        sound: "endmodule",
        faulty: "(* keep *) wire joined = moved_i[0] & other_i[0]; endmodule",
    }],
};

impl Fault {
    /// Copies the files of a list into `folder`, with the fault, and returns their list.
    pub(super) fn plant(
        &self,
        workspace: &Workspace,
        list: &str,
        folder: &Path,
    ) -> Result<PathBuf> {
        let sh = &workspace.shell;
        let mut names = String::new();
        for line in sh.read_file(list)?.lines() {
            let name = line.rsplit('/').next().unwrap_or(line);
            sh.copy_file(Path::new(list).with_file_name(line), folder.join(name))?;
            names += &format!("{name}\n");
        }
        let mut text = sh.read_file(folder.join(self.file))?;
        for Edit { sound, faulty } in self.edits {
            ensure!(text.matches(sound).count() == 1, "{} must hold `{sound}` once", self.file);
            text = text.replace(sound, faulty);
        }
        sh.write_file(folder.join(self.file), text)?;
        sh.write_file(folder.join("planted.f"), names)?;
        Ok(folder.join("planted.f"))
    }
}
