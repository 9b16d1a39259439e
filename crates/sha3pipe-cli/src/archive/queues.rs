//! Queues of strays, in which a lost entry finds the next stray with its content.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use std::hash::{BuildHasher, Hash, RandomState};

/// A queue of strays for each key. It stores no keys, which would take most of its memory.
pub(super) struct Queues<KeyOf> {
    key_of: KeyOf,
    hasher: RandomState,
    fronts: HashTable<usize>,
    /// For each stray, the one behind it. The last points to itself.
    next: Vec<usize>,
}

impl<Key: Hash + Eq, KeyOf: Fn(usize) -> Option<Key>> Queues<KeyOf> {
    pub(super) fn new(strays: usize, key_of: KeyOf) -> Self {
        Self { key_of, hasher: RandomState::new(), fronts: HashTable::new(), next: vec![0; strays] }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.fronts.is_empty()
    }

    /// Leaves out a stray that has no key.
    pub(super) fn push_front(&mut self, stray: usize) {
        let key = (self.key_of)(stray);
        if key.is_none() {
            return;
        }
        let has_key = |&other: &usize| (self.key_of)(other) == key;
        let rehash = |&other: &usize| self.hasher.hash_one((self.key_of)(other));
        match self.fronts.entry(self.hasher.hash_one(&key), has_key, rehash) {
            Entry::Occupied(mut front) => {
                self.next[stray] = std::mem::replace(front.get_mut(), stray);
            }
            Entry::Vacant(front) => {
                self.next[stray] = stray;
                front.insert(stray);
            }
        }
    }

    pub(super) fn pop_front(&mut self, key: Key) -> Option<usize> {
        let key = Some(key);
        let has_key = |&other: &usize| (self.key_of)(other) == key;
        let mut front = self.fronts.find_entry(self.hasher.hash_one(&key), has_key).ok()?;
        let stray = *front.get();
        if self.next[stray] == stray {
            front.remove();
        } else {
            *front.get_mut() = self.next[stray];
        }
        Some(stray)
    }
}
