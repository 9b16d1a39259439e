//! Checks what the programs `cases` and `permutation` print against the step-by-step FIPS 202.

#[path = "../../../../crates/sha3pipe/src/reference.rs"]
mod reference;

use anyhow::{Result, ensure};
use std::sync::LazyLock;

/// SHA3-512 of `Mouna_Noura_ATSIP_2020`, as Karmani et al. give it.
pub(super) const DIGEST: &str = "e79289687664e3d0dcf5b1c1deba545f9766e52fb0f1a8ae1c6dce5e53e8df747ef681eb411c88b570c02809c4debdb1700bc649fdaf90ac303b4dd6bbac58b8";

const AROUND_SHORTCUTS: &[usize] = &[40, 41, 64, 65, 168 + 40, 168 + 41];

struct Function {
    name: &'static str,
    rate: usize,
    rounds: usize,
    suffix: u8,
    output_lens: &'static [usize],
}

const fn sha3(name: &'static str, rate: usize, output_lens: &'static [usize]) -> Function {
    Function { name, rate, rounds: 24, suffix: 0x06, output_lens }
}

const fn shake(name: &'static str, rate: usize, output_lens: &'static [usize]) -> Function {
    Function { name, rate, rounds: 24, suffix: 0x1f, output_lens }
}

/// In the firmware's order.
const FUNCTIONS: [Function; 7] = [
    sha3("sha3-224", 144, &[28]),
    sha3("sha3-256", 136, &[32]),
    sha3("sha3-384", 104, &[48]),
    sha3("sha3-512", 72, &[64]),
    shake("shake256", 136, &[150]),
    shake("shake128", 168, AROUND_SHORTCUTS),
    Function { rounds: 12, ..shake("turboshake128", 168, AROUND_SHORTCUTS) },
];

pub(super) static EXPECTED: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut lines = Vec::new();
    for Function { name, rate, rounds, suffix, output_lens } in FUNCTIONS {
        for &output_len in output_lens {
            for (start, len) in messages(rate) {
                let message: Vec<_> = (start..start + len).map(|at| (at % 251) as u8).collect();
                let mut output = vec![0; output_len];
                reference::sponge_into(rate, rounds, &message, suffix, &mut output);
                lines.push(format!("{name} {start:08x} {len:08x} {} ", hex::encode(output)));
            }
        }
    }
    lines
});

/// The start and the length of each message in the firmware's pattern.
fn messages(rate: usize) -> impl Iterator<Item = (usize, usize)> {
    let lens = [0, 1, rate - 1, rate, rate + 1, 2 * rate, 3 * rate + 5, 1000];
    lens.into_iter().flat_map(|len| (0..=4).map(move |start| (start, len)))
}

pub(super) fn check(printed: &str) -> Result<()> {
    for (line, expected) in printed.lines().zip(&*EXPECTED) {
        ensure!(line == expected, "the firmware printed\n{line}\nand FIPS 202 gives\n{expected}");
    }
    let count = printed.lines().count();
    let expected = EXPECTED.len();
    ensure!(count == expected, "the firmware printed {count} cases of {expected}");
    Ok(())
}

pub(super) fn check_permutation(printed: &str) -> Result<()> {
    let mut state = std::array::from_fn(|index| index as u8);
    reference::keccak_p(&mut state, 24);
    let printed: String = printed.split_whitespace().collect();
    let expected = hex::encode(state);
    ensure!(printed == expected, "the firmware printed\n{printed}\nand FIPS 202 gives\n{expected}");
    Ok(())
}
