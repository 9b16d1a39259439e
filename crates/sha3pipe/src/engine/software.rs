//! The [`Engine`] whose places are vector lanes.

use super::{Context, Engine, EngineError};
use crate::{Algorithm, AnyHasher, Kernel, Wipe};
use core::array::from_fn;
use core::fmt;

/// As many as the largest hardware engine has.
const CONTEXTS: usize = 32;

const WIPE: Wipe = Wipe::of_one_state(false).on_lanes();

/// An [`Engine`] on this CPU's lanes. It has every algorithm that needs no key, with
/// the default parameters of [`AnyHasher`]. It allocates nothing and takes about 16 KiB.
///
/// ```
/// use sha3pipe::Algorithm;
/// use sha3pipe::engine::{Engine, SoftwareEngine};
///
/// let engine: &mut dyn Engine = &mut SoftwareEngine::new();
/// let first = engine.open(Algorithm::Sha3_256, 32)?;
/// let second = engine.open(Algorithm::Shake128, 100)?;
/// engine.absorb(&[(first, b"abc"), (second, b"another")])?;
///
/// let mut digest = [0; 32];
/// let mut output = [0; 100];
/// engine.finish(&mut [(first, &mut digest), (second, &mut output)])?;
/// assert_eq!(digest, sha3pipe::sha3_256(b"abc"));
/// # Ok::<(), sha3pipe::engine::EngineError>(())
/// ```
#[derive(Clone)]
pub struct SoftwareEngine {
    kernel: Kernel,
    messages: [Option<AnyHasher>; CONTEXTS],
}

impl SoftwareEngine {
    /// An engine with no open message.
    pub fn new() -> Self {
        Self { kernel: Kernel::detect(), messages: [const { None }; CONTEXTS] }
    }

    /// Makes the messages that are opened from now on use another kernel.
    #[must_use]
    pub fn with_kernel(mut self, kernel: Kernel) -> Self {
        self.kernel = kernel;
        self
    }

    /// The kernel in use.
    pub fn kernel(&self) -> Kernel {
        self.kernel
    }

    /// Pairs each item with its context's hasher. Messages of one algorithm end up side by side.
    fn claim<T>(
        &mut self,
        items: impl Iterator<Item = (Context, T)>,
    ) -> Result<[Option<(&mut AnyHasher, T)>; CONTEXTS], EngineError> {
        let mut unclaimed = self.messages.each_mut().map(Option::as_mut);
        let mut claimed = from_fn(|_| None);
        for (context, item) in items {
            let index = context.index();
            match unclaimed.get_mut(index).and_then(Option::take) {
                Some(hasher) => claimed[index] = Some((hasher, item)),
                None if claimed.get(index).is_some_and(Option::is_some) => {
                    return Err(EngineError::Repeated(context));
                }
                None => return Err(EngineError::NotOpen(context)),
            }
        }
        claimed.sort_unstable_by_key(|pair| pair.as_ref().map(|(hasher, _)| hasher.algorithm()));
        Ok(claimed)
    }
}

impl Engine for SoftwareEngine {
    fn contexts(&self) -> usize {
        CONTEXTS
    }

    fn open(&mut self, algorithm: Algorithm, output_len: usize) -> Result<Context, EngineError> {
        if algorithm.needs_key() {
            return Err(EngineError::Unsupported(algorithm));
        }
        let built =
            AnyHasher::builder(algorithm).kernel(self.kernel).output_len(output_len as u64).build();
        let hasher = built.map_err(|_| EngineError::OutputLen(algorithm, output_len))?;
        let index = self.messages.iter().position(Option::is_none).ok_or(EngineError::Full)?;
        self.messages[index] = Some(hasher);
        Ok(Context::new(index))
    }

    fn absorb(&mut self, inputs: &[(Context, &[u8])]) -> Result<(), EngineError> {
        let claimed = self.claim(inputs.iter().copied())?;
        WIPE.after(|| AnyHasher::update_pairs(claimed.into_iter().flatten()));
        Ok(())
    }

    fn finish(&mut self, outputs: &mut [(Context, &mut [u8])]) -> Result<(), EngineError> {
        let buffers = outputs.iter_mut().map(|(context, output)| (*context, &mut **output));
        let claimed = self.claim(buffers)?;
        for (hasher, output) in claimed.iter().flatten() {
            if hasher.output_len() != output.len() as u64 {
                return Err(EngineError::OutputLen(hasher.algorithm(), output.len()));
            }
        }
        let work = claimed.into_iter().flatten().map(|(hasher, output)| (&*hasher, output));
        WIPE.after(|| AnyHasher::finalize_pairs(work));
        for &(context, _) in outputs.iter() {
            self.abort(context)?;
        }
        Ok(())
    }

    fn abort(&mut self, context: Context) -> Result<(), EngineError> {
        let Some(message @ Some(_)) = self.messages.get_mut(context.index()) else {
            return Err(EngineError::NotOpen(context));
        };
        // Dropped in place: a move would leave a copy that is not wiped.
        *message = None;
        Ok(())
    }
}

impl Default for SoftwareEngine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for SoftwareEngine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SoftwareEngine").field("kernel", &self.kernel).finish_non_exhaustive()
    }
}
