//! Many streams of output after one prefix.

use crate::lanes::{self, Streams};
use crate::sponge::Sponge;
use core::ops::ControlFlow;

/// Gives the sink the output that follows each suffix. Neighbouring suffixes of one length share lanes.
pub(crate) fn squeeze(
    sponge: &Sponge,
    suffixes: &[impl AsRef<[u8]>],
    mut sink: impl FnMut(usize, &[u8]) -> ControlFlow<()>,
) {
    let prefix = sponge.as_prefix(&[]);
    let mut start = 0;
    for run in suffixes.chunk_by(|left, right| left.as_ref().len() == right.as_ref().len()) {
        let numbered = (start..start + run.len()).zip(run.iter().map(AsRef::as_ref));
        let mut streams = Streams { prefix: &prefix, messages: numbered, sink: &mut sink };
        lanes::run_groups(sponge.kernel, &mut streams);
        start += run.len();
    }
}
