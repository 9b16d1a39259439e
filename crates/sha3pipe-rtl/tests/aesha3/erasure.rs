//! After a reset or a wipe, no register or memory of the RTL holds anything of a key or a message.

use sha3pipe_model::Pipeline;
use sha3pipe_model::aesha3::Operation::*;
use sha3pipe_model::aesha3::{Config, Inputs, Operation};
use sha3pipe_model::internal::{Packet, exchange, power_up};
use sha3pipe_rtl::Rtl;

/// Every kind of request that takes a secret, each with its size and length.
fn requests(config: Config) -> [(Operation, u8, usize); 6] {
    let size = if config.extras() { 2 } else { 0 };
    let key = (AesKey, size, 16 + 8 * usize::from(size));
    [key, (Ctr, 0, 290), (Decrypt, 0, 64), (HmacKey, 0, 144), (Hmac, 0, 9), (Hash, 0, 300)]
}

fn send(rtl: &mut Rtl<Config>, requests: &[(Operation, u8, usize)], byte: u8) {
    let config = *rtl.config();
    let packet = |&(operation, size, len)| Packet::new(config, operation, size, &vec![byte; len]);
    exchange(rtl, &requests.iter().map(packet).collect::<Vec<_>>(), || (true, true)).unwrap();
}

/// No port shows whether a wipe works, but runs that differ in every key and message must end alike.
pub(crate) fn check_wipe(rtl: &mut Rtl<Config>) {
    let config = *rtl.config();
    let [_, one, other] = [0x35, 0x35, 0xca].map(|byte| {
        power_up(rtl).unwrap();
        send(rtl, &requests(config), byte);
        let before = rtl.variables();
        send(rtl, &[(Wipe, 0, 0)], byte);
        [before, rtl.variables()]
    });
    assert!(one[0] != other[0] || !config.has(AesKey, 0), "the test cannot see the keys");
    assert!(one[1] == other[1], "a wipe leaves a trace of a key or a message");
}

/// Timing does not depend on keys or messages, so runs that differ only in them must end alike.
pub(crate) fn check_reset(rtl: &mut Rtl<Config>) {
    let config = *rtl.config();
    for (operation, size, len) in requests(config) {
        // The reset comes while one more such packet is at work.
        for cycles in [0, 7, 30, 55, 200] {
            let mut run = |byte: u8| {
                send(rtl, &requests(config)[..5], byte);
                let (lane, mut beats) = (vec![byte; config.lane_bytes()], 0);
                for _ in 0..cycles {
                    let last = (beats + 1) * lane.len() >= len;
                    let beat = Inputs::beat(operation.tuser(size), &lane, last);
                    if rtl.tick(&beat).unwrap().s_axis_tready {
                        beats = if last { 0 } else { beats + 1 };
                    }
                }
                let before = rtl.variables();
                power_up(rtl).unwrap();
                [before, rtl.variables()]
            };
            let [_, one, other] = [0x35, 0x35, 0xca].map(&mut run);
            assert!(one[0] != other[0], "the test cannot see the keys");
            assert!(one[1] == other[1], "a trace is left after {cycles} cycles of {operation:?}");
        }
    }
}
