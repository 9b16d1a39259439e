//! The block with a memory, and a processor's accesses to its registers.

use super::memory::Memory;
use crate::dma::config::Config;
use crate::dma::ports::{Inputs, Outputs};
use crate::dma::registers::map;
use crate::{Fault, Pipeline};

/// More cycles than a write to a register takes.
const PATIENCE: usize = 16;

/// A simulation of the block, with its memory.
#[derive(Debug)]
pub struct System<P> {
    /// The block.
    pub dma: P,
    /// Its memory.
    pub memory: Memory,
    /// The cycles so far.
    pub cycles: u64,
}

impl<P: Pipeline<Config>> System<P> {
    /// Connects the two.
    pub fn new(dma: P, memory: Memory) -> Self {
        Self { dma, memory, cycles: 0 }
    }

    /// One cycle. `inputs` are the reset and the AXI4-Lite port.
    pub fn tick(&mut self, mut inputs: Inputs) -> Result<Outputs, Fault> {
        self.memory.respond(self.dma.config().word_bytes(), &mut inputs);
        let outputs = self.dma.tick(&inputs)?;
        self.memory.accept(&inputs, &outputs);
        self.cycles += 1;
        Ok(outputs)
    }

    /// Reads a register. A refusal is an error.
    pub fn read(&mut self, offset: u8) -> Result<u32, Fault> {
        let read = Inputs { s_axil_arvalid: true, s_axil_araddr: offset, ..Inputs::idle() };
        self.tick(read)?;
        match self.tick(Inputs::idle())? {
            Outputs { s_axil_rvalid: true, s_axil_rresp: 0, s_axil_rdata, .. } => Ok(s_axil_rdata),
            _ => Err(Fault::new(format!("the read of register {offset:#x} was refused"))),
        }
    }

    /// Writes a register. A refusal is an error.
    pub fn write(&mut self, offset: u8, value: u32) -> Result<(), Fault> {
        let write = Inputs {
            s_axil_awvalid: true,
            s_axil_awaddr: offset,
            s_axil_wvalid: true,
            s_axil_wdata: value,
            s_axil_wstrb: 0xf,
            ..Inputs::idle()
        };
        self.tick(write)?;
        for _ in 0..PATIENCE {
            let outputs = self.tick(Inputs::idle())?;
            if outputs.s_axil_bvalid && outputs.s_axil_bresp == 0 {
                return Ok(());
            }
        }
        Err(Fault::new(format!("the write of {value:#x} to register {offset:#x} was refused")))
    }

    /// Starts a stopped block on a ring of `1 << order` descriptors.
    pub fn start(&mut self, ring: u64, order: u32) -> Result<(), Fault> {
        self.write(map::RING_LOW, ring as u32)?;
        self.write(map::RING_HIGH, (ring >> 32) as u32)?;
        self.write(map::RING_ORDER, order)?;
        self.write(map::CONTROL, map::START)
    }

    /// Polls `STATUS` until one of `bits` is set, for at most `cycles`.
    pub fn wait_for(&mut self, bits: u32, cycles: u64) -> Result<(), Fault> {
        let deadline = self.cycles + cycles;
        while self.read(map::STATUS)? & bits == 0 {
            if self.cycles > deadline {
                return Err(Fault::new(format!("STATUS lacks {bits:#x} after {cycles} cycles")));
            }
        }
        Ok(())
    }
}
