//! The ring, and the block that works on it.

use super::error::{Cause, Error};
use super::function::Function;
use super::memory::Memory;
use crate::port::{Peripheral, Port};
use crate::registers::descriptor;
use crate::registers::dma::*;
use core::ops::ControlFlow;
use core::ptr;

/// One place of a ring.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub struct Descriptor([u32; 8]);

impl Descriptor {
    /// A value to fill a ring with.
    pub const EMPTY: Self = Self([0; 8]);
}

/// What one descriptor reads.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    /// The bytes of all its repetitions.
    pub(super) bytes: &'a [u8],
    /// Its `LENGTH`.
    pub(super) length: usize,
    /// The bits of `CONTROL` that it has beyond those of its message.
    pub(super) control: u32,
}

impl<'a> Source<'a> {
    pub(super) fn whole(bytes: &'a [u8]) -> Self {
        Self { bytes, length: bytes.len(), control: 0 }
    }
}

/// What the processor does while the block works.
pub(super) enum Waiting<'a> {
    Polling,
    ForInterrupt(&'a mut dyn FnMut() -> ControlFlow<()>),
}

/// One `sha3pipe_dma`. Dropping it stops the block, which erases what it holds of the messages.
#[derive(Debug)]
pub struct Dma<'ring, M: Memory, P: Port = Peripheral> {
    port: P,
    ring: &'ring mut [Descriptor],
    base: u64,
    memory: M,
    /// The number of the next descriptor. None if the block has to be started before it is used.
    tail: Option<u16>,
}

impl<'ring, M: Memory, P: Port> Dma<'ring, M, P> {
    /// Takes over the block, and stops whatever it was doing.
    ///
    /// It uses the longest start of `ring` whose length is a power of two that the block takes.
    /// That many messages are hashed at once, so give it several times the engine's stages.
    ///
    /// # Safety
    /// `memory` must describe the system correctly, for the ring and for all later messages and
    /// digests, because the block writes to the addresses that `memory` gives. If you use a
    /// [`Prefix`](super::Prefix) or a [`Hasher`](super::Hasher), that includes the stack.
    pub unsafe fn new(
        mut port: P,
        ring: &'ring mut [Descriptor],
        mut memory: M,
    ) -> Result<Self, Error> {
        let identity = port.read::<IDENTITY>();
        let device = identity >> IDENTITY_DEVICE_SHIFT;
        let version = identity & IDENTITY_VERSION_MASK;
        if device != IDENTITY_DEVICE || version < IDENTITY_VERSION {
            return Err(Error::UnknownDevice(identity));
        }
        memory.fence();
        let capabilities = port.read::<CAPABILITIES>();
        let order = ring.len().checked_ilog2().ok_or(Error::Ring)?;
        let order = order.min(capabilities & CAPABILITIES_MAX_ORDER_MASK);
        let ring = &mut ring[..1 << order];
        let base = memory.bus_address(ring.as_mut_ptr().cast());
        let bits =
            (capabilities & CAPABILITIES_ADDRESS_BITS_MASK) >> CAPABILITIES_ADDRESS_BITS_SHIFT;
        let end = base.checked_add(size_of_val(ring) as u64 - 1);
        if base % 32 != 0 || end.is_none_or(|end| end.unbounded_shr(bits) != 0) {
            return Err(Error::Ring);
        }

        let mut dma = Self { port, ring, base, memory, tail: None };
        dma.stop();
        Ok(dma)
    }

    /// Hashes each message into its digest of `N` bytes, and polls until all are done. There may be
    /// any number of messages, each shorter than 4 GiB.
    pub fn hash_many<const N: usize>(
        &mut self,
        function: Function,
        messages: &[impl AsRef<[u8]>],
        digests: &mut [[u8; N]],
    ) -> Result<(), Error> {
        self.hash_whole(function, messages, digests, &mut Waiting::Polling)
    }

    /// As [`hash_many`](Self::hash_many), but it calls `wait` when there is nothing to do until
    /// `irq_o` is high.
    ///
    /// `wait` may sleep, or do other work, and may return early. The interrupt is a level, so a
    /// handler must mask it in the interrupt controller, and `wait` must unmask it first. To give up,
    /// as on a timeout, `wait` returns `Break`. The block has then stopped before this call returns,
    /// which it can do only once memory has answered every open burst.
    pub fn hash_many_by_interrupt<const N: usize>(
        &mut self,
        function: Function,
        messages: &[impl AsRef<[u8]>],
        digests: &mut [[u8; N]],
        mut wait: impl FnMut() -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.hash_whole(function, messages, digests, &mut Waiting::ForInterrupt(&mut wait))
    }

