//! `cargo xtask soc --slh-dsa`: SLH-DSA-SHAKE-128f on the DMA block, against the crate `fips205`.
//!
//! A request is an operation's number, and then keys, a message after its length, and a signature,
//! as far as the operation needs them. Its reply is the cycles, and then the result.

use super::firmware;
use super::simulator::{Dma, Simulator, bytes_of, words_of};
use crate::report::print_json;
use crate::setup::tools::Workspace;
use anyhow::{Context, Result, anyhow, ensure};
use fips205::slh_dsa_shake_128f::KG;
use fips205::traits::{KeyGen, SerDes, Signer};
use serde::Serialize;

const MOST_RAM_BYTES: usize = 64_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Operation {
    Keygen = 1,
    Sign,
    Verify,
}

struct Target {
    stages: usize,
    operation: Operation,
    most_cycles: u32,
}

const TARGETS: [Target; 3] = [
    Target { stages: 1, operation: Operation::Sign, most_cycles: 3_400_000 },
    Target { stages: 6, operation: Operation::Sign, most_cycles: 1_000_000 },
    Target { stages: 6, operation: Operation::Verify, most_cycles: 200_000 },
];

/// The most that any case took.
#[derive(Debug, Serialize)]
struct Row {
    stages: usize,
    operation: Operation,
    cycles: u32,
    /// The image, which holds the code and its tables, and the stack.
    ram_bytes: usize,
}

/// A key and a message, with `fips205`'s signature.
struct Case {
    /// The secret seed, the PRF's key, the public seed and the root.
    key: [u8; 64],
    message: Vec<u8>,
    signature: Vec<u8>,
}

impl Case {
    fn new(message_len: usize) -> Result<Self> {
        let mut seeds = [[0; 16]; 3];
        sha3pipe::shake128(&message_len.to_le_bytes(), seeds.as_flattened_mut());
        let mut message = vec![0; message_len];
        sha3pipe::shake256(seeds.as_flattened(), &mut message);
        let (_, key) = KG::keygen_from_seed(&seeds[0], &seeds[1], &seeds[2]);
        let signature = key.try_sign(&message, &[], false).map_err(|error| anyhow!(error))?;
        Ok(Self { key: key.into_bytes(), message, signature: signature.to_vec() })
    }

    fn request(&self, operation: Operation, signature: &[u8]) -> Vec<u32> {
        let message = [vec![self.message.len() as u32], words_of(&self.message)].concat();
        let arguments = match operation {
            Operation::Keygen => vec![words_of(&self.key[..16]), words_of(&self.key[32..48])],
            Operation::Sign => vec![words_of(&self.key), message],
            Operation::Verify => vec![words_of(&self.key[32..]), message, words_of(signature)],
        };
        [vec![operation as u32], arguments.concat()].concat()
    }

    fn result(&self, operation: Operation) -> &[u8] {
        match operation {
            Operation::Keygen => &self.key[48..],
            Operation::Sign => &self.signature,
            Operation::Verify => &[1, 0, 0, 0],
        }
    }
}

/// With `quick` it checks two cases on six stages, and otherwise four on one stage and on six.
pub(super) fn run(workspace: &Workspace, quick: bool, json: bool) -> Result<()> {
    let image = firmware::build(workspace, "slh_dsa")?;
    let message_lens: &[usize] = if quick { &[0, 1000] } else { &[0, 33, 136, 1000] };
    let cases = message_lens.iter().map(|&len| Case::new(len)).collect::<Result<Vec<_>>>()?;

    let stage_counts: &[usize] = if quick { &[6] } else { &[1, 6] };
    let mut rows = Vec::new();
    for &stages in stage_counts {
        let simulator = Simulator::build(workspace, Dma::WithFeatures { stages })?;
        for operation in [Operation::Keygen, Operation::Sign, Operation::Verify] {
            let mut row = Row { stages, operation, cycles: 0, ram_bytes: 0 };
            for case in &cases {
                let outcome = simulator.run(&image, &case.request(operation, &case.signature))?;
                let (&cycles, result) =
                    outcome.words.split_first().context("the firmware halted")?;
                let is_right = bytes_of(result) == case.result(operation);
                ensure!(is_right, "{operation:?} on {stages} stages differs from fips205");
                row.cycles = row.cycles.max(cycles);
                row.ram_bytes = row.ram_bytes.max(image.len() + outcome.stack_bytes);
            }
            rows.push(row);
        }
        check_forgeries(&simulator, &image, &cases[0])?;
    }

    println!("For {} keys and messages, all results equal those of fips205.", cases.len());
    println!("The most simulated PicoRV32 cycles, and bytes of RAM:\n");
    println!("stages  operation     cycles     RAM");
    for Row { stages, operation, cycles, ram_bytes } in &rows {
        println!("{stages:>6}  {:<9}  {cycles:>9}  {ram_bytes:>6}", format!("{operation:?}"));
    }
    if json {
        print_json(&rows)?;
    }
    for row in &rows {
        check_targets(row)?;
    }
    Ok(())
}

/// A changed bit in the randomiser, in FORS's part, and in the last layer's path.
fn check_forgeries(simulator: &Simulator, image: &[u8], case: &Case) -> Result<()> {
    for place in [0, 1000, case.signature.len() - 1] {
        let mut forged = case.signature.clone();
        forged[place] ^= 1;
        let outcome = simulator.run(image, &case.request(Operation::Verify, &forged))?;
        ensure!(outcome.words.get(1) == Some(&0), "a change of byte {place} went unnoticed");
    }
    Ok(())
}

/// Simulated cycles are the same on every host, so a missed target is a fault.
fn check_targets(row: &Row) -> Result<()> {
    ensure!(row.ram_bytes <= MOST_RAM_BYTES, "{row:?} needs more than {MOST_RAM_BYTES} bytes");
    for Target { stages, operation, most_cycles } in TARGETS {
        if row.stages == stages && row.operation == operation {
            ensure!(row.cycles <= most_cycles, "{row:?} takes more than {most_cycles} cycles");
        }
    }
    Ok(())
}
