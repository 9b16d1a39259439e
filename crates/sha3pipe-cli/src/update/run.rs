//! The command: brings a list up to date, and names each change.

use super::decide::decide;
use super::new::NewList;
use super::old::OldList;
use super::read::read;
use super::scan::{Scan, scan};
use crate::changes::{Verdict, Verdicts};
use crate::check::doubt_algorithm;
use crate::files::Origin;
use crate::hash::ListFile;
use crate::list::{Entry, Format, Layout, MAX_LINE};
use crate::options::Settings;
use crate::pipeline::{Function, Job, collect};
use crate::ui::{shown_path, usage};
use anyhow::{Result, bail};
use std::io::Write;

const NOT_BELIEVED: &str = "the files seem to be copies with new times, so none is taken as edited";
const KEPT: &str =
    "a damaged file keeps its old digest; if its content is right, `touch` it and update again";

/// Returns whether the list now matches the files, as far as they were read.
pub(crate) fn update(settings: &'static Settings) -> Result<bool> {
    let path = settings.args.output.as_deref().unwrap_or("-".as_ref());
    if path.as_os_str() == "-" || path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(usage("--update needs a regular file after -o"));
    }
    let (old, label) = (OldList::read(settings, path)?, shown_path(path));
    let first = (!old.lines.is_empty()).then(|| old.entry(0)).transpose()?;
    let (function, format) = form(settings, first.as_ref())?;
    let (mut list, finished) = ListFile::open(settings, path, function, format)?;
    list.keep_apart()?;
    let mut verdicts = Verdicts::new(&settings.args)?;
    let mut scan = scan(settings, &old, &list.own_files(), &mut verdicts)?;
    let is_sure =
        first.is_none_or(|entry| !entry.ambiguities.algorithm && !has_parameters(function));
    if !(scan.candidates.is_empty()
        || is_sure
        || (list.has_same_options() && !old.has_foreign_time()))
    {
        confirm_algorithm(settings, &old, &scan, &label)?;
    }
    let is_whole = verdicts.count(Verdict::Unreadable) == 0;
    let is_whole =
        read(settings, &mut scan.candidates, (&mut list, finished), function, &mut verdicts)?
            && is_whole;
    let (changes, is_copy) = decide(&old, &scan);
    let new = NewList::new(&old, &scan, &changes);

    let has_news = !scan.candidates.is_empty() || (settings.args.prune && !scan.missing.is_empty());
    if has_news || !is_whole || old.lines.is_empty() {
        let mut output = list.begin_final()?;
        new.write(&mut output, function, format, settings.args.prune)?;
        output.flush()?;
        if let Err(error) = list.require_complete(is_whole, &output.file) {
            verdicts.sum_up()?;
            return Err(error);
        }
        old.require_unchanged(path)?;
        list.commit(&output.file)?;
    }
    new.report(&mut verdicts, settings.args.json && !settings.args.quiet)?;
    if verdicts.count(Verdict::Damaged) > 0 {
        is_copy.then(|| verdicts.remark(&label, NOT_BELIEVED)).transpose()?;
        verdicts.remark(&label, KEPT)?;
    }
    verdicts.sum_up()?;
    let is_gone = !settings.args.prune && verdicts.count(Verdict::Missing) > 0;
    Ok(verdicts.count(Verdict::Damaged) + verdicts.count(Verdict::Unreadable) == 0 && !is_gone)
}

/// New lines are like the list's first. Options may only agree with that.
fn form(settings: &Settings, first: Option<&Entry>) -> Result<(Function, Format)> {
    let (args, asked) = (&settings.args, (settings.function(), settings.format(false)));
    let (function, format) = first.map_or(asked, |entry| (Function::of(entry), entry.format));
    let algorithm = function.algorithm;
    let conflicts = [
        ("--algorithm", args.algorithm.is_some_and(|given| given != algorithm)),
        ("--length", args.length.is_some_and(|given| given != function.len)),
        ("--customization", args.customization.is_some() && !algorithm.takes_customization()),
        ("--block-size", args.block_size.is_some() && !algorithm.takes_block_size()),
        ("--tag", args.tag && format.layout != Layout::Tagged),
        ("--untagged", args.untagged && !matches!(format.layout, Layout::Plain | Layout::Starred)),
        ("--binary", args.binary && !matches!(format.layout, Layout::Starred | Layout::Tagged)),
        ("--text", args.text && format.layout != Layout::Plain),
        ("--base64", args.base64 && !format.base64),
    ];
    match conflicts.iter().find(|(_, conflicts)| *conflicts) {
        Some((option, _)) => Err(usage(format!(
            "--update keeps the list's form and algorithm, which {option} contradicts"
        ))),
        None if function.len > MAX_LINE as u64 / 2 => {
            Err(usage("--update takes no line over 1 MiB"))
        }
        None => Ok((function, format)),
    }
}

fn has_parameters(Function { algorithm, .. }: Function) -> bool {
    algorithm.needs_key() || algorithm.takes_customization()
}

/// A line does not show its key, and a plain one not even its algorithm. One list must not mix two.
fn confirm_algorithm(
    settings: &'static Settings,
    old: &OldList,
    scan: &Scan,
    label: &str,
) -> Result<()> {
    let samples = scan.samples.iter().map(|(_, index, name)| Ok((name, old.entry(*index)?)));
    let samples = samples.collect::<Result<Vec<_>>>()?;
    let job = |(name, entry): &(&Vec<u8>, Entry)| Job {
        name: name.to_vec(),
        function: Function::of(entry),
        origin: Origin::List,
    };
    let digests = collect(&settings.plan, samples.iter().map(job).collect())?;
    let is_confirmed = samples
        .iter()
        .zip(digests)
        .any(|((_, entry), digest)| digest.as_ref() == Some(&entry.digest));
    match samples.first() {
        Some(sample) if !is_confirmed => {
            let hint = match has_parameters(Function::of(&sample.1)) {
                true => "no entry matches with this key and these parameters".into(),
                false => doubt_algorithm(&job(sample), &sample.1.digest, true),
            };
            bail!("{label}: left as it was, because {hint}")
        }
        _ => Ok(()),
    }
}
