//! Whatever we write, we read back; whatever is cut off, we notice.

use crate::list::{Finding, Format, Layout, Reader, Rules};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sha3pipe::Algorithm;

/// A name and its digest.
type Written = (Vec<u8>, Vec<u8>);

fn formats() -> impl Strategy<Value = Format> {
    let layouts = select(&[Layout::Plain, Layout::Tagged, Layout::Json][..]);
    (layouts, any::<[bool; 3]>()).prop_map(|(layout, [base64, zero, terminal])| Format {
        layout,
        base64,
        zero,
        terminal,
    })
}

/// Any bytes, with plenty of those that mean something in a list.
fn names() -> impl Strategy<Value = Vec<u8>> {
    const TRAPS: &[&str] = &[
        "\n",
        "\r",
        "\\",
        " ",
        "*",
        "\t",
        "#",
        "(",
        ") = ",
        "\\n",
        "\u{feff}",
        "\u{a0}",
        "\u{9b}",
        "a7ffc6f8bf1ed76651c14756a061d662f580ff4de43b49fa82d80a4b80f8434a  ",
        "\n-----BEGIN PGP SIGNED MESSAGE-----\n",
    ];
    let part = prop_oneof![select(TRAPS).prop_map(Vec::from), vec(1..=255u8, 1..4)];
    vec(part, 1..6).prop_map(|parts| parts.concat())
}

fn write(format: Format, algorithm: Algorithm, entries: &[Written]) -> Vec<u8> {
    let mut list = Vec::new();
    for (name, digest) in entries {
        list.extend(format.line(super::info(name, algorithm), digest));
    }
    list
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn every_form_reads_back(
        format in formats(),
        algorithm in select(Algorithm::ALL),
        length in 1..100usize,
        mut entries in vec((names(), vec(any::<u8>(), 100)), 1..5),
    ) {
        let length = if algorithm.has_variable_output() { Some(length) } else { None };
        for (_, digest) in &mut entries {
            digest.truncate(length.unwrap_or(algorithm.default_output_len()));
        }
        let rules = Rules {
            algorithm: if format.layout == Layout::Plain { Some(algorithm) } else { None },
            length: length.map(|length| length as u64),
            keyed: algorithm.needs_key(),
        };
        let list = write(format, algorithm, &entries);
        let read = Reader::new(&list[..], rules, format.zero).map(|found| match found {
            (_, Finding::Entry(entry)) if entry.algorithm == algorithm => (entry.name, entry.digest),
            other => panic!("{other:?} in {}", list.escape_ascii()),
        });
        prop_assert_eq!(read.collect::<Vec<_>>(), entries);
    }

    #[test]
    fn a_line_that_is_cut_anywhere_is_never_skipped(
        format in formats(),
        digest in vec(any::<u8>(), 32),
        cut in any::<prop::sample::Index>(),
    ) {
        let list = write(format, Algorithm::Sha3_256, &[(b"some\\name".to_vec(), digest)]);
        let truncated = &list[..1 + cut.index(list.len() - 2)];
        let found: Vec<_> = Reader::new(truncated, Rules::default(), false).collect();
        let noticed = match &found[..] {
            [(1, Finding::Damaged(_) | Finding::Nameless(_))] => true,
            [(1, Finding::Entry(entry))] => entry.name != b"some\\name",
            _ => false,
        };
        prop_assert!(noticed, "{} gave {found:?}", truncated.escape_ascii());
    }
}
