//! The checks can fail: each of these faults in the RTL is caught.

use crate::{FILE_LIST, pair_from, traffic};
use std::fs;
use std::path::Path;

/// Why random traffic fails on a copy of the RTL with one text replaced.
fn failure_with(file: &str, sound: &str, faulty: &str) -> String {
    let copy = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(Path::new(FILE_LIST).parent().unwrap()).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), copy.path().join(entry.file_name())).unwrap();
    }
    let text = fs::read_to_string(copy.path().join(file)).unwrap();
    assert_eq!(text.matches(sound).count(), 1, "{file} must hold `{sound}` once");
    fs::write(copy.path().join(file), text.replace(sound, faulty)).unwrap();
    let pair = pair_from(copy.path().join("sha3pipe.f"), "1".parse().unwrap());
    traffic::check(pair).expect_err("the fault went unnoticed")
}

fn assert_names(failure: &str, what: &str) {
    assert!(failure.contains("cycle ") && failure.contains(what), "{failure}");
}

#[test]
fn a_wrong_round_constant() {
    let failure =
        failure_with("sha3pipe_stage.sv", "CONSTANT[j];", "CONSTANT[j] ^ (pass == 17 && j == 3);");
    assert_names(&failure, "m_axis_tdata");
    assert_eq!(failure.matches("Message {").count(), 1, "it did not shrink: {failure}");
}

#[test]
fn a_lost_padding_bit() {
    let failure = failure_with("sha3pipe_block_store.sv", "j == 12 || ", "");
    assert_names(&failure, "m_axis_tdata");
}

#[test]
fn an_ignored_tready() {
    let failure = failure_with("sha3pipe_emitter.sv", "!valid_o || ready_i", "1'b1 || ready_i");
    assert_names(&failure, "m_axis_t");
}

#[test]
fn a_failed_assertion_is_an_error_and_not_an_abort() {
    let failure = failure_with("sha3pipe_fifo.sv", "!(push_i && full_o)", "!push_i");
    assert_names(&failure, "an RTL assertion failed");
}
