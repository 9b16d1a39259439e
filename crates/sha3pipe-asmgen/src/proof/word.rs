//! The contents of a register, of any width.

use super::logic::{Bit, Logic};
use anyhow::{Result, bail, ensure};

/// The lowest bit comes first.
#[derive(Clone, PartialEq)]
pub(super) struct Word(pub(super) Vec<Bit>);

impl Word {
    pub(super) fn constant(value: u64, width: usize) -> Self {
        Self((0..width).map(|z| Bit::Constant(z < 64 && value >> z & 1 == 1)).collect())
    }

    pub(super) fn unknown(width: usize) -> Self {
        Self(vec![Bit::Unknown; width])
    }

    pub(super) fn join(parts: &[Self]) -> Self {
        let parts: Vec<_> = parts.iter().map(|part| part.0.as_slice()).collect();
        Self(parts.concat())
    }

    pub(super) fn width(&self) -> usize {
        self.0.len()
    }

    /// The number in the word. Branches and addresses use this, so it fails if a bit is symbolic.
    pub(super) fn value(&self) -> Result<u64> {
        let mut value = 0;
        for bit in self.0.iter().rev() {
            let &Bit::Constant(bit) = bit else { bail!("a branch or an address depends on data") };
            value = value << 1 | u64::from(bit);
        }
        Ok(value)
    }

    /// Cuts off the high bits, or adds zeros.
    pub(super) fn resized(mut self, width: usize) -> Self {
        self.0.resize(width, Bit::ZERO);
        self
    }

    pub(super) fn split(&self, width: usize) -> Vec<Self> {
        self.0.chunks(width).map(|bits| Self(bits.to_vec())).collect()
    }

    /// Applies an operation to each 64-bit element of a vector.
    pub(super) fn each_element(&self, operation: impl FnMut(Self) -> Result<Self>) -> Result<Self> {
        let elements: Result<Vec<_>> = self.split(64).into_iter().map(operation).collect();
        Ok(Self::join(&elements?))
    }

    pub(super) fn inverted(&self) -> Self {
        Self(self.0.iter().map(|bit| bit.plus(true)).collect())
    }

    pub(super) fn swap_bytes(&self) -> Self {
        Self(self.0.rchunks(8).flatten().copied().collect())
    }

    pub(super) fn rotate_left(mut self, count: u64) -> Result<Self> {
        let count = self.checked(count)?;
        self.0.rotate_right(count);
        Ok(self)
    }

    pub(super) fn rotate_right(mut self, count: u64) -> Result<Self> {
        let count = self.checked(count)?;
        self.0.rotate_left(count);
        Ok(self)
    }

    pub(super) fn shift_left(self, count: u64) -> Result<Self> {
        let mut word = self.rotate_left(count)?;
        word.0[..count as usize].fill(Bit::ZERO);
        Ok(word)
    }

    pub(super) fn shift_right(mut self, count: u64) -> Result<Self> {
        let count = self.checked(count)?;
        self.0[..count].fill(Bit::ZERO);
        self.0.rotate_left(count);
        Ok(self)
    }

    /// Processors differ on what a larger count does.
    fn checked(&self, count: u64) -> Result<usize> {
        ensure!(count < self.width() as u64, "the count is not below the width");
        Ok(count as usize)
    }
}

impl Logic {
    pub(super) fn bitwise(
        &mut self,
        gate: impl Fn(&mut Self, Bit, Bit) -> Bit,
        a: &Word,
        b: &Word,
    ) -> Word {
        assert_eq!(a.width(), b.width());
        let mut result = a.clone();
        for (a, &b) in result.0.iter_mut().zip(&b.0) {
            *a = gate(self, *a, b);
        }
        result
    }

    /// Gives the sum and the carry out.
    pub(super) fn add_with_carry(&mut self, a: &Word, b: &Word, mut carry: Bit) -> (Word, Bit) {
        assert_eq!(a.width(), b.width());
        let mut sum = Vec::with_capacity(a.width());
        for (&a, &b) in a.0.iter().zip(&b.0) {
            let differ = self.xor(a, b);
            sum.push(self.xor(differ, carry));
            let made = self.and(a, b);
            let passed = self.and(differ, carry);
            carry = self.xor(made, passed);
        }
        (Word(sum), carry)
    }

    pub(super) fn add(&mut self, a: &Word, b: &Word) -> Word {
        let (sum, _) = self.add_with_carry(a, b, Bit::ZERO);
        sum
    }

    pub(super) fn subtract(&mut self, a: &Word, b: &Word) -> Word {
        let (difference, _) = self.add_with_carry(a, &b.inverted(), Bit::Constant(true));
        difference
    }

    /// Adds the 64-bit elements of two vectors.
    pub(super) fn add_elements(&mut self, a: &Word, b: &Word) -> Word {
        let pairs = a.split(64).into_iter().zip(b.split(64));
        let sums: Vec<_> = pairs.map(|(a, b)| self.add(&a, &b)).collect();
        Word::join(&sums)
    }
}
