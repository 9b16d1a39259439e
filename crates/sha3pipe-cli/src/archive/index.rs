//! `LIST.index`: the facts of the entries whose lines cannot hold them.
//!
//! `docs/reference/archive-files.md` gives the format. A record counts only for one name with one
//! digest, and only if it and the first line are whole. So a stale, foreign or damaged index is
//! just ignored.

use super::facts::Facts;
use crate::files::sys::Time;
use crate::list::{Ambiguities, Entry, MAX_LINE, tag};
use crate::pipeline::{DigestType, Settings};
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use twox_hash::XxHash3_64;

const START: &str = "sha3pipe index 1 ";
const LONGEST_HEADER: u64 = 200;

/// The key's two halves, the size, the time, and a checksum of those four.
type Record = [[u8; 8]; 5];

/// Stands for a name together with its digest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct IndexKey {
    name: u64,
    digest: u64,
}

impl IndexKey {
    pub(crate) fn of_entry(entry: &Entry) -> Self {
        Self::new(&entry.name, &entry.digest)
    }

    pub(crate) fn new(name: &[u8], digest: &[u8]) -> Self {
        let name = XxHash3_64::oneshot(&Ambiguities::default().normal(name));
        Self { name, digest: XxHash3_64::oneshot(digest) }
    }

    pub(crate) fn with_digest(self, digest: &[u8]) -> Self {
        Self { digest: XxHash3_64::oneshot(digest), ..self }
    }
}

pub(crate) struct Index {
    /// As [`Settings::signature`] gives it.
    signature: String,
    /// For each key that was asked for.
    pub(crate) facts: Vec<Option<Facts>>,
}

impl Index {
    /// `None` unless the file has the facts of one of the keys, and so belongs to their list.
    pub(crate) fn read(path: &Path, keys: &[IndexKey]) -> Option<Self> {
        let Opened { signature, seed, mut source } = open(path)?;
        let whole_records = std::iter::from_fn(|| {
            let mut record = Record::default();
            source.read_exact(record.as_flattened_mut()).ok()?;
            Some(record)
        });
        let mut records = whole_records.filter_map(|record| decode(record, seed)).peekable();

        // For an update the records mostly come in the order of the keys, and need no table.
        let mut facts = Vec::with_capacity(keys.len());
        while let Some(wanted) = keys.get(facts.len())
            && let Some((_, found)) = records.next_if(|(key, _)| key == wanted)
        {
            facts.push(Some(found));
        }
        let other_keys = &keys[facts.len()..];
        let mut wanted: HashMap<_, _> = other_keys.iter().map(|&key| (key, None)).collect();
        for (key, found) in records {
            if let Some(place) = wanted.get_mut(&key) {
                *place = Some(found);
            }
        }
        facts.extend(other_keys.iter().map(|key| wanted[key]));
        if facts.iter().any(Option::is_some) { Some(Self { signature, facts }) } else { None }
    }

    pub(crate) fn has_records(path: &Path) -> bool {
        let Some(mut index) = open(path) else { return false };
        index.source.fill_buf().is_ok_and(|records| !records.is_empty())
    }

    /// The algorithm and length in the index's first line, whichever list it belongs to.
    pub(crate) fn named_digest_type(path: &Path) -> Option<DigestType> {
        digest_type_of(&open(path)?.signature)
    }

    /// Why the run's algorithms and parameters cannot be those of this list, if they cannot.
    pub(crate) fn objection(
        &self,
        settings: &Settings,
        digest_types: &[DigestType],
    ) -> Option<String> {
        let listed = digest_type_of(&self.signature)?;
        if !digest_types.contains(&listed) {
            let algorithm = listed.algorithm;
            return Some(format!(
                "its index shows that it is a list of {}; pass -a {algorithm}",
                tag(algorithm)
            ));
        }
        if settings.signature(listed).ok()? != self.signature {
            return Some("its index shows that it was made with another key or parameter".into());
        }
        None
    }
}

/// An index whose first line has been read.
struct Opened {
    signature: String,
    /// The seed of the records' checksums.
    seed: u64,
    source: BufReader<File>,
}

fn open(path: &Path) -> Option<Opened> {
    // Opening a FIFO would wait.
    if !path.is_file() {
        return None;
    }
    let mut source = BufReader::with_capacity(64 << 10, File::open(path).ok()?);
    let mut header = String::new();
    source.by_ref().take(LONGEST_HEADER).read_line(&mut header).ok()?;
    let signature = header.strip_prefix(START)?.trim_end().to_owned();
    Some(Opened { signature, seed: XxHash3_64::oneshot(header.as_bytes()), source })
}

fn digest_type_of(signature: &str) -> Option<DigestType> {
    let mut words = signature.split(' ');
    let algorithm = words.next()?.parse().ok()?;
    let bits: u64 = words.next()?.parse().ok()?;
    if (8..8 * MAX_LINE as u64).contains(&bits) {
        Some(DigestType { algorithm, len: bits / 8 })
    } else {
        None
    }
}

pub(crate) fn write_index(
    out: &mut impl Write,
    signature: &str,
    records: impl Iterator<Item = (IndexKey, Facts)>,
) -> io::Result<()> {
    let header = format!("{START}{signature}\n");
    let seed = XxHash3_64::oneshot(header.as_bytes());
    out.write_all(header.as_bytes())?;
    for (key, facts) in records {
        out.write_all(encode(key, facts, seed).as_flattened())?;
    }
    out.flush()
}

fn encode(key: IndexKey, facts: Facts, seed: u64) -> Record {
    let fields =
        [key.name, key.digest, facts.size, facts.modified.nanoseconds as u64].map(u64::to_le_bytes);
    let checksum = XxHash3_64::oneshot_with_seed(seed, fields.as_flattened());
    let [name, digest, size, time] = fields;
    [name, digest, size, time, checksum.to_le_bytes()]
}

fn decode(record: Record, seed: u64) -> Option<(IndexKey, Facts)> {
    let [name, digest, size, time, _checksum] = record.map(u64::from_le_bytes);
    let key = IndexKey { name, digest };
    let facts = Facts { size, modified: Time::from_nanos(time as i64) };
    if encode(key, facts, seed) == record { Some((key, facts)) } else { None }
}
