//! The example, and the commands in the docs and in `--help`, run as written.

use crate::support::{Dir, has_tool, in_package, line, sha3};

const RECIPE: &str = "parallel ";

/// A page's code blocks in one language.
fn fenced(page: &str, language: &str) -> Vec<String> {
    let text = std::fs::read_to_string(in_package("../../docs").join(page)).unwrap();
    let start = format!("```{language}\n");
    text.split(&start).skip(1).map(|rest| rest.split("```").next().unwrap().into()).collect()
}

/// The shell blocks of a page, less those that build with Cargo.
fn blocks(page: &str) -> Vec<String> {
    fenced(page, "sh").into_iter().filter(|block| !block.starts_with("cargo ")).collect()
}

/// Runs commands that must all succeed, in a home of their own.
fn run(dir: &Dir, commands: &str) {
    dir.shell(&format!("set -ex; export HOME=$PWD\n{commands}")).exits(0);
}

#[test]
fn in_the_examples_year_only_the_rotten_file_stays_wrong() {
    let script = in_package("examples/archive.sh");
    let ran = Dir::new().shell(&format!("sh '{}'", script.display())).exits(0);
    let summaries: Vec<_> = ran.stderr.lines().filter(|line| line.ends_with(" ok")).collect();
    let [january, check, update, again] = summaries[..] else { panic!("{summaries:?}") };
    assert_eq!(january, "sha3pipe: 0 damaged, 5474 new, 0 ok");
    assert_eq!(check, "sha3pipe: 1 damaged, 3 edited, 245 moved, 5 new, 1 missing, 5224 ok");
    assert!(update.starts_with("sha3pipe: 0 damaged, 3 edited, 245 moved, 5 new, 1 missing"));
    assert_eq!(again, "sha3pipe: 1 damaged, 5477 ok");
    let end = "is left\narchive/2011/scan-hq: FAILED\nThe check ended with status 1\n";
    assert!(ran.stdout.ends_with(end), "{}", ran.stdout);
}

#[test]
fn the_commands_in_the_docs_run() {
    for page in ["cli.md", "archive.md"] {
        let dir = Dir::with(&["photos/2024/a", "photos/b.tmp", "bag/data/50%.txt"]);
        dir.write("bag/manifest-sha3256.txt", line("bag/data/50%.txt", "data/50%25.txt"));
        let mut blocks = blocks(page);
        blocks.retain(|block| !block.contains(RECIPE));
        assert!(!blocks.is_empty());
        for block in blocks {
            run(&dir, &block);
        }
    }
}

#[test]
fn the_digest_of_a_dataset_fails_if_a_file_cannot_be_read() {
    let recipe = blocks("archive.md").into_iter().find(|block| block.contains("dataset")).unwrap();
    let dir = Dir::with(&["photos/a", "photos/SUMS.index"]);
    dir.shell(&recipe).succeeds().prints(sha3(line("photos/a", "./a")) + "\n");
    // No system opens a path this long, even for root.
    let deep = "mkdir -p $(printf 'photos/%0200d/' $(seq 30))";
    dir.shell(&format!("{deep}; {recipe}")).exits(1).prints("");
}

#[test]
fn the_output_in_the_docs_is_the_real_one() {
    for page in ["../README.md", "cli.md", "reference/cli-behaviour.md"] {
        let sessions = fenced(page, "console");
        assert!(!sessions.is_empty());
        for session in sessions {
            let (commands, output): (Vec<_>, Vec<_>) =
                session.split_inclusive('\n').partition(|line| line.starts_with("$ "));
            let script: String = commands.iter().map(|line| &line[2..]).collect();
            Dir::new().shell(&script).succeeds().prints(output.concat());
        }
    }
}

#[test]
fn the_examples_in_the_help_run() {
    let dir = Dir::with(&["photos/a", "image.iso"]);
    let help = dir.run("--help").succeeds().stdout.replace("DIGEST", &sha3("image.iso"));
    let examples = help.split("Examples:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    for example in examples.lines() {
        let (command, _purpose) = example.trim().split_once("  ").unwrap();
        run(&dir, command);
    }
}

/// `:`, the local host, is the only machine, and the batches are smaller.
#[test]
fn the_parallel_recipe_gives_the_same_list() {
    if !has_tool("parallel") {
        return;
    }
    let recipe = blocks("cli.md").into_iter().find(|block| block.contains(RECIPE)).unwrap();
    let dir = Dir::with(&["tree/new\nline", "tree/000.txt"]);
    dir.tree(0..300);
    std::fs::rename(dir.path("tree"), dir.path("archive")).unwrap();
    dir.write("machines", "3/:\n");
    run(&dir, &recipe.replace("10000", "40"));
    dir.run("-r archive").succeeds().prints(dir.read("SUMS"));
}
