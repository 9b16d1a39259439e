//! The algebraic test: is some sum of what a probe sees constant in the fixed group only?
//!
//! Two shares of one bit are such a sum. Among many other nets they hardly move the number of ones,
//! but Gaussian elimination finds them in one [`Word`] of simulations.

use crate::word::Word;

/// A sum that differs so often in the random group is not constant in the fixed group by chance.
const OFTEN: u32 = Word::SIMULATIONS as u32 / 32;

pub(crate) fn reveal_a_secret(seen: impl Iterator<Item = Word>) -> bool {
    // Each is the only one from there on with a one in its simulation.
    let mut basis = vec![(0, Word::ONES)];
    for mut sum in seen {
        for (simulation, word) in &basis {
            if sum.bit(*simulation) {
                sum = sum ^ *word;
            }
        }
        match sum.first_fixed() {
            Some(simulation) => basis.push((simulation, sum)),
            None if sum.count_with(&Word::ONES)[1] >= OFTEN => return true,
            None => {}
        }
    }
    false
}

#[test]
fn all_terms_of_a_secret_reveal_it_and_fewer_do_not() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let noise: Vec<_> = (0..90).map(|_| Word::random(rng)).collect();
    let public = !(noise[3] ^ noise[40] ^ noise[89]);
    let masked = public ^ Word::secret(rng);
    assert!(reveal_a_secret(noise.iter().copied().chain([masked])));
    assert!(!reveal_a_secret(noise.iter().copied().chain([public])));
    assert!(!reveal_a_secret(noise[..89].iter().copied().chain([masked])));
}
