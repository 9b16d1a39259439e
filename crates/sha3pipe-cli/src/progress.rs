//! A progress bar, on a terminal and for long runs.

use crate::run::{Item, Items, Origin};
use crate::sys;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

const LONG_RUN: Duration = Duration::from_secs(1);
const WITHOUT_TOTAL: &str = "{binary_bytes}, {binary_bytes_per_sec}";
const WITH_TOTAL: &str =
    "{wide_bar} {binary_bytes} of {binary_total_bytes}, {binary_bytes_per_sec}, {eta} left";

/// Global, as is the terminal that it shares with messages and results.
static BAR: OnceLock<ProgressBar> = OnceLock::new();

/// Goes through the inputs a second time, to add up their sizes.
pub(crate) type Survey = Box<dyn FnOnce() -> Items + Send>;

pub(crate) struct Progress {
    /// Set if there is a terminal to draw on.
    start: Option<Instant>,
    bytes: AtomicU64,
    survey: Mutex<Option<Survey>>,
}

impl Progress {
    /// There is no `survey`, and so no time left, where the names can be read only once.
    pub(crate) fn new(wanted: bool, survey: Option<Survey>) -> Self {
        let start = (wanted && io::stderr().is_terminal()).then(Instant::now);
        Self { start, bytes: AtomicU64::new(0), survey: Mutex::new(survey) }
    }

    pub(crate) fn add(&self, bytes: usize) {
        let Some(start) = self.start else { return };
        let total = self.bytes.fetch_add(bytes as u64, Relaxed) + bytes as u64;
        if start.elapsed() >= LONG_RUN {
            BAR.get_or_init(|| self.show(total, start)).set_position(total);
        }
    }

    fn show(&self, position: u64, start: Instant) -> ProgressBar {
        let bar = ProgressBar::no_length().with_style(style(WITHOUT_TOTAL));
        let bar = bar.with_position(position).with_elapsed(start.elapsed());
        bar.reset_eta();
        if let Some(survey) = self.survey.lock().ok().and_then(|mut survey| survey.take()) {
            let bar = bar.clone();
            // Without this thread the bar merely lacks its total.
            _ = std::thread::Builder::new().spawn(move || {
                if let Some(total) = survey().map(size).sum() {
                    bar.set_length(total);
                    bar.set_style(style(WITH_TOTAL));
                }
            });
        }
        bar
    }
}

/// `None` for a stream.
fn size(item: Item) -> Option<u64> {
    let Item::File(job) = item else { return Some(0) };
    if job.origin == Origin::Stdin {
        let status = sys::unbuffered(io::stdin()).and_then(|stdin| sys::status(&stdin)).ok()?;
        return (status.kind == sys::Kind::File).then_some(status.size);
    }
    match sys::path(&job.name).metadata() {
        Ok(metadata) if metadata.is_file() => Some(metadata.len()),
        Ok(metadata) if !metadata.is_dir() => None,
        _ => Some(0),
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are valid")
}

/// Takes the bar off the screen while something else is written.
pub(crate) fn set_aside<T>(write: impl FnOnce() -> T) -> T {
    match BAR.get() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

pub(crate) fn remove() {
    BAR.get().inspect(|bar| bar.finish_and_clear());
}
