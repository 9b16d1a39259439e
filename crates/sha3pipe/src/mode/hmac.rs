//! HMAC (FIPS 198-1). Its block is the hash's rate.

use super::{Ending, Mode, TILE, in_tiles};
use crate::lanes::{self, Message};
use crate::sponge::{Bits, Function, Reads, Sponge};
use crate::state::State;
use crate::{Algorithm, Kernel};

const INNER_PAD: u8 = 0x36;
const OUTER_PAD: u8 = 0x5c;

#[derive(Clone)]
pub(crate) struct Hmac {
    inner: Sponge,
    outer: Sponge,
}

fn digest_len(sha3: &Sponge) -> usize {
    (200 - sha3.rate()) / 2
}

/// Turns the finished inner sponge into a copy of the outer one, which absorbs the inner digest
/// and is padded.
fn nest(inner: &mut Sponge, outer: &Sponge, digest: &[u8]) {
    inner.clone_from(outer);
    inner.absorb(digest);
    inner.pad(Bits::default());
}

fn reborrow<'m>(message: &'m mut Option<Message<'_>>) -> Option<Message<'m>> {
    let (input, output) = message.as_mut()?;
    Some((input, output))
}

impl Hmac {
    pub(crate) fn new(sha3: Function, kernel: Kernel, key: &[u8]) -> Self {
        let empty = Sponge::new(sha3, kernel);
        let mut block = State::ZERO;
        if key.len() > empty.rate() {
            let digest = &mut block.0[..digest_len(&empty)];
            lanes::hash_one(kernel, sha3.shape, sha3.suffix, (key, digest));
        } else {
            block.xor(0, key);
        }
        let mut hmac = Self { inner: empty.clone(), outer: empty };
        // The block changes in place, so the second XOR also takes the inner pad off again.
        for (sponge, pad) in hmac.sponges().zip([INNER_PAD, INNER_PAD ^ OUTER_PAD]) {
            for byte in &mut block.0 {
                *byte ^= pad;
            }
            sponge.absorb(&block.0[..sha3.shape.rate()]);
        }
        hmac
    }

    #[inline(never)]
    fn hash_in_tiles<'a, const MOST: usize>(&self, messages: impl Iterator<Item = Message<'a>>) {
        in_tiles::<MOST, _>(messages, |tile| self.hash_tile(tile));
    }

    /// Each output is a whole digest long, so it can hold the inner digest between the two hashes.
    fn hash_tile(&self, tile: &mut [Option<Message<'_>>]) {
        self.inner.hash_each(&[], tile.iter_mut().filter_map(reborrow));
        self.hash_inner_digests(tile);
    }

    /// It is not inlined, so that its buffer does not add to the stack of the inner hash.
    #[inline(never)]
    fn hash_inner_digests(&self, tile: &mut [Option<Message<'_>>]) {
        let mut room = [[0; 64]; TILE];
        for group in tile.chunks_mut(TILE) {
            let nested = group.iter_mut().filter_map(reborrow).zip(&mut room);
            let nested = nested.map(|((_, output), room)| {
                let digest = &mut room[..output.len()];
                digest.copy_from_slice(output);
                (&*digest, output)
            });
            self.outer.hash_each(&[], nested);
        }
    }
}

impl Mode for Hmac {
    fn blank(algorithm: Algorithm) -> Self {
        Self { inner: Sponge::blank(algorithm), outer: Sponge::blank(algorithm) }
    }

    fn sponges(&mut self) -> impl Iterator<Item = &mut Sponge> {
        [&mut self.inner, &mut self.outer].into_iter()
    }

    fn kernel(&self) -> Kernel {
        self.inner.kernel
    }

    fn may_permute(&self, input: &[u8]) -> bool {
        self.inner.may_permute(input)
    }

    fn update(&mut self, input: &[u8]) {
        self.inner.absorb(input);
    }

    fn update_many<'a>(work: impl Iterator<Item = (&'a mut Self, &'a [u8])>) {
        Sponge::absorb_many(work.map(|(mode, input)| (&mut mode.inner, input)));
    }

    fn close(&mut self, ending: Ending<'_>) -> &mut Sponge {
        let mut room = State::ZERO;
        let digest = &mut room.0[..digest_len(&self.inner)];
        self.inner.finalize(ending, digest);
        nest(&mut self.inner, &self.outer, digest);
        &mut self.inner
    }

    fn hash_each<'a>(&self, _: &[u8], messages: impl Iterator<Item = Message<'a>>) {
        // Lanes run empty at the end of each tile, so a large tile is faster. But it takes stack
        // that must be wiped, which a batch of a few messages should not pay for.
        match messages.size_hint().1 {
            Some(..=4) => self.hash_in_tiles::<4>(messages),
            _ => self.hash_in_tiles::<{ 4 * TILE }>(messages),
        }
    }

    /// Both hashes run on lanes. Each output holds the inner digest between the two.
    fn finalize_many<'a>(work: impl Iterator<Item = (&'a Self, Ending<'a>, &'a mut [u8])>) {
        type Tile<'t, 'a> = &'t mut [Option<(Sponge, &'a Sponge, &'a mut [u8])>];
        fn squeeze(tile: Tile<'_, '_>) {
            let work = tile.iter_mut().flatten().map(|(sponge, _, output)| (sponge, &mut **output));
            Sponge::squeeze_many(work, Reads::Last);
        }
        let closed = work.map(|(mode, ending, output)| {
            let mut inner = mode.inner.clone();
            inner.pad(ending.last);
            (inner, &mode.outer, output)
        });
        in_tiles::<TILE, _>(closed, |tile| {
            squeeze(tile);
            for (inner, outer, digest) in tile.iter_mut().flatten() {
                nest(inner, outer, digest);
            }
            squeeze(tile);
        });
    }
}
