//! A flat netlist of Xilinx LUTs and flip-flops, read from Yosys's JSON.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use std::collections::{BTreeMap, HashMap};

/// Yosys's number for it. Nets 0 and 1 are those constants.
pub(crate) type Net = usize;

pub(crate) struct Gate {
    pub(crate) inputs: Vec<Net>,
    pub(crate) output: Net,
    /// The function is the sum of these products. Bit i of one stands for input i.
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
    pub(crate) nets: usize,
    /// All but the clock.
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
        let pin = |name: &str| nets(&cell["connections"][name])?.pop().context("a pin is open");
        match cell["type"].as_str().unwrap_or_default() {
            "$scopeinfo" => {}
            "INV" => self.gates.push(gate(vec![pin("I")?], pin("O")?, 0b01)),
            kind @ ("LUT1" | "LUT2" | "LUT3" | "LUT4" | "LUT5" | "LUT6") => {
                let inputs = (0..kind[3..].parse()?).map(|at: u32| pin(&format!("I{at}")));
                let table = cell["parameters"]["INIT"].as_str().context("it has no table")?;
                let table = u64::from_str_radix(table, 2)?;
                self.gates.push(gate(inputs.collect::<Result<_>>()?, pin("O")?, table));
            }
            kind @ ("FDRE" | "FDSE") => self.registers.push(Register {
                data: pin("D")?,
                enable: pin("CE")?,
                reset: pin(&kind[2..3])?,
                resets_to: kind == "FDSE",
                output: pin("Q")?,
            }),
            other => bail!("{other} cannot be simulated"),
        }
        Ok(())
    }

    /// A net has many names, of which the shortest reads best.
    fn add_names(&mut self, name: &str, wire: &Value) {
        let bits = wire["bits"].as_array().filter(|_| !name.contains('$'));
        for (index, bit) in bits.into_iter().flatten().enumerate() {
            let Some(net) = bit.as_u64() else { continue };
            let name = format!("{name}[{index}]");
            let known = self.names.entry(net as Net).or_insert_with(|| name.clone());
            if name.len() < known.len() {
                *known = name;
            }
        }
    }

    fn sort(&mut self) -> Result<()> {
        let driven = self.stable().chain(self.gates.iter().map(|gate| gate.output));
        self.nets = driven.fold(1, Net::max) + 1;
        let mut is_known = vec![false; self.nets];
        for net in self.stable().chain([0, 1]) {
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

fn nets(bits: &Value) -> Result<Vec<Net>> {
    let net = |bit: &Value| bit.as_u64().or_else(|| bit.as_str()?.parse().ok());
    let bits = bits.as_array().into_iter().flatten();
    bits.map(|bit| Ok(net(bit).context("a bit is undefined")? as Net)).collect()
}

/// The Möbius transform turns a truth table into products.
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
