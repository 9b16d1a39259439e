//! The list that is being updated.

use crate::archive::{Companions, Facts, Index, IndexKey, Row, Seen, Survey};
use crate::files::sys::{self, Status};
use crate::list::{Ambiguities, Entry, Finding, Format, Layout, Reader, Rules};
use crate::options::{Update, rerun};
use crate::pipeline::DigestType;
use crate::ui::{about, shown_path, usage};
use anyhow::{Result, bail, ensure};
use std::fs::File;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// What the survey does not say of an entry.
pub(super) struct Line {
    /// Its place in the decoded text, with its end.
    pub(super) span: Range<usize>,
    pub(super) ambiguities: Ambiguities,
    /// Whether its facts belong in the line, and not in the index.
    pub(super) is_json: bool,
}

pub(super) struct OldList {
    pub(super) path: PathBuf,
    pub(super) rules: Rules,
    /// For each entry.
    pub(super) lines: Vec<Line>,
    /// For each entry, by the name as it is listed.
    pub(super) keys: Vec<IndexKey>,
    /// The algorithm and length of new lines.
    pub(super) digest_type: DigestType,
    pub(super) format: Format,
    pub(super) ends_in_crlf: bool,
    /// Whether the index or the lines prove that the run has the list's algorithm and key.
    pub(super) is_confirmed: bool,
    /// `None` if there is no list yet.
    pub(super) status: Option<Status>,
}

/// What the lines of a list say.
#[derive(Default)]
struct Contents {
    survey: Survey,
    lines: Vec<Line>,
    keys: Vec<IndexKey>,
    first: Option<Entry>,
    digest_types: Vec<DigestType>,
    /// Whether some line leaves its algorithm, key or parameters open.
    has_unstated: bool,
}

impl Contents {
    /// Refuses a list that could not be written back without a loss.
    fn read(command: &Update, path: &Path) -> Result<Self> {
        let label = shown_path(path);
        let file = File::open(path).map_err(about(path))?;
        let mut reader = Reader::new(file, command.form.rules(), command.form.ends_in_nul());
        let mut contents = Self::default();
        while let Some((line, finding)) = reader.next() {
            match finding {
                Finding::Entry(entry) => contents.add(entry, reader.span()),
                Finding::Skipped => {}
                Finding::Damaged(cause) => {
                    bail!("{label}:{line}: {cause}; the list is left as it was")
                }
                Finding::Nameless(_) => bail!("{label}:{line}: has no file name"),
                Finding::Signed => {
                    let way_out = rerun("--force", &["--update", "--prune"]);
                    bail!("{label}: is signed, and cannot be updated; {way_out} makes a new list")
                }
            }
        }
        Ok(contents)
    }

    fn add(&mut self, entry: Entry, span: Range<usize>) {
        let digest_type = DigestType::of(&entry);
        if self.digest_types.last() != Some(&digest_type) {
            self.digest_types.push(digest_type);
        }
        let is_named = matches!(entry.format.layout, Layout::Tagged | Layout::Json);
        self.has_unstated |= !is_named || digest_type.has_parameters();

        self.survey.add_entry(Row::of_entry(&entry, Facts::of_entry(&entry)), Seen::Unread);
        self.keys.push(IndexKey::of_entry(&entry));
        let is_json = entry.format.layout == Layout::Json;
        self.lines.push(Line { span, ambiguities: entry.ambiguities, is_json });
        self.first.get_or_insert(entry);
    }
}

impl OldList {
    /// Also returns a survey of the entries, with their facts. Refuses another algorithm or key, if
    /// the index shows it.
    pub(super) fn read(command: &Update, files: &Companions) -> Result<(Self, Survey)> {
        let path = &files.list;
        let label = shown_path(path);
        let status = sys::status_of(path).ok();
        let contents =
            if status.is_some() { Contents::read(command, path)? } else { Contents::default() };
        let Contents { mut survey, lines, keys, first, digest_types, has_unstated } = contents;

        // A list from which all was pruned may still have its title.
        let is_list = first.is_some() || files.history.exists();
        let has_text = status.is_some_and(|status| status.size > 0);
        ensure!(is_list || !has_text, "{label}: left as it was, because it is not a checksum list");
        // A failed copy or sync leaves an empty list, and filling it anew would record any damage.
        ensure!(
            status.is_none() || has_text || !Index::has_records(&files.index),
            "{label}: is empty, although its index shows that it had entries; \
             restore it, or delete it to start a new list"
        );

        let (digest_type, format) = command.form.settle(first.as_ref())?;
        let refusal = |error| usage(format!("--backend: {error}; try --backend auto"));
        command.settings.backend.supports(digest_type).map_err(refusal)?;
        command.settings.hasher(digest_type).map_err(usage)?;
        let index = Index::read(&files.index, &keys);
        let is_confirmed = !has_unstated || index.is_some();
        if let Some(index) = index {
            if let Some(objection) = index.objection(&command.settings, &digest_types) {
                bail!("{label}: left as it was, because {objection}");
            }
            survey.take_facts(index.facts);
        }
        survey.knows_parameters = is_confirmed;

        let old = Self {
            path: path.clone(),
            rules: command.form.rules(),
            lines,
            keys,
            digest_type,
            format,
            ends_in_crlf: first.is_some_and(|entry| entry.ambiguities.carriage_return),
            is_confirmed,
            status,
        };
        Ok((old, survey))
    }

    /// The lock keeps other runs away, but not an editor.
    pub(super) fn require_unchanged(&self) -> Result<()> {
        let traces = |status: Status| (status.size, status.modified, status.changed);
        let now = sys::status_of(&self.path).ok();
        let label = shown_path(&self.path);
        ensure!(now.map(traces) == self.status.map(traces), "{label}: changed during the run");
        Ok(())
    }
}
