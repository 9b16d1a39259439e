//! The options, checked against each other and made ready for use.

use super::args::{Args, Name};
use crate::files::{Excluded, WalkRules, open_whole, sys};
use crate::list::escape::shown;
use crate::list::{Format, Layout, Rules};
use crate::pipeline::{Backend, Function, Plan};
use crate::ui::{about, shown_path, usage};
use anyhow::{Result, bail};
use sha3pipe::Algorithm;
use std::io::Read;
use std::path::Path;

/// A longer key is surely the wrong file.
const LONGEST_KEY: u64 = 1 << 20;
const DEFAULT_ALGORITHM: Algorithm = Algorithm::Sha3_256;

pub(crate) struct Settings {
    pub(crate) args: Args,
    pub(crate) plan: Plan,
    pub(crate) walk: WalkRules,
}

impl Settings {
    pub(crate) fn new(mut args: Args) -> Result<Self> {
        let backend = Backend::choose(&args.backend, args.stages).map_err(usage)?;
        let excluded = Excluded::new(&args.exclude).map_err(|error| {
            usage(format!("--exclude: {}", shown(error.to_string().as_bytes())))
        })?;
        if let Some(directory) = &args.directory {
            std::env::set_current_dir(directory).map_err(about(directory))?;
        }
        args.paths = args.paths.into_iter().flat_map(sys::expand_wildcards).collect();
        check_inputs(&args)?;
        choose_algorithm(&mut args)?;
        check_parameters(&args)?;
        let Args {
            threads, sequential, uncached, block_size, follow_links, one_file_system, ..
        } = args;
        let plan = Plan {
            backend,
            threads,
            sequential,
            uncached,
            spinning_disk: spinning_disk()?,
            key: args.key_file.as_deref().map(read_key).transpose()?,
            customization: args.customization.clone().map(|text| text.into_encoded_bytes()),
            block_size,
        };
        let settings =
            Self { args, plan, walk: WalkRules { follow_links, one_file_system, excluded } };
        if !settings.args.verifies() {
            backend.supports(settings.function()).map_err(|error| {
                usage(format!("--backend {}: {error}; try --backend auto", settings.args.backend))
            })?;
        }
        Ok(settings)
    }

    /// The function that hashing uses.
    pub(crate) fn function(&self) -> Function {
        let algorithm = self.args.algorithm.unwrap_or(DEFAULT_ALGORITHM);
        let len = self.args.length.unwrap_or(algorithm.default_output_len() as u64);
        Function { algorithm, len }
    }

    pub(crate) fn format(&self, terminal: bool) -> Format {
        let Args { tag, json, binary, no_names, raw, base64, zero, .. } = self.args;
        let layouts = [
            (raw, Layout::Raw),
            (no_names, Layout::Nameless),
            (tag, Layout::Tagged),
            (json, Layout::Json),
            (binary, Layout::Starred),
        ];
        let layout = layouts.into_iter().find(|(is_asked, _)| *is_asked).unwrap_or_default().1;
        Format { layout, base64, zero, terminal }
    }

    pub(crate) fn rules(&self) -> Rules {
        let Args { algorithm, length, .. } = self.args;
        Rules { algorithm, length, keyed: self.plan.key.is_some() }
    }

    /// Whether the lists of entries or names can be gone through again, for a progress bar.
    pub(crate) fn can_read_twice(&self) -> bool {
        let lists = self.names().filter(|_| self.args.check);
        lists.chain(self.args.files_from.iter().map(sys::name)).all(|name| {
            // On macOS a second reader of `/dev/stdin` shares its place with the first.
            name != b"-" && !name.starts_with(b"/dev/") && sys::path(&name).is_file()
        })
    }

    /// The arguments' names, or standard input if there is nothing else to read.
    pub(crate) fn names(&self) -> impl Iterator<Item = Vec<u8>> + Send {
        let nothing_named = self.args.paths.is_empty() && self.args.files_from.is_empty();
        self.args.paths.iter().map(sys::name).chain(nothing_named.then(|| b"-".to_vec()))
    }
}

fn check_inputs(args: &Args) -> Result<()> {
    Err(usage(if args.expect.is_some() && args.paths.len() > 1 {
        "--expect checks one input; use --check for several"
    } else if args.recursive && args.paths.is_empty() && args.files_from.is_empty() {
        "-r needs a path; `.` is the working directory"
    } else if args.verifies() && !args.exclude.is_empty() && args.unlisted.is_empty() {
        "when checking, --exclude applies only to the walk of --unlisted"
    } else if args.json && args.tag && !args.update {
        "--json and --tag are two forms of a list; choose one"
    } else if args.relative_to_list && (args.paths.is_empty() || args.paths.contains(&"-".into())) {
        "--relative-to-list needs lists that are files"
    } else if args.uncached && !cfg!(target_os = "linux") {
        "--uncached works only on Linux"
    } else {
        return Ok(());
    }))
}

fn choose_algorithm(args: &mut Args) -> Result<()> {
    match (args.algorithm_name, args.length) {
        (Some(Name::One(algorithm, implied)), given) => {
            (args.algorithm, args.length) = (Some(algorithm), given.or(implied))
        }
        (Some(Name::Sha3), None) if args.verifies() || args.update => {}
        (Some(Name::Sha3), len) => {
            let sized = format!("sha3-{}", 8 * len.unwrap_or(0)).parse();
            args.algorithm =
                Some(sized.map_err(|_| usage("-a sha3 needs -l 224, 256, 384 or 512"))?);
        }
        (None, _) => {}
    }
    Ok(())
}

fn check_parameters(args: &Args) -> Result<()> {
    // Without -a, each entry of a list brings its own algorithm.
    let has_list = args.update && args.output.as_ref().is_some_and(|path| path.exists());
    let hashing = !args.verifies() && !has_list;
    let Some(algorithm) = args.algorithm.or(hashing.then_some(DEFAULT_ALGORITHM)) else {
        return Ok(());
    };
    if algorithm.needs_key() && args.key_file.is_none() {
        return Err(usage(format!("{algorithm} needs a key; pass --key-file FILE")));
    }
    let other_length = args.length.is_some_and(|len| len != algorithm.default_output_len() as u64);
    let refuse = |is_unused: bool, option: &str, example: &str| match is_unused {
        true => Err(usage(format!("{algorithm} takes no {option}; -a {example} is one that does"))),
        false => Ok(()),
    };
    let is_customized = args.customization.is_some();
    refuse(args.key_file.is_some() && !algorithm.needs_key(), "--key-file", "kmac256")?;
    refuse(is_customized && !algorithm.takes_customization(), "--customization", "cshake256")?;
    let is_unused = args.block_size.is_some() && !algorithm.takes_block_size();
    refuse(is_unused, "--block-size", "parallelhash256")?;
    refuse(other_length && !algorithm.has_variable_output(), "other --length", "shake256")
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
    match read.map_err(about(path))? as u64 {
        // As from a command that failed. Anyone could make its tags.
        0 => bail!("{}: the key is empty", shown_path(path)),
        1..=LONGEST_KEY => Ok(key),
        _ => bail!("{}: a key may have at most 1 MiB", shown_path(path)),
    }
}
