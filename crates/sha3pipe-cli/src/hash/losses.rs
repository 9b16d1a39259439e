//! What would be lost if `-o` replaced a file.

use super::journal::xxh3;
use crate::list::escape::shown;
use crate::list::{Entry, Finding, Reader, tag};
use crate::pipeline::Function;
use crate::ui::{about, counted};
use anyhow::Result;
use std::fs::File;
use std::path::Path;

/// Says what the old file has that the new list lacks. Without a new list, it says only what no
/// list of this function could hold.
pub(super) fn losses(
    old: &Path,
    new: Option<&Path>,
    function: Function,
    zero: bool,
) -> Result<Option<String>> {
    if !old.metadata().is_ok_and(|metadata| metadata.len() > 0) {
        return Ok(None);
    }
    let (algorithm, rules) = (function.algorithm, function.rules());
    let read =
        |path, zero| File::open(path).map(|it| Reader::new(it, rules, zero)).map_err(about(path));
    let fingerprints = |it: &Entry| [xxh3(&it.ambiguities.normal(&it.name)), xxh3(&it.digest)];
    let new_entries = new.map(|path| read(path, zero)).transpose()?.into_iter().flatten();
    let mut held: Vec<_> =
        new_entries.filter_map(|(_, it)| Some(fingerprints(&it.into_entry()?))).collect();
    held.sort_unstable();
    let (mut has_entries, mut lost) = (false, [(0, "go", Vec::new()), (0, "change", Vec::new())]);
    for (line, finding) in read(old, false)? {
        let cause = match finding {
            Finding::Entry(entry) if entry.algorithm == algorithm => {
                let [name, digest] = fingerprints(&entry);
                if new.is_some() && held.binary_search(&[name, digest]).is_err() {
                    let kind = &mut lost
                        [usize::from(held.binary_search_by_key(&name, |it| it[0]).is_ok())];
                    *kind = (kind.0 + 1, kind.1, entry.name);
                }
                has_entries = true;
                continue;
            }
            Finding::Entry(entry) => format!("is {}", tag(entry.algorithm)),
            Finding::Damaged(cause) => cause,
            _ => continue,
        };
        return Ok(Some(format!("it is not a list of {} (line {line}: {cause})", tag(algorithm))));
    }
    let losses = lost.iter().filter(|(count, ..)| *count > 0).map(|(count, outcome, last)| {
        let others = if *count > 1 { "…, " } else { "" };
        format!("{} would {outcome} ({others}{})", counted(*count, "entry", "entries"), shown(last))
    });
    let losses = losses.reduce(|a, b| format!("{a} and {b}"));
    Ok(if has_entries { losses } else { Some("it is not a checksum list".into()) })
}
