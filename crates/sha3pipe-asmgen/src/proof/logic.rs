//! Symbolic bits, and the cut that keeps them small.
//!
//! A symbolic bit is a polynomial in the bits of one state, as FIPS 202 has that state before some
//! round. Once the polynomial equals one of that round's results, it is *cut*: replaced by a plain
//! variable of the state before the next round. That only puts a name in place of its definition,
//! so the proof need not be told where a kernel's rounds end.

use super::algebra::{Algebra, Form};
use super::fips202::{self, STATE_BITS};
use std::collections::HashMap;
use std::rc::Rc;

/// The state whose bits are a form's variables: that of one lane after so many rounds.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Origin {
    lane: u8,
    rounds: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bit {
    Constant(bool),
    Symbolic(Origin, Form),
    /// Never set, or mixed from different lanes or rounds. It may be either value.
    Unknown,
}

impl Bit {
    pub(super) const ZERO: Self = Self::Constant(false);

    /// A bit of a lane's state after so many rounds.
    pub(super) fn of_state(lane: usize, rounds: usize, index: usize) -> Self {
        let lane = lane.try_into().expect("there are few lanes");
        let rounds = rounds.try_into().expect("there are few rounds");
        Self::Symbolic(Origin { lane, rounds }, Form::variable(index))
    }

    /// A bit of the block that a lane absorbs after so many rounds.
    pub(super) fn of_block(lane: usize, rounds: usize, index: usize) -> Self {
        Self::of_state(lane, rounds, STATE_BITS + index)
    }

    pub(super) fn plus(self, constant: bool) -> Self {
        match self {
            Self::Constant(value) => Self::Constant(value ^ constant),
            Self::Symbolic(origin, form) => Self::Symbolic(origin, form.plus(constant)),
            Self::Unknown => Self::Unknown,
        }
    }
}

/// What a round is applied to.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(super) enum Input {
    State,
    /// The state's words 0 to 9, 16 and 20, and zeros for the others.
    ShortBlock,
    /// The state with a block of so many bytes XORed in.
    Absorbed {
        rate: usize,
    },
}

impl Input {
    pub(super) fn has_word(self, word: usize) -> bool {
        self != Self::ShortBlock || word < 10 || word == 16 || word == 20
    }

    fn bit(self, algebra: &mut Algebra, index: usize) -> Form {
        match self {
            Self::Absorbed { rate } if index < 8 * rate => {
                algebra.xor(Form::variable(index), Form::variable(STATE_BITS + index))
            }
            _ if self.has_word(index / 64) => Form::variable(index),
            _ => Form::ZERO,
        }
    }
}

/// A bit of the state after χ.
#[derive(Clone, Copy)]
struct ChiBit {
    index: u16,
    /// Whether the bit is the inverse of its sum.
    is_inverse: bool,
}

/// For each sum, the bit of χ's result that it is, if any.
type Results = Rc<[Option<ChiBit>]>;

struct Round {
    results: Results,
    constant: u64,
}

pub(super) struct Logic {
    algebra: Algebra,
    results: HashMap<Input, Results>,
    rounds: Vec<Round>,
}

impl Logic {
    pub(super) fn new() -> Self {
        Self { algebra: Algebra::new(), results: HashMap::new(), rounds: Vec::new() }
    }

    /// Defines the state after each round, by the round's input and constant.
    pub(super) fn define(&mut self, rounds: &[(Input, u64)]) {
        self.rounds.clear();
        for &(input, constant) in rounds {
            let results = self.results.entry(input);
            let results = results.or_insert_with(|| results_of(&mut self.algebra, input)).clone();
            self.rounds.push(Round { results, constant });
        }
    }

    pub(super) fn xor(&mut self, a: Bit, b: Bit) -> Bit {
        match (a, b) {
            (Bit::Constant(value), other) | (other, Bit::Constant(value)) => other.plus(value),
            (Bit::Symbolic(origin, a), Bit::Symbolic(other, b)) if origin == other => {
                let sum = self.algebra.xor(a, b);
                self.cut(origin, sum)
            }
            _ => Bit::Unknown,
        }
    }

    pub(super) fn and(&mut self, a: Bit, b: Bit) -> Bit {
        match (a, b) {
            (Bit::ZERO, _) | (_, Bit::ZERO) => Bit::ZERO,
            (Bit::Constant(true), other) | (other, Bit::Constant(true)) => other,
            (Bit::Symbolic(origin, a), Bit::Symbolic(other, b)) if origin == other => {
                let product = self.algebra.and(a, b);
                product.map_or(Bit::Unknown, |product| self.cut(origin, product))
            }
            _ => Bit::Unknown,
        }
    }

    pub(super) fn and_not(&mut self, a: Bit, b: Bit) -> Bit {
        self.and(a, b.plus(true))
    }

    pub(super) fn or(&mut self, a: Bit, b: Bit) -> Bit {
        self.and(a.plus(true), b.plus(true)).plus(true)
    }

    fn cut(&self, origin: Origin, form: Form) -> Bit {
        if form.is_constant() {
            return Bit::Constant(form.is_inverted());
        }
        if let Some(round) = self.rounds.get(usize::from(origin.rounds))
            && let Some(&Some(ChiBit { index, is_inverse })) = round.results.get(form.sum())
        {
            let next = Origin { rounds: origin.rounds + 1, ..origin };
            let index = usize::from(index);
            let before_iota = Form::variable(index).plus(fips202::iota(round.constant, index));
            return Bit::Symbolic(next, before_iota.plus(form.is_inverted() ^ is_inverse));
        }
        Bit::Symbolic(origin, form)
    }
}

fn results_of(algebra: &mut Algebra, input: Input) -> Results {
    let state: Vec<_> = (0..STATE_BITS).map(|index| input.bit(algebra, index)).collect();
    let mut results = Vec::new();
    for (index, form) in (0..).zip(fips202::round_before_iota(algebra, &state)) {
        results.resize(results.len().max(form.sum() + 1), None);
        results[form.sum()] = Some(ChiBit { index, is_inverse: form.is_inverted() });
    }
    results.into()
}
