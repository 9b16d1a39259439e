//! The choices that change a kernel's speed and not its result.
//!
//! An order is a set of named lists, one a line in `orders/KERNEL.txt`. A generator asks for each
//! list, and must write correct code for any permutation of it. A list whose name starts with
//! "sequence" is different: it numbers the instructions that the other lists give.

use anyhow::{Context, Result, ensure};
use std::collections::{BTreeMap, HashMap};
use std::fmt;

#[derive(Clone, Default)]
pub(crate) struct Order {
    lists: BTreeMap<String, Vec<String>>,
}

impl Order {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let mut lists = BTreeMap::new();
        for line in text.lines() {
            if line.trim().is_empty() || line.starts_with('#') {
                continue;
            }
            let (name, items) = line.split_once(':').with_context(|| format!("no name: {line}"))?;
            lists.insert(name.to_owned(), items.split_whitespace().map(str::to_owned).collect());
        }
        Ok(Self { lists })
    }

    /// The indices of `items`, in the list's order. A list that is new starts as `items`.
    pub(crate) fn arrange(&mut self, name: &str, items: &[String]) -> Result<Vec<usize>> {
        let list = self.lists.entry(name.to_owned()).or_insert_with(|| items.to_vec());
        let mut unlisted: HashMap<_, _> = items.iter().zip(0..).collect();
        let places: Vec<usize> = list.iter().filter_map(|item| unlisted.remove(item)).collect();
        let is_whole = unlisted.is_empty() && list.len() == items.len();
        ensure!(is_whole, "{name} must hold each of {} once", items.join(" "));
        Ok(places)
    }

    /// An order of the five columns or planes.
    pub(crate) fn five(&mut self, name: &str) -> Result<[usize; 5]> {
        let places = self.arrange(name, &["0", "1", "2", "3", "4"].map(str::to_owned))?;
        Ok(std::array::from_fn(|at| places[at]))
    }

    /// The order of `count` instructions. Without such a list they stay as they are.
    pub(crate) fn sequence(&self, name: &str, count: usize) -> Result<Vec<usize>> {
        let numbers: Vec<_> = (0..count).map(|index| index.to_string()).collect();
        self.clone().arrange(name, &numbers)
    }

    pub(crate) fn set_sequence(&mut self, name: &str, sequence: impl Iterator<Item = usize>) {
        self.lists.insert(name.to_owned(), sequence.map(|index| index.to_string()).collect());
    }

    /// A sequence fits only the instructions that it was made for, so it must go before any other
    /// list changes.
    pub(crate) fn without_sequences(mut self) -> Self {
        self.lists.retain(|name, _| !name.starts_with("sequence"));
        self
    }

    /// Moves one item a short way in its list.
    pub(crate) fn mutate(&mut self, random: &mut fastrand::Rng) {
        let mut chosen = random.usize(..self.lists.values().map(Vec::len).sum::<usize>());
        for list in self.lists.values_mut() {
            if chosen < list.len() {
                let item = list.remove(chosen);
                let reach = 2 << random.usize(..4);
                let near = chosen.saturating_sub(reach)..=(chosen + reach).min(list.len());
                list.insert(random.usize(near), item);
                return;
            }
            chosen -= list.len();
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, list) in &self.lists {
            writeln!(f, "{name}: {}", list.join(" "))?;
        }
        Ok(())
    }
}

#[test]
fn a_list_with_a_missing_repeated_or_unknown_item_is_refused() {
    for list in ["0 1 2 3", "0 1 2 3 3", "0 1 2 3 4 4", "0 1 2 3 9"] {
        let error = Order::parse(&format!("planes: {list}")).unwrap().five("planes").unwrap_err();
        assert!(error.to_string().starts_with("planes must hold each"), "{list}");
    }
    let mut order = Order::parse("# Timed.\n\nplanes: 4 0 1 2 3").unwrap();
    assert_eq!(order.five("planes").unwrap(), [4, 0, 1, 2, 3]);
}
