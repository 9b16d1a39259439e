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

    fn new(source: u64, destination: u64, length: u32, control: u32) -> Self {
        let mut words = [0; 8];
        for (at, address) in [(descriptor::SOURCE, source), (descriptor::DESTINATION, destination)]
        {
            [words[at], words[at + 1]] = [address as u32, (address >> 32) as u32];
        }
        (words[descriptor::LENGTH], words[descriptor::CONTROL]) = (length, control);
        Self(words.map(u32::to_le))
    }
}

/// One `sha3pipe_dma`. Dropping it stops the block, which erases what it holds of the messages.
#[derive(Debug)]
pub struct Dma<'ring, M: Memory, P: Port = Peripheral> {
    port: P,
    ring: &'ring mut [Descriptor],
    base: u64,
    memory: M,
    /// None while the block may not be running.
    tail: Option<u16>,
}

impl<'ring, M: Memory, P: Port> Dma<'ring, M, P> {
    /// Takes over the block, and stops whatever it was doing.
    ///
    /// It uses the longest start of `ring` whose length is a power of two that the block takes.
    /// That many messages are hashed at once, so give it several times the engine's stages.
    ///
    /// # Safety
    /// `memory` must be true of the system, for the ring and for all later messages and digests.
    /// The block writes to the addresses that it gives.
    pub unsafe fn new(
        mut port: P,
        ring: &'ring mut [Descriptor],
        mut memory: M,
    ) -> Result<Self, Error> {
        let identity = port.read::<IDENTITY>();
        let (device, version) =
            (identity >> IDENTITY_DEVICE_SHIFT, identity & IDENTITY_VERSION_MASK);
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
        self.run(function, messages, digests, 0, &mut || ControlFlow::Continue(()))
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
        self.run(function, messages, digests, INTERRUPT_IDLE | INTERRUPT_STOPPED, &mut wait)
    }

    fn run<const N: usize>(
        &mut self,
        function: Function,
        messages: &[impl AsRef<[u8]>],
        digests: &mut [[u8; N]],
        interrupts: u32,
        wait: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let control = function.control(N).ok_or(Error::DigestLength)?;
        if messages.len() != digests.len() {
            return Err(Error::DigestCount);
        }
        // A ringful at a time, so that the processor never writes a cache line of the ring while
        // the block may write a status to it.
        let mut done = 0;
        while done < messages.len() {
            let count = self.ring.len().min(messages.len() - done);
            let outputs = digests[done..][..count].as_flattened_mut();
            let (good, cause) =
                self.hash_ringful(control, &messages[done..][..count], outputs, interrupts, wait);
            done += good;
            // A stop can come when a ringful has just ended.
            let is_cut_short = self.tail.is_none() && done < messages.len();
            if let Some(cause) = cause.or(is_cut_short.then_some(Cause::Stopped)) {
                digests[done..].fill([0; N]);
                return Err(Error::Message { index: done, cause });
            }
        }
        Ok(())
    }

    /// Returns how many messages have their digests, and why the next has none.
    fn hash_ringful(
        &mut self,
        control: u32,
        messages: &[impl AsRef<[u8]>],
        digests: &mut [u8],
        interrupts: u32,
        wait: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> (usize, Option<Cause>) {
        let head = self.tail.unwrap_or_else(|| self.start());
        self.tail = Some(head);
        let (mask, digest_len) =
            (self.ring.len() - 1, control >> descriptor::CONTROL_OUTPUT_LENGTH_SHIFT);
        let slot = |number: usize| (usize::from(head) + number) & mask;
        let digests = ptr::from_mut(digests);
        let mut destination = self.memory.bus_address(digests.cast());
        let mut count = 0;
        for message in messages.iter().map(AsRef::as_ref) {
            let Ok(length) = u32::try_from(message.len()) else { break };
            let source = self.memory.bus_address(message.as_ptr());
            self.ring[slot(count)] = Descriptor::new(source, destination, length, control);
            self.memory.clean(message);
            (count, destination) = (count + 1, destination.wrapping_add(digest_len.into()));
        }

        // The block's writes count as made through these two pointers.
        let ring =
            ptr::slice_from_raw_parts_mut(self.ring.as_mut_ptr().cast(), size_of_val(self.ring));
        ring.expose_provenance();
        digests.expose_provenance();
        self.memory.clean(ring);
        self.memory.clean(digests);
        let mut lent = Lent { dma: self, written: [ring, digests] };
        let is_idle = lent.submit(head.wrapping_add(count as u16), interrupts, wait);
        drop(lent);

        for number in 0..count {
            match Cause::of(u32::from_le(self.ring[slot(number)].0[descriptor::STATUS])) {
                Some(Cause::StatusLost) if !is_idle => return (number, Some(Cause::Stopped)),
                Some(cause) => return (number, Some(cause)),
                None => {}
            }
        }
        (count, (count < messages.len()).then_some(Cause::TooLong))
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
    fn start(&mut self) -> u16 {
        self.write::<RING_LOW>(self.base as u32);
        self.write::<RING_HIGH>((self.base >> 32) as u32);
        self.write::<RING_ORDER>(self.ring.len().ilog2());
        self.write::<CONTROL>(CONTROL_START);
        0
    }

    fn stop(&mut self) {
        self.tail = None;
        self.write::<INTERRUPT>(0);
        self.write::<CONTROL>(CONTROL_STOP);
        while self.status() & STATUS_STOPPED == 0 {}
    }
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
    fn submit(
        &mut self,
        tail: u16,
        interrupts: u32,
        wait: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> bool {
        self.dma.tail = None;
        self.dma.write::<TAIL>(tail.into());
        self.dma.write::<INTERRUPT>(interrupts);
        loop {
            let status = self.dma.status();
            if status & STATUS_IDLE != 0 {
                self.dma.write::<INTERRUPT>(0);
                self.dma.tail = Some(tail);
                return true;
            }
            if status & STATUS_RUNNING == 0 || wait().is_break() {
                return false;
            }
        }
    }
}

impl<M: Memory, P: Port> Drop for Lent<'_, '_, M, P> {
    fn drop(&mut self) {
        if self.dma.tail.is_none() {
            self.dma.stop();
        }
        self.dma.memory.fence();
        self.written.into_iter().for_each(|range| self.dma.memory.invalidate(range));
        self.dma.memory.fence();
    }
}
