//! The checks can fail: each of these faults in the RTL is caught.

use crate::{HARDWARE, pair_from, traffic};
use sha3pipe_model::aesha3::Config;
use std::fs;
use std::path::Path;

/// Runs random traffic on a copy of the RTL with one text replaced.
fn is_caught(config: Config, file: &str, sound: &str, faulty: &str) {
    let copy = tempfile::tempdir().unwrap();
    for folder in ["rtl", "aesha3"] {
        fs::create_dir(copy.path().join(folder)).unwrap();
        for entry in fs::read_dir(Path::new(HARDWARE).join(folder)).unwrap().map(Result::unwrap) {
            fs::copy(entry.path(), copy.path().join(folder).join(entry.file_name())).unwrap();
        }
    }
    let path = copy.path().join("aesha3").join(file);
    let text = fs::read_to_string(&path).unwrap();
    assert_eq!(text.matches(sound).count(), 1, "{file} must hold `{sound}` once");
    fs::write(path, text.replace(sound, faulty)).unwrap();
    let failure = traffic::check(pair_from(copy.path(), config)).expect_err("it went unnoticed");
    assert!(failure.contains("cycle ") && failure.contains("m_axis_tdata"), "{failure}");
}

#[test]
fn aesha3_base_with_one_wrong_table_entry() {
    is_caught(Config::base(), "aesha3_table.sv", "= COLUMN;", "= COLUMN ^ 32'(n == 300);");
}

#[test]
fn aesha3_core_with_a_counter_that_loses_its_carry() {
    is_caught(Config::core(true), "aesha3_loader.sv", "&& carry_q)", "&& carry_q && b != 9)");
}
