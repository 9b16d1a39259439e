//! Output of any length.

use crate::Kernel;
use crate::batch::assert_same_count;
use crate::lanes::{self, Permutations};
use crate::sponge::{Reads, Sponge};
use crate::state::Shape;
use crate::wipe::{Wipe, clone_and_wipe};
use core::borrow::BorrowMut;
use core::fmt;

/// The endless output of a finished message. Reads of any sizes give the same stream.
///
/// ```
/// let mut hasher = sha3pipe::Shake128::new();
/// hasher.update(b"seed");
/// let mut reader = hasher.finalize_xof();
/// let mut pieces = [0; 500];
/// reader.read(&mut pieces[..7]);
/// reader.read(&mut pieces[7..]);
///
/// let mut whole = [0; 500];
/// sha3pipe::shake128(b"seed", &mut whole);
/// assert_eq!(pieces, whole);
/// ```
#[must_use]
pub struct XofReader(pub(crate) Sponge);

clone_and_wipe!(XofReader, |reader| reader.0.function.wipe(), Self(reader.0.clone()));

impl XofReader {
    /// Fills `output` with the next bytes.
    pub fn read(&mut self, output: &mut [u8]) {
        let permutes = output.len() > self.0.left_in_block();
        let wipe = self.0.function.wipe();
        wipe.after_transfer(permutes, || self.0.squeeze(output, Reads::MayFollow));
    }

    /// Fills each output from its reader, on lanes. Call it as often as you like; an
    /// output may be empty. Neighbours of the same function and kernel share lanes.
    ///
    /// ```
    /// use sha3pipe::{Shake128, XofReader};
    ///
    /// let hashers = [0u8, 1, 2, 3].map(|row| {
    ///     let mut hasher = Shake128::new();
    ///     hasher.update(&[row]);
    ///     hasher
    /// });
    /// let mut readers = Shake128::finalize_xof_many(hashers);
    /// let mut blocks = [[0; 168]; 4];
    /// XofReader::read_many(&mut readers, &mut blocks);
    /// XofReader::read_many(&mut readers, &mut blocks);
    ///
    /// let mut alone = [0; 336];
    /// sha3pipe::shake128(&[2], &mut alone);
    /// assert_eq!(blocks[2], alone[168..]);
    /// ```
    ///
    /// # Panics
    /// If the counts differ.
    #[track_caller]
    pub fn read_many(readers: &mut [impl BorrowMut<Self>], outputs: &mut [impl AsMut<[u8]>]) {
        assert_same_count(readers.len(), outputs.len());
        let is_keyed = readers.iter().any(|reader| reader.borrow().0.function.shape.is_keyed());
        Wipe::of_one_state(is_keyed).on_lanes().after(|| Self::read_on_lanes(readers, outputs));
    }

    fn read_on_lanes(readers: &mut [impl BorrowMut<Self>], outputs: &mut [impl AsMut<[u8]>]) {
        let mut steps = pairs(readers, outputs).map(|(reader, output)| Step::of(reader, output));
        let Some(first) = steps.next() else { return };
        let permutes = first.cursor + first.len > first.shape.rate();
        // Readers in step with each other need no bookkeeping for each lane.
        let is_in_step = permutes && steps.all(|step| step == first);
        drop(steps);
        let work = pairs(readers, outputs);
        if is_in_step {
            let states = work.map(|(reader, output)| {
                let rest = reader.0.squeeze_held(output);
                (&mut reader.0.state, rest)
            });
            lanes::run_groups(first.kernel, &mut Permutations { shape: first.shape, states });
        } else {
            let sponges = work.map(|(reader, output)| (&mut reader.0, output));
            Sponge::squeeze_many(sponges, Reads::MayFollow);
        }
    }
}

/// All that decides which permutations a read takes.
#[derive(PartialEq)]
struct Step {
    kernel: Kernel,
    shape: Shape,
    cursor: usize,
    len: usize,
}

impl Step {
    #[inline]
    fn of(XofReader(sponge): &XofReader, output: &[u8]) -> Self {
        Self {
            kernel: sponge.kernel,
            shape: sponge.function.shape,
            cursor: sponge.cursor,
            len: output.len(),
        }
    }
}

fn pairs<'a>(
    readers: &'a mut [impl BorrowMut<XofReader>],
    outputs: &'a mut [impl AsMut<[u8]>],
) -> impl ExactSizeIterator<Item = (&'a mut XofReader, &'a mut [u8])> {
    readers.iter_mut().zip(outputs).map(|(reader, output)| (reader.borrow_mut(), output.as_mut()))
}

impl fmt::Debug for XofReader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("XofReader").finish_non_exhaustive()
    }
}

/// The stream never ends, so limit it with `take` before `read_to_end`.
#[cfg(feature = "std")]
impl std::io::Read for XofReader {
    fn read(&mut self, output: &mut [u8]) -> std::io::Result<usize> {
        Self::read(self, output);
        Ok(output.len())
    }
}
