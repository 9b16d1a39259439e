//! The library outside Rust and outside Unix.

pub(crate) mod c;
pub(crate) mod python;
pub(crate) mod windows;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Measure the speeds instead
    #[arg(long)]
    bench: bool,
}

pub(crate) const TESTS: Arguments = Arguments { bench: false };
