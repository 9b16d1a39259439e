//! Every kernel, at every width, against the reference.

// These would check nothing on a target without lanes.
#[cfg(not(kernels = "none"))]
mod counts;

use super::*;
use crate::reference;
use crate::sponge::{Bits, Function, Reads, Sponge};
use crate::state::Rounds;
use std::{borrow::ToOwned, string::String, vec, vec::Vec};

const FUNCTIONS: [Function; 6] = [
    Function { shape: Shape::new(72, Rounds::TwentyFour), suffix: 0x06 },
    Function { shape: Shape::new(104, Rounds::TwentyFour), suffix: 0x01 },
    Function { shape: Shape::new(136, Rounds::TwentyFour), suffix: 0x06 },
    Function { shape: Shape::new(144, Rounds::TwentyFour), suffix: 0x06 },
    Function { shape: Shape::new(168, Rounds::TwentyFour), suffix: 0x1f },
    Function { shape: Shape::new(168, Rounds::Twelve), suffix: 0x7f },
];

/// A xorshift generator: these tests also run where proptest does not build.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 33) as usize % limit
    }
}

/// Messages, each with the reference's output of the given length.
fn cases(
    function: Function,
    lens: &[(usize, usize)],
    random: &mut Random,
) -> Vec<(Vec<u8>, Vec<u8>)> {
    let Function { shape, suffix } = function;
    let case = |&(len, output_len)| {
        let message: Vec<u8> = (0..len).map(|_| random.below(256) as u8).collect();
        let output =
            reference::sponge(shape.rate(), shape.rounds as usize, &message, suffix, output_len);
        (message, output)
    };
    lens.iter().map(case).collect()
}

fn assert_outputs(
    kernel: Kernel,
    cases: &[(Vec<u8>, Vec<u8>)],
    compute: impl FnOnce(&mut [Vec<u8>]),
) {
    let mut outputs: Vec<_> = cases.iter().map(|(_, output)| vec![0xee; output.len()]).collect();
    compute(&mut outputs);
    for (index, (output, (message, expected))) in outputs.iter().zip(cases).enumerate() {
        assert_eq!(
            output,
            expected,
            "{kernel}: message {index} of {}, {} bytes",
            cases.len(),
            message.len()
        );
    }
}

fn assert_batch(function: Function, cases: &[(Vec<u8>, Vec<u8>)]) {
    for kernel in Kernel::variants() {
        assert_outputs(kernel, cases, |outputs| {
            let messages =
                cases.iter().zip(outputs).map(|((input, _), output)| (&input[..], &mut output[..]));
            hash(kernel, &Prefix::none(function.shape, function.suffix), messages);
        });
    }
}

#[test]
fn equal_messages_of_every_count_match_the_reference() {
    let random = &mut Random(1);
    for function in FUNCTIONS {
        let all = cases(function, &[(function.shape.rate() + 21, 32); 35], random);
        for count in 0..=all.len() {
            assert_batch(function, &all[..count]);
        }
    }
}

#[test]
fn equal_messages_match_at_every_length_of_a_last_block_and_of_output() {
    let random = &mut Random(2);
    let function = FUNCTIONS[5];
    for len in 0..=170 {
        // 19 messages reach both widths of AVX2.
        assert_batch(function, &cases(function, &[(len, 170 - len); 19], random));
    }
    assert_batch(function, &cases(function, &[(504, 505); 19], random));
}

#[test]
fn messages_and_outputs_around_the_limits_of_the_shortcuts_match_the_reference() {
    let random = &mut Random(6);
    let lens = [0, 7, 8, 63, 64, 71, 72, 73, 78, 79, 80, 81];
    for function in FUNCTIONS {
        for (step, output_len) in (23..=49).chain([169, 170]).enumerate() {
            let len = lens[step % lens.len()];
            let all = cases(function, &[(len, output_len); 16], random);
            for count in [1, 2, 4, 5, 9, 16] {
                assert_batch(function, &all[..count]);
            }
        }
    }
}

