//! Digests and their order, the choice of inputs, and wrong usage.

use crate::support::{Dir, content, line, sha3};

#[test]
fn standard_input_is_read_for_a_dash_or_no_path() {
    let dir = Dir::with(&["a"]);
    dir.feed("", "abc").succeeds().prints(line("abc", "-"));
    let long = content(700_000);
    dir.feed("a - a", &long)
        .succeeds()
        .prints(line("a", "a") + &line(&long, "-") + &line("a", "a"));
    dir.feed("- -", "abc").exits(1).prints(line("abc", "-")).says("only once");
}

#[test]
fn a_tree_has_the_same_list_on_every_kernel_and_thread_count() {
    let dir = Dir::new();
    // Each length up to three blocks, those around a lane's share of a batch, and long ones.
    let around = [24_480, 24_576, 26_112, 49_152, 65_536, 393_216].map(|len| len - 2..len + 3);
    let mixed = (0..400).map(|i| if i % 20 == 0 { 300_000 + 977 * i } else { i * i % 30_011 });
    let list = dir.tree((0..410).chain(around.into_iter().flatten()).chain(mixed));
    // A walk reads a file that has just changed in another way than an older one.
    dir.run("-r tree").succeeds().prints(&list);
    std::thread::sleep(std::time::Duration::from_millis(1100));
    let backends = dir.run("--list-backends").succeeds().stdout;
    assert!(backends.starts_with("auto\n") && backends.contains("portable\n"), "{backends}");
    for kernel in backends.lines().filter(|name| !["model", "rtl"].contains(name)) {
        dir.run(&format!("-r tree -j 2 --backend {kernel}")).succeeds().prints(&list);
    }
    for options in ["-j 1", "-j 3", "-j 64", "--sequential"] {
        dir.run(&format!("-r tree {options}")).succeeds().prints(&list);
        dir.feed(&format!("-c {options}"), &list).succeeds().verifies(list.lines().count());
    }
}

#[test]
fn a_huge_file_among_small_ones_keeps_its_place() {
    let dir = Dir::new();
    let small = dir.tree((0..300).map(|i| i * 37));
    dir.sparse("huge", 70 << 20);
    let huge = line(vec![0; 70 << 20], "huge");
    dir.run("-j 2 -r tree huge tree").succeeds().prints(format!("{small}{huge}{small}"));
}

#[test]
fn arguments_keep_their_order_and_directories_are_sorted_by_bytes() {
    let dir = Dir::with(&["z", "d/b", "d/a.txt", "d/a/x", "d/C", "d/é"]);
    let list = ["z", "d/C", "d/a/x", "d/a.txt", "d/b", "d/é"].map(|name| line(name, name)).concat();
    dir.run("-r z d").succeeds().prints(&list);
    dir.run("-r z d/").succeeds().prints(&list);
}

#[test]
fn an_unreadable_file_is_named_and_the_others_are_hashed() {
    let ran = Dir::with(&["a", "d/x", "z"]).run("a gone d z").exits(1);
    let ran = ran.prints(line("a", "a") + &line("z", "z"));
    ran.says("gone: not found").says("d: is a directory (use -r");
}

#[test]
fn names_can_come_from_a_list_and_another_directory() {
    let dir = Dir::with(&["d/a", "d/b c", "d/e/f"]);
    let list = line("d/a", "a") + &line("d/b c", "b c") + &line("d/e/f", "e/f");
    for names in ["a\nb c\n\ne/f", "a\0b c\0e\0", "\u{feff}a\r\nb c\r\ne\r\n"] {
        dir.feed("-C d -r --files-from -", names).succeeds().prints(&list);
        dir.write("d/names", names);
        dir.run("-C d -r --files-from names").succeeds().prints(&list);
    }
    dir.run("--files-from -").succeeds().prints("");
    dir.run("--files-from gone").exits(1).says("gone: not found");
    dir.run("-C gone a").exits(1).says("gone: not found");
}

