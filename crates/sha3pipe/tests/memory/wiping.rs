//! What a dropped hasher leaves behind.

use sha3pipe::*;
use std::mem::MaybeUninit;

/// The value's own memory must hold the secret before it is dropped, and not after.
#[track_caller]
fn assert_dropping_wipes<T>(secret: &[u8], value: T) {
    let mut place = MaybeUninit::new(value);
    let value = place.as_mut_ptr();
    // SAFETY: both ranges are readable. C does the search, because Rust may not read padding.
    let search = || unsafe {
        !libc::memmem(value.cast(), size_of::<T>(), secret.as_ptr().cast(), 16).is_null()
    };
    assert!(search(), "the value does not hold the secret");
    // SAFETY: the value is valid, and `MaybeUninit` does not drop it again.
    unsafe { value.drop_in_place() };
    assert!(!search(), "the secret is still there after the drop");
}

/// Bytes from the capacity of the first sponge, which no message or padding touches.
fn capacity(saved: SavedState) -> Vec<u8> {
    // The version, the name with its length, the suffix and the cursor come before the state.
    let name_len = usize::from(saved[1]);
    let state = &saved[2 + name_len + 2..];
    state[176..200].to_vec()
}

#[test]
fn a_dropped_keyed_hasher_leaves_no_state_behind() {
    let kmac = Kmac128::new(b"key", b"");
    let hmac = HmacSha3_256::new(b"key");
    let any = AnyHasher::builder(Algorithm::Kmac128).key(b"key").build().unwrap();
    let state = capacity(kmac.save());
    assert_dropping_wipes(&state, kmac.save());
    assert_dropping_wipes(&state, kmac.clone().finalize_xof());
    assert_dropping_wipes(&state, Kmac128::resume(&kmac.save()).unwrap());
    assert_dropping_wipes(&state, kmac);
    assert_dropping_wipes(&state, any);
    assert_dropping_wipes(&capacity(hmac.save()), hmac);
}

#[test]
fn wipe_bytes_zeroes_its_slice_and_no_more_at_every_alignment() {
    for start in 0..8 {
        for end in start..40 {
            let mut bytes = [0xff; 48];
            let mut expected = bytes;
            wipe_bytes(&mut bytes[start..end]);
            expected[start..end].fill(0);
            assert_eq!(bytes, expected);
        }
    }
}

#[cfg(feature = "zeroize")]
#[test]
fn with_zeroize_no_hasher_leaves_a_message_byte_behind() {
    let secret = [0x5a; 64];
    let mut sponge = Sha3_256::new();
    let mut tree = Kt128::new();
    let mut any = AnyHasher::builder(Algorithm::Shake128).build().unwrap();
    sponge.update(&secret);
    tree.update(&secret);
    any.update(&secret);
    assert_dropping_wipes(&secret, sponge);
    assert_dropping_wipes(&secret, tree);
    assert_dropping_wipes(&secret, any.clone().finalize_reader());
    assert_dropping_wipes(&secret, any);
}
