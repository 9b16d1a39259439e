//! `sha3pipe` computes and checks SHA-3 checksums, many files at once.
//!
//! `hash` and `check` each turn their input into a series of items and report
//! the results; `run`, between them, does the reading and hashing.

mod args;
mod backend;
mod check;
mod hash;
mod hint;
mod list;
mod list_file;
mod message;
mod names_from;
mod output;
mod progress;
mod read_ahead;
mod respell;
mod resume;
mod run;
mod settings;
mod sys;
mod twins;
mod unlisted;
mod walk;

use anyhow::Result;
use args::Args;
use clap::{CommandFactory, Parser};
use message::Usage;
use settings::Settings;
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    sys::set_signals();
    let result = match Args::try_parse_from(sys::arguments()) {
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
    progress::remove();
    match result {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => fail(error),
    }
}

/// Ends the program at once: other threads may be waiting for input that never comes.
fn fail(error: anyhow::Error) -> ! {
    const AS_SIGPIPE: i32 = 141;
    progress::remove();
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        std::process::exit(AS_SIGPIPE);
    }
    message::say(&error);
    std::process::exit(if error.is::<Usage>() { 2 } else { 1 })
}

/// Returns whether all went well.
fn dispatch(args: Args) -> Result<bool> {
    let mut text = Vec::new();
    if let Some(shell) = args.completions {
        clap_complete::generate(shell, &mut Args::command(), "sha3pipe", &mut text);
    } else if args.man {
        clap_mangen::Man::new(Args::command()).render(&mut text)?;
    } else if args.list_backends {
        backend::Backend::names().try_for_each(|name| writeln!(text, "{name}"))?;
    } else {
        let settings: &'static Settings = Box::leak(Box::new(Settings::new(args)?));
        return if settings.args.verifies() {
            check::check(settings)
        } else {
            hash::hash(settings)
        };
    }
    print(&text)
}

fn print(text: &[u8]) -> Result<bool> {
    let mut output = output::Output::stdout()?;
    output.write_all(text)?;
    output.flush()?;
    Ok(true)
}