#[test]
fn a_prefix_within_or_past_a_short_block_matches_the_reference() {
    let random = &mut Random(7);
    for function @ Function { shape, suffix } in [FUNCTIONS[0], FUNCTIONS[2], FUNCTIONS[5]] {
        for prefix_len in [1, 8, 71, 72, 79, 80, 81, 135, shape.rate(), shape.rate() + 3] {
            let prefix: Vec<u8> = (0..prefix_len).map(|_| random.below(256) as u8).collect();
            let case = |_| {
                let message: Vec<u8> = (0..random.below(10)).map(|at| at as u8 ^ 0x5a).collect();
                let whole = [&prefix[..], &message].concat();
                let digest =
                    reference::sponge(shape.rate(), shape.rounds as usize, &whole, suffix, 32);
                (message, digest)
            };
            let cases: Vec<_> = (0..22).map(case).collect();
            for kernel in Kernel::variants() {
                let mut sponge = Sponge::new(function, kernel);
                sponge.absorb(&prefix);
                assert_outputs(kernel, &cases, |outputs| {
                    let pairs = cases.iter().zip(outputs);
                    let messages = pairs.map(|((input, _), output)| (&input[..], &mut output[..]));
                    hash(kernel, &sponge.as_prefix(&[]), messages);
                });
            }
        }
    }
}

#[test]
fn mixed_messages_match_the_reference() {
    let random = &mut Random(3);
    for function in FUNCTIONS {
        let rate = function.shape.rate();
        for count in [2, 3, 5, 9, 10, 16, 17, 50] {
            let mut lens = Vec::new();
            for _ in 0..count {
                let near_an_edge = (rate * random.below(5) + random.below(3)).saturating_sub(1);
                let len = [near_an_edge, random.below(9 * rate)][random.below(2)];
                let output_len = [32, random.below(3 * rate)][random.below(2)];
                lens.push((len, output_len));
            }
            assert_batch(function, &cases(function, &lens, random));
        }
    }
}

#[test]
fn an_uneven_group_after_even_ones_loses_no_message() {
    let random = &mut Random(4);
    // Two odd messages in a group must not cancel, nor an empty first one hide the others.
    for odd in [(41, 32), (40, 33), (900, 32), (0, 32), (40, 0), (0, 0)] {
        for places in [0..1, 1..3, 15..16, 16..17, 31..32, 33..34, 42..43] {
            let mut lens = [(40, 32); 43];
            lens[places].fill(odd);
            assert_batch(FUNCTIONS[2], &cases(FUNCTIONS[2], &lens, random));
        }
    }
}

#[test]
fn streams_that_share_lanes_in_pieces_match_the_reference() {
    let random = &mut Random(5);
    for function in FUNCTIONS {
        for count in [1, 3, 11, 21] {
            let lens: Vec<_> =
                (0..count).map(|_| (random.below(1500), random.below(700))).collect();
            let cases = cases(function, &lens, random);
            for kernel in Kernel::variants() {
                let mut sponges = vec![Sponge::new(function, kernel); count];
                let mut inputs: Vec<&[u8]> = cases.iter().map(|(input, _)| &input[..]).collect();
                while inputs.iter().any(|input| !input.is_empty()) {
                    let pieces = inputs
                        .iter_mut()
                        .map(|rest| rest.split_off(..rest.len().min(random.below(600))).unwrap());
                    Sponge::absorb_many(sponges.iter_mut().zip(pieces));
                }
                for sponge in &mut sponges {
                    sponge.pad(Bits::default());
                }
                assert_outputs(kernel, &cases, |outputs| {
                    let mut outputs: Vec<&mut [u8]> =
                        outputs.iter_mut().map(|output| &mut output[..]).collect();
                    while outputs.iter().any(|output| !output.is_empty()) {
                        let pieces = outputs.iter_mut().map(|rest| {
                            rest.split_off_mut(..rest.len().min(random.below(400))).unwrap()
                        });
                        Sponge::squeeze_many(sponges.iter_mut().zip(pieces), Reads::MayFollow);
                    }
                });
            }
        }
    }
}

/// The name of the kernel's variant of `Isa`.
fn row_name(kernel: Kernel) -> String {
    let with_token = std::format!("{:?}", kernel.0);
    with_token.split('(').next().unwrap().to_owned()
}

#[test]
fn the_best_kernel_is_chosen() {
    assert_eq!(Kernel::available().last(), Some(Kernel::detect()));
    let available: Vec<_> = Kernel::available().map(Kernel::name).collect();
    let mut every: Vec<_> = Kernel::variants().map(Kernel::name).collect();
    every.dedup();
    assert_eq!(available, every, "one row of each name suits this CPU");
    // `cargo xtask cross` knows which CPU it emulates.
    if let Ok(row) = std::env::var("SHA3PIPE_EXPECTED_KERNEL") {
        assert_eq!(row_name(Kernel::detect()), row);
    }
}
