//! NIST's known answers, through the RTL.

use crate::{Pair, without_stalls};
use sha3pipe_model::aesha3::Operation::{AesKey, Decrypt, Encrypt, Hash};
use sha3pipe_model::internal::Packet;
use sha3pipe_model::{Pipeline, Top};
use sha3pipe_tests::{records, report};

/// Returns the number of cases.
fn check_aes(pair: &mut Pair, size: u8, bits: usize) -> usize {
    let config = *pair.config();
    let mut cases = 0;
    for set in ["GFSbox", "KeySbox", "VarKey", "VarTxt", "MMT"] {
        for record in records(&format!("aesavs-ecb/ECB{set}{bits}.rsp")) {
            let plain = record.bytes("PLAINTEXT");
            let cipher = record.bytes("CIPHERTEXT");
            let packets = [
                Packet::new(config, AesKey, size, &record.bytes("KEY")),
                Packet::new(config, Encrypt, 0, &plain),
                Packet::new(config, Decrypt, 0, &cipher),
            ];
            let replies = without_stalls(pair, &packets);
            let found: Vec<_> = replies.into_iter().map(|reply| reply.bytes).collect();
            assert_eq!(found, [vec![], cipher, plain], "{set}{bits}: {record:?}");
            cases += 1;
        }
    }
    cases
}

/// Returns the number of cases.
fn check_sha3(pair: &mut Pair, size: u8, bits: usize) -> usize {
    let mut cases = 0;
    for record in records(&format!("cavp-sha3/SHA3_{bits}ShortMsg.rsp")) {
        let message = &record.bytes("Msg")[..record.number("Len") / 8];
        let packet = Packet::new(*pair.config(), Hash, size, message);
        let replies = without_stalls(pair, &[packet]);
        assert_eq!(replies[0].bytes, record.bytes("MD"), "{record:?}");
        cases += 1;
    }
    cases
}

pub(crate) fn check(mut pair: Pair) {
    let config = *pair.config();
    let mut aes = 0;
    for (size, bits) in (0..).zip([128, 192, 256]) {
        if config.has(AesKey, size) {
            aes += check_aes(&mut pair, size, bits);
        }
    }
    let mut sha3 = 0;
    // The base's hash is not SHA-3.
    if config.lane_bytes() == 8 {
        for (size, bits) in (0..).zip([224, 256, 384, 512]) {
            sha3 += check_sha3(&mut pair, size, bits);
        }
    }
    let top = config.module();
    let parameters = config.parameters();
    report(&format!(
        "{aes} AES and {sha3} SHA-3 cases from NIST passed through {top} {parameters:?}"
    ));
}
