//! The statistical test: does the number of ones that a probe sees have the same distribution in the
//! fixed and the random group?

use crate::word::Word;
use statrs::function::gamma::gamma_ur;

/// For each number of ones, the simulations of the fixed and of the random group that had it.
pub(crate) type Histogram = [[u32; 2]];

/// Adds up words, for all simulations at once.
pub(crate) struct Counter {
    carries: Vec<Word>,
    next_carries: Vec<Word>,
    /// The sum's, lowest first.
    digits: Vec<Word>,
}

impl Counter {
    pub(crate) fn new(most_nets: usize) -> Self {
        let room = vec![Word::ZEROS; most_nets + 1];
        Self { carries: room.clone(), next_carries: room.clone(), digits: room }
    }

    /// `seen` has each net before and after a clock edge.
    pub(crate) fn add<'a>(
        &mut self,
        seen: impl Iterator<Item = [&'a Word; 2]>,
        to: &mut Histogram,
    ) {
        let Self { carries, next_carries, digits } = self;
        let mut count = 0;
        digits[0] = Word::ZEROS;
        for [a, b] in seen {
            digits[0].add(a, b, &mut carries[count]);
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
        tally(&digits[..places], to);
    }
}

/// The two lowest digits are decoded once, and serve for each value of the others.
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
            let [fixed, random] = simulations.count_with(remainder);
            bin[0] += fixed;
            bin[1] += random;
        }
    }
}

fn keep_where(simulations: &mut Word, digits: &[Word], value: usize) {
    for (at, digit) in digits.iter().enumerate() {
        simulations.keep_where(digit, value >> at & 1 == 1);
    }
}

/// -log10 p of Pearson's chi-squared test, for two groups of one size. It stops at 300.
pub(crate) fn score(histogram: &Histogram) -> f64 {
    let bins = histogram.iter().map(|bin| bin.map(f64::from)).filter(|bin| *bin != [0.0; 2]);
    let statistic: f64 = bins.clone().map(|[a, b]| (a - b).powi(2) / (a + b)).sum();
    if statistic == 0.0 {
        return 0.0;
    }
    let freedom = (bins.count() - 1) as f64;
    -gamma_ur(freedom / 2.0, statistic / 2.0).max(1e-300).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_histogram_is_that_of_each_simulation_counted_alone() {
        let rng = &mut fastrand::Rng::with_seed(1);
        for nets in [1, 2, 3, 4, 7, 22] {
            let seen: Vec<_> = (0..nets).map(|_| [Word::random(rng), Word::secret(rng)]).collect();
            let mut expected = vec![[0; 2]; 2 * nets + 1];
            let mut found = expected.clone();
            for simulation in 0..Word::SIMULATIONS {
                let ones = seen.iter().flatten().filter(|word| word.bit(simulation)).count();
                expected[ones][2 * simulation / Word::SIMULATIONS] += 1;
            }
            Counter::new(nets).add(seen.iter().map(|pair| pair.each_ref()), &mut found);
            assert_eq!(found, expected, "{nets} nets");
        }
    }

    /// With two degrees of freedom, p is exp(-statistic / 2). This statistic is 2 * 20² / 100.
    #[test]
    fn the_score_follows_the_chi_squared_distribution() {
        let found = score(&[[60, 40], [0, 0], [7, 7], [40, 60]]);
        assert!((found - 4.0 / std::f64::consts::LN_10).abs() < 1e-9, "{found}");
        assert_eq!(score(&[[9, 9]]), 0.0);
    }
}
