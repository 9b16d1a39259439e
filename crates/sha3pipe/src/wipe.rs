//! The boundary that every call on a secret passes through.
//!
//! The permutation can be run backwards, so a state is as secret as its key. The compiler copies
//! and spills states where no code can name them. So the code within the boundary wipes none of
//! its locals, and the boundary zeroes all the stack that they can have reached.

use crate::Algorithm;
use crate::arch::wipe_stack;
use crate::target::HAS_LANES;
use core::marker::PhantomData;
use core::sync::atomic::{Ordering, compiler_fence};

/// Generic code is compiled in the caller's crate, which may lack this one's optimisation.
/// Debug assertions are the sign of such a build.
const HAS_SMALL_FRAMES: bool = cfg!(optimized) && !cfg!(debug_assertions);

// How deep the calls go, with a margin. `tests/memory/dead_stack.rs` fails if one goes deeper.
const ONE_STATE_BYTES: usize = if HAS_SMALL_FRAMES { 3 << 10 } else { 20 << 10 };
const LANES_BYTES: usize = match (HAS_LANES, HAS_SMALL_FRAMES) {
    (false, true) => 6 << 10,
    (false, false) => 32 << 10,
    (true, true) => 30 << 10,
    (true, false) => 112 << 10,
};
const FOUR_STATES_BYTES: usize =
    if HAS_SMALL_FRAMES && LANES_BYTES > 9 << 10 { 9 << 10 } else { LANES_BYTES };
/// How many copies of a result may be made on its way out.
const RESULT_COPIES: usize = if HAS_SMALL_FRAMES { 1 } else { 6 };

/// How much of the stack to zero after a piece of work.
///
/// Every call of KMAC and HMAC does this itself. You need it to hash a secret with another
/// function, or where your own code moves a keyed hasher, because a move leaves a copy behind.
///
/// ```
/// use sha3pipe::{Algorithm, AnyHasher, Wipe};
///
/// let builder = AnyHasher::builder(Algorithm::Kmac128).key(b"secret");
/// let boxed = Wipe::OneState.after(|| builder.build().map(Box::new))?;
///
/// let mut derived = [0; 32];
/// Wipe::OneState.after(|| sha3pipe::shake256(b"secret", &mut derived));
/// sha3pipe::wipe_bytes(&mut derived);
/// # Ok::<(), sha3pipe::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Wipe {
    /// None of it. The work runs as if it were called directly.
    Nothing,
    /// What a call on one message uses, unless it is a tree hash: 3 KiB in a release build.
    OneState,
    /// What a batch of up to four whole messages uses, unless it is of a tree hash: up to 9 KiB in a
    /// release build.
    FourStates,
    /// What any call uses, also a batch: up to 30 KiB in a release build.
    Lanes,
}

impl Wipe {
    /// How much to wipe after a call on one message of this algorithm. Without the feature
    /// `zeroize`, that is nothing unless the algorithm has a key.
    #[inline]
    pub const fn of(algorithm: Algorithm) -> Self {
        let wipe = Self::of_one_state(algorithm.needs_key());
        if algorithm.is_tree() { wipe.on_lanes() } else { wipe }
    }

    #[inline]
    pub(crate) const fn of_one_state(is_keyed: bool) -> Self {
        if is_keyed || cfg!(feature = "zeroize") { Self::OneState } else { Self::Nothing }
    }

    /// How much to wipe after a call on many messages, if this is enough for one.
    #[inline]
    #[must_use]
    pub const fn on_lanes(self) -> Self {
        match self {
            Self::Nothing => Self::Nothing,
            Self::OneState | Self::FourStates | Self::Lanes => Self::Lanes,
        }
    }

    /// [`on_lanes`](Self::on_lanes) for a batch of at most this many whole messages.
    #[inline]
    pub(crate) const fn for_messages(self, most: Option<usize>) -> Self {
        match (self, most) {
            (Self::OneState, Some(..=4)) => Self::FourStates,
            _ => self.on_lanes(),
        }
    }

    /// Runs the work, and then zeroes the stack that it has used, also if it panics.
    ///
    /// What the work captures by value lies outside that stack, so let it borrow its secrets.
    #[inline(always)]
    pub fn after<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            Self::Nothing => work(),
            Self::OneState => wiping::<([u8; ONE_STATE_BYTES], [T; RESULT_COPIES]), T>(work),
            Self::FourStates => wiping::<([u8; FOUR_STATES_BYTES], [T; RESULT_COPIES]), T>(work),
            Self::Lanes => wiping::<([u8; LANES_BYTES], [T; RESULT_COPIES]), T>(work),
        }
    }

    /// [`after`](Self::after) for work that only copies a `Value`, and so stays shallow.
    #[inline(always)]
    pub(crate) fn after_copy<Value, T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            Self::Nothing => work(),
            _ if HAS_SMALL_FRAMES => wiping::<[Value; 4], T>(work),
            _ => Self::OneState.after(work),
        }
    }

    /// [`after`](Self::after) for work that only moves bytes in or out of a state, unless it
    /// `permutes`. Optimised code does that in registers, in far less time than a wipe takes.
    #[inline(always)]
    pub(crate) fn after_transfer(self, permutes: bool, work: impl FnOnce()) {
        if HAS_SMALL_FRAMES && !permutes { work() } else { self.after(work) }
    }
}

/// Runs the work, and zeroes as much stack as an `Area` takes.
#[inline(always)]
fn wiping<Area, T>(work: impl FnOnce() -> T) -> T {
    // With a guard, the result goes straight to the caller. A local would keep a copy here.
    let _guard = Guard::<Area>(PhantomData);
    in_own_frame(work)
}

#[inline(never)]
fn in_own_frame<T>(work: impl FnOnce() -> T) -> T {
    // Without optimisation, the locals of `wipe_stack` lie at the top of its frame and are not
    // zeroed. This gap keeps the work's frames below them.
    let gap = [0u8; if HAS_SMALL_FRAMES { 0 } else { 512 }];
    if !HAS_SMALL_FRAMES {
        core::hint::black_box(&gap);
    }
    work()
}

struct Guard<Area>(PhantomData<Area>);

impl<Area> Drop for Guard<Area> {
    #[inline(always)]
    fn drop(&mut self) {
        wipe_stack::<Area>();
        // Prevents a tail call. On SPARC, LLVM gives one the wrong return address if the caller
        // returns a structure.
        compiler_fence(Ordering::SeqCst);
    }
}

/// Implements `Clone` within the boundary. A derived clone passes each field through a temporary.
macro_rules! clone_and_wipe {
    ($type:ty, |$source:ident| $wipe:expr, $copy:expr) => {
        impl Clone for $type {
            #[inline]
            fn clone(&self) -> Self {
                let $source = self;
                $wipe.after_copy::<Self, _>(
                    #[inline(always)]
                    || $copy,
                )
            }

            #[inline]
            fn clone_from(&mut self, $source: &Self) {
                $wipe.after_copy::<Self, _>(|| *self = $copy);
            }
        }
    };
}

pub(crate) use clone_and_wipe;
