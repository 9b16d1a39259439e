//! The choice of instruction set.

use crate::arch::{Isa, NAMES};
use core::{fmt, str::FromStr};

/// Code for an instruction set that this CPU is known to have.
///
/// Everything uses [`Kernel::detect`] unless you pass another to a hasher's
/// `with_kernel` or to a batch function that ends in `_with`. That choice holds for
/// the one hasher or batch. All kernels give the same digests.
///
/// | Name | Needs | Many messages | One message |
/// |---|---|---|---|
/// | `portable` | nothing | one at a time | plain Rust |
/// | `bmi` | x86-64 with BMI1 and BMI2 | one at a time | assembly |
/// | `avx2` | those and AVX2 | 16, 5 or 4 at a time | as `bmi` |
/// | `avx512` | those, AVX-512F and VL | 8 or 4 at a time | a register for each word |
/// | `neon` | AArch64 | 4 or 2 at a time, by core | assembly on most cores |
/// | `neon-sha3` | its SHA3 instructions | 4 or 2 at a time, by core | those on Apple's cores, else as `neon` |
/// | `simd128` | wasm32, built with `simd128` | 2 at a time | as `portable` |
///
/// Only `portable` is there under Miri, in SGX and UEFI, on targets without vector
/// registers, and with `--cfg sha3pipe_portable`.
///
/// On Armv7-M, Armv8-M Mainline, RV32I, RV64 with Zbb and bare-metal SPARC, `portable` is assembly
/// for that processor unless that flag is given. With `--cfg sha3pipe_small` it is the only kernel on
/// any target, and is plain Rust that gives up speed for the least code.
///
/// ```
/// use sha3pipe::{Kernel, Sha3_256};
///
/// let portable: Kernel = "portable".parse()?;
/// let hasher = Sha3_256::new().with_kernel(portable);
/// assert_eq!(hasher.kernel().name(), "portable");
/// assert!(Kernel::available().any(|kernel| kernel == Kernel::detect()));
/// # Ok::<(), sha3pipe::KernelError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Kernel(pub(crate) Isa);

impl Kernel {
    /// The kernel that every build has.
    pub const PORTABLE: Self = Self(Isa::Portable);

    /// The fastest kernel for this CPU.
    #[inline]
    pub fn detect() -> Self {
        Self(Isa::best())
    }

    /// Every kernel that runs on this CPU, slowest first.
    pub fn available() -> impl Iterator<Item = Self> + Clone {
        Isa::runnable().filter(|isa| isa.suits_this_cpu()).map(Self)
    }

    /// [`available`](Self::available), and the forms of those kernels that are tuned for other cores.
    #[doc(hidden)]
    pub fn variants() -> impl Iterator<Item = Self> + Clone {
        Isa::runnable().map(Self)
    }

    /// The name that [`str::parse`] takes.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// How many messages keep the kernel busy. This is a hint: any count works,
    /// and the number may change between versions.
    pub fn lanes(self) -> usize {
        self.0.lanes()
    }
}

impl Default for Kernel {
    fn default() -> Self {
        Self::detect()
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Kernel").field(&self.name()).finish()
    }
}

impl FromStr for Kernel {
    type Err = KernelError;

    fn from_str(text: &str) -> Result<Self, KernelError> {
        let known = NAMES.iter().copied().find(|name| name.eq_ignore_ascii_case(text));
        let name = known.ok_or(KernelError::Unknown)?;
        Self::available().find(|kernel| kernel.name() == name).ok_or(KernelError::Unavailable(name))
    }
}

/// Why a name gives no [`Kernel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KernelError {
    /// No kernel has this name.
    Unknown,
    /// This CPU, or this build, cannot run the named kernel.
    Unavailable(&'static str),
}

impl fmt::Display for KernelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => f.write_str("unknown kernel")?,
            Self::Unavailable(name) => write!(f, "this CPU cannot run the {name} kernel")?,
        }
        f.write_str("; usable here:")?;
        for kernel in Kernel::available() {
            write!(f, " {kernel}")?;
        }
        Ok(())
    }
}

impl core::error::Error for KernelError {}
