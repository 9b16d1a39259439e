//! Random histories of an archive, played on real folders.

use super::{CHECK, json_rows, text, verdicts};
use crate::support::Dir;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sha3::{Digest, Sha3_256};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::time::Duration;

const FOLDERS: usize = 3;
const PLACES: usize = 4 * FOLDERS;

#[derive(Clone, Copy, Debug)]
struct Form {
    /// The list's options.
    right: &'static str,
    /// The options of a mistake that an update must refuse.
    wrong: &'static str,
}

const FORMS: [Form; 5] = [
    Form { right: "", wrong: "-a keccak256" },
    Form { right: "--json", wrong: "-a keccak256" },
    Form { right: "-a keccak256", wrong: "" },
    Form { right: "-a kmac128 --tag --key-file key", wrong: "--key-file wrong" },
    Form { right: "-a kmac128 --json --key-file key", wrong: "--key-file wrong" },
];

#[derive(Clone, Debug)]
enum Event {
    /// Adds a file, or edits one.
    Write(usize),
    Empty(usize),
    Rot(usize),
    /// It replaces any file that is there.
    Move {
        from: usize,
        to: usize,
    },
    Copy {
        from: usize,
        to: usize,
    },
    Swap(usize, usize),
    SwapFolders(usize, usize),
    Delete(usize),
    CopyTreeWithTimes,
    CopyTreeWithoutTimes,
    ShiftTimes,
    CoarsenTimes {
        rounds_up: bool,
    },
    /// Unmounts the folder, or mounts it again.
    ToggleMount(usize),
}

#[derive(Clone, Debug)]
enum Run {
    Plain,
    WithMistake,
    Consenting(String),
}

fn event() -> impl Strategy<Value = Event> {
    let place = || 0..PLACES;
    prop_oneof![
        5 => place().prop_map(Event::Write),
        1 => place().prop_map(Event::Empty),
        3 => place().prop_map(Event::Rot),
        5 => (place(), place()).prop_map(|(from, to)| Event::Move { from, to }),
        1 => (place(), place()).prop_map(|(from, to)| Event::Copy { from, to }),
        2 => (place(), place()).prop_map(|(a, b)| Event::Swap(a, b)),
        1 => (0..FOLDERS, 0..FOLDERS).prop_map(|(a, b)| Event::SwapFolders(a, b)),
        2 => place().prop_map(Event::Delete),
        1 => Just(Event::CopyTreeWithTimes),
        1 => Just(Event::CopyTreeWithoutTimes),
        1 => Just(Event::ShiftTimes),
        1 => any::<bool>().prop_map(|rounds_up| Event::CoarsenTimes { rounds_up }),
        1 => (0..FOLDERS).prop_map(Event::ToggleMount),
    ]
}

fn run() -> impl Strategy<Value = Run> {
    let consents = ["--prune", "--accept p", "--accept p --prune --force", "--accept p/0/0"];
    prop_oneof![
        5 => Just(Run::Plain),
        1 => Just(Run::WithMistake),
        2 => select(consents.map(String::from).to_vec()).prop_map(Run::Consenting),
    ]
}

#[derive(Clone)]
struct File {
    content: Vec<u8>,
    time: Duration,
    is_rotten: bool,
}

/// What the folders hold, by place.
#[derive(Default)]
struct Archive {
    files: BTreeMap<usize, File>,
    is_unmounted: [bool; FOLDERS],
    /// Makes each new content and time unlike all others.
    ticks: u32,
}

fn name(place: usize) -> String {
    format!("p/{}/{}", place % FOLDERS, place / FOLDERS)
}

impl Archive {
    /// All contents have one size, so that it tells nothing.
    fn fresh_file(&mut self) -> File {
        self.ticks += 1;
        let time = Duration::new(1_000_000_000 + 100_000 * u64::from(self.ticks), 123_456_789);
        File {
            content: Sha3_256::digest(self.ticks.to_le_bytes()).to_vec(),
            time,
            is_rotten: false,
        }
    }

    fn swap(&mut self, a: usize, b: usize) {
        let from_a = self.files.remove(&a);
        let from_b = self.files.remove(&b);
        self.files.extend(from_a.map(|file| (b, file)));
        self.files.extend(from_b.map(|file| (a, file)));
    }

    fn apply(&mut self, event: &Event) {
        let fresh = self.fresh_file();
        match *event {
            Event::Write(place) => _ = self.files.insert(place, fresh),
            Event::Empty(place) => _ = self.files.insert(place, File { content: vec![], ..fresh }),
            Event::Rot(place) => {
                if let Some(file) = self.files.get_mut(&place)
                    && !file.content.is_empty()
                {
                    *file = File { time: file.time, is_rotten: true, ..fresh };
                }
            }
            Event::Move { from, to } => {
                if let Some(file) = self.files.remove(&from) {
                    self.files.insert(to, file);
                }
            }
            Event::Copy { from, to } => {
                if let Some(file) = self.files.get(&from).cloned() {
                    self.files.insert(to, File { time: fresh.time, ..file });
                }
            }
            Event::Swap(a, b) => self.swap(a, b),
            Event::SwapFolders(a, b) => {
                for first in (0..PLACES).step_by(FOLDERS) {
                    self.swap(first + a, first + b);
                }
            }
            Event::Delete(place) => _ = self.files.remove(&place),
            // Each step writes all files anew, with new numbers and change times.
            Event::CopyTreeWithTimes => {}
            Event::CopyTreeWithoutTimes => {
                for place in 0..PLACES {
                    let time = self.fresh_file().time;
                    self.files.entry(place).and_modify(|file| file.time = time);
                }
            }
            Event::ShiftTimes => {
                for file in self.files.values_mut() {
                    file.time += Duration::from_secs(3600);
                }
            }
            Event::CoarsenTimes { rounds_up } => {
                for file in self.files.values_mut().filter(|file| file.time.subsec_nanos() > 0) {
                    file.time = Duration::from_secs(file.time.as_secs() + 2 * u64::from(rounds_up));
                }
            }
            Event::ToggleMount(folder) => self.is_unmounted[folder] ^= true,
        }
    }

