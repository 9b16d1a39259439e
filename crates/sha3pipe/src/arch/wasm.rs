//! WebAssembly: two states side by side. It has no detection; the build has `simd128` or not.

use super::simd::vector::{Memory, Vector, by_elements, operator, read};
use crate::round::{RHO, ROUND_CONSTANTS};
use crate::state::{Needed, Rounds, Shortcuts};
use core::arch::wasm32::*;
use core::array::from_fn;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct X2(v128);

operator!(impl BitXor for X2: bitxor = v128_xor);
operator!(impl BitAnd for X2: bitand = v128_and);

#[inline(always)]
fn transpose(a: v128, b: v128) -> [v128; 2] {
    [u64x2_shuffle::<0, 2>(a, b), u64x2_shuffle::<1, 3>(a, b)]
}

impl X2 {
    #[inline(always)]
    unsafe fn splat_word(word: u64) -> Self {
        Self(u64x2_splat(word))
    }

    #[inline(always)]
    unsafe fn unzip([low, high]: [Self; 2]) -> [[u8; 16]; 2] {
        // SAFETY: any bytes are valid bytes.
        unsafe { core::mem::transmute(transpose(low.0, high.0)) }
    }

    #[inline(always)]
    unsafe fn load_pair(&[a, b]: &[*const u8; 2], at: usize) -> [Self; 2] {
        // SAFETY: the caller has 16 bytes in each input.
        unsafe { transpose(read(a, at), read(b, at)) }.map(Self)
    }
}

// SAFETY: the build has `simd128`.
unsafe impl Vector<2> for X2 {
    type Cpu = ();
    /// The buffer that every second round writes.
    type Scratch = [Self; 25];

    #[inline(always)]
    fn enter((): (), code: impl FnOnce()) {
        code();
    }

    by_elements!(2);

    #[inline(never)]
    unsafe fn permute(memory: &mut Memory<Self, 2>, rounds: Rounds, shortcuts: Shortcuts) {
        memory.complete(shortcuts.given);
        let state = memory.words.as_mut_ptr().cast::<Self>();
        let spare = memory.scratch.as_mut_ptr().cast::<Self>();
        // SAFETY: both are 25 words. The state is set, and a round sets every word that the next reads.
        unsafe {
            let mut parities = from_fn(|x| {
                (1..5).fold(state.add(x).read(), |sum, y| sum ^ state.add(x + 5 * y).read())
            });
            let (mut constants, _) = ROUND_CONSTANTS[24 - rounds as usize..].as_chunks();
            while let Some(&[first, second]) = constants.split_off_first() {
                parities = round::<5>(state, spare, parities, first);
                if constants.is_empty() && shortcuts.needed == Needed::FirstPlane {
                    round::<1>(spare, state, parities, second);
                } else {
                    parities = round::<5>(spare, state, parities, second);
                }
            }
        }
    }
}

#[inline(always)]
fn rotate(X2(word): X2, left: u32) -> X2 {
    X2(match left {
        0 => word,
        1 => v128_or(u64x2_add(word, word), u64x2_shr(word, 63)),
        _ => v128_or(u64x2_shl(word, left), u64x2_shr(word, 64 - left)),
    })
}

/// Writes the first planes of a round, and returns their parities.
///
/// The words stay in linear memory. The accesses are volatile, since the compiler would otherwise
/// turn them into 50 locals, which an engine spills far less well.
///
/// # Safety
/// Both are 25 words, and those of `from` are set.
#[inline(always)]
unsafe fn round<const PLANES: usize>(
    from: *const X2,
    to: *mut X2,
    parities: [X2; 5],
    constant: u64,
) -> [X2; 5] {
    let d: [X2; 5] = from_fn(|x| parities[(x + 4) % 5] ^ rotate(parities[(x + 1) % 5], 1));
    let mut next = [X2(u64x2_splat(0)); 5];
    // The compiler would not unroll a loop, and each rotation must be a constant.
    macro_rules! each {
        ($index:ident, $body:block) => { each!($index, $body, 0 1 2 3 4) };
        ($index:ident, $body:block, $($value:literal)*) => {$({ let $index: usize = $value; $body })*};
    }
    each!(y, {
        if y < PLANES {
            let mut plane = d;
            each!(x, {
                let column = (x + 3 * y) % 5;
                let source = column + 5 * x;
                // SAFETY: the caller's promise.
                let word = unsafe { from.add(source).read_volatile() };
                plane[x] = rotate(word ^ d[column], RHO[source]);
            });
            each!(x, {
                let mut word =
                    plane[x] ^ X2(v128_andnot(plane[(x + 2) % 5].0, plane[(x + 1) % 5].0));
                if x == 0 && y == 0 {
                    word = word ^ X2(u64x2_splat(constant));
                }
                // SAFETY: the caller's promise.
                unsafe { to.add(x + 5 * y).write_volatile(word) };
                next[x] = next[x] ^ word;
            });
        }
    });
    next
}
