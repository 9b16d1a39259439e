//! A hasher whose algorithm is chosen at run time.

mod builder;
mod customization;

pub use builder::AnyHasherBuilder;

use self::customization::Customization;
use crate::arch::wipe_and_replace;
use crate::batch::{BatchHasher, HashesPairs, assert_fixed_len, assert_same_count};
use crate::lanes::Message;
use crate::mode::{Ending, Hmac, LengthBound, Mode, Tree};
use crate::sponge::{Function, Reads, Sponge};
use crate::tag::{self, SHORTEST_TAG};
use crate::wipe::clone_and_wipe;
use crate::{
    Algorithm, Kernel, ParameterError, ResumeError, SavedState, TagMismatch, Wipe, XofReader, saved,
};
use core::borrow::{Borrow, BorrowMut};
use core::fmt;

/// A hasher for any [`Algorithm`]. It borrows nothing, so a function that reads a configuration
/// can return one.
///
/// ```
/// use sha3pipe::AnyHasher;
///
/// let mut hasher = AnyHasher::builder("kmac128".parse()?).key(b"secret").output_len(20).build()?;
/// hasher.update(b"abc");
/// let mut tag = vec![0; 20];
/// hasher.finalize_into(&mut tag);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct AnyHasher {
    algorithm: Algorithm,
    mode: AnyMode,
    output_len: u64,
    /// Only KT keeps its string, which it hashes after the message. The others have absorbed theirs.
    customization: Customization,
    /// `Wipe::of(algorithm)`, which is kept because every call needs it.
    wipe: Wipe,
}

clone_and_wipe!(
    AnyHasher,
    |hasher| hasher.wipe,
    Self { mode: hasher.mode.clone(), customization: hasher.customization.clone(), ..*hasher }
);

#[derive(Clone)]
enum AnyMode {
    Sponge(Sponge),
    LengthBound(LengthBound),
    Hmac(Hmac),
    Tree(Tree),
}

/// Wipes the whole enum, and not only its sponges. A small variant leaves bytes unused, and when
/// the compiler moves the value, it may fill those with words of the state.
impl Drop for AnyMode {
    #[inline]
    fn drop(&mut self) {
        let is_keyed = matches!(self, Self::LengthBound(_) | Self::Hmac(_));
        if Wipe::of_one_state(is_keyed) != Wipe::Nothing {
            let blank = Sponge::new(Function::of(Algorithm::Sha3_256), Kernel::PORTABLE);
            wipe_and_replace(self, Self::Sponge(blank));
        }
    }
}

/// Evaluates the body with the mode, whichever it is.
macro_rules! with_mode {
    ($any:expr, |$mode:ident| $body:expr) => {
        match $any {
            AnyMode::Sponge($mode) => $body,
            AnyMode::LengthBound($mode) => $body,
            AnyMode::Hmac($mode) => $body,
            AnyMode::Tree($mode) => $body,
        }
    };
}

/// Splits pairs of a hasher and its data into runs of neighbours with the same mode, and passes each
/// run to that mode's `$method`. `$item` turns one pair into what the method takes.
macro_rules! by_mode {
    ($work:ident, $method:ident, |$hasher:ident, $mode:ident, $data:ident| $item:expr) => {
        by_mode!($work, $method, $hasher, $mode, $data, $item, Sponge LengthBound Hmac Tree)
    };
    ($work:ident, $method:ident, $hasher:ident, $mode:ident, $data:ident, $item:expr, $($variant:ident)*) => {{
        let mut work = $work.peekable();
        while let Some((first, _)) = work.peek() {
            match first.mode {$(
                AnyMode::$variant(_) => {
                    let most = work.size_hint().1.unwrap_or(usize::MAX);
                    let run = core::iter::from_fn(|| {
                        let ($hasher, $data) = work.next_if(|(next, _)| matches!(next.mode, AnyMode::$variant(_)))?;
                        let AnyHasher { mode: AnyMode::$variant($mode), .. } = $hasher else { return None };
                        Some($item)
                    });
                    Mode::$method(run.take(most));
                }
            )*}
        }
    }};
}

