//! Runs a netlist, one [`Word`] of simulations at a time.

use crate::netlist::{Gate, HIGH, Net, Netlist};
use crate::word::Word;

pub(crate) struct Simulator<'a> {
    pub(crate) netlist: &'a Netlist,
    /// Every net in this cycle.
    pub(crate) now: Vec<Word>,
    /// Every net in the cycle before.
    pub(crate) before: Vec<Word>,
}

impl<'a> Simulator<'a> {
    pub(crate) fn new(netlist: &'a Netlist) -> Self {
        let mut now = vec![Word::ZEROS; netlist.nets];
        now[HIGH] = Word::ONES;
        Self { netlist, before: now.clone(), now }
    }

    /// Gives a port's bits their words, lowest first.
    pub(crate) fn set(&mut self, port: &str, words: impl IntoIterator<Item = Word>) {
        for (&net, word) in self.netlist.port(port).iter().zip(words) {
            self.now[net] = word;
        }
    }

    /// Gives a port one value in all simulations.
    pub(crate) fn set_public(&mut self, port: &str, value: impl Into<u64>) {
        let value = value.into();
        self.set(port, (0..64).map(|bit| Word::all(value >> bit & 1 == 1)));
    }

    pub(crate) fn get(&self, port: &str, simulation: usize) -> u64 {
        self.number(self.netlist.port(port), simulation)
    }

    /// Whether both ports of a handshake are high. They are public, so any simulation tells.
    pub(crate) fn transfers(&self, valid: &str, ready: &str) -> bool {
        self.get(valid, 0) == 1 && self.get(ready, 0) == 1
    }

    pub(crate) fn number(&self, nets: &[Net], simulation: usize) -> u64 {
        crate::word::number(nets.iter().map(|&net| self.now[net]), simulation)
    }

    /// Lets the gates follow the inputs and the registers.
    pub(crate) fn settle(&mut self) {
        for gate in &self.netlist.gates {
            self.now[gate.output] = evaluate(gate, &self.now);
        }
    }

    /// A clock edge. The inputs stay as they are.
    pub(crate) fn clock(&mut self) {
        std::mem::swap(&mut self.now, &mut self.before);
        let Self { netlist, now, before } = self;
        for &net in netlist.inputs.values().flatten() {
            now[net] = before[net];
        }
        for register in &netlist.registers {
            let enable = before[register.enable];
            let reset = before[register.reset];
            let kept = (enable & before[register.data]) | (!enable & before[register.output]);
            now[register.output] = if register.resets_to { kept | reset } else { kept & !reset };
        }
    }
}

fn evaluate(gate: &Gate, nets: &[Word]) -> Word {
    let mut sum = Word::ZEROS;
    for &factors in &gate.products {
        let mut product = Word::ONES;
        let mut rest = factors;
        while rest != 0 {
            let lowest = rest.trailing_zeros() as usize;
            product = product & nets[gate.inputs[lowest]];
            // Clears the lowest one.
            rest &= rest - 1;
        }
        sum = sum ^ product;
    }
    sum
}
