//! The options.

use super::values::{Name, algorithm, bytes_in, count};
use clap::{Arg, ArgAction, ArgGroup, Parser};
use clap_complete::Shell;
use std::ffi::OsString;
use std::path::PathBuf;

const AFTER_HELP: &str = "\
Examples:
  sha3pipe image.iso                      Hash one file
  sha3pipe -r photos -o SUMS              Hash a tree into a list
  sha3pipe -r photos -o SUMS --resume     Go on after an interruption
  sha3pipe -c SUMS --quiet                Name the files that are damaged or gone
  sha3pipe -c SUMS --unlisted photos      Verify the list, and name the files it lacks
  sha3pipe -r photos -o SUMS --update     Take in new and moved files, and name the edited ones
  seq 1000 | sha3pipe --lines             Hash each line
  sha3pipe --expect DIGEST image.iso      Verify one file against a pasted digest
  tar c photos | sha3pipe -a kt128        Hash one stream on all cores

Environment:
  SHA3PIPE_SPINNING_DISK=1 or 0           Say whether the disk spins, where the guess is wrong

Exit status: 0 if every input was hashed or every entry verified, 1 if not, 2 for wrong usage.";

const ALGORITHM: &str = "Algorithm";
const INPUT: &str = "Input";
const OUTPUT: &str = "Output";
const CHECKING: &str = "Checking";
const SPEED: &str = "Speed";

/// Computes and checks SHA-3 checksums, many files at once.
#[derive(Parser)]
#[command(name = "sha3pipe", version, after_help = AFTER_HELP)]
// A flag may come twice, as in `-c A -c B`. A second value for one option would lose the first.
#[command(mut_args = |arg: Arg| match arg.get_action() {
    ArgAction::SetTrue => arg.clone().overrides_with(arg.get_id()),
    _ => arg,
})]
#[command(group = ArgGroup::new("walk").args(["recursive", "unlisted"]))]
#[command(group = ArgGroup::new("verify").args(["check", "expect"]).conflicts_with_all([
    "recursive", "files_from", "output", "resume", "force", "update", "accept", "prune", "tag", "untagged",
    "binary", "text", "base64", "no_names", "raw", "records", "hex",
]))]
#[command(group = ArgGroup::new("report").args(["check", "expect", "update"]))]
#[command(group = ArgGroup::new("records").args(["lines", "record_size"]).conflicts_with_all([
    "recursive", "files_from", "exclude", "output", "tag", "binary", "json",
]))]
pub(super) struct Args {
    /// Files to hash, or with --check the lists; `-` or none is standard input
    #[arg(value_name = "PATH", value_hint = clap::ValueHint::AnyPath)]
    pub(super) paths: Vec<OsString>,

    /// sha3-224, sha3-256 (the default), sha3-384 or sha3-512; keccak- or hmac-sha3- with the same
    /// sizes; shake, cshake, kmac, parallelhash, turboshake or kt with 128 or 256. Also a size alone,
    /// or sha3 with -l
    #[arg(short = 'a', long = "algorithm", value_name = "NAME", value_parser = algorithm)]
    #[arg(help_heading = ALGORITHM)]
    pub(super) algorithm_name: Option<Name>,
    /// Output length, where there is a choice [default: 256 for the 128 forms, else 512]
    #[arg(short, long, value_name = "BITS", value_parser = bytes_in, help_heading = ALGORITHM)]
    pub(super) length: Option<u64>,
    /// The key of KMAC or HMAC: this file's exact bytes
    #[arg(long, value_name = "FILE", help_heading = ALGORITHM)]
    pub(super) key_file: Option<PathBuf>,
    /// The customization string of cSHAKE, KMAC, ParallelHash or KT
    #[arg(long, value_name = "TEXT", help_heading = ALGORITHM)]
    pub(super) customization: Option<OsString>,
    /// The block size of ParallelHash [default: 8192]
    #[arg(long, value_name = "BYTES", value_parser = count, help_heading = ALGORITHM)]
    pub(super) block_size: Option<usize>,

    /// Hash the files under each directory
    #[arg(short, long, help_heading = INPUT)]
    pub(super) recursive: bool,
    /// Follow symbolic links in directories
    #[arg(short = 'L', requires = "walk", help_heading = INPUT)]
    pub(super) follow_links: bool,
    /// Leave out what matches, by its name or by the last parts of its path; may be repeated
    #[arg(long, value_name = "GLOB", help_heading = INPUT)]
    pub(super) exclude: Vec<String>,
    /// Enter no directory on another file system
    #[arg(long, requires = "walk", help_heading = INPUT)]
    pub(super) one_file_system: bool,
    /// Read names from FILE, one a line or NUL-separated; `-` is standard input; may be repeated
    #[arg(long, value_name = "FILE", help_heading = INPUT)]
    pub(super) files_from: Vec<PathBuf>,
    /// Change to DIR first; every other path is relative to it
    #[arg(short = 'C', value_name = "DIR", help_heading = INPUT)]
    pub(super) directory: Option<PathBuf>,
    /// Hash each line, without its end, as a message of its own
    #[arg(long, help_heading = INPUT)]
    pub(super) lines: bool,
    /// With --lines: each line is hex, with or without 0x
    #[arg(long, requires = "lines", conflicts_with = "record_size", help_heading = INPUT)]
    pub(super) hex: bool,
    /// Hash each BYTES bytes as a message of their own
    #[arg(long, value_name = "BYTES", value_parser = count, help_heading = INPUT)]
    pub(super) record_size: Option<usize>,
    /// Read from the device, not from the page cache (Linux)
    #[arg(long, help_heading = INPUT)]
    pub(super) uncached: bool,

