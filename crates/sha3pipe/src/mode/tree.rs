//! ParallelHash (SP 800-185) and KT (RFC 9861): leaves of equal size, whose digests a root absorbs.

use super::sp800_185::{Encoded, cshake, left_encode, length_encode, right_encode};
use super::{Ending, Mode, TILE, in_tiles};
use crate::algorithm::Family;
use crate::fields::{Reader, Writer};
use crate::lanes::{self, LONGEST_TRAILER, Message, Prefix};
use crate::sponge::{Bits, Function, Reads, Sponge};
use crate::{Algorithm, Kernel};
use core::num::NonZeroU64;

const KT_CHUNK: NonZeroU64 = NonZeroU64::new(8192).unwrap();

#[derive(Clone)]
pub(crate) struct Tree {
    /// KT differs from ParallelHash in that its root absorbs the first chunk itself.
    is_kt: bool,
    root: Sponge,
    /// The leaf that the message has not filled yet.
    leaf: Sponge,
    leaf_size: NonZeroU64,
    /// The message's bytes so far.
    len: u64,
}

impl Tree {
    pub(crate) fn parallel_hash(
        shake: Function,
        kernel: Kernel,
        leaf_size: NonZeroU64,
        customization: &[u8],
    ) -> Self {
        let mut root = cshake(shake, kernel, b"ParallelHash", customization);
        left_encode(&mut root, leaf_size.get().into());
        Self { is_kt: false, root, leaf: Sponge::new(shake, kernel), leaf_size, len: 0 }
    }

    pub(crate) fn kt(leaf: Function, kernel: Kernel) -> Self {
        let root = Sponge::new(Function { suffix: 0x07, ..leaf }, kernel);
        Self { is_kt: true, root, leaf: Sponge::new(leaf, kernel), leaf_size: KT_CHUNK, len: 0 }
    }

    /// A leaf's digest is as long as the capacity.
    fn digest_len(&self) -> usize {
        200 - self.leaf.rate()
    }

    fn in_first_chunk(&self) -> bool {
        self.is_kt && self.len < KT_CHUNK.get()
    }

    /// Counts `len` more bytes, at least one. When a message first goes beyond KT's first chunk,
    /// the root absorbs the marker of a tree, and gets the domain byte of a tree's root.
    fn advance(&mut self, len: usize) {
        if self.is_kt && self.len == KT_CHUNK.get() {
            self.root.absorb(&[3, 0, 0, 0, 0, 0, 0, 0]);
            self.root.function.suffix = 0x06;
        }
        self.len = self.len.wrapping_add(len as u64);
    }

