//! `--unlisted`: the files that no list names.

use crate::archive::{Action, Companions, Facts, Report, Row, Survey, Verdict};
use crate::files::{FileSet, Names, Origin, Skipped, Walk, sys};
use crate::list::escape::shown;
use crate::options::Check;
use crate::pipeline::{self, Item, Outcome, Receiver, Request};
use crate::ui::cause;
use anyhow::Result;
use std::convert::Infallible;
use std::io::{self, Write};

/// Finds the files that no list names. If an entry is lost, one of them may be its file under a new
/// name, so they are hashed into the survey. Otherwise they need no reading, and are returned.
pub(super) fn survey_unlisted(
    command: &Check,
    listed: FileSet,
    survey: &mut Survey,
    report: &mut Report,
    on_progress: &(dyn Fn(usize) + Sync),
) -> Result<Names> {
    let names = find(command, listed, report)?;
    let Some(digest_type) = survey.entries.rows().next().map(Row::digest_type) else {
        return Ok(names);
    };
    let requests =
        names.iter().map(|name| Request { name: name.into(), digest_type, origin: Origin::Walk });
    let items = Box::new(requests.map(|request| Item::File(request, ())));
    pipeline::run(&command.settings, items, &mut Strays { survey, report }, &[], on_progress)?;
    Ok(Names::default())
}

fn find(command: &Check, mut known: FileSet, report: &mut Report) -> io::Result<Names> {
    for list in &command.lists.names {
        known.insert(list);
        for companion in Companions::of(&sys::path(list)).all() {
            known.insert(&sys::name(companion));
        }
    }
    let mut names = Names::default();
    for root in &command.unlisted {
        for (name, found) in Walk::new(sys::name(root), command.walk.clone()) {
            match found {
                Ok(_) => {
                    if known.insert(&name) {
                        names.push(&name);
                    }
                }
                Err(error) if Skipped::is(&error) => report.note(&shown(&name), &cause(&error))?,
                Err(error) => report.add_fault(&name, 0, &cause(&error))?,
            }
        }
    }
    Ok(names)
}

struct Strays<'a> {
    survey: &'a mut Survey,
    report: &'a mut Report,
}

impl Receiver for Strays<'_> {
    type File = ();
    type Event = Infallible;

    fn file(&mut self, request: Request, (): (), outcome: Outcome) -> io::Result<()> {
        match outcome {
            Ok(mut hashed) => {
                let facts = Facts::of_hashed(&request, &hashed);
                let digest = hashed.digest.hold(request.digest_type);
                let algorithm = request.digest_type.algorithm;
                self.survey.add_stray(Row { name: &request.name, algorithm, digest, facts }, None);
                Ok(())
            }
            Err(error) => {
                self.report.output.say_once(&shown(&request.name), &cause(&error))?;
                self.report.add(Verdict::Unreadable, &request.name, Action::Checked)
            }
        }
    }

    fn event(&mut self, _: Vec<u8>, event: Infallible) -> io::Result<()> {
        match event {}
    }

    fn flush(&mut self) -> io::Result<()> {
        self.report.output.flush()
    }
}
