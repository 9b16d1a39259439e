//! A slice for each lane, all of one length, so that one check of a range holds for every lane.
//!
//! An idle lane repeats the first lane's input, and so writes the same bytes to the same output.

use core::hint::select_unpredictable;
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::slice::from_raw_parts_mut;

/// Zeroes and returns the first `count` rows of the room. Zeroing every row would take as long as
/// hashing a short message.
#[inline(always)]
pub(crate) fn zeroed_start<const N: usize, const ROWS: usize>(
    room: &mut MaybeUninit<[[[u8; 8]; N]; ROWS]>,
    count: usize,
) -> &mut [[[u8; 8]; N]] {
    assert!(count <= ROWS);
    let start = room.as_mut_ptr().cast::<[[u8; 8]; N]>();
    // SAFETY: the rows lie within the room, and are set before they are lent.
    unsafe {
        start.write_bytes(0, count);
        from_raw_parts_mut(start, count)
    }
}

/// The eight bytes at the offset, or zeros if not all are there. It takes no branch.
#[inline(always)]
pub(crate) fn word_or_zero(bytes: &[u8], offset: usize) -> [u8; 8] {
    static ZEROS: [u8; 8] = [0; 8];
    let is_there = offset.saturating_add(8) <= bytes.len();
    let start = select_unpredictable(is_there, bytes.as_ptr().wrapping_add(offset), ZEROS.as_ptr());
    // SAFETY: either place has eight bytes.
    unsafe { start.cast::<[u8; 8]>().read() }
}

pub(crate) struct Inputs<'a, const N: usize> {
    starts: [*const u8; N],
    len: usize,
    borrow: PhantomData<&'a [u8]>,
}

impl<'a, const N: usize> Inputs<'a, N> {
    /// Gives every lane this slice.
    #[inline(always)]
    pub(crate) fn new(first: &'a [u8]) -> Self {
        Self { starts: [first.as_ptr(); N], len: first.len(), borrow: PhantomData }
    }

    /// Gives each lane its own slice, cut to the length of the shortest.
    #[inline(always)]
    pub(crate) fn from_fn(mut slice: impl FnMut(usize) -> &'a [u8]) -> Self {
        let mut inputs = Self::new(slice(0));
        for lane in 1..N {
            inputs.set(lane, slice(lane));
        }
        inputs
    }

    /// Gives a lane a slice. If it is shorter than the others, they are cut to its length.
    #[inline(always)]
    pub(crate) fn set(&mut self, lane: usize, slice: &'a [u8]) {
        self.starts[lane] = slice.as_ptr();
        self.len = self.len.min(slice.len());
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// Where each slice starts. Panics unless each has `count` bytes from the offset on.
    #[inline(always)]
    pub(super) fn checked(&self, offset: usize, count: usize) -> &[*const u8; N] {
        assert!(offset <= self.len && count <= self.len - offset);
        &self.starts
    }
}

pub(crate) struct Outputs<'a, const N: usize> {
    starts: [*mut u8; N],
    len: usize,
    count: usize,
    borrow: PhantomData<&'a mut [u8]>,
}

impl<'a, const N: usize> Outputs<'a, N> {
    #[inline(always)]
    pub(crate) fn new(first: &'a mut [u8]) -> Self {
        Self { len: first.len(), starts: [first.as_mut_ptr(); N], count: 1, borrow: PhantomData }
    }

    /// Gives each lane the first `len` bytes of its slice.
    #[inline(always)]
    pub(crate) fn of(slices: &'a mut [impl AsMut<[u8]>; N], len: usize) -> Self {
        let starts = slices.each_mut().map(|slice| slice.as_mut()[..len].as_mut_ptr());
        Self { starts, len, count: N, borrow: PhantomData }
    }

    /// Gives the next lane a slice. If it is shorter than the others, they are cut to its length.
    #[inline(always)]
    pub(crate) fn push(&mut self, slice: &'a mut [u8]) {
        self.len = self.len.min(slice.len());
        self.starts[self.count] = slice.as_mut_ptr();
        self.count += 1;
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// How many lanes have a slice of their own.
    #[inline(always)]
    pub(crate) fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub(crate) fn as_inputs(&self) -> Inputs<'_, N> {
        Inputs {
            starts: self.starts.map(<*mut u8>::cast_const),
            len: self.len,
            borrow: PhantomData,
        }
    }

    pub(crate) fn into_slices(self) -> impl ExactSizeIterator<Item = &'a mut [u8]> {
        // SAFETY: each of these starts is that of another slice of this lifetime, and none is shorter.
        (0..self.count).map(move |lane| unsafe { from_raw_parts_mut(self.starts[lane], self.len) })
    }

    /// Where each slice starts. Panics unless each has `count` bytes from the offset on.
    #[inline(always)]
    pub(super) fn checked(&mut self, offset: usize, count: usize) -> &[*mut u8; N] {
        assert!(offset <= self.len && count <= self.len - offset);
        &self.starts
    }
}
