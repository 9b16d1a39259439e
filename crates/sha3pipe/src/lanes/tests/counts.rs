//! The permutations that work takes, and their widths. Right digests do not show that messages
//! share lanes; these counts do, without a clock.

use crate::algorithm::Family;
use crate::arch::simd::log::{Permutation, permutations};
use crate::state::{Given, Needed, Shortcuts};
use crate::{
    Algorithm, AnyHasher, BatchHasher, Kernel, Kt128, ParallelHash128, Shake256, XofReader,
};
use core::ops::ControlFlow;
use std::{vec, vec::Vec};

fn widths(work: impl FnOnce()) -> Vec<usize> {
    permutations(work).into_iter().map(|permutation| permutation.width).collect()
}

/// A kernel that has lanes.
struct Wide {
    kernel: Kernel,
    /// Its greatest width.
    top: usize,
    /// Its least width above one.
    narrow: usize,
}

fn wide_kernels() -> impl Iterator<Item = Wide> {
    Kernel::variants().filter_map(|kernel| {
        let [.., narrow, _one_state] = kernel.0.costs() else { return None };
        Some(Wide { kernel, top: kernel.lanes(), narrow: narrow.lanes })
    })
}

/// The widths that serve two states. Where a kernel's lanes gain little, that is one at a time.
fn widths_for_two(kernel: Kernel, narrow: usize) -> Vec<usize> {
    let gains_little = matches!(super::row_name(kernel).as_str(), "Avx2InHalves" | "Neon" | "Sha3");
    if gains_little { vec![1, 1] } else { vec![narrow] }
}

const RATE: usize = Algorithm::Shake256.rate();

/// A message of `n * RATE + extra` bytes takes `n + 1` permutations.
fn batch(kernel: Kernel, lens: &[usize], output_len: usize) -> Vec<usize> {
    let messages: Vec<_> = lens.iter().map(|&len| vec![0; len]).collect();
    let mut outputs = vec![vec![0; output_len]; lens.len()];
    widths(|| Shake256::hash_many_with(kernel, &messages, &mut outputs))
}

/// Lengths under a block that are equal, and ones that differ: those take another path.
fn short_lens(count: usize) -> [Vec<usize>; 2] {
    [vec![9; count], (0..count).collect()]
}

#[test]
fn what_is_left_after_full_groups_steps_down() {
    for Wide { kernel, top, narrow } in wide_kernels() {
        for (count, expected) in [(2 * top, top), (top + narrow, narrow), (top + 1, 1)] {
            for lens in short_lens(count) {
                assert_eq!(batch(kernel, &lens, 32), [top, expected], "{kernel}, {lens:?}");
            }
        }
    }
}

#[test]
fn a_width_is_used_from_the_count_at_which_it_pays() {
    for Wide { kernel, top, narrow } in wide_kernels() {
        let mut cases =
            vec![(1, vec![1]), (2, widths_for_two(kernel, narrow)), (narrow, vec![narrow])];
        match top {
            16 if kernel.0.costs().iter().any(|cost| cost.lanes == 5) => {
                cases.extend([(8, vec![4, 4]), (9, vec![5, 4]), (11, vec![16])])
            }
            16 => cases.extend([(9, vec![4, 4, 1]), (13, vec![16])]),
            8 => cases.push((5, vec![8])),
            _ => {}
        }
        for (count, expected) in cases {
            for lens in short_lens(count) {
                assert_eq!(batch(kernel, &lens, 32), expected, "{kernel}, {lens:?}");
            }
        }
    }
}

#[test]
fn no_permutation_follows_the_last_block_of_output() {
    for Wide { kernel, top, .. } in wide_kernels() {
        for lens in short_lens(top) {
            assert_eq!(batch(kernel, &lens, 2 * RATE), [top; 2], "{kernel}, {lens:?}");
        }
    }
}

#[test]
fn equal_messages_end_with_a_round_that_is_cut_short() {
    for Wide { kernel, top, .. } in wide_kernels() {
        let messages = vec![[0; RATE]; top];
        let mut digests = vec![[0; 32]; top];
        let log = permutations(|| Shake256::hash_many_with(kernel, &messages, &mut digests));
        let last = Shortcuts { needed: Needed::FirstPlane, ..Shortcuts::NONE };
        let expected =
            [Shortcuts::NONE, last].map(|shortcuts| Permutation { width: top, shortcuts });
        assert!(log == expected, "{kernel}");
    }
}

const BOTH_SHORTCUTS: Shortcuts =
    Shortcuts { given: Given::ShortBlock, needed: Needed::FirstPlane };

