//! `cargo xtask formal`: proofs about the RTL, with no bound on time.

use super::Design;
use super::yosys::Yosys;
use crate::tools::Workspace;
use anyhow::{Result, ensure};
use sha3pipe_model::{Config, Top, Topology};
use std::path::{Path, PathBuf};
use xshell::cmd;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    design: Design,
}

/// A text in a file of the RTL, and a wrong one to put in its place.
struct Planted(&'static str, &'static str, &'static str);

/// An output of `engine_properties.sv`, and a fault that must set it.
struct Property {
    output: &'static str,
    /// Whether it follows from itself, or needs an invariant that PDR must find.
    inductive: bool,
    fault: Planted,
}

const PROPERTIES: [Property; 3] = [
    Property {
        output: "bad_handshake_o",
        inductive: true,
        fault: Planted("sha3pipe_emitter.sv", "!valid_o || ready_i", "1'b1"),
    },
    Property {
        output: "bad_queue_o",
        inductive: true,
        fault: Planted("sha3pipe_splitter.sv", "valid_q && !full_i", "valid_q"),
    },
    Property {
        output: "bad_slot_o",
        inductive: false,
        fault: Planted("sha3pipe_scheduler.sv", "valid_i && !blocked_q", "valid_i"),
    },
];

/// These modules' outputs are left free, so the proofs hold for any data.
const DATA_PATH: [&str; 4] =
    ["sha3pipe_round", "sha3pipe_merge", "sha3pipe_block_store", "sha3pipe_state_store"];

/// Yosys 0.69 reports each input of an AIGER file as undriven.
const QUIET: &str = "logger -nowarn Treating.*undriven -nowarn tri-state\n";

pub(super) fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    prove(workspace, arguments.design.chosen()?)
}

/// Proves the chosen engine, or else the default one in both topologies and the iterative core.
pub(super) fn prove(workspace: &Workspace, chosen: Option<Config>) -> Result<()> {
    let prover = Prover { workspace, yosys: Yosys::new(workspace)? };
    for options in ["", "-DSHA3PIPE_XILINX"] {
        let verdict = prover.compare_rounds(options, None)?;
        ensure!(verdict.contains("Networks are equivalent"), "the round is wrong:\n{verdict}");
        println!("proved: sha3pipe_round {options} equals the round of FIPS 202");
    }
    let fault = Planted("sha3pipe_effect.sv", "(x+4)%5", "(x+3)%5");
    let verdict = prover.compare_rounds("", Some(&fault))?;
    ensure!(verdict.contains("NOT EQUIVALENT"), "a wrong round passed:\n{verdict}");
    println!("caught: a fault in {}", fault.0);

    let chain = Config::default().with_topology(Topology::Chain);
    let iterative = Config::new(1)?.with_contexts(1)?;
    let usual = vec![Config::default(), chain, iterative];
    for config in chosen.map_or(usual, |config| vec![config]) {
        let folder = prover.elaborate(config, None)?;
        ensure!(prover.reaches(&folder, "cover_o")?, "{config} never sends a digest");
        for Property { output, inductive, .. } in PROPERTIES {
            ensure!(prover.holds(&folder, output, inductive)?, "{config}: {output} is not proved");
            println!("proved: {config} never sets {output}");
        }
    }
    for Property { output, fault, .. } in PROPERTIES {
        // Its queues are the shortest, so a fault shows in the fewest cycles.
        let folder = prover.elaborate(iterative, Some(&fault))?;
        ensure!(prover.reaches(&folder, output)?, "{output} misses a fault in {}", fault.0);
        println!("caught: a fault in {} sets {output}", fault.0);
    }
    Ok(())
}

struct Prover<'a> {
    workspace: &'a Workspace,
    yosys: Yosys<'a>,
}

