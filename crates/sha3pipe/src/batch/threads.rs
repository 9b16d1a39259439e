//! Spreads a batch over the threads of a rayon pool.

use super::{assert_same_count, assert_whole_records, hash_chunks, hash_many};
use crate::Kernel;
use crate::sponge::Function;
use rayon::prelude::*;

/// Bytes that take far longer to hash than a task takes to steal.
const TASK_BYTES: usize = 128 * 1024;

/// Cuts the outputs into tasks. `len` gives a message's bytes; `hash` gets a task's first index.
fn spread<O: Send>(
    kernel: Kernel,
    outputs: &mut [O],
    len: impl Fn(usize) -> usize,
    hash: impl Fn(usize, &mut [O]) + Sync,
) {
    // A sample is enough, and reading every length would be serial work.
    let count = outputs.len();
    let sample = (0..count).step_by(count / 64 + 1);
    let sampled = sample.len().max(1);
    let mean = (sample.map(|index| len(index) / sampled).sum::<usize>()).max(136);

    // Each task ends with idle lanes, so there are only enough of them to even out the threads.
    let threads = rayon::current_num_threads();
    let whole_groups = count.div_ceil(16 * threads).next_multiple_of(kernel.lanes());
    let least = TASK_BYTES.div_ceil(mean);
    let task = whole_groups.max(least.next_multiple_of(kernel.lanes()));
    // Few long messages: rather leave lanes idle than threads.
    let task = task.min(count.div_ceil(threads).max(least));
    if count <= task {
        return hash(0, outputs);
    }
    outputs
        .par_chunks_mut(task)
        .with_max_len(1)
        .enumerate()
        .for_each(|(index, part)| hash(index * task, part));
}

#[track_caller]
pub(crate) fn par_hash_many(
    function: Function,
    kernel: Kernel,
    messages: &[impl AsRef<[u8]> + Sync],
    outputs: &mut [impl AsMut<[u8]> + Send],
) {
    assert_same_count(messages.len(), outputs.len());
    let len = |index: usize| messages[index].as_ref().len();
    spread(kernel, outputs, len, |first, outputs| {
        hash_many(function, kernel, &messages[first..][..outputs.len()], outputs);
    });
}

#[track_caller]
pub(crate) fn par_hash_chunks(
    function: Function,
    kernel: Kernel,
    records: &[u8],
    record_len: usize,
    outputs: &mut [impl AsMut<[u8]> + Send],
) {
    assert_whole_records(records.len(), record_len, outputs.len());
    spread(
        kernel,
        outputs,
        |_| record_len,
        |first, outputs| {
            let records = &records[first * record_len..][..outputs.len() * record_len];
            hash_chunks(function, kernel, records, record_len, outputs);
        },
    );
}
