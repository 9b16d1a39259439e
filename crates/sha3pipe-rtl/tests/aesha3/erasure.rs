//! After a reset, no register or memory of the RTL holds anything of a key or a message.

use crate::rtl_from;
use sha3pipe_model::Pipeline;
use sha3pipe_model::aesha3::Operation::*;
use sha3pipe_model::aesha3::{Config, Inputs};
use sha3pipe_model::internal::{Packet, exchange, power_up};

/// Timing does not depend on keys or messages, so runs that differ only in them must end alike.
pub(crate) fn check(config: Config) {
    let size = if config.extras() { 2 } else { 0 };
    let key = (AesKey, size, 16 + 8 * usize::from(size));
    let requests = [key, (Ctr, 0, 290), (Decrypt, 0, 64), (HmacKey, 0, 144), (Hmac, 0, 9)];
    let rtl = &mut rtl_from(crate::HARDWARE, config);
    for (operation, size, len) in requests.into_iter().chain([(Hash, 0, 300)]) {
        // The reset comes while one more such packet is at work.
        for cycles in [0, 7, 30, 55, 200] {
            let mut run = |byte: u8| {
                let packet = |(op, size, len)| Packet::new(config, op, size, &vec![byte; len]);
                exchange(rtl, &requests.map(packet), || (true, true)).unwrap();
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
