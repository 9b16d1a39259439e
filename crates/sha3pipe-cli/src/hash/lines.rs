//! Hashes the inputs, and writes a line for each.

use crate::archive::{Companions, Finished, Work};
use crate::files::sys::{self, Status};
use crate::files::{Inputs, Skipped, can_read_twice};
use crate::list::Format;
use crate::list::escape::shown;
use crate::options::Hash;
use crate::pipeline::{self, DigestType, Item, Items, Outcome, Receiver, Request};
use crate::ui::{Output, Progress, cause};
use anyhow::Result;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::Arc;

/// Where the lines go.
pub(super) enum Sink<'a> {
    Stream(&'a mut Output),
    /// A new run of `-o`. The partial list gets every line, in order.
    Fresh(&'a mut Work),
    /// A resumed run of `-o`. The partial list gets the new lines, and the next list gets all.
    Resumed {
        work: &'a mut Work,
        next: &'a mut Output,
    },
}

/// The files that a run need not hash: the list's own, and those that an earlier run has finished.
#[derive(Default)]
pub(super) struct Spared {
    pub(super) companions: Option<Companions>,
    pub(super) finished: Finished,
}

/// Returns whether every input got its line. `own_files` are skipped under any name.
pub(super) fn write_lines(
    command: &Hash,
    mut sink: Sink<'_>,
    spared: Spared,
    own_files: &[Status],
) -> Result<bool> {
    let digest_type = command.digest_type;
    let spared = Arc::new(spared);
    let work = items(command.inputs.clone(), digest_type, spared.clone());
    let inputs = command.inputs.clone();
    let progress = Progress::new(true, move || {
        if !can_read_twice(&inputs.name_lists) {
            return None;
        }
        pipeline::total_size(items(inputs, digest_type, spared))
    });

    let messages = sink.output();
    messages.says_repeats = command.says_repeats;
    let format = Format { terminal: messages.is_terminal(), ..command.format };
    let mut lines = Lines { format, sink, is_complete: true };
    pipeline::run(&command.settings, work, &mut lines, own_files, &|bytes| progress.add(bytes))?;
    lines.flush()?;
    lines.sink.output().sum_up()?;
    Ok(lines.is_complete)
}

fn items<'a>(
    inputs: Inputs,
    digest_type: DigestType,
    spared: Arc<Spared>,
) -> Items<'static, Lines<'a>> {
    let mut names = sys::NameCache::default();
    Box::new(inputs.find().map(move |(name, origin)| {
        let origin = match origin {
            Ok(origin) => origin,
            Err(error) => return Item::Event(name, Event::Refused(error)),
        };
        if spared.companions.as_ref().is_some_and(|files| files.include(&name)) {
            return Item::Event(name, Event::Refused(Skipped::OWN_FILE.into()));
        }
        match spared.finished.find(&name, &mut names) {
            Some(line) => Item::Event(name, Event::Finished(line.place)),
            None => Item::File(Request { name, digest_type, origin }, ()),
        }
    }))
}

impl Sink<'_> {
    /// The output that gets every line.
    fn output(&mut self) -> &mut Output {
        match self {
            Self::Stream(output) | Self::Resumed { next: output, .. } => output,
            Self::Fresh(work) => work.output(),
        }
    }
}

enum Event {
    /// An interrupted run has written the line, at this place in the partial list.
    Finished(Range<u64>),
    Refused(io::Error),
}

struct Lines<'a> {
    format: Format,
    sink: Sink<'a>,
    is_complete: bool,
}

impl Lines<'_> {
    fn refuse(&mut self, name: &[u8], error: &io::Error) -> io::Result<()> {
        let output = self.sink.output();
        if Skipped::is(error) {
            return output.say_once(&shown(name), &cause(error));
        }
        self.is_complete = false;
        let is_directory = error.kind() == io::ErrorKind::IsADirectory;
        let hint = if is_directory { " (use -r to hash what it holds)" } else { "" };
        // Nothing else would name the file, so this is said each time.
        output.say(format!("{}: {}{hint}", shown(name), cause(error)))
    }
}

impl Receiver for Lines<'_> {
    type File = ();
    type Event = Event;

    fn file(&mut self, request: Request, (): (), outcome: Outcome) -> io::Result<()> {
        let mut hashed = match outcome {
            Ok(hashed) => hashed,
            Err(error) => return self.refuse(&request.name, &error),
        };
        match &mut self.sink {
            Sink::Stream(output) => hashed.write(&request, self.format, output),
            Sink::Fresh(work) => {
                work.add(&request, &mut hashed)?;
                Ok(())
            }
            Sink::Resumed { work, next } => next.write_all(work.add(&request, &mut hashed)?),
        }
    }

    fn event(&mut self, name: Vec<u8>, event: Event) -> io::Result<()> {
        match (event, &mut self.sink) {
            (Event::Refused(error), _) => self.refuse(&name, &error),
            (Event::Finished(place), Sink::Resumed { work, next }) => {
                next.write_all(work.keep(place)?)
            }
            (Event::Finished(_), _) => unreachable!("only a resumed run has finished lines"),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Sink::Fresh(work) | Sink::Resumed { work, .. } = &mut self.sink {
            work.flush()?;
        }
        self.sink.output().flush()
    }
}
