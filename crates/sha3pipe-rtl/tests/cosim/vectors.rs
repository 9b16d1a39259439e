//! NIST's byte-oriented test vectors, through the RTL.

use crate::pair;
use sha3pipe_model::Driver;
use sha3pipe_tests::{records, report};

#[test]
fn nist_short_and_long_messages() {
    let sha3 = ["SHA3_224", "SHA3_256", "SHA3_384", "SHA3_512"].map(|name| ("cavp-sha3", name));
    let shake = ["SHAKE128", "SHAKE256"].map(|name| ("cavp-shake", name));
    for config in ["6:ring", "1:ring:64:1"] {
        let (mut driver, mut cases) = (Driver::new(pair(config)), 0);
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
        report(&format!("{cases} NIST cases passed through the RTL of {config}"));
    }
}
