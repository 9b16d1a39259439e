//! KMAC256 under a key that has been absorbed once.

use sha3pipe::CShake256;

pub(super) const KEY: [u8; 32] = [0x4b; 32];
pub(super) const STATE_BYTES: usize = 200;
/// A saved state of the library ends with the sponge's state, and then a check of so many bytes.
const CHECK_BYTES: usize = 16;

/// The raw state that each message starts with, and then the bytes that follow each message.
pub(super) fn state_and_trailer(tag_bytes: usize) -> Vec<u8> {
    let saved = CShake256::with_function_name(b"KMAC", b"").save();
    let saved = saved.as_ref();
    let mut bytes = saved[saved.len() - CHECK_BYTES - STATE_BYTES..][..STATE_BYTES].to_vec();

    // SP 800-185's `bytepad` of a key of 256 bits, without its zeros.
    let key_block = [&[1, 136, 2, 1, 0], &KEY[..]].concat();
    for (byte, added) in bytes.iter_mut().zip(key_block) {
        *byte ^= added;
    }

    let tag_bits = (8 * tag_bytes).to_be_bytes();
    let digits = tag_bits.iter().skip_while(|&&byte| byte == 0);
    bytes.extend(digits);
    bytes.push((bytes.len() - STATE_BYTES) as u8);
    bytes
}
