//! What a test found.

use crate::netlist::Net;
use serde_json::{Value, json};

/// The outcome of a statistical test, as -log10 p.
#[derive(Clone, Copy)]
pub(crate) struct Score {
    /// Of any probe in any cycle.
    pub(crate) largest: f64,
    /// A score above this is a leak.
    pub(crate) limit: f64,
}

#[derive(Default)]
pub(crate) struct Verdict {
    pub(crate) simulations: usize,
    pub(crate) probes: usize,
    pub(crate) cycles: usize,
    /// An exhaustive test has none.
    pub(crate) score: Option<Score>,
    /// Where each test that failed saw its clearest leak.
    pub(crate) findings: Vec<String>,
    /// The probe whose weights leak most, if any do.
    pub(crate) leaky_net: Option<Net>,
}

impl Verdict {
    pub(crate) fn json(&self) -> Value {
        json!({
            "simulations": self.simulations,
            "probes": self.probes,
            "cycles": self.cycles,
            "score": self.score.map(|score| score.largest),
            "limit": self.score.map(|score| score.limit),
            "leaks": !self.findings.is_empty(),
            "findings": self.findings,
        })
    }
}
