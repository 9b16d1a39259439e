//! Counts the cycles of batches in `sha3pipe_dma`, in lockstep with its model, for
//! `cargo xtask sim --top sha3pipe_dma`.
//!
//! The arguments are Verilator's cache, the engine, the function, and optionally `--json`.

use serde_json::json;
use sha3pipe::Algorithm;
use sha3pipe_model::dma::host::{Batch, Long};
use sha3pipe_model::dma::{Config, Model};
use sha3pipe_model::{Lockstep, Top};
use sha3pipe_rtl::internal::Builder;
use std::error::Error;

// `Batch::new` takes the bytes of a message, and the number of messages.
const SHORT: Batch = Batch::new(64, 4096);
const PACKETS: Batch = Batch::new(1500, 1024);
const LONG: Batch = Batch::new(64 << 10, 32);
const LONG_OUTPUTS: Batch = Batch { output_bytes: Some(840), ..Batch::new(34, 1024) };
const MIB: usize = 1 << 20;

/// Each batch runs at both of these latencies.
const LATENCIES: [u64; 2] = [30, 200];

#[rustfmt::skip]
const BATCHES: [(&str, Batch); 13] = [
    ("64 B", SHORT),
    ("64 B, unaligned", Batch { offset: 13, ..SHORT }),
    ("64 B in two pieces", Batch { descriptor_bytes: 32, ..SHORT }),
    ("1,500 B", PACKETS),
    ("64 KiB", LONG),
    ("64 KiB in pages, unaligned", Batch { offset: 13, descriptor_bytes: 4096, ..LONG }),
    // The header ends at address 1,024, so every later piece is aligned, but none ends on a full beat.
    ("16 KiB in pieces of 1 KiB, after a header of 13 B",
        Batch { first_bytes: 13, offset: 1011, descriptor_bytes: 1024, ..Batch::new(16 << 10, 128) }),
    ("1 MiB in pages", Batch { descriptor_bytes: 4096, ..Batch::new(MIB, 6) }),
    ("1 MiB before every 600 of 1,500 B",
        Batch { long: Some(Long { bytes: MIB, followers: 600 }), ..Batch::new(1500, 8 * 601) }),
    ("SHAKE128, 34 B to 840 B", LONG_OUTPUTS),
    ("SHAKE128, 34 B to 840 B, unaligned", Batch { offset: 13, ..LONG_OUTPUTS }),
    // The last messages of a batch leave stages empty, if they are fewer than the stages.
    ("64 KiB", Batch { messages: 17, ..LONG }),
    ("64 KiB", Batch { messages: 6, ..LONG }),
];

/// A row of the table.
struct Run {
    work: &'static str,
    batch: Batch,
    algorithm: Algorithm,
    config: Config,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [cache, engine, algorithm, options @ ..] = &arguments[..] else {
        return Err("usage: measure_dma CACHE ENGINE FUNCTION [--json]".into());
    };
    let config = Config::new(engine.parse()?);
    let chosen: Algorithm = algorithm.parse()?;
    let builder = Builder::new(concat!(env!("CARGO_MANIFEST_DIR"), "/rtl/sha3pipe_dma.f"), cache);

    println!("Cycles a block, by the memory's latency.\n");
    println!("| Work | Messages | {} | {} |\n|---|--:|--:|--:|", LATENCIES[0], LATENCIES[1]);
    let mut rows = Vec::new();
    let mut runs = Vec::new();
    for (work, batch) in BATCHES {
        let algorithm = if batch.output_bytes.is_some() { Algorithm::Shake128 } else { chosen };
        runs.push(Run { work, batch, algorithm, config });
    }
    // The iterative core has no raw states.
    if let Ok(engine) = config.engine().with_raw_states(true) {
        let work = "KMAC256 of 1,500 B under a saved key, with `RAW_STATES`";
        let config = Config::new(engine);
        runs.push(Run { work, batch: PACKETS, algorithm: Algorithm::Kmac256, config });
    }
    for Run { work, batch, algorithm, config } in runs {
        let blocks = batch.blocks(algorithm);
        print!("| {work} | {} |", batch.messages);
        for latency in LATENCIES {
            let pair = Lockstep::new(Model::new(config), builder.build(config)?);
            let cycles = Batch { latency, ..batch }.run(pair, algorithm)?;
            let per_block = cycles as f64 / blocks as f64;
            print!(" {per_block:.2} |");
            rows.push(json!({
                "top": config.module(),
                "stages": config.engine().stages(),
                "contexts": config.engine().contexts(),
                "data_w": config.engine().data_width(),
                "work": work,
                "algorithm": algorithm.name(),
                "bytes": batch.bytes,
                "messages": batch.messages,
                "descriptor_bytes": batch.descriptor_bytes.min(batch.bytes),
                "offset": batch.offset,
                "latency": latency,
                "cycles": cycles,
                "blocks": blocks,
                "cycles_per_message": cycles as f64 / batch.messages as f64,
                "cycles_per_block": per_block,
            }));
        }
        println!();
    }
    if options == ["--json"] {
        for row in rows {
            println!("{row}");
        }
    }
    Ok(())
}
