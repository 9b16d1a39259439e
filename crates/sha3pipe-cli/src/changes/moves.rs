//! Pairs the entries of files that are gone with new files of the same content.

use std::collections::{HashMap, VecDeque};

/// A name and a digest.
type File<'a> = (&'a [u8], &'a [u8]);

pub(crate) fn base_name(name: &[u8]) -> &[u8] {
    name.rsplit(|byte| b"/\\".contains(byte)).next().unwrap_or(name)
}

/// For each file that is gone, the index of the new one that it has become. Among equal files,
/// those that have kept their base name come first.
pub(crate) fn pair_moves(gone: &[File<'_>], new: &[File<'_>]) -> Vec<Option<usize>> {
    let (mut pairs, mut is_taken) = (vec![None; gone.len()], vec![false; new.len()]);
    for by_name in [true, false] {
        let key = |&(name, digest): &File<'_>| {
            (digest.to_vec(), by_name.then(|| base_name(name).to_vec()))
        };
        let mut free: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (index, file) in new.iter().enumerate().filter(|(index, _)| !is_taken[*index]) {
            free.entry(key(file)).or_default().push_back(index);
        }
        for (pair, file) in pairs.iter_mut().zip(gone).filter(|(pair, _)| pair.is_none()) {
            *pair = free.get_mut(&key(file)).and_then(VecDeque::pop_front);
            pair.inspect(|&index| is_taken[index] = true);
        }
    }
    pairs
}
