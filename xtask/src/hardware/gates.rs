//! Simulates a synthesised netlist, since Yosys misreads some constructs in silence.
//! Compiling tens of thousands of cells with Verilator would take far longer.

use super::block_ram::{BlockRam, number};
use super::netlist::{Cell, Netlist};
use anyhow::{Context, Result, bail, ensure};
use sha3pipe_model::internal::{Ports, power_up};
use sha3pipe_model::{Fault, Pipeline, Top};

/// A bit of LUT RAM or of a shift register, or a LUT: a table that some nets index.
struct Lookup {
    table: usize,
    address: Vec<usize>,
}

enum Store {
    FlipFlop { d: usize, enable: usize, force: usize, forced: bool, q: usize },
    Ram { table: usize, address: Vec<usize>, data: usize, enable: usize },
    Shift { table: usize, data: usize, enable: usize },
    Rom { words: Vec<u64>, address: Vec<usize>, enable: usize, reset: usize, q: Vec<usize> },
}

pub(super) struct Gates<T> {
    top: T,
    values: Vec<bool>,
    tables: Vec<u128>,
    /// Each with the net that it drives, sources first.
    logic: Vec<(usize, Lookup)>,
    stores: Vec<Store>,
    block_rams: Vec<BlockRam>,
    inputs: Vec<Vec<usize>>,
    outputs: Vec<Vec<usize>>,
}

impl<T: Top> Gates<T> {
    pub(super) fn new(top: T, netlist: &Netlist) -> Result<Self> {
        let nets =
            |ports: &[(&str, usize)]| ports.iter().map(|port| netlist.port(port.0)).collect();
        let inputs: Result<_> = nets(T::Inputs::PORTS);
        let outputs: Result<_> = nets(T::Outputs::PORTS);
        let mut values = vec![false; netlist.nets()];
        values[1] = true;
        let (tables, logic, stores, block_rams) = Default::default();
        let (inputs, outputs) = (inputs?, outputs?);
        let mut gates = Self { top, values, tables, logic, stores, block_rams, inputs, outputs };
        netlist.cells().try_for_each(|cell| gates.add(cell))?;
        gates.sort();
        power_up(&mut gates)?;
        Ok(gates)
    }

    /// Every net, every table and every word of block RAM.
    pub(super) fn stored(&self) -> (Vec<bool>, Vec<u128>, Vec<u128>) {
        let words = self.block_rams.iter().flat_map(|ram| ram.words.clone());
        (self.values.clone(), self.tables.clone(), words.collect())
    }

    fn table(&mut self, contents: u128) -> usize {
        self.tables.push(contents);
        self.tables.len() - 1
    }

    fn lut(&mut self, output: Option<&usize>, contents: u128, address: Vec<usize>) {
        let table = self.table(contents);
        self.logic.extend(output.map(|&net| (net, Lookup { table, address })));
    }

    /// A LUT that drives a new net.
    fn inner_lut(&mut self, contents: u128, address: Vec<usize>) -> usize {
        let net = self.values.len();
        self.values.push(false);
        self.lut(Some(&net), contents, address);
        net
    }

    /// LUT RAM with separate addresses, by the names of its ports.
    fn ram(&mut self, cell: &Cell, [data, output, read, write, enable]: [&str; 5]) {
        let enable = cell.net(enable);
        for (data, output) in cell.port(data).into_iter().zip(cell.port(output)) {
            self.lut(Some(&output), 0, cell.port(read));
            let (table, address) = (self.tables.len() - 1, cell.port(write));
            self.stores.push(Store::Ram { table, address, data, enable });
        }
    }

