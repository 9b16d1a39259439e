//! A flat netlist of Xilinx LUTs and flip-flops, read from Yosys's JSON.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use std::collections::{BTreeMap, HashMap};

/// A wire of one bit, by Yosys's number for it.
pub(crate) type Net = usize;

/// The net that is always zero.
pub(crate) const LOW: Net = 0;
/// The net that is always one.
pub(crate) const HIGH: Net = 1;

pub(crate) struct Gate {
    pub(crate) inputs: Vec<Net>,
    pub(crate) output: Net,
    /// The output is the XOR of these products. Bit `i` of a product makes input `i` a factor.
    pub(crate) products: Vec<u8>,
}

pub(crate) struct Register {
    pub(crate) data: Net,
    pub(crate) enable: Net,
    pub(crate) reset: Net,
    pub(crate) resets_to: bool,
    pub(crate) output: Net,
}

#[derive(Default)]
pub(crate) struct Netlist {
    /// One more than the greatest net.
    pub(crate) nets: usize,
    /// All input ports but the clock.
    pub(crate) inputs: BTreeMap<String, Vec<Net>>,
    pub(crate) outputs: BTreeMap<String, Vec<Net>>,
    /// Each comes after those that drive it.
    pub(crate) gates: Vec<Gate>,
    pub(crate) registers: Vec<Register>,
    names: HashMap<Net, String>,
}

impl Netlist {
    pub(crate) fn parse(json: &str) -> Result<Self> {
        let json: Value = serde_json::from_str(json)?;
        let is_top = |module: &&Value| !module["attributes"]["top"].is_null();
        let top = entries(&json["modules"]).map(|(_, module)| module).find(is_top);
        let top = top.context("the netlist has no top")?;

        let mut netlist = Self::default();
        for (name, port) in entries(&top["ports"]).filter(|(name, _)| *name != "clk_i") {
            let is_input = port["direction"] == "input";
            let ports = if is_input { &mut netlist.inputs } else { &mut netlist.outputs };
            ports.insert(name.clone(), nets(&port["bits"])?);
        }
        for (name, cell) in entries(&top["cells"]) {
            netlist.add(cell).with_context(|| format!("cell {name}"))?;
        }
        for (name, wire) in entries(&top["netnames"]) {
            netlist.add_names(name, wire);
        }
        netlist.sort()?;
        Ok(netlist)
    }

    pub(crate) fn port(&self, name: &str) -> &[Net] {
        let port = self.inputs.get(name).or(self.outputs.get(name));
        port.unwrap_or_else(|| panic!("the netlist has no port {name}"))
    }

    pub(crate) fn name(&self, net: Net) -> String {
        self.names.get(&net).cloned().unwrap_or_else(|| format!("net {net}"))
    }

    /// The nets that do not glitch: inputs, and the outputs of registers.
    pub(crate) fn stable(&self) -> impl Iterator<Item = Net> {
        let inputs = self.inputs.values().flatten().copied();
        inputs.chain(self.registers.iter().map(|register| register.output))
    }

    fn add(&mut self, cell: &Value) -> Result<()> {
        const INVERTER_TABLE: u64 = 0b01;
        let pin = |name: &str| nets(&cell["connections"][name])?.pop().context("a pin is open");
        match cell["type"].as_str().unwrap_or_default() {
            "$scopeinfo" => {}
            "INV" => self.gates.push(gate(vec![pin("I")?], pin("O")?, INVERTER_TABLE)),
            kind @ ("LUT1" | "LUT2" | "LUT3" | "LUT4" | "LUT5" | "LUT6") => {
                let input_count: u32 = kind.trim_start_matches("LUT").parse()?;
                let inputs = (0..input_count).map(|index| pin(&format!("I{index}")));
                let table = cell["parameters"]["INIT"].as_str().context("it has no table")?;
                let table = u64::from_str_radix(table, 2)?;
                self.gates.push(gate(inputs.collect::<Result<_>>()?, pin("O")?, table));
            }
            kind @ ("FDRE" | "FDSE") => self.registers.push(Register {
                data: pin("D")?,
                enable: pin("CE")?,
                reset: pin(if kind == "FDSE" { "S" } else { "R" })?,
                resets_to: kind == "FDSE",
                output: pin("Q")?,
            }),
            other => bail!("{other} cannot be simulated"),
        }
        Ok(())
    }

