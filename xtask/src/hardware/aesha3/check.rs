//! Checks of a coprocessor's synthesised netlist.

use crate::hardware::gates::Gates;
use crate::hardware::netlist::Netlist;
use anyhow::{Result, ensure};
use sha3pipe_model::Lockstep;
use sha3pipe_model::aesha3::Operation::*;
use sha3pipe_model::aesha3::{Config, Model};
use sha3pipe_model::internal::{Packet, exchange};

/// Runs every operation in every size through the netlist, in lockstep with the model.
pub(super) fn matches_model(config: Config, netlist: &Netlist) -> Result<()> {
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
pub(super) fn wipes_clean(config: Config, netlist: &Netlist) -> Result<()> {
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
