//! What the commands share about a list and the files that it describes.
//!
//! A command fills a `survey` with the entries and with what it saw. `verdicts` judges that,
//! without a clock or a disk, and `report` prints the result. `list_file` replaces a list safely,
//! with the help of its `companions`: the `journal`, the `index` and the `history`.

mod companions;
mod draft;
mod facts;
pub(crate) mod hint;
mod history;
mod index;
mod journal;
mod list_file;
mod queues;
mod report;
mod strays;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod verdicts;
mod work;

pub(crate) use companions::Companions;
pub(crate) use draft::Draft;
pub(crate) use facts::{Facts, Rounding, Settling};
pub(crate) use index::{Index, IndexKey, write_index};
pub(crate) use journal::Leftover;
pub(crate) use list_file::ListFile;
pub(crate) use report::{Action, Report, Verdict};
pub(crate) use strays::try_other_digest_types;
pub(crate) use survey::{Seen, Survey};
pub(crate) use table::Row;
pub(crate) use verdicts::{EntryFate, StrayVerdict, Verdicts, judge};
pub(crate) use work::{Finished, FinishedLine, Work};
