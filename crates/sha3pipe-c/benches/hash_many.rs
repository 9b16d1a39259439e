//! `sha3pipe_hash_many` of the shared library that the first argument names, beside Rust's
//! `hash_many`. `cargo xtask c --bench` runs it.
#![allow(unsafe_code, reason = "it calls the library as C does")]

use sha3pipe::Sha3_256;
use std::ffi::{c_char, c_int};
use std::time::Instant;

type HashMany = unsafe extern "C" fn(
    *const c_char,
    *const *const u8,
    *const usize,
    usize,
    *mut u8,
    usize,
) -> c_int;

const ROUNDS: usize = 401;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("name libsha3pipe.so")?;
    // SAFETY: the library runs no code of its own as it loads.
    let library = unsafe { libloading::Library::new(path)? };
    // SAFETY: this is the type in `sha3pipe.h`.
    let hash_many = *unsafe { library.get::<HashMany>(b"sha3pipe_hash_many")? };

    compare(hash_many, "64 B", &[64; 16_384]);
    compare(hash_many, "1 KiB", &[1024; 2048]);
    compare(hash_many, "0 to 2 KiB", &Vec::from_iter((0..2048).map(|index| index * 1237 % 2048)));
    Ok(())
}

/// A core's speed drifts, so the two take short turns, and only ratios within a round count.
fn compare(hash_many: HashMany, case: &str, lengths: &[usize]) {
    let count = lengths.len();
    let messages: Vec<Vec<u8>> =
        lengths.iter().enumerate().map(|(it, &len)| vec![it as u8; len]).collect();
    let slices: Vec<&[u8]> = messages.iter().map(Vec::as_slice).collect();
    let pointers: Vec<*const u8> = messages.iter().map(Vec::as_ptr).collect();
    let (mut from_c, mut from_rust) = (vec![0; 32 * count], vec![[0; 32]; count]);

    let mut seconds = [[0.0; 2]; ROUNDS];
    for (round, times) in seconds.iter_mut().enumerate() {
        for contender in [round % 2, 1 - round % 2] {
            let start = Instant::now();
            if contender == 0 {
                let (name, digests) = (c"sha3-256".as_ptr(), from_c.as_mut_ptr());
                // SAFETY: each array has `count` items, and each message its length.
                let code = unsafe {
                    hash_many(name, pointers.as_ptr(), lengths.as_ptr(), count, digests, 32)
                };
                assert_eq!(code, 0);
            } else {
                Sha3_256::hash_many(&slices, &mut from_rust);
            }
            times[contender] = start.elapsed().as_secs_f64();
        }
    }
    assert_eq!(from_c, from_rust.as_flattened());
    let ratio = median(seconds.map(|[c, rust]| rust / c));
    let each = median(seconds.map(|[c, _]| c)) * 1e9 / count as f64;
    println!("| `sha3pipe_hash_many`, {case} | Rust's `hash_many` | {ratio:.2} | {each:.0} ns |");
}

fn median(mut values: [f64; ROUNDS]) -> f64 {
    values.sort_by(f64::total_cmp);
    values[ROUNDS / 2]
}