    fn hash_whole<const N: usize>(
        &mut self,
        function: Function,
        messages: &[impl AsRef<[u8]>],
        digests: &mut [[u8; N]],
        waiting: &mut Waiting<'_>,
    ) -> Result<(), Error> {
        let control = function.control(N).ok_or(Error::DigestLength)?;
        if messages.len() != digests.len() {
            return Err(Error::DigestCount);
        }
        self.hash_each(control, |index| [messages[index].as_ref()], digests, waiting)
    }

    /// Hashes the slices of `parts(i)`, one after another, into `digests[i]`.
    pub(super) fn hash_each<'a, const N: usize, const PARTS: usize>(
        &mut self,
        control: u32,
        parts: impl Fn(usize) -> [&'a [u8]; PARTS],
        digests: &mut [[u8; N]],
        waiting: &mut Waiting<'_>,
    ) -> Result<(), Error> {
        let ringful = self.ring.len() / PARTS;
        if ringful == 0 {
            return Err(Error::Ring);
        }
        // A ringful at a time, so that the processor never writes a cache line of the ring while
        // the block may write a status to it.
        let mut done = 0;
        while done < digests.len() {
            let count = ringful.min(digests.len() - done);
            let outputs = &mut digests[done..][..count];
            let (good, mut cause) =
                self.hash_ringful(control, |index| parts(done + index), outputs, waiting);
            done += good;
            // A stop can come when a ringful has just ended.
            if cause.is_none() && self.tail.is_none() && done < digests.len() {
                cause = Some(Cause::Stopped);
            }
            if let Some(cause) = cause {
                digests[done..].fill([0; N]);
                return Err(Error::Message { index: done, cause });
            }
        }
        Ok(())
    }

    /// Returns how many messages have their digests, and why the next has none.
    fn hash_ringful<'a, const N: usize, const PARTS: usize>(
        &mut self,
        control: u32,
        parts: impl Fn(usize) -> [&'a [u8]; PARTS],
        digests: &mut [[u8; N]],
        waiting: &mut Waiting<'_>,
    ) -> (usize, Option<Cause>) {
        let head = self.head();
        let asked = digests.len();
        let digests = ptr::from_mut(digests.as_flattened_mut());
        let mut destination = self.memory.bus_address(digests.cast());
        let mut count = 0;
        while count < asked {
            let parts = parts(count);
            let source = |place: usize| Source::whole(parts[place]);
            if self.describe(head + PARTS * count, control, PARTS, source, destination).is_none() {
                break;
            }
            count += 1;
            destination = destination.wrapping_add(N as u64);
        }

        let is_idle = self.run(head + PARTS * count, digests, waiting);
        for index in 0..count {
            if let Some(cause) = self.failure(head + PARTS * (index + 1), is_idle) {
                return (index, Some(cause));
            }
        }
        let cause = if count < asked { Some(Cause::TooLong) } else { None };
        (count, cause)
    }

