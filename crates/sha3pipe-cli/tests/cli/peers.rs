//! Round trips with the real `openssl`, `rhash` and `sha3sum`.

use crate::support::{Dir, content, has_tool};

fn files() -> Dir {
    let dir = Dir::with(&["t/a", "t/two words", "t/é", "t/p) = q", "t/*"]);
    dir.write("t/long", content(100_000));
    dir
}

#[test]
fn openssl_agrees() {
    if !has_tool("openssl") {
        return;
    }
    let dir = files();
    dir.write("t/raw\rreturn", "");
    for options in
        ["-sha3-224", "-sha3-256 -r", "-sha3-384 -c", "-sha3-512", "-shake256 -xoflen 40"]
    {
        dir.shell(&format!("openssl dgst {options} t/* | sha3pipe -c")).succeeds().verifies(7);
    }
    let keyed =
        "printf secret > key; openssl dgst -sha3-256 -hmac secret t/* | sha3pipe -c --key-file key";
    dir.shell(keyed).succeeds().verifies(7);
    // OpenSSL checks no lists, so its own must equal ours.
    let theirs = dir.shell("openssl dgst -sha3-256 -r t/[alt]* | sed 's/ \\*/  /'").stdout;
    dir.shell("sha3pipe t/[alt]*").succeeds().prints(theirs);
}

#[test]
fn rhash_agrees() {
    if !has_tool("rhash") {
        return;
    }
    let dir = files();
    for options in
        ["--sha3-256", "--sha3-224 --bsd", "--sha3-384 --base64", "--sha3-512 --uppercase"]
    {
        dir.shell(&format!("rhash {options} -r t | sha3pipe -c")).succeeds().verifies(6);
    }
    for form in ["", "--tag", "--base64", "--tag --base64"] {
        let ran =
            dir.shell(&format!("sha3pipe -r t {form} > SUMS; rhash --sha3-256 -c SUMS")).succeeds();
        assert_eq!(
            ran.stdout.lines().filter(|line| line.starts_with("t/") && line.contains("OK")).count(),
            6
        );
    }
}

#[test]
fn sha3sum_agrees() {
    if !has_tool("sha3sum") {
        return;
    }
    let dir = files();
    dir.write("t/new\nline\\", "");
    for options in ["-a 224", "-a 256 --tag", "-a 512", "-a 384 --tag"] {
        let ours = options.replace("-a ", "-a sha3-");
        dir.shell(&format!("sha3pipe {ours} -r t | sha3sum --strict -c")).succeeds().verifies(7);
    }
    for options in ["-a 224 -b", "-a 128000", "-a 256000 -t"] {
        let theirs = dir.shell(&format!("sha3sum {options} t/long")).succeeds().stdout;
        dir.run(&format!("{options} t/long")).succeeds().prints(theirs);
    }
    dir.write("t/Icon\r", "");
    for options in ["", "-a 256 -b", "-a 384 --tag", "-a 512 -t", "-a 128000 --tag"] {
        dir.shell(&format!("sha3sum {options} t/* | sha3pipe -c")).succeeds().verifies(8);
    }
}
