//! One state in plain Rust.

use crate::round;
use crate::state::{Shape, Shortcuts, State};

#[inline(always)]
pub(super) fn run(state: &mut State, shape: Shape, blocks: &[u8], _: Shortcuts) {
    run_blocks(state, shape, blocks);
}

#[inline(never)]
fn run_blocks(state: &mut State, shape: Shape, blocks: &[u8]) {
    let (stored, _) = state.0.as_chunks_mut::<8>();
    let mut words = [0; 25];
    for index in 0..25 {
        words[index] = u64::from_le_bytes(stored[index]);
    }
    let (mut rest, _) = blocks.as_chunks::<8>();
    loop {
        let (block, later) = rest.split_at(rest.len().min(shape.rate() / 8));
        rest = later;
        // Constant indices let the words stay in registers from block to block.
        macro_rules! xor_words {
            ($($index:literal)*) => {$(
                if let Some(&input) = block.get($index) {
                    words[$index] ^= u64::from_le_bytes(input);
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
        stored[index] = words[index].to_le_bytes();
    }
}
