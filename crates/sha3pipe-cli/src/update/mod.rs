//! `--update`: reads the `old` list, `scan`s the files, hashes those that may have changed,
//! `decide`s what became of each, and puts the `new` list together.

mod decide;
mod folders;
mod new;
mod old;
mod read;
mod run;
mod scan;

pub(crate) use run::update;
