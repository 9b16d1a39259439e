//! What a test found.

use crate::netlist::Net;
use serde_json::{Value, json};

#[derive(Default)]
pub(crate) struct Verdict {
    pub(crate) simulations: usize,
    pub(crate) probes: usize,
    pub(crate) cycles: usize,
    /// The largest -log10 p of any probe in any cycle, and the limit above which that is a leak.
    pub(crate) score: Option<(f64, f64)>,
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
            "score": self.score.map(|(score, _)| score),
            "limit": self.score.map(|(_, limit)| limit),
            "leaks": !self.findings.is_empty(),
            "findings": self.findings,
        })
    }
}
