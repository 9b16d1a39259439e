//! The constructions over a sponge. They choose their parameters at run time and never
//! name a kernel; the public hashers are thin wrappers around them.

mod hmac;
pub(crate) mod sp800_185;
pub(crate) mod streams;
mod tree;

pub(crate) use hmac::Hmac;
pub(crate) use sp800_185::LengthBound;
pub(crate) use tree::Tree;

use crate::fields::{Reader, Writer};
use crate::lanes::{self, Message};
use crate::sponge::{Bits, Function, Reads, Sponge};
use crate::{Algorithm, Kernel};

/// Some batches need room on the stack for each message, and so take them a *tile* at a time. This
/// is the size of a tile: enough to fill the widest kernel.
const TILE: usize = if cfg!(kernels = "x86") {
    16
} else if cfg!(kernels = "neon") {
    4
} else {
    2
};

/// What a mode may need to know at a message's end.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ending<'a> {
    pub(crate) last: Bits,
    /// SP 800-185's L, which is zero for the XOF forms.
    pub(crate) output_bits: u128,
    /// KT's customization string, which it hashes after the message.
    pub(crate) customization: &'a [u8],
}

impl Ending<'_> {
    pub(crate) fn with_output_len(len: usize) -> Self {
        Self { output_bits: 8 * len as u128, ..Self::default() }
    }
}

/// A way to hash a message with one or two sponges.
pub(crate) trait Mode: Clone {
    /// Any value that has the algorithm's shape, for a saved state to fill.
    fn blank(algorithm: Algorithm) -> Self;

    /// Its sponges, always in the same order, which saved states rely on.
    fn sponges(&mut self) -> impl Iterator<Item = &mut Sponge>;

    fn kernel(&self) -> Kernel;

    /// False if `update` would only XOR the input into a state.
    fn may_permute(&self, input: &[u8]) -> bool;

    fn update(&mut self, input: &[u8]);

    fn update_many<'a>(work: impl Iterator<Item = (&'a mut Self, &'a [u8])>)
    where
        Self: 'a;

    /// Ends the message, and returns the padded sponge that holds the output.
    fn close(&mut self, ending: Ending<'_>) -> &mut Sponge;

    /// Hashes copies of the modes to their ends.
    fn finalize_many<'a>(work: impl Iterator<Item = (&'a Self, Ending<'a>, &'a mut [u8])>)
    where
        Self: 'a,
    {
        let closed =
            work.map(|(mode, ending, output)| (mode.clone().close(ending).clone(), output));
        in_tiles::<TILE, _>(closed, |tile| {
            let work = tile.iter_mut().flatten().map(|(sponge, output)| (sponge, &mut **output));
            Sponge::squeeze_many(work, Reads::Last);
        });
    }

    /// Hashes each message after what it has absorbed. Only KT takes the customization here.
    fn hash_each<'a>(&self, customization: &[u8], messages: impl Iterator<Item = Message<'a>>);

    /// Writes what the sponges do not hold.
    fn save_fields(&self, _: &mut Writer) {}

    /// Reads what `save_fields` wrote. Gives `None` if a field is missing or impossible.
    fn resume_fields(&mut self, _: &mut Reader<'_>) -> Option<()> {
        Some(())
    }

    fn set_kernel(&mut self, kernel: Kernel) {
        for sponge in self.sponges() {
            sponge.kernel = kernel;
        }
    }

    #[inline]
    fn finalize(&mut self, ending: Ending<'_>, output: &mut [u8]) {
        self.close(ending).squeeze(output, Reads::Last);
    }
}

/// Passes the items on, up to `MOST` at a time. Every item of the slice is `Some`.
fn in_tiles<const MOST: usize, T>(
    items: impl Iterator<Item = T>,
    mut handle: impl FnMut(&mut [Option<T>]),
) {
    let mut items = items.fuse();
    let mut tile = [const { None }; MOST];
    loop {
        let mut count = 0;
        for (place, item) in tile.iter_mut().zip(&mut items) {
            *place = Some(item);
            count += 1;
        }
        if count == 0 {
            return;
        }
        handle(&mut tile[..count]);
    }
}

/// SHA-3, SHAKE, Keccak, cSHAKE and TurboSHAKE are a sponge and no more.
impl Mode for Sponge {
    fn blank(algorithm: Algorithm) -> Self {
        Self::new(Function::of(algorithm), Kernel::detect())
    }

    fn sponges(&mut self) -> impl Iterator<Item = &mut Sponge> {
        core::iter::once(self)
    }

    fn kernel(&self) -> Kernel {
        self.kernel
    }

    #[inline]
    fn may_permute(&self, input: &[u8]) -> bool {
        input.len() >= self.left_in_block()
    }

    #[inline]
    fn update(&mut self, input: &[u8]) {
        self.absorb(input);
    }

    fn update_many<'a>(work: impl Iterator<Item = (&'a mut Self, &'a [u8])>) {
        Self::absorb_many(work);
    }

    #[inline]
    fn hash_each<'a>(&self, _: &[u8], messages: impl Iterator<Item = Message<'a>>) {
        lanes::hash(self.kernel, &self.as_prefix(&[]), messages);
    }

    #[inline]
    fn close(&mut self, ending: Ending<'_>) -> &mut Sponge {
        self.pad(ending.last);
        self
    }
}
