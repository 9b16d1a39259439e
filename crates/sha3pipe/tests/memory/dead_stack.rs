//! No keyed call leaves anything on the stack that depends on its key.
//!
//! Each call runs under two keys, and the two dead stacks must be the same. That finds a state in
//! any form, also one that is bit-sliced or half way through a round.

use crate::{Stack, pattern};
#[cfg(feature = "digest-0_10")]
use sha3pipe::digest_0_10::digest as v10;
#[cfg(feature = "digest-0_11")]
use sha3pipe::digest_0_11::digest as v11;
use sha3pipe::*;
use std::hint::black_box;
use std::io::{Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// More than the widest kernel takes at once, with a rest for the narrower ones.
const BATCH: usize = 22;

/// All that the calls work on. It lies on the heap, at the same address under both keys.
struct Keyed {
    key: [u8; 300],
    kmac: [Kmac128; BATCH],
    kmac256: Kmac256,
    hmac: [HmacSha3_256; BATCH],
    hmac512: HmacSha3_512,
    any_kmac: [AnyHasher; BATCH],
    any_hmac: [AnyHasher; BATCH],
    /// An unkeyed one, and then one of each mode with a key.
    any_mixed: [AnyHasher; 3],
    readers: [XofReader; BATCH],
    saved_kmac: SavedState,
    saved_hmac: SavedState,
    tags: [[u8; 32]; BATCH],
    outputs: [[u8; 400]; BATCH],
    kernel: Kernel,
}

impl Keyed {
    fn new(seed: usize, kernel: Kernel) -> Self {
        let mut key = [0; 300];
        shake128(&pattern(8, seed), &mut key);
        let kmac = Kmac128::new(&key, b"").with_kernel(kernel);
        let hmac = HmacSha3_256::new(&key).with_kernel(kernel);
        let any = |algorithm| AnyHasher::builder(algorithm).kernel(kernel);
        let any_kmac = any(Algorithm::Kmac128).key(&key).build().unwrap();
        let any_hmac = any(Algorithm::HmacSha3_256).key(&key).build().unwrap();
        let any_sha3 = any(Algorithm::Sha3_256).build().unwrap();
        Self {
            key,
            kmac: copies(&kmac),
            kmac256: Kmac256::new(&key, b"").with_kernel(kernel),
            hmac: copies(&hmac),
            hmac512: HmacSha3_512::new(&key).with_kernel(kernel),
            any_kmac: copies(&any_kmac),
            any_hmac: copies(&any_hmac),
            any_mixed: [any_sha3, any_kmac, any_hmac],
            readers: copies(&kmac.clone().finalize_xof()),
            saved_kmac: kmac.save(),
            saved_hmac: hmac.save(),
            tags: [[0; 32]; BATCH],
            outputs: [[0; 400]; BATCH],
            kernel,
        }
    }
}

fn copies<T: Clone>(value: &T) -> [T; BATCH] {
    std::array::from_fn(|_| value.clone())
}

static LONG: [u8; 1000] = [7; 1000];
static EVEN: [&[u8]; BATCH] = [&[7; 203]; BATCH];
static UNEVEN: [&[u8]; BATCH] = growing_by(41);
static SHORT: [&[u8]; BATCH] = growing_by(3);
/// One message takes more blocks than the group of the others.
static MIXED: [&[u8]; BATCH] = {
    let mut messages = SHORT;
    messages[1] = &LONG;
    messages
};

const fn growing_by(step: usize) -> [&'static [u8]; BATCH] {
    let mut messages = EVEN;
    let mut index = 0;
    while index < BATCH {
        messages[index] = LONG.split_at(1 + step * index).0;
        index += 1;
    }
    messages
}

/// Lets a result live and be dropped where it was returned. A move would be the test's own leak.
fn keep<T>(result: &T) {
    black_box(result);
}

struct Panics;

impl AsRef<[u8]> for Panics {
    fn as_ref(&self) -> &[u8] {
        resume_unwind(Box::new(()))
    }
}

type Call = (&'static str, fn(&mut Keyed));

/// Names each call by its own text.
macro_rules! calls {
    (|$keyed:ident| $($call:expr;)*) => {
        &[$((stringify!($call), |$keyed| $call)),*]
    };
}

/// Every public call that touches a key. Where several types share their code, one of them has all
/// its calls here.
const KEYED_CALLS: &[&[Call]] = &[
    calls! { |keyed|
        keep(&Kmac128::new(&keyed.key[..32], b""));
        keep(&Kmac256::new(&keyed.key, b"a protocol"));
        keep(&keyed.kmac[0].clone());
        clone_last_to_first(&mut keyed.kmac);
        keep(&keyed.kmac[0].clone().with_kernel(keyed.kernel));
        keyed.kmac[0].update(b"abc");
        keyed.kmac[0].update(&LONG[..167]);
        keyed.kmac[0].update(&LONG[..168]);
        keyed.kmac256.update(&LONG);
        keyed.kmac[0].write_all(&LONG).unwrap();
        keyed.kmac[0].clone().finalize_into(&mut keyed.tags[0]);
        keyed.kmac256.clone().finalize_into(&mut keyed.outputs[0]);
        keyed.kmac[0].clone().finalize_bits_into(1, 3, &mut keyed.tags[0], 255);
        keep(&keyed.kmac[0].clone().finalize_xof());
        keep(&keyed.kmac[0].clone().finalize_xof_bits(1, 3));
        keep(&keyed.kmac[0].clone().verify(&[0; 32]));
        keep(&keyed.kmac[0].clone().verify(&[0; 20_000]));
        keep(&keyed.kmac[0].save());
        keep(&Kmac128::resume(&keyed.saved_kmac));
        keep(&Kmac256::resume(&keyed.saved_kmac));
        Kmac128::update_many(&mut keyed.kmac, &EVEN);
        Kmac128::update_many(&mut keyed.kmac, &UNEVEN);
        Kmac128::finalize_many(&keyed.kmac, &mut keyed.outputs);
        keyed.kmac[0].hash_suffixes(&["a", "bb"], &mut keyed.tags[..2]);
        keyed.kmac[0].hash_suffixes(&EVEN, &mut keyed.outputs);
        keyed.kmac[0].hash_suffixes(&UNEVEN, &mut keyed.outputs);
        keyed.kmac[0].hash_each(&SHORT, keyed.tags.as_flattened_mut());
        keyed.kmac[0].hash_each(&UNEVEN[5..9], keyed.tags[..4].as_flattened_mut());
        keyed.hmac[0].hash_each(&SHORT[..4], keyed.tags[..4].as_flattened_mut());
        keyed.any_kmac[0].hash_each(&SHORT[..4], keyed.tags[..4].as_flattened_mut());
        keyed.any_hmac[0].hash_each(&UNEVEN[5..9], keyed.tags[..4].as_flattened_mut());
        keyed.kmac[0].hash_each(&MIXED, keyed.tags.as_flattened_mut());
        keyed.kmac[0].hash_records(&LONG[..9 * BATCH], 9, keyed.tags.as_flattened_mut());
        keyed.kmac[0].hash_iter(UNEVEN.into_iter(), keyed.tags.as_flattened_mut());
        keep(&Kmac128::finalize_xof_many(Wipe::Lanes.after(|| keyed.kmac.clone())));

        keep(&HmacSha3_224::new(&keyed.key[..32]));
        keep(&HmacSha3_384::new(&keyed.key));
        keep(&keyed.hmac[0].clone());
        clone_last_to_first(&mut keyed.hmac);
        keep(&keyed.hmac[0].clone().with_kernel(keyed.kernel));
        keyed.hmac[0].update(&LONG[..135]);
        keyed.hmac512.update(&LONG);
        wipe_bytes(&mut keyed.hmac512.clone().finalize());
        wipe_bytes(&mut keyed.hmac[0].clone().finalize_bits(1, 3));
        keep(&keyed.hmac[0].clone().verify(&[0; 32]));
        keep(&keyed.hmac[0].save());
        keep(&HmacSha3_256::resume(&keyed.saved_hmac));
        HmacSha3_256::update_many(&mut keyed.hmac, &UNEVEN);
        HmacSha3_256::finalize_many(&keyed.hmac, &mut keyed.tags);
        keyed.hmac[0].hash_suffixes(&EVEN, &mut keyed.tags);
        keyed.hmac[0].hash_suffixes(&UNEVEN, &mut keyed.tags);
        keyed.hmac[0].hash_each(&MIXED, keyed.tags.as_flattened_mut());

        keep(&AnyHasher::builder(Algorithm::Kmac128).key(&keyed.key).kernel(keyed.kernel).build());
        keep(&AnyHasher::builder(Algorithm::HmacSha3_512).key(&keyed.key).kernel(keyed.kernel).build());
        keep(&keyed.any_kmac[0].clone());
        keep(&keyed.any_hmac[0].clone());
        clone_last_to_first(&mut keyed.any_mixed);
        keyed.any_kmac[0].update(&LONG[..167]);
        keyed.any_hmac[0].update(&LONG);
        keyed.any_kmac[0].clone().finalize_into(&mut keyed.tags[0]);
        keyed.any_hmac[0].clone().finalize_into(&mut keyed.tags[0]);
        keep(&keyed.any_kmac[0].clone().finalize_reader());
        keep(&keyed.any_hmac[0].clone().finalize_reader());
        AnyHasher::update_many(&mut keyed.any_kmac, &UNEVEN);
        AnyHasher::update_many(&mut keyed.any_mixed, &EVEN[..3]);
        AnyHasher::finalize_many(&keyed.any_kmac, &mut keyed.tags);
        AnyHasher::finalize_many(&keyed.any_hmac, &mut keyed.tags);
        AnyHasher::finalize_many(&keyed.any_mixed, &mut keyed.tags[..3]);
        keyed.any_kmac[0].hash_suffixes(&UNEVEN, &mut keyed.tags);
        keyed.any_hmac[0].hash_suffixes(&UNEVEN, &mut keyed.tags);
        keyed.any_kmac[0].hash_each(&SHORT, keyed.tags.as_flattened_mut());
        keyed.any_hmac[0].hash_each(&MIXED, keyed.tags.as_flattened_mut());
        keyed.any_hmac[0].hash_records(&LONG[..9 * BATCH], 9, keyed.tags.as_flattened_mut());
        keep(&keyed.any_kmac[0].clone().verify(&[0; 32]));
        keep(&keyed.any_hmac[0].clone().verify(&[0; 32]));
        keep(&keyed.any_hmac[0].save());
        keep(&keyed.any_kmac[0].restore(&keyed.saved_kmac));
        keep(&keyed.any_hmac[0].restore(&keyed.saved_hmac));

        keep(&keyed.saved_hmac.clone());
        keep(&keyed.readers[0].clone());
        keyed.readers[0].read(&mut keyed.outputs[0]);
        read_twice_in_one_block(keyed);
        keyed.readers[0].read_exact(&mut keyed.outputs[0]).unwrap();
        XofReader::read_many(&mut keyed.readers, &mut keyed.outputs);
        read_many_out_of_step(keyed);
        update_many_until_a_panic(keyed);

        // Any function takes a secret within the boundary, or with the feature.
        Wipe::OneState.after(|| shake256(&keyed.key, &mut keyed.outputs[0]));
        Wipe::FourStates.after(|| {
            Shake256::hash_many_with(keyed.kernel, &[&keyed.key; 4], &mut keyed.tags[..4]);
        });
        Wipe::Lanes.after(|| Sha3_256::hash_chunks_with(keyed.kernel, &keyed.key[..220], 10, &mut keyed.tags));
    },
    #[cfg(feature = "rayon")]
    calls! { |keyed|
        keyed.any_kmac[0].par_update(&LONG);
        keyed.kmac[0].par_hash_each(&MIXED, keyed.tags.as_flattened_mut());
        keyed.any_hmac[0].par_hash_records(&LONG[..9 * BATCH], 9, keyed.tags.as_flattened_mut());
    },
    #[cfg(feature = "digest-0_10")]
    calls! { |keyed|
        keep(&<Kmac128 as v10::KeyInit>::new_from_slice(&keyed.key));
        keep(&<Kmac128 as v10::KeyInit>::new(keyed.key[..168].into()));
        v10::Update::update(&mut keyed.hmac[0], &LONG);
        v10::FixedOutput::finalize_into(keyed.hmac[0].clone(), (&mut keyed.tags[0]).into());
        wipe_bytes(&mut v10::FixedOutput::finalize_fixed(keyed.hmac512.clone()));
        keep(&v10::ExtendableOutput::finalize_xof(keyed.kmac[0].clone()));
        v10::ExtendableOutput::finalize_xof_into(keyed.kmac[0].clone(), &mut keyed.outputs[0]);
        v10::XofReader::read(&mut keyed.readers[0], &mut keyed.outputs[0]);
    },
    #[cfg(feature = "digest-0_11")]
    calls! { |keyed|
        keep(&<HmacSha3_256 as v11::KeyInit>::new_from_slice(&keyed.key));
        v11::Update::update(&mut keyed.kmac[0], &LONG);
        v11::FixedOutput::finalize_into(keyed.kmac[0].clone(), (&mut keyed.tags[0]).into());
        wipe_bytes(&mut v11::FixedOutput::finalize_fixed(keyed.kmac256.clone()));
        keep(&v11::ExtendableOutput::finalize_xof(keyed.kmac[0].clone()));
        v11::ExtendableOutput::finalize_xof_into(keyed.kmac[0].clone(), &mut keyed.outputs[0]);
        v11::XofReader::read(&mut keyed.readers[0], &mut keyed.outputs[0]);
    },
    #[cfg(feature = "zeroize")]
    calls! { |keyed|
        wipe_bytes(&mut sha3_512(&keyed.key));
        shake256(&keyed.key, &mut keyed.outputs[0]);
        kt128(&keyed.key, &[0; 200_000], &mut keyed.outputs[0]);
        Kt128::new().update(&keyed.key[..100]);
        ParallelHash128::new(8, b"").unwrap().update(&keyed.key);
        TupleHash128::new(&keyed.key).push(&keyed.key);
        Sha3_256::hash_many_with(keyed.kernel, &[&keyed.key[..9], &keyed.key, &keyed.key], &mut keyed.tags[..3]);
        Sha3_256::hash_chunks_with(keyed.kernel, &keyed.key[..220], 10, &mut keyed.tags);
    },
];

fn clone_last_to_first<T: Clone>(values: &mut [T]) {
    let (last, others) = values.split_last_mut().unwrap();
    others[0].clone_from(last);
}

fn read_twice_in_one_block(keyed: &mut Keyed) {
    keyed.readers[0].read(&mut keyed.outputs[0][..1]);
    keyed.readers[0].read(&mut keyed.outputs[1][..167]);
}

fn read_many_out_of_step(keyed: &mut Keyed) {
    keyed.readers[0].read(&mut keyed.outputs[0][..1]);
    XofReader::read_many(&mut keyed.readers, &mut keyed.outputs);
}

/// The lanes are at work when the last input panics.
fn update_many_until_a_panic(keyed: &mut Keyed) {
    let mut inputs: [&dyn AsRef<[u8]>; BATCH] = [&LONG; BATCH];
    inputs[BATCH - 1] = &Panics;
    let update = AssertUnwindSafe(|| Kmac128::update_many(&mut keyed.kmac, &inputs));
    assert!(catch_unwind(update).is_err());
}

/// The words of the dead stack that differ between two keys.
fn words_left_by(call: fn(&mut Keyed), kernel: Kernel, stack: &mut Stack) -> usize {
    let mut keyed = Box::new(Keyed::new(0, kernel));
    // The first run binds the symbols of shared libraries.
    let [_, first, second] = [0, 1, 2].map(|seed| {
        *keyed = Keyed::new(seed, kernel);
        stack.after(|| call(&mut keyed)).to_vec()
    });
    // A word counts only if both its halves differ. A panic allocates at an address that may differ
    // between the runs, but only in one half.
    let differs = |(one, other): &(&[u8], &[u8])| one[..4] != other[..4] && one[4..] != other[4..];
    first.chunks_exact(8).zip(second.chunks_exact(8)).filter(differs).count()
}

/// A register that still holds a word may be pushed to align a frame, or stored as padding.
const STRAY_WORDS: usize = 1;

#[test]
fn no_keyed_call_leaves_a_trace_of_its_key() {
    let mut stack = Stack::new();
    let mut leaks = Vec::new();
    for kernel in Kernel::variants() {
        for &(name, call) in KEYED_CALLS.iter().copied().flatten() {
            let words = words_left_by(call, kernel, &mut stack);
            if words > STRAY_WORDS {
                leaks.push(format!("{words} words on {kernel}: {name}"));
            }
        }
    }
    assert!(leaks.is_empty(), "{}", leaks.join("\n"));
}

#[test]
fn the_search_finds_a_state_that_is_not_wiped() {
    let forget = |keyed: &mut Keyed| keep(&std::mem::ManuallyDrop::new(keyed.kmac[0].clone()));
    assert!(words_left_by(forget, Kernel::PORTABLE, &mut Stack::new()) >= 25);
}
