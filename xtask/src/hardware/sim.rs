//! `cargo xtask sim`: the RTL in lockstep with the model.

use super::checksum_line::checksum_line;
use super::design::Design;
use super::measurement::{Row, explained};
use super::occupancy::Recorder;
use super::simulator::{self, ENGINE_FILES};
use super::{aesha3, dma, masked, packets, throughput};
use crate::report::print_json;
use crate::setup::tools::{Workspace, run_aside};
use anyhow::{Context, Result, bail};
use sha3pipe::Algorithm;
use sha3pipe_model::{Config, Driver, Lockstep, Model, tuser};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// The messages are held in memory. One of this size is already 47 million cycles.
const MOST_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    design: Design,
    /// sha3-224, sha3-256, sha3-384, sha3-512, shake128, shake256 or keccak-256
    #[arg(short, long, value_name = "NAME", default_value = "sha3-256")]
    algorithm: Algorithm,
    /// Write a VCD waveform
    #[arg(long, value_name = "FILE", requires = "files")]
    trace: Option<PathBuf>,
    /// Draw which message is in which stage in each of the first 200 cycles
    #[arg(long, value_name = "FILE", requires = "files")]
    svg: Option<PathBuf>,
    /// End with one JSON object for each row
    #[arg(long)]
    json: bool,
    /// The messages, up to 256 MiB in all; `-` is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(super) fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    if let Some(&config) = arguments.design.coprocessors()?.first() {
        if !arguments.files.is_empty() || arguments.algorithm != Algorithm::Sha3_256 {
            bail!("files and --algorithm are only for sha3pipe_engine");
        }
        return aesha3::sim::run(workspace, config, arguments.json);
    }
    let algorithm = arguments.algorithm;
    if tuser::function(algorithm).is_none() {
        let known =
            tuser::FUNCTIONS.iter().map(|known| known.name()).collect::<Vec<_>>().join(", ");
        bail!("the engine does not have {algorithm}; it has {known}");
    }
    if arguments.design.is_masked()? {
        anyhow::ensure!(arguments.files.is_empty(), "files are only for sha3pipe_engine");
        return masked::sim::run(workspace, algorithm, arguments.json);
    }
    if let Some(config) = arguments.design.dma()? {
        anyhow::ensure!(arguments.files.is_empty(), "files are only for sha3pipe_engine");
        return dma::sim(workspace, config, algorithm, arguments.json);
    }
    let chosen = arguments.design.chosen()?;
    let rows = if arguments.files.is_empty() {
        let tests = match chosen {
            Some(config) => simulator::traffic(workspace, "cosim", &config.to_string())?,
            None => simulator::tests(workspace, "cosim")?,
        };
        run_aside(tests)?;
        let builder = simulator::builder(workspace, ENGINE_FILES)?;
        let mut rows = packets::print_table(&builder, chosen)?;
        rows.extend(throughput::print_tables(&builder, chosen, algorithm)?);
        rows
    } else {
        vec![hash_files(workspace, chosen.unwrap_or_default(), arguments)?]
    };
    if arguments.json { print_json(&rows) } else { Ok(()) }
}

fn hash_files(workspace: &Workspace, config: Config, arguments: &Arguments) -> Result<Row> {
    let Arguments { algorithm, trace, svg, files, .. } = arguments;
    let messages = read_messages(files, &[trace, svg].map(Option::as_deref))?;
    let mut builder = simulator::builder(workspace, ENGINE_FILES)?;
    if let Some(path) = trace {
        builder = builder.trace(path);
    }
    let pair = Lockstep::new(Recorder::new(Model::new(config)), builder.build(config)?);
    let mut driver = Driver::new(pair);
    let outcome = driver.hash_many(*algorithm, algorithm.default_output_len(), &messages);
    let digests = outcome.map_err(|error| explained(error, &driver))?;
    for (digest, path) in digests.iter().zip(files) {
        io::stdout().write_all(&checksum_line(digest, path))?;
    }
    let recorder = driver.pipeline().model();
    if let Some(path) = svg {
        fs::write(path, recorder.svg()).with_context(|| path.display().to_string())?;
    }
    let row = Row::new(recorder.model(), *algorithm, files.len());
    let busy = 100.0 * recorder.model().statistics().occupancy();
    let Row { blocks, cycles, .. } = row;
    let engine = format!("{}-stage {}", config.stages(), config.topology());
    eprintln!(
        "{engine}: {blocks} blocks of {algorithm} in {cycles} cycles; stages {busy:.0}% busy"
    );
    Ok(row)
}

/// Refuses a file that one of `outputs` would overwrite.
fn read_messages(files: &[PathBuf], outputs: &[Option<&Path>]) -> Result<Vec<Vec<u8>>> {
    let stdin = Path::new("-");
    if files.iter().filter(|path| *path == stdin).count() > 1 {
        bail!("standard input can be read only once");
    }
    let outputs: Vec<_> = outputs.iter().filter_map(|&path| path?.canonicalize().ok()).collect();
    let mut room = MOST_BYTES;
    let mut read = |path: &Path| {
        let source: Box<dyn Read> = if path == stdin {
            Box::new(io::stdin())
        } else if path.canonicalize().is_ok_and(|input| outputs.contains(&input)) {
            bail!("is both an input and an output");
        } else {
            Box::new(File::open(path)?)
        };
        let mut message = Vec::new();
        source.take(room + 1).read_to_end(&mut message)?;
        let too_much = || format!("a simulation takes at most {} MiB in all", MOST_BYTES >> 20);
        room = room.checked_sub(message.len() as u64).with_context(too_much)?;
        Ok(message)
    };
    files.iter().map(|path| read(path).with_context(|| path.display().to_string())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_that_cannot_be_simulated_is_named() {
        let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
        let error = |files: &[&str]| {
            let files: Vec<_> = files.iter().map(PathBuf::from).collect();
            format!("{:#}", read_messages(&files, &[Some(manifest.as_ref())]).unwrap_err())
        };
        assert!(error(&["-", "-"]).contains("only once"));
        assert!(error(&[manifest]).ends_with("Cargo.toml: is both an input and an output"));
        assert!(error(&["absent"]).starts_with("absent: "));
        #[cfg(unix)]
        assert_eq!(error(&["/dev/zero"]), "/dev/zero: a simulation takes at most 256 MiB in all");
    }
}
