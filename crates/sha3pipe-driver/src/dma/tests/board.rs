//! The block's model behind a cache that is never coherent: bytes reach the model's memory only
//! when they are cleaned, and come back only when they are invalidated.

extern crate std;

use super::super::{Descriptor, Dma, Error, Memory};
use crate::port::{Access, Port};
use core::cell::RefCell;
use core::ops::{ControlFlow, Range};
use sha3pipe_model::dma::host::{self, System, map};
use sha3pipe_model::dma::{Config, Inputs, Model};
use std::boxed::Box;
use std::vec::Vec;

const BASE: u64 = 0x12_0000_0000;

/// Each page of the host that is used gets a window of the model's memory. A window has two pages,
/// so that a buffer can cross the end of the page that it starts in.
const PAGE_BYTES: usize = 1 << 16;
const WINDOW_BYTES: usize = 2 * PAGE_BYTES;

/// The alignment keeps all three in one page.
#[repr(C, align(8192))]
pub(super) struct Buffers {
    pub(super) ring: [Descriptor; 12],
    pub(super) bytes: [u8; 2048],
    pub(super) digests: [u8; 2048],
}

pub(super) struct Board {
    pub(super) system: RefCell<System<Model>>,
    pages: RefCell<Vec<usize>>,
    pub(super) is_fenced: RefCell<bool>,
}

pub(super) fn board(address_width: usize) -> (Board, Box<Buffers>) {
    board_with("1", address_width)
}

pub(super) fn board_with(engine: &str, address_width: usize) -> (Board, Box<Buffers>) {
    let bytes = core::array::from_fn(|index| (index * 7 % 251) as u8);
    let buffers = Buffers { ring: [Descriptor::EMPTY; 12], bytes, digests: [0xee; 2048] };
    let config = Config::new(engine.parse().unwrap()).with_address_width(address_width).unwrap();
    let memory = host::Memory::new(BASE, 32 * WINDOW_BYTES, 20);
    let system = RefCell::new(System::new(Model::new(config), memory));
    (Board { system, pages: RefCell::default(), is_fenced: true.into() }, Box::new(buffers))
}

impl Board {
    pub(super) fn driver<'a>(
        &self,
        ring: &'a mut [Descriptor],
    ) -> Result<Dma<'a, &Self, &Self>, Error> {
        // SAFETY: the model writes only its own memory.
        unsafe { Dma::new(self, ring, self) }
    }

    pub(super) fn range<T: ?Sized>(mut self: &Self, value: &T) -> Range<u64> {
        let start = self.bus_address((&raw const *value).cast());
        start..start + size_of_val(value) as u64
    }

    pub(super) fn sleep(&self) -> ControlFlow<()> {
        for _ in 0..100_000 {
            if self.system.borrow_mut().tick(Inputs::idle()).unwrap().irq_o {
                return ControlFlow::Continue(());
            }
        }
        panic!("no interrupt came");
    }

    pub(super) fn is_stopped(&self) -> bool {
        let mut system = self.system.borrow_mut();
        system.read(map::STATUS).unwrap() & map::STOPPED != 0 && system.memory.is_quiet()
    }
}

impl Port for &Board {}

impl Access for &Board {
    fn read<const INDEX: usize>(&mut self) -> u32 {
        assert!(self.is_fenced.replace(false), "no fence before a read of register {INDEX}");
        self.system.borrow_mut().read(4 * INDEX as u8).unwrap()
    }

    fn write<const INDEX: usize>(&mut self, value: u32) {
        assert!(self.is_fenced.replace(false), "no fence before a write of register {INDEX}");
        self.system.borrow_mut().write(4 * INDEX as u8, value).unwrap();
    }

    fn absorb_byte(&mut self, _: u8) {
        panic!("the block has no DATA");
    }

    fn fence(&mut self) {}
}

#[allow(clippy::not_unsafe_ptr_arg_deref, reason = "only the driver can call these")]
impl Memory for &Board {
    fn bus_address(&mut self, byte: *const u8) -> u64 {
        let page = byte.addr() / PAGE_BYTES;
        let mut pages = self.pages.borrow_mut();
        if !pages.contains(&page) {
            pages.push(page);
        }
        let window = pages.iter().position(|&known| known == page).unwrap();
        BASE + (window * WINDOW_BYTES + byte.addr() % PAGE_BYTES) as u64
    }

    fn clean(&mut self, range: *const [u8]) {
        let address = self.bus_address(range.cast());
        // SAFETY: the driver passes live buffers.
        let bytes = unsafe { &*range };
        self.system.borrow_mut().memory.at(address, range.len()).copy_from_slice(bytes);
        self.is_fenced.replace(false);
    }

    fn invalidate(&mut self, range: *mut [u8]) {
        assert!(*self.is_fenced.borrow(), "no fence after the block has finished");
        let address = self.bus_address(range.cast());
        // SAFETY: the driver passes live buffers that it has borrowed mutably.
        let bytes = unsafe { &mut *range };
        bytes.copy_from_slice(self.system.borrow_mut().memory.at(address, range.len()));
    }

    fn fence(&mut self) {
        self.is_fenced.replace(true);
    }
}
