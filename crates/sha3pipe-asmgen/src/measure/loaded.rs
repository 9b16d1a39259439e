//! A kernel's machine code, loaded into this process.
#![allow(unsafe_code)]

use anyhow::Result;
use memmap2::{Mmap, MmapMut};
use std::time::Instant;

/// As in `harness.c`.
type Entry = unsafe extern "C" fn(memory: *mut u8, constants: *mut u8);

const PAGE: usize = 4096;
const CALLS_A_TURN: usize = 12;

/// Room for any kernel's memory and for its constants, each at any offset within a page.
#[repr(C, align(64))]
struct Room([u8; 3 * PAGE]);

/// The result of a race: that of its turn with the median ratio.
pub(crate) struct Race {
    /// This code's time divided by the other's.
    pub(crate) ratio: f64,
    pub(crate) others_seconds: f64,
}

pub(crate) struct Loaded(Mmap);

impl Loaded {
    /// The code is what [`Clock::machine_code`](super::clock::Clock::machine_code) gives, in an
    /// order that computes the same.
    pub(crate) fn new(machine_code: &[u8]) -> Result<Self> {
        let mut pages = MmapMut::map_anon(machine_code.len())?;
        pages.copy_from_slice(machine_code);
        Ok(Self(pages.make_exec()?))
    }

    /// Each turn has its memory at another place, since addresses that are a page apart can slow
    /// each other.
    pub(crate) fn race(&self, other: &Self, turns: usize, random: &mut fastrand::Rng) -> Race {
        let mut memory = Room([0; 3 * PAGE]);
        let mut constants = Room([0; 3 * PAGE]);
        let mut races = Vec::with_capacity(turns);
        for _ in 0..turns {
            let memory = &mut memory.0[64 * random.usize(..PAGE / 64)..];
            memory[..2 * PAGE].fill(0);
            let others_seconds = other.seconds(memory, &mut constants.0);
            let ratio = self.seconds(memory, &mut constants.0) / others_seconds;
            races.push(Race { ratio, others_seconds });
        }
        races.sort_by(|a, b| a.ratio.total_cmp(&b.ratio));
        races.swap_remove(turns / 2)
    }

    fn seconds(&self, memory: &mut [u8], constants: &mut [u8]) -> f64 {
        // SAFETY: the pages hold a wrapped kernel, whose instructions this CPU has. Both arguments
        // are aligned and at least two pages long, and the kernel reaches no further.
        let mut call = || unsafe {
            let entry: Entry = std::mem::transmute(self.0.as_ptr());
            entry(memory.as_mut_ptr(), constants.as_mut_ptr());
        };
        // These fill the caches and train the branches.
        call();
        call();
        let began = Instant::now();
        for _ in 0..CALLS_A_TURN {
            call();
        }
        began.elapsed().as_secs_f64()
    }
}