    fn add(&mut self, cell: &Cell) -> Result<()> {
        let net = |port: &str| cell.net(port);
        let numbered =
            |prefix: &str, count| (0..count).map(|at| net(&format!("{prefix}{at}"))).collect();
        match cell.kind.as_str() {
            "LUT4" if net("Z") > 0 => {
                self.lut(Some(&net("Z")), cell.init()?, ["A", "B", "C", "D"].map(net).into());
            }
            "TRELLIS_FF" => {
                let setting = |name| cell.setting(name);
                let enable = match [setting("CEMUX"), setting("LSRMUX"), setting("SRMODE")] {
                    ["1", "LSR", "" | "LSR_OVER_CE"] => 1,
                    ["CE", "LSR", "" | "LSR_OVER_CE"] => net("CE"),
                    ["INV", "LSR", "" | "LSR_OVER_CE"] => self.inner_lut(1, vec![net("CE")]),
                    other => bail!("cannot simulate a TRELLIS_FF with {other:?}"),
                };
                let (force, forced) = (net("LSR"), setting("REGSET") == "SET");
                let (d, q) = (net("DI"), net("Q"));
                self.stores.push(Store::FlipFlop { d, enable, force, forced, q });
            }
            "TRELLIS_DPR16X4" => self.ram(cell, ["DI", "DO", "RAD", "WAD", "WRE"]),
            "INV" => self.lut(cell.port("O").first(), 1, vec![net("I")]),
            "LUT6_2" => {
                self.lut(cell.port("O5").first(), cell.init()?, numbered("I", 5));
                self.lut(cell.port("O6").first(), cell.init()?, numbered("I", 6));
            }
            "LUT1" | "LUT2" | "LUT3" | "LUT4" | "LUT5" | "LUT6" => {
                self.lut(cell.port("O").first(), cell.init()?, numbered("I", 6));
            }
            "MUXF7" | "MUXF8" => {
                self.lut(cell.port("O").first(), 0b1100_1010, ["I0", "I1", "S"].map(net).into());
            }
            "CARRY4" => {
                let mut carry = net("CI").max(net("CYINIT"));
                for (bit, (select, data)) in
                    cell.port("S").into_iter().zip(cell.port("DI")).enumerate()
                {
                    self.lut(cell.port("O").get(bit), 0b0110, vec![select, carry]);
                    carry = self.inner_lut(0b1100_1010, vec![data, carry, select]);
                    self.lut(cell.port("CO").get(bit), 0b10, vec![carry]);
                }
            }
            kind @ ("FDRE" | "FDSE") => {
                let (forced, d, enable, q) = (kind == "FDSE", net("D"), net("CE"), net("Q"));
                let force = net(if forced { "S" } else { "R" });
                self.stores.push(Store::FlipFlop { d, enable, force, forced, q });
            }
            "RAM32M" | "RAM64M" => {
                for bank in ["A", "B", "C", "D"] {
                    let [data, output, read] =
                        ["DI", "DO", "ADDR"].map(|port| port.to_owned() + bank);
                    self.ram(cell, [&data, &output, &read, "ADDRD", "WE"]);
                }
            }
            kind @ ("RAM32X1S" | "RAM64X1S") => {
                let address: Vec<_> = numbered("A", if kind == "RAM32X1S" { 5 } else { 6 });
                self.lut(cell.port("O").first(), 0, address.clone());
                let table = self.tables.len() - 1;
                self.stores.push(Store::Ram { table, address, data: net("D"), enable: net("WE") });
            }
            "RAM128X1D" => self.ram(cell, ["D", "DPO", "DPRA", "A", "WE"]),
            "DP16KD" => self.block_rams.push(BlockRam::ecp5(cell)?),
            "RAMB18E1" | "RAMB36E1" if cell.is_written()? => {
                self.block_rams.push(BlockRam::xilinx(cell)?);
            }
            "RAMB36E1" => {
                let words = cell.rom_words()?;
                for [address, enable, reset, data, parity] in [
                    ["ADDRARDADDR", "ENARDEN", "RSTRAMARSTRAM", "DOADO", "DOPADOP"],
                    ["ADDRBWRADDR", "ENBWREN", "RSTRAMB", "DOBDO", "DOPBDOP"],
                ] {
                    self.stores.push(Store::Rom {
                        words: words.clone(),
                        address: cell.port(address)[5..15].to_vec(),
                        enable: net(enable),
                        reset: net(reset),
                        q: [cell.port(data), cell.port(parity)].concat(),
                    });
                }
            }
            kind @ ("SRL16E" | "SRLC32E") => {
                let address = if kind == "SRL16E" { numbered("A", 4) } else { cell.port("A") };
                self.lut(cell.port("Q").first(), 0, address);
                let table = self.tables.len() - 1;
                let last = cell.port("Q31").into_iter();
                self.logic.extend(last.map(|net| (net, Lookup { table, address: vec![1; 5] })));
                self.stores.push(Store::Shift { table, data: net("D"), enable: net("CE") });
            }
            "$scopeinfo" => {}
            other => bail!("cannot simulate a {other}"),
        }
        Ok(())
    }