    /// Takes input, which is not empty, up to the end of the open leaf or chunk.
    /// The caller feeds it to the sponge and then calls `close_full_leaf`.
    fn take_piece<'a>(&mut self, input: &mut &'a [u8]) -> (&mut Sponge, &'a [u8]) {
        let room = self.leaf_size.get() - self.len % self.leaf_size;
        let (piece, rest) = input.split_at(room.min(input.len() as u64) as usize);
        *input = rest;
        let for_root = self.in_first_chunk();
        self.advance(piece.len());
        let sponge = if for_root { &mut self.root } else { &mut self.leaf };
        (sponge, piece)
    }

    fn close_full_leaf(&mut self) {
        if self.len % self.leaf_size == 0 && !self.leaf.is_zero() {
            self.close_leaf(Bits::default());
        }
    }

    fn close_leaf(&mut self, last: Bits) {
        let mut room = [0; 64];
        let digest = &mut room[..self.digest_len()];
        self.leaf.finalize(Ending { last, ..Ending::default() }, digest);
        self.root.absorb(digest);
        self.leaf = Sponge::new(self.leaf.function, self.leaf.kernel);
    }

    /// At a leaf's start, takes all whole leaves if there are at least `fewest`.
    fn take_leaves<'a>(&mut self, input: &mut &'a [u8], fewest: u64) -> Option<Leaves<'a>> {
        let count = input.len() as u64 / self.leaf_size;
        let len = (count * self.leaf_size.get()) as usize;
        if count < fewest || self.len % self.leaf_size != 0 || self.in_first_chunk() {
            return None;
        }
        self.advance(len);
        Some(Leaves {
            bytes: input.split_off(..len)?,
            size: self.leaf_size.get() as usize,
            function: self.leaf.function,
            kernel: self.leaf.kernel,
        })
    }

    fn absorb_leaves(&mut self, leaves: Leaves<'_>) {
        let mut room = [0; 64 * TILE];
        let digest_len = self.digest_len();
        for bytes in leaves.bytes.chunks(leaves.size.saturating_mul(TILE)) {
            let digests = &mut room[..bytes.len() / leaves.size * digest_len];
            leaves.hash(bytes, digests, digest_len);
            self.root.absorb(digests);
        }
    }

    /// `update`, with a choice of how whole leaves are hashed.
    fn update_with(&mut self, mut input: &[u8], absorb_leaves: fn(&mut Self, Leaves<'_>)) {
        while !input.is_empty() {
            if let Some(leaves) = self.take_leaves(&mut input, 1) {
                absorb_leaves(self, leaves);
            } else {
                let (sponge, piece) = self.take_piece(&mut input);
                sponge.absorb(piece);
                self.close_full_leaf();
            }
        }
    }

    /// Writes what KT appends to each message. Returns that trailer, and the length of the longest
    /// message that still ends within the first chunk. Gives `None` if this is not KT, or if the
    /// trailer does not fit in the room or the chunk.
    fn fit_in_first_chunk<'r>(
        &self,
        customization: &[u8],
        room: &'r mut [u8; LONGEST_TRAILER],
    ) -> Option<(&'r [u8], usize)> {
        if !self.is_kt {
            return None;
        }
        let length = Encoded::new(customization.len() as u128, 0);
        let trailer = room.get_mut(..customization.len() + length.right().len())?;
        let (string, end) = trailer.split_at_mut(customization.len());
        string.copy_from_slice(customization);
        end.copy_from_slice(length.right());
        let left_in_chunk = KT_CHUNK.get().checked_sub(self.len)?;
        let longest = left_in_chunk.checked_sub(trailer.len() as u64)?;
        Some((trailer, longest as usize))
    }

    /// Gives each message a tree of its own. It is not inlined, because its stack frame is large.
    #[inline(never)]
    fn hash_with_copies(&self, customization: &[u8], messages: &mut [Option<Message<'_>>]) {
        let mut copies = [const { None }; TILE];
        let copies = &mut copies[..messages.len()];
        copies.fill(Some(self.clone()));
        let inputs = messages.iter().flatten().map(|(input, _)| *input);
        Self::update_many(copies.iter_mut().flatten().zip(inputs));

        let outputs = messages.iter_mut().flatten().map(|(_, output)| &mut **output);
        let closed = copies.iter_mut().flatten().zip(outputs).map(|(copy, output)| {
            let ending = Ending { customization, ..Ending::with_output_len(output.len()) };
            (copy.close(ending), output)
        });
        Sponge::squeeze_many(closed, Reads::Last);
    }

    /// The size of a buffer whose leaves fill the lanes `times` times, up to 64 MiB.
    #[cfg(feature = "std")]
    pub(crate) fn buffer_len(&self, times: usize) -> usize {
        let once = self.leaf_size.get().saturating_mul(16).max(256 << 10);
        once.saturating_mul(times as u64).min(64 << 20) as usize
    }

    #[cfg(feature = "rayon")]
    pub(crate) fn par_update(&mut self, input: &[u8]) {
        self.update_with(input, Self::par_absorb_leaves);
    }

    /// The root absorbs one pass's digests while the threads hash the next.
    #[cfg(feature = "rayon")]
    fn par_absorb_leaves(&mut self, leaves: Leaves<'_>) {
        use rayon::prelude::*;
        use std::vec::Vec;
        const LEAVES_A_PASS: usize = 1 << 12;

        let digest_len = self.digest_len();
        let least = (128 * 1024usize).div_ceil(leaves.size.max(136));
        let count = leaves.bytes.len() / leaves.size;
        // With few long leaves, it is better to leave lanes idle than threads.
        let share = count.div_ceil(rayon::current_num_threads());
        let leaves_a_task = least.next_multiple_of(TILE).min(share.max(least));
        if count <= leaves_a_task {
            return self.absorb_leaves(leaves);
        }
        let wipe = self.root.function.wipe();
        let mut absorb = |digests: &mut [u8]| {
            wipe.after(|| self.root.absorb(digests));
            if wipe != crate::Wipe::Nothing {
                crate::wipe_bytes(digests);
            }
        };
        let mut ready = Vec::new();
        let mut next = Vec::new();
        for bytes in leaves.bytes.chunks(leaves.size.saturating_mul(LEAVES_A_PASS)) {
            next.resize(bytes.len() / leaves.size * digest_len, 0);
            let tasks = bytes
                .par_chunks(leaves_a_task * leaves.size)
                .zip(next.par_chunks_mut(leaves_a_task * digest_len));
            // Each part may run on another thread's stack.
            let hash = |(bytes, digests): (_, &mut [u8])| {
                wipe.on_lanes().after(|| leaves.hash(bytes, digests, digest_len));
            };
            rayon::join(|| absorb(&mut ready), || tasks.for_each(hash));
            core::mem::swap(&mut ready, &mut next);
        }
        absorb(&mut ready);
    }
}

/// Whole leaves, back to back.
struct Leaves<'a> {
    bytes: &'a [u8],
    size: usize,
    function: Function,
    kernel: Kernel,
}

