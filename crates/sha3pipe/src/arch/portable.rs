//! One state in plain Rust, and the block loop that other one-state kernels share.

use crate::round::{self, Word};
use crate::state::{Shape, State};

/// A [`Word`] that holds one state's word.
pub(super) trait Scalar: Word {
    /// The same kind of word with another value. Taking `self` carries its proof of the CPU along.
    fn with(self, value: u64) -> Self;
    fn value(self) -> u64;
}

impl Scalar for u64 {
    #[inline(always)]
    fn with(self, value: u64) -> Self {
        value
    }

    #[inline(always)]
    fn value(self) -> u64 {
        self
    }
}

#[inline(never)]
pub(super) fn run(state: &mut State, shape: Shape, blocks: &[u8]) {
    run_as(0u64, state, shape, blocks);
}

#[inline(always)]
pub(super) fn run_as<W: Scalar>(zero: W, state: &mut State, shape: Shape, blocks: &[u8]) {
    let stored = state.0.as_chunks_mut::<8>().0;
    let mut words = [zero; 25];
    for index in 0..25 {
        words[index] = zero.with(u64::from_le_bytes(stored[index]));
    }
    let mut rest = blocks.as_chunks::<8>().0;
    loop {
        let block;
        (block, rest) = rest.split_at(rest.len().min(shape.rate() / 8));
        // Constant indices let the words stay in registers from block to block.
        macro_rules! xor_words {
            ($($index:literal)*) => {$(
                if let Some(&input) = block.get($index) {
                    words[$index] = words[$index] ^ zero.with(u64::from_le_bytes(input));
                }
            )*};
        }
        xor_words!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20);
        round::permute(&mut words, shape.rounds as usize);
        if rest.is_empty() {
            break;
        }
    }
    for index in 0..25 {
        stored[index] = words[index].value().to_le_bytes();
    }
}
