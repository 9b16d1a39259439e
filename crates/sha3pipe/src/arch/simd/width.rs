//! A kernel's widths, and the counts of states at which each of them pays.

use super::vector::Vector;

/// One of a kernel's widths, with the proof that the CPU has it.
#[derive(Clone, Copy)]
pub(crate) struct Width<V: Vector<N>, const N: usize> {
    pub(crate) cpu: V::Cpu,
    pub(crate) plan: Plan,
}

/// Is shown each width of a kernel. A closure cannot do that, because each width has its own type.
pub(crate) trait WidthVisitor {
    fn visit<V: Vector<N>, const N: usize>(&mut self, width: Width<V, N>);
}

/// What a width costs. A kernel lists its costs from its widest width down to one state.
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub(crate) lanes: usize,
    /// The cycles for one round of all lanes.
    pub(crate) cycles: usize,
}

/// When the scheduler chooses a width. The compiler works it out from the kernel's costs.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    /// The counts of states for which this width is a faster next step than the narrower ones.
    pub(crate) pays: Counts,
    /// With fewer busy lanes than this, one state at a time is faster.
    pub(crate) min_busy_against_one: usize,
    /// How many of the kernel's widths are wider.
    pub(crate) rank: usize,
}

impl Plan {
    /// The plan for the width that has this many lanes.
    pub(crate) const fn of(costs: &[Cost], lanes: usize) -> Self {
        let mut rank = 0;
        while costs[rank].lanes != lanes {
            rank += 1;
        }
        let (_wider, own_and_narrower) = costs.split_at(rank);
        let one_state = costs[costs.len() - 1];
        Self {
            pays: pays(own_and_narrower),
            min_busy_against_one: costs[rank].cycles / one_state.cycles + 1,
            rank,
        }
    }
}

/// A set of counts of states, with a bit for each. The highest bit stands for every greater count too.
#[derive(Clone, Copy)]
pub(crate) struct Counts(u32);

impl Counts {
    const HIGHEST: usize = 31;

    #[inline(always)]
    pub(crate) fn contains(self, states: usize) -> bool {
        self.0 >> states.min(Self::HIGHEST) & 1 == 1
    }
}

/// The counts whose cheapest plan starts with the first width. A tie goes to the narrower widths,
/// which move less data, unless the first width is full.
const fn pays(costs: &[Cost]) -> Counts {
    let (first, narrower) = costs.split_first().unwrap();
    let least_on_all = least_cycles(costs);
    let least_on_narrower = least_cycles(narrower);
    let mut set = 1 << Counts::HIGHEST;
    let mut states = 1;
    while states < Counts::HIGHEST {
        let with_first = first.cycles + least_on_all[states.saturating_sub(first.lanes)];
        let without_first = least_on_narrower[states];
        let is_full = states >= first.lanes;
        if with_first < without_first || (is_full && with_first == without_first) {
            set |= 1 << states;
        }
        states += 1;
    }
    Counts(set)
}

/// For each count of states, the least cycles that a round of them takes on these widths.
const fn least_cycles(costs: &[Cost]) -> [usize; Counts::HIGHEST] {
    let [first, narrower @ ..] = costs else { return [usize::MAX; Counts::HIGHEST] };
    let mut least = least_cycles(narrower);
    least[0] = 0;
    let mut states = 1;
    while states < Counts::HIGHEST {
        let with_first = first.cycles + least[states.saturating_sub(first.lanes)];
        if with_first < least[states] {
            least[states] = with_first;
        }
        states += 1;
    }
    least
}

#[test]
fn a_width_pays_where_the_cheapest_plan_has_it() {
    let sixteen = Cost { lanes: 16, cycles: 160 };
    let five = Cost { lanes: 5, cycles: 70 };
    let four = Cost { lanes: 4, cycles: 56 };
    let slow_four = Cost { lanes: 4, cycles: 120 };
    let one = Cost { lanes: 1, cycles: 40 };
    let counts = |costs| (0..=12).filter(move |&states| pays(costs).contains(states));

    // On the narrower widths, ten states cost 2 × 70, and eleven or twelve 3 × 56.
    let costs = [sixteen, five, four, one];
    assert!(counts(&costs[..]).eq([11, 12]));
    assert!(counts(&costs[1..]).eq([5, 6, 9, 10]));
    assert!(pays(&costs[1..]).contains(usize::MAX));

    let costs = [slow_four, one];
    assert!(counts(&costs[..]).eq(4..=12));
}
