//! `cargo xtask formal`: proofs about the RTL, with no bound on time.

use super::Design;
use super::yosys::Yosys;
use crate::tools::Workspace;
use anyhow::{Result, ensure};
use sha3pipe_model::{Config, Top, Topology};
use std::ops::Range;
use std::path::{Path, PathBuf};
use xshell::cmd;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    design: Design,
}

/// A module of the RTL, an expression in it, and a wrong one that must break a claim.
struct Fault(&'static str, &'static str, &'static str);

/// In the order of `broken_o` in `engine_properties.sv`.
const CLAIMS: [(&str, Fault); 8] = [
    ("an output beat waits unchanged", Fault("emitter", "!valid_o || ready_i", "1'b1")),
    ("an input beat is taken once", Fault("framer", "ready_i && !pad_next_q", "ready_i")),
    ("jobs stay in order and fit", Fault("splitter", "valid_q && !full_i", "valid_q")),
    ("a block goes with its job", Fault("buffer_map", "of_slot_q[head_slot_i]", "of_slot_q[0]")),
    ("a job gets its 24 rounds", Fault("scheduler", "valid_i && !blocked_q", "valid_i")),
    ("a block meets its own state", Fault("scheduler", "returning_id == id", "1'b1")),
    ("results stay in order and fit", Fault("scheduler", "reserved_q[RESERVED_W-1]", "1'b0")),
    ("there is progress in 28 cycles", Fault("emitter", "advance_o && valid_i", "1'b0")),
];

/// The outputs of `engine_properties.sv`.
const STEPS: Range<usize> = 0..14;
const WINDOW: Range<usize> = 14..15;
const BROKEN: Range<usize> = 15..23;
const COVERS: Range<usize> = 23..30;

/// Outputs that must stay low, and for how many cycles.
const PROOFS: [(Range<usize>, usize); 2] = [(STEPS, 3), (WINDOW, 29)];
const REACHED: &str = "was asserted in frame";

/// Random simulation with a fixed seed, which goes far deeper than a SAT solver.
const SIMULATION: &str = "sim3 -a -F 2000 -W 32 -R 3";

/// Yosys 0.69 reports each input of an AIGER file as undriven.
const QUIET: &str = "logger -nowarn Treating.*undriven -nowarn tri-state\n";

pub(super) fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    prove(workspace, arguments.design.chosen()?)
}

/// Proves the chosen engine, or else the default one in both topologies and the iterative core.
pub(super) fn prove(workspace: &Workspace, chosen: Option<Config>) -> Result<()> {
    let prover = Prover { workspace, yosys: Yosys::new(workspace)? };
    prover.prove_rounds()?;
    let chain = Config::default().with_topology(Topology::Chain);
    let usual = vec![Config::default(), chain, Config::new(1)?.with_contexts(1)?];
    for config in chosen.map_or(usual, |config| vec![config]) {
        prover.prove_engine(config)?;
    }
    // The smallest engine that has every module, and more than one stage to get wrong.
    prover.catch_faults(Config::new(2)?.with_contexts(4)?.with_data_width(64)?)
}

struct Prover<'a> {
    workspace: &'a Workspace,
    yosys: Yosys<'a>,
}

