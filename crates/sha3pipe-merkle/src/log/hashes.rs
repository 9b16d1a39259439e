//! The hashes of leaves and parents, which a tag keeps apart.

use crate::tile::Tile;
use sha3pipe::BatchHasher;

pub(super) const LEAF: u8 = 0;
pub(super) const PARENT: u8 = 1;

/// Appends the digest of each content after the tag.
pub(super) fn hash_tagged(
    hasher: &impl BatchHasher,
    tag: u8,
    contents: impl IntoIterator<Item = impl AsRef<[u8]>>,
    digests: &mut Vec<u8>,
) {
    let mut tile = Tile::new();
    for content in contents {
        tile.push_tagged(tag, content.as_ref());
        if tile.is_full() {
            tile.drain(hasher, digests);
        }
    }
    tile.drain(hasher, digests);
}

fn hash_one(hasher: &impl BatchHasher, parts: &[&[u8]]) -> Vec<u8> {
    let mut digest = vec![0; hasher.digest_len()];
    hasher.hash_each(&[parts.concat()], &mut digest);
    digest
}

pub(super) fn empty_root(hasher: &impl BatchHasher) -> Vec<u8> {
    hash_one(hasher, &[])
}

pub(super) fn leaf(hasher: &impl BatchHasher, entry: &[u8]) -> Vec<u8> {
    hash_one(hasher, &[&[LEAF], entry])
}

pub(super) fn parent(hasher: &impl BatchHasher, left: &[u8], right: &[u8]) -> Vec<u8> {
    hash_one(hasher, &[&[PARENT], left, right])
}
