//! TupleHash.

use super::family::TupleHash;
use super::typed::TypedHasher;
use crate::Kernel;
use crate::batch::assert_same_count;
use crate::mode::sp800_185::{announce_string, encode_string};
use crate::mode::{LengthBound, Mode};
use core::borrow::BorrowMut;

/// TupleHash128 (SP 800-185): a hash of a list of strings, in which the borders between them count.
/// A digest depends on its length. `finalize_xof` gives TupleHashXOF, whose output does not.
///
/// ```
/// let digest = |items: [&[u8]; 2]| {
///     let mut hasher = sha3pipe::TupleHash128::new(b"");
///     for item in items {
///         hasher.push(item);
///     }
///     let mut digest = [0; 32];
///     hasher.finalize_into(&mut digest);
///     digest
/// };
/// assert_ne!(digest([b"ab", b"c"]), digest([b"a", b"bc"]));
/// ```
pub type TupleHash128 = TypedHasher<TupleHash<128>>;
/// TupleHash256 (SP 800-185), which is used as [`TupleHash128`] is.
pub type TupleHash256 = TypedHasher<TupleHash<256>>;

impl<const BITS: usize> TypedHasher<TupleHash<BITS>> {
    /// Starts an empty tuple.
    pub fn new(customization: &[u8]) -> Self {
        let kernel = Kernel::detect();
        Self::WIPE.after(|| Self(LengthBound::tuple_hash(Self::FUNCTION, kernel, customization)))
    }

    /// Appends one whole string to the tuple.
    pub fn push(&mut self, item: &[u8]) {
        let LengthBound(sponge) = &mut self.0;
        Self::WIPE.after(|| encode_string(sponge, item));
    }

    /// Appends one string to each tuple, on lanes.
    ///
    /// # Panics
    /// If the counts differ.
    #[track_caller]
    pub fn push_many(hashers: &mut [impl BorrowMut<Self>], items: &[impl AsRef<[u8]>]) {
        assert_same_count(hashers.len(), items.len());
        let work = hashers.iter_mut().zip(items).map(|(hasher, item)| {
            let mode = &mut hasher.borrow_mut().0;
            let item = item.as_ref();
            announce_string(&mut mode.0, item);
            (mode, item)
        });
        Self::WIPE.on_lanes().after(|| Mode::update_many(work));
    }
}
