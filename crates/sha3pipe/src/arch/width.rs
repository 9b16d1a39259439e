//! A kernel's widths, and the counts of states at which each of them pays.

use super::vector::Vector;

/// One of a kernel's widths, with the proof that the CPU has it.
#[derive(Clone, Copy)]
pub(crate) struct Width<V: Vector<N>, const N: usize> {
    pub(crate) cpu: V::Cpu,
    /// When this width is a faster next step than the narrower ones.
    pub(crate) pays: Counts,
    /// With fewer busy lanes, one state at a time is faster.
    pub(crate) min_busy_against_one: usize,
    /// How many of the kernel's widths are wider.
    pub(crate) rank: usize,
}

/// A set of counts of states. The highest bit stands for every greater count too.
#[derive(Clone, Copy)]
pub(crate) struct Counts(u32);

impl Counts {
    const HIGHEST: usize = 31;

    #[inline(always)]
    pub(crate) fn contains(self, states: usize) -> bool {
        self.0 >> states.min(Self::HIGHEST) & 1 == 1
    }
}

/// A width's lanes, and its cycles a round. A kernel's costs go from its widest down to one state.
pub(super) type Cost = (usize, usize);

/// The counts whose cheapest plan starts with the first width. A tie goes to the narrower widths,
/// which move less data, unless this one is full.
pub(super) const fn pays(costs: &[Cost]) -> Counts {
    let ((lanes, cycles), best, narrower) =
        (costs[0], cheapest(costs), cheapest(costs.split_at(1).1));
    let (mut set, mut states) = (1 << Counts::HIGHEST, 1);
    while states < Counts::HIGHEST {
        let with = cycles + best[states.saturating_sub(lanes)];
        set |= ((with < narrower[states] + (states >= lanes) as usize) as u32) << states;
        states += 1;
    }
    Counts(set)
}

/// The least cycles for each count of states.
const fn cheapest(costs: &[Cost]) -> [usize; Counts::HIGHEST] {
    let [(lanes, cycles), narrower @ ..] = costs else { return [usize::MAX; Counts::HIGHEST] };
    let (mut least, mut states) = (cheapest(narrower), 1);
    least[0] = 0;
    while states < Counts::HIGHEST {
        let with = *cycles + least[states.saturating_sub(*lanes)];
        if with < least[states] {
            least[states] = with;
        }
        states += 1;
    }
    least
}

#[test]
fn a_width_pays_where_the_cheapest_plan_has_it() {
    let counts = |costs| (0..=12).filter(move |&states| pays(costs).contains(states));
    // On the narrower widths, ten states cost 2 × 70, and eleven or twelve 3 × 56.
    assert!(counts(&[(16, 160), (5, 70), (4, 56), (1, 40)]).eq([11, 12]));
    assert!(counts(&[(5, 70), (4, 56), (1, 40)]).eq([5, 6, 9, 10]));
    assert!(counts(&[(4, 120), (1, 40)]).eq(4..=12));
    assert!(pays(&[(5, 70), (4, 56), (1, 40)]).contains(usize::MAX));
}
