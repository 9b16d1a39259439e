//! No damaged list may pass while a file goes unchecked.

use crate::list::{Finding, Format, Layout, Reader, Rules};
use sha3pipe::Algorithm;
use shake::digest::{ExtendableOutput, Update};

const SECTOR: usize = 512;

fn noise(seed: usize, len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    shake::Shake128::default().chain(seed.to_le_bytes()).finalize_xof_into(&mut bytes);
    bytes
}

struct File {
    name: Vec<u8>,
    digest: Vec<u8>,
}

/// A list in one form, of files whose contents all differ.
struct Sample {
    format: Format,
    rules: Rules,
    files: Vec<File>,
    list: Vec<u8>,
}

/// Each form, with digests of each base64 padding, the shortest that need no `-l`, and shorter
/// ones.
fn samples(count: usize) -> Vec<Sample> {
    use Algorithm::{Sha3_224, Sha3_256, Sha3_384, Shake128};
    let digests = [(Sha3_224, 28), (Sha3_256, 32), (Sha3_384, 48), (Shake128, 16), (Shake128, 6)];
    let mut samples = Vec::new();
    for (algorithm, len) in digests {
        for layout in [Layout::Plain, Layout::Tagged, Layout::Json] {
            for (zero, base64) in [(false, false), (false, true), (true, false), (true, true)] {
                let format = Format { layout, base64, zero, terminal: false };
                let first_seed = samples.len() * count;
                let files = (0..count).map(|index| file(index, noise(first_seed + index, len)));
                samples.push(Sample::new(format, algorithm, files.collect()));
            }
        }
    }
    samples
}

fn file(index: usize, digest: Vec<u8>) -> File {
    let names = ["p/J 1.jpg", "3", "back\\slash", "é (2)"];
    let name = format!("{}{}", names[index % 4], "x".repeat(index / 4));
    File { name: name.into_bytes(), digest }
}

impl Sample {
    fn new(format: Format, algorithm: Algorithm, files: Vec<File>) -> Self {
        let mut list = Vec::new();
        for file in &files {
            list.extend(format.line(super::info(&file.name, algorithm), &file.digest));
        }
        let mut rules = Rules::default();
        if algorithm.has_variable_output() {
            rules.algorithm = Some(algorithm);
        }
        let len = files[0].digest.len();
        if len < 16 {
            rules.length = Some(len as u64);
        }
        Self { format, rules, files, list }
    }

    /// A check passes if nothing is damaged and each entry's digest is that of some file. Any
    /// name is let through here, so this holds for whatever other spellings a check may try.
    fn assert_noticed(&self, list: &[u8]) {
        let mut is_checked = vec![false; self.files.len()];
        for (_, finding) in Reader::new(list, self.rules, false) {
            match finding {
                Finding::Damaged(_) | Finding::Nameless(_) => return,
                Finding::Entry(entry) => {
                    let found = self.files.iter().position(|file| file.digest == entry.digest);
                    let Some(index) = found else { return };
                    // No other spelling makes a name this much longer, so the check would fail.
                    if entry.name.len() > self.files[index].name.len() + 3 {
                        return;
                    }
                    is_checked[index] = true;
                }
                Finding::Skipped | Finding::Signed => {}
            }
        }
        // A list without entries fails too.
        let agree = is_checked.iter().all(|&file| file == is_checked[0]);
        assert!(agree, "{:?} passes: {}", self.format, list.escape_ascii());
    }
}

#[test]
fn every_flipped_bit_and_lost_byte_is_noticed() {
    for sample in samples(4) {
        let entries = Reader::new(&sample.list[..], sample.rules, false);
        assert_eq!(entries.filter(|(_, finding)| matches!(finding, Finding::Entry(_))).count(), 4);
        for at in 0..sample.list.len() {
            let mut list = sample.list.clone();
            for bit in 0..8 {
                list[at] = sample.list[at] ^ 1 << bit;
                sample.assert_noticed(&list);
            }
            list.remove(at);
            sample.assert_noticed(&list);
        }
    }
}

#[test]
fn every_overwritten_sector_is_noticed() {
    for sample in samples(40) {
        // In a list of other names, a sector could start where any line does.
        let line_starts = sample.list.iter().enumerate().filter(|(_, byte)| b"\n\0".contains(byte));
        let line_starts = line_starts.map(|(at, _)| at + 1).filter(|&at| at < sample.list.len());
        for start in (0..sample.list.len()).step_by(SECTOR).chain(line_starts) {
            let len = SECTOR.min(sample.list.len() - start);
            for sector in [vec![0; len], vec![0xff; len], noise(start, len)] {
                let mut list = sample.list.clone();
                list[start..][..len].copy_from_slice(&sector);
                sample.assert_noticed(&list);
            }
        }
    }
}
