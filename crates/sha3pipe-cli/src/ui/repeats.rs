//! One cause gives one message, and at the end a second that sums up its repeats.

use std::collections::HashMap;

/// How many repeats the second message names.
const NAMED: usize = 5;
/// Bounds the memory; a cause beyond this limit is printed every time that it occurs.
const MOST_CAUSES: usize = 1000;

#[derive(Default)]
pub(super) struct Repeats {
    by_cause: HashMap<String, Repeated>,
}

/// Where a cause came again after its first message.
#[derive(Default)]
struct Repeated {
    /// Its place in the order in which the causes first appeared.
    rank: usize,
    named_places: Vec<String>,
    other_places: usize,
}

impl Repeats {
    /// Whether the cause is new, and so must be said.
    pub(super) fn is_new(&mut self, place: &str, cause: &str) -> bool {
        if let Some(repeated) = self.by_cause.get_mut(cause) {
            if repeated.named_places.len() < NAMED {
                repeated.named_places.push(place.into());
            } else {
                repeated.other_places += 1;
            }
            return false;
        }
        let rank = self.by_cause.len();
        if rank < MOST_CAUSES {
            self.by_cause.insert(cause.into(), Repeated { rank, ..Repeated::default() });
        }
        true
    }

    /// A message for each cause that came again. All causes count as new afterwards.
    pub(super) fn sum_up(&mut self) -> Vec<String> {
        let mut causes: Vec<_> = self.by_cause.drain().collect();
        causes.retain(|(_, repeated)| !repeated.named_places.is_empty());
        causes.sort_by_key(|(_, repeated)| repeated.rank);
        causes.iter().map(|(cause, repeated)| format!("{}: {cause}", repeated.places())).collect()
    }
}

impl Repeated {
    fn places(&self) -> String {
        let named = self.named_places.join(", ");
        match self.other_places {
            0 => named,
            more => format!("{named} and {more} more (--warn names each)"),
        }
    }
}
