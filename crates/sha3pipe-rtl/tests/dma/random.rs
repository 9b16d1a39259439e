//! A seeded source of choices.

use sha3::digest::{ExtendableOutput, Update, XofReader};
use shake::Shake128;

pub(crate) struct Random(Box<dyn XofReader>);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Box::new(Shake128::default().chain(seed.to_le_bytes()).finalize_xof()))
    }

    pub(crate) fn fill(&mut self, bytes: &mut [u8]) {
        self.0.read(bytes);
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        let mut bytes = [0; 4];
        self.fill(&mut bytes);
        u32::from_le_bytes(bytes) as usize % limit
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