impl Prover<'_> {
    fn prove_rounds(&self) -> Result<()> {
        for options in ["", "-DSHA3PIPE_XILINX", "-DSHA3PIPE_LUT4"] {
            let verdict = self.compare_rounds(&self.copy(&format!("round{options}"))?, options)?;
            ensure!(verdict.contains("Networks are equivalent"), "the round is wrong:\n{verdict}");
            println!("proved: sha3pipe_round {options} equals the round of FIPS 202");
        }
        let folder = self.copy("faulty-round")?;
        self.edit(&folder, "effect", "(x+4)%5", "(x+3)%5")?;
        let verdict = self.compare_rounds(&folder, "")?;
        ensure!(verdict.contains("NOT EQUIVALENT"), "a wrong round passed:\n{verdict}");
        println!("caught: a fault in the round");
        Ok(())
    }

    fn prove_engine(&self, config: Config) -> Result<()> {
        let folder = self.copy(&config.to_string())?;
        self.elaborate(&folder, config)?;
        for (outputs, cycles) in PROOFS {
            let verdict = self.check(&folder, outputs, &format!("bmc3 -F {cycles} -T 600"))?;
            let proof = format!("No output asserted in {cycles} frames");
            ensure!(verdict.contains(&proof), "{config} is not proved:\n{verdict}");
        }
        for (claim, _) in CLAIMS {
            println!("proved: in {config}, {claim}");
        }
        self.reach(&folder, COVERS, SIMULATION)?;
        println!("covered: {config} meets all {} covers", COVERS.len());
        Ok(())
    }

    /// The proofs must fail, and so must each claim in a run from reset with only its own fault.
    fn catch_faults(&self, config: Config) -> Result<()> {
        let folder = self.copy("faulty-engine")?;
        for (n, (_, Fault(module, sound, faulty))) in CLAIMS.iter().enumerate() {
            let either = format!("(engine_properties.planted_q == {n} ? {faulty} : {sound})");
            self.edit(&folder, module, sound, &either)?;
        }
        self.elaborate(&folder, config)?;
        for (outputs, cycles) in PROOFS {
            let verdict = self.check(&folder, outputs, &format!("bmc3 -F {cycles}"))?;
            ensure!(verdict.contains(REACHED), "a faulty engine was proved:\n{verdict}");
        }
        self.reach(&folder, BROKEN, SIMULATION)?;
        for (claim, Fault(module, ..)) in CLAIMS {
            println!("caught: with a fault in the {module}, it is false that {claim}");
        }
        Ok(())
    }

    /// A folder with a copy of the sources.
    fn copy(&self, job: &str) -> Result<PathBuf> {
        let (sh, folder) = (&self.workspace.shell, self.yosys.folder("formal", job)?);
        for path in [sh.read_dir("hw/rtl")?, sh.read_dir("hw/formal")?].concat() {
            if path.is_file() {
                sh.copy_file(path, &folder)?;
            }
        }
        Ok(folder)
    }

    fn edit(&self, folder: &Path, module: &str, old: &str, new: &str) -> Result<()> {
        let (sh, path) = (&self.workspace.shell, folder.join(format!("sha3pipe_{module}.sv")));
        let text = sh.read_file(&path)?;
        ensure!(text.contains(old), "sha3pipe_{module}.sv does not hold `{old}`");
        Ok(sh.write_file(path, text.replace(old, new))?)
    }

    fn abc(&self, folder: &Path, script: &str) -> Result<String> {
        let (sh, abc) = (&self.workspace.shell, self.yosys.bin.join("yosys-abc"));
        let _inside = sh.push_dir(folder);
        Ok(cmd!(sh, "{abc} -c {script}").quiet().read()?)
    }

    fn compare_rounds(&self, folder: &Path, options: &str) -> Result<String> {
        let leaves = ["pkg", "cut", "parity", "effect", "chi", "round"]
            .map(|name| format!("sha3pipe_{name}.sv"));
        let lower = "setattr -mod -unset keep_hierarchy; proc; flatten; techmap; opt_expr; aigmap; opt_clean";
        let script = format!(
            "read_verilog -sv -defer {options} {} +/xilinx/cells_sim.v\n\
             hierarchy -top sha3pipe_round; {lower}; write_aiger -symbols ours.aig\n\
             design -reset; read_slang --unroll-limit 100000 fips202_round.sv\n\
             {lower}; write_aiger -symbols standard.aig\n",
            leaves.join(" ")
        );
        self.yosys.run(folder, &(QUIET.to_owned() + &script))?;
        self.abc(folder, "cec ours.aig standard.aig")
    }

    /// Writes `engine_properties` as a circuit whose registers start with any value. The rounds
    /// and the wide memories keep only bit 0 of a word, and their other outputs are left free.
    fn elaborate(&self, folder: &Path, config: Config) -> Result<()> {
        let sh = &self.workspace.shell;
        sh.copy_file(folder.join("one_bit_round.sv"), folder.join("sha3pipe_round.sv"))?;
        let top = "(WIDTH < 64 ? WIDTH - 1 : 0)";
        self.edit(folder, "ram", "[WIDTH-1:0] memory_q", &format!("[{top}:0] memory_q"))?;
        self.edit(folder, "ram", "assign read_data_o", &format!("assign read_data_o[{top}:0]"))?;

        let mut script = QUIET.to_owned() + "read_slang -F sha3pipe.f --top engine_properties";
        let files = ["queue", "input", "block", "state", "engine"];
        script.extend(files.map(|name| format!(" {name}_properties.sv")));
        script
            .extend(config.parameters().iter().map(|(name, value)| format!(" -G {name}={value}")));
        // No `opt`: it may give a value of its own choice to what must stay free.
        script += "\nsetattr -mod -unset keep_hierarchy; flatten; opt_clean; wreduce -keepdc\n\
            memory_collect; memory_map; opt_clean; techmap; opt_clean; setundef -undriven -anyseq\n\
            dffunmap; aigmap; write_aiger -zinit engine.aig\n";
        self.yosys.run(folder, &script)
    }

    fn check(&self, folder: &Path, outputs: Range<usize>, engine: &str) -> Result<String> {
        let cone = format!("&cone -O {} -R {}", outputs.start, outputs.len());
        self.abc(folder, &format!("read engine.aig; &get; {cone}; &scl; &put; {engine}"))
    }

    /// Fails unless `engine` finds a run that sets each of the outputs.
    fn reach(&self, folder: &Path, outputs: Range<usize>, engine: &str) -> Result<()> {
        let verdict = self.check(folder, outputs.clone(), engine)?;
        let reached = verdict.matches(REACHED).count();
        ensure!(reached == outputs.len(), "not all of outputs {outputs:?} can be set:\n{verdict}");
        Ok(())
    }
}
