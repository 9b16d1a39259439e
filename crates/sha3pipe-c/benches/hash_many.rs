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
        lengths.iter().enumerate().map(|(index, &len)| vec![index as u8; len]).collect();
    let slices: Vec<&[u8]> = messages.iter().map(Vec::as_slice).collect();
    let pointers: Vec<*const u8> = messages.iter().map(Vec::as_ptr).collect();
    let mut from_c = vec![0; 32 * count];
    let mut from_rust = vec![[0; 32]; count];
    let mut call_c = || {
        let name = c"sha3-256".as_ptr();
        let digests = from_c.as_mut_ptr();
        // SAFETY: each array has `count` items, and each message its length.
        let code =
            unsafe { hash_many(name, pointers.as_ptr(), lengths.as_ptr(), count, digests, 32) };
        assert_eq!(code, 0);
    };
    let mut call_rust = || Sha3_256::hash_many(&slices, &mut from_rust);

    let mut c_seconds = [0.0; ROUNDS];
    let mut rust_seconds = [0.0; ROUNDS];
    for round in 0..ROUNDS {
        if round % 2 == 0 {
            c_seconds[round] = seconds(&mut call_c);
            rust_seconds[round] = seconds(&mut call_rust);
        } else {
            rust_seconds[round] = seconds(&mut call_rust);
            c_seconds[round] = seconds(&mut call_c);
        }
    }
    assert_eq!(from_c, from_rust.as_flattened());
    let ratio = median(std::array::from_fn(|round| rust_seconds[round] / c_seconds[round]));
    let each = median(c_seconds) * 1e9 / count as f64;
    println!("| `sha3pipe_hash_many`, {case} | Rust's `hash_many` | {ratio:.2} | {each:.0} ns |");
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn median(mut values: [f64; ROUNDS]) -> f64 {
    values.sort_by(f64::total_cmp);
    values[ROUNDS / 2]
}
