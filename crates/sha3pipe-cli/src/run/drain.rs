//! Hashes one input apart from the lanes: a stream, or a tree hash that fills them by itself.

use super::input::Input;
use super::pool::Pool;
use sha3pipe::AnyHasher;
use std::io;
use std::sync::OnceLock;

/// What a tree hash spreads over the threads at once.
const TREE_BUFFER: usize = 4 << 20;

pub(super) struct Drainer<'a, 'r> {
    pool: &'a Pool<'r>,
    cores: usize,
    /// Started for the first long tree hash, if the system allows.
    tree_threads: OnceLock<Option<rayon::ThreadPool>>,
}

impl<'a, 'r> Drainer<'a, 'r> {
    pub(super) fn new(pool: &'a Pool<'r>, cores: usize) -> Self {
        Self { pool, cores, tree_threads: OnceLock::new() }
    }

    /// Hashes an input to its end.
    pub(super) fn drain(
        &self,
        input: &mut Input,
        hasher: &mut AnyHasher<'_>,
        buffer: &mut [u8],
    ) -> io::Result<()> {
        input.await_writer()?;
        // Only a tree hash gains by waiting for a full buffer.
        let is_tree = hasher.algorithm().is_tree();
        let least = if is_tree { buffer.len() } else { 1 };
        let is_typed = input.is_terminal();
        loop {
            let (count, ended) = input.read_at_least(least, buffer)?;
            hasher.update(&buffer[..count]);
            // A bar would get in the way of someone who types the input.
            self.tick((!is_typed).then_some(count));
            if ended {
                return Ok(());
            }
            let is_long = input.remaining().unwrap_or(input.total()) >= TREE_BUFFER as u64;
            if is_tree
                && is_long
                && let Some(threads) = self.tree_threads()
            {
                return threads.install(|| self.drain_in_parallel(input, hasher));
            }
        }
    }

    fn tree_threads(&self) -> Option<&rayon::ThreadPool> {
        let build = || rayon::ThreadPoolBuilder::new().num_threads(self.cores).build().ok();
        self.tree_threads.get_or_init(|| (self.cores > 1).then(build).flatten()).as_ref()
    }

    /// Reads one buffer while the other is hashed.
    fn drain_in_parallel(&self, input: &mut Input, hasher: &mut AnyHasher<'_>) -> io::Result<()> {
        let (mut full, mut next) = (vec![0; TREE_BUFFER], vec![0; TREE_BUFFER]);
        let (mut count, mut ended) = (0, false);
        while count > 0 || !ended {
            let read = || if ended { Ok((0, true)) } else { input.read(&mut next) };
            let (read, ()) = rayon::join(read, || hasher.par_update(&full[..count]));
            self.tick(Some(count));
            (count, ended) = read?;
            std::mem::swap(&mut full, &mut next);
        }
        Ok(())
    }

    /// Keeps the progress bar and the output moving during a long input.
    fn tick(&self, bytes: Option<usize>) {
        if let Some(bytes) = bytes {
            self.pool.progress.add(bytes);
        }
        self.pool.deliver(&mut Vec::new(), false);
    }
}