#[test]
fn a_message_within_ten_words_starts_with_a_round_that_is_cut_short() {
    for Wide { kernel, top, .. } in wide_kernels() {
        for (count, prefix_len) in [(1, 0), (1, 13), (top, 0), (top, 13), (top, 72)] {
            let mut hasher = Shake256::new().with_kernel(kernel);
            hasher.update(&vec![1; prefix_len]);
            for len in [79, 80] {
                let messages = vec![vec![2; len - prefix_len]; count];
                let mut digests = vec![[0; 32]; count];
                let log = permutations(|| hasher.hash_suffixes(&messages, &mut digests));
                let is_short = log == [Permutation { width: count, shortcuts: BOTH_SHORTCUTS }];
                assert_eq!(is_short, len == 79, "{kernel}, {count} after {prefix_len}");
            }
        }
    }
}

#[test]
fn a_lane_takes_the_next_message_as_soon_as_its_own_ends() {
    for Wide { kernel, top, .. } in wide_kernels() {
        let lens = [vec![19 * RATE], vec![9; 20 * (top - 1)]].concat();
        assert_eq!(batch(kernel, &lens, 32), [top; 20], "{kernel}");
    }
}

#[test]
fn short_messages_in_any_order_leave_no_lane_idle() {
    for Wide { kernel, top, .. } in wide_kernels() {
        let lens = [9, 15 * RATE, RATE].repeat(top);
        assert_eq!(batch(kernel, &lens, 32), [top; 1 + 16 + 2], "{kernel}");
    }
}

/// Only a group that is in step cuts its last round short.
fn groups_in_step(top: usize, work: impl FnOnce()) -> usize {
    let log = permutations(work);
    let on_all_lanes = log.iter().filter(|permutation| permutation.width == top);
    on_all_lanes.filter(|permutation| permutation.shortcuts.needed == Needed::FirstPlane).count()
}

#[test]
fn short_messages_of_any_lengths_go_in_step_under_every_kind_of_hasher() {
    for Wide { kernel, top, .. } in wide_kernels() {
        let messages: Vec<_> = (0..3 * top).map(|index| vec![0; index * 7 % 39]).collect();
        for (algorithm, hashes) in [
            (Algorithm::Keccak256, 1),
            (Algorithm::Kmac128, 1),
            (Algorithm::Kt128, 1),
            (Algorithm::HmacSha3_256, 2),
        ] {
            let builder = AnyHasher::builder(algorithm).kernel(kernel);
            let builder = if algorithm.needs_key() { builder.key(b"key") } else { builder };
            let mut hasher = builder.build().unwrap();
            hasher.update(&[0; 18]);
            let mut digests = vec![0; 32 * messages.len()];
            let log = permutations(|| hasher.hash_each(&messages, &mut digests));
            assert_eq!(log.len(), 3 * hashes, "{algorithm}, {kernel}");
            for Permutation { width, shortcuts } in log {
                assert!(width == top && shortcuts.needed == Needed::FirstPlane, "{algorithm}");
            }
        }
    }
}

#[test]
fn short_messages_go_in_step_again_after_a_long_one() {
    for Wide { kernel, top, .. } in wide_kernels() {
        let mut messages: Vec<_> = (0..200 * top).map(|index| vec![0; index % 99]).collect();
        messages[1] = vec![0; 19 * RATE];
        let mut digests = vec![[0; 32]; messages.len()];
        let groups =
            groups_in_step(top, || Shake256::hash_many_with(kernel, &messages, &mut digests));
        assert!(groups >= 200 - 2 * 20 - 1, "{kernel}: {groups}");
    }
}

#[test]
fn a_long_message_steps_down_when_the_others_have_ended() {
    for Wide { kernel, top, narrow } in wide_kernels() {
        let lens = [vec![3 * RATE, RATE], vec![9; top - 2]].concat();
        let expected = [vec![top], widths_for_two(kernel, narrow), vec![1, 1]].concat();
        assert_eq!(batch(kernel, &lens, 32), expected, "{kernel}");
    }
}

