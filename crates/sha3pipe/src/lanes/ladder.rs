//! The widths that each kernel has.

use super::groups::Groups;
use super::{Jobs, Message};
use crate::Kernel;
use crate::state::Shape;

/// One width, and all that are narrower.
pub(super) trait Rung: Copy {
    #[cfg(not(kernels = "none"))]
    fn kernel(self) -> Kernel;
    fn run(self, shape: Shape, jobs: Jobs<'_, '_>);
    fn run_groups(self, groups: &mut impl Groups);
    fn hash<'a>(
        self,
        shape: Shape,
        suffix: u8,
        messages: impl ExactSizeIterator<Item = Message<'a>>,
    );
}

/// The lowest rung: one message at a time.
impl Rung for Kernel {
    #[cfg(not(kernels = "none"))]
    fn kernel(self) -> Kernel {
        self
    }

    #[inline]
    fn run(self, shape: Shape, jobs: Jobs<'_, '_>) {
        jobs.for_each(|job| job.run_alone(self.0, shape));
    }

    #[inline]
    fn run_groups(self, groups: &mut impl Groups) {
        groups.alone(self.0);
    }

    #[inline]
    fn hash<'a>(
        self,
        shape: Shape,
        suffix: u8,
        messages: impl ExactSizeIterator<Item = Message<'a>>,
    ) {
        messages.for_each(|message| super::hash_one(self, shape, suffix, message));
    }
}

#[cfg(not(kernels = "none"))]
#[derive(Clone, Copy)]
pub(super) struct Wide<V: crate::arch::Vector<N>, const N: usize, Narrower>(
    pub(super) V::Cpu,
    pub(super) Narrower,
);

// The checks come before the calls, whose stack frames are large enough to cost time.
#[cfg(not(kernels = "none"))]
impl<V: crate::arch::Vector<N>, const N: usize, Narrower: Rung> Rung for Wide<V, N, Narrower> {
    fn kernel(self) -> Kernel {
        self.1.kernel()
    }

    #[inline]
    fn run(self, shape: Shape, jobs: Jobs<'_, '_>) {
        if jobs.size_hint().1.is_some_and(|most| most < V::MIN_BUSY) {
            self.1.run(shape, jobs);
        } else {
            super::refill::run(self, shape, jobs);
        }
    }

    #[inline]
    fn run_groups(self, groups: &mut impl Groups) {
        while groups.len() >= V::MIN_BUSY {
            groups.together::<V, N>(self.0, self.kernel().0);
        }
        self.1.run_groups(groups);
    }

    #[inline]
    fn hash<'a>(
        self,
        shape: Shape,
        suffix: u8,
        mut messages: impl ExactSizeIterator<Item = Message<'a>>,
    ) {
        if messages.len() >= V::MIN_BUSY
            && let Some((group, len)) =
                super::equal::hash::<V, N>(self.0, shape, suffix, &mut messages)
        {
            let rest = group.into_iter().take(len).chain(messages);
            let mut jobs = rest.map(|message| super::Job::hash(message, suffix));
            super::run(self.kernel(), shape, &mut jobs);
        } else {
            self.1.hash(shape, suffix, messages);
        }
    }
}

/// Evaluates the body with the kernel's top rung, whose type differs from kernel to kernel.
macro_rules! with_ladder {
    ($kernel:ident, |$top:ident| $body:expr) => {{
        #[allow(unused_imports, reason = "unused where there is only the portable kernel")]
        use crate::arch::*;
        #[cfg(not(kernels = "none"))]
        use ladder::Wide;
        match $kernel.0 {
            #[cfg(kernels = "x86")]
            Isa::Avx2(cpu) => {
                let four = Wide::<x86::avx2_x4::X4, 4, _>(cpu, $kernel);
                let $top = Wide::<x86::avx2_x16::X16, 16, _>(cpu, four);
                $body
            }
            #[cfg(kernels = "x86")]
            Isa::Avx512(cpu) => {
                let $top = Wide::<x86::avx512::X8, 8, _>(cpu, $kernel);
                $body
            }
            #[cfg(all(kernels = "x86", test))]
            Isa::EmulatedAvx512 => {
                let $top = Wide::<x86::emulated::avx512::X8, 8, _>(x86::emulated::Avx512, $kernel);
                $body
            }
            #[cfg(kernels = "neon")]
            Isa::Neon => {
                let $top = Wide::<neon::X2<false>, 2, _>((), $kernel);
                $body
            }
            #[cfg(kernels = "neon")]
            Isa::NeonSha3(cpu) => {
                let $top = Wide::<neon::X2<true>, 2, _>(cpu, $kernel);
                $body
            }
            #[cfg(kernels = "wasm")]
            Isa::Simd128 => {
                let $top = Wide::<wasm::X2, 2, _>((), $kernel);
                $body
            }
            _ => {
                let $top = $kernel;
                $body
            }
        }
    }};
}
pub(super) use with_ladder;
