//! Checks the options against each other, and makes the command.

use super::args::Args;
use super::command::{
    Base, Check, Command, Cut, Hash, Lists, Records, ReportStyle, Update, Verbosity,
};
use super::parameters::{Parameters, RequestedForm, require_listable};
use crate::files::{Excluded, Inputs, WalkRules, open_whole, sys};
use crate::list::escape::{is_unsafe_to_show, shown};
use crate::list::{Format, Layout, MAX_LINE, parse_pasted};
use crate::pipeline::{Backend, DigestType, Settings};
use crate::ui::{Usage, about, shown_path, usage};
use anyhow::{Result, bail};
use clap::{CommandFactory, Parser};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A longer key is surely the wrong file.
const LONGEST_KEY: u64 = 1 << 20;

/// Reads the program's arguments. It also changes to the folder of `-C`, and reads the key.
pub(crate) fn parse() -> Result<Command> {
    let mut args = match Args::try_parse() {
        Ok(args) => args,
        Err(error) => return help_or_refusal(&error),
    };
    if let Some(text) = text_to_print(&args)? {
        return Ok(Command::Print(text));
    }

    let backend = Backend::choose(&args.backend, args.stages).map_err(usage)?;
    let walk = walk_rules(&args)?;
    if let Some(directory) = &args.directory {
        std::env::set_current_dir(directory).map_err(about(directory))?;
    }
    args.paths = args.paths.into_iter().flat_map(sys::expand_wildcards).collect();
    refuse_contradictions(&args)?;
    let parameters = Parameters::new(&args)?;

    if args.verifies() {
        check(args, parameters, backend, walk).map(Command::Check)
    } else if args.update {
        update(args, parameters, backend, walk).map(Command::Update)
    } else if args.lines || args.record_size.is_some() {
        records(&args, parameters, backend).map(Command::Records)
    } else {
        hash(args, parameters, backend, walk).map(Command::Hash)
    }
}

fn help_or_refusal(error: &clap::Error) -> Result<Command> {
    // A file's name that starts with a hyphen is quoted here, so it must be made safe.
    let is_unsafe = |character| character != '\n' && is_unsafe_to_show(character);
    let text = error.render().to_string().replace(is_unsafe, "?");
    if error.use_stderr() {
        return Err(Usage::Page(text).into());
    }
    Ok(Command::Print(text.into()))
}

fn text_to_print(args: &Args) -> Result<Option<Vec<u8>>> {
    let mut text = Vec::new();
    if let Some(shell) = args.completions {
        clap_complete::generate(shell, &mut Args::command(), "sha3pipe", &mut text);
    } else if args.man {
        clap_mangen::Man::new(Args::command()).render(&mut text)?;
    } else if args.list_backends {
        for name in Backend::names() {
            writeln!(text, "{name}")?;
        }
    } else {
        return Ok(None);
    }
    Ok(Some(text))
}

fn hash(args: Args, parameters: Parameters, backend: Backend, walk: WalkRules) -> Result<Hash> {
    let digest_type = parameters.digest_type()?;
    require_support(&args, backend, digest_type)?;
    if args.output.as_deref().is_some_and(can_be_list) {
        require_listable(digest_type)?;
    }
    let settings = settings(&args, backend)?;
    settings.hasher(digest_type).map_err(usage)?;
    Ok(Hash {
        inputs: inputs(&args, names_or_stdin(&args), &settings, walk),
        settings,
        digest_type,
        format: format(&args),
        output: args.output.unwrap_or("-".into()),
        resumes: args.resume,
        is_forced: args.force,
        says_repeats: args.warn,
    })
}

fn check(args: Args, parameters: Parameters, backend: Backend, walk: WalkRules) -> Result<Check> {
    let settings = settings(&args, backend)?;
    let style = report_style(&args);
    let rules = parameters.rules();
    let pasted = args.expect.as_ref().map(|text| parse_pasted(text, rules));
    let pasted = pasted.transpose().map_err(|cause| usage(format!("--expect: {cause}")))?;
    let base = if args.relative_to_list {
        Base::FolderOfList
    } else if args.directory.is_some() {
        Base::ChosenFolder
    } else {
        Base::WorkingFolder
    };
    let lists = Lists {
        names: names_or_stdin(&args),
        pasted,
        rules,
        end_in_nul: args.zero,
        refuse_prose: args.strict,
        base,
        only: args.only,
    };
    Ok(Check {
        settings,
        parameters,
        lists,
        unlisted: args.unlisted,
        walk: Arc::new(walk),
        ignores_missing: args.ignore_missing,
        style,
    })
}

fn update(args: Args, parameters: Parameters, backend: Backend, walk: WalkRules) -> Result<Update> {
    let Some(list) = args.output.clone().filter(|path| can_be_list(path)) else {
        return Err(usage("--update needs a regular file after -o"));
    };
    let settings = settings(&args, backend)?;
    let names = args.paths.iter().map(sys::name).collect();
    Ok(Update {
        inputs: inputs(&args, names, &settings, walk),
        settings,
        list,
        form: RequestedForm::new(&args, parameters, format(&args)),
        style: report_style(&args),
        accepted: args.accept.into_iter().flat_map(expand_wildcards).collect(),
        prunes: args.prune,
        is_forced: args.force,
        must_resume: args.resume,
    })
}