    fn sort(&mut self) {
        fn place(net: usize, waiting: &mut [Option<Lookup>], sorted: &mut Vec<(usize, Lookup)>) {
            if let Some(lookup) = waiting[net].take() {
                lookup.address.iter().for_each(|&source| place(source, waiting, sorted));
                sorted.push((net, lookup));
            }
        }
        let mut waiting: Vec<_> = self.values.iter().map(|_| None).collect();
        self.logic.drain(..).for_each(|(net, lookup)| waiting[net] = Some(lookup));
        (2..waiting.len()).for_each(|net| place(net, &mut waiting, &mut self.logic));
    }

    fn clock(&mut self) {
        let old = self.values.clone();
        self.block_rams.iter_mut().for_each(|ram| ram.clock(&old, &mut self.values));
        for store in &self.stores {
            match *store {
                Store::FlipFlop { force, forced, q, .. } if old[force] => self.values[q] = forced,
                Store::FlipFlop { d, enable, q, .. } if old[enable] => self.values[q] = old[d],
                Store::Ram { table, ref address, data, enable } if old[enable] => {
                    let at = number(&old, address);
                    self.tables[table] =
                        self.tables[table] & !(1 << at) | u128::from(old[data]) << at;
                }
                Store::Shift { table, data, enable } if old[enable] => {
                    self.tables[table] = self.tables[table] << 1 | u128::from(old[data]);
                }
                Store::Rom { ref words, ref address, enable, reset, ref q } if old[enable] => {
                    let word = if old[reset] { 0 } else { words[number(&old, address)] };
                    for (bit, &net) in q.iter().enumerate() {
                        self.values[net] = word >> bit & 1 == 1;
                    }
                }
                _ => {}
            }
        }
    }
}

impl<T: Top> Pipeline<T> for Gates<T> {
    fn config(&self) -> &T {
        &self.top
    }

    fn tick(&mut self, inputs: &T::Inputs) -> Result<T::Outputs, Fault> {
        for (port, nets) in self.inputs.iter().enumerate() {
            let mut bytes = vec![0; nets.len().div_ceil(8)];
            inputs.read(port, &mut bytes);
            for (bit, &net) in nets.iter().enumerate() {
                self.values[net] = bytes[bit / 8] >> (bit % 8) & 1 == 1;
            }
        }
        for (net, Lookup { table, address }) in &self.logic {
            self.values[*net] = self.tables[*table] >> number(&self.values, address) & 1 == 1;
        }
        let mut outputs = T::Outputs::default();
        for (port, nets) in self.outputs.iter().enumerate() {
            let bytes = nets.chunks(8).map(|nets| number(&self.values, nets) as u8);
            outputs.write(port, &bytes.collect::<Vec<_>>());
        }
        self.clock();
        Ok(outputs)
    }
}

impl Cell {
    fn is_written(&self) -> Result<bool> {
        Ok(self.number("WRITE_WIDTH_A")? + self.number("WRITE_WIDTH_B")? > 0)
    }

    /// The 1024 words of a block RAM that is only read, each with its four parity bits on top.
    fn rom_words(&self) -> Result<Vec<u64>> {
        let bits = |name: &str| -> Result<Vec<bool>> {
            let text = self.parameters.get(name).with_context(|| format!("a RAM has no {name}"))?;
            Ok(text.bytes().rev().map(|digit| digit == b'1').collect())
        };
        let value = |bits: &[bool]| bits.iter().rev().fold(0, |sum, &bit| 2 * sum + u64::from(bit));
        for (name, due) in
            [("READ_WIDTH_#", 36), ("WRITE_WIDTH_#", 0), ("DO#_REG", 0), ("SRVAL_#", 0)]
        {
            for name in ["A", "B"].map(|port| name.replace('#', port)) {
                ensure!(
                    value(&bits(&name)?) == due,
                    "cannot simulate a RAM whose {name} is not {due}"
                );
            }
        }
        let contents = |prefix, rows| -> Result<Vec<_>> {
            (0..rows).map(|row: u8| bits(&format!("{prefix}_{row:02X}"))).collect()
        };
        let (data, parity) = (contents("INIT", 128)?.concat(), contents("INITP", 16)?.concat());
        let words = data.chunks(32).zip(parity.chunks(4));
        Ok(words.map(|(data, parity)| value(data) | value(parity) << 32).collect())
    }

    fn init(&self) -> Result<u128> {
        let bits = self.parameters.get("INIT").context("a LUT has no INIT")?;
        Ok(u128::from_str_radix(bits, 2)?)
    }
}
