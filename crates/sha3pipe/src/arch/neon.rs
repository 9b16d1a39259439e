//! AArch64: two states side by side, with or without the SHA3 instructions.

use super::portable::{Scalar, run_as};
use super::vector::{States, Vector, by_elements, operator, read};
use crate::round::{self, Word};
use crate::state::{Needed, Rounds, Shape, State};
use core::arch::aarch64::*;

/// On some Neoverse cores, scalar code is reported to beat the SHA3 instructions on one message.
pub(super) const SHA3_WINS_ALONE: bool = cfg!(target_vendor = "apple");

/// Proves that the CPU has the SHA3 instructions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sha3(());

impl Sha3 {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        (cfg!(target_feature = "sha3") || system_reports_sha3()).then_some(Self(()))
    }
}

/// User code cannot read the feature registers, so it must ask the operating system.
#[inline]
fn system_reports_sha3() -> bool {
    #[cfg(feature = "std")]
    return std::arch::is_aarch64_feature_detected!("sha3");

    #[cfg(all(not(feature = "std"), any(target_os = "linux", target_os = "android")))]
    {
        use core::ffi::c_ulong;
        unsafe extern "C" {
            safe fn getauxval(key: c_ulong) -> c_ulong;
        }
        const AT_HWCAP: c_ulong = 16;
        const SHA3_AND_SHA512: c_ulong = 1 << 17 | 1 << 21;
        getauxval(AT_HWCAP) & SHA3_AND_SHA512 == SHA3_AND_SHA512
    }

    #[cfg(not(any(feature = "std", target_os = "linux", target_os = "android")))]
    false
}

/// These intrinsics must be called from a function that has the feature, which `Word`'s cannot name.
macro_rules! sha3_instructions {
    ($($name:ident$(<$bits:ident>)?($($argument:ident),*) = $intrinsic:ident;)*) => {$(
        #[inline]
        #[target_feature(enable = "neon,sha3")]
        fn $name$(<const $bits: i32>)?($($argument: uint64x2_t),*) -> uint64x2_t {
            $intrinsic$(::<$bits>)?($($argument),*)
        }
    )*};
}
sha3_instructions! {
    bcax(a, b, c) = vbcaxq_u64;
    eor3(a, b, c) = veor3q_u64;
    rax1(a, b) = vrax1q_u64;
    xar<RIGHT>(a, b) = vxarq_u64;
}

#[derive(Clone, Copy)]
pub(crate) struct X2<const SHA3: bool>(uint64x2_t);

operator!(impl<const SHA3: bool> BitXor for X2<SHA3>: bitxor = veorq_u64);
operator!(impl<const SHA3: bool> BitAnd for X2<SHA3>: bitand = vandq_u64);

impl<const SHA3: bool> Word for X2<SHA3> {
    #[inline(always)]
    fn rotate<const LEFT: i32, const RIGHT: i32>(self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vsriq_n_u64::<RIGHT>(vshlq_n_u64::<LEFT>(self.0), self.0) })
    }

    #[inline(always)]
    fn chi(self, b: Self, c: Self) -> Self {
        // SAFETY: the target has NEON, and an `X2<true>` proves the SHA3 instructions.
        unsafe {
            if SHA3 { Self(bcax(self.0, c.0, b.0)) } else { self ^ Self(vbicq_u64(c.0, b.0)) }
        }
    }

    #[inline(always)]
    fn xor_constant(self, constant: u64) -> Self {
        self ^ self.with(constant)
    }

    #[inline(always)]
    fn xor3(self, b: Self, c: Self) -> Self {
        // SAFETY: an `X2<true>` proves the SHA3 instructions.
        if SHA3 { Self(unsafe { eor3(self.0, b.0, c.0) }) } else { self ^ b ^ c }
    }

    #[inline(always)]
    fn xor_rotate<const LEFT: i32, const RIGHT: i32>(self, b: Self) -> Self {
        if SHA3 {
            // SAFETY: an `X2<true>` proves the SHA3 instructions.
            Self(unsafe { xar::<RIGHT>(self.0, b.0) })
        } else {
            (self ^ b).rotate::<LEFT, RIGHT>()
        }
    }

    #[inline(always)]
    fn xor_rotated_by_one(self, b: Self) -> Self {
        // SAFETY: an `X2<true>` proves the SHA3 instructions.
        if SHA3 { Self(unsafe { rax1(self.0, b.0) }) } else { self ^ b.rotate::<1, 63>() }
    }
}

