//! Prints the Rust rows of the table of speeds in docs/merkle.md. `cargo xtask bench-merkle` runs it.

use cpu_time::ThreadTime;
use sha3pipe::{BatchHasher, Keccak256, Kernel, Sha3_256};
use sha3pipe_merkle::alloy_primitives::{Address, U256};
use sha3pipe_merkle::{LogTree, StandardTree, Value};
use std::hint::black_box;

const ROWS: usize = 1_000_000;
const ROUNDS: usize = 15;

/// The CPU time of this thread, with that of its page faults, and without that to free the result.
fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = ThreadTime::now();
    let _result = black_box(work());
    start.elapsed().as_secs_f64()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Hashes `ROWS` records of each size, in memory that stays in the cache.
fn hashes_alone(hasher: &impl BatchHasher, record_sizes: &[usize]) {
    const RECORDS: usize = 320;
    let mut digests = [0; RECORDS * 32];
    for &size in record_sizes {
        let records = vec![7; RECORDS * size];
        for _ in 0..ROWS / RECORDS {
            hasher.hash_records(black_box(&records), size, black_box(&mut digests));
        }
    }
}

/// A core's speed drifts, so the two take turns, and only ratios within a round count.
fn compare<T>(case: &str, tree: impl Fn() -> T, hashes: impl Fn()) {
    let mut times = Vec::new();
    let mut ratios = Vec::new();
    for _ in 0..ROUNDS {
        let time = seconds(&tree);
        times.push(time);
        ratios.push(time / seconds(&hashes));
    }
    let milliseconds = median(times) * 1e3;
    println!("| {case} | {milliseconds:.0} ms | {:.2} times its hashes alone |", median(ratios));
}

fn main() {
    eprintln!("kernel {}", Kernel::detect());
    let mut random = vec![[0; 32]; ROWS];
    sha3pipe::turboshake128(b"benchmark", random.as_flattened_mut());
    // Amounts of up to 80 bits: about a million tokens of 18 decimals.
    let row =
        |bytes: &[u8; 32]| (Address::from_slice(&bytes[..20]), U256::from_le_slice(&bytes[22..]));
    let rows: Vec<(Address, U256)> = random.iter().map(row).collect();

    let standard = || {
        let values =
            rows.iter().map(|(address, amount)| [Value::from(address), Value::from(*amount)]);
        StandardTree::new(values, &["address", "uint256"]).expect("the rows fit their types")
    };
    // A row has an encoding of two words, a digest that is hashed again, and one parent.
    compare("Rust: `StandardTree::new`", standard, || {
        hashes_alone(&Keccak256::new(), &[64, 32, 64])
    });

    let log = || {
        let mut log = LogTree::new(Sha3_256::new()).expect("SHA3-256 has digests");
        log.extend(&random);
        log
    };
    compare("Rust: `LogTree::extend`", log, || hashes_alone(&Sha3_256::new(), &[33, 65]));
}
