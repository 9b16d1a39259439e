//! Sends packets to a coprocessor and collects its replies.

use super::{Config, Inputs, Operation, data_of, keep_of};
use crate::{Fault, Pipeline};

/// The coprocessor has stopped if it takes no beat in so many cycles in which neither port is held
/// up. A wipe, the slowest operation, takes about 750.
const PATIENCE: usize = 2000;

/// One request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packet {
    /// The `s_axis_tuser` of its first beat.
    pub command: u8,
    /// The `s_axis_tdata` and `s_axis_tkeep` of each beat. There must be at least one.
    pub beats: Vec<(u64, u8)>,
}

impl Packet {
    /// A request with these bytes, cut to the core's port.
    pub fn new(config: Config, operation: Operation, size: u8, bytes: &[u8]) -> Self {
        let mut beats: Vec<_> = bytes
            .chunks(config.lane_bytes)
            .map(|lane| (data_of(lane), keep_of(lane.len())))
            .collect();
        if beats.is_empty() {
            beats.push((0, 0));
        }
        Self { command: operation.tuser(size), beats }
    }
}

/// The answer to one [`Packet`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    /// The bytes that `m_axis_tkeep` marked.
    pub bytes: Vec<u8>,
    /// Zero, or a [`Cause`](super::Cause).
    pub cause: u8,
    /// The cycle of its last beat, where 0 is the first cycle of the exchange.
    pub cycle: u64,
}

/// Sends the packets back to back, and runs until each has its reply.
/// In each cycle, `willing` says whether to offer a new beat, and whether to take one.
pub fn exchange(
    pipeline: &mut impl Pipeline<Config>,
    packets: &[Packet],
    mut willing: impl FnMut() -> (bool, bool),
) -> Result<Vec<Reply>, Fault> {
    if packets.iter().any(|packet| packet.beats.is_empty()) {
        return Err(Fault::new("a packet has no beat"));
    }
    let mut beats = packets.iter().flat_map(|packet| {
        packet.beats.iter().enumerate().map(|(number, &(data, keep))| Inputs {
            rst_ni: true,
            s_axis_tvalid: true,
            s_axis_tdata: data,
            s_axis_tkeep: keep,
            s_axis_tlast: number + 1 == packet.beats.len(),
            s_axis_tuser: if number == 0 { packet.command } else { 0 },
            m_axis_tready: false,
        })
    });
    let mut inputs = Inputs { rst_ni: true, ..Inputs::default() };
    let mut replies = Vec::new();
    let mut reply = Reply::default();
    let mut waited = 0;
    while replies.len() < packets.len() {
        let (offer, take) = willing();
        if offer && !inputs.s_axis_tvalid {
            inputs = beats.next().unwrap_or(inputs);
        }
        inputs.m_axis_tready = take;
        let outputs = pipeline.tick(&inputs)?;
        waited += usize::from(offer && take);
        if inputs.s_axis_tvalid && outputs.s_axis_tready {
            inputs.s_axis_tvalid = false;
            waited = 0;
        }
        let cycle = reply.cycle;
        if take && outputs.m_axis_tvalid {
            let len = outputs.m_axis_tkeep.trailing_ones() as usize;
            reply.bytes.extend(&outputs.m_axis_tdata.to_le_bytes()[..len]);
            reply.cause = outputs.m_axis_tuser;
            if outputs.m_axis_tlast {
                replies.push(std::mem::take(&mut reply));
            }
        }
        if waited > PATIENCE {
            return Err(Fault::new(format!("cycle {cycle}: the coprocessor has stopped")));
        }
        reply.cycle = cycle + 1;
    }
    Ok(replies)
}
