//! Polynomials over bits, of degree two at most, as sums of terms.
//!
//! Equal forms have equal values for all inputs. A sum is sorted and stored once, so the order of XORs does not
//! matter, and neither does the place of an inversion.

use std::collections::HashMap;

/// A round's state, and a block of input.
const VARIABLES: usize = 2 * 1600;

/// The index of a sum, and in the lowest bit whether 1 is added to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub(super) struct Form(u32);

impl Form {
    pub(super) const ZERO: Self = Self(0);

    pub(super) fn constant(value: bool) -> Self {
        Self::ZERO.plus(value)
    }

    pub(super) fn variable(index: usize) -> Self {
        assert!(index < VARIABLES);
        Self(2 * (index as u32 + 1))
    }

    pub(super) fn plus(self, constant: bool) -> Self {
        Self(self.0 ^ u32::from(constant))
    }

    pub(super) fn is_inverted(self) -> bool {
        self.0 & 1 == 1
    }

    pub(super) fn is_constant(self) -> bool {
        self.sum() == 0
    }

    /// A form and its inverse share this index.
    pub(super) fn sum(self) -> usize {
        self.0 as usize / 2
    }

    fn uninverted(self) -> Self {
        Self(self.0 & !1)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Term {
    Variable(usize),
    /// Of two different sums of variables, the lesser first.
    Product(Form, Form),
}

/// Every round repeats the same operations, so their results are remembered. The greater operand
/// keeps them, as pairs of the lesser operand and the result.
#[derive(Default)]
struct Sum {
    terms: Vec<Term>,
    xors: Vec<(Form, Form)>,
    products: Vec<(Form, Form)>,
}

pub(super) struct Algebra {
    sums: Vec<Sum>,
    forms: HashMap<Vec<Term>, Form>,
}

impl Algebra {
    pub(super) fn new() -> Self {
        let mut algebra = Self { sums: Vec::new(), forms: HashMap::new() };
        algebra.form(Vec::new());
        for index in 0..VARIABLES {
            algebra.form(vec![Term::Variable(index)]);
        }
        algebra
    }

    pub(super) fn xor(&mut self, a: Form, b: Form) -> Form {
        let is_inverted = a.is_inverted() ^ b.is_inverted();
        let lesser = a.min(b).uninverted();
        let greater = a.max(b).uninverted();
        if lesser == Form::ZERO {
            return greater.plus(is_inverted);
        }
        if let Some(known) = look_up(&self.sums[greater.sum()].xors, lesser) {
            return known.plus(is_inverted);
        }
        let mut terms = [self.terms(lesser), self.terms(greater)].concat();
        terms.sort_unstable();
        // A term that is in both sums cancels.
        let unpaired = terms.chunk_by(Term::eq).filter(|equal| equal.len() == 1);
        let sum = self.form(unpaired.map(|alone| alone[0]).collect());
        self.sums[greater.sum()].xors.push((lesser, sum));
        sum.plus(is_inverted)
    }

    /// Gives nothing if the degree may be above two.
    pub(super) fn and(&mut self, a: Form, b: Form) -> Option<Form> {
        // (a + 1) b = ab + b
        let mut result = self.product(a.uninverted(), b.uninverted())?;
        if a.is_inverted() {
            result = self.xor(result, b.uninverted());
        }
        if b.is_inverted() {
            result = self.xor(result, a);
        }
        Some(result)
    }

    fn product(&mut self, a: Form, b: Form) -> Option<Form> {
        let lesser = a.min(b);
        let greater = a.max(b);
        if lesser == Form::ZERO || lesser == greater {
            return Some(lesser);
        }
        if let Some(known) = look_up(&self.sums[greater.sum()].products, lesser) {
            return Some(known);
        }
        if !self.is_linear(a) || !self.is_linear(b) {
            return None;
        }
        let product = self.form(vec![Term::Product(lesser, greater)]);
        self.sums[greater.sum()].products.push((lesser, product));
        Some(product)
    }

    fn is_linear(&self, form: Form) -> bool {
        self.terms(form).iter().all(|term| matches!(term, Term::Variable(_)))
    }

    fn terms(&self, form: Form) -> &[Term] {
        &self.sums[form.sum()].terms
    }

    fn form(&mut self, terms: Vec<Term>) -> Form {
        *self.forms.entry(terms).or_insert_with_key(|terms| {
            let form = Form(2 * self.sums.len() as u32);
            self.sums.push(Sum { terms: terms.clone(), ..Sum::default() });
            form
        })
    }
}

fn look_up(results: &[(Form, Form)], operand: Form) -> Option<Form> {
    let &(_, result) = results.iter().find(|&&(other, _)| other == operand)?;
    Some(result)
}

#[test]
fn equal_forms_have_equal_truth_tables() {
    let mut random = fastrand::Rng::with_seed(202);
    for _ in 0..20 {
        let mut algebra = Algebra::new();
        let mut polynomials = vec![(Form::ZERO, 0), (Form::constant(true), u16::MAX)];
        polynomials.extend((0..).map(Form::variable).zip([0xaaaa, 0xcccc, 0xf0f0, 0xff00]));
        let mut tables: HashMap<Form, u16> = polynomials.iter().copied().collect();
        for _ in 0..1000 {
            // Early polynomials are simple, and so meet each other more often.
            let limit = random.usize(1..=polynomials.len());
            let (a, table_a) = polynomials[random.usize(..limit)];
            let (b, table_b) = polynomials[random.usize(..limit)];
            let (form, table) = match algebra.and(a, b) {
                Some(product) if random.bool() => (product, table_a & table_b),
                _ => (algebra.xor(a, b), table_a ^ table_b),
            };
            assert_eq!(*tables.entry(form).or_insert(table), table);
            assert_eq!(*tables.entry(form.plus(true)).or_insert(!table), !table);
            polynomials.push((form, table));
        }
    }
}
