//! The engine's rate on interleaved messages, as Assad et al. measure it.

use super::design::Parameters;
use super::measurement::{Row, explained};
use anyhow::{Result, ensure};
use sha3pipe::Algorithm::{self, Sha3_224, Sha3_256, Sha3_384, Sha3_512};
use sha3pipe_model::{Config, Driver, Lockstep, Model, Topology};
use sha3pipe_rtl::internal::Builder;

/// Stages and MHz from Table 2 of Assad et al.: Virtex-6, Xilinx ISE, after place and route.
const PAPER: [(usize, f64); 5] =
    [(1, 376.081), (2, 393.10), (3, 408.163), (4, 426.257), (6, 409.33)];

const SHA3: [Algorithm; 4] = [Sha3_224, Sha3_256, Sha3_384, Sha3_512];
const MESSAGES: usize = 12;
const BLOCKS: usize = 100;

#[derive(Clone, Copy)]
struct Load {
    messages: usize,
    /// In each message.
    blocks: usize,
    /// If not, they follow each other under one `tid`.
    is_interleaved: bool,
}

const INTERLEAVED: Load = Load { messages: MESSAGES, blocks: BLOCKS, is_interleaved: true };
const ONE_TID: Load = Load { messages: MESSAGES * BLOCKS, blocks: 1, is_interleaved: false };
const ONE_BLOCK: Load = Load { messages: 1, blocks: 1, is_interleaved: true };

fn measure(builder: &Builder, config: Config, algorithm: Algorithm, load: Load) -> Result<Row> {
    let Load { messages: count, blocks, is_interleaved } = load;
    let messages = vec![vec![0xa3; blocks * algorithm.rate() - 1]; count];
    let mut driver = Driver::new(Lockstep::new(Model::new(config), builder.build(config)?));
    let hash = if is_interleaved { Driver::hash_many } else { Driver::hash_in_turn };
    let outcome = hash(&mut driver, algorithm, algorithm.default_output_len(), &messages);
    outcome.map_err(|error| explained(error, &driver))?;
    let row = Row::new(driver.pipeline().model(), algorithm, count);
    ensure!(row.blocks == (count * blocks) as u64, "the engine took {} blocks", row.blocks);
    Ok(row)
}

/// Prints an engine's line of the first table.
fn print_cycles(builder: &Builder, config: Config, algorithm: Algorithm) -> Result<Row> {
    let run = |load| measure(builder, config, algorithm, load);
    let first = run(ONE_BLOCK)?.cycles;
    let long = run(Load { blocks: 1 + BLOCKS, ..ONE_BLOCK })?.cycles;
    let many = run(INTERLEAVED)?;
    let Parameters { stages, topology, data_w, .. } = &many.parameters;
    println!(
        "{stages:>6} {topology:>8} {data_w:>5} {:>5} {:>12.2} {:>8.2} {:>12.2} {first:>9}",
        24 / stages,
        many.interval(),
        run(ONE_TID)?.interval(),
        (long - first) as f64 / BLOCKS as f64,
    );
    Ok(many)
}

/// Measures the chosen engine, or else those of the paper in both topologies.
/// The rows are the runs of interleaved messages.
pub(super) fn print_tables(
    builder: &Builder,
    chosen: Option<Config>,
    algorithm: Algorithm,
) -> Result<Vec<Row>> {
    println!(
        "Cycles a block of {algorithm}, measured on the RTL from first beat in to last beat out."
    );
    println!(
        "Interleaved: {MESSAGES} messages of {BLOCKS} blocks. One tid: one-block messages back to back."
    );
    println!("Latency: all the cycles of a one-block message.\n");
    println!("stages topology  port  24/N  interleaved  one tid  one message   latency");
    if let Some(config) = chosen {
        return Ok(vec![print_cycles(builder, config, algorithm)?]);
    }
    let mut rows = Vec::new();
    for (stages, _) in PAPER {
        for topology in [Topology::Chain, Topology::Ring] {
            let config = Config::new(stages)?.with_topology(topology);
            rows.push(print_cycles(builder, config, algorithm)?);
        }
    }

    println!("\nTable 2 of Assad et al. from the measured cycles of the chain, in Gbit/s.");
    println!("The MHz are the paper's (Virtex-6, Xilinx ISE) and were not reproduced.");
    println!("In brackets: the paper's formula, rate x MHz / (24/N).");
    for (title, narrow) in
        [("With a port that feeds the stages", false), ("With the paper's 64-bit port", true)]
    {
        println!(
            "\n{title}:\nstages      MHz  port{}",
            SHA3.map(|name| format!("{name:>17}")).concat()
        );
        for (stages, mhz) in PAPER {
            let wide = Config::new(stages)?.with_topology(Topology::Chain);
            let config = if narrow { wide.with_data_width(64)? } else { wide };
            print!("{stages:>6} {mhz:>8.2} {:>5}", config.data_width());
            for function in SHA3 {
                let row = measure(builder, config, function, INTERLEAVED)?;
                let gbits = |interval: f64| 8.0 * function.rate() as f64 * mhz / interval / 1000.0;
                print!(" {:>7.2} ({:>6.2})", gbits(row.interval()), gbits(24.0 / stages as f64));
                // The first table has one of these runs, and one stage has a 64-bit port in both.
                let is_new = if narrow { config != wide } else { function != algorithm };
                if is_new {
                    rows.push(row);
                }
            }
            println!();
        }
    }
    Ok(rows)
}
