//! Gathers messages until there are enough to fill the lanes.

use sha3pipe::BatchHasher;
use std::iter::zip;

/// Enough short messages to hide the cost of a call, and few enough to stay in the cache.
pub(crate) const TILE_MESSAGES: usize = 256;
/// Long messages end a tile early.
const TILE_BYTES: usize = 16 << 20;

/// Messages that wait to be hashed together, end to end.
pub(crate) struct Tile {
    bytes: Vec<u8>,
    /// Zero, and the end of each message.
    bounds: Vec<usize>,
}

impl Tile {
    pub(crate) fn new() -> Self {
        Self { bytes: Vec::new(), bounds: vec![0] }
    }

    /// Adds the message that `write` appends. If that fails, the tile stays as it was.
    #[inline]
    pub(crate) fn push_with<E>(
        &mut self,
        write: impl FnOnce(&mut Vec<u8>) -> Result<(), E>,
    ) -> Result<(), E> {
        let start = self.bytes.len();
        if let Err(error) = write(&mut self.bytes) {
            self.bytes.truncate(start);
            return Err(error);
        }
        self.bounds.push(self.bytes.len());
        Ok(())
    }

    /// Adds the message of a tag and its content.
    pub(crate) fn push_tagged(&mut self, tag: u8, content: &[u8]) {
        self.bytes.push(tag);
        self.bytes.extend_from_slice(content);
        self.bounds.push(self.bytes.len());
    }

    pub(crate) fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    pub(crate) fn is_full(&self) -> bool {
        self.count() >= TILE_MESSAGES || self.bytes.len() >= TILE_BYTES
    }

    /// Appends the digests of the messages, and empties the tile.
    pub(crate) fn drain(&mut self, hasher: &impl BatchHasher, digests: &mut Vec<u8>) {
        let start = digests.len();
        digests.resize(start + self.count() * hasher.digest_len(), 0);
        let bounds = zip(&self.bounds, &self.bounds[1..]);
        let messages = bounds.map(|(&start, &end)| &self.bytes[start..end]);
        hasher.hash_iter(messages, &mut digests[start..]);
        self.bytes.clear();
        self.bounds.truncate(1);
    }
}
