//! Tests a coprocessor, and counts its cycles in the RTL.

use crate::hardware::simulator::{self, AESHA3_FILES};
use crate::report::print_json;
use crate::setup::tools::{Workspace, run_aside};
use anyhow::{Context, Result, ensure};
use serde::Serialize;
use sha3pipe_model::aesha3::Operation::{self, *};
use sha3pipe_model::aesha3::{Config, Model};
use sha3pipe_model::internal::{Packet, exchange};
use sha3pipe_model::{Lockstep, Pipeline, Top};

/// The interval is the mean of so many.
const REPEATS: usize = 100;

#[derive(Serialize)]
struct Row {
    top: &'static str,
    operation: String,
    /// Between blocks, groups of AES blocks, or keys.
    cycles: f64,
    /// For one of them, from its first beat being offered to the last beat out, both counted.
    latency: u64,
}

pub(crate) fn run(workspace: &Workspace, config: Config, json: bool) -> Result<()> {
    run_aside(simulator::tests(workspace, "aesha3")?.arg(config.module()))?;
    let rtl = simulator::builder(workspace, AESHA3_FILES)?.build(config)?;
    let rows = measure(&mut Lockstep::new(Model::new(config), rtl))?;
    println!("{:<18} cycles latency", config.module());
    for Row { operation, cycles, latency, .. } in &rows {
        println!("{operation:<18} {cycles:>6} {latency:>7}");
    }
    if json { print_json(&rows) } else { Ok(()) }
}

fn measure(pipeline: &mut impl Pipeline<Config>) -> Result<Vec<Row>> {
    let config = *pipeline.config();
    let mut rows = Vec::new();
    // The interval is what more work adds to the cycles of one packet of `len` bytes. More work is
    // a packet that is longer by many times `stride`, or, if that is 0, more packets.
    let mut row = |name: String, operation: Operation, size, len: usize, stride: usize| {
        if !config.has(operation, size) {
            return Ok(());
        }
        let mut cycles = |len, count| -> Result<u64> {
            let packets = vec![Packet::new(config, operation, size, &vec![1; len]); count];
            let reply = exchange(pipeline, &packets, || (true, true))?.pop().context("no reply")?;
            ensure!(reply.cause == 0, "{name} was refused with cause {}", reply.cause);
            Ok(reply.cycle + 1)
        };
        let latency = cycles(len, 1)?;
        let many = if stride == 0 {
            cycles(len, 1 + REPEATS)?
        } else {
            cycles(len + REPEATS * stride, 1)?
        };
        let cycles = (many - latency) as f64 / REPEATS as f64;
        rows.push(Row { top: config.module(), operation: name, cycles, latency });
        anyhow::Ok(())
    };
    let group = 8 * config.lane_bytes();
    for (size, bits) in (0..).zip([128, 192, 256]) {
        if !config.has(AesKey, size) {
            continue;
        }
        row(format!("aes{bits}-key"), AesKey, size, bits / 8, 0)?;
        row(format!("aes{bits}-encrypt"), Encrypt, 0, group, group)?;
        row(format!("aes{bits}-decrypt"), Decrypt, 0, group, group)?;
        row(format!("aes{bits}-ctr"), Ctr, 0, 16 + group, group)?;
    }
    for (size, bits) in (0..).zip([224, 256, 384, 512]) {
        let rate = config.rate(size);
        let name =
            if config == Config::base() { "keccak-f400".into() } else { format!("sha3-{bits}") };
        row(name.clone(), Hash, size, rate - 1, rate)?;
        row(format!("hmac-{name}-key"), HmacKey, size, 32, 0)?;
        row(format!("hmac-{name}"), Hmac, size, rate - 1, rate)?;
    }
    row("wipe".into(), Wipe, 0, 0, 0)?;
    Ok(rows)
}
