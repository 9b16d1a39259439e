//! `cargo xtask formal`: proofs about the RTL, with no bound on time.

mod circuit;

use super::Design;
use crate::setup::tools::Workspace;
use anyhow::{Result, ensure};
use circuit::{Circuit, Fault};
use sha3pipe_model::{Config, Topology};
use std::ops::Range;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    design: Design,
}

type Parameters = Vec<(&'static str, usize)>;

/// A module of `hw/formal`. Its outputs are one for each claim, and then its covers.
struct Subject {
    top: &'static str,
    claims: &'static [(&'static str, Fault)],
}

const SCHEDULER: &str = "control/sha3pipe_scheduler.sv";
const SEQUENCER: &str = "control/sha3pipe_sequencer.sv";
const SPLITTER: &str = "control/sha3pipe_splitter.sv";

const PADDER: Subject = Subject {
    top: "padder_properties",
    claims: &[(
        "a beat is padded as FIPS 202 says",
        Fault("datapath/sha3pipe_padder.sv", "[BYTES-2:0], 1'b1}", "[BYTES-2:0], 1'b0}"),
    )],
};

const INTAKE: Subject = Subject {
    top: "intake_properties",
    claims: &[
        (
            "each message that ends gives one last job",
            Fault("control/sha3pipe_framer.sv", "ready_i && !pad_next_q", "ready_i"),
        ),
        ("a job is pushed only into room", Fault(SPLITTER, "valid_q && room_i", "valid_q")),
    ],
};

const STAGES: Subject = Subject {
    top: "stages_properties",
    claims: &[
        ("a job meets the 24 constants in order", Fault(SCHEDULER, "slot / period", "0")),
        (
            "a state passes the stages undisturbed",
            Fault("keccak/sha3pipe_ring.sv", "absorb_q <= start_i", "absorb_q <= 1'b1"),
        ),
    ],
};

const PORTS: Subject = Subject {
    top: "port_properties",
    claims: &[(
        "an output beat waits unchanged",
        Fault("control/sha3pipe_emitter.sv", "!valid_o || ready_i", "1'b1"),
    )],
};

const ITERATIVE: Subject = Subject {
    top: "port_properties",
    claims: &[
        ("an output beat waits unchanged", Fault(SEQUENCER, "!valid_o || ready_i", "1'b1")),
        ("each message gives one result", Fault(SEQUENCER, "&& !flagged_o &&", "&&")),
        ("there is no deadlock", Fault(SEQUENCER, "flag_i && ", "1'b0 && ")),
    ],
};

const DISPATCHER: Subject = Subject {
    top: "dispatcher_properties",
    claims: &[
        (
            "each buffer has one owner",
            Fault("control/sha3pipe_linker.sv", "known ? tail_o : fresh", "tail_o"),
        ),
        (
            "each result leaves once and in order",
            Fault("control/sha3pipe_reorder.sv", ".pop_i", ".pop_i(pop_i && !push_i)"),
        ),
        (
            "a result is of its message's blocks",
            Fault("control/sha3pipe_fetcher.sv", "!first_i && !carries_q", "!first_i"),
        ),
        ("there is no deadlock", Fault(SCHEDULER, " || parked_q[linked_id_i]", "")),
    ],
};

/// The further outputs of `dispatcher_properties`, and the cycles that its proof needs.
const DISPATCHER_COVERS: Range<usize> = 4..9;
const STUCK: Range<usize> = 9..10;
const FAILS: Range<usize> = 10..25;
const DEPTH: usize = 9;
const PATIENCE: usize = 38;

pub(super) fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    prove(workspace, arguments.design.chosen()?)
}

/// Proves the parts of the chosen engine. Or else those of the default one in both topologies, of
/// two stages and of the iterative core, and plants the faults.
pub(super) fn prove(workspace: &Workspace, chosen: Option<Config>) -> Result<()> {
    prove_rounds(workspace)?;
    if let Some(config) = chosen {
        return prove_engine(workspace, config, false);
    }
    prove_engine(workspace, Config::default(), true)?;
    STAGES.prove(workspace, &stages(Config::default().with_topology(Topology::Chain)), false)?;
    STAGES.prove(workspace, &stages(Config::new(2)?), false)?;
    prove_dispatcher(workspace, Config::new(2)?, false)?;
    prove_engine(workspace, Config::new(1)?.with_contexts(1)?, true)
}

fn stages(config: Config) -> Parameters {
    let is_ring = config.topology() == Topology::Ring || config.stages() == 1;
    vec![("STAGES", config.stages()), ("IS_RING", is_ring.into())]
}

