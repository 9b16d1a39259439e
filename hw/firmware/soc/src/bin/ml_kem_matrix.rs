//! The matrix of ML-KEM-768 (FIPS 203) from each seed that the host sends, on the DMA block with
//! `RAW_STATES` and `HASH_CHAINS`. `xtask/src/firmware/soc/ml_kem.rs` is the other end.
#![no_std]
#![no_main]

use sha3pipe_driver::dma::{Coherent, Descriptor, Dma, Error, Function, Hasher, Piece};
use sha3pipe_driver::{Instructions, Peripheral};
use soc::{receive, receive_bytes, send, timed};

const MODULUS: u16 = 3329;
const BLOCK_BYTES: usize = 168;
/// These are enough for all but about one polynomial in 120.
const USUAL_BYTES: usize = 3 * BLOCK_BYTES;
/// Each entry's column and row, row by row.
const PLACES: [[u8; 2]; 9] =
    [[0, 0], [1, 0], [2, 0], [0, 1], [1, 1], [2, 1], [0, 2], [1, 2], [2, 2]];

type Polynomial = [u16; 256];

soc::entry!(serve);

fn serve(_: Peripheral, _: Instructions) {
    let mut ring = [Descriptor::EMPTY; 2];
    let mut dma = soc::dma(&mut ring);
    for _ in 0..receive() {
        let mut seed = [0; 32];
        receive_bytes(&mut seed);
        let mut matrix = [[0; 256]; PLACES.len()];
        timed(|| sample_matrix(&mut dma, &seed, &mut matrix)).unwrap();
        for &coefficient in matrix.as_flattened() {
            send(coefficient.into());
        }
    }
}

fn sample_matrix(
    dma: &mut Dma<Coherent>,
    seed: &[u8; 32],
    matrix: &mut [Polynomial; PLACES.len()],
) -> Result<(), Error> {
    let mut outputs = [[0; USUAL_BYTES]; PLACES.len()];
    dma.hash_records(Function::Shake128, &[Piece::same(seed), Piece::each(&PLACES)], &mut outputs)?;

    for ((polynomial, output), place) in matrix.iter_mut().zip(&mut outputs).zip(&PLACES) {
        let mut missing = sample(output, polynomial);
        if missing.is_empty() {
            continue;
        }
        let mut hasher = Hasher::new(Function::Shake128);
        hasher.update(dma, seed)?;
        hasher.update(dma, place)?;
        let mut reader = hasher.reader()?;
        reader.read(dma, output)?;
        while !missing.is_empty() {
            let block = &mut output[..BLOCK_BYTES];
            reader.read(dma, block)?;
            missing = sample(block, missing);
        }
    }
    Ok(())
}

/// Fills coefficients with the 12-bit numbers that are below the modulus. Returns those left over.
fn sample<'a>(bytes: &[u8], coefficients: &'a mut [u16]) -> &'a mut [u16] {
    let mut empty = coefficients.iter_mut();
    for triple in bytes.as_chunks::<3>().0 {
        let [low, middle, high] = triple.map(u16::from);
        for candidate in [low | (middle & 0xf) << 8, middle >> 4 | high << 4] {
            if candidate < MODULUS {
                let Some(coefficient) = empty.next() else { return &mut [] };
                *coefficient = candidate;
            }
        }
    }
    empty.into_slice()
}
