//! Writes and reads the fields of a saved state.

pub(crate) const CHECK_LEN: usize = 16;
/// The longest saved state has the version, a name, two sponges, a tree's two numbers and the check.
pub(crate) const CAPACITY: usize = 1 + 16 + 2 * 202 + 16 + CHECK_LEN;

#[derive(Clone)]
pub(crate) struct Writer {
    pub(crate) bytes: [u8; CAPACITY],
    len: usize,
}

impl Writer {
    pub(crate) const EMPTY: Self = Self { bytes: [0; CAPACITY], len: 0 };

    pub(crate) fn put(&mut self, bytes: &[u8]) {
        self.bytes[self.len..][..bytes.len()].copy_from_slice(bytes);
        self.len += bytes.len();
    }

    pub(crate) fn written(&self) -> &[u8] {
        &self.bytes[..self.len]
    }
}

pub(crate) struct Reader<'a>(pub(crate) &'a [u8]);

impl<'a> Reader<'a> {
    pub(crate) fn take<const N: usize>(&mut self) -> Option<&'a [u8; N]> {
        self.0.split_off(..N)?.first_chunk()
    }
}
