//! `sha3pipe` computes and checks SHA-3 checksums, many files at once.
//!
//! `hash`, `check` and `update` each turn their input into a series of items and report
//! the results; `pipeline`, between them, does the reading and hashing.

mod changes;
mod check;
mod files;
mod hash;
mod list;
mod options;
mod pipeline;
mod records;
#[cfg(test)]
mod tests;
mod ui;
mod update;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use options::{Args, Settings};
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    const AS_SIGPIPE: u8 = 141;
    files::sys::set_signals();
    // The other threads would wait for ever on the results of one that has panicked.
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        print_panic(panic);
        std::process::exit(101);
    }));
    let result = match Args::try_parse() {
        Ok(args) => dispatch(args),
        Err(error) => {
            // A file's name that starts with a hyphen is quoted here, so it must be made safe.
            let text = error.render().to_string();
            let safe = text.replace(|c| c != '\n' && list::escape::is_unsafe_to_show(c), "?");
            if error.use_stderr() {
                _ = io::stderr().write_all(safe.as_bytes());
                return ExitCode::from(2);
            }
            print(safe.as_bytes())
        }
    };
    ui::remove_progress();
    ExitCode::from(match result {
        Ok(all_well) => u8::from(!all_well),
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            AS_SIGPIPE
        }
        Err(error) => {
            ui::say(&error);
            if error.is::<ui::Usage>() { 2 } else { 1 }
        }
    })
}

/// Returns whether all went well.
fn dispatch(args: Args) -> Result<bool> {
    let mut text = Vec::new();
    if let Some(shell) = args.completions {
        clap_complete::generate(shell, &mut Args::command(), "sha3pipe", &mut text);
    } else if args.man {
        clap_mangen::Man::new(Args::command()).render(&mut text)?;
    } else if args.list_backends {
        pipeline::Backend::names().try_for_each(|name| writeln!(text, "{name}"))?;
    } else {
        let settings: &'static Settings = Box::leak(Box::new(Settings::new(args)?));
        let command = match &settings.args {
            args if args.verifies() => check::check,
            args if args.update => update::update,
            args if args.lines || args.record_size.is_some() => records::hash_records,
            _ => hash::hash,
        };
        return command(settings);
    }
    print(&text)
}

fn print(text: &[u8]) -> Result<bool> {
    let mut output = ui::Output::stdout()?;
    output.write_all(text)?;
    output.flush()?;
    Ok(true)
}