#[test]
fn hashers_of_every_algorithm_share_lanes() {
    for Wide { kernel, top, .. } in wide_kernels() {
        for &algorithm in Algorithm::ALL {
            let builder = AnyHasher::builder(algorithm).kernel(kernel);
            let builder = if algorithm.needs_key() { builder.key(b"key") } else { builder };
            let mut hashers = vec![builder.build().unwrap(); top];
            let inputs = vec![vec![0; 3 * algorithm.rate()]; top];
            let updates = widths(|| AnyHasher::update_many(&mut hashers, &inputs));
            assert_eq!(updates, [top; 3], "{algorithm}, {kernel}");

            let expected = match algorithm.family() {
                Family::Hmac => vec![top; 2],
                // Each open leaf ends alone.
                Family::ParallelHash => [vec![1; top], vec![top]].concat(),
                _ => vec![top],
            };
            let mut digests = vec![vec![0; algorithm.default_output_len()]; top];
            let ends = widths(|| AnyHasher::finalize_many(&hashers, &mut digests));
            assert_eq!(ends, expected, "{algorithm}, {kernel}");
        }
    }
}

#[test]
fn readers_share_lanes_and_permute_only_for_a_new_block() {
    for Wide { kernel, top, .. } in wide_kernels() {
        let mut readers = vec![Shake256::new().with_kernel(kernel).finalize_xof(); top];
        for (len, permutations) in [(0, 0), (1, 1), (RATE - 1, 0), (RATE, 1), (RATE + 1, 2)] {
            let reads = widths(|| XofReader::read_many(&mut readers, &mut vec![vec![0; len]; top]));
            assert_eq!(reads, vec![top; permutations], "{kernel}, {len} bytes");
        }
    }
}

/// A tree's root takes the leaves' digests alone, so only the other permutations count.
fn wide(widths: Vec<usize>) -> Vec<usize> {
    widths.into_iter().filter(|&width| width > 1).collect()
}

#[test]
fn the_leaves_of_one_message_share_lanes() {
    for Wide { kernel, top, .. } in wide_kernels() {
        let mut kt = Kt128::new().with_kernel(kernel);
        let input = vec![0; (1 + top) * 8192];
        assert_eq!(wide(widths(|| kt.update(&input))), [top; 8192 / 168 + 1], "{kernel}");

        let mut trees = vec![ParallelHash128::new(100, b"").unwrap().with_kernel(kernel); 2];
        let inputs = [&input[..2 * top * 100], &input[..top * 100]];
        let updates = widths(|| ParallelHash128::update_many(&mut trees, &inputs));
        assert_eq!(wide(updates), [top; 3], "{kernel}");
    }
}

#[test]
#[cfg(feature = "std")]
fn the_leaves_of_a_stream_share_lanes_though_it_comes_in_pieces() {
    use std::io::Read;
    for Wide { kernel, top, .. } in wide_kernels() {
        let mut tree = ParallelHash128::new(100, b"").unwrap().with_kernel(kernel);
        let input = vec![0; top * 100];
        let stream = input[..50].chain(&input[50..]);
        assert_eq!(wide(widths(|| _ = tree.update_reader(stream))), [top], "{kernel}");
    }
}

/// Only this thread's permutations are counted.
#[test]
#[cfg(all(feature = "rayon", not(target_family = "wasm")))]
fn a_tree_gives_its_leaves_to_other_threads_only_when_they_are_many() {
    for Wide { kernel, .. } in wide_kernels() {
        for (leaves, stays) in [(4, true), (16, true), (32, false), (33, false)] {
            let mut kt = Kt128::new().with_kernel(kernel);
            let input = vec![0; (1 + leaves) * 8192];
            let here = wide(widths(|| kt.par_update(&input)));
            assert_eq!(!here.is_empty(), stays, "{kernel}, {leaves} leaves");
        }
    }
}

#[test]
fn suffixes_and_bare_states_share_lanes() {
    for Wide { kernel, top, .. } in wide_kernels() {
        let mut hasher = Shake256::new().with_kernel(kernel);
        let suffixes = vec![[0; 9]; top + 1];
        hasher.update(&[0; 13]);
        let mut digests = vec![[0; 32]; top + 1];
        assert_eq!(widths(|| hasher.hash_suffixes(&suffixes, &mut digests)), [top, 1], "{kernel}");
        let mut states = vec![[0; 25]; top + 1];
        let permute = || crate::low_level::keccak_p1600_many_with(kernel, &mut states, 24);
        assert_eq!(widths(permute), [top, 1], "{kernel}");

        // The first stream wants a block more than the others, and has it alone.
        let mut wanted = [vec![3], vec![2; top - 1]].concat();
        let take = |index: usize, _: &[u8]| {
            wanted[index] -= 1;
            if wanted[index] == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        assert_eq!(widths(|| hasher.squeeze_suffixes(&suffixes[..top], take)), [top, top, 1]);
    }
}
