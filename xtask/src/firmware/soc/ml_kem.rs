//! `cargo xtask soc --ml-kem`: ML-KEM-768's matrix on the DMA block, against the crate `shake`.
//!
//! A request is a count and so many seeds. Each gets the cycles, and a word for each coefficient.

use super::firmware;
use super::simulator::{Dma, Simulator, words_of};
use crate::setup::tools::Workspace;
use anyhow::{Context, Result, ensure};
use shake::Shake128;
use shake::digest::{ExtendableOutput, Update, XofReader};

const MODULUS: u32 = 3329;
const STAGES: usize = 6;

#[derive(Default)]
struct Matrix {
    coefficients: Vec<u32>,
    /// The most blocks of output that one of its polynomials needs.
    blocks: usize,
}

/// FIPS 203, algorithms 7 and 13.
fn matrix(seed: &[u8; 32]) -> Matrix {
    let mut matrix = Matrix::default();
    for row in 0..3 {
        for column in 0..3 {
            let mut reader = Shake128::default().chain(seed).chain([column, row]).finalize_xof();
            let mut polynomial = Vec::new();
            let mut bytes_read = 0;
            while polynomial.len() < 256 {
                let mut bytes = [0; 4];
                reader.read(&mut bytes[..3]);
                bytes_read += 3;
                let bits = u32::from_le_bytes(bytes);
                polynomial.extend(
                    [bits % 4096, bits / 4096].into_iter().filter(|&candidate| candidate < MODULUS),
                );
            }
            matrix.coefficients.extend(&polynomial[..256]);
            matrix.blocks = matrix.blocks.max(usize::div_ceil(bytes_read, 168));
        }
    }
    matrix
}

pub(super) fn run(workspace: &Workspace) -> Result<()> {
    let simulator = Simulator::build(workspace, Dma::WithFeatures { stages: STAGES })?;
    let image = firmware::build(workspace, "ml_kem_matrix")?;
    println!("Simulated PicoRV32 cycles for the matrix of ML-KEM-768, on {STAGES} stages:");
    // A fourth block takes another path through the firmware.
    for blocks in [3, 4] {
        let mut seeds = (0..=u8::MAX).map(|byte| [byte; 32]);
        let seed = seeds.find(|seed| matrix(seed).blocks == blocks).context("no seed suits")?;
        let outcome = simulator.run(&image, &[vec![1], words_of(&seed)].concat())?;
        let (cycles, coefficients) = outcome.words.split_first().context("the firmware halted")?;
        ensure!(coefficients == matrix(&seed).coefficients, "the matrix of {seed:?} is wrong");
        println!("{cycles:>8}  if a polynomial needs up to {blocks} blocks");
    }
    Ok(())
}
