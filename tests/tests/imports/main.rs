//! In every crate, imports run one way. A re-export counts as an import of the module that defines
//! the item, and a folder imports whatever its modules do.

mod modules;
mod source;

use modules::{Import, Module, Modules};
use source::Source;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut packages = vec![repository().join("xtask")];
    for entry in fs::read_dir(repository().join("crates")).unwrap() {
        packages.push(entry.unwrap().path());
    }
    let mut found = Vec::new();
    for package in packages {
        for Import { from, to } in Modules::read(&package.join("src")).circles() {
            found.push(format!(
                "{}: {} imports {}",
                package.display(),
                from.join("::"),
                to.join("::")
            ));
        }
    }
    assert!(found.is_empty(), "these imports make circles:\n{}", found.join("\n"));
}

#[test]
fn no_command_imports_another() {
    fn command_of(module: &Module) -> Option<&str> {
        let folder = module.first()?.as_str();
        ["check", "hash", "records", "update"].into_iter().find(|&command| command == folder)
    }
    let modules = Modules::read(&repository().join("crates/sha3pipe-cli/src"));
    for Import { from, to } in modules.imports() {
        let Some(command) = command_of(&to) else { continue };
        let is_root = from.is_empty();
        assert!(is_root || command_of(&from) == Some(command), "{from:?} imports {to:?}");
    }
}

/// Counts the imports on circles in a crate where `a` imports `b::c`, which has this text.
fn imports_on_circles(text_of_c: &str) -> usize {
    let files = [
        ("", "pub use a::{A, A as Renamed};"),
        ("a", "use crate::b::{c::{C, D}, B};"),
        ("b", ""),
        ("b/c", text_of_c),
    ];
    let mut modules = BTreeMap::new();
    for (name, text) in files {
        let module = name.split_terminator('/').map(String::from).collect();
        modules.insert(module, Source::parse(text).unwrap());
    }
    Modules(modules).circles().len()
}

#[test]
fn a_circle_is_found_through_a_re_export_and_a_folder() {
    assert_eq!(imports_on_circles("fn f(_: crate::A) {}"), 2);
    assert_eq!(imports_on_circles("use crate::Renamed;"), 2);
}

#[test]
fn a_circle_is_found_within_a_macro_and_after_a_test() {
    assert_eq!(imports_on_circles("macro_rules! m { () => { vec![$crate::A::new()] } }"), 2);
    assert_eq!(imports_on_circles("#[cfg(test)] mod tests; use crate::A;"), 2);
}

#[test]
fn comments_strings_and_tests_import_nothing() {
    assert_eq!(imports_on_circles("use super::B; // crate::A"), 0);
    assert_eq!(imports_on_circles(r#"const NAME: &str = "crate::A";"#), 0);
    assert_eq!(imports_on_circles("#[test] fn f() { crate::A::new(); }"), 0);
}
