//! Counts the cycles of batches in `sha3pipe_dma`, in lockstep with its model, for
//! `cargo xtask sim --top sha3pipe_dma`.
//!
//! The arguments are Verilator's cache, the engine, the function, and optionally `--json`.

use serde_json::json;
use sha3pipe::Algorithm;
use sha3pipe_model::dma::host::Batch;
use sha3pipe_model::dma::{Config, Model};
use sha3pipe_model::{Lockstep, Top};
use sha3pipe_rtl::internal::Builder;
use std::error::Error;

const SHORT: Batch = Batch::new(64, 4096);
const PACKETS: Batch = Batch::new(1500, 1024);
const LONG: Batch = Batch::new(64 << 10, 32);

const BATCHES: [Batch; 11] = [
    SHORT,
    PACKETS,
    LONG,
    Batch::new(1 << 20, 16),
    Batch { offset: 13, ..SHORT },
    Batch { offset: 13, ..PACKETS },
    Batch { offset: 13, descriptor_bytes: 4096, ..LONG },
    // A header, and then aligned pieces, none of which ends on a full beat.
    Batch { first_bytes: 13, offset: 1011, descriptor_bytes: 1024, ..Batch::new(16 << 10, 128) },
    Batch { latency: 200, ..PACKETS },
    // The last messages of a batch leave stages empty, if they are fewer than the stages.
    Batch { messages: 17, ..LONG },
    Batch { messages: 6, ..LONG },
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [cache, engine, algorithm, options @ ..] = &arguments[..] else {
        return Err("usage: measure_dma CACHE ENGINE FUNCTION [--json]".into());
    };
    let (config, algorithm): (_, Algorithm) = (Config::new(engine.parse()?), algorithm.parse()?);
    let builder = Builder::new(concat!(env!("CARGO_MANIFEST_DIR"), "/rtl/sha3pipe_dma.f"), cache);

    println!("  bytes messages descriptor offset latency   cycles  a message  a block");
    let mut rows = Vec::new();
    for batch @ Batch { bytes, messages, descriptor_bytes, offset, latency, .. } in BATCHES {
        let cycles =
            batch.run(Lockstep::new(Model::new(config), builder.build(config)?), algorithm)?;
        let blocks = batch.blocks(algorithm);
        let [per_message, per_block] = [messages, blocks].map(|count| cycles as f64 / count as f64);
        println!(
            "{bytes:>7} {messages:>8} {descriptor_bytes:>10} {offset:>6} {latency:>7} {cycles:>8} \
             {per_message:>10.2} {per_block:>8.2}"
        );
        rows.push(json!({
            "top": config.module(),
            "stages": config.engine().stages(),
            "contexts": config.engine().contexts(),
            "data_w": config.engine().data_width(),
            "algorithm": algorithm.name(),
            "bytes": bytes,
            "messages": messages,
            "descriptor_bytes": descriptor_bytes,
            "offset": offset,
            "latency": latency,
            "cycles": cycles,
            "blocks": blocks,
            "cycles_per_message": per_message,
            "cycles_per_block": per_block,
        }));
    }
    if options == ["--json"] {
        rows.iter().for_each(|row| println!("{row}"));
    }
    Ok(())
}
