//! Area and depth of a flat Xilinx netlist in Yosys's JSON.

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::HashMap;

#[derive(Deserialize)]
struct Design {
    modules: HashMap<String, Module>,
}

#[derive(Deserialize)]
struct Module {
    cells: HashMap<String, Cell>,
}

#[derive(Deserialize)]
struct Cell {
    #[serde(rename = "type")]
    kind: String,
    /// A bit is a net's number, or a string for a constant.
    connections: HashMap<String, Vec<Value>>,
}

impl Cell {
    fn nets(&self, wanted: impl Fn(&str) -> bool) -> Vec<u64> {
        let ports = self.connections.iter().filter(|(port, _)| wanted(port));
        ports.flat_map(|(_, bits)| bits).filter_map(Value::as_u64).collect()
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
struct Logic(HashMap<u64, (usize, Vec<u64>)>);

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

    fn depth(&self, net: u64, known: &mut HashMap<u64, Option<usize>>) -> Result<usize> {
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

pub(super) fn measure(json: &str, top: &str) -> Result<Usage> {
    let design: Design = serde_json::from_str(json)?;
    let (mut usage, mut logic) = (Usage::default(), Logic::default());
    let is_output = |port: &str| port.starts_with('O') || port == "CO";
    for cell in design.modules.get(top).context("the netlist lacks its top")?.cells.values() {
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
            "RAM32X1S" | "RAM64X1S" | "RAM32X1D" | "RAM64X1D" => {
                usage.luts += if cell.kind.ends_with('D') { 2 } else { 1 };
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
                logic.add(cell, 1, |port| port == "Q", |port| port.starts_with('A'));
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
        "a": {"type": "RAM32M", "connections": {"ADDRA": [1, "0"], "DOA": [2], "DIA": [6]}},
        "b": {"type": "LUT6_2", "connections": {"I0": [2], "I5": [3], "O5": [3], "O6": [4]}},
        "c": {"type": "CARRY4", "connections": {"S": [4], "O": [5]}},
        "d": {"type": "LUT2", "connections": {"I0": [5], "I1": [1], "O": [6]}},
        "e": {"type": "FDRE", "connections": {"D": [6], "Q": [1]}},
        "f": {"type": "RAMB18E1", "connections": {}}}}}}"#;
    assert_eq!(measure(json, "top").unwrap(), Usage { luts: 6, ffs: 1, brams: 0.5, levels: 4 });
    assert!(measure(&json.replace("LUT2", "DSP48E1"), "top").is_err());
}
