//! Reads and hashes a series of files on all lanes and threads, and reports in order.
//!
//! Every thread does every job: it takes items from the `pool`, hashes them in
//! rounds (`lanes`), and reports the results whose turn has come. So one thread
//! needs no other, and more are started only when there is work for them.

mod drain;
mod engine;
mod input;
mod lanes;
mod pool;

pub(crate) use input::{can_read_twice, open_list, open_whole};

use crate::backend::Backend;
use crate::list::Doubts;
use crate::message::usage;
use crate::output::Output;
use crate::progress::Progress;
use crate::settings::{Function, Settings};
use crate::sys::FileId;
use anyhow::Result;
use sha3pipe::XofReader;
use std::io;
use std::ops::Range;

/// For a list or a directory, twice if there is a progress bar, and for short-lived needs.
const RESERVED_DESCRIPTORS: usize = 6;

/// A longer digest is squeezed while it is written.
const LONGEST_HELD: u64 = 64;

pub(crate) type Items = Box<dyn Iterator<Item = Item> + Send>;

pub(crate) enum Item {
    File(Job),
    Event(Event),
}

/// Something that needs no hashing, but has its place in the output.
pub(crate) enum Event {
    Note(String),
    Fault(String),
    /// A line of a list that cannot be checked.
    Damaged(String),
    /// Holds the list's name.
    StartOfList(Vec<u8>),
    EndOfList,
    /// A line that an interrupted run has written, by its place in the partial list.
    Kept(Range<u64>),
}

/// Where a name came from, which decides what it may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Stdin,
    /// Anything readable.
    Argument,
    /// A regular file; anything else is skipped.
    Walk,
    /// Something with an end, perhaps spelt another way.
    List,
}

pub(crate) struct Job {
    pub(crate) name: Vec<u8>,
    pub(crate) function: Function,
    pub(crate) origin: Origin,
    /// The listed digest, when checking.
    pub(crate) expected: Vec<u8>,
    pub(crate) doubts: Doubts,
    /// The name in the list, if the file was found under another spelling.
    pub(crate) listed_as: Option<Box<[u8]>>,
}

impl Job {
    pub(crate) fn new(name: Vec<u8>, function: Function, origin: Origin) -> Self {
        let origin = if name == b"-" { Origin::Stdin } else { origin };
        Self {
            name,
            function,
            origin,
            expected: Vec::new(),
            doubts: Doubts::default(),
            listed_as: None,
        }
    }
}

pub(crate) enum Outcome {
    Hashed { size: u64, digest: Digest },
    Skipped(&'static str),
    Failed(io::Error),
}

/// A digest, to be read once from its start.
pub(crate) enum Digest {
    Held(io::Cursor<Vec<u8>>),
    /// Squeezed as it is read, so its length costs no memory.
    Streamed(Box<XofReader>),
}

impl Digest {
    fn held(bytes: Vec<u8>) -> Self {
        Self::Held(io::Cursor::new(bytes))
    }

    pub(crate) fn read(&mut self, piece: &mut [u8]) {
        match self {
            Self::Held(bytes) => {
                io::Read::read_exact(bytes, piece).expect("the digest has the function's length");
            }
            Self::Streamed(reader) => reader.read(piece),
        }
    }

    /// Takes the same time wherever they differ, as the digest may be a MAC.
    pub(crate) fn equals(&mut self, expected: &[u8]) -> bool {
        let mut difference = 0;
        for expected in expected.chunks(64) {
            let piece = &mut [0; 64][..expected.len()];
            self.read(piece);
            let bits = piece.iter().zip(expected).fold(difference, |bits, (a, b)| bits | (a ^ b));
            difference = std::hint::black_box(bits);
        }
        difference == 0
    }
}

/// Receives the results in the items' order. An error from it ends the program.
pub(crate) trait Report: Send {
    fn file(&mut self, job: Job, outcome: Outcome) -> io::Result<()>;
    fn event(&mut self, event: Event) -> io::Result<()>;
    fn output(&mut self) -> &mut Output;
}

/// Refuses a function that the back end lacks, before anything is written.
pub(crate) fn check_function(settings: &Settings, function: Function) -> Result<()> {
    if let Backend::Simulated(simulation) = settings.backend {
        engine::open(&mut *simulation.start()?, function).map_err(|error| {
            usage(format!("--backend {}: {error}; try --backend auto", settings.args.backend))
        })?;
    }
    settings.hasher(function).map(drop)
}

/// `own_files` are the files that this run writes; they are skipped.
pub(crate) fn run(
    settings: &'static Settings,
    items: Items,
    report: &mut dyn Report,
    progress: Progress,
    own_files: &[FileId],
) -> Result<()> {
    let pool = pool::Pool::new(items, report, progress);
    match settings.backend {
        Backend::Lanes(kernel) => lanes::run(settings, &pool, own_files, kernel.lanes()),
        Backend::Simulated(simulation) => {
            engine::run(settings, &pool, own_files, &mut *simulation.start()?)?;
        }
    }
    Ok(())
}
