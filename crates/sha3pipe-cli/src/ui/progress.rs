//! A progress bar, on a terminal and for long runs.

use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

const LONG_RUN: Duration = Duration::from_secs(1);
const WITHOUT_TOTAL: &str = "{binary_bytes}, {binary_bytes_per_sec}";
const WITH_TOTAL: &str =
    "{wide_bar} {binary_bytes} of {binary_total_bytes}, {binary_bytes_per_sec}, {eta} left";

/// There is one bar for the whole program, because messages and results must be able to hide it.
static BAR: OnceLock<ProgressBar> = OnceLock::new();

/// Goes through the inputs a second time, to add up their sizes.
type SizeScan = Box<dyn FnOnce() -> Option<u64> + Send>;

pub(crate) struct Progress {
    /// Set if there is a terminal to draw on.
    start: Option<Instant>,
    bytes: AtomicU64,
    size_scan: Mutex<Option<SizeScan>>,
}

impl Progress {
    /// `size_scan` returns `None` if the inputs can be read only once. The bar then shows no total
    /// and no time left.
    pub(crate) fn new(
        wanted: bool,
        size_scan: impl FnOnce() -> Option<u64> + Send + 'static,
    ) -> Self {
        let is_shown = wanted && io::stderr().is_terminal();
        let start = if is_shown { Some(Instant::now()) } else { None };
        Self { start, bytes: AtomicU64::new(0), size_scan: Mutex::new(Some(Box::new(size_scan))) }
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
        let size_scan = self.size_scan.lock().expect("a panic ends the program").take();
        if let Some(size_scan) = size_scan {
            let bar = bar.clone();
            // Without this thread the bar merely lacks its total.
            _ = std::thread::Builder::new().spawn(move || {
                if let Some(total) = size_scan() {
                    bar.set_length(total);
                    bar.set_style(style(WITH_TOTAL));
                }
            });
        }
        bar
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are valid")
}

/// Takes the bar off the screen while something else is written.
pub(super) fn set_aside<T>(write: impl FnOnce() -> T) -> T {
    match BAR.get() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// Whether someone is watching a long run.
pub(crate) fn shows_progress() -> bool {
    BAR.get().is_some()
}

pub(crate) fn remove_progress() {
    if let Some(bar) = BAR.get() {
        bar.finish_and_clear();
    }
}
