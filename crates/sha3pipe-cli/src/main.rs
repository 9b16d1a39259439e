//! `sha3pipe` computes and checks SHA-3 checksums, many files at once.
//!
//! `options` makes one command of the arguments. `hash`, `check` and `update` each turn their input
//! into a series of items and report the results; `pipeline`, between them, reads and hashes.

mod archive;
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
use options::Command;
use std::io::{self, Write};
use std::process::ExitCode;
use ui::Usage;

fn main() -> ExitCode {
    files::sys::set_signals();
    // The other threads would wait for ever on the results of one that has panicked.
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        print_panic(panic);
        std::process::exit(101);
    }));

    let result = options::parse().and_then(run);
    ui::remove_progress();
    match result {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => fail(&error),
    }
}

/// Returns whether all went well.
fn run(command: Command) -> Result<bool> {
    match command {
        Command::Print(text) => print(&text),
        Command::Hash(command) => hash::hash(&command),
        Command::Check(command) => check::check(&command),
        Command::Update(command) => update::update(&command),
        Command::Records(command) => records::hash_records(&command),
    }
}

fn print(text: &[u8]) -> Result<bool> {
    let mut output = ui::Output::stdout()?;
    output.write_all(text)?;
    output.flush()?;
    Ok(true)
}

fn fail(error: &anyhow::Error) -> ExitCode {
    const WRONG_USAGE: u8 = 2;
    const AS_SIGPIPE: u8 = 141;
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return AS_SIGPIPE.into();
    }
    if let Some(Usage::Page(text)) = error.downcast_ref() {
        _ = io::stderr().write_all(text.as_bytes());
    } else {
        ui::say(error);
    }
    if error.is::<Usage>() { WRONG_USAGE.into() } else { ExitCode::FAILURE }
}