impl AnyHasher {
    /// The algorithm.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The digest's length in bytes.
    pub fn output_len(&self) -> u64 {
        self.output_len
    }

    /// The kernel in use.
    pub fn kernel(&self) -> Kernel {
        with_mode!(&self.mode, |mode| mode.kernel())
    }

    /// Appends bytes to the message.
    pub fn update(&mut self, input: &[u8]) {
        with_mode!(&mut self.mode, |mode| {
            self.wipe.after_transfer(mode.may_permute(input), || mode.update(input));
        });
    }

    /// [`update`](Self::update), on the threads of the current rayon pool if the
    /// algorithm [is a tree](Algorithm::is_tree).
    #[cfg(feature = "rayon")]
    pub fn par_update(&mut self, input: &[u8]) {
        match &mut self.mode {
            AnyMode::Tree(tree) => self.wipe.after(|| tree.par_update(input)),
            _ => self.update(input),
        }
    }

    /// Appends each input to its hasher. Neighbours with the same algorithm and
    /// kernel share lanes; long inputs should come first.
    ///
    /// # Panics
    /// If the counts differ.
    #[track_caller]
    pub fn update_many(hashers: &mut [impl BorrowMut<Self>], inputs: &[impl AsRef<[u8]>]) {
        assert_same_count(hashers.len(), inputs.len());
        let wipe = Self::wipe_of_batch(hashers);
        let work = hashers.iter_mut().zip(inputs);
        let work = work.map(|(hasher, input)| (hasher.borrow_mut(), input.as_ref()));
        wipe.after(|| Self::update_pairs(work));
    }

    fn wipe_of_batch(hashers: &[impl Borrow<Self>]) -> Wipe {
        let deepest = hashers.iter().map(|hasher| hasher.borrow().wipe).max();
        deepest.map_or(Wipe::Nothing, Wipe::on_lanes)
    }

