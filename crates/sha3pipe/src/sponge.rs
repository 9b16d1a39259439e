//! A sponge: a state and a cursor, with no second buffer.

use crate::lanes::{self, Prefix, Request};
use crate::state::{Rounds, Shape, Shortcuts, State};
use crate::{Algorithm, Kernel, Wipe, algorithm::Family, wipe_bytes};

/// What tells one sponge function from another.
#[derive(Clone, Copy)]
pub(crate) struct Function {
    pub(crate) shape: Shape,
    /// The domain bits and then the padding's first 1, from the low end.
    pub(crate) suffix: u8,
}

impl Function {
    /// The sponge that takes the algorithm's message, or the leaves of its tree.
    pub(crate) const fn of(algorithm: Algorithm) -> Self {
        let (suffix, rounds) = match algorithm.family() {
            Family::Keccak => (0b1, Rounds::TwentyFour),
            Family::Sha3 | Family::Hmac => (0b110, Rounds::TwentyFour),
            // Without its strings, cSHAKE is SHAKE.
            Family::Shake | Family::CShake | Family::Kmac | Family::ParallelHash => {
                (0b1_1111, Rounds::TwentyFour)
            }
            Family::TurboShake => (0x1f, Rounds::Twelve),
            Family::Kt => (0x0b, Rounds::Twelve),
        };
        let shape = Shape::new(algorithm.rate(), rounds);
        let shape = if algorithm.needs_key() { shape.keyed() } else { shape };
        Self { shape, suffix }
    }

    /// How much stack to wipe after a call on one sponge of this function.
    #[inline]
    pub(crate) const fn wipe(self) -> Wipe {
        Wipe::of_one_state(self.shape.is_keyed())
    }
}

/// Up to seven bits that follow a message's whole bytes, first bit lowest.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bits {
    value: u8,
    count: u8,
}

impl Bits {
    #[track_caller]
    pub(crate) fn new(byte: u8, count: u32) -> Self {
        assert!(count < 8, "a partial byte has at most 7 bits, not {count}");
        Self { value: byte & !(0xff << count), count: count as u8 }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.count == 0
    }

    /// Puts a byte after these bits. Returns the first eight, and keeps the rest.
    pub(crate) fn push(&mut self, byte: u8) -> u8 {
        let joined = u16::from(byte) << self.count | u16::from(self.value);
        let [first, rest] = joined.to_le_bytes();
        self.value = rest;
        first
    }
}

/// While it absorbs, the cursor is below the rate. Once it is padded, a cursor at the rate means
/// that a permutation is due. That permutation waits for the next read, so that many sponges which
/// are read together can share lanes for it.
#[derive(Clone)]
pub(crate) struct Sponge {
    pub(crate) state: State,
    pub(crate) cursor: usize,
    /// The state is zeros from the cursor on.
    pub(crate) is_in_first_block: bool,
    pub(crate) function: Function,
    pub(crate) kernel: Kernel,
}

impl Sponge {
    #[inline]
    pub(crate) fn new(function: Function, kernel: Kernel) -> Self {
        Self { state: State::ZERO, cursor: 0, is_in_first_block: true, function, kernel }
    }

    #[inline]
    pub(crate) fn rate(&self) -> usize {
        self.function.shape.rate()
    }

    /// Whether nothing has been absorbed.
    #[inline]
    pub(crate) fn is_zero(&self) -> bool {
        self.is_in_first_block && self.cursor == 0
    }

    /// The bytes from the cursor to the block's end.
    #[inline]
    pub(crate) fn left_in_block(&self) -> usize {
        self.rate() - self.cursor
    }

    #[inline]
    pub(crate) fn absorb(&mut self, input: &[u8]) {
        let isa = self.kernel.0;
        let shape = self.function.shape;
        if let Some(request) = self.start_absorbing(input) {
            request.run_alone(isa, shape);
        }
    }

    #[inline]
    fn start_absorbing<'a>(&'a mut self, input: &'a [u8]) -> Option<Request<'a>> {
        let rate = self.rate();
        let is_zero = self.is_zero();
        let request = Request::absorb(&mut self.state, &mut self.cursor, rate, input)?;
        self.is_in_first_block = false;
        Some(Request { is_zero, ..request })
    }

    /// What it has absorbed, as the start of many messages that each end in the trailer.
    #[inline]
    pub(crate) fn as_prefix<'a>(&'a self, trailer: &'a [u8]) -> Prefix<'a> {
        let Self { cursor, is_in_first_block, function, .. } = *self;
        let Function { shape, suffix } = function;
        let state = if self.is_zero() { None } else { Some(&self.state) };
        Prefix { shape, state, is_in_first_block, cursor, trailer, suffix }
    }

