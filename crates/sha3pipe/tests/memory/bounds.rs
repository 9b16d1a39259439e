//! Each message, key and output lies hard against a page that faults, at its start or its end.

use crate::{fenced, pattern};
use sha3pipe::*;

/// These reach each width of every kernel, as 16 + 5 + 4 or 3 × 8 + 1, and as 8 + 4.
const COUNT: usize = 25;
const OTHER_COUNT: usize = 12;

#[derive(Clone, Copy)]
enum Edge {
    Start,
    End,
}

/// A fenced room for each message or output of a batch.
struct Rooms(Vec<&'static mut [u8]>);

impl Rooms {
    fn new(count: usize, len: usize) -> Self {
        let mut rooms: Vec<_> = (0..count).map(|_| fenced(len)).collect();
        for (seed, room) in rooms.iter_mut().enumerate() {
            room.copy_from_slice(&pattern(room.len(), seed));
        }
        Self(rooms)
    }

    /// The first has `len` bytes, and each of the others `spread` more than the one before.
    fn at(&mut self, edge: Edge, len: usize, spread: usize) -> Vec<&mut [u8]> {
        let rooms = self.0.iter_mut().enumerate();
        let buffers = rooms.map(|(index, room)| {
            let len = len + index * spread;
            let start = match edge {
                Edge::Start => 0,
                Edge::End => room.len() - len,
            };
            &mut room[start..][..len]
        });
        buffers.collect()
    }
}

/// The arguments of [`Rooms::at`].
struct Layout {
    edge: Edge,
    len: usize,
    spread: usize,
}

/// Each length at both edges, and with several spreads: equal and mixed lengths take different paths.
fn layouts(lens: impl IntoIterator<Item = usize>) -> Vec<Layout> {
    let mut layouts = Vec::new();
    for len in lens {
        for spread in [0, 1, 9] {
            for edge in [Edge::Start, Edge::End] {
                layouts.push(Layout { edge, len, spread });
            }
        }
    }
    layouts
}

/// Every kernel must give what the first gives.
fn assert_kernels_agree(outputs: &mut [&mut [u8]], hash: impl Fn(Kernel, &mut [&mut [u8]])) {
    let mut first = None;
    for kernel in Kernel::variants() {
        for output in outputs.iter_mut() {
            output.fill(0);
        }
        hash(kernel, outputs);
        assert_eq!(*first.get_or_insert(outputs.concat()), outputs.concat(), "{kernel}");
    }
}

#[test]
fn a_batch_stays_within_messages_and_outputs_of_every_length() {
    let mut messages = Rooms::new(COUNT, 1000);
    let mut outputs = Rooms::new(COUNT, 1000);
    for Layout { edge, len, spread } in layouts(0..=340) {
        let messages = messages.at(edge, len, spread);
        assert_kernels_agree(&mut outputs.at(edge, len, 0), |kernel, outputs| {
            TurboShake128::hash_many_with(kernel, &messages, outputs);
        });
        assert_kernels_agree(&mut outputs.at(edge, len, 0)[..OTHER_COUNT], |kernel, outputs| {
            TurboShake128::hash_many_with(kernel, &messages[..OTHER_COUNT], outputs);
        });
    }
}

#[test]
fn streams_of_every_algorithm_stay_within_their_pieces_and_keys() {
    let mut keys = Rooms::new(1, 1000);
    let mut pieces = Rooms::new(COUNT, 1000);
    let mut digests = Rooms::new(COUNT, 1000);
    for &algorithm in Algorithm::ALL {
        let rate = algorithm.rate();
        for Layout { edge, len, spread } in layouts([1, rate - 1, rate, rate + 1, 2 * rate]) {
            let key = keys.at(edge, len, 0);
            let pieces = pieces.at(edge, len, spread);
            let mut digests = digests.at(edge, algorithm.default_output_len(), 0);
            assert_kernels_agree(&mut digests, |kernel, digests| {
                let builder = AnyHasher::builder(algorithm).kernel(kernel);
                let builder = if algorithm.needs_key() { builder.key(key[0]) } else { builder };
                let mut hashers = vec![builder.build().unwrap(); COUNT];
                // The second piece may start within a block.
                AnyHasher::update_many(&mut hashers, &pieces);
                AnyHasher::update_many(&mut hashers, &pieces);
                AnyHasher::finalize_many(&hashers, digests);
            });
        }
    }
}

#[test]
fn a_tree_stays_within_its_last_leaf() {
    let mut message = Rooms::new(1, (COUNT + 1) * 8192);
    let mut output = Rooms::new(1, 32);
    for leaves in 1..=COUNT + 1 {
        let message = message.at(Edge::End, leaves * 8192, 0);
        assert_kernels_agree(&mut output.at(Edge::End, 32, 0), |kernel, outputs| {
            let mut hasher = Kt128::new().with_kernel(kernel);
            hasher.update(message[0]);
            hasher.finalize_into(outputs[0]);
        });
    }
}
