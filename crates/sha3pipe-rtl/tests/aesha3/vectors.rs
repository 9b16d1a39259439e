//! NIST's known answers, through the RTL.

use crate::{Pair, without_stalls};
use sha3pipe_model::aesha3::Operation::{AesKey, Decrypt, Encrypt, Hash};
use sha3pipe_model::internal::Packet;
use sha3pipe_model::{Pipeline, Top};
use sha3pipe_tests::{records, report};

pub(crate) fn check(mut pair: Pair) {
    let (config, mut cases) = (*pair.config(), [0; 2]);
    for (size, bits) in (0..).zip([128, 192, 256]).filter(|key| config.has(AesKey, key.0)) {
        for set in ["GFSbox", "KeySbox", "VarKey", "VarTxt", "MMT"] {
            for record in records(&format!("aesavs-ecb/ECB{set}{bits}.rsp")) {
                let [key, plain, cipher] =
                    ["KEY", "PLAINTEXT", "CIPHERTEXT"].map(|name| record.bytes(name));
                let packets = [(AesKey, size, &key), (Encrypt, 0, &plain), (Decrypt, 0, &cipher)];
                let packets = packets
                    .map(|(operation, size, bytes)| Packet::new(config, operation, size, bytes));
                let found =
                    without_stalls(&mut pair, &packets).into_iter().map(|reply| reply.bytes);
                assert_eq!(
                    found.collect::<Vec<_>>(),
                    [vec![], cipher, plain],
                    "{set}{bits}: {record:?}"
                );
                cases[0] += 1;
            }
        }
    }
    for (size, bits) in (0..).zip([224, 256, 384, 512]).filter(|_| config.lane_bytes() == 8) {
        for record in records(&format!("cavp-sha3/SHA3_{bits}ShortMsg.rsp")) {
            let packet =
                Packet::new(config, Hash, size, &record.bytes("Msg")[..record.number("Len") / 8]);
            assert_eq!(
                without_stalls(&mut pair, &[packet])[0].bytes,
                record.bytes("MD"),
                "{record:?}"
            );
            cases[1] += 1;
        }
    }
    let ([aes, sha3], top, parameters) = (cases, config.module(), config.parameters());
    report(&format!(
        "{aes} AES and {sha3} SHA-3 cases from NIST passed through {top} {parameters:?}"
    ));
}