fn prove_engine(workspace: &Workspace, config: Config, plant: bool) -> Result<()> {
    let intake = vec![("DATA_W", config.data_width()), ("CONTEXTS", config.contexts())];
    // The port does not depend on the store, whose erasure would hold the covers back.
    let sizes =
        vec![("STAGES", config.stages()), ("BUFFER_BLOCKS", config.buffer_blocks().min(64))];
    let ports = [sizes, intake.clone()].concat();
    PADDER.prove(workspace, &vec![("BYTES", config.data_width() / 8)], plant)?;
    if config.buffer_blocks() == 1 {
        return ITERATIVE.prove(workspace, &ports, plant);
    }
    PORTS.prove(workspace, &ports, plant)?;
    INTAKE.prove(workspace, &intake, plant)?;
    STAGES.prove(workspace, &stages(config), plant)?;
    prove_dispatcher(workspace, config, plant)
}

fn prove_rounds(workspace: &Workspace) -> Result<()> {
    for options in ["", "-DSHA3PIPE_XILINX", "-DSHA3PIPE_LUT4"] {
        let circuit = Circuit::copy(workspace, "round", None)?;
        ensure!(circuit.round_is_standard(options)?, "sha3pipe_round {options} is wrong");
        println!("proved: sha3pipe_round {options} equals the round of FIPS 202");
    }
    let fault = Fault("keccak/sha3pipe_effect.sv", "(x+4)%5", "(x+3)%5");
    let circuit = Circuit::copy(workspace, "round", Some(fault))?;
    ensure!(!circuit.round_is_standard("")?, "a wrong round passed");
    println!("caught: a fault in the round");
    Ok(())
}

/// With the engine's timing, but with two contexts, four buffers and two result slots.
fn prove_dispatcher(workspace: &Workspace, config: Config, plant: bool) -> Result<()> {
    let sizes = vec![("ROW_LANES", config.row_lanes())];
    let parameters = [stages(config), sizes].concat();
    // Each further row delays a job's start, and so everything after it.
    let more_rows = 21usize.div_ceil(config.row_lanes()).saturating_sub(3);
    let (depth, patience) = (DEPTH + 2 * more_rows, PATIENCE + more_rows);
    let with = |from_reset: bool| {
        let proof = [("FROM_RESET", from_reset.into()), ("DEPTH", depth), ("PATIENCE", patience)];
        [&parameters[..], &proof].concat()
    };

    let base = DISPATCHER.circuit(workspace, &with(true), None)?;
    // The reset and the sweep take fewer than 16 cycles.
    ensure!(base.stay_low_for(FAILS, 16 + depth)?, "the dispatcher goes wrong after a reset");
    ensure!(base.are_reached(DISPATCHER_COVERS)?, "the dispatcher misses a cover");
    let step = DISPATCHER.circuit(workspace, &with(false), None)?;
    for output in FAILS {
        let holds = step.stay_low_for(output..output + 1, depth + 1)?;
        ensure!(holds, "bit {} of the dispatcher's fails_o is not inductive", output - FAILS.start);
    }
    ensure!(step.stay_low_for(STUCK, patience + 1)?, "the dispatcher can get stuck");
    DISPATCHER.report(&parameters);
    if plant { DISPATCHER.catch_faults(workspace, &with(true)) } else { Ok(()) }
}

impl Subject {
    fn circuit<'a>(
        &self,
        workspace: &'a Workspace,
        parameters: &Parameters,
        fault: Option<Fault>,
    ) -> Result<Circuit<'a>> {
        let circuit = Circuit::copy(workspace, self.top, fault)?;
        circuit.substitute("one_bit_round.sv", "keccak/sha3pipe_round.sv")?;
        if self.top == PORTS.top {
            circuit.substitute("free_block_ram.sv", "common/sha3pipe_block_ram.sv")?;
        }
        circuit.elaborate(self.top, parameters)?;
        Ok(circuit)
    }

    fn prove(&self, workspace: &Workspace, parameters: &Parameters, plant: bool) -> Result<()> {
        let (circuit, claims) = (self.circuit(workspace, parameters, None)?, self.claims.len());
        ensure!(circuit.stay_low(0..claims)?, "a claim of {} {parameters:?} is false", self.top);
        ensure!(circuit.can_be_set(claims)?, "{} misses its cover", self.top);
        self.report(parameters);
        if plant { self.catch_faults(workspace, parameters) } else { Ok(()) }
    }

    fn report(&self, parameters: &Parameters) {
        for (claim, _) in self.claims {
            println!("proved: with {parameters:?}, {claim}");
        }
    }

    /// Each fault must break its claim in a run from reset.
    fn catch_faults(&self, workspace: &Workspace, parameters: &Parameters) -> Result<()> {
        for (output, &(claim, fault)) in self.claims.iter().enumerate() {
            let caught = self.circuit(workspace, parameters, Some(fault))?.can_be_set(output)?;
            ensure!(caught, "with a fault in {}, it is still true that {claim}", fault.0);
            println!("caught: with a fault in {}, it is false that {claim}", fault.0);
        }
        Ok(())
    }
}
