//! Finds out what the CPU has, and hands out the token that proves it.

use crate::arch::flags::ask_once;

/// Proves that the CPU has the SHA3 instructions.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Sha3(());

/// The kinds of core that want different kernels.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Core {
    /// Every vector unit has the SHA3 instructions, and a rotated operand is slow.
    Apple,
    /// Cortex-A57 and A72, on which a rotated operand is slow.
    EarlyCortex,
    Other,
}

impl Core {
    const ALL: [Self; 3] = [Self::Apple, Self::EarlyCortex, Self::Other];

    /// From the maker and the part number in MIDR_EL1.
    fn of(id: u64) -> Self {
        let maker = id >> 24 & 0xff;
        let part = id >> 4 & 0xfff;
        match (maker, part) {
            (0x61, _) => Self::Apple,
            (0x41, 0xd07 | 0xd08) => Self::EarlyCortex,
            _ => Self::Other,
        }
    }

    pub(crate) fn rotates_for_free(self) -> bool {
        !matches!(self, Self::Apple | Self::EarlyCortex)
    }
}

/// The two low bits are an index into `Core::ALL`, and the others are the flags below.
#[derive(Clone, Copy)]
pub(crate) struct Cpu(u8);

const ASKED: u8 = 4;
const SHA3: u8 = 8;

impl Cpu {
    /// On a processor with several kinds of core, the answer is for the core that asks first.
    #[inline]
    pub(crate) fn detect() -> Self {
        Self(ask_once(ask_the_system))
    }

    #[inline]
    pub(crate) fn sha3(self) -> Option<Sha3> {
        if self.0 & SHA3 != 0 { Some(Sha3(())) } else { None }
    }

    #[inline]
    pub(crate) fn core(self) -> Core {
        Core::ALL[usize::from(self.0 % ASKED)]
    }
}

#[cold]
fn ask_the_system() -> u8 {
    // These are bits of Linux's `AT_HWCAP`.
    let cpuid = 1 << 11;
    let sha3_and_sha512 = 1 << 17 | 1 << 21;
    let capabilities = linux_capabilities();
    let has_sha3 =
        cfg!(target_feature = "sha3") || capabilities & sha3_and_sha512 == sha3_and_sha512;
    #[cfg(feature = "std")]
    let has_sha3 = has_sha3 || std::arch::is_aarch64_feature_detected!("sha3");

    let mut id = 0;
    if capabilities & cpuid != 0 {
        // SAFETY: with this capability, Linux answers the read in the CPU's place.
        unsafe { core::arch::asm!("mrs {}, midr_el1", out(reg) id, options(nomem, nostack)) };
    }
    let core = if cfg!(target_vendor = "apple") { Core::Apple } else { Core::of(id) };
    let sha3_flag = if has_sha3 { SHA3 } else { 0 };
    ASKED | core as u8 | sha3_flag
}

/// User code cannot read the feature registers, so it must ask the operating system.
fn linux_capabilities() -> core::ffi::c_ulong {
    #[cfg(any(target_os = "linux", target_os = "android"))]
    {
        unsafe extern "C" {
            safe fn getauxval(key: core::ffi::c_ulong) -> core::ffi::c_ulong;
        }
        const AT_HWCAP: core::ffi::c_ulong = 16;
        getauxval(AT_HWCAP)
    }
    #[cfg(not(any(target_os = "linux", target_os = "android")))]
    0
}