    pub(crate) fn update_pairs<'b>(work: impl Iterator<Item = (&'b mut Self, &'b [u8])>) {
        by_mode!(work, update_many, |hasher, mode, input| (mode, input));
    }

    /// Ends the message, and returns the padded sponge that holds the output.
    #[inline]
    fn close(&mut self) -> &mut Sponge {
        let ending = ending(self.output_len, &self.customization);
        with_mode!(&mut self.mode, |mode| mode.close(ending))
    }

    #[inline]
    #[track_caller]
    fn assert_fits(&self, digest: &[u8]) {
        let wanted = self.output_len;
        let given = digest.len();
        assert!(wanted == given as u64, "a digest of {wanted} bytes has a buffer of {given}");
    }

    /// Ends the message and writes its digest.
    ///
    /// # Panics
    /// If the buffer does not have [`output_len`](Self::output_len) bytes.
    #[inline]
    #[track_caller]
    pub fn finalize_into(mut self, digest: &mut [u8]) {
        self.assert_fits(digest);
        self.wipe.after(|| self.close().squeeze(digest, Reads::Last));
    }

    /// Ends the message, for a digest too long to hold. It is the reader's first
    /// [`output_len`](Self::output_len) bytes; what follows them is no part of it.
    #[inline]
    pub fn finalize_reader(mut self) -> XofReader {
        self.wipe.after(|| XofReader(self.close().clone()))
    }

    /// Ends the message, and checks a tag in constant time. Only a tag of
    /// [`output_len`](Self::output_len) bytes can match, so the sender cannot choose a short one.
    /// One of under 4 bytes never does.
    #[inline]
    pub fn verify(mut self, tag: &[u8]) -> Result<(), TagMismatch> {
        if tag.len() as u64 != self.output_len || tag.len() < SHORTEST_TAG {
            return Err(TagMismatch);
        }
        let is_equal = self.wipe.after(|| {
            let sponge = self.close();
            let mut is_equal = true;
            for piece in tag.chunks(64) {
                let expected = &mut [0; 64][..piece.len()];
                sponge.squeeze(expected, Reads::MayFollow);
                is_equal &= tag::equal(expected, piece);
            }
            is_equal
        });
        if is_equal { Ok(()) } else { Err(TagMismatch) }
    }

    /// The state so far, for [`restore`](Self::restore) or for `resume` of the algorithm's own type.
    ///
    /// It holds the key and all that has been absorbed. The output's length and KT's customization
    /// string count only at the end, so they are not in it.
    pub fn save(&self) -> SavedState {
        let name = self.algorithm.name();
        Wipe::OneState.after(|| with_mode!(&self.mode, |mode| saved::save(name, mode)))
    }

    /// Goes on from a [`SavedState`] of the same algorithm. The hasher keeps only its kernel, its
    /// output's length and KT's customization string, so build it as the saved one was built. After
    /// an error it is unchanged.
    pub fn restore(&mut self, saved: &[u8]) -> Result<(), ResumeError> {
        let name = self.algorithm.name();
        Wipe::OneState.after(|| {
            with_mode!(&mut self.mode, |mode| *mode = saved::resume(name, mode.clone(), saved)?);
            Ok(())
        })
    }

    /// Writes the digest of each hasher's message so far, on lanes. The hashers are unchanged.
    ///
    /// # Panics
    /// If the counts differ, or a buffer does not have its hasher's [`output_len`](Self::output_len).
    #[track_caller]
    pub fn finalize_many(hashers: &[impl Borrow<Self>], digests: &mut [impl AsMut<[u8]>]) {
        assert_same_count(hashers.len(), digests.len());
        let work = hashers.iter().zip(digests).map(|(hasher, digest)| {
            let hasher: &Self = hasher.borrow();
            let digest = digest.as_mut();
            hasher.assert_fits(digest);
            (hasher, digest)
        });
        Self::wipe_of_batch(hashers).after(|| Self::finalize_pairs(work));
    }

    /// [`BatchHasher::hash_each`] to a slice of digests.
    ///
    /// # Panics
    /// If the counts differ, or a buffer does not have [`output_len`](Self::output_len) bytes.
    #[track_caller]
    pub fn hash_suffixes(&self, suffixes: &[impl AsRef<[u8]>], digests: &mut [impl AsMut<[u8]>]) {
        for digest in &mut *digests {
            self.assert_fits(digest.as_mut());
        }
        self.hash_slices(suffixes, digests);
    }

    pub(crate) fn finalize_pairs<'b>(work: impl Iterator<Item = (&'b Self, &'b mut [u8])>) {
        by_mode!(work, finalize_many, |hasher, mode, digest| (
            mode,
            ending(hasher.output_len, &hasher.customization),
            digest
        ));
    }
}

#[inline]
fn ending(output_len: u64, customization: &Customization) -> Ending<'_> {
    let output_bits = 8 * u128::from(output_len);
    Ending { output_bits, customization: customization.bytes(), ..Ending::default() }
}

impl BatchHasher for AnyHasher {
    fn digest_len(&self) -> usize {
        self.output_len.try_into().unwrap_or(usize::MAX)
    }
}

impl HashesPairs for AnyHasher {
    fn hash_pairs<'a>(&self, messages: impl Iterator<Item = Message<'a>>) {
        let customization = self.customization.bytes();
        let wipe = self.wipe.for_messages(messages.size_hint().1);
        let hash = || with_mode!(&self.mode, |mode| mode.hash_each(customization, messages));
        wipe.after(hash);
    }

    fn assert_digest_len(&self, len: usize) {
        assert_fixed_len(self.algorithm, len);
        let is_short_tag = self.algorithm.needs_key() && len < SHORTEST_TAG;
        assert!(!is_short_tag, "{}", ParameterError::ShortTag);
    }

    fn batch_kernel(&self) -> Kernel {
        self.kernel()
    }
}

#[cfg(feature = "std")]
impl std::io::Write for AnyHasher {
    fn write(&mut self, input: &[u8]) -> std::io::Result<usize> {
        self.update(input);
        Ok(input.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl fmt::Debug for AnyHasher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnyHasher").field("algorithm", &self.algorithm).finish_non_exhaustive()
    }
}