    /// Write FILE.partial, and rename it to FILE when the run is complete
    #[arg(short, long, value_name = "FILE", help_heading = OUTPUT)]
    pub(super) output: Option<PathBuf>,
    /// Go on from the FILE.partial of an interrupted run
    #[arg(long, requires = "output", help_heading = OUTPUT)]
    pub(super) resume: bool,
    /// Let -o replace a file although something in it would be lost; widen --accept and --prune
    #[arg(long, requires = "output", help_heading = OUTPUT)]
    pub(super) force: bool,
    /// Add new and moved files to the list of -o; read only files that are new or modified
    #[arg(long, requires = "output", help_heading = OUTPUT)]
    pub(super) update: bool,
    /// With --update: give this file, or the edited files under this folder, their new digests;
    /// may be repeated
    #[arg(long, value_name = "PATH", requires = "update", help_heading = OUTPUT)]
    pub(super) accept: Vec<PathBuf>,
    /// With --update: drop the entries of files that are gone
    #[arg(long, requires = "update", help_heading = OUTPUT)]
    pub(super) prune: bool,
    /// Write `DIGEST  NAME`, which is the default
    #[arg(long, conflicts_with_all = ["tag", "json"], help_heading = OUTPUT)]
    pub(super) untagged: bool,
    /// Write `DIGEST *NAME`. Files are always read as bytes
    #[arg(short, long, conflicts_with_all = ["text", "json"], help_heading = OUTPUT)]
    pub(super) binary: bool,
    /// Write two blanks before the name, which is the default
    #[arg(short, long, conflicts_with_all = ["tag", "json"], help_heading = OUTPUT)]
    pub(super) text: bool,
    /// Write only the digests
    #[arg(long, conflicts_with_all = ["output", "tag", "binary", "json"], help_heading = OUTPUT)]
    pub(super) no_names: bool,
    /// Write only the digests, as bytes
    #[arg(long, conflicts_with_all = ["output", "tag", "binary", "json", "base64", "zero"])]
    #[arg(help_heading = OUTPUT)]
    pub(super) raw: bool,
    /// Write `ALGORITHM (NAME) = DIGEST`
    #[arg(long, help_heading = OUTPUT)]
    pub(super) tag: bool,
    /// Write digests in base64
    #[arg(long, help_heading = OUTPUT)]
    pub(super) base64: bool,
    /// End lines with NUL, and leave names unescaped
    #[arg(short, long, help_heading = OUTPUT)]
    pub(super) zero: bool,
    /// Write one JSON object a line; with -c or --update, for the results
    #[arg(long, conflicts_with = "status", help_heading = OUTPUT)]
    pub(super) json: bool,

    /// Verify the files that the lists name
    #[arg(short, long, help_heading = CHECKING)]
    pub(super) check: bool,
    /// Also fail on files under DIR that the lists lack; may be repeated
    #[arg(long, value_name = "DIR", requires = "check", conflicts_with_all = ["expect", "update"])]
    #[arg(help_heading = CHECKING)]
    pub(super) unlisted: Vec<PathBuf>,
    /// Check only the entries at or under PATH; may be repeated
    #[arg(long, value_name = "PATH", requires = "check", conflicts_with_all = ["expect", "update"])]
    #[arg(help_heading = CHECKING)]
    pub(super) only: Vec<PathBuf>,
    /// Resolve names from each list's own folder
    #[arg(long, requires = "check", conflicts_with_all = ["expect", "update"])]
    #[arg(help_heading = CHECKING)]
    pub(super) relative_to_list: bool,
    /// Verify one input against this digest
    #[arg(long, value_name = "DIGEST", help_heading = CHECKING)]
    pub(super) expect: Option<String>,
    /// Print only what is wrong
    #[arg(long, requires = "report", help_heading = CHECKING)]
    pub(super) quiet: bool,
    /// Print only what kept a file from being checked; the exit status tells the result
    #[arg(long, requires = "verify", help_heading = CHECKING)]
    pub(super) status: bool,
    /// Give each file and line its own message, also where one cause repeats
    #[arg(short, long, help_heading = CHECKING)]
    pub(super) warn: bool,
    /// Fail on titles and other prose too
    #[arg(long, requires = "check", conflicts_with_all = ["expect", "update"], help_heading = CHECKING)]
    pub(super) strict: bool,
    /// Excuse absent files, if at least one entry verifies
    #[arg(long, requires = "check", conflicts_with_all = ["expect", "update"], help_heading = CHECKING)]
    pub(super) ignore_missing: bool,
    /// Pass over edited, moved and new files in silence
    #[arg(long, requires = "check", conflicts_with_all = ["expect", "update"], help_heading = CHECKING)]
    pub(super) ignore_edits: bool,

    /// The most threads to use [default: one a core, or two on a spinning disk]
    #[arg(short = 'j', long, value_name = "N", value_parser = count, help_heading = SPEED)]
    pub(super) threads: Option<usize>,
    /// Read one file at a time, in order, as tape needs
    #[arg(long, help_heading = SPEED)]
    pub(super) sequential: bool,
    /// A kernel, or a simulation of the hardware engine; see --list-backends
    #[arg(long, value_name = "NAME", default_value = "auto", help_heading = SPEED)]
    pub(super) backend: String,
    /// Pipeline stages of the `model` and `rtl` back ends [default: 6]
    #[arg(long, value_name = "N", help_heading = SPEED)]
    pub(super) stages: Option<usize>,
    /// Print the back ends that work here
    #[arg(long, exclusive = true, help_heading = SPEED)]
    pub(super) list_backends: bool,

    /// Print the completion script for a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub(super) completions: Option<Shell>,
    /// Print the manual page, in roff
    #[arg(long, exclusive = true)]
    pub(super) man: bool,
}

impl Args {
    pub(super) fn verifies(&self) -> bool {
        self.check || self.expect.is_some()
    }
}
