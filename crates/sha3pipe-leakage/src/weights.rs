//! The statistical test: does the number of ones that a probe sees have the same distribution in the
//! fixed and the random group?

use crate::word::{Counts, Word};
use statrs::function::gamma::gamma_ur;

/// A smaller p would be near the end of the range of an `f64`.
pub(crate) const MAX_SCORE: f64 = 300.0;

/// For each number of ones, the simulations in which a probe saw so many.
pub(crate) type Histogram = [Counts];

/// A histogram for a probe that sees so many nets, each before and after a clock edge.
pub(crate) fn empty_histogram(nets: usize) -> Vec<Counts> {
    vec![Counts::default(); 2 * nets + 1]
}

/// Counts the ones among some words, for all simulations at once, with a full adder for each pair.
pub(crate) struct Counter {
    carries: Vec<Word>,
    next_carries: Vec<Word>,
    /// The binary digits of the count, lowest first.
    digits: Vec<Word>,
}

impl Counter {
    pub(crate) fn new(most_nets: usize) -> Self {
        let room = vec![Word::ZEROS; most_nets + 1];
        Self { carries: room.clone(), next_carries: room.clone(), digits: room }
    }

    /// Enters each simulation in the histogram. `seen` has each net before and after a clock edge.
    pub(crate) fn add<'a>(
        &mut self,
        seen: impl Iterator<Item = [&'a Word; 2]>,
        histogram: &mut Histogram,
    ) {
        let Self { carries, next_carries, digits } = self;
        let mut count = 0;
        digits[0] = Word::ZEROS;
        for [before, after] in seen {
            digits[0].add(before, after, &mut carries[count]);
            count += 1;
        }

        let mut places = 1;
        while count > 0 {
            // An odd carry starts the digit, and the others are added in pairs.
            let (odd, pairs) = carries[..count].as_rchunks();
            digits[places] = *odd.first().unwrap_or(&Word::ZEROS);
            for ([a, b], carry) in pairs.iter().zip(next_carries.iter_mut()) {
                digits[places].add(a, b, carry);
            }
            count = pairs.len();
            places += 1;
            std::mem::swap(carries, next_carries);
        }
        tally(&digits[..places], histogram);
    }
}

/// Enters each simulation in the bin that its digits name. To save time, the two lowest digits are
/// decoded only once, into the remainder of a division by four.
fn tally(digits: &[Word], histogram: &mut Histogram) {
    let (lower, higher) = digits.split_at(2);
    let mut remainders = [Word::ONES; 4];
    for (remainder, simulations) in remainders.iter_mut().enumerate() {
        keep_where(simulations, lower, remainder);
    }
    for (quotient, bins) in histogram.chunks_mut(4).enumerate() {
        let mut simulations = Word::ONES;
        keep_where(&mut simulations, higher, quotient);
        if simulations.is_zero() {
            continue;
        }
        for (bin, remainder) in bins.iter_mut().zip(&remainders) {
            *bin += simulations.count_with(remainder);
        }
    }
}

/// Keeps the simulations in which the digits spell this value.
fn keep_where(simulations: &mut Word, digits: &[Word], value: usize) {
    for (at, digit) in digits.iter().enumerate() {
        simulations.keep_where(digit, value >> at & 1 == 1);
    }
}

/// -log10 p of Pearson's chi-squared test, for two groups of one size. It stops at [`MAX_SCORE`].
pub(crate) fn score(histogram: &Histogram) -> f64 {
    let mut statistic = 0.0;
    let mut used_bins = 0;
    for bin in histogram.iter().filter(|&&bin| bin != Counts::default()) {
        let fixed = f64::from(bin.fixed);
        let random = f64::from(bin.random);
        statistic += (fixed - random).powi(2) / (fixed + random);
        used_bins += 1;
    }
    if statistic == 0.0 {
        return 0.0;
    }
    let freedom = f64::from(used_bins - 1);
    let p = gamma_ur(freedom / 2.0, statistic / 2.0);
    (-p.log10()).min(MAX_SCORE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_histogram_is_that_of_each_simulation_counted_alone() {
        let rng = &mut fastrand::Rng::with_seed(1);
        for nets in [1, 2, 3, 4, 7, 22] {
            let seen: Vec<_> = (0..nets).map(|_| [Word::random(rng), Word::secret(rng)]).collect();
            let mut expected = empty_histogram(nets);
            let mut found = expected.clone();
            for simulation in 0..Word::SIMULATIONS {
                let ones = seen.iter().flatten().filter(|word| word.bit(simulation)).count();
                if simulation < Word::SIMULATIONS / 2 {
                    expected[ones].fixed += 1;
                } else {
                    expected[ones].random += 1;
                }
            }
            Counter::new(nets).add(seen.iter().map(|pair| pair.each_ref()), &mut found);
            assert_eq!(found, expected, "{nets} nets");
        }
    }

    /// With two degrees of freedom, p is exp(-statistic / 2). This statistic is 2 * 20² / 100.
    #[test]
    fn the_score_follows_the_chi_squared_distribution() {
        let bin = |fixed, random| Counts { fixed, random };
        let found = score(&[bin(60, 40), bin(0, 0), bin(7, 7), bin(40, 60)]);
        assert!((found - 4.0 / std::f64::consts::LN_10).abs() < 1e-9, "{found}");
        assert_eq!(score(&[bin(9, 9)]), 0.0);
    }
}
