//! What each command is given.

use super::parameters::{Parameters, RequestedForm};
use crate::files::{Inputs, WalkRules};
use crate::list::{Entry, Format, Rules};
use crate::pipeline::{DigestType, Settings};
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) enum Command {
    /// The help, the version, a completion script, the manual page or the back ends.
    Print(Vec<u8>),
    Hash(Hash),
    Check(Check),
    Update(Update),
    Records(Records),
}

pub(crate) struct Hash {
    pub(crate) settings: Settings,
    pub(crate) inputs: Inputs,
    pub(crate) digest_type: DigestType,
    pub(crate) format: Format,
    /// `-` is standard output.
    pub(crate) output: PathBuf,
    pub(crate) resumes: bool,
    pub(crate) is_forced: bool,
    pub(crate) says_repeats: bool,
}

pub(crate) struct Check {
    pub(crate) settings: Settings,
    pub(crate) parameters: Parameters,
    pub(crate) lists: Lists,
    /// The folders to search for files that no list names.
    pub(crate) unlisted: Vec<PathBuf>,
    pub(crate) walk: Arc<WalkRules>,
    pub(crate) ignores_missing: bool,
    pub(crate) style: ReportStyle,
}

/// Where a check gets its entries.
#[derive(Clone)]
pub(crate) struct Lists {
    /// The lists, or the one input of a pasted digest.
    pub(crate) names: Vec<Vec<u8>>,
    pub(crate) pasted: Option<Entry>,
    pub(crate) rules: Rules,
    pub(crate) end_in_nul: bool,
    pub(crate) refuse_prose: bool,
    pub(crate) base: Base,
    /// The paths of `--only`. If there are any, entries elsewhere are not checked.
    pub(crate) only: Vec<PathBuf>,
}

/// What a listed name is relative to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Base {
    WorkingFolder,
    /// The folder of `-C`. A name must not lead out of it.
    ChosenFolder,
    FolderOfList,
}

pub(crate) struct Update {
    pub(crate) settings: Settings,
    pub(crate) list: PathBuf,
    pub(crate) form: RequestedForm,
    /// Where to look for new files.
    pub(crate) inputs: Inputs,
    pub(crate) accepted: Vec<PathBuf>,
    pub(crate) prunes: bool,
    pub(crate) is_forced: bool,
    /// Whether an unfinished run that cannot be used is an error.
    pub(crate) must_resume: bool,
    pub(crate) style: ReportStyle,
}

pub(crate) struct Records {
    pub(crate) settings: Settings,
    pub(crate) names: Vec<Vec<u8>>,
    pub(crate) cut: Cut,
    pub(crate) digest_type: DigestType,
    pub(crate) format: Format,
}

/// How an input is cut into messages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cut {
    Lines,
    HexLines,
    Records { size: usize },
}

/// How verdicts are printed.
#[derive(Clone, Copy)]
pub(crate) struct ReportStyle {
    pub(crate) verbosity: Verbosity,
    pub(crate) json: bool,
    pub(crate) zero: bool,
    pub(crate) says_repeats: bool,
    pub(crate) ignores_edits: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verbosity {
    Everything,
    Differences,
    /// Only what kept a file from being checked.
    Errors,
}
