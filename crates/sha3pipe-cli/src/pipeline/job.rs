//! What goes into the pipeline, and what comes out.

use crate::files::Origin;
use crate::files::sys::{Kind, Status};
use crate::list::{Entry, FileInfo, Format, Rules};
use sha3pipe::{Algorithm, XofReader};
use std::io;

/// A longer digest is squeezed while it is written.
pub(super) const LONGEST_HELD: u64 = 64;

/// An algorithm and its digest's length in bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Function {
    pub(crate) algorithm: Algorithm,
    pub(crate) len: u64,
}

impl Function {
    pub(crate) fn of(entry: &Entry) -> Self {
        Self { algorithm: entry.algorithm, len: entry.digest.len() as u64 }
    }

    /// For reading a list that has just this function.
    pub(crate) fn rules(self) -> Rules {
        let Self { algorithm, len } = self;
        Rules { algorithm: Some(algorithm), length: Some(len), keyed: algorithm.needs_key() }
    }
}

pub(crate) struct Job {
    pub(crate) name: Vec<u8>,
    pub(crate) function: Function,
    pub(crate) origin: Origin,
}

/// A job, and its place in the order.
pub(super) type NumberedJob = (u64, Job);

pub(crate) type Outcome = io::Result<Hashed>;

pub(crate) struct Hashed {
    /// The bytes that were read.
    pub(crate) size: u64,
    pub(crate) status: Status,
    pub(crate) digest: Digest,
}

impl Hashed {
    pub(crate) fn write(
        &mut self,
        job: &Job,
        format: Format,
        output: &mut impl io::Write,
    ) -> io::Result<()> {
        let modified =
            (self.status.kind == Kind::File && job.name != b"-").then_some(self.status.modified.0);
        let info = FileInfo {
            name: &job.name,
            algorithm: job.function.algorithm,
            bytes: self.size,
            modified,
        };
        format.write_entry(output, info, job.function.len, |piece| self.digest.read(piece))
    }
}

/// A digest, to be read once from its start.
pub(crate) enum Digest {
    Held(io::Cursor<Vec<u8>>),
    /// Squeezed as it is read, so its length costs no memory.
    Streamed(Box<XofReader>),
}

impl Digest {
    pub(super) fn held(bytes: Vec<u8>) -> Self {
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
