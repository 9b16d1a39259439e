//! A kernel's widths, and the counts of states at which each of them pays.

use super::vector::Vector;

/// One of a kernel's widths, with the proof that the CPU has it.
#[derive(Clone, Copy)]
pub(crate) struct Width<V: Vector<N>, const N: usize> {
    pub(crate) cpu: V::Cpu,
    /// With fewer busy lanes, the narrower widths are faster.
    pub(crate) min_busy: usize,
    /// With fewer busy lanes, one state at a time is faster.
    pub(crate) min_busy_against_one: usize,
    /// How many of the kernel's widths are wider.
    pub(crate) rank: usize,
}

/// A width's lanes, and its cycles a round. A kernel's costs go from its widest down to one state.
pub(super) type Cost = (usize, usize);

/// The fewest states that the first width does faster than the others.
pub(super) const fn min_busy(costs: &[Cost]) -> usize {
    let [(lanes, cycles), narrower @ ..] = costs else { return 1 };
    let mut states = 1;
    while !narrower.is_empty() && cycles_for(states, narrower) <= *cycles {
        assert!(states < *lanes, "this width never pays");
        states += 1;
    }
    states
}

const fn cycles_for(states: usize, costs: &[Cost]) -> usize {
    match costs {
        [(lanes, cycles), ..] if states >= min_busy(costs) => {
            *cycles + cycles_for(states.saturating_sub(*lanes), costs)
        }
        [_, narrower @ ..] => cycles_for(states, narrower),
        [] => 0,
    }
}

#[test]
fn a_width_pays_from_the_count_that_costs_more_without_it() {
    // Nine states cost 56 + 56 + 40 on the narrower widths, and ten cost 3 × 56.
    assert_eq!(min_busy(&[(16, 160), (4, 56), (1, 40)]), 10);
    assert_eq!(min_busy(&[(4, 56), (1, 40)]), 2);
    // A tie goes to the narrower width, which moves less data.
    assert_eq!(min_busy(&[(4, 120), (1, 40)]), 4);
}
