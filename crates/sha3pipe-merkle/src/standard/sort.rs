//! Sorts the leaves.
//!
//! To fetch leaves at random from all of memory takes longer than to compare them. So one pass deals
//! them into buckets by their first byte, and each bucket is then sorted within the cache.

use super::nodes::{Node, prefix};
use std::iter::zip;

const BUCKETS: usize = 256;

/// The greatest leaves come first.
fn bucket_of(leaf: &Node) -> usize {
    usize::from(u8::MAX - leaf[0])
}

/// Appends the leaves again, from the greatest to the least, and returns the position of each.
/// Of equal leaves, the later one comes first.
pub(super) fn append_sorted(nodes: &mut Vec<Node>) -> Vec<u32> {
    let count = nodes.len();
    nodes.reserve_exact(count);
    nodes.resize(2 * count, Node::default());
    let (leaves, sorted) = nodes.split_at_mut(count);
    let mut rows = vec![0; count];
    let ends = deal(leaves, sorted, &mut rows);

    let mut positions = vec![0; count];
    let mut keys = Vec::new();
    let mut start = 0;
    for end in ends {
        // `sorted` holds every leaf, so `leaves` is free to hold a copy of the bucket.
        let bucket = &mut leaves[..end - start];
        bucket.copy_from_slice(&sorted[start..end]);
        for (place, index) in zip(start..end, ascending(bucket, &mut keys).rev()) {
            sorted[place] = bucket[index];
            positions[rows[start + index] as usize] = (count + place) as u32;
        }
        start = end;
    }
    positions
}

/// Fills `dealt` with the leaves and `rows` with their indices. Returns the end of each bucket.
fn deal(leaves: &[Node], dealt: &mut [Node], rows: &mut [u32]) -> [usize; BUCKETS] {
    let mut sizes = [0; BUCKETS];
    for leaf in leaves {
        sizes[bucket_of(leaf)] += 1;
    }
    let mut next_places = [0; BUCKETS];
    for bucket in 1..BUCKETS {
        next_places[bucket] = next_places[bucket - 1] + sizes[bucket - 1];
    }
    for (row, leaf) in zip(0.., leaves) {
        let place = &mut next_places[bucket_of(leaf)];
        dealt[*place] = *leaf;
        rows[*place] = row;
        *place += 1;
    }
    next_places
}

/// The indices of the leaves, from the least leaf. Equal ones keep their order.
fn ascending(leaves: &[Node], keys: &mut Vec<u64>) -> impl DoubleEndedIterator<Item = usize> {
    // A key is the first bits of a leaf and then its index. One word sorts far faster than a leaf.
    let index_mask = (leaves.len() as u64).next_power_of_two() - 1;
    let index_of = move |key: &u64| (key & index_mask) as usize;
    keys.clear();
    keys.extend(zip(leaves, 0..).map(|(leaf, index)| (prefix(leaf) & !index_mask) | index));
    keys.sort_unstable();

    let runs = keys.chunk_by_mut(|one, other| (one ^ other) & !index_mask == 0);
    for tied in runs.filter(|run| run.len() > 1) {
        tied.sort_by_key(|key| &leaves[index_of(key)]);
    }
    keys.iter().map(index_of)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::standard::nodes::parent;

    /// Real digests that agree in their first eight bytes take too long to find.
    fn ending_in(last: u8) -> Node {
        let mut node = [7; 32];
        node[31] = last;
        node
    }

    #[test]
    fn nodes_that_differ_only_at_their_end_are_ordered() {
        let mut nodes = [3, 1, 3, 0, 2].map(ending_in).to_vec();
        assert_eq!(append_sorted(&mut nodes), [6, 8, 5, 9, 7]);
        assert_eq!(nodes[5..], [3, 3, 2, 1, 0].map(ending_in));

        let [less, greater] = [1, 2].map(ending_in);
        let expected = sha3pipe::keccak256([less, greater].as_flattened());
        assert_eq!([parent(less, greater), parent(greater, less)], [expected; 2]);
    }
}
