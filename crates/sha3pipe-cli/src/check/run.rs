//! The command: a verdict for each entry, and a summary.

use super::entries::{Task, tasks};
use super::unlisted::survey_unlisted;
use super::verify::{Doubt, Verifier};
use crate::archive::{Action, Survey, Verdict, hint, judge, try_other_digest_types};
use crate::files::{Names, can_read_twice};
use crate::options::{Base, Check, Lists, Verbosity, rerun};
use crate::pipeline::{self, Item, Items};
use crate::ui::{Progress, shown_path};
use anyhow::Result;

/// Returns whether every entry was verified.
pub(crate) fn check(command: &Check) -> Result<bool> {
    let lists = command.lists.clone();
    let progress = Progress::new(command.style.verbosity != Verbosity::Errors, move || {
        if lists.pasted.is_none() && !can_read_twice(&lists.names) {
            return None;
        }
        pipeline::total_size(items(&lists))
    });
    let on_progress = |bytes| progress.add(bytes);
    let mut verifier = Verifier::new(command)?;
    pipeline::run(&command.settings, items(&command.lists), &mut verifier, &[], &on_progress)?;

    let Verifier { mut report, mut differences, listed, tally, .. } = verifier;
    let survey = &mut differences.survey;
    let unread_new_files = match listed {
        Some(listed) => survey_unlisted(command, listed, survey, &mut report, &on_progress)?,
        None => Names::default(),
    };
    try_other_digest_types(&command.settings, survey)?;
    let verdicts = judge(survey);
    differences.report(&verdicts, &mut report)?;
    for name in unread_new_files.iter() {
        report.add(Verdict::New, name, Action::Checked)?;
    }
    report.output.sum_up()?;

    if !verdicts.has_match && command.style.verbosity != Verbosity::Errors {
        for (label, doubt) in &tally.doubts {
            report.remark(label, &explain(doubt, &command.lists, &differences.survey))?;
        }
    }
    for (path, &has_chosen) in command.lists.only.iter().zip(&tally.has_chosen) {
        if !has_chosen {
            report
                .output
                .say(format!("--only {}: no entry is at or under it", shown_path(path)))?;
        }
    }
    if !tally.digest_types.is_empty() {
        for option in command.parameters.unused_by(&tally.digest_types) {
            report.output.say(format!("{option} had no effect: it suits no entry"))?;
        }
    }
    report.finish()?;
    if command.lists.pasted.is_none() {
        report.sum_up()?;
    }
    let has_checked_enough = !tally.has_unverified_list && !tally.has_chosen.contains(&false);
    Ok(has_checked_enough && !report.has_difference_left())
}

fn items<'a>(lists: &'a Lists) -> Items<'a, Verifier<'a>> {
    Box::new(lists.names.iter().flat_map(move |name| {
        let label = if lists.pasted.is_some() { b"--expect" } else { &name[..] };
        tasks(lists, name).map(move |task| match task {
            Task::Verify(request, expected) => Item::File(request, expected),
            Task::Tell(event) => Item::Event(label.into(), event),
        })
    }))
}

fn explain(doubt: &Doubt, lists: &Lists, survey: &Survey) -> String {
    const NOT_FOUND: &str = "no listed file was found; names are relative to the working directory";
    match doubt {
        Doubt::Index { objection } => objection.clone(),
        Doubt::Algorithm { sample } => {
            hint::doubt_algorithm(survey.entries.row(*sample), lists.pasted.is_none())
        }
        Doubt::Folder if lists.base == Base::FolderOfList || lists.names == [b"-"] => {
            NOT_FOUND.into()
        }
        Doubt::Folder => {
            let way_out = rerun("--relative-to-list", &[]);
            format!("{NOT_FOUND}, and {way_out} takes them from the list's folder")
        }
    }
}
