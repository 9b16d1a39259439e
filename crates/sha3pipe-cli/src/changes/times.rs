//! Tells an edit from damage by a file's times. In doubt, it is damage.

use crate::files::sys::{Status, Time};
use std::time::SystemTime;

/// Whether the file was modified after `listed`. A time in the future shows nothing, and nor does
/// one that the file already had when it was listed, as its change time tells.
pub(crate) fn was_edited(status: &Status, listed: Option<Time>) -> bool {
    let is_after = |listed| status.modified.is_after(listed) && status.changed > listed;
    listed.is_some_and(is_after) && !status.modified.is_after(Time::of(SystemTime::now()))
}
