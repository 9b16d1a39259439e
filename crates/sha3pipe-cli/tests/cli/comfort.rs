//! Help, completions, the manual page and the progress bar.

use crate::support::{Dir, PROGRAM, line};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use std::fs::File;
use std::io::Read;

/// What a terminal receives from the program, which is killed when `go_on` has seen enough.
pub(crate) fn on_terminal(dir: &Dir, args: &str, go_on: impl Fn(&str) -> bool) -> Vec<u8> {
    let controller = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&controller).unwrap();
    unlockpt(&controller).unwrap();
    let name = ptsname(&controller, Vec::new()).unwrap().into_string().unwrap();
    let terminal = || File::options().write(true).open(&name).unwrap();
    let mut command = dir.command(PROGRAM);
    command
        .args(args.split_whitespace())
        .env("TERM", "xterm")
        .stdout(terminal())
        .stderr(terminal());
    let mut child = command.spawn().unwrap();
    drop(command);
    let mut controller = File::from(controller);
    let mut shown = Vec::new();
    let mut piece = [0; 4096];
    while let Ok(count @ 1..) = controller.read(&mut piece) {
        shown.extend(&piece[..count]);
        if !go_on(&String::from_utf8_lossy(&shown)) {
            child.kill().unwrap();
        }
    }
    child.wait().unwrap();
    shown
}

#[test]
fn a_progress_bar_shows_only_on_a_terminal_and_for_a_long_run() {
    let dir = Dir::with(&["small"]);
    let shown = on_terminal(&dir, "small", |_| true);
    assert_eq!(String::from_utf8(shown).unwrap(), line("small", "small").replace('\n', "\r\n"));

    dir.sparse("long", 1 << 36);
    let mut piped = dir.spawn("long");
    let shown =
        String::from_utf8(on_terminal(&dir, "long", |shown| !shown.contains("left"))).unwrap();
    assert!(["of 64.00 GiB", "B/s", "left"].iter().all(|part| shown.contains(part)), "{shown}");
    piped.kill().unwrap();
    assert_eq!(piped.wait_with_output().unwrap().stderr, b"");
}

#[test]
fn help_manual_and_completions_cover_every_option() {
    let dir = Dir::new();
    let help = dir.run("--help").succeeds().stdout;
    assert!(help.contains("Examples:") && help.contains("Exit status"));
    let manual = dir.run("--man").succeeds().stdout.replace("\\-", "-");
    assert!(manual.contains(".TH sha3pipe 1"));
    let reference = include_str!("../../../../docs/reference/cli-options.md");
    let mut texts = vec![manual, reference.into()];
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        texts.push(dir.run(&format!("--completions {shell}")).succeeds().stdout);
    }
    let words = help.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    for option in words.filter_map(|word| word.strip_prefix("--")) {
        assert!(texts.iter().all(|text| text.contains(option)), "--{option}");
    }
}
