//! Two pipelines that must agree.

use crate::top::ports::Ports;
use crate::{Fault, Pipeline, Top};

/// Gives a model and the RTL the same inputs, and fails in the first cycle in
/// which any output differs.
#[derive(Debug)]
pub struct Lockstep<M, R> {
    model: M,
    rtl: R,
    cycle: u64,
}

impl<M, R> Lockstep<M, R> {
    /// Pairs two pipelines that are in the same state, as new ones are.
    pub fn new(model: M, rtl: R) -> Self {
        Self { model, rtl, cycle: 0 }
    }

    /// The model, whose outputs are the expected ones.
    pub fn model(&self) -> &M {
        &self.model
    }
}

impl<T: Top, M: Pipeline<T>, R: Pipeline<T>> Pipeline<T> for Lockstep<M, R> {
    fn config(&self) -> &T {
        self.model.config()
    }

    fn tick(&mut self, inputs: &T::Inputs) -> Result<T::Outputs, Fault> {
        let cycle = self.cycle;
        self.cycle += 1;
        let expected = self.model.tick(inputs)?;
        let found = self.rtl.tick(inputs)?;
        if expected == found {
            return Ok(found);
        }
        let mut differences = Vec::new();
        for (port, (name, _)) in T::Outputs::PORTS.iter().enumerate() {
            let model = hex(&expected, port);
            let rtl = hex(&found, port);
            if model != rtl {
                differences.push(format!("{name} is {model} in the model and {rtl} in the RTL"));
            }
        }
        Err(Fault::new(format!("cycle {cycle}: {}", differences.join("; "))))
    }
}

fn hex<P: Ports>(ports: &P, port: usize) -> String {
    let (_, bits) = P::PORTS[port];
    let mut bytes = vec![0; bits.div_ceil(8)];
    ports.read(port, &mut bytes);
    let highest = bytes.iter().rposition(|&byte| byte != 0).unwrap_or(0);
    bytes[..=highest].iter().rev().fold("0x".to_owned(), |text, byte| text + &format!("{byte:02x}"))
}
