//! A batch through the DMA block, against the same through the peripheral.
//! `cargo xtask soc --run batch` runs it on the simulated system.
#![no_std]
#![no_main]

use core::fmt::Write;
use core::ops::ControlFlow;
use sha3pipe_driver::dma::{Descriptor, Function};
use sha3pipe_driver::{Device, Instructions, Peripheral};
use soc::{Console, cycle};

const MESSAGES: usize = 16;
const BYTES: usize = 4096;

/// The DMA must be so many times as fast.
const TARGET: u32 = 8;

/// The peripheral is fastest on aligned words. The DMA takes any alignment.
#[repr(align(8))]
struct Aligned([[u8; BYTES]; MESSAGES]);

struct Run {
    digests: [[u8; 32]; MESSAGES],
    cycles: u32,
}

soc::entry!(run);

fn run(peripheral: Peripheral, _: Instructions) {
    let mut messages = Aligned([[0; BYTES]; MESSAGES]);
    for (word, number) in messages.0.as_flattened_mut().as_chunks_mut().0.iter_mut().zip(0u32..) {
        *word = number.to_le_bytes();
    }
    let messages = &messages.0;
    let mut ring = [Descriptor::EMPTY; MESSAGES];
    let mut dma = soc::dma(&mut ring);
    let mut device = Device::new(peripheral).unwrap();

    let reference = timed("peripheral", |digests| {
        for (message, digest) in messages.iter().zip(digests) {
            let mut hasher = device.sha3_256();
            hasher.update(message);
            *digest = hasher.finalize();
        }
    });
    let polled = timed("DMA, polling", |digests| {
        dma.hash_many(Function::Sha3_256, messages, digests).unwrap();
    });
    let woken = timed("DMA, by interrupt", |digests| {
        let sleep = || {
            soc::wait_for_interrupt();
            ControlFlow::Continue(())
        };
        dma.hash_many_by_interrupt(Function::Sha3_256, messages, digests, sleep).unwrap();
    });

    for dma_run in [&polled, &woken] {
        assert!(dma_run.digests == reference.digests, "the DMA and the peripheral disagree");
        assert!(
            TARGET * dma_run.cycles <= reference.cycles,
            "the DMA is not {TARGET} times as fast"
        );
    }
    let tenths = 10 * reference.cycles / polled.cycles.max(woken.cycles);
    writeln!(Console, "The DMA is {}.{} times as fast.", tenths / 10, tenths % 10).unwrap();
}

fn timed(method: &str, hash: impl FnOnce(&mut [[u8; 32]])) -> Run {
    let mut digests = [[0; 32]; MESSAGES];
    let start = cycle();
    hash(&mut digests);
    let cycles = cycle().wrapping_sub(start);
    writeln!(Console, "{MESSAGES} messages of {BYTES} bytes: {cycles:>6} cycles  {method}")
        .unwrap();
    Run { digests, cycles }
}