    /// A net has many names, of which the shortest reads best.
    fn add_names(&mut self, name: &str, wire: &Value) {
        let is_made_up_by_yosys = name.contains('$');
        if is_made_up_by_yosys {
            return;
        }
        let bits = wire["bits"].as_array();
        for (index, bit) in bits.into_iter().flatten().enumerate() {
            let Some(net) = bit.as_u64() else { continue };
            let name = format!("{name}[{index}]");
            let known = self.names.entry(net as Net).or_insert_with(|| name.clone());
            if name.len() < known.len() {
                *known = name;
            }
        }
    }

    /// Counts the nets, and puts each gate after those that drive it.
    fn sort(&mut self) -> Result<()> {
        let driven = self.stable().chain(self.gates.iter().map(|gate| gate.output));
        self.nets = driven.fold(HIGH, Net::max) + 1;
        let mut is_known = vec![false; self.nets];
        for net in self.stable().chain([LOW, HIGH]) {
            is_known[net] = true;
        }
        let mut waiting = std::mem::take(&mut self.gates);
        while !waiting.is_empty() {
            let is_ready =
                |gate: &Gate| gate.inputs.iter().all(|&net| is_known.get(net) == Some(&true));
            let (ready, rest): (Vec<_>, _) = waiting.into_iter().partition(is_ready);
            ensure!(!ready.is_empty(), "the netlist has a loop, or a net without a driver");
            for gate in &ready {
                is_known[gate.output] = true;
            }
            self.gates.extend(ready);
            waiting = rest;
        }
        Ok(())
    }
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// Yosys writes a net as its number, and a constant as the text "0" or "1".
fn nets(bits: &Value) -> Result<Vec<Net>> {
    let net = |bit: &Value| bit.as_u64().or_else(|| bit.as_str()?.parse().ok());
    let bits = bits.as_array().into_iter().flatten();
    bits.map(|bit| Ok(net(bit).context("a bit is undefined")? as Net)).collect()
}

/// Turns a truth table into products, by the Möbius transform: a product is in the sum if the table
/// has an odd number of ones in the rows that set no input outside that product.
fn gate(inputs: Vec<Net>, output: Net, table: u64) -> Gate {
    let rows = 0..1u8 << inputs.len();
    let is_in_sum = |&product: &u8| {
        let subsets = rows.clone().filter(|row| row & !product == 0);
        subsets.filter(|row| table >> row & 1 == 1).count() % 2 == 1
    };
    Gate { products: rows.clone().filter(is_in_sum).collect(), inputs, output }
}

#[test]
fn a_netlist_that_cannot_be_simulated_is_refused() {
    let error = |kind: &str, input: &str| {
        let cell = format!(r#"{{"type": "{kind}", "connections": {{"I": [{input}], "O": [2]}}}}"#);
        let top = format!(r#"{{"attributes": {{"top": 1}}, "cells": {{"a": {cell}}}}}"#);
        let netlist = Netlist::parse(&format!(r#"{{"modules": {{"top": {top}}}}}"#));
        netlist.err().map(|error| error.root_cause().to_string())
    };
    assert_eq!(error("INV", r#""1""#), None);
    assert_eq!(error("LUT6_2", r#""1""#).unwrap(), "LUT6_2 cannot be simulated");
    assert_eq!(error("INV", r#""x""#).unwrap(), "a bit is undefined");
    assert!(error("INV", "2").unwrap().contains("loop"));
}
