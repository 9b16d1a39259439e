//! Finds and reads the public test material, which is not part of the project.

use sha3pipe::Kernel;
use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};

/// The Rust code in these pages runs as doctests.
#[cfg(doctest)]
mod pages {
    #[doc = include_str!("../../README.md")]
    struct Readme;
    #[doc = include_str!("../../docs/library.md")]
    struct Library;
    #[doc = include_str!("../../docs/reference/library.md")]
    struct LibraryReference;
    #[doc = include_str!("../../docs/embedded.md")]
    struct Embedded;
    #[doc = include_str!("../../docs/hardware/engine.md")]
    struct Engine;
    #[doc = include_str!("../../docs/hardware/soc.md")]
    struct Soc;
    #[doc = include_str!("../../docs/hardware/dma.md")]
    struct Dma;
    #[doc = include_str!("../../docs/hardware/states.md")]
    struct States;
    #[doc = include_str!("../../docs/hardware/hash-chains.md")]
    struct HashChains;
}

/// A path under `../shared`, beside the checkout. If its whole collection, such as `vectors`, is
/// absent, says which test does not run.
///
/// # Panics
/// If the collection is there and lacks the path, or if it is absent in a strict run: one with
/// `SHA3PIPE_REQUIRE_TOOLS`, where `../shared` is there.
pub fn shared(relative: &str) -> Option<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared");
    let is_required = std::env::var_os("SHA3PIPE_REQUIRE_TOOLS").is_some() && root.exists();
    let path = find(&root, relative, is_required);
    if path.is_none() {
        let thread = std::thread::current();
        let collection = relative.split('/').next()?;
        report(&format!("SKIPPED: {} needs ../shared/{collection}", thread.name()?));
    }
    path
}

fn find(root: &Path, relative: &str, is_required: bool) -> Option<PathBuf> {
    let collection = relative.split('/').next().unwrap_or_default();
    if !is_required && !root.join(collection).exists() {
        return None;
    }
    let path = root.join(relative);
    assert!(path.exists(), "../shared/{relative} is absent or misnamed");
    Some(path)
}

#[test]
#[cfg(panic = "unwind")]
fn only_a_collection_that_is_wholly_absent_and_not_required_is_skipped() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let found = |path, is_required| std::panic::catch_unwind(|| find(root, path, is_required)).ok();
    assert_eq!(found("src/lib.rs", true), Some(Some(root.join("src/lib.rs"))));
    assert_eq!(found("a test's example/file", false), Some(None));
    assert_eq!(found("a test's example/file", true), None);
    assert_eq!(found("src/misnamed", false), None);
}

/// Every form of each kernel that this CPU can run. A slow emulator asks for one name alone, in
/// `SHA3PIPE_ONLY_KERNEL`.
///
/// # Panics
/// If the CPU cannot run that one.
pub fn kernels() -> impl Iterator<Item = Kernel> + Clone {
    let only = std::env::var("SHA3PIPE_ONLY_KERNEL").ok();
    let only = only.map(|name| name.parse::<Kernel>().expect("SHA3PIPE_ONLY_KERNEL").name());
    Kernel::variants().filter(move |kernel| only.is_none_or(|name| name == kernel.name()))
}

/// Prints a line that the test harness does not capture.
pub fn report(line: &str) {
    // A closed standard error is no reason to fail a test.
    let _ = std::io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// One case of a NIST response file, with the `[...]` headers above it.
#[derive(Clone, Default, Debug)]
pub struct Record(HashMap<String, Vec<String>>);

impl Record {
    /// Every value of a field, in order.
    pub fn all(&self, name: &str) -> &[String] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }

    /// A field's last value.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).last().map(String::as_str)
    }

    /// A field in hex.
    ///
    /// # Panics
    /// If it is absent or not hex.
    pub fn bytes(&self, name: &str) -> Vec<u8> {
        hex::decode(self.get(name).expect(name)).expect(name)
    }

    /// A field in decimal.
    ///
    /// # Panics
    /// If it is absent or not a number.
    pub fn number(&self, name: &str) -> usize {
        self.get(name).expect(name).parse().expect(name)
    }
}

/// The cases of a response file under `../shared/vectors`, or none if it is absent.
///
/// # Panics
/// If the file is there but cannot be read or holds no case.
pub fn records(relative: &str) -> Vec<Record> {
    let Some(path) = shared(&format!("vectors/{relative}")) else { return Vec::new() };
    let text = std::fs::read_to_string(path).expect(relative);
    let mut records = Vec::new();
    let mut headers = Record::default();
    let mut open = None;
    // An empty line ends a case, so one more ends the last.
    for line in text.lines().map(str::trim).chain([""]) {
        if line.is_empty() {
            records.extend(open.take());
            continue;
        }
        let Some((name, value)) = line.trim_matches(['[', ']']).split_once('=') else { continue };
        let name = name.trim().to_owned();
        let value = value.trim().to_owned();
        if line.starts_with('[') {
            headers.0.insert(name, vec![value]);
        } else if line.starts_with(char::is_alphabetic) {
            let record = open.get_or_insert_with(|| headers.clone());
            record.0.entry(name).or_default().push(value);
        }
    }
    assert!(!records.is_empty(), "{relative} holds no case");
    records
}
