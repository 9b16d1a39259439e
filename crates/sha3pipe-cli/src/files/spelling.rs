//! Finds a listed file whose name was spelt another way on another system.

use super::sys::exists;
use crate::list::Ambiguities;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use unicode_normalization::UnicodeNormalization;

/// No system has longer paths.
const LONGEST: usize = 32 << 10;

/// The spelling that exists, for a name that does not.
pub(crate) fn respell(name: &[u8], ambiguities: Ambiguities) -> Option<Vec<u8>> {
    if is_plain(name, ambiguities) || name.len() > LONGEST || name == b"-" || exists(name) {
        return None;
    }
    let found = spellings_of(name, ambiguities).into_iter().find_map(find_file)?;
    // A file of this name must not be taken for standard input.
    Some(if found == b"-" { b"./-".into() } else { found })
}

/// Whether the name has no other spelling. Most have none, and then cost no look at the disk.
fn is_plain(name: &[u8], ambiguities: Ambiguities) -> bool {
    // Without an early exit this compiles to vector code.
    let has_plain_bytes =
        name.iter().fold(true, |all, byte| all & !matches!(byte, b'%' | b'\\' | 0x80..));
    let is_trimmed = name.trim_ascii().len() == name.len();
    has_plain_bytes && is_trimmed && !ambiguities.carriage_return && !ambiguities.mode_mark
}

/// The name, and what each combination of changes makes of it.
fn spellings_of(name: &[u8], ambiguities: Ambiguities) -> Vec<Vec<u8>> {
    let mut spellings = vec![name.to_vec()];
    let mut also = |change: fn(&[u8]) -> Vec<u8>| {
        let changed = spellings.iter().map(|name| change(name));
        let new: Vec<_> = changed.filter(|name| !spellings.contains(name)).collect();
        spellings.extend(new);
    };
    if ambiguities.carriage_return {
        also(|name| [name, b"\r"].concat());
    }
    if ambiguities.mode_mark {
        also(|name| name.get(1..).unwrap_or_default().to_vec());
    }
    if ambiguities.blanks {
        also(|name| name.trim_ascii().to_vec());
        also(without_size);
        also(without_percent_escapes);
    }
    also(Ambiguities::with_slashes);
    spellings
}

/// The spelling itself if it exists, or else one that exists with its accents in another form.
fn find_file(spelling: Vec<u8>) -> Option<Vec<u8>> {
    if exists(&spelling) {
        return Some(spelling);
    }
    if spelling.is_ascii() {
        return None;
    }
    recompose(str::from_utf8(&spelling).ok()?)
}

/// 7-Zip's table has the size, set flush right, before the name.
fn without_size(name: &[u8]) -> Vec<u8> {
    let size = name.trim_ascii_start();
    let digits = size.iter().take_while(|byte| byte.is_ascii_digit()).count();
    match size[digits..].strip_prefix(b"  ") {
        Some(rest) if name.starts_with(b" ") => rest.to_vec(),
        _ => name.to_vec(),
    }
}

/// Whether the name is a number, a blank and the name of a file that exists. The number may be a
/// size, but real names such as `01 Intro.mp3` look the same, so this only leads to a hint.
pub(crate) fn may_start_with_size(name: &[u8]) -> bool {
    let name = name.trim_ascii_start();
    let digits = name.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let rest = &name[digits..];
    digits > 0 && rest.first().is_some_and(u8::is_ascii_whitespace) && exists(rest.trim_ascii())
}

/// BagIt (RFC 8493, section 2.1.3) escapes just these three.
fn without_percent_escapes(name: &[u8]) -> Vec<u8> {
    let Ok(name) = str::from_utf8(name) else { return name.to_vec() };
    let escapes = [("%0A", "\n"), ("%0a", "\n"), ("%0D", "\r"), ("%0d", "\r"), ("%25", "%")];
    let mut name = name.to_owned();
    for (escape, plain) in escapes {
        name = name.replace(escape, plain);
    }
    name.into()
}

/// Tries both forms of accents, a folder at a time, as a tree may have come from several systems.
fn recompose(name: &str) -> Option<Vec<u8>> {
    let mut found = Vec::new();
    for part in name.split_inclusive('/') {
        let forms: [String; 3] = [part.into(), part.nfc().collect(), part.nfd().collect()];
        let mut paths = forms.iter().map(|form| [&found[..], form.as_bytes()].concat());
        found = paths.find(|path| exists(path))?;
    }
    Some(found)
}

/// Keeps one file from passing for two spellings. The lists may name both `a` and `a `; if the
/// second is deleted, the first is found in its place. Files are held as fingerprints.
#[derive(Default)]
pub(crate) struct Spellings {
    /// Has a random key, so that nobody can choose two names with the same fingerprint.
    fingerprints: RandomState,
    /// The files that an entry names exactly.
    literal: HashSet<u64>,
    /// The files that were found for another spelling, each with that spelling.
    respelt: HashMap<u64, Vec<u8>>,
}

impl Spellings {
    /// Gives the file `name` to the entry that lists it as `spelling`, which is empty if the two
    /// are the same. If two spellings want one file, this returns the one that has to go without,
    /// which may be an earlier entry's.
    pub(crate) fn claim(
        &mut self,
        name: &[u8],
        spelling: Vec<u8>,
        ambiguities: Ambiguities,
    ) -> Option<Vec<u8>> {
        let name = Ambiguities::default().normal(name);
        let normal = ambiguities.normal(&spelling);
        let file = self.fingerprints.hash_one(&name);
        if spelling.is_empty() || normal == name {
            self.literal.insert(file);
            // This spares most lists a second lookup for each entry.
            if self.respelt.is_empty() {
                return None;
            }
            return self.respelt.remove(&file);
        }
        if self.literal.contains(&file) {
            return Some(spelling);
        }
        let first_spelling = self.respelt.entry(file).or_insert(normal.to_vec());
        if *first_spelling == *normal { None } else { Some(spelling) }
    }
}
