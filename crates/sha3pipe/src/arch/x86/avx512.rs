//! AVX-512: eight states, four or one, with a register for each word.
//!
//! The generated assembly also absorbs, so the states stay in registers from block to block.

use super::cpu::{Avx512, Tuning};
use crate::arch::simd::vector::{Memory, Vector, by_elements, operator, read};
use crate::round::ROUND_CONSTANTS;
use crate::state::{Rounds, Shape, Shortcuts, State};
use core::arch::x86_64::*;

/// The arguments that the assembly reads from memory, because no register is free for them.
#[repr(C)]
struct Call {
    first_constant: *const u64,
    rate: usize,
    input_len: usize,
    shortcuts: u64,
}

impl Call {
    #[inline(always)]
    fn permute(rounds: Rounds, shortcuts: Shortcuts) -> Self {
        let first_constant = ROUND_CONSTANTS[24 - rounds as usize..].as_ptr();
        Self { first_constant, rate: 0, input_len: 0, shortcuts: super::shortcut_flags(shortcuts) }
    }

    #[inline(always)]
    fn absorb(shape: Shape, input_len: usize) -> Self {
        let rate = shape.rate();
        assert!(matches!(rate, 72 | 104 | 136 | 144 | 168) && input_len.is_multiple_of(rate));
        Self { rate, input_len, ..Self::permute(shape.rounds, Shortcuts::NONE) }
    }
}

/// Defines a function that runs the assembly file for the CPU's tuning. `$registers` says in which
/// register the assembly expects each lane's input.
macro_rules! rounds {
    ($name:ident, $lanes:literal, $registers:tt, $($tuning:pat => $file:literal,)+) => {
        /// # Safety
        /// `words` is 25 aligned words of as many states as there are inputs, and each input
        /// has the call's length.
        #[inline(never)]
        unsafe fn $name(cpu: Avx512, words: *mut u64, call: &Call, inputs: &[*const u8; $lanes]) {
            // SAFETY: the token proves AVX-512. The code touches the words, and reads the call, the
            // constants from its first on, and whole blocks of the inputs.
            unsafe {
                match cpu.tuning() {
                    $($tuning => rounds!(@$file, words, call, inputs, $registers),)+
                }
            }
        }
    };
    (@$file:literal, $words:ident, $call:ident, $inputs:ident, [$($lane:literal in $register:tt),+]) => {
        core::arch::asm!(
            include_str!(concat!("generated/", $file, ".s")),
            in("rdi") $words,
            in("rsi") $call,
            in("rcx") ROUND_CONSTANTS.as_ptr().add(23),
            inout("rax") 0usize => _,
            $(in($register) $inputs[$lane],)+
            clobber_abi("sysv64"),
            options(nostack),
        )
    };
}
rounds!(
    one, 1, [0 in "r8"],
    Tuning::Zen4 | Tuning::Zen5 => "avx512_x1_amd",
    Tuning::Intel => "avx512_x1_intel",
);
rounds!(
    four, 4, [0 in "r8", 1 in "r9", 2 in "r10", 3 in "r11"],
    Tuning::Zen4 | Tuning::Zen5 => "avx512_x4_amd",
    Tuning::Intel => "avx512_x4_intel",
);
rounds!(
    eight, 8,
    [0 in "r8", 1 in "r9", 2 in "r10", 3 in "r11", 4 in "r12", 5 in "r13", 6 in "r14", 7 in "r15"],
    Tuning::Zen4 => "avx512_x8_zen4",
    Tuning::Zen5 => "avx512_x8_zen5",
    Tuning::Intel => "avx512_x8_intel",
);

