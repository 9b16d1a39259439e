//! One cycle for each Keccak round, and two for each AES round.

use crate::{Pair, without_stalls};
use sha3pipe_model::Pipeline;
use sha3pipe_model::aesha3::Operation::{self, *};
use sha3pipe_model::internal::Packet;

pub(crate) fn check(mut pair: Pair) {
    let config = *pair.config();
    let mut cycles = |operation: Operation, size, len, packets| {
        let packet = Packet::new(config, operation, size, &vec![1; len]);
        let reply = without_stalls(&mut pair, &vec![packet; packets]).pop().unwrap();
        assert_eq!(reply.cause, 0);
        reply.cycle
    };
    let group = 8 * config.lane_bytes();
    for size in (0..3).filter(|&size| config.has(AesKey, size)) {
        cycles(AesKey, size, 16 + 8 * usize::from(size), 1);
        let due = 10 * 2 * (10 + 2 * u64::from(size));
        for mode in [Encrypt, Decrypt, Ctr].into_iter().filter(|&mode| config.has(mode, 0)) {
            let len = group + if mode == Ctr { 16 } else { 0 };
            let first = cycles(mode, 0, len, 1);
            assert_eq!(cycles(mode, 0, len + 10 * group, 1) - first, due, "{mode:?} in one packet");
            assert_eq!(cycles(mode, 0, len, 11) - first, due, "{mode:?} in many packets");
        }
    }
    let due = 10 * if config == sha3pipe_model::aesha3::Config::base() { 20 } else { 24 };
    for size in (0..4).filter(|&size| config.has(Hash, size)) {
        let long = cycles(Hash, size, 10 * config.rate(size), 1);
        assert_eq!(long - cycles(Hash, size, 0, 1), due, "size {size}");
    }
}
