//! NIST's Monte Carlo tests: each checkpoint follows 1,000 hashes, each of the one before.

use crate::case::{Bits, Case};
use crate::{acvp, cavp};
use sha3pipe_tests::records;

/// `step` turns an output into the next case and its output length.
fn check_chain(
    mut case: Case,
    first_len: usize,
    checkpoints: &[Bits],
    step: impl Fn(&mut Case, &Bits) -> usize,
) {
    let start = case.clone();
    for kernel in sha3pipe_tests::kernels() {
        let mut len = first_len;
        case = start.clone();
        for (index, expected) in checkpoints.iter().enumerate() {
            let mut output = Bits::default();
            for _ in 0..1000 {
                output = case.compute(kernel, len);
                len = step(&mut case, &output);
            }
            assert_eq!(&output, expected, "{} checkpoint {index}, {kernel}", start.function);
        }
    }
}

fn check_sha3(case: Case, checkpoints: &[Bits]) {
    let len = case.message.len;
    check_chain(case, len, checkpoints, |case, output| {
        case.message = output.clone();
        len
    });
}

fn leftmost(bytes: &[u8], count: usize) -> Vec<u8> {
    bytes.iter().copied().chain(std::iter::repeat(0)).take(count).collect()
}

/// The last 16 bits as a big-endian number, with a partial byte's bits last.
fn rightmost(output: &Bits) -> usize {
    let whole = u16::from_be_bytes(*output.bytes[..output.len / 8].last_chunk().unwrap());
    let partial = output.bytes.get(output.len / 8).copied().unwrap_or(0);
    usize::from(whole << (output.len % 8) | u16::from(partial))
}

fn check_shake(case: Case, least_bits: usize, most_bits: usize, checkpoints: &[Bits]) {
    let least = least_bits.div_ceil(8);
    let most = most_bits / 8;
    check_chain(case, 8 * most, checkpoints, |case, output| {
        case.message = Bits::whole(leftmost(&output.bytes, 16));
        8 * (least + rightmost(output) % (most - least + 1))
    });
}

#[test]
fn cavp() {
    let mut count = 0;
    for stem in cavp::SHA3.into_iter().chain(cavp::SHAKE) {
        let is_shake = stem.starts_with("SHAKE");
        let folder = if is_shake { "shake" } else { "sha3" };
        let seed = if is_shake { "Msg" } else { "Seed" };
        let output = if is_shake { "Output" } else { "MD" };
        let records = records(&format!("cavp-{folder}/{stem}Monte.rsp"));
        let Some((first, rest)) = records.split_first() else { continue };
        let case =
            Case::new(&cavp::function(stem), Bits::whole(first.bytes(seed)), Bits::default());
        let checkpoints: Vec<_> =
            rest.iter().map(|record| Bits::whole(record.bytes(output))).collect();
        if is_shake {
            let limit = |which| first.number(&format!("{which} Output Length (bits)"));
            check_shake(case, limit("Minimum"), limit("Maximum"), &checkpoints);
        } else {
            check_sha3(case, &checkpoints);
        }
        count += checkpoints.len();
    }
    crate::report_passed("cavp Monte Carlo", count);
}

/// Cuts 288 bits into the one to four strings of TupleHash's next input.
fn next_tuple(bytes: &[u8]) -> Vec<Vec<u8>> {
    let working = leftmost(bytes, 36);
    let count = usize::from(working[0] >> 5) % 4 + 1;
    working.chunks(36 / count).map(<[u8]>::to_vec).collect()
}

fn check_sp800_185(test: &acvp::Test, checkpoints: &[Bits]) {
    let number = |name| test.number(name).unwrap_or(1);
    let least = number("minOutLen");
    let most = number("maxOutLen");
    let increment = number("outLenIncrement");
    let least_block = number("minBlockSize");
    let most_block = number("maxBlockSize");
    let mut case = Case { block_size: least_block, ..test.case() };
    case.message = Bits::whole(leftmost(&case.message.bytes, 16));
    case.tuple = case.tuple.first().map_or(vec![], |seed| next_tuple(seed));
    check_chain(case, most, checkpoints, |case, output| {
        let number = rightmost(output);
        let input = case.tuple.first().unwrap_or(&case.message.bytes);
        let letters = [input, &(number as u16).to_be_bytes()[..]].concat();
        case.customization = letters.iter().map(|byte| b'A' + byte % 26).collect();
        case.block_size = least_block + number % 256 % (most_block - least_block + 1);
        if case.tuple.is_empty() {
            case.message = Bits::whole(leftmost(&output.bytes, 16));
        } else {
            case.tuple = next_tuple(&output.bytes);
        }
        least + number % (most - least + 1) / increment * increment
    });
}

#[test]
fn acvp() {
    let mut count = 0;
    for test in acvp::tests(&["MCT"]) {
        let results = test.fields["resultsArray"].as_array().unwrap().iter();
        let checkpoints: Vec<_> = results.map(|result| test.answer(result)).collect();
        if test.file.starts_with("SHA3") {
            check_sha3(test.case(), &checkpoints);
        } else if test.file.starts_with("SHAKE") {
            let least_bits = test.number("minOutLen").unwrap();
            let most_bits = test.number("maxOutLen").unwrap();
            check_shake(test.case(), least_bits, most_bits, &checkpoints);
        } else {
            check_sp800_185(&test, &checkpoints);
        }
        count += checkpoints.len();
    }
    crate::report_passed("acvp Monte Carlo", count);
}
