//! Tests the masked core, and counts its cycles in the RTL.

use crate::hardware::simulator::{self, MASKED_FILES};
use crate::report::print_json;
use crate::setup::tools::{Workspace, run_aside};
use anyhow::{Context, Result, ensure};
use serde::Serialize;
use sha3pipe::Algorithm;
use sha3pipe_model::internal::Host;
use sha3pipe_model::masked::{Config, Model};
use sha3pipe_model::{Inputs, Lockstep, Pipeline, Top, tuser};

/// The length of a long message, and the number of short ones.
const BLOCKS: usize = 1000;

#[derive(Serialize)]
struct Row {
    top: &'static str,
    algorithm: &'static str,
    traffic: &'static str,
    /// From the first beat in to the last beat out.
    cycles: usize,
    blocks: usize,
}

pub(crate) fn run(workspace: &Workspace, algorithm: Algorithm, json: bool) -> Result<()> {
    run_aside(simulator::tests(workspace, "cosim")?.arg("masked::"))?;
    let config = Config::default();
    let rtl = simulator::builder(workspace, MASKED_FILES)?.build(config)?;
    let mut host = Host::new(Lockstep::new(Model::default(), rtl))?;

    let code = tuser::function(algorithm).context("the core does not have that function")?;
    let lanes = algorithm.rate() / 8;
    // The last beat leaves a byte for the padding.
    let message = |tid, blocks| {
        let mut beats = vec![Inputs::beat(tid, code, &[1; 8], false); blocks * lanes - 1];
        beats.push(Inputs::beat(tid, code, &[1; 7], true));
        beats
    };
    // Two long messages that take turns, with so many beats at a time.
    let in_turns = |beats| {
        let [first, second] = [0, 1].map(|tid| message(tid, BLOCKS));
        let turns = first.chunks(beats).zip(second.chunks(beats));
        turns.flat_map(|(first, second)| [first, second].concat()).collect()
    };

    let mut rows = Vec::new();
    println!("{:<42} cycles a block", algorithm.name());
    for (traffic, beats) in [
        ("two messages, a block at a time", in_turns(lanes)),
        ("one message", message(0, BLOCKS)),
        ("messages of one block, under one tid", vec![message(0, 1); BLOCKS].concat()),
        ("two messages, eight beats at a time", in_turns(8)),
        ("two messages, a beat at a time", in_turns(1)),
        ("one message of one block", message(0, 1)),
    ] {
        let cycles = cycles(&mut host, &beats)?;
        let blocks = beats.len() / lanes;
        println!("{traffic:<42} {:>14.1}", cycles as f64 / blocks as f64);
        rows.push(Row {
            top: config.module(),
            algorithm: algorithm.name(),
            traffic,
            cycles,
            blocks,
        });
    }
    if json { print_json(&rows) } else { Ok(()) }
}

/// From the first beat in to the last beat out, with a receiver that is always ready.
fn cycles(host: &mut impl Pipeline, beats: &[Inputs]) -> Result<usize> {
    let idle = Inputs::idle();
    let mut due = beats.iter().filter(|beat| beat.s_axis_tlast).count();
    let mut sent = 0;
    let mut cycles = 0;
    while due > 0 {
        let outputs = host.tick(beats.get(sent).unwrap_or(&idle))?;
        sent += usize::from(outputs.s_axis_tready);
        due -= usize::from(outputs.m_axis_tlast);
        cycles += 1;
        ensure!(cycles < 100 * beats.len(), "the core hangs");
    }
    Ok(cycles)
}
