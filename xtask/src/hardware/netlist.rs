//! A flat netlist in Yosys's JSON, and its area and depth if its cells are Xilinx's.

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::HashMap;

#[derive(Deserialize)]
struct Design {
    modules: HashMap<String, Value>,
}

#[derive(Deserialize)]
pub(super) struct Netlist {
    #[serde(default)]
    ports: HashMap<String, Port>,
    cells: HashMap<String, Cell>,
}

#[derive(Deserialize)]
struct Port {
    bits: Vec<Value>,
}

#[derive(Deserialize)]
pub(super) struct Cell {
    #[serde(rename = "type")]
    pub(super) kind: String,
    #[serde(default)]
    pub(super) parameters: HashMap<String, String>,
    connections: HashMap<String, Vec<Value>>,
}

/// Yosys numbers nets from 2, which leaves 0 and 1 for the constants.
fn net(bit: &Value) -> usize {
    bit.as_u64().map_or(usize::from(bit == "1"), |number| number as usize)
}

impl Netlist {
    pub(super) fn parse(json: &str, top: &str) -> Result<Self> {
        let mut design: Design = serde_json::from_str(json)?;
        Ok(serde_json::from_value(
            design.modules.remove(top).context("the netlist lacks its top")?,
        )?)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.cells.values()
    }

    pub(super) fn port(&self, name: &str) -> Result<Vec<usize>> {
        let port = self.ports.get(name).with_context(|| format!("the netlist lacks {name}"))?;
        Ok(port.bits.iter().map(net).collect())
    }

    /// One more than the highest net's number.
    pub(super) fn nets(&self) -> usize {
        let ports = self.ports.values().flat_map(|port| &port.bits).map(net);
        ports.chain(self.cells().flat_map(|cell| cell.nets(|_| true))).fold(1, usize::max) + 1
    }
}

impl Cell {
    pub(super) fn port(&self, name: &str) -> Vec<usize> {
        self.connections.get(name).into_iter().flatten().map(net).collect()
    }

    /// The net on a port of one bit, or the constant 0.
    pub(super) fn net(&self, name: &str) -> usize {
        self.port(name).first().copied().unwrap_or(0)
    }

    pub(super) fn setting(&self, name: &str) -> &str {
        self.parameters.get(name).map_or("", |text| text.trim())
    }

    /// The nets, without constants, on some ports.
    fn nets(&self, wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        let ports = self.connections.iter().filter(|(port, _)| wanted(port));
        ports.flat_map(|(_, bits)| bits).map(net).filter(|&net| net > 1).collect()
    }
}

#[derive(Debug, Default, PartialEq, Serialize)]
pub(super) struct Usage {
    /// With LUT RAM, shift registers and inverters as the LUTs that they occupy.
    pub(super) luts: usize,
    pub(super) ffs: usize,
    /// In RAMB36.
    pub(super) brams: f64,
    /// The most LUTs on a path between registers or ports. A read of LUT RAM
    /// is one; a carry chain or a slice's F7 or F8 multiplexer is none.
    pub(super) levels: usize,
}

/// For each net that logic drives: the levels that this adds, and the nets that it depends on.
#[derive(Default)]
struct Logic(HashMap<usize, (usize, Vec<usize>)>);

impl Logic {
    fn add(
        &mut self,
        cell: &Cell,
        levels: usize,
        to: impl Fn(&str) -> bool,
        from: impl Fn(&str) -> bool,
    ) {
        let sources = cell.nets(from);
        self.0.extend(cell.nets(to).into_iter().map(|net| (net, (levels, sources.clone()))));
    }

    fn depth(&self, net: usize, known: &mut HashMap<usize, Option<usize>>) -> Result<usize> {
        let Some((levels, sources)) = self.0.get(&net) else { return Ok(0) };
        if let Some(depth) = known.get(&net) {
            return depth.context("the netlist has a combinational loop");
        }
        known.insert(net, None);
        let mut depth = *levels;
        for &source in sources {
            depth = depth.max(levels + self.depth(source, known)?);
        }
        known.insert(net, Some(depth));
        Ok(depth)
    }
}

pub(super) fn measure(netlist: &Netlist) -> Result<Usage> {
    let (mut usage, mut logic) = (Usage::default(), Logic::default());
    let is_output = |port: &str| port.starts_with('O') || port == "CO";
    for cell in netlist.cells() {
        match cell.kind.as_str() {
            "INV" | "LUT1" | "LUT2" | "LUT3" | "LUT4" | "LUT5" | "LUT6" | "LUT6_2" => {
                usage.luts += 1;
                logic.add(cell, 1, is_output, |port| !is_output(port));
                logic.add(cell, 1, |port| port == "O5", |port| !is_output(port) && port != "I5");
            }
            "CARRY4" | "MUXF7" | "MUXF8" => logic.add(cell, 0, is_output, |port| !is_output(port)),
            "RAM32M" | "RAM64M" => {
                usage.luts += 4;
                for bank in ["A", "B", "C", "D"] {
                    let is = |prefix| move |port: &str| port.strip_prefix(prefix) == Some(bank);
                    logic.add(cell, 1, is("DO"), is("ADDR"));
                }
            }
            "RAM32X1S" | "RAM64X1S" | "RAM32X1D" | "RAM64X1D" | "RAM128X1D" => {
                let copies = if cell.kind.ends_with('D') { 2 } else { 1 };
                usage.luts += copies * if cell.kind == "RAM128X1D" { 2 } else { 1 };
                logic.add(
                    cell,
                    1,
                    |port| port == "O" || port == "SPO",
                    |port| port.starts_with('A'),
                );
                logic.add(cell, 1, |port| port == "DPO", |port| port.starts_with("DPRA"));
            }
            "SRL16E" | "SRLC32E" => {
                usage.luts += 1;
                // With a fixed tap it is a register.
                let is_tap = |port: &str| port.starts_with('A');
                logic.add(
                    cell,
                    usize::from(!cell.nets(is_tap).is_empty()),
                    |port| port == "Q",
                    is_tap,
                );
            }
            "FDRE" | "FDSE" | "FDCE" | "FDPE" => usage.ffs += 1,
            "RAMB36E1" => usage.brams += 1.0,
            "RAMB18E1" => usage.brams += 0.5,
            "$scopeinfo" => {}
            other => bail!("the netlist has a cell of unknown cost: {other}"),
        }
    }
    let mut known = HashMap::new();
    for &net in logic.0.keys() {
        usage.levels = usage.levels.max(logic.depth(net, &mut known)?);
    }
    Ok(usage)
}

#[test]
fn memories_count_as_luts_and_o5_does_not_depend_on_i5() {
    let json = r#"{"modules": {"top": {"cells": {
        "a": {"type": "RAM32M", "connections": {"ADDRA": [7, "0"], "DOA": [2], "DIA": [6]}},
        "b": {"type": "LUT6_2", "connections": {"I0": [2], "I5": [3], "O5": [3], "O6": [4]}},
        "c": {"type": "CARRY4", "connections": {"S": [4], "O": [5]}},
        "d": {"type": "LUT2", "connections": {"I0": [5], "I1": [7], "O": [6]}},
        "e": {"type": "FDRE", "connections": {"D": [6], "Q": [7]}},
        "f": {"type": "RAMB18E1", "connections": {}}}}}}"#;
    let measure = |json: &str| measure(&Netlist::parse(json, "top")?);
    assert_eq!(measure(json).unwrap(), Usage { luts: 6, ffs: 1, brams: 0.5, levels: 4 });
    assert!(measure(&json.replace("LUT2", "DSP48E1")).is_err());
}
