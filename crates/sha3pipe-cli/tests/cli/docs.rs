//! The example, and the commands in the docs and in `--help`, run as written.

use crate::support::{Dir, has_tool, in_package, sha3};

const RECIPE: &str = "parallel ";

/// The shell blocks of the two pages, less those that build with Cargo.
fn blocks() -> Vec<String> {
    let read = |page| std::fs::read_to_string(in_package("../../docs").join(page)).unwrap();
    let text = ["cli.md", "checksum-lists.md"].map(read).concat();
    let blocks = text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    blocks.filter(|block| !block.starts_with("cargo ")).map(String::from).collect()
}

/// Runs commands that must all succeed, in a home of their own.
fn run(dir: &Dir, commands: &str) {
    dir.shell(&format!("set -ex; export HOME=$PWD\n{commands}")).exits(0);
}

#[test]
fn the_example_finds_its_three_damaged_files() {
    let script = in_package("examples/archive.sh");
    let ran = Dir::new().shell(&format!("sh '{}'", script.display())).exits(0).prints(
        "Listing the archive\n\
         All 10000 files are intact\n\
         Checking it years later\n\
         archive/2003/Grüße aus Köln (1).txt: FAILED\n\
         archive/2011/scan-hq: FAILED\n\
         archive/2019/scan-ab: FAILED open or read\n\
         archive/2020/stray: UNLISTED\n\
         The check ended with status 1\n",
    );
    ran.says("2 files did not match, 1 file could not be read; 9997 verified");
}

#[test]
fn the_commands_in_the_docs_run() {
    let dir = Dir::with(&["photos/a", "photos/b.tmp"]);
    let blocks: Vec<_> = blocks().into_iter().filter(|block| !block.contains(RECIPE)).collect();
    assert!(!blocks.is_empty());
    blocks.iter().for_each(|block| run(&dir, block));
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
    let recipe = blocks().into_iter().find(|block| block.contains(RECIPE)).unwrap();
    let dir = Dir::with(&["tree/new\nline", "tree/000.txt"]);
    dir.tree(0..300);
    std::fs::rename(dir.path("tree"), dir.path("archive")).unwrap();
    dir.write("machines", "3/:\n");
    run(&dir, &recipe.replace("10000", "40"));
    dir.run("-r archive").succeeds().prints(dir.read("SUMS"));
}
