//! Messages that are not whole bytes, against a sponge that takes a bit at a time.

use crate::oracle::{left_encode, right_encode, xof};
use crate::pattern;
use sha3::Digest;
use sha3pipe::*;

/// The bits beyond those that count are not all zero.
const LAST: u8 = 0b1011_0101;

fn bits_of(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().flat_map(|byte| (0..8).map(move |place| byte >> place & 1)).collect()
}

/// The first 32 bytes of FIPS 202's sponge, over the `keccak` crate.
fn sponge(rate: usize, message: &[u8], domain: &[u8]) -> Vec<u8> {
    let mut padded = [message, domain, &[1]].concat();
    padded.resize((padded.len() + 1).next_multiple_of(8 * rate) - 1, 0);
    padded.push(1);
    let mut state = [0u64; 25];
    for block in padded.chunks(8 * rate) {
        for (place, &bit) in block.iter().enumerate() {
            state[place / 64] ^= u64::from(bit) << (place % 64);
        }
        keccak::Keccak::new().with_p1600::<24>(|permute| permute(&mut state));
    }
    state[..4].iter().flat_map(|word| word.to_le_bytes()).collect()
}

struct Message {
    whole: Vec<u8>,
    /// How many bits of `LAST` follow the whole bytes.
    bits: u32,
    /// The same message, with an item for each bit.
    all: Vec<u8>,
}

/// Messages that end around the end of a block.
fn messages() -> Vec<Message> {
    let mut messages = Vec::new();
    for len in [0, 1, 134, 135, 136, 137] {
        for bits in 0..8 {
            let whole = pattern(len, 0);
            let all = [&bits_of(&whole), &bits_of(&[LAST])[..bits as usize]].concat();
            messages.push(Message { whole, bits, all });
        }
    }
    messages
}

macro_rules! fed {
    ($new:expr, $whole:expr) => {{
        let mut hasher = $new;
        hasher.update(&$whole);
        hasher
    }};
}

#[test]
fn each_padding_may_follow_any_count_of_bits() {
    for Message { whole, bits, all } in messages() {
        let mut shake = [0; 32];
        fed!(Shake256::new(), whole).finalize_xof_bits(LAST, bits).read(&mut shake);
        for (output, domain) in [
            (fed!(Keccak256::new(), whole).finalize_bits(LAST, bits), &[][..]),
            (fed!(Sha3_256::new(), whole).finalize_bits(LAST, bits), &[0, 1]),
            (shake, &[1, 1, 1, 1]),
        ] {
            assert_eq!(output[..], sponge(136, &all, domain), "{} bits, {domain:?}", all.len());
        }
    }
}

#[test]
fn hmac_of_a_bit_string_follows_its_definition() {
    for Message { whole, bits, all } in messages() {
        let inner = sponge(136, &[bits_of(&[0x36; 136]), all].concat(), &[0, 1]);
        let expected = sha3::Sha3_256::digest([&[0x5c; 136], &inner[..]].concat());
        assert_eq!(fed!(HmacSha3_256::new(b""), whole).finalize_bits(LAST, bits), expected[..]);
    }
}

#[test]
fn parallel_hash_of_a_bit_string_follows_its_definition() {
    for (Message { whole, bits, all }, output_bits) in
        messages().into_iter().zip((249..=256).cycle())
    {
        let leaves = all.chunks(8 * 8).map(|block| sponge(168, block, &[1, 1, 1, 1]));
        let trailer = [right_encode(leaves.len()), right_encode(output_bits)].concat();
        let input = [left_encode(8), leaves.flatten().collect(), trailer].concat();
        let root = cshake::CShake128::new_with_function_name(b"ParallelHash", b"");
        let mut expected = xof(root, &input, 32);
        expected[31] &= 0xff >> (256 - output_bits);

        let hasher = fed!(ParallelHash128::new(8, b"").unwrap(), whole);
        let mut output = [0; 32];
        hasher.finalize_bits_into(LAST, bits, &mut output, output_bits);
        assert_eq!(output[..], expected, "{} bits to {output_bits}", all.len());
    }
}

#[test]
fn kmac_of_a_bit_string_follows_its_definition() {
    let block = |start: &[u8]| bits_of(&[start, &vec![0; 136 - start.len()]].concat());
    let prefix = [block(b"\x01\x88\x01\x20KMAC\x01\x00"), block(b"\x01\x88\x01\x00")].concat();
    for Message { whole, bits, all } in messages() {
        let input = [&prefix[..], &all, &bits_of(&right_encode(256))].concat();
        let mut tag = [0; 32];
        fed!(Kmac256::new(b"", b""), whole).finalize_bits_into(LAST, bits, &mut tag, 256);
        assert_eq!(tag[..], sponge(136, &input, &[0, 0]), "{} bits", all.len());
    }
}
