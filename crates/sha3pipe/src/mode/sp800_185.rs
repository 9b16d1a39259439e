//! SP 800-185's encodings, and the functions that are cSHAKE with a prefix and a trailer.

use super::{Ending, Mode};
use crate::lanes::{self, Message};
use crate::sponge::{Bits, Function, Sponge};
use crate::{Algorithm, Kernel};

/// A number's big-endian bytes, with their count before and after them.
pub(super) struct Encoded {
    bytes: [u8; 18],
    start: usize,
}

impl Encoded {
    /// RFC 9861 writes zero with no bytes; SP 800-185 wants at least one.
    pub(super) fn new(number: u128, least_bytes: usize) -> Self {
        let count = (16 - number.leading_zeros() as usize / 8).max(least_bytes);
        let mut bytes = [count as u8; 18];
        let start = 16 - count;
        bytes[start + 1..17].copy_from_slice(&number.to_be_bytes()[start..]);
        Self { bytes, start }
    }

    /// The count, and then the number.
    fn left(&self) -> &[u8] {
        &self.bytes[self.start..17]
    }

    /// The number, and then the count.
    pub(super) fn right(&self) -> &[u8] {
        &self.bytes[self.start + 1..]
    }
}

pub(super) fn left_encode(sponge: &mut Sponge, number: u128) {
    sponge.absorb(Encoded::new(number, 1).left());
}

/// Absorbs the bits of a partial byte, and then the encoding. The last bits of the encoding fill no
/// whole byte either, so they are left in `bits`.
pub(super) fn right_encode(sponge: &mut Sponge, bits: &mut Bits, number: u128) {
    for &byte in Encoded::new(number, 1).right() {
        sponge.absorb(&[bits.push(byte)]);
    }
}

/// RFC 9861's form of `right_encode`.
pub(super) fn length_encode(mode: &mut impl Mode, number: u64) {
    mode.update(Encoded::new(number.into(), 0).right());
}

/// The part of `encode_string` before the string.
pub(crate) fn announce_string(sponge: &mut Sponge, string: &[u8]) {
    left_encode(sponge, 8 * string.len() as u128);
}

pub(crate) fn encode_string(sponge: &mut Sponge, string: &[u8]) {
    announce_string(sponge, string);
    sponge.absorb(string);
}

fn bytepad(sponge: &mut Sponge, strings: &[&[u8]]) {
    left_encode(sponge, sponge.rate() as u128);
    for string in strings {
        encode_string(sponge, string);
    }
    sponge.fill_block();
}

pub(crate) fn cshake(shake: Function, kernel: Kernel, name: &[u8], customization: &[u8]) -> Sponge {
    let mut sponge = Sponge::new(shake, kernel);
    if !name.is_empty() || !customization.is_empty() {
        sponge.function.suffix = 0b100;
        bytepad(&mut sponge, &[name, customization]);
    }
    sponge
}

/// KMAC and TupleHash, which append the output's length to the message.
#[derive(Clone)]
pub(crate) struct LengthBound(pub(crate) Sponge);

impl LengthBound {
    pub(crate) fn kmac(shake: Function, kernel: Kernel, key: &[u8], customization: &[u8]) -> Self {
        let mut sponge = cshake(shake, kernel, b"KMAC", customization);
        bytepad(&mut sponge, &[key]);
        Self(sponge)
    }

    pub(crate) fn tuple_hash(shake: Function, kernel: Kernel, customization: &[u8]) -> Self {
        Self(cshake(shake, kernel, b"TupleHash", customization))
    }
}

impl Mode for LengthBound {
    fn blank(algorithm: Algorithm) -> Self {
        Self(Sponge::blank(algorithm))
    }

    fn sponges(&mut self) -> impl Iterator<Item = &mut Sponge> {
        self.0.sponges()
    }

    fn kernel(&self) -> Kernel {
        self.0.kernel
    }

    fn may_permute(&self, input: &[u8]) -> bool {
        self.0.may_permute(input)
    }

    fn update(&mut self, input: &[u8]) {
        self.0.absorb(input);
    }

    fn update_many<'a>(work: impl Iterator<Item = (&'a mut Self, &'a [u8])>) {
        Sponge::absorb_many(work.map(|(mode, input)| (&mut mode.0, input)));
    }

    /// The trailer is the output's length, so each run of one length is a batch.
    fn hash_each<'a>(&self, _: &[u8], messages: impl Iterator<Item = Message<'a>>) {
        let mut messages = messages.peekable();
        while let Some((_, first_output)) = messages.peek() {
            let len = first_output.len();
            let most = messages.size_hint().1.unwrap_or(usize::MAX);
            let run = core::iter::from_fn(|| messages.next_if(|(_, output)| output.len() == len));
            let trailer = Encoded::new(Ending::with_output_len(len).output_bits, 1);
            lanes::hash(self.0.kernel, &self.0.as_prefix(trailer.right()), run.take(most));
        }
    }

    fn close(&mut self, mut ending: Ending<'_>) -> &mut Sponge {
        right_encode(&mut self.0, &mut ending.last, ending.output_bits);
        self.0.close(ending)
    }
}
