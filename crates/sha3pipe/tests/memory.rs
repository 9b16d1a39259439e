//! What the kernels may touch: no byte beyond their buffers, a small stack, no secret left behind.
#![cfg(unix)]
#![allow(unsafe_code)]

use sha3pipe::*;
use std::mem::MaybeUninit;

fn pattern(len: usize, seed: usize) -> Vec<u8> {
    (0..len).map(|index| (index % 251 + seed) as u8).collect()
}

/// Usable memory between two pages that fault.
fn fenced(len: usize) -> &'static mut [u8] {
    // SAFETY: a new private mapping is ours alone and is never unmapped; the slice
    // covers only the part that was made usable.
    unsafe {
        let page = libc::sysconf(libc::_SC_PAGESIZE) as usize;
        let len = len.next_multiple_of(page);
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        let all = libc::mmap(std::ptr::null_mut(), len + 2 * page, libc::PROT_NONE, flags, -1, 0);
        assert_ne!(all, libc::MAP_FAILED);
        assert_eq!(libc::mprotect(all.add(page), len, libc::PROT_READ | libc::PROT_WRITE), 0);
        std::slice::from_raw_parts_mut(all.add(page).cast(), len)
    }
}

#[test]
fn no_kernel_touches_a_byte_beyond_a_message_or_an_output() {
    let input = fenced(1000);
    input.copy_from_slice(&pattern(input.len(), 0));
    let mut rooms: Vec<_> = (0..19).map(|_| fenced(1000)).collect();
    for (len, spread, at_end) in
        (0..=340).flat_map(|len| [(len, 0, true), (len, 0, false), (len, 9, true)])
    {
        let place = |room: usize, len: usize| if at_end { room - len..room } else { 0..len };
        let messages: Vec<_> =
            (0..19).map(|lane| &input[place(input.len(), len + lane * spread)]).collect();
        let mut expected = [vec![0; len]];
        TurboShake128::hash_many_with(Kernel::PORTABLE, &messages[18..], &mut expected);
        for kernel in Kernel::available() {
            let mut outputs: Vec<_> =
                rooms.iter_mut().map(|room| &mut room[place(input.len(), len)]).collect();
            TurboShake128::hash_many_with(kernel, &messages, &mut outputs);
            assert_eq!(outputs[18], expected[0]);
        }
    }
}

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

#[test]
#[cfg(feature = "zeroize")]
fn a_dropped_hasher_leaves_no_message_byte_behind() {
    let mut place = MaybeUninit::new(Sha3_256::new());
    // SAFETY: the hasher is valid until it is dropped, once. Its bytes are then only read;
    // the compiler must take them as they are, because the reads are volatile.
    unsafe {
        place.assume_init_mut().update(&[0x5a; 100]);
        let bytes = place.as_mut_ptr().cast::<u8>();
        let count = || {
            (0..size_of::<Sha3_256>())
                .filter(|&index| bytes.add(index).read_volatile() == 0x5a)
                .count()
        };
        assert!(count() >= 100);
        bytes.cast::<Sha3_256>().drop_in_place();
        assert!(count() < 16);
    }
}
