//! NIST's byte-oriented test vectors, through the RTL.

use crate::pair;
use sha3pipe_model::{Driver, Inputs, Pipeline, tuser};
use sha3pipe_tests::{Record, records, report};

/// NIST has a file for each of these functions and each of these sets.
struct Family {
    folder: &'static str,
    functions: &'static [&'static str],
    sets: &'static [&'static str],
    /// The field of a record that has the expected result.
    result: &'static str,
}

const SHA3: Family = Family {
    folder: "cavp-sha3",
    functions: &["SHA3_224", "SHA3_256", "SHA3_384", "SHA3_512"],
    sets: &["ShortMsg", "LongMsg"],
    result: "MD",
};

const SHAKE: Family = Family {
    folder: "cavp-shake",
    functions: &["SHAKE128", "SHAKE256"],
    sets: &["ShortMsg", "LongMsg", "VariableOut"],
    result: "Output",
};

/// The files write the empty message as one byte, with a length of zero.
fn cavp_message(record: &Record) -> Vec<u8> {
    if record.get("Len") == Some("0") { Vec::new() } else { record.bytes("Msg") }
}

pub(crate) fn check_sha3_and_shake(pipeline: impl Pipeline, design: &str) {
    let mut driver = Driver::new(pipeline);
    let mut cases = 0;
    for Family { folder, functions, sets, result } in [SHA3, SHAKE] {
        for name in functions {
            let algorithm = name.parse().unwrap();
            for set in sets {
                for record in records(&format!("{folder}/{name}{set}.rsp")) {
                    let due = record.bytes(result);
                    let found = driver.hash_in_turn(algorithm, due.len(), &[cavp_message(&record)]);
                    assert_eq!(found, Ok(vec![due]), "{name}{set}: {:?}", driver.fault());
                    cases += 1;
                }
            }
        }
    }
    report(&format!("{cases} NIST cases passed through the RTL of {design}"));
}

/// SP 800-185's encoding of a number, without the byte that gives its length.
fn digits(number: usize) -> Vec<u8> {
    let bytes = number.to_be_bytes();
    let start = (number.leading_zeros() as usize / 8).min(bytes.len() - 1);
    bytes[start..].to_vec()
}

fn left_encode(number: usize) -> Vec<u8> {
    let mut encoded = digits(number);
    encoded.insert(0, encoded.len() as u8);
    encoded
}

fn right_encode(number: usize) -> Vec<u8> {
    let mut encoded = digits(number);
    encoded.push(encoded.len() as u8);
    encoded
}

/// SP 800-185's `bytepad` of the `encode_string` of each string.
fn bytepad(strings: &[&[u8]], rate: usize) -> Vec<u8> {
    let mut padded = left_encode(rate);
    for string in strings {
        padded.extend(left_encode(8 * string.len()));
        padded.extend_from_slice(string);
    }
    padded.resize(padded.len().next_multiple_of(rate), 0);
    padded
}

/// What the sender gives the engine's cSHAKE for a sample of cSHAKE, KMAC or KMACXOF.
fn sample_message(function: &str, record: &Record, rate: usize) -> Vec<u8> {
    let text = |name| record.get(name).unwrap().trim_matches('"').as_bytes();
    let data = record.bytes("In");
    if function == "cSHAKE" {
        return [bytepad(&[text("N"), text("S")], rate), data].concat();
    }
    let name = bytepad(&[b"KMAC", text("S")], rate);
    let key = bytepad(&[&record.bytes("Key")], rate);
    let output_bits = if function == "KMAC" { 8 * record.bytes("Out").len() } else { 0 };
    [name, key, data, right_encode(output_bits)].concat()
}

/// Sends one message, and returns its result.
fn exchange(pipeline: &mut impl Pipeline, user: u32, message: &[u8]) -> Vec<u8> {
    const CYCLES_TO_WAIT: usize = 1000;
    let mut chunks = message.chunks(pipeline.config().data_width() / 8).peekable();
    while let Some(chunk) = chunks.next() {
        let is_last = chunks.peek().is_none();
        let beat = Inputs::beat(0, user, chunk, is_last);
        while !pipeline.tick(&beat).unwrap().s_axis_tready {}
    }
    let mut result = Vec::new();
    for _ in 0..CYCLES_TO_WAIT {
        let outputs = pipeline.tick(&Inputs::idle()).unwrap();
        if outputs.m_axis_tvalid {
            result.extend_from_slice(outputs.bytes());
        }
    }
    result
}

struct Strength {
    bits: usize,
    /// The function code of the cSHAKE of this strength.
    code: u32,
    rate: usize,
}

const STRENGTHS: [Strength; 2] = [
    Strength { bits: 128, code: tuser::CSHAKE128, rate: 168 },
    Strength { bits: 256, code: tuser::CSHAKE256, rate: 136 },
];

pub(crate) fn check_cshake_and_kmac(pipeline: &mut impl Pipeline, design: &str) {
    let mut cases = 0;
    for function in ["cSHAKE", "KMAC", "KMACXOF"] {
        for Strength { bits, code, rate } in STRENGTHS {
            for record in records(&format!("sp800-185-samples/{function}_{bits}_samples.txt")) {
                let message = sample_message(function, &record, rate);
                let due = record.bytes("Out");
                let user = code | tuser::output_len(due.len() as u16);
                assert_eq!(exchange(pipeline, user, &message), due, "{function}{bits}");
                cases += 1;
            }
        }
    }
    report(&format!("{cases} NIST samples of cSHAKE and KMAC passed through the RTL of {design}"));
}

#[test]
fn nist_short_and_long_messages() {
    for config in ["6:ring", "1:ring:64:1"] {
        check_sha3_and_shake(pair(config), config);
    }
}

#[test]
fn nist_cshake_and_kmac_samples() {
    for config in ["6:ring", "1:ring:64:1"] {
        check_cshake_and_kmac(&mut pair(config), config);
    }
}