#[inline(never)]
pub(crate) fn run(
    cpu: Avx512,
    state: &mut State,
    shape: Shape,
    blocks: &[u8],
    shortcuts: Shortcuts,
) {
    let call = match blocks.len() {
        0 => Call::permute(shape.rounds, shortcuts),
        len => Call::absorb(shape, len),
    };
    // SAFETY: a `State` is 25 aligned words.
    unsafe { one(cpu, (&raw mut *state).cast(), &call, &[blocks.as_ptr()]) }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct X4(__m256i);

operator!(impl BitXor for X4: bitxor = _mm256_xor_si256);
operator!(impl BitAnd for X4: bitand = _mm256_and_si256);

impl X4 {
    #[inline(always)]
    unsafe fn splat_word(word: u64) -> Self {
        // SAFETY: the caller has AVX-512.
        Self(unsafe { _mm256_set1_epi64x(word as i64) })
    }

    #[inline(always)]
    unsafe fn load_pair(inputs: &[*const u8; 4], at: usize) -> [Self; 2] {
        // SAFETY: the caller has AVX-512 and 16 bytes in each input.
        let [low, high] = unsafe { super::avx2_x4::load_pair(inputs, at) };
        [Self(low), Self(high)]
    }

    #[inline(always)]
    unsafe fn unzip([low, high]: [Self; 2]) -> [[u8; 16]; 4] {
        // SAFETY: the caller has AVX-512.
        unsafe { super::avx2_x4::unzip(low.0, high.0) }
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct X8(__m512i);

operator!(impl BitXor for X8: bitxor = _mm512_xor_si512);
operator!(impl BitAnd for X8: bitand = _mm512_and_si512);

/// Reads 16 bytes of every second lane from `first` on.
#[inline(always)]
unsafe fn load_quarters(inputs: &[*const u8; 8], first: usize, at: usize) -> __m512i {
    // SAFETY: the caller has AVX-512 and 16 bytes in each input.
    unsafe {
        let quarters = _mm512_broadcast_i32x4(read(inputs[first], at));
        let quarters = _mm512_inserti32x4::<1>(quarters, read(inputs[first + 2], at));
        let quarters = _mm512_inserti32x4::<2>(quarters, read(inputs[first + 4], at));
        _mm512_inserti32x4::<3>(quarters, read(inputs[first + 6], at))
    }
}

impl X8 {
    #[inline(always)]
    unsafe fn splat_word(word: u64) -> Self {
        // SAFETY: the caller has AVX-512.
        Self(unsafe { _mm512_set1_epi64(word as i64) })
    }

    #[inline(always)]
    unsafe fn load_pair(inputs: &[*const u8; 8], at: usize) -> [Self; 2] {
        // SAFETY: the caller has AVX-512 and 16 bytes in each input.
        unsafe {
            let even = load_quarters(inputs, 0, at);
            let odd = load_quarters(inputs, 1, at);
            [Self(_mm512_unpacklo_epi64(even, odd)), Self(_mm512_unpackhi_epi64(even, odd))]
        }
    }

    #[inline(always)]
    unsafe fn unzip([Self(low), Self(high)]: [Self; 2]) -> [[u8; 16]; 8] {
        // SAFETY: the caller has AVX-512, and any bytes are valid bytes.
        let [a, c, e, g, b, d, f, h]: [[u8; 16]; 8] = unsafe {
            core::mem::transmute([
                _mm512_unpacklo_epi64(low, high),
                _mm512_unpackhi_epi64(low, high),
            ])
        };
        [a, b, c, d, e, f, g, h]
    }
}

macro_rules! vector {
    ($type:ident, $lanes:literal, $rounds:ident, $features:literal) => {
        // SAFETY: `Avx512` proves AVX-512.
        unsafe impl Vector<$lanes> for $type {
            type Cpu = Avx512;
            type Scratch = ();

            #[inline(always)]
            fn enter(_: Avx512, code: impl FnOnce()) {
                #[target_feature(enable = $features)]
                fn inside(code: impl FnOnce()) {
                    code();
                }
                // SAFETY: the token proves these features.
                unsafe { inside(code) }
            }

            by_elements!($lanes);

            #[inline(always)]
            unsafe fn permute(
                memory: &mut Memory<Self, $lanes>,
                rounds: Rounds,
                shortcuts: Shortcuts,
            ) {
                let words = memory.words.as_mut_ptr().cast();
                let no_input = &[core::ptr::null(); $lanes];
                // SAFETY: the words are aligned, the given ones are set, and no input is read.
                unsafe { $rounds(memory.cpu, words, &Call::permute(rounds, shortcuts), no_input) }
            }

            #[inline(always)]
            unsafe fn absorb(
                memory: &mut Memory<Self, $lanes>,
                shape: Shape,
                inputs: &[*const u8; $lanes],
                range: core::ops::Range<usize>,
            ) {
                let inputs = inputs.map(|input| input.wrapping_add(range.start));
                let words = memory.words.as_mut_ptr().cast();
                let call = Call::absorb(shape, range.len());
                // SAFETY: the words are aligned, and the caller has the range in each input.
                unsafe { $rounds(memory.cpu, words, &call, &inputs) }
            }
        }
    };
}
// The code around `X4` is compiled without AVX-512. After a 512-bit instruction, Intel's cores
// stop using their third vector port for a while.
vector!(X4, 4, four, "avx2,bmi1,bmi2");
vector!(X8, 8, eight, "avx512f,avx512vl,bmi1,bmi2");