fn records(args: &Args, parameters: Parameters, backend: Backend) -> Result<Records> {
    let digest_type = parameters.digest_type()?;
    if !matches!(backend, Backend::Kernel(_)) {
        return Err(usage("--lines and --record-size need a kernel, not a simulated engine"));
    }
    if digest_type.len > MAX_LINE as u64 {
        return Err(usage("with --lines and --record-size, a digest may have at most 1 MiB"));
    }
    let cut = match args.record_size {
        Some(size) => Cut::Records { size },
        None if args.hex => Cut::HexLines,
        None => Cut::Lines,
    };
    let layout = if args.raw { Layout::Raw } else { Layout::Nameless };
    let settings = settings(args, backend)?;
    settings.hasher(digest_type).map_err(usage)?;
    Ok(Records {
        settings,
        names: names_or_stdin(args),
        cut,
        digest_type,
        format: Format { layout, ..format(args) },
    })
}

fn refuse_contradictions(args: &Args) -> Result<()> {
    let lists_are_files = !args.paths.is_empty() && !args.paths.contains(&"-".into());
    let cause = if args.expect.is_some() && args.paths.len() > 1 {
        "--expect checks one input; use --check for several"
    } else if args.recursive && args.paths.is_empty() && args.files_from.is_empty() {
        "-r needs a path; `.` is the working directory"
    } else if args.verifies() && !args.exclude.is_empty() && args.unlisted.is_empty() {
        "when checking, --exclude applies only to the walk of --unlisted"
    } else if args.json && args.tag && !args.update {
        "--json and --tag are two forms of a list; choose one"
    } else if args.relative_to_list && !lists_are_files {
        "--relative-to-list needs lists that are files"
    } else if args.uncached && !cfg!(target_os = "linux") {
        "--uncached works only on Linux"
    } else {
        return Ok(());
    };
    Err(usage(cause))
}

fn require_support(args: &Args, backend: Backend, digest_type: DigestType) -> Result<()> {
    let refusal = |error| usage(format!("--backend {}: {error}; try --backend auto", args.backend));
    backend.supports(digest_type).map_err(refusal)
}

/// Whether it is a regular file, or can become one.
fn can_be_list(path: &Path) -> bool {
    path.as_os_str() != "-" && !path.metadata().is_ok_and(|metadata| !metadata.is_file())
}

fn expand_wildcards(path: PathBuf) -> impl Iterator<Item = PathBuf> {
    sys::expand_wildcards(path.into()).into_iter().map(Into::into)
}

fn names_or_stdin(args: &Args) -> Vec<Vec<u8>> {
    if args.paths.is_empty() && args.files_from.is_empty() {
        return vec![b"-".into()];
    }
    args.paths.iter().map(sys::name).collect()
}

fn inputs(args: &Args, names: Vec<Vec<u8>>, settings: &Settings, walk: WalkRules) -> Inputs {
    Inputs {
        names,
        name_lists: args.files_from.iter().map(sys::name).collect(),
        enters_folders: args.recursive,
        reads_ahead: args.recursive && !args.sequential && settings.cores() > 1,
        walk: Arc::new(walk),
    }
}

fn walk_rules(args: &Args) -> Result<WalkRules> {
    let excluded = Excluded::new(&args.exclude)
        .map_err(|error| usage(format!("--exclude: {}", shown(error.to_string().as_bytes()))))?;
    Ok(WalkRules {
        follow_links: args.follow_links,
        one_file_system: args.one_file_system,
        excluded,
    })
}

fn format(args: &Args) -> Format {
    let layout = if args.raw {
        Layout::Raw
    } else if args.no_names {
        Layout::Nameless
    } else if args.tag {
        Layout::Tagged
    } else if args.json {
        Layout::Json
    } else if args.binary {
        Layout::Starred
    } else {
        Layout::Plain
    };
    Format { layout, base64: args.base64, zero: args.zero, terminal: false }
}

fn report_style(args: &Args) -> ReportStyle {
    let verbosity = if args.status {
        Verbosity::Errors
    } else if args.quiet {
        Verbosity::Differences
    } else {
        Verbosity::Everything
    };
    ReportStyle {
        verbosity,
        json: args.json,
        zero: args.zero,
        says_repeats: args.warn,
        ignores_edits: args.ignore_edits,
    }
}

fn settings(args: &Args, backend: Backend) -> Result<Settings> {
    Ok(Settings {
        backend,
        threads: args.threads,
        sequential: args.sequential,
        uncached: args.uncached,
        spinning_disk: spinning_disk()?,
        key: args.key_file.as_deref().map(read_key).transpose()?,
        customization: args.customization.clone().map(|text| text.into_encoded_bytes()),
        block_size: args.block_size,
    })
}

fn spinning_disk() -> Result<Option<bool>> {
    match std::env::var_os("SHA3PIPE_SPINNING_DISK").unwrap_or_default().as_encoded_bytes() {
        b"" => Ok(None),
        b"0" => Ok(Some(false)),
        b"1" => Ok(Some(true)),
        _ => Err(usage("SHA3PIPE_SPINNING_DISK must be 1 or 0")),
    }
}

fn read_key(path: &Path) -> Result<Vec<u8>> {
    let mut key = Vec::new();
    let file = open_whole(path).map_err(about(path))?;
    let len = file.take(LONGEST_KEY + 1).read_to_end(&mut key).map_err(about(path))?;
    match len as u64 {
        // A command that failed leaves an empty file, and anyone could make that key's tags.
        0 => bail!("{}: the key is empty", shown_path(path)),
        1..=LONGEST_KEY => Ok(key),
        _ => bail!("{}: a key may have at most 1 MiB", shown_path(path)),
    }
}
