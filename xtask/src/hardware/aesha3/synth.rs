//! The area of a coprocessor, beside that of separate cores with the same functions.

use super::file_list;
use crate::hardware::gates::Gates;
use crate::hardware::netlist::{self, Netlist, Usage};
use crate::hardware::print_json;
use crate::hardware::yosys::{Yosys, elaborate};
use crate::tools::Workspace;
use anyhow::{Context, Result, ensure};
use serde::Serialize;
use sha3pipe_model::aesha3::Operation::*;
use sha3pipe_model::aesha3::{Config, Model};
use sha3pipe_model::internal::{Packet, exchange};
use sha3pipe_model::{Lockstep, Top};

/// The paper counts a block RAM as 128 slices.
const LUTS_IN_A_BRAM: f64 = 512.0;

#[derive(Serialize)]
struct Row {
    top: &'static str,
    extras: bool,
    xilinx: bool,
    #[serde(flatten)]
    usage: Usage,
    separate_aes: Usage,
    separate_keccak: Usage,
    /// Against the two separate cores together. Negative if sharing costs area.
    saving_percent: f64,
}

fn area(usage: &Usage) -> f64 {
    usage.luts as f64 + LUTS_IN_A_BRAM * usage.brams
}

pub(in crate::hardware) fn run(
    workspace: &Workspace,
    configs: &[Config],
    xilinx: bool,
    json: bool,
) -> Result<()> {
    let mut rows = Vec::new();
    for &config in configs {
        let (top, extras, [aes, keccak]) = (config.module(), config.extras(), config.separate());
        let measure = |config, part| {
            let job = format!("{top}-{part}-extras-{extras}-xilinx-{xilinx}");
            let netlist = synthesise(workspace, config, xilinx, &job)?;
            check(config, &netlist).with_context(|| format!("{job} differs from the model"))?;
            check_wipe(config, &netlist).with_context(|| job.clone())?;
            let usage = netlist::measure(&netlist)?;
            eprintln!("{job} matches the model, and wipes clean: {} LUTs", usage.luts);
            anyhow::Ok(usage)
        };
        let usage = measure(config, "shared")?;
        let (separate_aes, separate_keccak) = (measure(aes, "aes")?, measure(keccak, "keccak")?);
        let saving_percent =
            100.0 * (1.0 - area(&usage) / (area(&separate_aes) + area(&separate_keccak)));
        rows.push(Row {
            top,
            extras,
            xilinx,
            usage,
            separate_aes,
            separate_keccak,
            saving_percent,
        });
    }
    println!("core          extras    LUTs     FFs  BRAMs  levels");
    for row in &rows {
        let parts = [
            (row.top, &row.usage),
            ("AES alone", &row.separate_aes),
            ("Keccak alone", &row.separate_keccak),
        ];
        for (name, Usage { luts, ffs, brams, levels }) in parts {
            println!("{name:<13} {:>6} {luts:>7} {ffs:>7} {brams:>6} {levels:>7}", row.extras);
        }
        println!(
            "sharing saves {:.1}%, with a block RAM as {LUTS_IN_A_BRAM} LUTs",
            row.saving_percent
        );
    }
    if json { print_json(&rows) } else { Ok(()) }
}

/// Uses the default mapping, where the engine has its own for depth.
fn synthesise(workspace: &Workspace, config: Config, xilinx: bool, job: &str) -> Result<Netlist> {
    let (sh, yosys, list) = (&workspace.shell, Yosys::new(workspace)?, file_list(workspace));
    let names = sh.read_file(&list)?;
    let sources = names.lines().filter(|name| name.ends_with(".sv"));
    let sources: String =
        sources.map(|name| format!(" \"{}\"", list.with_file_name(name).display())).collect();
    let define = if xilinx { "-DSHA3PIPE_XILINX" } else { "" };
    let script = [
        &format!("read_verilog -sv -defer {define}{sources}\n"),
        "read_verilog -lib +/xilinx/cells_sim.v\n",
        &elaborate(&config),
        "synth_xilinx -family xc6v -flatten -noiopad -noclkbuf -nowidelut -nocarry\n",
        "setattr -mod -unset keep_hierarchy; flatten; opt_clean; stat\n",
        "write_json netlist.json\n",
    ];
    let folder = yosys.folder("synth", job)?;
    yosys.run(&folder, &script.concat())?;
    Netlist::parse(&sh.read_file(folder.join("netlist.json"))?, config.module())
}

/// Runs every operation in every size through the netlist, in lockstep with the model.
fn check(config: Config, netlist: &Netlist) -> Result<()> {
    let bytes: Vec<u8> = (0..400u32).map(|n| (n * n * 31 + n / 3) as u8).collect();
    let (mut packets, group) = (Vec::new(), 8 * config.lane_bytes());
    for size in 0..4 {
        let rate = config.rate(size);
        let aes = [(Encrypt, 0, 2 * group + 16), (Decrypt, 0, 2 * group), (Ctr, 0, group + 21)];
        let requests = [(AesKey, size, 16 + 8 * usize::from(size))].into_iter();
        let requests =
            requests.chain(aes.into_iter().filter(|_| config.has(AesKey, size))).chain([
                (Hash, size, 2 * rate - usize::from(size)),
                (HmacKey, size, 100),
                (Hmac, size, 9),
            ]);
        let requests = requests.chain((size == 3).then_some((Wipe, 0, 0)));
        let known = requests.filter(|&(operation, size, _)| config.has(operation, size));
        packets.extend(
            known.map(|(operation, size, len)| Packet::new(config, operation, size, &bytes[..len])),
        );
    }
    packets.push(Packet::new(config, Encrypt, 0, &bytes[..16]));
    let (mut pair, mut cycle) =
        (Lockstep::new(Model::new(config), Gates::new(config, netlist)?), 0);
    let replies = exchange(&mut pair, &packets, || {
        cycle += 1;
        (cycle % 7 != 0, cycle % 100 < 60)
    })?;
    let refused = replies.iter().position(|reply| reply.cause != 0);
    ensure!(refused == Some(packets.len() - 1), "only the packet after the wipe should be refused");
    Ok(())
}

/// No port shows whether a wipe works, but the netlist does: two runs that differ in every key and
/// message must end with the same value in every flip-flop and RAM.
fn check_wipe(config: Config, netlist: &Netlist) -> Result<()> {
    let size = if config.extras() { 2 } else { 0 };
    let requests = [
        (AesKey, size, 16 + 8 * usize::from(size)),
        (Ctr, 0, 290),
        (Decrypt, 0, 64),
        (HmacKey, 0, 144),
        (Hmac, 0, 9),
        (Hash, 0, 9),
    ];
    let run = |byte: u8| {
        let packets = requests
            .map(|(operation, size, len)| Packet::new(config, operation, size, &vec![byte; len]));
        let mut gates = Gates::new(config, netlist)?;
        exchange(&mut gates, &packets, || (true, true))?;
        let before = gates.stored();
        exchange(&mut gates, &[Packet::new(config, Wipe, 0, &[])], || (true, true))?;
        anyhow::Ok((before, gates.stored()))
    };
    let (one, other) = (run(0x35)?, run(0xca)?);
    ensure!(one.0 != other.0 || !config.has(AesKey, 0), "the keys left no trace to wipe");
    ensure!(one.1 == other.1, "a wipe leaves a trace of a key or a message");
    Ok(())
}
