//! NIST's byte-oriented test vectors, through the RTL.

use crate::pair;
use sha3pipe_model::{Driver, Inputs, Pipeline, tuser};
use sha3pipe_tests::{records, report};

pub(crate) fn check_sha3_and_shake(pipeline: impl Pipeline, design: &str) {
    let sha3 = ["SHA3_224", "SHA3_256", "SHA3_384", "SHA3_512"].map(|name| ("cavp-sha3", name));
    let shake = ["SHAKE128", "SHAKE256"].map(|name| ("cavp-shake", name));
    let (mut driver, mut cases) = (Driver::new(pipeline), 0);
    for (folder, name) in sha3.into_iter().chain(shake) {
        let sets = ["ShortMsg", "LongMsg"].into_iter();
        for set in sets.chain((folder == "cavp-shake").then_some("VariableOut")) {
            for record in records(&format!("{folder}/{name}{set}.rsp")) {
                let mut message = record.bytes("Msg");
                if record.get("Len") == Some("0") {
                    message.clear();
                }
                let due = record.bytes(if folder == "cavp-sha3" { "MD" } else { "Output" });
                let found = driver.hash_in_turn(name.parse().unwrap(), due.len(), &[message]);
                assert_eq!(found, Ok(vec![due]), "{name}{set}: {:?}", driver.fault());
                cases += 1;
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

fn bytepad(strings: &[&[u8]], rate: usize) -> Vec<u8> {
    let mut padded = vec![1, rate as u8];
    for string in strings {
        let bits = digits(8 * string.len());
        padded.extend([&[bits.len() as u8], &bits[..], string].concat());
    }
    padded.resize(padded.len().next_multiple_of(rate), 0);
    padded
}

fn exchange(pair: &mut impl Pipeline, user: u32, message: &[u8]) -> Vec<u8> {
    let mut chunks = message.chunks(pair.config().data_width() / 8).peekable();
    while let Some(chunk) = chunks.next() {
        let beat = Inputs::beat(0, user, chunk, chunks.peek().is_none());
        while !pair.tick(&beat).unwrap().s_axis_tready {}
    }
    let outputs = (0..1000).map(|_| pair.tick(&Inputs::idle()).unwrap());
    outputs.filter(|beat| beat.m_axis_tvalid).flat_map(|beat| beat.bytes().to_vec()).collect()
}

pub(crate) fn check_cshake_and_kmac(pair: &mut impl Pipeline, design: &str) {
    let strengths = [(128, tuser::CSHAKE128, 168), (256, tuser::CSHAKE256, 136)];
    let mut cases = 0;
    for stem in ["cSHAKE", "KMAC", "KMACXOF"] {
        for (strength, code, rate) in strengths {
            for record in records(&format!("sp800-185-samples/{stem}_{strength}_samples.txt")) {
                let text = |name| record.get(name).unwrap().trim_matches('"').as_bytes();
                let due = record.bytes("Out");
                let message = if stem == "cSHAKE" {
                    [bytepad(&[text("N"), text("S")], rate), record.bytes("In")].concat()
                } else {
                    let bits = digits(if stem == "KMAC" { 8 * due.len() } else { 0 });
                    let name = bytepad(&[b"KMAC", text("S")], rate);
                    let key = bytepad(&[&record.bytes("Key")], rate);
                    let end = vec![bits.len() as u8];
                    [name, key, record.bytes("In"), bits, end].concat()
                };
                let user = code | tuser::output_len(due.len() as u16);
                assert_eq!(exchange(pair, user, &message), due, "{stem}{strength}");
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