#[test]
fn excluded_files_and_directories_are_left_out() {
    let dir = Dir::with(&["t/.snap/a", "t/a", "t/a.tmp", "t/d/.snap/b", "t/d/b", "t/d/c"]);
    let list = line("t/a", "t/a") + &line("t/d/b", "t/d/b");
    dir.run("-r t --exclude .snap --exclude *.tmp --exclude d/c").succeeds().prints(&list);
    dir.run("-r t --exclude .*/ --exclude ./t/a.tmp --exclude t/**/c").succeeds().prints(&list);
    let absolute = dir.run_exactly(&["-r", dir.path("t").to_str().unwrap(), "--exclude", ".snap"]);
    assert_eq!(absolute.succeeds().stdout.lines().count(), 4);
    dir.run("t/a.tmp --exclude *.tmp").exits(0).prints("").says("t/a.tmp: skipped");
    dir.run("-r t --exclude [").exits(2).says("--exclude");
}

#[test]
fn a_pasted_digest_is_checked_in_any_spelling() {
    let dir = Dir::with(&["abc", "other"]);
    let hex = sha3("abc");
    for pasted in [
        hex.clone(),
        format!(" {} \n", hex.to_uppercase()),
        format!("0x{hex}"),
        format!("sha3-256:{hex}"),
        format!("{} {}", &hex[..32], &hex[32..]),
        line("abc", "download.iso"),
        format!("SHA3-256 (download.iso) = {hex}"),
        "Ophdp0/iJbIEXBcta9OQvYVfCG4+nVJbRr/iRRFDFTI=".into(),
    ] {
        dir.run_exactly(&["--expect", &pasted, "abc"]).succeeds().prints("abc: OK\n");
        dir.run_exactly(&["--expect", &pasted, "other"]).exits(1).prints("other: FAILED\n");
    }
    dir.feed(&format!("--expect {hex}"), "abc").succeeds().prints("-: OK\n");
    dir.run(&format!("--expect {} abc", &hex[1..])).exits(2).says("63 hex digits");
    dir.run(&format!("--expect {hex} abc other")).exits(2);
    dir.run(&format!("--expect {hex} gone")).exits(1).says("gone: not found");
}

#[test]
fn unlisted_files_are_named_however_their_directory_is_spelt() {
    let dir = Dir::with(&["t/a", "t/d/b", "t/d/cafe\u{301}"]);
    let list = line("t/a", "./t/a") + &line("t/d/b", "t\\d\\b");
    dir.write("t/SUMS", list + &line("t/d/cafe\u{301}", "t/d/caf\u{e9}"));
    for root in ["t", "./t/", ".", "t/d/..", dir.path("t").to_str().unwrap()] {
        dir.run_exactly(&["-c", "t/SUMS", "--unlisted", root]).succeeds().verifies(3);
    }
    dir.write("t/d/new", "");
    let ran = dir.run("-c t/SUMS --unlisted t --quiet").exits(1).prints("t/d/new: UNLISTED\n");
    ran.says("0 damaged, 1 new, 3 ok");
    dir.run("-c t/SUMS --unlisted t --exclude new").succeeds();
    dir.run("-c t/SUMS --unlisted gone").exits(1).says("gone: not found");
}

#[test]
fn wrong_usage_has_status_two_and_names_the_way_out() {
    for (args, message) in [
        ("-a sha3-265", "did you mean 'sha3-256'"),
        ("-a kecak256", "did you mean 'keccak-256'"),
        ("-a sha256", "did you mean 'sha3-256'"),
        ("-a md5", "choose from sha3-224"),
        ("-l 128", "sha3-256 takes no other --length"),
        ("-a shake128 -l 12", "multiple of 8"),
        ("-a shake128 -l 0", "multiple of 8"),
        ("-a kmac128", "needs a key"),
        ("-a hmac-sha3-256 -c", "needs a key"),
        ("--key-file k", "takes no --key-file"),
        ("--customization x", "takes no --customization"),
        ("-a kt128 --block-size 8", "takes no --block-size"),
        ("-a parallelhash128 --block-size 0", "at least 1"),
        ("-j 0", "at least 1"),
        ("--backend abacus", "choose from auto"),
        ("--stages 6", "--backend model"),
        ("--resume", "--output"),
        ("--ignore-missing", "--check"),
        ("-c -o SUMS", "cannot be used with"),
    ] {
        Dir::new().run(args).exits(2).prints("").says(message);
    }
}
