//! The arguments, and the settings that they give.

mod args;
mod settings;

pub(crate) use args::Args;
pub(crate) use settings::Settings;
