//! Probes a netlist of `sha3pipe_masked` for first-order leakage, with glitches and transitions.
//! `cargo xtask leakage` makes the netlists and runs this; docs/hardware/leakage.md has the method.

mod netlist;
mod probes;
mod prolead;
mod relations;
mod row;
mod sampling;
mod simulator;
mod sponge;
mod traffic;
mod verdict;
mod weights;
mod word;

use anyhow::{Context, Result, bail};
use netlist::Netlist;
use std::{env, fs};

const USAGE: &str = "usage: sha3pipe-leakage row NETLIST
       sha3pipe-leakage core NETLIST SIMULATIONS
       sha3pipe-leakage prolead NETLIST SIMULATIONS PROGRAM";

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    let verdict = match arguments[..] {
        ["row", path] => row::verify(&read(path)?)?,
        ["core", path, count] => sampling::test(&read(path)?, count.parse().context(USAGE)?)?,
        ["prolead", path, count, program] => {
            prolead::test(&read(path)?, count.parse().context(USAGE)?, program)?
        }
        _ => bail!(USAGE),
    };
    println!("{}", verdict.json());
    Ok(())
}

fn read(path: &str) -> Result<Netlist> {
    let json = fs::read_to_string(path).with_context(|| path.to_owned())?;
    Netlist::parse(&json).with_context(|| path.to_owned())
}
