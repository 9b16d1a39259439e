//! After a reset or a wipe, no register or memory of the RTL holds anything of a key or a message.

use sha3pipe_model::Pipeline;
use sha3pipe_model::aesha3::Operation::*;
use sha3pipe_model::aesha3::{Config, Inputs, Operation};
use sha3pipe_model::internal::{Packet, exchange, power_up};
use sha3pipe_rtl::Rtl;

/// Two keys or messages that differ in every bit.
const ONE_SECRET: u8 = 0x35;
const OTHER_SECRET: u8 = 0xca;

#[derive(Clone, Copy)]
struct Request {
    operation: Operation,
    size: u8,
    len: usize,
}

/// The RTL's variables on each side of a wipe or a reset.
struct Snapshots {
    before: Vec<u8>,
    after: Vec<u8>,
}

/// Every kind of request that takes a secret.
fn requests(config: Config) -> [Request; 6] {
    let size = if config.extras() { 2 } else { 0 };
    [
        Request { operation: AesKey, size, len: 16 + 8 * usize::from(size) },
        Request { operation: Ctr, size: 0, len: 290 },
        Request { operation: Decrypt, size: 0, len: 64 },
        Request { operation: HmacKey, size: 0, len: 144 },
        Request { operation: Hmac, size: 0, len: 9 },
        Request { operation: Hash, size: 0, len: 300 },
    ]
}

fn send(rtl: &mut Rtl<Config>, requests: &[Request], byte: u8) {
    let mut packets = Vec::new();
    for &Request { operation, size, len } in requests {
        packets.push(Packet::new(*rtl.config(), operation, size, &vec![byte; len]));
    }
    exchange(rtl, &packets, || (true, true)).unwrap();
}

/// No port shows whether a wipe works, but runs that differ in every key and message must end alike.
pub(crate) fn check_wipe(rtl: &mut Rtl<Config>) {
    let config = *rtl.config();
    let mut run = |byte: u8| {
        power_up(rtl).unwrap();
        send(rtl, &requests(config), byte);
        let before = rtl.variables();
        send(rtl, &[Request { operation: Wipe, size: 0, len: 0 }], byte);
        Snapshots { before, after: rtl.variables() }
    };
    // Both runs that are compared must follow a run of the same shape.
    run(ONE_SECRET);
    let one = run(ONE_SECRET);
    let other = run(OTHER_SECRET);
    assert!(one.before != other.before || !config.has(AesKey, 0), "the test cannot see the keys");
    assert!(one.after == other.after, "a wipe leaves a trace of a key or a message");
}

/// Timing does not depend on keys or messages, so runs that differ only in them must end alike.
pub(crate) fn check_reset(rtl: &mut Rtl<Config>) {
    let config = *rtl.config();
    for Request { operation, size, len } in requests(config) {
        // The reset comes while one more such packet is at work.
        for cycles in [0, 7, 30, 55, 200] {
            let mut run = |byte: u8| {
                send(rtl, &requests(config)[..5], byte);
                let lane = vec![byte; config.lane_bytes()];
                let mut beats = 0;
                for _ in 0..cycles {
                    let last = (beats + 1) * lane.len() >= len;
                    let beat = Inputs::beat(operation.tuser(size), &lane, last);
                    if rtl.tick(&beat).unwrap().s_axis_tready {
                        beats = if last { 0 } else { beats + 1 };
                    }
                }
                let before = rtl.variables();
                power_up(rtl).unwrap();
                Snapshots { before, after: rtl.variables() }
            };
            run(ONE_SECRET);
            let one = run(ONE_SECRET);
            let other = run(OTHER_SECRET);
            assert!(one.before != other.before, "the test cannot see the keys");
            assert!(
                one.after == other.after,
                "a trace is left after {cycles} cycles of {operation:?}"
            );
        }
    }
}
