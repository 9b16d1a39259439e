//! The command: takes new and moved files into a list, and names each difference.

use super::accept::Acceptance;
use super::decide::{Change, Changes, Consent, decide};
use super::doubt::{entries_in_doubt, witnesses};
use super::new::NewList;
use super::old::OldList;
use super::read::FileReader;
use super::results::{explain_rest, report_verdicts};
use super::scan::{Reading, Scan, scan};
use crate::archive::{
    Draft, Index, Leftover, ListFile, Report, Seen, Survey, Verdicts, hint, judge,
    try_other_digest_types, write_index,
};
use crate::files::{real_path, sys};
use crate::options::Update;
use crate::ui::shown_path;
use anyhow::{Result, bail};

/// Returns whether the list now matches the files, as far as they were read.
pub(crate) fn update(command: &Update) -> Result<bool> {
    let mut report = Report::new(command.style)?;
    let mut list = ListFile::lock(&command.list)?;
    let label = shown_path(&command.list);
    let (old, mut survey) = OldList::read(command, &list.files)?;

    // The unfinished work of a run with other options is left alone. This run then keeps no
    // journal.
    let leftover = list.journal.leftover(&command.settings, old.digest_type, old.format)?;
    let owns_work = matches!(leftover, Leftover::Nothing | Leftover::Usable);
    if command.must_resume && !owns_work {
        return Err(list.journal.refusal(leftover, "leave out --resume"));
    }

    let Scan { mut reading, settling, absent_inputs, displaced } =
        scan(command, &list.files, &old, &mut survey, &mut report)?;
    let mut acceptance = Acceptance::new(command);
    acceptance.add_unread_files(&survey, &mut reading);
    let mut reader = FileReader::new(&command.settings, old.digest_type, settling);
    if owns_work && !reading.is_empty() {
        reader.keep_journal(command, &mut list, &old, leftover)?;
    }

    // Each pass reads files and judges again, until the verdicts call for no further file. While
    // nothing has proved the key, each pass tries eight times as many files as the one before.
    let mut witness_count = 1;
    let (verdicts, changes) = loop {
        if !reading.is_empty() {
            reader.read(reading, &mut survey, &mut report)?;
            try_other_digest_types(&command.settings, &mut survey)?;
        }
        let verdicts = judge(&survey);
        let consent = Consent {
            accepts: acceptance.of_strays(&survey),
            prunes: command.prunes,
            is_forced: command.is_forced,
            has_fault: report.has_unreadable(),
            displaced: &displaced,
            may_be_mount_point: &|folder| may_be_mount_point(folder, &absent_inputs),
        };
        let changes = decide(&survey, &verdicts, &consent);

        let is_key_at_stake = survey.strays.len() > 0 || !changes.is_empty();
        let entries = if is_key_at_stake && !old.is_confirmed && !verdicts.has_match {
            let entries = witnesses(&survey, witness_count);
            witness_count *= 8;
            entries
        } else {
            entries_in_doubt(&survey, &verdicts, &changes)
        };
        if entries.is_empty() {
            break (verdicts, changes);
        }
        reading = Reading { entries, ..Reading::default() };
    };
    let notes = reader.finish();

    if needs_match(&old, &survey, &verdicts) {
        if leftover == Leftover::Nothing {
            list.journal.discard_work();
        }
        let changes = Changes::none(&survey);
        let unchanged = NewList { old: &old, survey: &survey, changes: &changes, notes: &notes };
        report_verdicts(&unchanged, &verdicts, &mut report)?;
        report.finish()?;
        bail!("{label}: left as it was, because {}", why_no_match(&old, &survey));
    }
    if survey.entries.len() == 0 && survey.strays.len() == 0 && old.status.is_none() {
        report.finish()?;
        bail!("{label}: not written, because no file was hashed");
    }

    let new = NewList { old: &old, survey: &survey, changes: &changes, notes: &notes };
    let drafts = write_drafts(command, &list, &new, &verdicts)?;
    // The report comes first, so that nothing changes unreported.
    report_verdicts(&new, &verdicts, &mut report)?;
    report.finish()?;
    commit(&list, &new, drafts)?;
    if owns_work {
        list.journal.discard_work();
    }

    explain_rest(&new, &label, &mut report)?;
    let is_each_path_used = acceptance.report_unused(&mut report)?;
    report.output.sum_up()?;
    report.sum_up()?;
    Ok(is_each_path_used && !report.has_difference_left())
}

/// Whether a disk may be missing at this folder: it is a directory, a link, or an input that does
/// not exist.
fn may_be_mount_point(folder: &[u8], absent_inputs: &[Vec<u8>]) -> bool {
    // With its final slash, the name would stand for the link's target.
    if sys::path(folder.strip_suffix(b"/").unwrap_or(folder)).is_symlink() {
        return true;
    }
    let folder = real_path(&sys::path(folder));
    folder.is_dir() || absent_inputs.iter().any(|input| real_path(&sys::path(input)) == folder)
}

/// Whether files were read with an algorithm or key that nothing has shown to be the list's.
fn needs_match(old: &OldList, survey: &Survey, verdicts: &Verdicts) -> bool {
    !old.is_confirmed && !verdicts.has_match && survey.strays.len() > 0
}

fn why_no_match(old: &OldList, survey: &Survey) -> String {
    let differing = survey.seen.iter().enumerate().filter_map(|(entry, seen)| match *seen {
        Seen::Differing(stray) => Some((survey.strays.row(stray).facts?.size, entry)),
        _ => None,
    });
    match differing.min() {
        None => "no listed file was found that could show its algorithm".into(),
        Some(_) if old.digest_type.has_parameters() => {
            "no entry matches with this key and these parameters".into()
        }
        Some((_, smallest)) => hint::doubt_algorithm(survey.entries.row(smallest), true),
    }
}

#[derive(Default)]
struct Drafts {
    list: Option<Draft>,
    index: Option<Draft>,
}

fn write_drafts(
    command: &Update,
    list: &ListFile,
    new: &NewList<'_>,
    verdicts: &Verdicts,
) -> Result<Drafts> {
    let mut drafts = Drafts::default();
    if new.has_other_lines() {
        let draft = drafts.list.insert(list.draft_list()?);
        new.write(&mut draft.output)?;
    }
    // An index vouches for the algorithm, so it is written only when that is known.
    let is_confirmed = new.old.is_confirmed || verdicts.has_match;
    let is_needed = new.indexed_facts().next().is_some() || Index::has_records(&list.files.index);
    if is_confirmed && new.has_other_facts() && is_needed {
        let draft = drafts.index.insert(list.draft_index()?);
        let signature = command.settings.signature(new.digest_type())?;
        write_index(&mut draft.output, &signature, new.indexed_facts())?;
    }
    Ok(drafts)
}

fn commit(list: &ListFile, new: &NewList<'_>, drafts: Drafts) -> Result<()> {
    let mut history = list.history();
    new.old.require_unchanged()?;
    for (entry, &change) in new.survey.entries.rows().zip(&new.changes.entries) {
        if change == Change::Retires {
            history.add(entry)?;
        }
    }
    list.commit(history, drafts.list, drafts.index)
}
