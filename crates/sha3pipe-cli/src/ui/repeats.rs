//! One cause gives one message, and at the end a second that sums up its repeats.

use std::collections::HashMap;

/// The places that the second message names.
const NAMED: usize = 5;
/// Bounds the memory; further causes are said each time.
const MOST_CAUSES: usize = 1000;

#[derive(Default)]
pub(super) struct Repeats {
    /// For each cause: its rank, its first places, and the count of all.
    causes: HashMap<String, (usize, Vec<String>, usize)>,
}

impl Repeats {
    /// Whether the cause is new, and so must be said.
    pub(super) fn is_new(&mut self, place: &str, cause: &str) -> bool {
        if let Some((_, places, count)) = self.causes.get_mut(cause) {
            places.extend((*count <= NAMED).then(|| place.into()));
            *count += 1;
            return false;
        }
        if self.causes.len() < MOST_CAUSES {
            self.causes.insert(cause.into(), (self.causes.len(), vec![place.into()], 1));
        }
        true
    }

    pub(super) fn sum_up(&mut self) -> impl Iterator<Item = String> {
        let mut repeated: Vec<_> =
            self.causes.drain().filter(|(_, (.., count))| *count > 1).collect();
        repeated.sort_by_key(|(_, (rank, ..))| *rank);
        repeated.into_iter().map(|(cause, (_, places, count))| {
            let rest = match count - places.len() {
                0 => String::new(),
                more => format!(" and {more} more (--warn names each)"),
            };
            format!("{}{rest}: {cause}", places[1..].join(", "))
        })
    }
}
