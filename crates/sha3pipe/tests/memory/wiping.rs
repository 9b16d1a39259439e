//! What the `zeroize` feature leaves behind.

use sha3pipe::*;
use std::mem::MaybeUninit;

const SECRET: [u8; 64] = [0x5a; 64];

/// Whether the value's own memory holds the secret, before and after it is dropped.
fn holds_the_secret<T>(value: T) -> [bool; 2] {
    let mut place = MaybeUninit::new(value);
    let value = place.as_mut_ptr();
    // SAFETY: both ranges are readable. C does the search, because Rust may not read padding.
    let search = || unsafe {
        !libc::memmem(value.cast(), size_of::<T>(), SECRET.as_ptr().cast(), 16).is_null()
    };
    let before = search();
    // SAFETY: the value is valid, and `MaybeUninit` does not drop it again.
    unsafe { value.drop_in_place() };
    [before, search()]
}

#[test]
fn a_dropped_value_leaves_no_message_byte_behind() {
    let (mut sponge, mut tree) = (Sha3_256::new(), Kt128::new());
    let mut any = AnyHasher::builder(Algorithm::Shake128).build().unwrap();
    sponge.update(&SECRET);
    tree.update(&SECRET);
    any.update(&SECRET);
    assert_eq!(holds_the_secret(sponge.save()), [true, false]);
    assert_eq!(holds_the_secret(sponge), [true, false]);
    assert_eq!(holds_the_secret(tree), [true, false]);
    assert_eq!(holds_the_secret(any.clone().finalize_reader()), [true, false]);
    assert_eq!(holds_the_secret(any), [true, false]);
}
