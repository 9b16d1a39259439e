//! Hashes messages in batches, and writes their digests in order.

use crate::list::{Format, Layout};
use crate::options::Records;
use crate::pipeline::Settings;
use crate::ui::Output;
use anyhow::Result;
use rayon::ThreadPool;
use sha3pipe::{AnyHasher, BatchHasher};
use std::io::{self, Write};

/// The bytes of digests that a batch has for each thread, unless one digest is longer.
const DIGEST_BYTES: usize = 256 << 10;
/// A batch of fewer bytes is hashed in less time than other threads take to wake up.
const WORTH_SHARING: usize = 64 << 10;

pub(super) struct Batches<'a> {
    settings: &'a Settings,
    pub(super) hasher: AnyHasher,
    format: Format,
    pub(super) output: Output,
    /// Room for the digests of one batch.
    digests: Vec<u8>,
}

impl<'a> Batches<'a> {
    pub(super) fn new(command: &'a Records, output: Output) -> Result<Self> {
        let settings = &command.settings;
        let hasher = settings.hasher(command.digest_type)?;
        let len = hasher.digest_len();
        let digests = vec![0; (DIGEST_BYTES / len).max(1) * settings.cores() * len];
        Ok(Self { settings, hasher, format: command.format, output, digests })
    }

    /// The most messages in a batch.
    pub(super) fn capacity(&self) -> usize {
        self.digests.len() / self.hasher.digest_len()
    }

    /// There must be no more than [`capacity`](Self::capacity).
    pub(super) fn hash_each(&mut self, messages: &[&[u8]]) -> io::Result<()> {
        let len = messages.len() * self.hasher.digest_len();
        let message_bytes: usize = messages.iter().map(|message| message.len()).sum();
        let pool = self.pool_for(message_bytes + len);
        let digests = &mut self.digests[..len];
        match pool {
            Some(pool) => pool.install(|| self.hasher.par_hash_each(messages, digests)),
            None => self.hasher.hash_each(messages, digests),
        }
        self.write_digests(len)
    }

    pub(super) fn hash_records(&mut self, records: &[u8], size: usize) -> io::Result<()> {
        for records in records.chunks(self.capacity().saturating_mul(size)) {
            let len = records.len() / size * self.hasher.digest_len();
            let pool = self.pool_for(records.len() + len);
            let digests = &mut self.digests[..len];
            match pool {
                Some(pool) => pool.install(|| self.hasher.par_hash_records(records, size, digests)),
                None => self.hasher.hash_records(records, size, digests),
            }
            self.write_digests(len)?;
        }
        Ok(())
    }

    /// Ends a message that was too long for a batch, and was hashed in pieces.
    pub(super) fn finish_long(&mut self, hasher: AnyHasher) -> io::Result<()> {
        let len = hasher.digest_len();
        hasher.finalize_into(&mut self.digests[..len]);
        self.write_digests(len)
    }

    fn pool_for(&self, bytes: usize) -> Option<&'static ThreadPool> {
        if bytes < WORTH_SHARING { None } else { self.settings.thread_pool() }
    }

    fn write_digests(&mut self, bytes: usize) -> io::Result<()> {
        let digests = &self.digests[..bytes];
        if self.format.layout == Layout::Raw {
            return self.output.write_all(digests);
        }
        self.format.write_bare_digests(&mut self.output, digests, self.hasher.digest_len())
    }
}
