//! Finds the smallest engine that keeps up with a link: four channels of frames, which take turns
//! beat by beat. Change the constants and `frames` to your own traffic.
//!
//! `cargo run --release -p sha3pipe-model --example size_engine`

use sha3pipe_model::{Config, Fault, Inputs, Model, Pipeline, Statistics, Top};
use std::collections::VecDeque;
use std::error::Error;

const CHANNELS: usize = 4;
const CLOCK_MHZ: f64 = 200.0;
const NEEDED_GBITS: f64 = 10.0;

/// Frames of 64 to 1,500 bytes.
fn frames() -> Vec<Vec<u8>> {
    (0..400).map(|number| vec![number as u8; 64 + number * 613 % 1437]).collect()
}

/// Offers a beat in every cycle, until each frame has its digest.
fn simulate(config: Config, frames: &[Vec<u8>]) -> Result<Statistics, Fault> {
    // A frame takes the context of its channel, and `tuser` 0 asks for SHA3-256.
    let width = config.data_width() / 8;
    let mut channels = vec![VecDeque::new(); CHANNELS];
    for (frame, channel) in frames.iter().zip((0..CHANNELS).cycle()) {
        // An empty frame is one empty beat.
        for start in (0..frame.len().max(1)).step_by(width) {
            let end = frame.len().min(start + width);
            let beat = Inputs::beat(channel as u8, 0, &frame[start..end], end == frame.len());
            channels[channel].push_back(beat);
        }
    }
    let mut beats = VecDeque::new();
    while channels.iter().any(|channel| !channel.is_empty()) {
        beats.extend(channels.iter_mut().filter_map(VecDeque::pop_front));
    }

    let (mut model, idle, mut digests) = (Model::new(config), Inputs::idle(), 0);
    while digests < frames.len() {
        let outputs = model.tick(beats.front().unwrap_or(&idle))?;
        if outputs.s_axis_tready {
            beats.pop_front();
        }
        digests += usize::from(outputs.m_axis_tvalid && outputs.m_axis_tlast);
    }
    Ok(model.statistics())
}

/// The stages make most of the area, so the first engine that is fast enough is the smallest.
fn choose() -> Result<Config, Box<dyn Error>> {
    let (frames, mut chosen) = (frames(), None);
    let bits = 8 * frames.iter().map(Vec::len).sum::<usize>();
    println!("stages  port  cycles a block  stages busy  Gbit/s at {CLOCK_MHZ} MHz");
    for stages in [1, 2, 3, 4, 6, 8] {
        let config = Config::new(stages)?.with_contexts(CHANNELS)?;
        let statistics = simulate(config, &frames)?;
        let gbits = bits as f64 / statistics.cycles as f64 * CLOCK_MHZ / 1e3;
        println!(
            "{stages:>6} {:>5} {:>15.2} {:>11.0}% {gbits:>7.1}",
            config.data_width(),
            statistics.cycles as f64 / statistics.blocks as f64,
            100.0 * statistics.occupancy(),
        );
        chosen = chosen.or((gbits >= NEEDED_GBITS).then_some(config));
    }
    Ok(chosen.ok_or("no engine is fast enough; more channels would fill more stages")?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let config = choose()?;
    let parameters =
        config.parameters().into_iter().map(|(name, value)| format!(".{name}({value})"));
    let parameters = parameters.collect::<Vec<_>>().join(", ");
    println!("\nFor {NEEDED_GBITS} Gbit/s: {} #({parameters})", config.module());
    Ok(())
}

/// One stage takes at most 1,088 bits in 24 cycles, which is 9.1 Gbit/s.
#[test]
fn it_chooses_the_engine_of_the_example_design() {
    let config = choose().unwrap();
    assert_eq!((config.stages(), config.data_width(), config.contexts()), (2, 128, 4));
}
