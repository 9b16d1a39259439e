//! What a dropped hasher leaves behind.

use crate::{pattern, stack_after};
use sha3pipe::*;
use std::hint::black_box;
use std::mem::MaybeUninit;

/// Whether the value's own memory holds the secret, before and after it is dropped.
fn holds<T>(secret: &[u8], value: T) -> [bool; 2] {
    let mut place = MaybeUninit::new(value);
    let value = place.as_mut_ptr();
    // SAFETY: both ranges are readable. C does the search, because Rust may not read padding.
    let search = || unsafe {
        !libc::memmem(value.cast(), size_of::<T>(), secret.as_ptr().cast(), 16).is_null()
    };
    let before = search();
    // SAFETY: the value is valid, and `MaybeUninit` does not drop it again.
    unsafe { value.drop_in_place() };
    [before, search()]
}

/// Bytes from the capacity of the first sponge, which no message or padding touches.
fn capacity(saved: SavedState) -> Vec<u8> {
    saved[2 + usize::from(saved[1]) + 2..][176..200].to_vec()
}

#[test]
fn a_dropped_keyed_hasher_leaves_no_state_behind() {
    let (kmac, hmac) = (Kmac128::new(b"key", b""), HmacSha3_256::new(b"key"));
    let any = AnyHasher::builder(Algorithm::Kmac128).key(b"key").build().unwrap();
    let state = capacity(kmac.save());
    assert_eq!(holds(&state, kmac.save()), [true, false]);
    assert_eq!(holds(&state, kmac.clone().finalize_xof()), [true, false]);
    assert_eq!(holds(&state, Kmac128::resume(&kmac.save()).unwrap()), [true, false]);
    assert_eq!(holds(&state, kmac), [true, false]);
    assert_eq!(holds(&state, any), [true, false]);
    assert_eq!(holds(&capacity(hmac.save()), hmac), [true, false]);
}

fn contains(memory: &[u8], secret: &[u8]) -> bool {
    memory.windows(8).any(|window| window == &secret[..8])
}

#[test]
fn no_key_block_stays_on_the_stack() {
    // A key longer than a block is replaced by its digest.
    for key in [pattern(40, 7), pattern(300, 7)] {
        let block = if key.len() > 136 { sha3_256(&key).to_vec() } else { key.clone() };
        let hmac = stack_after(|| drop(black_box(HmacSha3_256::new(&key))));
        let kmac = stack_after(|| drop(black_box(Kmac256::new(&key, b""))));
        for pad in [0, 0x36, 0x5c] {
            let padded: Vec<u8> = block.iter().map(|byte| byte ^ pad).collect();
            assert!(!contains(hmac, &padded) && !contains(kmac, &padded), "{pad:#x}");
        }
    }
}

#[test]
fn no_kernel_leaves_a_keyed_state_on_the_stack() {
    let message = pattern(3 * 168, 0);
    for kernel in Kernel::variants() {
        for count in [1, 4, 5, 16] {
            let mut macs = vec![Kmac128::new(b"key", b"").with_kernel(kernel); count];
            let messages = vec![&message; count];
            let stack = stack_after(|| Kmac128::update_many(&mut macs, &messages));
            let saved = macs[0].save();
            let words = saved[2 + usize::from(saved[1]) + 2..][..200].chunks(8);
            let left = words.filter(|word| contains(stack, word)).count();
            // The compiler's temporaries may hold the few words that left the lanes last.
            assert!(left <= 4, "{kernel}, {count} hashers: {left} words");
        }
    }
}

#[cfg(feature = "zeroize")]
#[test]
fn with_zeroize_no_hasher_leaves_a_message_byte_behind() {
    let secret = [0x5a; 64];
    let (mut sponge, mut tree) = (Sha3_256::new(), Kt128::new());
    let mut any = AnyHasher::builder(Algorithm::Shake128).build().unwrap();
    sponge.update(&secret);
    tree.update(&secret);
    any.update(&secret);
    assert_eq!(holds(&secret, sponge), [true, false]);
    assert_eq!(holds(&secret, tree), [true, false]);
    assert_eq!(holds(&secret, any.clone().finalize_reader()), [true, false]);
    assert_eq!(holds(&secret, any), [true, false]);
}
