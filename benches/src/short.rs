//! Short messages of unequal lengths, beside the same function on equal ones, on each kernel.

use crate::{Case, Messages, data, messages, total};
use sha3pipe::{
    Algorithm, AnyHasher, BatchHasher, HmacSha3_256, Keccak256, Kernel, Kmac128, Kt128,
    TurboShake128,
};
use std::hint::black_box;

const COUNT: usize = 20_000;
const EQUAL_LEN: usize = 24;
const DIGESTS_LEN: usize = 32 * COUNT;

pub(crate) fn short_cases() -> Vec<Case> {
    let equal = messages([EQUAL_LEN; COUNT]);
    let unequal = messages(data()[..COUNT].iter().map(|&byte| 10 + usize::from(byte) % 29));
    let one_longer = messages((0..COUNT).map(|index| EQUAL_LEN + usize::from(index == COUNT / 3)));

    let mut cases = Vec::new();
    for kernel in Kernel::available() {
        let keccak = Keccak256::new().with_kernel(kernel);
        let mut prefixed = keccak.clone();
        prefixed.update(&[7; 18]);
        let kmac = Kmac128::new(&[7; 32], b"").with_kernel(kernel);
        let hmac = HmacSha3_256::new(&[7; 32]).with_kernel(kernel);
        let name = |what: &str| format!("short, {kernel}, {what}");

        cases.extend([
            beside_equal(name("Keccak-256, 10 to 38 B"), keccak, unequal, equal),
            beside_equal(name("the same after an 18 B prefix"), prefixed, unequal, equal),
            beside_equal(name("KMAC128, 10 to 38 B"), kmac.clone(), unequal, equal),
            beside_equal(name("HMAC-SHA3-256, 10 to 38 B"), hmac, unequal, equal),
            beside_equal(name("KMAC128, 24 B each and one of 25 B"), kmac, one_longer, equal),
            kt_beside_turboshake(name("KT128, 24 B"), kernel, equal),
            any_beside_typed(name("Keccak-256 through AnyHasher, 24 B"), kernel),
        ]);
    }
    cases
}

fn batch(hasher: impl BatchHasher, messages: Messages) -> impl FnMut(&mut [u8]) {
    move |output| hasher.hash_each(black_box(messages), output)
}

fn beside_equal(
    name: String,
    hasher: impl BatchHasher + Clone + 'static,
    unequal: Messages,
    equal: Messages,
) -> Case {
    Case::new(name, total(unequal), DIGESTS_LEN, batch(hasher.clone(), unequal))
        .against("24 B each", batch(hasher, equal))
        .with_other_digests()
}

fn kt_beside_turboshake(name: String, kernel: Kernel, equal: Messages) -> Case {
    Case::new(name, total(equal), DIGESTS_LEN, batch(Kt128::new().with_kernel(kernel), equal))
        .against("TurboSHAKE128", batch(TurboShake128::new().with_kernel(kernel), equal))
        .with_other_digests()
}

fn any_beside_typed(name: String, kernel: Kernel) -> Case {
    let records = &data()[..EQUAL_LEN * COUNT];
    let builder = AnyHasher::builder(black_box(Algorithm::Keccak256)).kernel(kernel);
    let any = builder.build().expect("Keccak takes no parameter");
    let through_trait = move |output: &mut [u8]| {
        any.hash_records(black_box(records), black_box(EQUAL_LEN), output);
    };
    let typed = move |output: &mut [u8]| {
        let (digests, _) = output.as_chunks_mut();
        Keccak256::hash_chunks_with(kernel, black_box(records), EQUAL_LEN, digests);
    };
    Case::new(name, records.len(), DIGESTS_LEN, through_trait).against("hash_chunks", typed)
}
