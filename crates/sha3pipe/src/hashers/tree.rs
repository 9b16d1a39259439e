//! ParallelHash and KT, which spread one message over lanes and threads.

#[cfg(feature = "std")]
use super::family::TakesBytes;
use super::family::{Kt, ParallelHash};
use super::typed::TypedHasher;
use crate::mode::{Ending, Mode, Tree};
use crate::sponge::Function;
use crate::{Kernel, ParameterError, XofReader};
use core::num::NonZeroU64;

/// ParallelHash128 (SP 800-185). A digest depends on its length and on the block size.
/// `finalize_xof` gives ParallelHashXOF.
///
/// The blocks that one `update` holds share lanes, so pass at least 16 blocks
/// at a time, or use `update_reader`.
///
/// ```
/// let mut hasher = sha3pipe::ParallelHash128::new(8192, b"")?;
/// hasher.update(&vec![0; 1 << 20]);
/// let mut digest = [0; 32];
/// hasher.finalize_into(&mut digest);
/// # Ok::<(), sha3pipe::ParameterError>(())
/// ```
pub type ParallelHash128 = TypedHasher<ParallelHash<128>>;
/// ParallelHash256 (SP 800-185), which is used as [`ParallelHash128`] is.
pub type ParallelHash256 = TypedHasher<ParallelHash<256>>;
/// KT128, also known as KangarooTwelve (RFC 9861): the fastest way here to hash one long message.
///
/// The 8 KiB chunks that one `update` holds share lanes, so pass at least
/// 128 KiB at a time, or use `update_reader`.
///
/// ```
/// let mut hasher = sha3pipe::Kt128::new();
/// hasher.update(&vec![0; 1 << 20]);
/// let mut digest = [0; 32];
/// hasher.finalize_xof_customized(b"my protocol").read(&mut digest);
/// ```
pub type Kt128 = TypedHasher<Kt<128>>;
/// KT256 (RFC 9861), which is used as [`Kt128`] is.
pub type Kt256 = TypedHasher<Kt<256>>;

pub(super) fn parallel_hash(
    shake: Function,
    kernel: Kernel,
    block_size: usize,
    customization: &[u8],
) -> Result<Tree, ParameterError> {
    let block_size = NonZeroU64::new(block_size as u64).ok_or(ParameterError::ZeroBlockSize)?;
    Ok(Tree::parallel_hash(shake, kernel, block_size, customization))
}

/// Feeds a stream to `update` in full buffers, and returns its length.
#[cfg(feature = "std")]
fn update_from(
    mut reader: impl std::io::Read,
    buffer_len: usize,
    mut update: impl FnMut(&[u8]),
) -> std::io::Result<u64> {
    use std::io::Read;
    let mut buffer = std::vec::Vec::with_capacity(buffer_len);
    let mut total = 0;
    loop {
        // What came before an error still counts, so that the caller can go on after it.
        let result = reader.by_ref().take(buffer_len as u64).read_to_end(&mut buffer);
        update(&buffer);
        if cfg!(feature = "zeroize") {
            crate::wipe_bytes(&mut buffer);
        }
        buffer.clear();
        let len = result?;
        total += len as u64;
        if len < buffer_len {
            return Ok(total);
        }
    }
}

#[cfg(feature = "std")]
impl<F: TakesBytes<Mode = Tree>> TypedHasher<F> {
    /// Appends a stream and returns its length. It gathers pieces of any size
    /// until they fill the lanes, in a buffer of at most 64 MiB.
    /// After an error, the hasher holds all that was read.
    pub fn update_reader(&mut self, reader: impl std::io::Read) -> std::io::Result<u64> {
        update_from(reader, self.0.buffer_len(1), |bytes| self.update(bytes))
    }

    /// [`update`](Self::update) on the threads of the current rayon pool.
    /// It pays from about a megabyte.
    #[cfg(feature = "rayon")]
    pub fn par_update(&mut self, input: &[u8]) {
        Self::WIPE.after(|| self.0.par_update(input));
    }

    /// [`update_reader`](Self::update_reader) on the threads of the current rayon pool.
    #[cfg(feature = "rayon")]
    pub fn par_update_reader(&mut self, reader: impl std::io::Read) -> std::io::Result<u64> {
        let buffer_len = self.0.buffer_len(4 * rayon::current_num_threads());
        update_from(reader, buffer_len, |bytes| self.par_update(bytes))
    }
}

impl<const BITS: usize> TypedHasher<ParallelHash<BITS>> {
    /// Starts an empty message that is cut into blocks of `block_size` bytes.
    pub fn new(block_size: usize, customization: &[u8]) -> Result<Self, ParameterError> {
        let kernel = Kernel::detect();
        Self::WIPE
            .after(|| parallel_hash(Self::FUNCTION, kernel, block_size, customization).map(Self))
    }
}

impl<const BITS: usize> TypedHasher<Kt<BITS>> {
    /// Starts an empty message.
    pub fn new() -> Self {
        Self(Tree::kt(Self::FUNCTION, Kernel::detect()))
    }

    /// [`finalize_xof`](Self::finalize_xof) with a customization string, which
    /// KT hashes after the message. The other ways to end use an empty one.
    pub fn finalize_xof_customized(mut self, customization: &[u8]) -> XofReader {
        self.reader_at(Ending { customization, ..Ending::default() })
    }

    fn output_of_customized(message: &[u8], customization: &[u8], output: &mut [u8]) {
        Self::WIPE.after(|| {
            let mut hasher = Self::new();
            hasher.0.update(message);
            hasher.0.finalize(Ending { customization, ..Ending::default() }, output);
        });
    }
}

impl<const BITS: usize> Default for TypedHasher<Kt<BITS>> {
    fn default() -> Self {
        Self::new()
    }
}

/// Fills `output` with [`Kt128`] of one message.
pub fn kt128(message: &[u8], customization: &[u8], output: &mut [u8]) {
    Kt128::output_of_customized(message, customization, output);
}

/// Fills `output` with [`Kt256`] of one message.
pub fn kt256(message: &[u8], customization: &[u8], output: &mut [u8]) {
    Kt256::output_of_customized(message, customization, output);
}
