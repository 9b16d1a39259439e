//! Tells what an update has found, and what it has left to the user.

use super::decide::Change;
use super::new::{NewList, Slot};
use super::prune::Reprieve;
use crate::archive::{Action, Report, Seen, StrayVerdict, Verdict, Verdicts};
use crate::list::escape::shown;
use std::io;

const NOT_MOVED: &str = "keeps its old digest, which the move would lose";

/// A verdict for each file, in the order of the new list.
pub(super) fn report_verdicts(
    new: &NewList<'_>,
    verdicts: &Verdicts,
    report: &mut Report,
) -> io::Result<()> {
    let NewList { survey, changes, .. } = new;
    let add_stray = |report: &mut Report, stray: usize| {
        let verdict = verdicts.strays[stray];
        if changes.is_recorded[stray] {
            return report.add_stray(survey, stray, verdict, Action::Recorded);
        }
        report.add_stray(survey, stray, verdict, Action::Left)?;
        if matches!(verdict, StrayVerdict::Moved { .. }) {
            report.remark(&shown(survey.strays.row(stray).name), NOT_MOVED)?;
        }
        Ok(())
    };
    for slot in new.slots() {
        let entry = match slot {
            Slot::New(stray) => {
                add_stray(report, stray)?;
                continue;
            }
            Slot::Entry(entry) => entry,
        };
        let name = survey.entries.row(entry).name;
        match survey.seen[entry] {
            Seen::Unread => report.add(Verdict::Unread, name, Action::Left)?,
            Seen::Matching => report.add(Verdict::Ok, name, Action::Left)?,
            Seen::Unreadable if changes.entries[entry] == Change::Stays => {
                report.add(Verdict::Unreadable, name, Action::Left)?;
            }
            Seen::Differing(stray) => add_stray(report, stray)?,
            Seen::Absent if verdicts.entries[entry].is_named_elsewhere() => {}
            Seen::Absent if changes.entries[entry] == Change::Stays => {
                report.add(Verdict::Missing, name, Action::Left)?;
            }
            Seen::Absent | Seen::Unreadable => {
                report.add(Verdict::Missing, name, Action::Recorded)?;
            }
        }
    }
    Ok(())
}

/// Says why something was not recorded, and which option would do it.
pub(super) fn explain_rest(new: &NewList<'_>, label: &str, report: &mut Report) -> io::Result<()> {
    for reprieve in &new.changes.reprieves {
        let place = match reprieve {
            Reprieve::Deserted(folder) if !folder.is_empty() => shown(folder),
            _ => label.into(),
        };
        let finding = match reprieve {
            Reprieve::Deserted(folder) if folder.is_empty() => {
                "all listed files are gone, as when a disk is absent"
            }
            Reprieve::Deserted(_) => "all listed files in it are gone, as when a disk is absent",
            Reprieve::Unreadable => "the missing files may be among those that could not be read",
            Reprieve::NoFacts => {
                "missing files have no listed size and time, and may be damaged under new names"
            }
        };
        report.remark(&place, &format!("{finding}; --prune drops them only with --force"))?;
    }
    if new.changes.is_recorded.contains(&false) {
        let text = "files that differ keep their old digests; \
                    --accept PATH records the content that a file has now";
        report.remark(label, text)?;
    }
    Ok(())
}
