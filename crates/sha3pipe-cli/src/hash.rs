//! Hashes files and writes their list.

use crate::list::Format;
use crate::list_file::ListFile;
use crate::message::fault;
use crate::names_from::names_from;
use crate::output::Output;
use crate::progress::{Progress, Survey};
use crate::read_ahead::read_ahead;
use crate::resume::Finished;
use crate::run::{self, Event, Item, Items, Job, Origin, Outcome, Report};
use crate::settings::Settings;
use crate::sys::{self, Kind};
use crate::walk::{Found, Walk, skip_note};
use anyhow::Result;
use std::io::{self, Write};
use std::iter::once;
use std::sync::Arc;

/// Returns whether every input was hashed.
pub(crate) fn hash(settings: &'static Settings) -> Result<bool> {
    run::check_function(settings, settings.function())?;
    let (output, list_file, finished) = match &settings.args.output {
        Some(path) if path.as_os_str() != "-" => ListFile::open(settings, path)?,
        _ => (Output::stdout()?, None, Finished::default()),
    };
    let own = sys::status(output.file()).ok().filter(|status| status.kind == Kind::File);
    let mut own_files = list_file.as_ref().map(ListFile::own_files).unwrap_or_default();
    own_files.extend(own.map(|status| status.id));

    let finished = Arc::new(finished);
    let make_items = move || items(settings, finished.clone());
    let items = make_items();
    let names = settings.args.files_from.as_ref();
    let can_survey = names.is_none_or(|path| run::can_read_twice(&sys::name(path)));
    let progress = Progress::new(true, can_survey.then(|| Box::new(make_items) as Survey));

    let format = settings.format(output.terminal);
    let mut lines = Lines { format, output, list_file, all_well: true };
    run::run(settings, items, &mut lines, progress, &own_files)?;
    lines.output.flush()?;
    if let Some(list_file) = lines.list_file {
        list_file.finish(lines.output, lines.all_well)?;
    }
    Ok(lines.all_well)
}

fn items(settings: &'static Settings, finished: Arc<Finished>) -> Items {
    let listed = settings.args.files_from.iter().flat_map(move |path| {
        let list = sys::name(path);
        let (names, error) = match run::open_list(&list).and_then(names_from) {
            Ok(names) => (Some(names), None),
            Err(error) => (None, Some(Err(error))),
        };
        let names = names.into_iter().flatten().chain(error);
        names.map(move |name| match name {
            Ok(name) if settings.walk.excludes_a_parent(&name) => {
                Err(Event::Note(skip_note(&name, "excluded")))
            }
            name => name.map_err(|error| Event::Fault(fault(&list, &error))),
        })
    });
    let (function, rules) = (settings.function(), &settings.walk);
    let file = move |name, origin| Item::File(Job::new(name, function, origin));
    let event = |event| -> Items { Box::new(once(Item::Event(event))) };
    let items = settings.names().map(Ok).chain(listed).flat_map(move |name| match name {
        Err(instead) => event(instead),
        Ok(name) if rules.excludes(&name) => event(Event::Note(skip_note(&name, "excluded"))),
        Ok(name) if settings.args.recursive && name != b"-" && sys::path(&name).is_dir() => {
            let walk = Walk::new(name, rules).map(move |found| match found {
                Found::File(name) => file(name, Origin::Walk),
                Found::Skipped(note) => Item::Event(Event::Note(note)),
                Found::Fault(text) => Item::Event(Event::Fault(text)),
            });
            if settings.args.sequential || settings.cores() == 1 {
                Box::new(walk)
            } else {
                read_ahead(Box::new(walk))
            }
        }
        Ok(name) => Box::new(once(file(name, Origin::Argument))),
    });
    Box::new(items.map(move |item| match &item {
        Item::File(job) => match finished.get(&job.name[..]) {
            Some(place) => Item::Event(Event::Kept(place.clone())),
            None => item,
        },
        Item::Event(_) => item,
    }))
}

struct Lines {
    format: Format,
    output: Output,
    list_file: Option<ListFile>,
    all_well: bool,
}

impl Report for Lines {
    fn file(&mut self, job: Job, outcome: Outcome) -> io::Result<()> {
        match outcome {
            Outcome::Hashed { size, mut digest } => {
                let (start, Job { name, function, .. }) = (self.output.position(), job);
                let facts = (&name[..], function.algorithm, size);
                let squeeze = |piece: &mut [u8]| digest.read(piece);
                self.format.write_entry(&mut self.output, facts, function.len, squeeze)?;
                if let Some(list_file) = &mut self.list_file {
                    list_file.add_new(start..self.output.position());
                }
                Ok(())
            }
            Outcome::Skipped(reason) => self.event(Event::Note(skip_note(&job.name, reason))),
            Outcome::Failed(error) => self.event(Event::Fault(fault(&job.name, &error))),
        }
    }

    fn event(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Note(text) => self.output.say(text),
            Event::Fault(text) => {
                self.all_well = false;
                self.output.say(text)
            }
            Event::Kept(place) => {
                self.list_file.as_mut().expect("only a list file has old lines").add(place);
                Ok(())
            }
            Event::Damaged(_) | Event::StartOfList(_) | Event::EndOfList => {
                unreachable!("only checking reads lists")
            }
        }
    }

    fn output(&mut self) -> &mut Output {
        &mut self.output
    }
}
