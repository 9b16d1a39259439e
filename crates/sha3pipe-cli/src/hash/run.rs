//! The command: a line for each file, to a stream or through `-o`.

use super::lines::{Sink, Spared, write_lines};
use super::losses::{Comparison, refusal_before_hashing};
use crate::archive::{Draft, Leftover, ListFile};
use crate::files::sys;
use crate::list::Layout;
use crate::options::{Hash, rerun};
use crate::ui::{Output, RAW_ON_TERMINAL, shown_path, usage};
use anyhow::{Result, bail, ensure};

/// Returns whether every input was hashed.
pub(crate) fn hash(command: &Hash) -> Result<bool> {
    match Output::to_stream(&command.output)? {
        Some(stream) => to_stream(command, stream),
        None => to_list(command).map(|()| true),
    }
}

fn to_stream(command: &Hash, mut stream: Output) -> Result<bool> {
    if command.resumes || command.is_forced {
        return Err(usage("--resume and --force need a regular file after -o"));
    }
    if stream.is_terminal() && command.format.layout == Layout::Raw {
        return Err(usage(RAW_ON_TERMINAL));
    }
    // The shell may have sent the output to a file in the tree.
    let own_files = Vec::from_iter(sys::status(stream.file()));
    write_lines(command, Sink::Stream(&mut stream), Spared::default(), &own_files)
}

fn to_list(command: &Hash) -> Result<()> {
    let mut list = ListFile::lock(&command.output)?;
    let label = shown_path(&command.output);
    if !command.is_forced
        && let Some(reason) = refusal_before_hashing(&list.files.list, command.digest_type)?
    {
        let way_out = rerun("--force", &["--resume"]);
        bail!("{label}: left as it was, because {reason}; {way_out} would replace it");
    }

    let draft = write_draft(command, &mut list)?;
    let comparison = Comparison::new(command, &list.files, &draft.path)?;
    let mut history = list.history();
    if command.is_forced {
        comparison.each_loss(|entry, _| history.add(entry))?;
    } else if let Some(losses) = comparison.describe_losses()? {
        let way_out = rerun("--resume --force", &["--resume"]);
        bail!(
            "{label}: left as it was, because {losses}; {way_out} would replace it, \
             and --update takes in only new and moved files"
        );
    }
    list.commit(history, Some(draft), None)?;
    list.journal.discard_work();
    Ok(())
}

/// Fails unless the draft is complete. An archive that is not mounted, or only in part, must not
/// cost the user its list.
fn write_draft(command: &Hash, list: &mut ListFile) -> Result<Draft> {
    let Hash { settings, digest_type, format, .. } = command;
    let resumes = may_resume(command, list)?;
    let (mut work, finished) = list.journal.begin_work(settings, *digest_type, *format, resumes)?;
    let mut next = if resumes { Some(list.draft_list()?) } else { None };

    let own_files: Vec<_> = list.files.all().into_iter().flat_map(sys::status_of).collect();
    let spared = Spared { companions: Some(list.files.clone()), finished };
    let sink = match &mut next {
        Some(next) => Sink::Resumed { work: &mut work, next: &mut next.output },
        None => Sink::Fresh(&mut work),
    };
    let is_complete = write_lines(command, sink, spared, &own_files)?;
    work.say_what_was_kept();
    let draft = next.unwrap_or(work.into_draft());

    let label = shown_path(&list.files.list);
    let result = if list.files.list.exists() { "left as it was" } else { "not written" };
    if !is_complete {
        let go_on = rerun("--resume", &["--resume"]);
        bail!(
            "{label}: {result}, because some inputs failed; mend or --exclude them, \
             and {go_on} goes on"
        );
    }
    let has_lines = draft.output.file().metadata()?.len() > 0;
    ensure!(has_lines, "{label}: {result}, because no file was hashed");
    Ok(draft)
}

/// Whether the run goes on from an unfinished one. Fails if it would discard that run's work
/// without `--force`.
fn may_resume(command: &Hash, list: &ListFile) -> Result<bool> {
    let leftover = list.journal.leftover(&command.settings, command.digest_type, command.format)?;
    let again = rerun("--force", &["--resume", "--force"]);
    let way_out = match leftover {
        Leftover::Nothing => return Ok(false),
        Leftover::Usable if command.resumes => return Ok(true),
        Leftover::Foreign => "move it away".into(),
        _ if command.resumes => {
            format!("repeat those options, or leave out --resume and start again with {again}")
        }
        _ if command.is_forced => return Ok(false),
        Leftover::Usable => {
            format!("{} goes on, and {again} starts again", rerun("--resume", &[]))
        }
        Leftover::OtherOptions => {
            format!("repeat those options with --resume, or start again with {again}")
        }
    };
    Err(list.journal.refusal(leftover, &way_out))
}
