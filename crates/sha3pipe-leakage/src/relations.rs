//! The algebraic test: is some sum of what a probe sees constant in the fixed group only?
//!
//! Two shares of one bit are such a sum. Among many other nets they hardly move the number of ones,
//! but Gaussian elimination finds them in one [`Word`] of simulations.

use crate::word::Word;

/// A sum that is constant in the fixed group is a leak if this many random simulations differ from
/// that constant. With fewer, the fixed group could be constant by chance.
const OFTEN: u32 = Word::SIMULATIONS as u32 / 32;

/// A sum of nets, and a simulation in which it is one and all later sums of the basis are zero.
struct Pivot {
    simulation: usize,
    sum: Word,
}

pub(crate) fn reveal_a_secret(seen: impl Iterator<Item = Word>) -> bool {
    // With the constant one in the basis, a constant sum always reduces to zero.
    let mut basis = vec![Pivot { simulation: 0, sum: Word::ONES }];
    for mut sum in seen {
        for pivot in &basis {
            if sum.bit(pivot.simulation) {
                sum = sum ^ pivot.sum;
            }
        }
        if let Some(simulation) = sum.first_fixed() {
            basis.push(Pivot { simulation, sum });
        } else if sum.count_with(&Word::ONES).random >= OFTEN {
            return true;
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
