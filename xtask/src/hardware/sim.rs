//! `cargo xtask sim`: the RTL in lockstep with the model.

use super::occupancy::Recorder;
use super::{Design, Parameters, SIMULATOR, aesha3, builder, print_json, throughput};
use crate::tools::{Workspace, run_aside};
use anyhow::{Context as _, Result, anyhow, bail};
use serde::Serialize;
use sha3pipe::Algorithm;
use sha3pipe::engine::{Context, Engine, EngineError};
use sha3pipe_model::{Config, Driver, Lockstep, Model, Pipeline, tuser};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use xshell::cmd;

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
    /// The messages; `-` is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// One run of messages through one engine.
#[derive(Serialize)]
pub(super) struct Row {
    #[serde(flatten)]
    pub(super) parameters: Parameters,
    algorithm: &'static str,
    messages: usize,
    /// From the first beat in to the last beat out.
    pub(super) cycles: u64,
    pub(super) blocks: u64,
}

impl Row {
    pub(super) fn new(model: &Model, algorithm: Algorithm, messages: usize) -> Self {
        let (config, statistics) = (model.config(), model.statistics());
        Self {
            parameters: (*config).into(),
            algorithm: algorithm.name(),
            messages,
            cycles: statistics.cycles,
            blocks: statistics.blocks,
        }
    }
}

pub(super) fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    if let Some(&config) = arguments.design.coprocessors()?.first() {
        if !arguments.files.is_empty() || arguments.algorithm != Algorithm::Sha3_256 {
            bail!("files and --algorithm are only for sha3pipe_engine");
        }
        return aesha3::sim::run(workspace, config, arguments.json);
    }
    let (chosen, algorithm) = (arguments.design.chosen()?, arguments.algorithm);
    if tuser::function(algorithm).is_none() {
        let known = tuser::FUNCTIONS.map(Algorithm::name).join(", ");
        bail!("the engine does not have {algorithm}; it has {known}");
    }
    let rows = if arguments.files.is_empty() {
        suite(workspace, chosen)?;
        throughput::print_tables(&builder(workspace)?, chosen, algorithm)?
    } else {
        vec![hash_files(workspace, chosen.unwrap_or_default(), arguments)?]
    };
    if arguments.json { print_json(&rows) } else { Ok(()) }
}

/// The co-simulation tests: all of them, or random traffic on one engine.
pub(super) fn suite(workspace: &Workspace, chosen: Option<Config>) -> Result<()> {
    workspace.require(SIMULATOR)?;
    let tests =
        cmd!(workspace.shell, "cargo test -p sha3pipe-rtl --features verilator --test cosim");
    run_aside(match chosen {
        Some(config) => {
            tests.args(["--", "--ignored"]).env("SHA3PIPE_COSIM_ENGINE", config.to_string())
        }
        None => tests,
    })
}

fn hash_files(workspace: &Workspace, config: Config, arguments: &Arguments) -> Result<Row> {
    let Arguments { algorithm, trace, svg, files, .. } = arguments;
    let stdin = Path::new("-");
    if files.iter().filter(|path| *path == stdin).count() > 1 {
        bail!("standard input can be read only once");
    }
    for path in files.iter().filter(|path| *path != stdin) {
        let name = path.display();
        if fs::metadata(path).with_context(|| name.to_string())?.is_dir() {
            bail!("{name}: is a directory");
        }
        let mut outputs = trace.iter().chain(svg).filter_map(|output| output.canonicalize().ok());
        if outputs.any(|output| path.canonicalize().is_ok_and(|input| input == output)) {
            bail!("{name}: is both an input and an output");
        }
    }
    let builder = trace.iter().fold(builder(workspace)?, |builder, path| builder.trace(path));
    let pair = Lockstep::new(Recorder::new(Model::new(config)), builder.build(config)?);
    let mut driver = Driver::new(pair);
    let sources = files.iter().map(|path| {
        let reader: Box<dyn Read> = if path == stdin {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).with_context(|| path.display().to_string())?)
        };
        Ok((path.display().to_string(), reader))
    });
    let digests = interleave(&mut driver, *algorithm, sources)?;
    for (digest, path) in digests.iter().zip(files) {
        io::stdout().write_all(&checksum_line(digest, path))?;
    }
    let recorder = driver.pipeline().model();
    if let Some(path) = svg {
        fs::write(path, recorder.svg()).with_context(|| path.display().to_string())?;
    }
    let row = Row::new(recorder.model(), *algorithm, files.len());
    let busy = 100.0 * recorder.model().statistics().occupancy();
    eprintln!("{config}: {} blocks in {} cycles; stages {busy:.0}% busy", row.blocks, row.cycles);
    Ok(row)
}