impl Prover<'_> {
    /// A folder with a copy of the sources.
    fn copy(&self, job: &str, fault: Option<&Planted>) -> Result<PathBuf> {
        let sh = &self.workspace.shell;
        let folder = self.yosys.folder("formal", fault.map_or(job, |fault| fault.0))?;
        for path in [sh.read_dir("hw/rtl")?, sh.read_dir("hw/formal")?].concat() {
            sh.copy_file(path, &folder)?;
        }
        if let Some(Planted(file, sound, faulty)) = fault {
            let text = sh.read_file(folder.join(file))?;
            ensure!(text.contains(sound), "{file} does not hold `{sound}`");
            sh.write_file(folder.join(file), text.replace(sound, faulty))?;
        }
        Ok(folder)
    }

    fn abc(&self, folder: &Path, script: &str) -> Result<String> {
        let (sh, abc) = (&self.workspace.shell, self.yosys.bin.join("yosys-abc"));
        let _inside = sh.push_dir(folder);
        Ok(cmd!(sh, "{abc} -c {script}").quiet().read()?)
    }

    fn compare_rounds(&self, options: &str, fault: Option<&Planted>) -> Result<String> {
        let folder = self.copy(&format!("round{options}"), fault)?;
        let leaves =
            ["pkg", "parity", "effect", "chi", "round"].map(|name| format!("sha3pipe_{name}.sv"));
        let lower = "setattr -mod -unset keep_hierarchy; proc; flatten; techmap; opt_expr; aigmap; opt_clean";
        let script = format!(
            "read_verilog -sv -defer {options} {} +/xilinx/cells_sim.v\n\
             hierarchy -top sha3pipe_round; {lower}; write_aiger -symbols ours.aig\n\
             design -reset; read_slang --unroll-limit 100000 fips202_round.sv\n\
             {lower}; write_aiger -symbols standard.aig\n",
            leaves.join(" ")
        );
        self.yosys.run(&folder, &(QUIET.to_owned() + &script))?;
        self.abc(&folder, "cec ours.aig standard.aig")
    }

    /// Writes a circuit for each output of `engine_properties`. Registers start with any value.
    fn elaborate(&self, config: Config, fault: Option<&Planted>) -> Result<PathBuf> {
        let folder = self.copy(&config.to_string(), fault)?;
        let mut script =
            "read_slang -F sha3pipe.f engine_properties.sv --top engine_properties".to_owned();
        script
            .extend(config.parameters().iter().map(|(name, value)| format!(" -G {name}={value}")));
        script.extend(DATA_PATH.map(|module| format!(" --blackboxed-module {module}")));
        script.extend(DATA_PATH.map(|module| format!("\ndelete t:{module}")));
        script += "\nsetattr -mod -unset keep_hierarchy; flatten; setundef -undriven -anyseq; opt_clean\n\
            memory -nordff; opt -fast -keepdc -nodffe -nosdff; setundef -anyseq; techmap; dffunmap; aigmap\n\
            design -save all\n";
        for output in PROPERTIES.map(|property| property.output).into_iter().chain(["cover_o"]) {
            script += &format!(
                "design -load all; delete -output o:* w:{output} %d; opt_clean -purge\n\
                 write_aiger -zinit {output}.aig\n"
            );
        }
        self.yosys.run(&folder, &(QUIET.to_owned() + &script))?;
        Ok(folder)
    }

    fn reaches(&self, folder: &Path, output: &str) -> Result<bool> {
        let verdict = self.abc(folder, &format!("read {output}.aig; bmc3 -F 80 -T 300"))?;
        Ok(verdict.contains("was asserted in frame"))
    }

    fn holds(&self, folder: &Path, output: &str, inductive: bool) -> Result<bool> {
        let abc = |commands| self.abc(folder, &format!("read {output}.aig; {commands}"));
        Ok(if inductive {
            // `ind` proves only the step, so the first cycles are checked apart.
            abc("bmc3 -F 4")?.contains("No output asserted in 4 frames")
                && abc("ind -F 3")?.contains("Networks are equivalent")
        } else {
            abc("pdr -T 600")?.contains("Property proved")
        })
    }
}
