//! Hashes the candidates through the partial list, so that an interrupted update can be resumed.

use super::scan::Candidate;
use crate::changes::{Verdict, Verdicts};
use crate::files::CHANGED;
use crate::hash::ListFile;
use crate::hash::journal::{Finished, fingerprint};
use crate::list::entry_in;
use crate::list::escape::shown;
use crate::options::Settings;
use crate::pipeline::{self, Function, Item, Job, Outcome, Report};
use crate::ui::{Progress, cause};
use anyhow::Result;
use std::io;

/// Returns whether the list may be written. `function` is that of new files.
pub(super) fn read(
    settings: &'static Settings,
    candidates: &mut [Candidate],
    (list, finished): (&mut ListFile, Finished),
    function: Function,
    verdicts: &mut Verdicts,
) -> Result<bool> {
    let (mut jobs, mut bytes) = (Vec::new(), 0);
    for (index, file) in candidates.iter_mut().enumerate() {
        let own = file.old.as_ref().map_or(function, |(_, entry)| Function::of(entry));
        // A line does not always show its function, so only those of the list's own are kept.
        match finished.get(&fingerprint(&file.name, &file.status)).filter(|_| own == function) {
            Some(place) => {
                file.digest = entry_in(&list.keep(place.clone())?, own.rules()).map(|it| it.digest)
            }
            None => {
                bytes += file.status.size;
                jobs.push((
                    Job { name: file.name.clone(), function: own, origin: file.origin },
                    index,
                ));
            }
        }
    }
    let progress = Progress::new(true, move || Some(bytes));
    let items = Box::new(jobs.into_iter().map(|(job, index)| Item::File(job, index)));
    let mut digests = Digests { candidates, list, function, verdicts, all_well: true };
    pipeline::run(&settings.plan, items, &mut digests, &[], &|bytes| progress.add(bytes))?;
    digests.flush()?;
    Ok(digests.all_well)
}

struct Digests<'a> {
    candidates: &'a mut [Candidate],
    list: &'a mut ListFile,
    function: Function,
    verdicts: &'a mut Verdicts,
    all_well: bool,
}

impl Report for Digests<'_> {
    type File = usize;
    type Event = std::convert::Infallible;

    fn file(&mut self, job: Job, index: usize, outcome: Outcome) -> io::Result<()> {
        let (file, mut line) = (&mut self.candidates[index], Vec::new());
        match outcome {
            Ok(mut hashed) if job.function != self.function => {
                file.status = hashed.status;
                hashed.digest.read(file.digest.insert(vec![0; job.function.len as usize]));
            }
            Ok(hashed) => {
                file.status = hashed.status;
                self.list.add(&job, hashed, &mut line)?;
                file.digest = entry_in(&line, job.function.rules()).map(|entry| entry.digest);
            }
            Err(error) => {
                // The next update takes a file that has just changed. It would not see the edit of
                // one that is unreadable now, since the list's time moves on.
                self.all_well &= error.kind() == CHANGED;
                self.verdicts.output.say_once(&shown(&job.name), &cause(&error))?;
                self.verdicts.add(Verdict::Unreadable, &job.name, b"")?;
            }
        }
        Ok(())
    }

    fn event(&mut self, _: Vec<u8>, event: Self::Event) -> io::Result<()> {
        match event {}
    }

    fn flush(&mut self) -> io::Result<()> {
        self.list.flush()
    }
}
