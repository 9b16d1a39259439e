//! Writes zeros that the compiler may not leave out.

use core::mem::{MaybeUninit, zeroed};

/// The widest store that needs no detection.
#[cfg(kernels = "x86")]
type Store = core::arch::x86_64::__m128i;
#[cfg(kernels = "neon")]
type Store = core::arch::aarch64::uint64x2_t;
#[cfg(not(any(kernels = "x86", kernels = "neon")))]
type Store = usize;

#[cfg(optimized)]
type StackStore = Store;
/// Without optimisation each volatile write is a call, so few large writes are faster.
#[cfg(not(optimized))]
type StackStore = [Store; 16];

/// Zeroes memory, even if nothing reads it afterwards.
#[inline]
pub fn wipe_bytes(bytes: &mut [u8]) {
    // SAFETY: any bytes are a valid `u64`, and the reverse.
    let (head, words, tail) = unsafe { bytes.align_to_mut::<u64>() };
    zero_each(head);
    zero_each(words);
    zero_each(tail);
}

#[inline]
fn zero_each<T: From<u8>>(places: &mut [T]) {
    for place in places {
        // SAFETY: a reference is valid for a write.
        unsafe { core::ptr::write_volatile(place, T::from(0)) };
    }
}

/// Zeroes a value with its padding, and puts another in its place. The old one is not dropped.
#[inline]
pub(crate) fn wipe_and_replace<T>(value: &mut T, replacement: T) {
    const { assert!(align_of::<T>() >= align_of::<usize>()) };
    let place = core::ptr::from_mut(value);
    // SAFETY: the words are aligned and within the value. It is valid again before anything can
    // panic or read it.
    unsafe {
        for index in 0..size_of::<T>() / size_of::<usize>() {
            place.cast::<usize>().add(index).write_volatile(0);
        }
        place.write(replacement);
    }
}

/// Zeroes as much stack as an `Area` takes, where the caller's earlier callees had their frames.
#[inline(never)]
pub(crate) fn wipe_stack<Area>() {
    // The compiler unrolls the inner loop. Counting would otherwise cost more than the stores.
    const STORES_A_TURN: usize = if cfg!(optimized) { 16 } else { 1 };

    #[repr(C)]
    struct Aligned<Area> {
        area: Area,
        alignment: [Store; 0],
    }

    let mut area = MaybeUninit::<Aligned<Area>>::uninit();
    let mut place = area.as_mut_ptr().wrapping_add(1).cast::<StackStore>();
    // The loop may leave out a remainder of the area. So it starts at the high end, where the
    // callees' frames began, and the remainder falls in the margin at the low end.
    for _ in 0..size_of::<Aligned<Area>>() / size_of::<[StackStore; STORES_A_TURN]>() {
        for _ in 0..STORES_A_TURN {
            // SAFETY: the place is aligned and within the area, and zeros are valid numbers.
            unsafe {
                place = place.sub(1);
                place.write_volatile(zeroed());
            }
        }
    }
}
