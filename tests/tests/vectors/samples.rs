//! The examples of SP 800-185 and RFC 9861.

use crate::case::{Bits, Case, check};
use sha3pipe_tests::{records, shared};

#[test]
fn sp800_185() {
    let mut cases = Vec::new();
    for stem in [
        "cSHAKE_",
        "KMAC_",
        "KMACXOF_",
        "Tuple_Hash_",
        "Tuple_Hash_XOF_",
        "ParallelHash",
        "ParallelHashXOF",
    ] {
        for strength in [128, 256] {
            let function =
                format!("{}{strength}", stem.replace("XOF", "").replace('_', "").to_lowercase());
            for record in records(&format!("sp800-185-samples/{stem}{strength}_samples.txt")) {
                let text =
                    |name| record.get(name).unwrap_or("").trim_matches('"').as_bytes().to_vec();
                let bytes = |names: &[&str]| {
                    names
                        .iter()
                        .find(|name| record.get(name).is_some())
                        .map_or(vec![], |name| record.bytes(name))
                };
                let message = bytes(&["In", "Msg"]);
                let expected = bytes(&["Out", "MD"]);
                assert!(!expected.is_empty());
                cases.push(Case {
                    xof: stem.contains("XOF"),
                    tuple: record
                        .all("Tuple")
                        .iter()
                        .map(|item| hex::decode(item).unwrap())
                        .collect(),
                    key: bytes(&["Key"]),
                    function_name: text("N"),
                    customization: text("S"),
                    block_size: record.get("B").map_or(0, |_| record.number("B")),
                    ..Case::new(&function, Bits::whole(message), Bits::whole(expected))
                });
            }
        }
    }
    check("sp800-185-samples", &cases);
}

#[test]
fn rfc9861() {
    let Some(path) = shared("vectors/rfc9861/vectors.tsv") else { return };
    let bytes = |field: &str| match field.split_once(':') {
        Some(("ptn", len)) => {
            (0..len.parse().unwrap()).map(|index: usize| (index % 251) as u8).collect()
        }
        Some((_, digits)) => hex::decode(digits).unwrap(),
        None => Vec::new(),
    };
    let case = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let [function, message, domain, customization, _, skip, expected] = fields[..] else {
            panic!("{line}")
        };
        Case {
            domain: u8::from_str_radix(domain, 16).ok(),
            customization: bytes(customization),
            skip: skip.parse().unwrap(),
            ..Case::new(
                &function.to_lowercase(),
                Bits::whole(bytes(message)),
                Bits::whole(hex::decode(expected).unwrap()),
            )
        }
    };
    let table = std::fs::read_to_string(path).unwrap();
    let cases: Vec<_> = table.lines().skip(1).map(case).collect();
    check("rfc9861", &cases);
}
