//! A flat netlist in Yosys's JSON, and its area and depth if its cells are Xilinx's.
//! Yosys's `stat` and `ltp` cannot give these: they know no path through a vendor's RAM or flip-flop.

use anyhow::{Context, Result, bail};
use serde::Serialize;
use serde_json::{Map, Value};
use std::collections::HashMap;

pub(super) struct Netlist {
    pub(super) json: Value,
    top: &'static str,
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

/// The logic that drives a net.
struct Driver {
    /// What it adds to the depth.
    levels: usize,
    /// The nets that it depends on.
    sources: Vec<u64>,
}

/// By the number of the net. One that a register or a port drives has no entry.
type Logic = HashMap<u64, Driver>;

impl Netlist {
    pub(super) fn parse(json: &str, top: &'static str) -> Result<Self> {
        Ok(Self { json: serde_json::from_str(json)?, top })
    }

    pub(super) fn module(&mut self) -> &mut Value {
        &mut self.json["modules"][self.top]
    }

    pub(super) fn cells(&mut self) -> Result<&mut Map<String, Value>> {
        self.module()["cells"].as_object_mut().context("the netlist lacks its top")
    }

    pub(super) fn measure(mut self) -> Result<Usage> {
        let mut usage = Usage::default();
        let mut logic = Logic::new();
        for cell in self.cells()?.values() {
            let kind = cell["type"].as_str().unwrap_or_default();
            let luts = match kind {
                "FDRE" | "FDSE" | "FDCE" | "FDPE" | "RAMB36E1" | "RAMB18E1" => 0,
                "CARRY4" | "MUXF7" | "MUXF8" | "$scopeinfo" => 0,
                "INV" | "LUT1" | "LUT2" | "LUT3" | "LUT4" | "LUT5" | "LUT6" | "LUT6_2" => 1,
                "SRL16E" | "SRLC32E" | "RAM32X1S" | "RAM64X1S" => 1,
                "RAM32X1D" | "RAM64X1D" => 2,
                "RAM32M" | "RAM64M" | "RAM128X1D" => 4,
                other => bail!("the netlist has a cell of unknown cost: {other}"),
            };
            usage.luts += luts;
            usage.ffs += usize::from(kind.starts_with("FD"));
            usage.brams += match kind {
                "RAMB36E1" => 1.0,
                "RAMB18E1" => 0.5,
                _ => 0.0,
            };
            let ports = cell["connections"].as_object().context("a cell has no connections")?;
            for (output, bits) in ports {
                let inputs = ports.iter().filter(|(input, _)| has_path(kind, input, output));
                let sources: Vec<_> = inputs.flat_map(|(_, bits)| nets(bits)).collect();
                // A shift register with a fixed tap has no sources, and counts as a register.
                if sources.is_empty() {
                    continue;
                }
                for net in nets(bits) {
                    logic.insert(net, Driver { levels: luts.min(1), sources: sources.clone() });
                }
            }
        }
        let mut known = HashMap::new();
        for &net in logic.keys() {
            usage.levels = usage.levels.max(depth(&logic, net, &mut known)?);
        }
        Ok(usage)
    }
}

/// Yosys writes a constant as a string.
fn nets(bits: &Value) -> impl Iterator<Item = u64> {
    bits.as_array().into_iter().flatten().filter_map(Value::as_u64)
}

/// Whether a cell's output follows an input within the cycle.
fn has_path(kind: &str, input: &str, output: &str) -> bool {
    let is_output = |port: &str| port.starts_with('O') || port == "CO";
    match output {
        "DOA" | "DOB" | "DOC" | "DOD" => input == output.replace("DO", "ADDR"),
        "DPO" => input.starts_with("DPRA"),
        "O" | "SPO" | "Q" if kind.starts_with("RAM") || kind.starts_with("SRL") => {
            input.starts_with('A')
        }
        _ => is_output(output) && !is_output(input) && (input, output) != ("I5", "O5"),
    }
}

/// `known` holds each depth that has been found, and None for a net whose depth is being worked
/// out. To meet such a net again is a loop.
fn depth(logic: &Logic, net: u64, known: &mut HashMap<u64, Option<usize>>) -> Result<usize> {
    let Some(Driver { levels, sources }) = logic.get(&net) else { return Ok(0) };
    if let Some(depth) = known.get(&net) {
        return depth.context("the netlist has a combinational loop");
    }
    known.insert(net, None);
    let mut deepest = 0;
    for &source in sources {
        deepest = deepest.max(levels + depth(logic, source, known)?);
    }
    known.insert(net, Some(deepest));
    Ok(deepest)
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
    let measure = |json: &str| Netlist::parse(json, "top")?.measure();
    assert_eq!(measure(json).unwrap(), Usage { luts: 6, ffs: 1, brams: 0.5, levels: 4 });
    assert!(measure(&json.replace("LUT2", "DSP48E1")).is_err());
}
