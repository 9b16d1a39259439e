//! `--update`: brings a list up to date with its files.
//!
//! It loads the list (`old`), takes the status of each file (`scan`), and hashes the files that may
//! differ (`read`). The results can give reasons to hash more (`doubt`). Then it works out what it
//! may record (`decide`), and writes the list again (`new`).

mod accept;
mod decide;
mod doubt;
mod new;
mod old;
mod prune;
mod read;
mod results;
mod run;
mod scan;

pub(crate) use run::update;
