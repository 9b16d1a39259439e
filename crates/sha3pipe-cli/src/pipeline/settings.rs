//! The options that decide how a run reads and hashes.

use super::backend::Backend;
use super::digest::DigestType;
use crate::files::Opener;
use crate::files::sys::{self, Status};
use sha3pipe::{AnyHasher, ParameterError};
use std::sync::OnceLock;

const MOST_THREADS: usize = 256;

/// Descriptors that inputs may not take: those of a list and a directory, again for the progress
/// bar's scan, and some for files that are open only for a moment.
pub(super) const RESERVED_DESCRIPTORS: usize = 8;

pub(crate) struct Settings {
    pub(crate) backend: Backend,
    pub(crate) threads: Option<usize>,
    pub(crate) sequential: bool,
    /// Whether the user has said that the disk spins. That overrides what the system says.
    pub(crate) spinning_disk: Option<bool>,
    pub(crate) uncached: bool,
    pub(crate) key: Option<Vec<u8>>,
    pub(crate) customization: Option<Vec<u8>>,
    pub(crate) block_size: Option<usize>,
}

impl Settings {
    /// The most threads that may hash.
    pub(crate) fn cores(&self) -> usize {
        static CORES: OnceLock<usize> = OnceLock::new();
        *CORES.get_or_init(|| {
            let all = || std::thread::available_parallelism().map_or(1, usize::from);
            self.threads.unwrap_or_else(all).min(MOST_THREADS).min(sys::most_threads())
        })
    }

    pub(crate) fn opener<'a>(&self, own_files: &'a [Status]) -> Opener<'a> {
        Opener::new(own_files, self.spinning_disk, self.uncached)
    }

    /// The threads that share one input, if there may be several and the system allows them.
    pub(crate) fn thread_pool(&self) -> Option<&'static rayon::ThreadPool> {
        static POOL: OnceLock<Option<rayon::ThreadPool>> = OnceLock::new();
        if self.cores() == 1 {
            return None;
        }
        let build = || rayon::ThreadPoolBuilder::new().num_threads(self.cores()).build().ok();
        POOL.get_or_init(build).as_ref()
    }

    /// `ALGORITHM BITS SAMPLE`, where the sample is a digest that depends on the key and on every
    /// other parameter. Journals and indexes store it, so it must never change.
    pub(crate) fn signature(&self, digest_type: DigestType) -> Result<String, ParameterError> {
        let DigestType { algorithm, len } = digest_type;
        let mut hasher = self.hasher(digest_type)?;
        hasher.update(b"sha3pipe partial list");
        let mut sample = vec![0; len.min(16) as usize];
        hasher.finalize_reader().read(&mut sample);
        Ok(format!("{algorithm} {} {}", 8 * len, const_hex::encode(sample)))
    }

    /// A fresh hasher, with those of the parameters that its algorithm takes.
    pub(crate) fn hasher(&self, digest_type: DigestType) -> Result<AnyHasher, ParameterError> {
        let DigestType { algorithm, len } = digest_type;
        let mut builder = AnyHasher::builder(algorithm).output_len(len);
        if let Backend::Kernel(kernel) = self.backend {
            builder = builder.kernel(kernel);
        }
        if algorithm.needs_key()
            && let Some(key) = &self.key
        {
            builder = builder.key(key);
        }
        if algorithm.takes_customization()
            && let Some(text) = &self.customization
        {
            builder = builder.customization(text);
        }
        if algorithm.takes_block_size()
            && let Some(bytes) = self.block_size
        {
            builder = builder.block_size(bytes);
        }
        builder.build()
    }
}
