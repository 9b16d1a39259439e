//! How deep the stack grows.

use crate::{fenced, pattern};
use sha3pipe::*;
use std::mem::MaybeUninit;

/// The calls that nest deepest.
#[inline(never)]
fn deep_paths(hashers: &mut [AnyHasher<'_>], messages: &[Vec<u8>], outputs: &mut [Vec<u8>]) {
    AnyHasher::update_many(hashers, messages);
    AnyHasher::finalize_many(hashers, outputs);
    Shake128::hash_many_with(hashers[0].kernel(), messages, outputs);
}

/// Runs the code on a painted stack, and returns how many bytes of it were used.
fn stack_used(mut code: impl FnMut() + Send) -> usize {
    extern "C" fn start(code: *mut libc::c_void) -> *mut libc::c_void {
        // SAFETY: the argument is the reference below, whose owner waits for this thread.
        unsafe { (*code.cast::<&mut dyn FnMut()>())() };
        std::ptr::null_mut()
    }
    let depth = |mut code: &mut dyn FnMut()| {
        let stack = fenced(1 << 20);
        stack.fill(0xa5);
        let (mut attributes, mut thread) = (MaybeUninit::uninit(), MaybeUninit::uninit());
        // SAFETY: the stack outlives the thread, which is joined before the stack is read.
        unsafe {
            assert_eq!(libc::pthread_attr_init(attributes.as_mut_ptr()), 0);
            assert_eq!(
                libc::pthread_attr_setstack(
                    attributes.as_mut_ptr(),
                    stack.as_mut_ptr().cast(),
                    stack.len()
                ),
                0
            );
            assert_eq!(
                libc::pthread_create(
                    thread.as_mut_ptr(),
                    attributes.as_ptr(),
                    start,
                    (&raw mut code).cast()
                ),
                0
            );
            assert_eq!(libc::pthread_join(thread.assume_init(), std::ptr::null_mut()), 0);
        }
        stack.len() - stack.iter().position(|&byte| byte != 0xa5).unwrap()
    };
    // The C library keeps the thread's own data at the top of the stack.
    depth(&mut code) - depth(&mut || ())
}

#[test]
fn every_kernel_runs_in_a_small_stack() {
    let limit = if cfg!(debug_assertions) { 128 << 10 } else { 32 << 10 };
    let mut messages: Vec<_> = (0..20).map(|seed| pattern(300 * seed, seed)).collect();
    messages.push(pattern(21 * 8192, 0));
    for kernel in Kernel::available() {
        let used =
            [Algorithm::Sha3_256, Algorithm::HmacSha3_256, Algorithm::Kmac128, Algorithm::Kt256]
                .map(|algorithm| {
                    let builder = AnyHasher::builder(algorithm).kernel(kernel);
                    let builder = if algorithm.needs_key() { builder.key(b"key") } else { builder };
                    let mut hashers = vec![builder.build().unwrap(); messages.len()];
                    let mut outputs = vec![vec![0; algorithm.default_output_len()]; messages.len()];
                    stack_used(|| deep_paths(&mut hashers, &messages, &mut outputs))
                });
        let most = used.into_iter().max().unwrap();
        println!("{kernel}: {most} bytes of stack");
        assert!(most <= limit, "{kernel} used {used:?} bytes of stack");
    }
}
