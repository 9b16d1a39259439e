//! A file's size and modification time, as they were when it had its listed digest.

use crate::files::sys::{Status, Time};
use crate::list::Entry;
use crate::pipeline::{Hashed, Request};
use std::time::Duration;

/// File times come from a clock that may lag by this much.
pub(super) const CLOCK_TICK: Duration = Duration::from_millis(11);

/// The steps, in nanoseconds, in which file systems and archivers count time. They are those of
/// NTFS, of `utimes`, of many sync tools, of exFAT, of tar and HFS+, and of FAT and zip.
const STEPS: [i64; 6] = [100, 1_000, 1_000_000, 10_000_000, Time::SECOND, 2 * Time::SECOND];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Facts {
    pub(crate) size: u64,
    pub(crate) modified: Time,
}

impl Facts {
    pub(crate) fn of_status(status: &Status) -> Self {
        Self { size: status.size, modified: status.modified }
    }

    pub(crate) fn of_hashed(request: &Request, hashed: &Hashed) -> Option<Self> {
        Some(Self { size: hashed.size, modified: hashed.modified(request)? })
    }

    /// Those that a line of a JSON list holds.
    pub(crate) fn of_entry(entry: &Entry) -> Option<Self> {
        Some(Self { size: entry.bytes?, modified: Time::from_nanos(entry.modified?) })
    }

    /// Whether a file with the facts `seen` may be this one or a faithful copy, untouched.
    pub(crate) fn fit(self, seen: Self) -> bool {
        self.size == seen.size && self.has_time_of(seen)
    }

    pub(crate) fn rounded(self, rounding: Rounding) -> Self {
        Self { modified: rounding.apply(self.modified), ..self }
    }

    pub(super) fn has_time_of(self, seen: Self) -> bool {
        Rounding::all().any(|rounding| rounding.apply(self.modified) == seen.modified)
    }
}

/// What a copy to another file system can do to a time.
#[derive(Clone, Copy)]
pub(crate) struct Rounding {
    step: i64,
    is_upward: bool,
}

impl Rounding {
    /// The first changes nothing.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let exact = Self { step: 1, is_upward: false };
        let both_ways = |step| [false, true].map(|is_upward| Self { step, is_upward });
        std::iter::once(exact).chain(STEPS.into_iter().flat_map(both_ways))
    }

    pub(crate) fn apply(self, time: Time) -> Time {
        let excess = time.nanoseconds.rem_euclid(self.step);
        if excess > 0 && self.is_upward {
            Time::from_nanos(time.nanoseconds.saturating_add(self.step - excess))
        } else {
            Time::from_nanos(time.nanoseconds.saturating_sub(excess))
        }
    }

    pub(super) fn can_give(self, time: Time) -> bool {
        time.nanoseconds % self.step == 0
    }
}

/// Delays the reading of files that have just been written.
///
/// A second write within one step of a file system's clock leaves the time as it was, and would
/// look like damage. So facts count only if the file was read after that step had passed.
pub(crate) struct Settling {
    /// When the clock's step has passed for every file that was observed.
    until: Time,
}

impl Settling {
    pub(crate) fn new() -> Self {
        Self { until: Time::now() }
    }

    /// For a file that is going to be read.
    pub(crate) fn observe(&mut self, modified: Time) {
        if self.is_unsettled(modified) {
            self.until = end_of_step(modified);
        }
    }

    /// Takes little more than two seconds at worst, and mostly no time.
    pub(crate) fn wait(&mut self) {
        let left = self.until.nanoseconds.saturating_sub(Time::now().nanoseconds);
        std::thread::sleep(Duration::from_nanos(left.try_into().unwrap_or(0)));
        self.until = Time::now();
    }

    /// Whether the step of this time outlasts our wait. A time in the future does not count: it
    /// comes from another clock, for which no wait would help.
    pub(crate) fn is_unsettled(&self, modified: Time) -> bool {
        end_of_step(modified) > self.until && modified <= Time::now()
    }
}

/// The moment from which a new write gives the file a time that cannot be taken for this one.
fn end_of_step(time: Time) -> Time {
    // `at_latest` covers the steps of whole seconds. Each finer step is shorter than a tick.
    Time::from_nanos(time.at_latest().nanoseconds.saturating_add(2 * CLOCK_TICK.as_nanos() as i64))
}
