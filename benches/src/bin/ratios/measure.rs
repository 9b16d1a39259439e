//! A core's speed drifts, so contenders take short turns and only ratios within a round count.

use anyhow::{Context, Result, ensure};
use sha3pipe_benches::Case;
use std::time::Instant;

#[derive(serde::Serialize)]
pub(crate) struct Row {
    pub(crate) case: String,
    /// The fastest peer.
    pub(crate) against: String,
    pub(crate) ratio: f64,
    pub(crate) megabytes_per_second: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) peak_megabytes: Option<f64>,
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// `time` gives the seconds that contender `index` takes. The first is ours.
pub(crate) fn interleave(
    case: &str,
    bytes: u64,
    names: &[&str],
    rounds: usize,
    mut time: impl FnMut(usize) -> Result<f64>,
) -> Result<Row> {
    let mut seconds = vec![vec![0.0; names.len()]; rounds];
    for (round, times) in seconds.iter_mut().enumerate() {
        for turn in 0..names.len() {
            let index = (round + turn) % names.len();
            times[index] = time(index)?;
        }
    }
    let ratio_to = |peer: usize| median(seconds.iter().map(|times| times[peer] / times[0]));
    let peers = 1..names.len();
    let fastest = peers.min_by(|&left, &right| ratio_to(left).total_cmp(&ratio_to(right)));
    let fastest = fastest.context("no peer")?;
    let megabytes_per_second = bytes as f64 / 1e6 / median(seconds.iter().map(|times| times[0]));
    Ok(Row {
        case: case.to_owned(),
        against: names[fastest].to_owned(),
        ratio: ratio_to(fastest),
        megabytes_per_second,
        peak_megabytes: None,
    })
}

pub(crate) fn measure(case: &mut Case, rounds: usize) -> Result<Row> {
    const TURN_SECONDS: f64 = 0.002;
    let names: Vec<_> = case.contenders.iter().map(|contender| contender.name).collect();
    let mut outputs = vec![vec![0; case.output_len]; names.len()];
    let mut time = |index: usize, repeats: usize| {
        let start = Instant::now();
        for _ in 0..repeats {
            (case.contenders[index].run)(&mut outputs[index]);
        }
        start.elapsed().as_secs_f64() / repeats as f64
    };
    let mut repeats = Vec::new();
    for index in 0..names.len() {
        // The first run may find the caches cold.
        let once = f64::min(time(index, 1), time(index, 1));
        repeats.push((TURN_SECONDS / once).ceil() as usize);
    }
    let row = interleave(&case.name, case.bytes as u64, &names, rounds, |index| {
        Ok(time(index, repeats[index]))
    })?;
    for (name, output) in names.iter().zip(&outputs) {
        let agrees = *output == outputs[0] || !case.has_same_digests;
        ensure!(agrees, "{}: {name} gives other digests than sha3pipe", case.name);
    }
    Ok(row)
}
