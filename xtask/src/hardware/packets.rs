//! The engine's rate on whole packets, sent back to back as from a MAC or a DMA.

use super::measurement::Row;
use anyhow::{Context, Result, ensure};
use sha3::Digest;
use sha3pipe::Algorithm::{self, Sha3_256, Sha3_512, Shake128};
use sha3pipe_model::{Config, Inputs, Lockstep, Model, Pipeline, tuser};
use sha3pipe_rtl::internal::Builder;
use shake::digest::ExtendableOutput;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

const LEAST_BLOCKS: usize = 8000;
/// Cycles a block may be so many times 24/N: 4.25 in the default engine, and 6% more in others.
const DEFAULT_MARGIN: f64 = 4.25 / 4.0;
const MARGIN: f64 = 1.06;

#[derive(Clone, Copy)]
pub(super) struct Traffic {
    name: &'static str,
    algorithm: Algorithm,
    output_len: usize,
    /// A packet's bytes, from its number.
    len: fn(usize) -> usize,
}

const fn sha3_256(name: &'static str, len: fn(usize) -> usize) -> Traffic {
    Traffic { name, algorithm: Sha3_256, output_len: 32, len }
}

const FRAMES: Traffic = sha3_256("1,500 bytes", |_| 1500);
pub(super) const SHA3_512_FRAMES: Traffic =
    Traffic { algorithm: Sha3_512, output_len: 64, ..FRAMES };

/// Each must run at the full rate.
const USUAL: [Traffic; 9] = [
    sha3_256("64 bytes", |_| 64),
    sha3_256("576 bytes", |_| 576),
    FRAMES,
    sha3_256("4,096 bytes", |_| 4096),
    sha3_256("9,000 bytes", |_| 9000),
    sha3_256("IMIX", |number| match draw(number) % 12 {
        0..7 => 40,
        7..11 => 576,
        _ => 1500,
    }),
    sha3_256("0 to 4,096 bytes", |number| draw(number) % 4097),
    SHA3_512_FRAMES,
    Traffic { name: "34 bytes in, 840 out", algorithm: Shake128, output_len: 840, len: |_| 34 },
];

/// These show where the default store becomes too small.
const LONG: [Traffic; 2] =
    [sha3_256("16,384 bytes", |_| 16_384), sha3_256("65,536 bytes", |_| 65_536)];

/// A pseudo-random value that depends on `number` alone.
fn draw(number: usize) -> usize {
    (BuildHasherDefault::<DefaultHasher>::new().hash_one(number as u64) >> 32) as usize
}

impl Traffic {
    fn packets(&self) -> Vec<Vec<u8>> {
        let rate = self.algorithm.rate();
        let mut blocks = 0;
        let mut packets = Vec::new();
        while blocks < LEAST_BLOCKS {
            let number = packets.len();
            let len = (self.len)(number);
            blocks += len / rate + self.output_len.div_ceil(rate);
            packets.push((0..len).map(|at| (draw(number) + at * at / 7) as u8).collect());
        }
        packets
    }

    /// From the crates `sha3` and `shake`.
    fn digest(&self, packet: &[u8]) -> Vec<u8> {
        match self.algorithm {
            Sha3_256 => sha3::Sha3_256::digest(packet).to_vec(),
            Sha3_512 => sha3::Sha3_512::digest(packet).to_vec(),
            _ => {
                let mut output = vec![0; self.output_len];
                shake::Shake128::digest_xof(packet, &mut output);
                output
            }
        }
    }

    /// Sends the packets to the RTL under so many `tid`s in turn, and checks each digest.
    pub(super) fn run(&self, builder: &Builder, config: Config, tids: usize) -> Result<Row> {
        let packets = self.packets();
        let width = config.data_width() / 8;
        let function = tuser::function(self.algorithm).context("the engine lacks the function")?;
        let user = function | tuser::output_len(self.output_len.try_into()?);
        let beats = packets.iter().enumerate().flat_map(|(number, packet)| {
            (0..packet.len().max(1)).step_by(width).map(move |start| {
                let end = packet.len().min(start + width);
                Inputs::beat((number % tids) as u8, user, &packet[start..end], end == packet.len())
            })
        });
        let mut pair = Lockstep::new(Model::new(config), builder.build(config)?);
        let mut beats = beats.peekable();
        let idle = Inputs::idle();
        let mut digest = Vec::new();
        for (number, packet) in packets.iter().enumerate() {
            loop {
                let outputs = pair.tick(beats.peek().unwrap_or(&idle))?;
                if outputs.s_axis_tready {
                    beats.next();
                }
                if outputs.m_axis_tvalid {
                    digest.extend_from_slice(outputs.bytes());
                }
                if outputs.m_axis_tvalid && outputs.m_axis_tlast {
                    break;
                }
                let cycles = pair.model().statistics().cycles;
                ensure!(cycles < 100 * LEAST_BLOCKS as u64, "{config} hangs on {}", self.name);
            }
            let is_right = std::mem::take(&mut digest) == self.digest(packet);
            ensure!(is_right, "{config} gives a wrong digest for packet {number} of {}", self.name);
        }
        let mut row = Row::new(pair.model(), self.algorithm, packets.len());
        row.packets = Some(self.name);
        row.tids = Some(tids);
        Ok(row)
    }

    /// Prints a line of the table, and fails if it is above `margin` times 24/N.
    fn print(&self, builder: &Builder, config: Config, margin: Option<f64>) -> Result<[Row; 2]> {
        let rows = [self.run(builder, config, 1)?, self.run(builder, config, config.contexts())?];
        let [one, turns] = rows.each_ref().map(Row::interval);
        let stages = config.stages();
        let Self { name, algorithm, .. } = self;
        let blocks = config.buffer_blocks();
        let ideal = 24 / stages;
        println!(
            "{stages:>6} {blocks:>7}  {algorithm:<9} {name:<21} {ideal:>4} {one:>8.2} {turns:>13.2}"
        );
        let limit = margin.map_or(f64::INFINITY, |margin| margin * ideal as f64);
        ensure!(one.max(turns) <= limit, "that is over the target of {limit:.2} cycles a block");
        Ok(rows)
    }
}

/// Measures the chosen engine. Without one, it measures the default engine and smaller ones, and
/// fails if one misses its target.
pub(super) fn print_table(builder: &Builder, chosen: Option<Config>) -> Result<Vec<Row>> {
    println!("Cycles a block on whole packets sent back to back, measured on the RTL from first");
    println!("beat in to last beat out. Each run has at least {LEAST_BLOCKS} blocks.\n");
    println!("stages buffers  function  packets               24/N  one tid  tids in turn");
    let config = chosen.unwrap_or_default();
    let mut rows = Vec::new();
    let margin = if chosen.is_none() { Some(DEFAULT_MARGIN) } else { None };
    for traffic in USUAL {
        rows.extend(traffic.print(builder, config, margin)?);
    }
    for traffic in LONG {
        rows.extend(traffic.print(builder, config, None)?);
    }
    if chosen.is_none() {
        for config in ["4", "3", "2", "1", "1:ring:64:1"] {
            rows.extend(FRAMES.print(builder, config.parse()?, Some(MARGIN))?);
        }
    }
    println!();
    Ok(rows)
}