impl<const SHA3: bool> Scalar for X2<SHA3> {
    #[inline(always)]
    fn with(self, value: u64) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vdupq_n_u64(value) })
    }

    #[inline(always)]
    fn value(self) -> u64 {
        // SAFETY: the target has NEON.
        unsafe { vgetq_lane_u64::<0>(self.0) }
    }
}

#[inline]
pub(super) fn run(_: Sha3, state: &mut State, shape: Shape, blocks: &[u8]) {
    #[inline(never)]
    #[target_feature(enable = "neon,sha3")]
    fn one_state(state: &mut State, shape: Shape, blocks: &[u8]) {
        run_as(X2::<true>(vdupq_n_u64(0)), state, shape, blocks);
    }
    // SAFETY: the token proves the SHA3 instructions.
    unsafe { one_state(state, shape, blocks) }
}

impl<const SHA3: bool> X2<SHA3> {
    #[inline(always)]
    unsafe fn load(&[a, b]: &[&[u8]; 2], at: usize) -> Self {
        // SAFETY: the caller has 8 bytes in each source.
        Self(unsafe { vcombine_u64(read(a, at), read(b, at)) })
    }

    #[inline(always)]
    unsafe fn load_pair(&[a, b]: &[&[u8]; 2], at: usize) -> [Self; 2] {
        // SAFETY: the caller has 16 bytes in each source.
        unsafe {
            let (a, b) = (read(a, at), read(b, at));
            [Self(vzip1q_u64(a, b)), Self(vzip2q_u64(a, b))]
        }
    }
}

macro_rules! vector {
    ($sha3:literal, $cpu:ty, $features:literal) => {
        // SAFETY: a register takes any bytes, the target has NEON, and `Sha3` proves the rest.
        unsafe impl Vector<2> for X2<$sha3> {
            type Cpu = $cpu;
            type Scratch = ();
            const MIN_BUSY: usize = 2;

            /// Only `permute` needs more than the target has.
            #[inline(always)]
            fn enter(_: $cpu, code: impl FnOnce()) {
                code();
            }

            #[inline(always)]
            unsafe fn splat(word: u64) -> Self {
                // SAFETY: the target has NEON.
                Self(unsafe { vdupq_n_u64(word) })
            }

            by_elements!(2);

            #[inline(always)]
            unsafe fn to_bytes([Self(low), Self(high)]: [Self; 2]) -> [[u8; 16]; 2] {
                // SAFETY: the target has NEON, and any bytes are valid bytes.
                unsafe { core::mem::transmute([vzip1q_u64(low, high), vzip2q_u64(low, high)]) }
            }

            #[inline(never)]
            #[target_feature(enable = $features)]
            unsafe fn permute(states: &mut States<Self, 2>, rounds: Rounds, _: Needed) {
                round::permute(&mut states.words, rounds as usize);
            }
        }
    };
}
vector!(false, (), "neon");
vector!(true, Sha3, "neon,sha3");

#[test]
fn one_state_on_the_sha3_instructions_matches_the_reference() {
    // Only Apple's cores choose this path, so nothing else reaches it elsewhere.
    let Some(cpu) = Sha3::detect() else {
        return std::eprintln!("SKIPPED: this CPU lacks the SHA3 instructions");
    };
    let (mut state, mut expected) = (State::ZERO, [0; 200]);
    run(cpu, &mut state, Shape::new(136, Rounds::TwentyFour), &[7; 136]);
    expected[..136].fill(7);
    crate::reference::keccak_p(&mut expected, 24);
    assert_eq!(state.0, expected);
}
