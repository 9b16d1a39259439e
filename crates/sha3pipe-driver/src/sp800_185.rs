//! The encodings of NIST SP 800-185, which turn the engine's cSHAKE codes into cSHAKE and KMAC.

pub(crate) const RATE_128: usize = 168;
pub(crate) const RATE_256: usize = 136;
/// In bytes. The standard forbids a shorter one, which is easily guessed.
pub(crate) const SHORTEST_TAG: usize = 4;

/// A number in as few big-endian bytes as it needs, between two copies of their count.
pub(crate) struct Number {
    bytes: [u8; 10],
    /// Where in `bytes` the first copy of the count lies.
    start: usize,
}

impl Number {
    pub(crate) fn bits_of(bytes: usize) -> Self {
        let bits = 8 * bytes as u64;
        let start = (bits.leading_zeros() as usize / 8).min(7);
        let count = 8 - start as u8;
        let mut bytes = [count; 10];
        bytes[1..9].copy_from_slice(&bits.to_be_bytes());
        bytes[start] = count;
        Self { bytes, start }
    }

    fn left_encoded(&self) -> &[u8] {
        &self.bytes[self.start..9]
    }

    pub(crate) fn right_encoded(&self) -> &[u8] {
        &self.bytes[self.start + 1..]
    }
}

/// Gives `put` the encoded strings, padded to whole blocks.
fn bytepad(rate: usize, strings: &[&[u8]], put: &mut impl FnMut(&[u8])) {
    put(&[1, rate as u8]);
    let mut len = 2;
    for string in strings {
        let bits = Number::bits_of(string.len());
        put(bits.left_encoded());
        put(string);
        len += bits.left_encoded().len() + string.len();
    }
    put(&[0; RATE_128][..len.next_multiple_of(rate) - len]);
}

/// Without either string, cSHAKE is SHAKE and has no prefix.
pub(crate) fn is_shake(name: &[u8], customization: &[u8]) -> bool {
    name.is_empty() && customization.is_empty()
}

/// Gives `put` what precedes the message.
pub(crate) fn cshake_prefix(
    rate: usize,
    name: &[u8],
    customization: &[u8],
    mut put: impl FnMut(&[u8]),
) {
    if !is_shake(name, customization) {
        bytepad(rate, &[name, customization], &mut put);
    }
}

/// Gives `put` what precedes the message. The tag's length must follow it.
pub(crate) fn kmac_prefix(
    rate: usize,
    key: &[u8],
    customization: &[u8],
    mut put: impl FnMut(&[u8]),
) {
    cshake_prefix(rate, b"KMAC", customization, &mut put);
    bytepad(rate, &[key], &mut put);
}
