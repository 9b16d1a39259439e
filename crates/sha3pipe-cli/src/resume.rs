//! Reads what an interrupted run has left, for `--resume`.

use crate::list::{Entry, Line, MAX_LINE, Rules, parse_line};
use crate::message::{about, shown_path};
use crate::settings::{Function, Settings};
use anyhow::{Result, bail};
use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::ops::Range;
use std::path::Path;

pub(crate) const WAY_OUT: &str = "repeat those options, or leave out --resume to start again";

/// Where in the partial list the line of each finished file is.
pub(crate) type Finished = HashMap<Box<[u8]>, Range<u64>>;

/// The format's version, the algorithm, the length, and a digest that depends on every other parameter.
pub(crate) fn describe_algorithm(settings: &Settings) -> Result<String> {
    let Function { algorithm, len } = settings.function();
    let mut hasher = settings.hasher(settings.function())?;
    let mut sample = vec![0; len.min(16) as usize];
    hasher.update(b"sha3pipe partial list");
    hasher.finalize_reader().read(&mut sample);
    Ok(format!("1 {algorithm} {} {}\n", len * 8, const_hex::encode(sample)))
}

/// The whole lines of a partial list, and their total length.
pub(crate) fn read_finished(
    settings: &Settings,
    file: &File,
    path: &Path,
) -> Result<(Finished, u64)> {
    let (format, function) = (settings.format(false), settings.function());
    let rules = Rules {
        algorithm: Some(function.algorithm),
        length: Some(function.len),
        ..settings.rules()
    };
    let (mut source, mut finished, mut start) = (BufReader::new(file), Finished::default(), 0);
    let (mut line, mut rewritten) = (Vec::new(), Vec::new());
    for number in 1u64.. {
        line.clear();
        let mut limited = source.by_ref().take(MAX_LINE as u64 + 1);
        limited.read_until(format.line_end(), &mut line).map_err(about(path))?;
        let text = line.strip_suffix(&[format.line_end()]);
        let name = match text.map(|text| parse_line(text, rules)) {
            None if is_torn(&line, rules) => break,
            Some(Line::Entry(Entry { name, digest, bytes, .. })) => {
                let (facts, mut rest) =
                    ((&name[..], function.algorithm, bytes.unwrap_or(0)), &digest[..]);
                rewritten.clear();
                format.write_entry(&mut rewritten, facts, function.len, |piece| {
                    _ = rest.read(piece)
                })?;
                (rewritten == line).then_some(name)
            }
            _ => None,
        };
        let Some(name) = name else {
            let label = shown_path(path);
            bail!(
                "{label}:{number}: is damaged, over 1 MiB or written with other options; {WAY_OUT}"
            );
        };
        let end = start + line.len() as u64;
        finished.insert(name.into(), start..end);
        start = end;
    }
    Ok((finished, start))
}

/// Whether text without a line end is a piece of one line, and not lines with the other line end.
fn is_torn(text: &[u8], rules: Rules) -> bool {
    let is_entry = |part| matches!(parse_line(part, rules), Line::Entry(_));
    let mut parts = text.split(|&byte| byte == b'\n' || byte == 0);
    text.len() <= MAX_LINE && !(parts.next().is_some_and(is_entry) && parts.any(is_entry))
}
