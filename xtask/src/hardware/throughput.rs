//! The engine's rate on interleaved messages, as Assad et al. measure it.

use super::Parameters;
use super::sim::{Row, explained};
use anyhow::{Result, ensure};
use sha3pipe::Algorithm::{self, Sha3_224, Sha3_256, Sha3_384, Sha3_512};
use sha3pipe_model::{Config, Driver, Lockstep, Model, Topology};
use sha3pipe_rtl::Rtl;
use sha3pipe_rtl::internal::Builder;

/// Stages and MHz from Table 2 of Assad et al.: Virtex-6, Xilinx ISE, after place and route.
const PAPER: [(usize, f64); 5] =
    [(1, 376.081), (2, 393.10), (3, 408.163), (4, 426.257), (6, 409.33)];

const MESSAGES: usize = 12;
const BLOCKS: usize = 100;

struct Bench<'a> {
    builder: &'a Builder,
    config: Config,
}

impl Bench<'_> {
    fn driver(&self) -> Result<Driver<Lockstep<Model, Rtl>>> {
        Ok(Driver::new(Lockstep::new(Model::new(self.config), self.builder.build(self.config)?)))
    }

    fn interleaved(&self, algorithm: Algorithm, messages: usize, blocks: usize) -> Result<Row> {
        let message = vec![0xa3; blocks * algorithm.rate() - 1];
        let mut driver = self.driver()?;
        let outcome =
            driver.hash_many(algorithm, algorithm.default_output_len(), &vec![message; messages]);
        explained(outcome, &driver)?;
        let row = Row::new(driver.pipeline().model(), algorithm, messages);
        ensure!(row.blocks == (messages * blocks) as u64, "the engine took {} blocks", row.blocks);
        Ok(row)
    }

    fn one_tid(&self, algorithm: Algorithm) -> Result<Row> {
        let messages = vec![vec![0xa3; algorithm.rate() - 1]; MESSAGES * BLOCKS];
        let mut driver = self.driver()?;
        let outcome = driver.hash_in_turn(algorithm, algorithm.default_output_len(), &messages);
        explained(outcome, &driver)?;
        Ok(Row::new(driver.pipeline().model(), algorithm, messages.len()))
    }

    /// Prints this engine's line of the first table.
    fn print_cycles(&self, algorithm: Algorithm) -> Result<Row> {
        let first = self.interleaved(algorithm, 1, 1)?.cycles;
        let long = self.interleaved(algorithm, 1, 1 + BLOCKS)?.cycles;
        let many = self.interleaved(algorithm, MESSAGES, BLOCKS)?;
        let Parameters { stages, topology, data_w, .. } = &many.parameters;
        println!(
            "{stages:>6} {topology:>8} {data_w:>5} {:>5} {:>12.2} {:>8.2} {:>12.2} {first:>9}",
            24 / stages,
            many.interval(),
            self.one_tid(algorithm)?.interval(),
            (long - first) as f64 / BLOCKS as f64,
        );
        Ok(many)
    }

    /// Prints this engine's line of the paper's table, and adds the runs that `rows` lacks.
    fn print_gbits(&self, mhz: f64, listed: Option<Algorithm>, rows: &mut Vec<Row>) -> Result<()> {
        let (stages, width) = (self.config.stages(), self.config.data_width());
        print!("{stages:>6} {mhz:>8.2} {width:>5}");
        for algorithm in [Sha3_224, Sha3_256, Sha3_384, Sha3_512] {
            let row = self.interleaved(algorithm, MESSAGES, BLOCKS)?;
            let gbits = |interval: f64| 8.0 * algorithm.rate() as f64 * mhz / interval / 1000.0;
            print!(" {:>7.2} ({:>6.2})", gbits(row.interval()), gbits(24.0 / stages as f64));
            rows.extend((listed != Some(algorithm)).then_some(row));
        }
        println!();
        Ok(())
    }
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
        return Ok(vec![Bench { builder, config }.print_cycles(algorithm)?]);
    }
    let mut rows = Vec::new();
    for (stages, _) in PAPER {
        for topology in [Topology::Chain, Topology::Ring] {
            let config = Config::new(stages)?.with_topology(topology);
            rows.push(Bench { builder, config }.print_cycles(algorithm)?);
        }
    }

    println!("\nTable 2 of Assad et al. from the measured cycles of the chain, in Gbit/s.");
    println!("The MHz are the paper's (Virtex-6, Xilinx ISE) and were not reproduced.");
    println!("In brackets: the paper's formula, rate x MHz / (24/N).");
    for (title, narrow) in
        [("With a port that feeds the stages", false), ("With the paper's 64-bit port", true)]
    {
        println!("\n{title}:");
        println!(
            "stages      MHz  port{:>17}{:>17}{:>17}{:>17}",
            Sha3_224, Sha3_256, Sha3_384, Sha3_512
        );
        for (stages, mhz) in PAPER {
            let wide = Config::new(stages)?.with_topology(Topology::Chain);
            let config = if narrow { wide.with_data_width(64)? } else { wide };
            let (listed, mut new) = ((config == wide).then_some(algorithm), Vec::new());
            Bench { builder, config }.print_gbits(mhz, listed, &mut new)?;
            // One stage has a 64-bit port in both tables.
            rows.extend(new.into_iter().filter(|_| !narrow || config != wide));
        }
    }
    Ok(rows)
}
