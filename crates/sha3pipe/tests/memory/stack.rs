//! How deep the stack grows.

use crate::{PAINT, Stack, pattern};
use sha3pipe::*;
use std::hint::black_box;

/// The calls that nest deepest.
#[inline(never)]
fn deep_paths(hashers: &mut [AnyHasher], messages: &[Vec<u8>], outputs: &mut [Vec<u8>]) {
    AnyHasher::update_many(hashers, messages);
    AnyHasher::finalize_many(hashers, outputs);
    hashers[0].hash_suffixes(messages, outputs);
    hashers[0].hash_suffixes(&[[0; 9]; 21], outputs);
    let shake = Shake128::new().with_kernel(hashers[0].kernel());
    shake.squeeze_suffixes(&[[0; 2]; 1000], |_, _| std::ops::ControlFlow::Break(()));
    Shake128::hash_many_with(hashers[0].kernel(), messages, outputs);
}

/// How many bytes of stack the code uses.
fn stack_used(code: impl FnMut() + Send) -> usize {
    let mut stack = Stack::new();
    stack.after(code).iter().skip_while(|&&byte| byte == PAINT).count()
}

const LIMIT: usize = if cfg!(debug_assertions) { 128 << 10 } else { 32 << 10 };

#[test]
fn every_kernel_runs_in_a_small_stack() {
    let mut messages: Vec<_> = (0..20).map(|seed| pattern(300 * seed, seed)).collect();
    messages.push(pattern(21 * 8192, 0));
    for kernel in Kernel::variants() {
        let algorithms =
            [Algorithm::Sha3_256, Algorithm::HmacSha3_256, Algorithm::Kmac128, Algorithm::Kt256];
        let used = algorithms.map(|algorithm| {
            let builder = AnyHasher::builder(algorithm).kernel(kernel);
            let builder = if algorithm.needs_key() { builder.key(b"key") } else { builder };
            let mut hashers = vec![builder.build().unwrap(); messages.len()];
            let mut outputs = vec![vec![0; algorithm.default_output_len()]; messages.len()];
            stack_used(|| deep_paths(&mut hashers, &messages, &mut outputs))
        });
        let most = used.into_iter().max().unwrap();
        println!("{kernel}: {most} bytes of stack");
        assert!(most <= LIMIT, "{kernel} used {used:?} bytes of stack");
    }
}

#[test]
fn many_readers_stay_within_the_limit_beside_the_callers_two_arrays() {
    fn used_by<T>(function: fn([Shake128; 64]) -> T) -> usize {
        stack_used(|| _ = black_box(&mut black_box(function)([(); 64].map(|()| Shake128::new()))))
    }
    let by_the_arrays = used_by(|hashers| hashers);
    let used = used_by(Shake128::finalize_xof_many).saturating_sub(by_the_arrays);
    println!("64 readers: {used} bytes of stack");
    assert!(used <= LIMIT, "{used} bytes of stack");
}
