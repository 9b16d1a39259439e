//! The options, checked against each other and made ready for use.

use crate::args::Args;
use crate::backend::Backend;
use crate::list::{Format, Layout, Rules};
use crate::message::{about, shown_path, usage};
use crate::run::open_whole;
use crate::sys;
use crate::walk::WalkRules;
use anyhow::{Result, bail};
use sha3pipe::{Algorithm, AnyHasher};
use std::io::Read;
use std::path::Path;
use std::sync::LazyLock;
use std::thread;

/// A longer key is surely the wrong file.
const LONGEST_KEY: u64 = 1 << 20;
const MOST_THREADS: usize = 256;
const DEFAULT_ALGORITHM: Algorithm = Algorithm::Sha3_256;
const DEFAULT_BLOCK_SIZE: usize = 8192;

/// An algorithm and its digest's length in bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Function {
    pub(crate) algorithm: Algorithm,
    pub(crate) len: u64,
}

pub(crate) struct Settings {
    pub(crate) args: Args,
    pub(crate) backend: Backend,
    pub(crate) walk: WalkRules,
    /// The user's word on it, which overrides the system's.
    pub(crate) spinning_disk: Option<bool>,
    key: Option<Vec<u8>>,
}

impl Settings {
    pub(crate) fn new(args: Args) -> Result<Self> {
        check_parameters(&args)?;
        let backend = Backend::choose(&args.backend, args.stages)?;
        let walk = WalkRules::new(&args).map_err(|error| usage(format!("--exclude: {error}")))?;
        if let Some(directory) = &args.directory {
            std::env::set_current_dir(directory).map_err(about(directory))?;
        }
        let key = args.key_file.as_deref().map(read_key).transpose()?;
        Ok(Self { args, backend, walk, spinning_disk: spinning_disk()?, key })
    }

    /// The most threads that may hash.
    pub(crate) fn cores(&self) -> usize {
        static ALL: LazyLock<usize> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
        self.args.threads.unwrap_or_else(|| *ALL).min(MOST_THREADS)
    }

    /// The function that hashing uses.
    pub(crate) fn function(&self) -> Function {
        let algorithm = self.args.algorithm.unwrap_or(DEFAULT_ALGORITHM);
        Function {
            algorithm,
            len: self.args.length.unwrap_or(algorithm.default_output_len() as u64),
        }
    }

    /// A fresh hasher, with those of the parameters that its algorithm takes.
    pub(crate) fn hasher(&self, Function { algorithm, len }: Function) -> Result<AnyHasher<'_>> {
        let mut builder = AnyHasher::builder(algorithm);
        if let Backend::Lanes(kernel) = self.backend {
            builder = builder.kernel(kernel);
        }
        if algorithm.has_variable_output() {
            builder = builder.output_len(len);
        }
        if let Some(key) = self.key.as_ref().filter(|_| algorithm.needs_key()) {
            builder = builder.key(key);
        }
        if let Some(text) =
            self.args.customization.as_ref().filter(|_| algorithm.takes_customization())
        {
            builder = builder.customization(text.as_encoded_bytes());
        }
        if algorithm.takes_block_size() {
            builder = builder.block_size(self.args.block_size.unwrap_or(DEFAULT_BLOCK_SIZE));
        }
        builder.build().map_err(usage)
    }

    pub(crate) fn format(&self, terminal: bool) -> Format {
        let Args { tag, json, base64, zero, .. } = self.args;
        let layout = match (json, tag) {
            (true, _) => Layout::Json,
            (_, true) => Layout::Tagged,
            _ => Layout::Plain,
        };
        Format { layout, base64, zero, terminal }
    }

    pub(crate) fn rules(&self) -> Rules {
        Rules {
            algorithm: self.args.algorithm,
            length: self.args.length,
            keyed: self.key.is_some(),
        }
    }

    /// The arguments' names, or standard input if there is nothing else to read.
    pub(crate) fn names(&self) -> impl Iterator<Item = Vec<u8>> + Send {
        let nothing_named = self.args.paths.is_empty() && self.args.files_from.is_none();
        self.args.paths.iter().map(sys::name).chain(nothing_named.then(|| b"-".to_vec()))
    }
}

fn check_parameters(args: &Args) -> Result<()> {
    if args.expect.is_some() && args.paths.len() > 1 {
        return Err(usage("--expect checks one input; use --check for several"));
    }
    // Without -a, each entry of a list brings its own algorithm.
    let hashing = !args.verifies();
    let Some(algorithm) = args.algorithm.or(hashing.then_some(DEFAULT_ALGORITHM)) else {
        return Ok(());
    };
    if algorithm.needs_key() && args.key_file.is_none() {
        return Err(usage(format!("{algorithm} needs a key; pass --key-file FILE")));
    }
    let other_length = args.length.is_some_and(|len| len != algorithm.default_output_len() as u64);
    let options = [
        ("--key-file", args.key_file.is_some(), algorithm.needs_key(), "kmac256"),
        (
            "--customization",
            args.customization.is_some(),
            algorithm.takes_customization(),
            "cshake256",
        ),
        (
            "--block-size",
            args.block_size.is_some(),
            algorithm.takes_block_size(),
            "parallelhash256",
        ),
        ("other --length", other_length, algorithm.has_variable_output(), "shake256"),
    ];
    match options.iter().find(|(_, given, taken, _)| *given && !taken) {
        Some((option, .., example)) => {
            Err(usage(format!("{algorithm} takes no {option}; -a {example} is one that does")))
        }
        None => Ok(()),
    }
}

fn spinning_disk() -> Result<Option<bool>> {
    match std::env::var_os("SHA3PIPE_SPINNING_DISK").unwrap_or_default().as_encoded_bytes() {
        b"" => Ok(None),
        b"0" => Ok(Some(false)),
        b"1" => Ok(Some(true)),
        _ => Err(usage("SHA3PIPE_SPINNING_DISK must be 1 or 0")),
    }
}

fn read_key(path: &Path) -> Result<Vec<u8>> {
    let mut key = Vec::new();
    let read = open_whole(path).and_then(|file| file.take(LONGEST_KEY + 1).read_to_end(&mut key));
    if read.map_err(about(path))? as u64 > LONGEST_KEY {
        bail!("{}: a key may have at most 1 MiB", shown_path(path));
    }
    Ok(key)
}