    /// Hashes one message, which has 1 or more `sources`, and polls. If it fails, `output` is zero.
    #[inline(always)]
    pub(super) fn hash_one<'a>(
        &mut self,
        control: u32,
        sources: usize,
        source: impl Fn(usize) -> Source<'a>,
        output: &mut [u8],
    ) -> Result<(), Error> {
        if sources > self.ring.len() {
            return Err(Error::Ring);
        }
        let head = self.head();
        let destination = self.memory.bus_address(output.as_mut_ptr());
        let tail = self.describe(head, control, sources, source, destination);
        self.finish_one(tail, output)
    }

    /// `tail` is None if the message could not be described.
    #[inline(never)]
    fn finish_one(&mut self, tail: Option<usize>, output: &mut [u8]) -> Result<(), Error> {
        let failure = match tail {
            Some(tail) => {
                let is_idle = self.run(tail, output, &mut Waiting::Polling);
                self.failure(tail, is_idle)
            }
            None => Some(Cause::TooLong),
        };
        let Some(cause) = failure else { return Ok(()) };
        output.fill(0);
        Err(Error::Message { index: 0, cause })
    }

    /// The number of the next descriptor, on a block that is running.
    #[inline]
    fn head(&mut self) -> usize {
        let head = self.tail.unwrap_or_else(|| self.start());
        self.tail = Some(head);
        head.into()
    }

    /// Writes a message's descriptors from number `first` on, and returns the number after them.
    /// A source of 4 GiB or more gives None.
    #[inline(always)]
    fn describe<'a>(
        &mut self,
        first: usize,
        control: u32,
        sources: usize,
        source: impl Fn(usize) -> Source<'a>,
        destination: u64,
    ) -> Option<usize> {
        let mask = self.ring.len() - 1;
        let ring = &mut self.ring[..=mask];
        for place in 0..sources {
            let source = source(place);
            let words = &mut ring[(first + place) & mask].0;
            let mut own_control = source.control;
            if place == 0 {
                own_control |= control | descriptor::CONTROL_FIRST;
                set_address(words, descriptor::DESTINATION, destination);
            }
            if place + 1 == sources {
                own_control |= descriptor::CONTROL_LAST;
                words[descriptor::STATUS] = descriptor::STATUS_CODE_PENDING.to_le();
            }
            set_address(words, descriptor::SOURCE, self.memory.bus_address(source.bytes.as_ptr()));
            words[descriptor::LENGTH] = u32::try_from(source.length).ok()?.to_le();
            words[descriptor::CONTROL] = own_control.to_le();
            self.memory.clean(source.bytes);
        }
        Some(first + sources)
    }

    /// Lets the block work up to descriptor number `tail`. Returns whether it has finished.
    #[inline]
    fn run(&mut self, tail: usize, output: *mut [u8], waiting: &mut Waiting<'_>) -> bool {
        // The compiler does not see the block's writes. Exposing the provenance of these two
        // pointers tells it that the memory behind them may change.
        let ring =
            ptr::slice_from_raw_parts_mut(self.ring.as_mut_ptr().cast(), size_of_val(self.ring));
        ring.expose_provenance();
        output.expose_provenance();
        self.memory.clean(ring);
        self.memory.clean(output);
        Lent { dma: self, written: [ring, output] }.submit(tail as u16, waiting)
    }

    /// Why the message that ends before descriptor number `end` has no digest, if so.
    #[inline]
    fn failure(&self, end: usize, is_idle: bool) -> Option<Cause> {
        let words = &self.ring[(end - 1) & (self.ring.len() - 1)].0;
        match Cause::of(u32::from_le(words[descriptor::STATUS])) {
            Some(Cause::StatusLost) if !is_idle => Some(Cause::Stopped),
            cause => cause,
        }
    }

    fn write<const INDEX: usize>(&mut self, value: u32) {
        self.memory.fence();
        self.port.write::<INDEX>(value);
    }

    fn status(&mut self) -> u32 {
        self.memory.fence();
        self.port.read::<STATUS>()
    }

    /// Returns the tail. The ring is set each time, since a reset may have cleared it.
    #[cold]
    fn start(&mut self) -> u16 {
        self.write::<RING_LOW>(self.base as u32);
        self.write::<RING_HIGH>((self.base >> 32) as u32);
        self.write::<RING_ORDER>(self.ring.len().ilog2());
        self.write::<CONTROL>(CONTROL_START);
        0
    }

    #[cold]
    fn stop(&mut self) {
        self.tail = None;
        self.write::<INTERRUPT>(0);
        self.write::<CONTROL>(CONTROL_STOP);
        while self.status() & STATUS_STOPPED == 0 {}
    }
}

#[inline]
fn set_address(words: &mut [u32; 8], index: usize, address: u64) {
    words[index] = (address as u32).to_le();
    words[index + 1] = ((address >> 32) as u32).to_le();
}

impl<M: Memory, P: Port> Drop for Dma<'_, M, P> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// While it exists the block may use the caller's buffers. Dropping it takes them back, also when
/// `wait` panics.
struct Lent<'a, 'ring, M: Memory, P: Port> {
    dma: &'a mut Dma<'ring, M, P>,
    written: [*mut [u8]; 2],
}

impl<M: Memory, P: Port> Lent<'_, '_, M, P> {
    /// Returns whether the block has finished.
    #[inline]
    fn submit(&mut self, tail: u16, waiting: &mut Waiting<'_>) -> bool {
        self.dma.tail = None;
        self.dma.write::<TAIL>(tail.into());
        let is_woken = matches!(waiting, Waiting::ForInterrupt(_));
        if is_woken {
            self.dma.write::<INTERRUPT>(INTERRUPT_IDLE | INTERRUPT_STOPPED);
        }
        loop {
            let status = self.dma.status();
            if status & STATUS_IDLE != 0 {
                break;
            }
            if status & STATUS_RUNNING == 0 {
                return false;
            }
            if let Waiting::ForInterrupt(wait) = waiting
                && wait().is_break()
            {
                return false;
            }
        }
        if is_woken {
            self.dma.write::<INTERRUPT>(0);
        }
        self.dma.tail = Some(tail);
        true
    }
}

impl<M: Memory, P: Port> Drop for Lent<'_, '_, M, P> {
    fn drop(&mut self) {
        if self.dma.tail.is_none() {
            self.dma.stop();
        }
        self.dma.memory.fence();
        for range in self.written {
            self.dma.memory.invalidate(range);
        }
        self.dma.memory.fence();
    }
}