/// The digests of named sources. They take turns, a block at a time, and as
/// one ends the next takes its context.
pub(super) fn interleave<P: Pipeline, R: Read>(
    driver: &mut Driver<P>,
    algorithm: Algorithm,
    mut sources: impl Iterator<Item = Result<(String, R)>>,
) -> Result<Vec<Vec<u8>>> {
    let (rate, output_len) = (algorithm.rate(), algorithm.default_output_len());
    let explain = |driver: &Driver<P>, error: EngineError| match driver.fault() {
        Some(fault) => anyhow!(fault.clone()),
        None => anyhow!(error),
    };
    let mut open: Vec<(Context, String, io::BufReader<R>, usize)> = Vec::new();
    let (mut opened, mut ended) = (0, Vec::new());
    loop {
        while open.len() < driver.contexts()
            && let Some((name, reader)) = sources.next().transpose()?
        {
            open.push((
                driver.open(algorithm, output_len)?,
                name,
                io::BufReader::new(reader),
                opened,
            ));
            opened += 1;
        }
        if open.is_empty() {
            break;
        }
        for (context, name, mut reader, place) in std::mem::take(&mut open) {
            let mut block = Vec::with_capacity(rate);
            reader.by_ref().take(rate as u64).read_to_end(&mut block).context(name.clone())?;
            driver.absorb(&[(context, &block)]).map_err(|error| explain(driver, error))?;
            // The end gets a turn of its own, or the last two blocks would often come together.
            if !block.is_empty() {
                open.push((context, name, reader, place));
            } else {
                driver.end(context).map_err(|error| explain(driver, error))?;
                ended.push(place);
            }
        }
    }
    let mut digests = vec![Vec::new(); opened];
    let results = driver.digests().map_err(|error| explain(driver, error))?;
    ended.into_iter().zip(results).for_each(|(place, digest)| digests[place] = digest);
    Ok(digests)
}

/// `DIGEST  NAME`, escaped as coreutils does.
fn checksum_line(digest: &[u8], path: &Path) -> Vec<u8> {
    let name = path.as_os_str().as_encoded_bytes();
    let escape = |byte: &u8| match byte {
        b'\\' => b"\\\\".to_vec(),
        b'\n' => b"\\n".to_vec(),
        b'\r' => b"\\r".to_vec(),
        _ => vec![*byte],
    };
    let escaped: Vec<u8> = name.iter().flat_map(escape).collect();
    let mark = if escaped == name { "" } else { "\\" };
    [format!("{mark}{}  ", hex::encode(digest)).into_bytes(), escaped, vec![b'\n']].concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use sha3::Digest;

    #[test]
    fn more_sources_than_contexts_keep_their_order() {
        let messages: Vec<Vec<u8>> = (0..600).map(|n| vec![n as u8; n * 37 % 400]).collect();
        let mut driver = Driver::new(Model::new(Config::default()));
        let sources = messages.iter().map(|bytes| Ok((String::new(), &bytes[..])));
        let digests = interleave(&mut driver, Algorithm::Sha3_256, sources).unwrap();
        assert!(messages.iter().map(|bytes| sha3::Sha3_256::digest(bytes).to_vec()).eq(digests));
        let blocks: usize = messages.iter().map(|bytes| bytes.len() / 136 + 1).sum();
        assert_eq!(driver.pipeline().statistics().blocks, blocks as u64);
    }

    #[test]
    fn a_name_cannot_break_its_line() {
        assert_eq!(checksum_line(&[1, 0xab], Path::new("a b")), b"01ab  a b\n");
        assert_eq!(checksum_line(&[1], Path::new("a\n\\")), b"\\01  a\\n\\\\\n");
    }
}
