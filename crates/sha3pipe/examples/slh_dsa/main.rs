//! Signs a message with SLH-DSA-SHAKE-128f, and verifies it.
//!
//! ```sh
//! cargo run --release -p sha3pipe --example slh_dsa
//! ```
//!
//! This shows the speed of batches on a whole scheme. **It is not a vetted signature library.**

mod scheme;

use scheme::SecretKey;
use std::time::Instant;

fn main() {
    // A real key needs three seeds from a secure random generator.
    let key = SecretKey::from_seeds([1; 16], [2; 16], [3; 16]);

    let start = Instant::now();
    let signature = key.sign(b"a message");
    println!("signed in {:.1?}: {} bytes", start.elapsed(), signature.len());

    let start = Instant::now();
    assert!(key.public.verify(b"a message", &signature));
    println!("verified in {:.1?}", start.elapsed());
}
