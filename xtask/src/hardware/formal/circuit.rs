//! A copy of the sources, the circuit that Yosys makes of it, and the questions that ABC answers.

use crate::hardware::FILE_LIST;
use crate::hardware::yosys::Yosys;
use crate::setup::tools::Workspace;
use anyhow::{Result, bail, ensure};
use std::ops::Range;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// Yosys 0.69 reports each input of an AIGER file as undriven.
const QUIET: &str = "logger -nowarn Treating.*undriven -nowarn tri-state\n";
const REACHED: &str = "was asserted in frame";

/// A file of the RTL, an expression in it, and a wrong one that must break a claim.
#[derive(Clone, Copy)]
pub(super) struct Fault(pub(super) &'static str, pub(super) &'static str, pub(super) &'static str);

pub(super) struct Circuit<'a> {
    sh: &'a Shell,
    yosys: Yosys<'a>,
    folder: PathBuf,
}

impl<'a> Circuit<'a> {
    pub(super) fn copy(workspace: &'a Workspace, job: &str, fault: Option<Fault>) -> Result<Self> {
        let (sh, yosys) = (&workspace.shell, Yosys::new(workspace)?);
        let folder = yosys.folder("formal", job)?;
        for name in sh.read_file(FILE_LIST)?.lines().chain(["sha3pipe.f"]) {
            let text = sh.read_file(Path::new(FILE_LIST).with_file_name(name))?;
            sh.write_file(folder.join(name), text)?;
        }
        for path in sh.read_dir("hw/formal")? {
            sh.copy_file(path, &folder)?;
        }
        if let Some(Fault(file, sound, faulty)) = fault {
            let text = sh.read_file(folder.join(file))?;
            ensure!(text.matches(sound).count() == 1, "{file} must hold `{sound}` once");
            sh.write_file(folder.join(file), text.replace(sound, faulty))?;
        }
        Ok(Self { sh, yosys, folder })
    }

    /// Puts a file of `hw/formal` in the place of one of the RTL.
    pub(super) fn substitute(&self, stand_in: &str, file: &str) -> Result<()> {
        Ok(self.sh.copy_file(self.folder.join(stand_in), self.folder.join(file))?)
    }

    /// Makes the circuit of a module of `hw/formal`. Registers without a first value start with any.
    pub(super) fn elaborate(&self, top: &str, parameters: &[(&str, usize)]) -> Result<()> {
        let mut script = format!("{QUIET}read_slang --unroll-limit 100000 -F sha3pipe.f {top}.sv");
        script.extend(parameters.iter().map(|(name, value)| format!(" -G {name}={value}")));
        // No `opt`: it may give a value of its own choice to what must stay free.
        script += &format!(
            " --top {top}\nsetattr -mod -unset keep_hierarchy; flatten; opt_clean; wreduce -keepdc\n\
             memory_collect; memory_map; opt_clean; techmap; opt_clean; setundef -undriven -anyseq\n\
             dffunmap; aigmap; write_aiger -zinit circuit.aig\n"
        );
        self.yosys.run(&self.folder, &script)
    }

    /// Whether the round, read with `options`, equals that of FIPS 202.
    pub(super) fn round_is_standard(&self, options: &str) -> Result<bool> {
        let leaves = ["cut", "parity", "effect", "chi", "round"];
        let leaves = leaves.map(|name| format!("keccak/sha3pipe_{name}.sv")).join(" ");
        let lower = "setattr -mod -unset keep_hierarchy; proc; flatten; techmap; opt_expr; aigmap; opt_clean";
        let script = format!(
            "{QUIET}read_verilog -sv -defer {options} sha3pipe_pkg.sv {leaves} +/xilinx/cells_sim.v\n\
             hierarchy -top sha3pipe_round; {lower}; write_aiger -symbols ours.aig\n\
             design -reset; read_slang --unroll-limit 100000 fips202_round.sv\n\
             {lower}; write_aiger -symbols standard.aig\n"
        );
        self.yosys.run(&self.folder, &script)?;
        verdict(&self.abc("cec ours.aig standard.aig")?, "are equivalent", "NOT EQUIVALENT")
    }

    /// Whether the outputs stay low in every run of so many cycles.
    pub(super) fn stay_low_for(&self, outputs: Range<usize>, cycles: usize) -> Result<bool> {
        let text = self.ask(outputs, &format!("frames -i -F {cycles}; orpos; &get; &kissat"))?;
        verdict(&text, "Result: Unsatisfiable", "Result: Satisfiable")
    }

    /// Whether they stay low for ever. The solver finds the invariants.
    pub(super) fn stay_low(&self, outputs: Range<usize>) -> Result<bool> {
        verdict(&self.ask(outputs, "pdr -q -T 120")?, "Property proved", REACHED)
    }

    /// Whether seeded random simulation sets each of them. It goes far deeper than a SAT solver.
    pub(super) fn are_reached(&self, outputs: Range<usize>) -> Result<bool> {
        let text = self.ask(outputs.clone(), "sim3 -a -F 1000 -W 32 -R 3")?;
        Ok(text.matches(REACHED).count() == outputs.len())
    }

    /// Whether simulation, or else the solver, finds a run that sets the output.
    pub(super) fn can_be_set(&self, output: usize) -> Result<bool> {
        Ok(self.are_reached(output..output + 1)? || !self.stay_low(output..output + 1)?)
    }

    fn ask(&self, outputs: Range<usize>, engine: &str) -> Result<String> {
        let cone = format!("&cone -O {} -R {}", outputs.start, outputs.len());
        self.abc(&format!("read circuit.aig; &get; {cone}; &scl; &put; {engine}"))
    }

    fn abc(&self, script: &str) -> Result<String> {
        let (sh, abc) = (self.sh, self.yosys.bin.join("yosys-abc"));
        let _inside = sh.push_dir(&self.folder);
        Ok(cmd!(sh, "{abc} -c {script}").quiet().read()?)
    }
}

fn verdict(text: &str, yes: &str, no: &str) -> Result<bool> {
    match (text.contains(yes), text.contains(no)) {
        (true, false) => Ok(true),
        (false, true) => Ok(false),
        _ => bail!("ABC gave no verdict:\n{text}"),
    }
}
