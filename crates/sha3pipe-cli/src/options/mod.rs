//! Turns the arguments into one typed command. Nothing else sees the raw flags.

mod args;
mod command;
mod parameters;
mod parse;
mod rerun;
mod values;

pub(crate) use command::{
    Base, Check, Command, Cut, Hash, Lists, Records, ReportStyle, Update, Verbosity,
};
pub(crate) use parse::parse;
pub(crate) use rerun::rerun;
