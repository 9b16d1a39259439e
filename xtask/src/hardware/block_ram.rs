//! A vendor's block RAM in a netlist, as Yosys sets it up for one write port and one read port.

use super::netlist::Cell;
use anyhow::{Context, Result, ensure};

/// One bit of a word: the nets that give it, let it be written, and show it.
struct Bit {
    data: usize,
    enable: usize,
    q: usize,
}

pub(super) struct BlockRam {
    pub(super) words: Vec<u128>,
    bits: Vec<Bit>,
    write: Vec<usize>,
    write_address: Vec<usize>,
    read: usize,
    read_address: Vec<usize>,
}

pub(super) fn number(values: &[bool], nets: &[usize]) -> usize {
    nets.iter().rev().fold(0, |sum, &net| 2 * sum + usize::from(values[net]))
}

/// The address pins below a word, in a RAM whose every ninth bit has no address.
fn low_pins(width: usize) -> usize {
    (width - width / 9).ilog2() as usize
}

impl BlockRam {
    /// A `RAMB18E1` or `RAMB36E1`. In simple dual-port mode both ports' data pins make one word.
    pub(super) fn xilinx(cell: &Cell) -> Result<Self> {
        let simple = cell.setting("RAM_MODE") == "SDP";
        let (write, read) = if simple { ("B", "A") } else { ("A", "B") };
        let width = cell.number(&format!("WRITE_WIDTH_{write}"))?;
        for (name, due) in [
            (format!("READ_WIDTH_{read}"), width),
            (format!("WRITE_WIDTH_{read}"), 0),
            (format!("DO{read}_REG"), 0),
        ] {
            ensure!(cell.number(&name)? == due, "cannot simulate a RAM whose {name} is not {due}");
        }
        let resets = [cell.net("RSTRAMARSTRAM"), cell.net("RSTRAMB")];
        ensure!(resets == [0, 0], "cannot simulate a RAM with an output reset");

        let pins = |names: &[&str]| names.iter().flat_map(|name| cell.port(name)).collect();
        let [data, parity, q, q_parity, enables]: [Vec<usize>; 5] = if simple {
            [
                &["DIADI", "DIBDI"][..],
                &["DIPADIP", "DIPBDIP"],
                &["DOADO", "DOBDO"],
                &["DOPADOP", "DOPBDOP"],
                &["WEBWE"],
            ]
        } else {
            [&["DIADI"][..], &["DIPADIP"], &["DOBDO"], &["DOPBDOP"], &["WEA"]]
        }
        .map(pins);
        let plain = (0..width - width / 9).map(|n| (data[n], enables[n / 8], q[n]));
        let ninth = (0..width / 9).map(|n| (parity[n], enables[n], q_parity[n]));
        let bits = plain.chain(ninth).map(|(data, enable, q)| Bit { data, enable, q }).collect();

        let top = if cell.kind == "RAMB36E1" { 15 } else { 14 };
        let port = |side| match side {
            "A" => (cell.net("ENARDEN"), cell.port("ADDRARDADDR")[low_pins(width)..top].to_vec()),
            _ => (cell.net("ENBWREN"), cell.port("ADDRBWRADDR")[low_pins(width)..top].to_vec()),
        };
        let ((write, write_address), (read, read_address)) = (port(write), port(read));
        let words = vec![0; 1 << read_address.len()];
        Ok(Self { words, bits, write: vec![write], write_address, read, read_address })
    }

    /// A `DP16KD` that is written on port A and read on port B. From 18 bits on, the lowest address
    /// pins enable its bytes. At 36 bits, both ports' data pins make one word.
    pub(super) fn ecp5(cell: &Cell) -> Result<Self> {
        let width = cell.number("DATA_WIDTH_A")?;
        let is_plain = cell.number("DATA_WIDTH_B")? == width
            && cell.setting("REGMODE_B") == "NOREG"
            && ["WEB", "RSTA", "RSTB"].map(|name| cell.net(name)) == [0; 3];
        ensure!(is_plain, "cannot simulate a DP16KD with these settings");

        let pin = |name: &str, n: usize| cell.net(&format!("{name}{n}"));
        let bit = |n: usize| Bit {
            data: if n < 18 { pin("DIA", n) } else { pin("DIB", n - 18) },
            enable: if width < 18 { 1 } else { pin("ADA", n / 9) },
            q: if width == 36 && n < 18 { pin("DOA", n) } else { pin("DOB", n % 18) },
        };
        let address = |name| (low_pins(width)..14).map(|n| pin(name, n)).collect();
        Ok(Self {
            words: vec![0; 1 << (14 - low_pins(width))],
            bits: (0..width).map(bit).collect(),
            write: vec![cell.net("CEA"), cell.net("WEA")],
            write_address: address("ADA"),
            read: cell.net("CEB"),
            read_address: address("ADB"),
        })
    }

    /// A read that meets a write gets neither value, since the vendors promise none.
    pub(super) fn clock(&mut self, old: &[bool], new: &mut [bool]) {
        let (from, to) = (number(old, &self.read_address), number(old, &self.write_address));
        let writes = self.write.iter().all(|&net| old[net]);
        for (n, bit) in self.bits.iter().enumerate() {
            let written = writes && old[bit.enable];
            if written {
                self.words[to] = self.words[to] & !(1 << n) | u128::from(old[bit.data]) << n;
            }
            if old[self.read] && bit.q > 1 {
                new[bit.q] = (self.words[from] >> n & 1 == 1) != (written && from == to);
            }
        }
    }
}

impl Cell {
    pub(super) fn number(&self, name: &str) -> Result<usize> {
        usize::from_str_radix(self.setting(name), 2)
            .with_context(|| format!("a {} has no number {name}", self.kind))
    }
}