    fn lay_out(&self, dir: &Dir) {
        _ = fs::remove_dir_all(dir.path("p"));
        for folder in 0..FOLDERS {
            fs::create_dir_all(dir.path(format!("p/{folder}"))).unwrap();
        }
        for (&place, file) in &self.files {
            if !self.is_unmounted[place % FOLDERS] {
                dir.write(name(place), &file.content);
                dir.set_time(&name(place), file.time);
            }
        }
    }

    fn is_rotten(&self, path: &str) -> bool {
        self.files.iter().any(|(&place, file)| name(place) == path && file.is_rotten)
    }
}

/// The digest of each name in a list of any form.
fn digests(list: &str) -> BTreeMap<String, String> {
    let find = |line: &str, is_wanted: fn(&&str) -> bool| {
        line.split([' ', '"', '(', ')']).find(is_wanted).unwrap().to_owned()
    };
    let entry =
        |line| (find(line, |word| word.starts_with("p/")), find(line, |word| word.len() == 64));
    list.lines().map(entry).collect()
}

fn assert_nothing_good_is_damaged(archive: &Archive, verdicts: &[String]) {
    for verdict in verdicts.iter().filter(|verdict| verdict.contains(" damaged")) {
        assert!(archive.is_rotten(verdict.split(' ').next().unwrap()), "{verdict}");
    }
}

/// An update may leave a file unread, if its size and time are as listed.
fn assert_same_verdicts(mut checked: Vec<String>, mut updated: Vec<String>) {
    for unread in updated.extract_if(.., |verdict| verdict.ends_with(" unread")) {
        let alike = ["ok", "damaged"].map(|status| unread.replace("unread", status));
        let place = checked.iter().position(|verdict| alike.contains(verdict));
        checked.remove(place.unwrap_or_else(|| panic!("{unread}, and {checked:?}")));
    }
    assert_eq!(checked, updated);
}

fn play(form: Form, starts_with_index: bool, steps: &[(Vec<Event>, Run)]) {
    let Form { right, wrong } = form;
    let dir = Dir::with(&["key", "wrong"]);
    let mut archive = Archive::default();
    for place in 0..PLACES - FOLDERS {
        archive.apply(&Event::Write(place));
    }
    archive.lay_out(&dir);
    let update = if starts_with_index { "--update" } else { "" };
    dir.run(&format!("-r p -o S {update} {right}")).exits(0);
    // From now on `--json` is for the results, and the list has its form.
    let right = right.replace("--tag", "");

    let mut ever_listed = BTreeSet::new();
    for (events, run) in steps {
        for event in events {
            archive.apply(event);
        }
        archive.lay_out(&dir);
        let list_before = dir.read("S");
        let before = digests(&list_before);
        ever_listed.extend(before.values().cloned());
        if before.is_empty() {
            return;
        }

        let options = if let Run::WithMistake = run { wrong } else { &right };
        let consent = if let Run::Consenting(consent) = run { consent.as_str() } else { "" };
        let checked = verdicts(&dir.run(&format!("{CHECK} --json {options}")));
        let ran = dir.update(&format!("--json {options} {consent}"));
        let updated = verdicts(&ran);
        assert_nothing_good_is_damaged(&archive, &checked);
        assert_nothing_good_is_damaged(&archive, &updated);

        let after = digests(&dir.read("S"));
        let listed: BTreeSet<_> = after.values().cloned().collect();
        let history = json_rows(&dir.read("S.history"));
        for digest in &ever_listed {
            assert!(
                listed.contains(digest) || history.iter().any(|row| text(row, "digest") == digest)
            );
        }
        if let Run::WithMistake = run {
            assert_eq!(dir.read("S"), list_before);
            continue;
        }
        if consent.is_empty() {
            assert!(before.values().all(|digest| listed.contains(digest)));
            // A listed name can only have got the digest of another entry.
            for (name, digest) in &after {
                assert!(!before.contains_key(name) || before.values().any(|old| old == digest));
            }
        }
        assert_same_verdicts(checked, updated);
        if ran.status.success() {
            let left = verdicts(&dir.run(&format!("{CHECK} --json --quiet {right}")));
            assert!(left.iter().all(|verdict| verdict.ends_with(" damaged")), "{left:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(150, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(25),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_history_loses_a_digest_or_calls_a_good_file_damaged(
        form in select(&FORMS[..]),
        starts_with_index in prop::bool::weighted(0.8),
        steps in prop::collection::vec((prop::collection::vec(event(), 1..5), run()), 1..8),
    ) {
        play(form, starts_with_index, &steps);
    }
}
