//! What goes into the pipeline, and what comes out.

use super::digest::{Digest, DigestType};
use crate::files::Origin;
use crate::files::sys::{Kind, Status, Time};
use crate::list::{FileInfo, Format};
use std::io;

/// A file to hash.
pub(crate) struct Request {
    pub(crate) name: Vec<u8>,
    pub(crate) digest_type: DigestType,
    pub(crate) origin: Origin,
}

pub(super) struct NumberedRequest {
    /// Its place in the order of the results.
    pub(super) number: u64,
    pub(super) request: Request,
}

/// A file that has been hashed, or has failed.
pub(super) struct Done {
    pub(super) numbered: NumberedRequest,
    pub(super) outcome: Outcome,
}

pub(crate) type Outcome = io::Result<Hashed>;

pub(crate) struct Hashed {
    /// The bytes that were read.
    pub(crate) size: u64,
    pub(crate) status: Status,
    pub(crate) digest: Digest,
}

impl Hashed {
    /// The file's modification time. It is `None` for a stream and for a file with a false size, as
    /// in `/proc`, because their content changes while their time does not.
    pub(crate) fn modified(&self, request: &Request) -> Option<Time> {
        let is_file = self.status.kind == Kind::File && request.name != b"-";
        if is_file && self.status.size == self.size { Some(self.status.modified) } else { None }
    }

    /// Writes the file's line.
    pub(crate) fn write(
        &mut self,
        request: &Request,
        format: Format,
        output: &mut impl io::Write,
    ) -> io::Result<()> {
        let info = FileInfo {
            name: &request.name,
            algorithm: request.digest_type.algorithm,
            bytes: Some(self.size),
            modified: self.modified(request).map(|time| time.nanoseconds),
        };
        format.write_entry(output, info, request.digest_type.len, |piece| self.digest.read(piece))
    }
}
