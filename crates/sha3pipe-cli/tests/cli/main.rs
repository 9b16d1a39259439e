//! The real binary, as a user runs it.

mod algorithms;
#[cfg(unix)]
mod archive;
#[cfg(unix)]
mod comfort;
#[cfg(unix)]
mod docs;
#[cfg(target_os = "linux")]
mod faults;
mod fixtures;
mod hashing;
#[cfg(target_os = "linux")]
mod limits;
mod list_rules;
#[cfg(unix)]
mod long_runs;
#[cfg(target_os = "linux")]
mod names;
#[cfg(unix)]
mod output_file;
#[cfg(unix)]
mod peers;
mod records;
#[cfg(unix)]
mod resume;
#[cfg(unix)]
mod slips;
mod snapshots;
mod support;
