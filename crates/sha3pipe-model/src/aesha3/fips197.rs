//! AES step by step, with its tables derived.

use std::array::from_fn;

type Block = [u8; 16];

const fn times(mut a: u8, mut b: u8) -> u8 {
    let mut product = 0;
    while b != 0 {
        product ^= a * (b & 1);
        (a, b) = ((a << 1) ^ ((a >> 7) * 0x1b), b >> 1);
    }
    product
}

/// The S-box and its inverse.
const BOXES: [[u8; 256]; 2] = {
    let (mut boxes, mut x) = ([[0; 256]; 2], 0);
    while x < 256 {
        // The inverse is the 254th power.
        let (mut y, mut square, mut step) = (1u8, x as u8, 0);
        while step < 7 {
            square = times(square, square);
            (y, step) = (times(y, square), step + 1);
        }
        y ^= y.rotate_left(1) ^ y.rotate_left(2) ^ y.rotate_left(3) ^ y.rotate_left(4) ^ 0x63;
        boxes[0][x] = y;
        boxes[1][y as usize] = x as u8;
        x += 1;
    }
    boxes
};

/// The round keys of a key of 16, 24 or 32 bytes.
pub(super) fn expand(key: &[u8]) -> Vec<Block> {
    let mut words = key.as_chunks::<4>().0.to_vec();
    let (given, mut rcon) = (words.len(), 1);
    let substitute = |word: [u8; 4]| word.map(|byte| BOXES[0][usize::from(byte)]);
    for index in given..4 * (given + 7) {
        let mut word = words[index - 1];
        if index % given == 0 {
            word.rotate_left(1);
            word = substitute(word);
            word[0] ^= rcon;
            rcon = times(rcon, 2);
        } else if given == 8 && index % given == 4 {
            word = substitute(word);
        }
        words.push(add(word, &words[index - given]));
    }
    words.as_flattened().as_chunks().0.to_vec()
}

fn add<const N: usize>(a: [u8; N], b: &[u8; N]) -> [u8; N] {
    from_fn(|at| a[at] ^ b[at])
}

/// SubBytes and ShiftRows, or their inverses.
fn substitute_and_shift(state: Block, inverse: bool) -> Block {
    let stride = if inverse { 12 } else { 4 };
    from_fn(|at| BOXES[usize::from(inverse)][usize::from(state[(at + stride * (at % 4)) % 16])])
}

fn mix(state: Block, factors: [u8; 4]) -> Block {
    from_fn(|at| (0..4).fold(0, |sum, n| sum ^ times(state[at / 4 * 4 + (at + n) % 4], factors[n])))
}

pub(super) fn encrypt(keys: &[Block], block: Block) -> Block {
    (1..keys.len()).fold(add(block, &keys[0]), |state, round| {
        let state = substitute_and_shift(state, false);
        add(if round + 1 < keys.len() { mix(state, [2, 3, 1, 1]) } else { state }, &keys[round])
    })
}

pub(super) fn decrypt(keys: &[Block], block: Block) -> Block {
    let last = keys.len() - 1;
    (0..last).rev().fold(add(block, &keys[last]), |state, round| {
        let state = add(substitute_and_shift(state, true), &keys[round]);
        if round > 0 { mix(state, [14, 11, 13, 9]) } else { state }
    })
}
