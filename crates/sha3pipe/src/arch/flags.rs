//! What is known of the CPU, as flags whose meaning each architecture gives.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// Calls `ask` the first time, and then repeats its answer. The answer must not be zero, which
/// stands for "not asked yet".
#[inline]
pub(super) fn ask_once(ask: impl FnOnce() -> u8) -> u8 {
    static FLAGS: AtomicU8 = AtomicU8::new(0);
    let mut flags = FLAGS.load(Relaxed);
    if flags == 0 {
        flags = ask();
        FLAGS.store(flags, Relaxed);
    }
    flags
}
