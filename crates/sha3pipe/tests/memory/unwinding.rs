//! A sampling profiler walks the stack from wherever its signal lands.

use crate::pattern;
use sha3pipe::{Kernel, Sha3_256};
use std::hint::black_box;
use std::mem::zeroed;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::SeqCst};

const SAMPLES: usize = 500;

static TIMER: AtomicPtr<libc::c_void> = AtomicPtr::new(null_mut());
static TAKEN: AtomicUsize = AtomicUsize::new(0);
static COMPLETE: AtomicUsize = AtomicUsize::new(0);

/// One signal at a time, so that a slow emulator still gets on between two.
fn ask_for_a_signal() {
    // SAFETY: zeros are a valid `itimerspec`, and the test has made the timer.
    unsafe {
        let mut once: libc::itimerspec = zeroed();
        once.it_value.tv_nsec = 100_000;
        assert_eq!(libc::timer_settime(TIMER.load(SeqCst), 0, &once, null_mut()), 0);
    }
}

extern "C" fn take_sample(_: libc::c_int) {
    // SAFETY: no other code in this thread is walking the stack.
    unsafe {
        backtrace::trace_unsynchronized(|frame| {
            let is_outermost = std::ptr::eq(frame.symbol_address().cast(), profile as *const ());
            COMPLETE.fetch_add(is_outermost.into(), SeqCst);
            !is_outermost
        });
    }
    if TAKEN.fetch_add(1, SeqCst) + 1 < SAMPLES {
        ask_for_a_signal();
    }
}

/// Returns how many walks came back to this function.
#[inline(never)]
fn profile(work: &mut dyn FnMut()) -> usize {
    TAKEN.store(0, SeqCst);
    COMPLETE.store(0, SeqCst);
    ask_for_a_signal();
    while TAKEN.load(SeqCst) < SAMPLES {
        work();
    }
    COMPLETE.load(SeqCst)
}

#[test]
fn a_profiling_signal_can_walk_the_stack_in_every_kernel() {
    // SAFETY: zeros are a valid `sigevent`, and the signal comes only to this thread.
    unsafe {
        let mut event: libc::sigevent = zeroed();
        let mut timer = null_mut();
        event.sigev_notify = libc::SIGEV_THREAD_ID;
        event.sigev_signo = libc::SIGPROF;
        event.sigev_notify_thread_id = libc::gettid();
        assert_eq!(libc::timer_create(libc::CLOCK_MONOTONIC, &mut event, &mut timer), 0);
        TIMER.store(timer, SeqCst);
        libc::signal(libc::SIGPROF, take_sample as *const () as libc::sighandler_t);
    }
    // The unwinder sets itself up under a lock, which a handler must not meet.
    backtrace::trace(|_| true);
    for kernel in Kernel::variants() {
        // Each width, and then uneven lengths, whose last message ends below a realigned frame.
        for (count, step) in [(1, 0), (4, 0), (5, 0), (16, 0), (3, 20_000)] {
            let messages: Vec<_> =
                (0..count).map(|index| pattern(20_000 + index * step, index)).collect();
            let mut digests = vec![[0; 32]; count];
            let mut work = || Sha3_256::hash_many_with(kernel, &messages, &mut digests);
            let complete = profile(black_box(&mut work));
            // The linker's stubs and the C library's assembly may lack tables; a kernel that
            // did would lose most of the samples.
            assert!(complete >= SAMPLES * 95 / 100, "{kernel}, {count} messages: {complete} walks");
        }
    }
}
