//! Reads what `hw/litex/tests/check.c` prints, and compares it with the `sha3` and `shake` crates.

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use sha3::Digest;
use sha3::digest::ExtendableOutput;
use std::fmt;

/// As in `check.c`.
const PATTERN_PERIOD: usize = 251;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Core {
    Peripheral,
    Dma,
}

impl Core {
    pub(super) const ALL: [Self; 2] = [Self::Peripheral, Self::Dma];

    fn parse(name: &str) -> Result<Self> {
        let core = Self::ALL.into_iter().find(|core| core.to_string() == name);
        core.with_context(|| format!("the firmware names an unknown core, {name}"))
    }
}

impl fmt::Display for Core {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Peripheral => "peripheral",
            Self::Dma => "dma",
        })
    }
}

#[derive(Serialize)]
pub(super) struct Tally {
    pub(super) core: Core,
    pub(super) digests: usize,
    pub(super) wrong: usize,
}

pub(super) struct Timing {
    pub(super) core: Core,
    pub(super) bytes: usize,
    pub(super) cycles: u32,
}

struct Verdict {
    core: Core,
    is_right: bool,
}

#[derive(Default)]
pub(super) struct Transcript {
    verdicts: Vec<Verdict>,
    pub(super) timings: Vec<Timing>,
    pub(super) failed_lines: Vec<String>,
}

impl Transcript {
    /// Other lines come from make and from the simulator.
    pub(super) fn parse(text: &str) -> Result<Self> {
        ensure!(text.lines().any(|line| line == "end"), "the firmware did not finish:\n{text}");
        let mut transcript = Self::default();
        for line in text.lines() {
            let words: Vec<&str> = line.split(' ').collect();
            match words[..] {
                ["digest", core, function, first, length, digest] => {
                    let message = message(first.parse()?, length.parse()?);
                    let digest = hex::decode(digest)?;
                    let is_right = digest == expected(function, &message, digest.len())?;
                    transcript.verdicts.push(Verdict { core: Core::parse(core)?, is_right });
                }
                ["cycles", core, bytes, cycles] => transcript.timings.push(Timing {
                    core: Core::parse(core)?,
                    bytes: bytes.parse()?,
                    cycles: cycles.parse()?,
                }),
                ["failed", number] => transcript.failed_lines.push(number.to_owned()),
                ["digest" | "cycles" | "failed", ..] => {
                    bail!("the firmware garbled a line: {line}")
                }
                _ => {}
            }
        }
        Ok(transcript)
    }

    pub(super) fn tally(&self, core: Core) -> Tally {
        let verdicts = self.verdicts.iter().filter(|verdict| verdict.core == core);
        let digests = verdicts.clone().count();
        let wrong = verdicts.filter(|verdict| !verdict.is_right).count();
        Tally { core, digests, wrong }
    }
}

fn message(first: usize, length: usize) -> Vec<u8> {
    (first..first + length).map(|count| (count % PATTERN_PERIOD) as u8).collect()
}

fn expected(function: &str, message: &[u8], output_length: usize) -> Result<Vec<u8>> {
    Ok(match function {
        "SHA3_224" => sha3::Sha3_224::digest(message).to_vec(),
        "SHA3_256" => sha3::Sha3_256::digest(message).to_vec(),
        "SHA3_384" => sha3::Sha3_384::digest(message).to_vec(),
        "SHA3_512" => sha3::Sha3_512::digest(message).to_vec(),
        "KECCAK_256" => sha3::Keccak256::digest(message).to_vec(),
        "SHAKE128" => squeeze::<shake::Shake128>(message, output_length),
        "SHAKE256" => squeeze::<shake::Shake256>(message, output_length),
        _ => bail!("the firmware names an unknown function, {function}"),
    })
}

fn squeeze<Xof: ExtendableOutput + Default>(message: &[u8], output_length: usize) -> Vec<u8> {
    let mut output = vec![0; output_length];
    Xof::digest_xof(message, &mut output);
    output
}
