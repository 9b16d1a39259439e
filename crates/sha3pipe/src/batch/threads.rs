//! Spreads a batch over the threads of a rayon pool.

use crate::Kernel;
use core::ops::Range;
use rayon::prelude::*;

/// The least bytes of a task. Hashing them takes far longer than handing the task to a thread.
const TASK_BYTES: usize = 128 * 1024;

/// Cuts a batch into tasks. Each message has `outputs_each` items of the outputs, and `message_len`
/// gives its bytes. `hash` gets the indices of a task's messages, and their outputs.
pub(super) fn spread<Output: Send>(
    kernel: Kernel,
    outputs: &mut [Output],
    outputs_each: usize,
    message_len: impl Fn(usize) -> usize,
    hash: impl Fn(Range<usize>, &mut [Output]) + Sync,
) {
    let count = outputs.len() / outputs_each;
    // A sample gives the mean length well enough, and reading every length would be serial work.
    let sample = (0..count).step_by(count / 64 + 1);
    let sampled = sample.len().max(1);
    let mean_input: usize = sample.map(|index| message_len(index) / sampled).sum();
    // Even an empty message costs as much as a block.
    let mean_bytes = mean_input.saturating_add(outputs_each).max(136);
    let least = TASK_BYTES.div_ceil(mean_bytes);

    // Each task ends with idle lanes, so there are only enough tasks to even out the threads.
    let threads = rayon::current_num_threads();
    let wanted = count.div_ceil(16 * threads).max(least);
    let in_whole_groups = wanted.next_multiple_of(kernel.lanes());
    // With few long messages, it is better to leave lanes idle than threads.
    let share_of_a_thread = count.div_ceil(threads).max(least);
    let messages_a_task = in_whole_groups.min(share_of_a_thread);
    if count <= messages_a_task || threads == 1 {
        return hash(0..count, outputs);
    }
    let parts = outputs.par_chunks_mut(messages_a_task * outputs_each).with_max_len(1).enumerate();
    parts.for_each(|(index, part)| {
        let first = index * messages_a_task;
        hash(first..first + part.len() / outputs_each, part);
    });
}
