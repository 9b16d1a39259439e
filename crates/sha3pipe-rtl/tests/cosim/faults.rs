//! The checks can fail: each of these faults in the RTL is caught.

use crate::{FILE_LIST, builder, erasure, traffic};
use sha3pipe_model::{Lockstep, Model, Pipeline};
use sha3pipe_rtl::Rtl;
use std::fs;
use std::path::Path;

/// Makes engines from a copy of the RTL with one text replaced.
fn planted(file: &str, sound: &str, faulty: &str) -> impl Fn() -> Rtl + use<> {
    let copy = tempfile::tempdir().unwrap();
    let list = Path::new(FILE_LIST);
    for name in fs::read_to_string(list).unwrap().lines().chain(["sha3pipe.f"]) {
        let path = copy.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(list.with_file_name(name), path).unwrap();
    }
    let text = fs::read_to_string(copy.path().join(file)).unwrap();
    assert_eq!(text.matches(sound).count(), 1, "{file} must hold `{sound}` once");
    fs::write(copy.path().join(file), text.replace(sound, faulty)).unwrap();
    move || builder(copy.path().join("sha3pipe.f")).build("1".parse().unwrap()).unwrap()
}

/// Why random traffic fails on it.
fn failure_with(file: &str, sound: &str, faulty: &str) -> String {
    let rtl = planted(file, sound, faulty)();
    let pair = Lockstep::new(Model::new(*rtl.config()), rtl);
    traffic::check(pair).expect_err("the fault went unnoticed")
}

fn assert_names(failure: &str, what: &str) {
    assert!(failure.contains("cycle ") && failure.contains(what), "{failure}");
}

#[test]
fn a_wrong_round_constant() {
    let failure = failure_with(
        "keccak/sha3pipe_stage.sv",
        "CONSTANT[j];",
        "CONSTANT[j] ^ (pass == 17 && j == 3);",
    );
    assert_names(&failure, "m_axis_tdata");
    assert_eq!(failure.matches("Message {").count(), 1, "it did not shrink: {failure}");
}

#[test]
fn a_lost_padding_bit() {
    let failure =
        failure_with("control/sha3pipe_fetcher.sv", "bank) + 1;", "bank) + 1 && bank != 4;");
    assert_names(&failure, "m_axis_tdata");
}

/// The port's `sha3pipe_handshake` sees it before the model does.
#[test]
fn an_ignored_tready() {
    let failure =
        failure_with("control/sha3pipe_emitter.sv", "!valid_o || ready_i", "1'b1 || ready_i");
    assert_names(&failure, "an RTL assertion failed");
}

#[test]
fn a_state_store_that_is_not_erased() {
    let build = planted("control/sha3pipe_retirer.sv", "park_o <= 1'b1;", "park_o <= 1'b0;");
    assert!(erasure::find_trace(build).is_some());
}

#[test]
fn a_failed_assertion_is_an_error_and_not_an_abort() {
    let failure = failure_with("common/sha3pipe_fifo.sv", "!(pop_i && !valid_o)", "!pop_i");
    assert_names(&failure, "an RTL assertion failed");
}