impl Leaves<'_> {
    fn hash(&self, bytes: &[u8], digests: &mut [u8], digest_len: usize) {
        let messages = bytes.chunks_exact(self.size).zip(digests.chunks_exact_mut(digest_len));
        let prefix = Prefix::none(self.function.shape, self.function.suffix);
        lanes::hash(self.kernel, &prefix, messages);
    }
}

impl Mode for Tree {
    fn blank(algorithm: Algorithm) -> Self {
        let is_kt = algorithm.family() == Family::Kt;
        Self { is_kt, ..Self::kt(Function::of(algorithm), Kernel::detect()) }
    }

    fn sponges(&mut self) -> impl Iterator<Item = &mut Sponge> {
        [&mut self.root, &mut self.leaf].into_iter()
    }

    fn kernel(&self) -> Kernel {
        self.root.kernel
    }

    fn may_permute(&self, input: &[u8]) -> bool {
        let sponge = if self.in_first_chunk() { &self.root } else { &self.leaf };
        let in_leaf = self.len % self.leaf_size;
        let left_in_leaf = self.leaf_size.get() - in_leaf;
        // The root absorbs at both ends of a leaf.
        in_leaf == 0 || input.len() as u64 >= left_in_leaf || sponge.may_permute(input)
    }

    fn update(&mut self, input: &[u8]) {
        self.update_with(input, Self::absorb_leaves);
    }

    /// A long input fills the lanes with its own leaves; short ones share them, a leaf each.
    fn update_many<'a>(work: impl Iterator<Item = (&'a mut Self, &'a [u8])>) {
        in_tiles::<TILE, _>(work, |tile| {
            loop {
                let busy = tile.iter().flatten().filter(|(_, input)| !input.is_empty()).count();
                if busy == 0 {
                    return;
                }
                for (tree, input) in tile.iter_mut().flatten() {
                    if let Some(leaves) = tree.take_leaves(input, busy as u64) {
                        tree.absorb_leaves(leaves);
                    }
                }
                let open = tile.iter_mut().flatten().filter(|(_, input)| !input.is_empty());
                Sponge::absorb_many(open.map(|(tree, input)| tree.take_piece(input)));
                for (tree, _) in tile.iter_mut().flatten() {
                    tree.close_full_leaf();
                }
            }
        });
    }

    /// A message that ends within KT's first chunk makes no tree, so the root alone hashes it. The
    /// others are set aside until there is a tile of them.
    #[inline(never)]
    fn hash_each<'a>(&self, customization: &[u8], mut messages: impl Iterator<Item = Message<'a>>) {
        let mut room = [0; LONGEST_TRAILER];
        let Some((trailer, longest)) = self.fit_in_first_chunk(customization, &mut room) else {
            return in_tiles::<TILE, _>(messages, |tile| {
                self.hash_with_copies(customization, tile)
            });
        };
        loop {
            let mut trees = [const { None }; TILE];
            let mut count = 0;
            let most = messages.size_hint().1.unwrap_or(usize::MAX);
            let single_nodes = core::iter::from_fn(|| {
                while count < TILE {
                    let (input, output) = messages.next()?;
                    if input.len() <= longest {
                        return Some((input, output));
                    }
                    trees[count] = Some((input, output));
                    count += 1;
                }
                None
            });
            lanes::hash(self.root.kernel, &self.root.as_prefix(trailer), single_nodes.take(most));
            if count > 0 {
                self.hash_with_copies(customization, &mut trees[..count]);
            }
            if count < TILE {
                return;
            }
        }
    }

    fn close(&mut self, ending: Ending<'_>) -> &mut Sponge {
        if self.is_kt {
            self.update(ending.customization);
            length_encode(self, ending.customization.len() as u64);
        }
        let mut leaves = self.len / self.leaf_size;
        if !self.leaf.is_zero() || !ending.last.is_empty() {
            self.close_leaf(ending.last);
            leaves += 1;
        }
        if !self.is_kt {
            right_encode(&mut self.root, &mut Bits::default(), leaves.into());
            right_encode(&mut self.root, &mut Bits::default(), ending.output_bits);
        } else if self.len > KT_CHUNK.get() {
            length_encode(&mut self.root, leaves - 1);
            self.root.absorb(&[0xff, 0xff]);
        }
        self.root.close(Ending::default())
    }

    fn save_fields(&self, writer: &mut Writer) {
        writer.put(&self.leaf_size.get().to_le_bytes());
        writer.put(&self.len.to_le_bytes());
    }

    fn resume_fields(&mut self, reader: &mut Reader<'_>) -> Option<()> {
        self.leaf_size = NonZeroU64::new(u64::from_le_bytes(*reader.take()?))?;
        self.len = u64::from_le_bytes(*reader.take()?);
        self.leaf.is_in_first_block = self.in_first_chunk() || self.len % self.leaf_size == 0;
        let has_valid_leaves = !self.is_kt || self.leaf_size == KT_CHUNK;
        if self.len < 1 << 63 && has_valid_leaves { Some(()) } else { None }
    }
}