    /// Absorbs zeros up to the next block's start, if it is not there already.
    pub(crate) fn fill_block(&mut self) {
        if self.cursor != 0 {
            self.kernel.0.permute(&mut self.state, self.function.shape, Shortcuts::NONE);
            self.cursor = 0;
            self.is_in_first_block = false;
        }
    }

    /// Ends the message.
    #[inline]
    pub(crate) fn pad(&mut self, mut last: Bits) {
        let mut suffix = self.function.suffix;
        if !last.is_empty() {
            // If the bits and the suffix fill a byte, the padding's first 1 could fall on the
            // block's last bit, where its final 1 belongs. So a full byte is absorbed as data.
            // This branch depends on the count of the bits, and not on their secret values.
            let is_full = u32::from(last.count) >= suffix.leading_zeros();
            suffix = last.push(suffix);
            if is_full {
                self.absorb(&[suffix]);
                suffix = last.value;
            }
        }
        self.state.pad(self.cursor, suffix, self.rate());
        self.cursor = self.rate();
        self.is_in_first_block = false;
    }

    #[inline]
    pub(crate) fn squeeze(&mut self, output: &mut [u8], reads: Reads) {
        let isa = self.kernel.0;
        let shape = self.function.shape;
        if let Some(request) = self.start_squeezing(output, reads) {
            request.run_alone(isa, shape);
        }
    }

    /// Copies what the state still holds, moves the cursor past all the output, and returns the
    /// part that needs permutations.
    #[inline]
    pub(crate) fn squeeze_held<'o>(&mut self, output: &'o mut [u8]) -> &'o mut [u8] {
        let rate = self.rate();
        let (head, output) = output.split_at_mut(output.len().min(rate - self.cursor));
        if !head.is_empty() {
            head.copy_from_slice(&self.state.0[self.cursor..][..head.len()]);
            self.cursor += head.len();
        }
        if let Some(last) = output.len().checked_sub(1) {
            // Most reads are within one block, and are spared the division.
            let last_in_block = if last < rate { last } else { last % rate };
            self.cursor = last_in_block + 1;
        }
        output
    }

    #[inline]
    fn start_squeezing<'a>(
        &'a mut self,
        output: &'a mut [u8],
        reads: Reads,
    ) -> Option<Request<'a>> {
        let output = self.squeeze_held(output);
        if output.is_empty() {
            return None;
        }
        Some(Request {
            state: Some(&mut self.state),
            is_zero: false,
            permute_first: false,
            input: &[],
            output,
            keep_state: reads == Reads::MayFollow,
        })
    }

    pub(crate) fn absorb_many<'a>(work: impl Iterator<Item = (&'a mut Self, &'a [u8])>) {
        run_in_groups(work, |sponge, input| sponge.start_absorbing(input));
    }

    pub(crate) fn squeeze_many<'a>(
        work: impl Iterator<Item = (&'a mut Self, &'a mut [u8])>,
        reads: Reads,
    ) {
        run_in_groups(work, |sponge, output| sponge.start_squeezing(output, reads));
    }
}

impl Drop for Sponge {
    #[inline]
    fn drop(&mut self) {
        if !matches!(self.function.wipe(), Wipe::Nothing) {
            wipe_bytes(&mut self.state.0);
        }
    }
}

/// Whether a sponge is read again after this read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reads {
    MayFollow,
    Last,
}

/// Runs the request that `start` makes of each sponge. Neighbours with the same shape and kernel
/// share lanes.
fn run_in_groups<'a, T>(
    work: impl Iterator<Item = (&'a mut Sponge, T)>,
    start: impl Fn(&'a mut Sponge, T) -> Option<Request<'a>>,
) {
    let key = |sponge: &Sponge| (sponge.kernel, sponge.function.shape);
    let mut work = work.peekable();
    while let Some((first, _)) = work.peek() {
        let group = key(first);
        // The scheduler chooses widths by an upper bound, which `from_fn` lacks and `take` adds.
        let most = work.size_hint().1.unwrap_or(usize::MAX);
        let members = core::iter::from_fn(|| work.next_if(|(sponge, _)| key(sponge) == group));
        let requests = members.take(most).filter_map(|(sponge, data)| start(sponge, data));
        let (kernel, shape) = group;
        lanes::run(kernel, shape, requests);
    }
}
