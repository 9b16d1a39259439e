//! AES step by step, with its tables derived.

use std::array::from_fn;

type Block = [u8; 16];

/// Multiplies in GF(2^8).
const fn times(mut a: u8, mut b: u8) -> u8 {
    let mut product = 0;
    while b != 0 {
        product ^= a * (b & 1);
        a = (a << 1) ^ ((a >> 7) * 0x1b);
        b = b >> 1;
    }
    product
}

/// The inverse in GF(2^8) is the 254th power, and 254 is 2 + 4 + ... + 128.
const fn invert(byte: u8) -> u8 {
    let mut product = 1;
    let mut square = byte;
    let mut step = 0;
    while step < 7 {
        square = times(square, square);
        product = times(product, square);
        step += 1;
    }
    product
}

const SBOX: [u8; 256] = {
    let mut sbox = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        let inverse = invert(byte as u8);
        let rotations = inverse.rotate_left(1)
            ^ inverse.rotate_left(2)
            ^ inverse.rotate_left(3)
            ^ inverse.rotate_left(4);
        sbox[byte] = inverse ^ rotations ^ 0x63;
        byte += 1;
    }
    sbox
};

const INVERSE_SBOX: [u8; 256] = {
    let mut inverse = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        inverse[SBOX[byte] as usize] = byte as u8;
        byte += 1;
    }
    inverse
};

/// The round keys of a key of 16, 24 or 32 bytes.
pub(super) fn expand(key: &[u8]) -> Vec<Block> {
    let mut words = key.as_chunks::<4>().0.to_vec();
    let given = words.len();
    let mut rcon = 1;
    let substitute = |word: [u8; 4]| word.map(|byte| SBOX[usize::from(byte)]);
    // There are `given + 6` rounds, and one more round key before them.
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

fn sub_bytes(state: Block, sbox: &[u8; 256]) -> Block {
    state.map(|byte| sbox[usize::from(byte)])
}

/// Rotates each row left by `step` times its number: 1 is ShiftRows, and 3 its inverse.
fn shift_rows(state: Block, step: usize) -> Block {
    from_fn(|at| {
        let row = at % 4;
        let column = (at / 4 + step * row) % 4;
        state[4 * column + row]
    })
}

/// `factors` is the first row of the matrix.
fn mix_columns(state: Block, factors: [u8; 4]) -> Block {
    from_fn(|at| {
        let column = &state[at / 4 * 4..][..4];
        let mut sum = 0;
        for (offset, factor) in factors.into_iter().enumerate() {
            sum ^= times(column[(at + offset) % 4], factor);
        }
        sum
    })
}

pub(super) fn encrypt(keys: &[Block], block: Block) -> Block {
    let last = keys.len() - 1;
    let mut state = add(block, &keys[0]);
    for (round, key) in keys.iter().enumerate().skip(1) {
        state = shift_rows(sub_bytes(state, &SBOX), 1);
        if round < last {
            state = mix_columns(state, [2, 3, 1, 1]);
        }
        state = add(state, key);
    }
    state
}

pub(super) fn decrypt(keys: &[Block], block: Block) -> Block {
    let last = keys.len() - 1;
    let mut state = add(block, &keys[last]);
    for round in (0..last).rev() {
        state = sub_bytes(shift_rows(state, 3), &INVERSE_SBOX);
        state = add(state, &keys[round]);
        if round > 0 {
            state = mix_columns(state, [14, 11, 13, 9]);
        }
    }
    state
}
