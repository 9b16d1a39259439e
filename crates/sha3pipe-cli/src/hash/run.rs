//! The command: a line for each file, to a stream or through `-o`.

use super::inputs::inputs;
use super::journal::{Finished, fingerprint};
use super::list_file::ListFile;
use super::losses::losses;
use crate::files::{Skipped, sys};
use crate::list::Format;
use crate::list::escape::shown;
use crate::options::Settings;
use crate::pipeline::{self, Item, Items, Job, Outcome, Report};
use crate::ui::{Output, Progress, RAW_ON_TERMINAL, cause, command, shown_path, usage};
use anyhow::{Result, bail};
use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

/// Returns whether every input was hashed.
pub(crate) fn hash(settings: &'static Settings) -> Result<bool> {
    let (args, function) = (&settings.args, settings.function());
    let path = args.output.as_deref().unwrap_or("-".as_ref());
    let refuse_losses = |new: Option<&Path>, way_out: &str| {
        let reason = (!args.force).then(|| losses(path, new, function, args.zero));
        let Some(reason) = reason.transpose()?.flatten() else { return Ok(()) };
        let (path, way_out) = (shown_path(path), command(way_out, &["--resume"]));
        let is_list = new
            .is_some()
            .then_some(", and --resume --update takes only edits, moves and new files");
        bail!(
            "{path}: left as it was, because {reason}; {way_out} would replace it{}",
            is_list.unwrap_or_default()
        )
    };
    let (mut output, list, finished) = match Output::to_stream(path)? {
        Some(_) if args.resume || args.force => {
            return Err(usage("--resume and --force need a regular file after -o"));
        }
        Some(stream) if stream.terminal && args.raw => return Err(usage(RAW_ON_TERMINAL)),
        Some(stream) => (stream, None, Finished::new()),
        None => {
            refuse_losses(None, "--force")?;
            let (list, finished) =
                ListFile::open(settings, path, function, settings.format(false))?;
            (list.begin_final()?, Some(list), finished)
        }
    };
    let mut own_files = list.as_ref().map(ListFile::own_files).unwrap_or_default();
    own_files.extend(sys::status(&output.file));
    output.says_repeats = args.warn;
    let finished: &'static Finished = Box::leak(Box::new(finished));
    let progress = Progress::new(true, move || {
        settings.can_read_twice().then(|| pipeline::total_size(items(settings, finished)))?
    });
    let mut lines =
        Lines { format: settings.format(output.terminal), output, list, all_well: true };
    pipeline::run(&settings.plan, items(settings, finished), &mut lines, &own_files, &|bytes| {
        progress.add(bytes)
    })?;
    lines.flush()?;
    lines.output.sum_up()?;
    if let Some(list) = lines.list {
        list.require_complete(lines.all_well, &lines.output.file)?;
        refuse_losses(Some(list.final_path()), "--resume --force")?;
        list.commit(&lines.output.file)?;
    }
    Ok(lines.all_well)
}

fn items(settings: &'static Settings, finished: &'static Finished) -> Items<Lines> {
    let (function, mut names) = (settings.function(), sys::NameCache::default());
    Box::new(inputs(settings).map(move |(name, origin)| {
        let status = (origin.is_ok() && !finished.is_empty()).then(|| names.status(&name).ok());
        let place = status.flatten().and_then(|status| finished.get(&fingerprint(&name, &status)));
        match (origin, place) {
            (Err(error), _) => Item::Event(name, Err(error)),
            (_, Some(place)) => Item::Event(name, Ok(place.clone())),
            (Ok(origin), None) => Item::File(Job { name, function, origin }, ()),
        }
    }))
}

struct Lines {
    format: Format,
    output: Output,
    list: Option<ListFile>,
    all_well: bool,
}

impl Report for Lines {
    type File = ();
    /// The place of a line that an interrupted run has written, or why there is no line.
    type Event = io::Result<Range<u64>>;

    fn file(&mut self, job: Job, (): (), outcome: Outcome) -> io::Result<()> {
        match (outcome, &mut self.list) {
            (Err(error), _) => self.event(job.name, Err(error)),
            (Ok(hashed), Some(list)) => list.add(&job, hashed, &mut self.output),
            (Ok(mut hashed), None) => hashed.write(&job, self.format, &mut self.output),
        }
    }

    fn event(&mut self, name: Vec<u8>, event: Self::Event) -> io::Result<()> {
        let error = match event {
            Ok(place) => {
                return self
                    .list
                    .iter_mut()
                    .try_for_each(|list| self.output.write_all(&list.keep(place.clone())?));
            }
            Err(error) if Skipped::is(&error) => {
                return self.output.say_once(&shown(&name), &cause(&error));
            }
            Err(error) => error,
        };
        self.all_well = false;
        let is_directory = error.kind() == io::ErrorKind::IsADirectory;
        let hint = if is_directory { " (use -r to hash what it holds)" } else { "" };
        // Nothing else would name the file, so this is said each time.
        self.output.say(format!("{}: {}{hint}", shown(&name), cause(&error)))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.list.iter_mut().try_for_each(ListFile::flush)?;
        self.output.flush()
    }
}
