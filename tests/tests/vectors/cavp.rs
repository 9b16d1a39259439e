//! NIST's CAVP response files.

use crate::case::{Bits, Case, check};
use sha3pipe_tests::records;

pub(crate) const SHA3: [&str; 4] = ["SHA3_224", "SHA3_256", "SHA3_384", "SHA3_512"];
pub(crate) const SHAKE: [&str; 2] = ["SHAKE128", "SHAKE256"];

pub(crate) fn function(stem: &str) -> String {
    stem.to_lowercase().replace('_', "-")
}

fn cases(folder: &str, stems: &[&str], kinds: &[&str]) -> Vec<Case> {
    let mut cases = Vec::new();
    for stem in stems {
        for kind in kinds {
            for record in records(&format!("{folder}/{stem}{kind}.rsp")) {
                let message = match record.get("Len") {
                    Some(_) => Bits::low(record.bytes("Msg"), record.number("Len")),
                    None => Bits::whole(record.bytes("Msg")),
                };
                let expected = match record.get("MD") {
                    Some(_) => Bits::whole(record.bytes("MD")),
                    None => Bits::low(record.bytes("Output"), record.number("Outputlen")),
                };
                cases.push(Case::new(&function(stem), message, expected));
            }
        }
    }
    cases
}

#[test]
fn sha3() {
    check("cavp-sha3", &cases("cavp-sha3", &SHA3, &["ShortMsg", "LongMsg"]));
}

#[test]
fn shake() {
    check("cavp-shake", &cases("cavp-shake", &SHAKE, &["ShortMsg", "LongMsg", "VariableOut"]));
}

#[test]
fn bit_lengths() {
    let sha3 = cases("cavp-bits", &SHA3, &["ShortMsg"]);
    check("cavp-bits", &[sha3, cases("cavp-bits", &SHAKE, &["ShortMsg", "VariableOut"])].concat());
}
