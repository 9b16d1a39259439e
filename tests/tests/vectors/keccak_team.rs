//! The Keccak team's files: the contest's vectors, and traces of permutations and sponges.

use crate::case::{Bits, Case, check, check_repeated};
use sha3pipe::low_level::*;
use sha3pipe_tests::{records, report, shared};

const SIZES: [usize; 4] = [224, 256, 384, 512];

#[test]
fn original_keccak() {
    let mut cases = Vec::new();
    for size in SIZES {
        for record in records(&format!("keccak-original/ShortMsgKAT_{size}.txt")) {
            let message = Bits::high(record.bytes("Msg"), record.number("Len"));
            cases.push(Case::new(
                &format!("keccak-{size}"),
                message,
                Bits::whole(record.bytes("MD")),
            ));
        }
    }
    check("keccak-original", &cases);
}

#[test]
#[ignore = "hashes 4 GiB on each kernel"]
fn original_keccak_of_a_gibibyte() {
    for size in SIZES {
        for record in records(&format!("keccak-original/ExtremelyLongMsgKAT_{size}.txt")) {
            let text = record.get("Text").unwrap().as_bytes();
            let len = record.number("Repeat") as u64 * text.len() as u64;
            check_repeated(&format!("keccak-{size}"), text, len, &record.bytes("MD"));
        }
    }
}

fn read(relative: &str) -> String {
    shared(&format!("vectors/{relative}"))
        .map_or(String::new(), |path| std::fs::read_to_string(path).unwrap())
}

/// The numbers on the line after each line that starts with the label.
fn after(text: &str, label: &str) -> Vec<Vec<u8>> {
    let pairs = text.lines().zip(text.lines().skip(1)).filter(|(line, _)| line.starts_with(label));
    pairs
        .map(|(_, line)| {
            line.split_whitespace().map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect()
        })
        .collect()
}

fn permute(width: usize, state: &[u8]) -> Vec<u8> {
    macro_rules! with {
        ($function:ident, $word:ty, $rounds:literal) => {{
            let mut words =
                std::array::from_fn(|index| <$word>::from_le_bytes(state.as_chunks().0[index]));
            $function(&mut words, $rounds);
            words.map(<$word>::to_le_bytes).concat()
        }};
    }
    match width {
        200 => with!(keccak_p200, u8, 18),
        400 => with!(keccak_p400, u16, 20),
        800 => with!(keccak_p800, u32, 22),
        _ => with!(keccak_p1600, u64, 24),
    }
}

fn check_permutations(name: &str, width: usize, text: &str) {
    let inputs = after(text, "Input of permutation");
    let outputs = after(text, "State after permutation");
    let permuted: Vec<_> = inputs.iter().map(|input| permute(width, input)).collect();
    assert_eq!(permuted, outputs, "{name}");
    if !text.is_empty() {
        assert!(!inputs.is_empty());
        report(&format!("{name}: {} permutations pass", inputs.len()));
    }
}

#[test]
fn permutations() {
    for width in [200, 400, 800, 1600] {
        let name = format!("keccak-f/KeccakF-{width}-IntermediateValues.txt");
        check_permutations(&name, width, &read(&name));
    }
}

#[test]
fn sponge_traces() {
    let mut cases = Vec::new();
    let mut all = String::new();
    for name in
        ["SHA3-224", "SHA3-256", "SHA3-384", "SHA3-512", "SHAKE128", "SHAKE256", "r1344c256"]
    {
        let text = read(&format!("keccak-sponge/KeccakSpongeIntermediateValues_{name}.txt"));
        for example in text.split("+++ Example").skip(1) {
            let bytes = after(example, "Input message (last byte").concat();
            let mut message =
                Bits::low(bytes, after(example, "Input message (in bits").concat().len());
            let expected = Bits::whole(after(example, "Squeezed block").concat());
            if name != "r1344c256" {
                cases.push(Case::new(&name.to_lowercase(), message, expected));
                continue;
            }
            // No function has this bare sponge, so it is built on the permutation.
            message.bytes.resize((message.len + 2).next_multiple_of(1344) / 8, 0);
            message.bytes[message.len / 8] |= 1 << (message.len % 8);
            *message.bytes.last_mut().unwrap() |= 0x80;
            let mut state = vec![0; 200];
            for block in message.bytes.chunks(168) {
                for (byte, input) in state.iter_mut().zip(block) {
                    *byte ^= input;
                }
                state = permute(1600, &state);
            }
            assert_eq!(state[..168], expected.bytes[..168]);
        }
        all += &text;
    }
    check("keccak-sponge", &cases);
    check_permutations("keccak-sponge", 1600, &all);
}
