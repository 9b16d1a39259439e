//! Checks the lines of the `cases` program against the library's step-by-step FIPS 202.

#[path = "../../../../crates/sha3pipe/src/reference.rs"]
mod reference;

use anyhow::{Result, ensure};
use std::sync::LazyLock;

/// SHA3-512 of `Mouna_Noura_ATSIP_2020`, as Karmani et al. give it.
pub(super) const DIGEST: &str = "e79289687664e3d0dcf5b1c1deba545f9766e52fb0f1a8ae1c6dce5e53e8df747ef681eb411c88b570c02809c4debdb1700bc649fdaf90ac303b4dd6bbac58b8";

/// The name, rate, rounds, suffix and output length, in the firmware's order.
const FUNCTIONS: [(&str, usize, usize, u8, usize); 7] = [
    ("sha3-224", 144, 24, 0x06, 28),
    ("sha3-256", 136, 24, 0x06, 32),
    ("sha3-384", 104, 24, 0x06, 48),
    ("sha3-512", 72, 24, 0x06, 64),
    ("shake256", 136, 24, 0x1f, 150),
    ("turboshake128", 168, 12, 0x1f, 40),
    ("turboshake128", 168, 12, 0x1f, 170),
];

pub(super) static EXPECTED: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut lines = Vec::new();
    for (name, rate, rounds, suffix, output_len) in FUNCTIONS {
        for len in [0, 1, rate - 1, rate, rate + 1, 2 * rate, 3 * rate + 5, 1000] {
            for start in 0..4 {
                let message: Vec<_> = (start..start + len).map(|at| (at % 251) as u8).collect();
                let mut output = vec![0; output_len];
                reference::sponge_into(rate, rounds, &message, suffix, &mut output);
                lines.push(format!("{name} {start:08x} {len:08x} {} ", hex::encode(output)));
            }
        }
    }
    lines
});

pub(super) fn check(printed: &str) -> Result<()> {
    for (line, expected) in printed.lines().zip(&*EXPECTED) {
        ensure!(line == expected, "the firmware printed\n{line}\nand FIPS 202 gives\n{expected}");
    }
    let (count, expected) = (printed.lines().count(), EXPECTED.len());
    ensure!(count == expected, "the firmware printed {count} cases of {expected}");
    Ok(())
}
