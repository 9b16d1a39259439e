//! Imports run one way.

use crate::support::in_package;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// The source of a module, with that of the modules inside it.
fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// The modules in a folder must have an order in which each names only earlier ones.
fn assert_no_circle(folder: &Path, prefix: &str) {
    let mut modules = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        if path.is_dir() && name != "tests" {
            assert_no_circle(&path, "super::");
        }
        modules.insert(name, source(&path));
    }
    while !modules.is_empty() {
        let names: Vec<_> = modules.keys().cloned().collect();
        modules.retain(|name, text| {
            names.iter().any(|other| other != name && text.contains(&format!("{prefix}{other}::")))
        });
        assert!(modules.len() < names.len(), "a circle in {}: {names:?}", folder.display());
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    assert_no_circle(&in_package("src"), "crate::");
}
