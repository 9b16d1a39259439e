//! Every algorithm and parameter reaches the library. Its own tests cover the functions in depth.

use crate::support::{Dir, content};
use sha3pipe::Algorithm;
use shake::digest::{ExtendableOutput, Update};

/// Each row of the fixture is options and the digest of 20,000 bytes of `i % 251`, from
/// PyCryptodome, or for KT256 and ParallelHash from the standard's steps over PyCryptodome.
#[test]
fn each_algorithm_gives_an_independent_implementations_digest() {
    let dir = Dir::new();
    let message: Vec<u8> = (0..20_000).map(|index| (index % 251) as u8).collect();
    dir.write("m", &message);
    dir.write("key", "a key of 32 bytes, never trimmed\n");
    let rows = include_str!("../fixtures/algorithms.txt");
    for algorithm in Algorithm::ALL {
        assert!(rows.contains(&format!("-a {algorithm} ")), "{algorithm} has no row");
    }
    for (options, digest) in rows.lines().map(|row| row.rsplit_once(' ').unwrap()) {
        let list = format!("{digest}  m\n");
        dir.run(&format!("{options} m m m")).succeeds().prints(list.repeat(3));
        dir.feed(options, &message).succeeds().prints(format!("{digest}  -\n"));
        dir.feed(&format!("{options} -c"), list).succeeds().verifies(1);
        // A tagged list needs no -a.
        let tagged = dir.run(&format!("{options} --tag m")).succeeds().raw;
        let others = options.split(' ').skip(2).collect::<Vec<_>>().join(" ");
        dir.feed(&format!("{others} -c"), tagged).succeeds().verifies(1);
    }
}

#[test]
fn a_tree_hash_is_the_same_on_any_threads_from_a_file_or_a_stream() {
    let dir = Dir::new();
    // The second length ends exactly where a buffer does.
    for message in [content(13_000_001), content((8 << 20) + (256 << 10))] {
        dir.write("m", &message);
        for algorithm in [Algorithm::Kt128, Algorithm::ParallelHash256] {
            let mut builder = sha3pipe::AnyHasher::builder(algorithm);
            if algorithm.takes_block_size() {
                builder = builder.block_size(8192);
            }
            let mut hasher = builder.build().unwrap();
            let mut digest = vec![0; algorithm.default_output_len()];
            hasher.update(&message);
            hasher.finalize_into(&mut digest);
            let digest = const_hex::encode(digest);
            for threads in [1, 3] {
                let ran = dir.feed(&format!("-a {algorithm} -j {threads} m - m"), &message);
                ran.succeeds().prints(format!("{digest}  m\n{digest}  -\n{digest}  m\n"));
            }
        }
    }
}

#[test]
fn long_output_equals_the_shake_crates_and_checks() {
    let dir = Dir::with(&["abc"]);
    for len in [1, 64, 65, 191, 192, 193, 100_000] {
        let mut digest = vec![0; len];
        shake::Shake128::default().chain("abc").finalize_xof_into(&mut digest);
        let options = format!("-a SHAKE_128 -l {}", len * 8);
        let list = const_hex::encode(digest) + "  abc\n";
        dir.run(&format!("{options} abc")).succeeds().prints(list);
        let base64 = dir.run(&format!("{options} --base64 abc")).succeeds().raw;
        dir.feed(&format!("{options} -c"), base64).succeeds().verifies(1);
    }
}

#[test]
fn a_bad_key_file_is_named() {
    let dir = Dir::with(&["abc"]);
    dir.run("-a kmac128 --key-file gone abc").exits(1).prints("").says("gone: not found");
    dir.sparse("big", 2 << 20);
    dir.run("-a kmac128 --key-file big abc").exits(1).prints("").says("at most 1 MiB");
}

#[test]
fn the_simulated_engines_agree_with_software() {
    let dir = Dir::new();
    let list = dir.tree((0..40).map(|i| i * 17).chain([16_384, 40_000]));
    let mut backends = vec!["model", "model --stages 1", "model --stages 24", "model --sequential"];
    if cfg!(feature = "rtl") {
        backends.push("rtl");
    }
    for backend in backends {
        let options = format!("--backend {backend}");
        dir.run(&format!("{options} -r gone tree")).exits(1).prints(&list).says("gone: not found");
        dir.feed(&format!("{options} -c"), &list).succeeds().verifies(42);
        for algorithm in ["-a keccak-256", "-a shake128 -l 4000"] {
            let software = dir.feed(algorithm, "abc").stdout;
            dir.feed(&format!("{options} {algorithm}"), "abc").succeeds().prints(software);
        }
        dir.run(&format!("{options} -a kt128")).exits(2).says("does not have kt128");
        dir.run(&format!("{options} -a shake128 -l 800000")).exits(2).says("cannot give");
        let foreign = dir.run("-a kt128 --tag tree/000/00001").stdout + &list;
        dir.feed(&format!("{options} -c"), foreign)
            .exits(1)
            .verifies(42)
            .says("does not have kt128");
    }
    dir.run("--backend model --stages 5").exits(2).says("stages, not 5");
    let way_out = if cfg!(feature = "rtl") { "SHA3PIPE_" } else { "--features rtl" };
    dir.run("--backend rtl --stages 8").exits(2).says(way_out);
}
