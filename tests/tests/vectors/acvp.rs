//! NIST's ACVP sets.

use crate::case::{Bits, Case, check, check_repeated};
use serde_json::Value;
use sha3pipe::Kernel;
use sha3pipe_tests::{report, shared};
use std::io::Read;

const HASHES: [&str; 10] = [
    "SHA3-256-2.0",
    "SHA3-512-2.0",
    "SHAKE-128-1.0",
    "SHAKE-256-1.0",
    "cSHAKE-128-1.0",
    "cSHAKE-256-1.0",
    "TupleHash-128-1.0",
    "TupleHash-256-1.0",
    "ParallelHash-128-1.0",
    "ParallelHash-256-1.0",
];
const MACS: [&str; 4] =
    ["HMAC-SHA3-224-2.0", "HMAC-SHA3-256-2.0", "HMAC-SHA3-384-2.0", "HMAC-SHA3-512-2.0"];

/// A test, with its group's fields where it has none of its own.
pub(crate) struct Test {
    pub(crate) file: &'static str,
    pub(crate) fields: Value,
}

pub(crate) fn tests(types: &[&str]) -> Vec<Test> {
    let mut tests = Vec::new();
    for file in HASHES.into_iter().chain(MACS) {
        let Some(path) = shared(&format!("vectors/acvp/{file}.json.gz")) else { continue };
        let mut text = String::new();
        flate2::read::GzDecoder::new(std::fs::File::open(path).unwrap())
            .read_to_string(&mut text)
            .unwrap();
        let mut set: Value = serde_json::from_str(&text).unwrap();
        for group in set["testGroups"].as_array_mut().unwrap() {
            let members = group["tests"].take();
            if types.iter().any(|kind| group["testType"] == *kind) {
                tests.extend(members.as_array().unwrap().iter().map(|test| {
                    let mut fields = group.clone();
                    fields.as_object_mut().unwrap().extend(test.as_object().unwrap().clone());
                    Test { file, fields }
                }));
            }
        }
    }
    tests
}

pub(crate) fn bytes(value: &Value) -> Vec<u8> {
    hex::decode(value.as_str().unwrap_or("")).unwrap()
}

impl Test {
    pub(crate) fn number(&self, name: &str) -> Option<usize> {
        self.fields[name].as_u64().map(|number| number as usize)
    }

    fn function(&self) -> String {
        let name = self.file.rsplit_once('-').unwrap().0.to_lowercase();
        if name.contains("sha3") { name } else { name.replace('-', "") }
    }

    /// The answer in this test, or in one of its Monte Carlo checkpoints.
    pub(crate) fn answer(&self, fields: &Value) -> Bits {
        let output = [bytes(&fields["md"]), bytes(&fields["mac"])].concat();
        match fields["outLen"].as_u64() {
            Some(len) if self.file.starts_with("SHAKE") => Bits::low(output, len as usize),
            Some(len) => Bits::high(output, len as usize),
            None => Bits::whole(output),
        }
    }

    pub(crate) fn case(&self) -> Case {
        let fields = &self.fields;
        let text = |name: &str| fields[name].as_str().unwrap_or("").as_bytes().to_vec();
        let len = self.number("len").or(self.number("msgLen")).unwrap_or(0);
        assert_ne!(fields["hexCustomization"], true);
        Case {
            xof: fields["xof"] == true,
            tuple: fields["tuple"]
                .as_array()
                .map_or(vec![], |items| items.iter().map(bytes).collect()),
            key: bytes(&fields["key"]),
            function_name: text("functionName"),
            customization: text("customization"),
            block_size: self.number("blockSize").unwrap_or(0),
            ..Case::new(
                &self.function(),
                Bits::high(bytes(&fields["msg"]), len),
                self.answer(fields),
            )
        }
    }
}

#[test]
fn one_shot_cases() {
    let Some(list) = shared("vectors/acvp/ParallelHash-known-bad.tsv") else { return };
    let list = std::fs::read_to_string(list).unwrap();
    let is_listed = |test: &Test| {
        let row = format!("{}.json.gz\t{}", test.file, test.fields["tcId"]);
        list.lines().any(|line| line == row)
    };
    let (wrong, right): (Vec<_>, Vec<_>) = tests(&["AFT", "VOT"]).into_iter().partition(is_listed);
    assert!(right.iter().all(|test| test.case().expected.len > 0));
    check("acvp", &right.iter().map(Test::case).collect::<Vec<_>>());

    // NIST's generator drops a last block that holds only a partial byte.
    assert_eq!(wrong.len(), list.lines().count() - 1);
    for mut case in wrong.iter().map(Test::case) {
        assert_ne!(case.compute(Kernel::detect(), case.expected.len), case.expected);
        case.message = Bits::low(case.message.bytes, case.message.len / 8 * 8);
        assert_eq!(case.compute(Kernel::detect(), case.expected.len), case.expected);
    }
    report(&format!(
        "acvp: {} listed errors are the hash of the message without its last bits",
        wrong.len()
    ));
}

#[test]
#[ignore = "hashes 30 GiB on each kernel"]
fn messages_of_gibibytes() {
    for test in tests(&["LDT"]) {
        let message = &test.fields["largeMsg"];
        let len = message["fullLength"].as_u64().unwrap() / 8;
        check_repeated(
            &test.function(),
            &bytes(&message["content"]),
            len,
            &bytes(&test.fields["md"]),
        );
    }
}
