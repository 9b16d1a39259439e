//! Hexadecimal text, made in the place of its bytes, so that no tag is copied to the stack.

/// Fills `text` with the digits of the bytes in its second half.
pub(super) fn expand(mut text: &mut [u8]) {
    // The first half has room for the digits of half of the bytes. After those digits, the remaining
    // bytes again fill the second half of what is left.
    while text.len() > 2 {
        let (room, bytes) = text.split_at_mut(text.len() / 2);
        let (pairs, _) = room.as_chunks_mut();
        for (pair, &byte) in pairs.iter_mut().zip(&*bytes) {
            *pair = digits(byte);
        }
        let written = 2 * pairs.len();
        text = &mut text[written..];
    }
    if let [_, last] = *text {
        text.copy_from_slice(&digits(last));
    }
}

/// Uses arithmetic, because a table would be indexed by secret bytes, and would keep the compiler from using vectors.
fn digits(byte: u8) -> [u8; 2] {
    const EACH: u16 = 0x0101;
    let nibbles = u16::from(byte >> 4) | u16::from(byte & 0xf) << 8;
    // Adding 6 carries out of a nibble from 10 on.
    let letters = (nibbles + 6 * EACH) >> 4 & EACH;
    let digits = nibbles + u16::from(b'0') * EACH + letters * u16::from(b'a' - b'0' - 10);
    digits.to_le_bytes()
}
