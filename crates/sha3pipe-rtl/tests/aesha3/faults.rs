//! The checks can fail: each of these faults in the RTL is caught.

use crate::{HARDWARE, pair_from, traffic};
use sha3pipe_model::aesha3::Config;
use std::fs;
use std::path::Path;

/// Runs random traffic on a copy of the RTL with one text replaced.
fn is_caught(config: Config, file: &str, sound: &str, faulty: &str) {
    let copy = tempfile::tempdir().unwrap();
    let folder = copy.path().join("aesha3");
    let list = Path::new(HARDWARE).join("aesha3/aesha3.f");
    fs::create_dir(&folder).unwrap();
    for name in fs::read_to_string(&list).unwrap().lines().chain(["aesha3.f", "aesha3.vlt"]) {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::copy(list.with_file_name(name), folder.join(name)).unwrap();
    }
    let path = folder.join(file);
    let text = fs::read_to_string(&path).unwrap();
    assert_eq!(text.matches(sound).count(), 1, "{file} must hold `{sound}` once");
    fs::write(path, text.replace(sound, faulty)).unwrap();
    let failure = traffic::check(pair_from(copy.path(), config)).expect_err("it went unnoticed");
    assert!(failure.contains("cycle ") && failure.contains("m_axis_tdata"), "{failure}");
}

#[test]
fn aesha3_base_with_one_wrong_table_entry() {
    is_caught(Config::base(), "aesha3_table.sv", "= COLUMN;", "= COLUMN ^ 32'(n == 44);");
}

#[test]
fn aesha3_core_with_a_counter_that_loses_its_carry() {
    is_caught(Config::core(true), "aesha3_counter.sv", "&& carry_q)", "&& carry_q && b != 9)");
}
