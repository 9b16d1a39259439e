//! The command line beside other programs, and beside itself.

use crate::Arguments;
use crate::measure::{Row, interleave};
use crate::run::Run;
use crate::tree::Tree;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    SameDigests,
    ColdCache,
    OtherWork,
}

/// Slow cases get fewer rounds.
fn rounds(kind: Kind, bytes: u64) -> usize {
    if kind == Kind::ColdCache {
        return 3;
    }
    match bytes {
        ..1_000_000 => 101,
        1_000_000..200_000_000 => 15,
        _ => 9,
    }
}

fn compare(case: &str, runs: &[Run<'_>], kind: Kind, output: &Path) -> Result<Row> {
    let ours = runs[0].digests(output)?;
    for run in &runs[1..] {
        let is_same = run.digests(output)? == ours && ours.len() == run.tree.files.len();
        ensure!(
            is_same || kind == Kind::OtherWork,
            "{case}: {} gives other digests than sha3pipe",
            run.name
        );
    }
    let names: Vec<_> = runs.iter().map(|run| run.name).collect();
    let bytes = runs[0].tree.bytes;
    let rounds = rounds(kind, bytes);
    interleave(case, bytes, &names, rounds, |index| {
        if kind == Kind::ColdCache {
            runs[index].tree.evict_from_page_cache()?;
        }
        runs[index].time(output)
    })
}

pub(crate) fn measure_all(
    arguments: &Arguments,
    thread_counts: &[usize],
    wanted: &dyn Fn(&str) -> bool,
    report: &mut dyn FnMut(Row),
) -> Result<()> {
    fs::create_dir_all(&arguments.scratch)?;
    let bench = Bench { arguments };
    // A case is a closure, so that its files are made only if it is wanted.
    let mut case = |name: &str, measure: &dyn Fn(&str) -> Result<Row>| -> Result<()> {
        let name = format!("CLI, {name}");
        if wanted(&name) {
            report(measure(&name)?);
        }
        Ok(())
    };

    for files in [Files::OneLarge, Files::Medium, Files::Small, Files::Documentation] {
        case(files.name(), &|name| bench.on_one_core(name, files))?;
    }
    case(Files::OneTiny.name(), &|name| bench.start_up(name))?;
    for files in [Files::Medium, Files::Small] {
        case(&format!("{}, cold cache", files.name()), &|name| bench.cold(name, files))?;
    }
    case(Files::LargeAmongSmall.name(), &|name| bench.large_among_small(name))?;
    case(Files::FewerSmall.name(), &|name| bench.fewer_files(name))?;
    case("--check of the documentation", &|name| bench.check(name))?;
    for &threads in thread_counts {
        let subject = format!("the documentation, {threads} threads");
        case(&format!("-r of {subject}"), &|name| bench.hash_on_threads(name, threads))?;
        case(&format!("--check of {subject}"), &|name| bench.check_on_threads(name, threads))?;
    }
    case("SHA3-256 of 512 MiB beside BLAKE3", &|name| {
        bench.other_function(name, "-j 1 -r .", "b3sum", "--num-threads 1")
    })?;
    case("SHA3-256 of 512 MiB beside SHA-256", &|name| {
        bench.other_function(name, "-j 1 -r .", "openssl", "dgst -sha256 -r")
    })?;
    case("KT128 of 512 MiB beside BLAKE3", &|name| {
        bench.other_function(name, "-j 1 -a kt128 -r .", "b3sum", "--num-threads 1")
    })
}

/// The sets of files that the cases hash.
#[derive(Clone, Copy)]
enum Files {
    OneLarge,
    Medium,
    Small,
    FewerSmall,
    LargeAmongSmall,
    OneTiny,
    Documentation,
}

impl Files {
    fn name(self) -> &'static str {
        match self {
            Self::OneLarge => "one file of 512 MiB",
            Self::Medium => "64 files of 8 MiB",
            Self::Small => "20,000 files of 4 KiB",
            Self::FewerSmall => "2,000 files of 4 KiB",
            Self::LargeAmongSmall => "one of 512 MiB among 20,000 small",
            Self::OneTiny => "one tiny file",
            Self::Documentation => "the Rust documentation",
        }
    }
}

fn peer<'t>(program: &'t str, tree: &'t Tree, options: &str) -> Run<'t> {
    Run::new(program, tree, Path::new(program), options).with_names()
}

fn openssl(tree: &Tree) -> Run<'_> {
    peer("openssl", tree, "dgst -sha3-256 -r")
}

struct Bench<'a> {
    arguments: &'a Arguments,
}

impl Bench<'_> {
    fn tree(&self, files: Files) -> Result<Tree> {
        let make = |folder, lens: &[usize]| Tree::with(self.arguments.scratch.join(folder), lens);
        match files {
            Files::OneLarge => make("large", &[512 << 20]),
            Files::Medium => make("medium", &[8 << 20; 64]),
            Files::Small => make("small", &[4096; 20_000]),
            Files::FewerSmall => make("tenth", &[4096; 2000]),
            Files::OneTiny => make("tiny", &[3]),
            Files::LargeAmongSmall => {
                let mut lens = vec![4096; 20_001];
                lens[10_000] = 512 << 20;
                make("mixed", &lens)
            }
            Files::Documentation => Tree::read(&self.arguments.docs)
                .context("the Rust documentation is missing: `rustup component add rust-docs`"),
        }
    }

    fn ours<'t>(&self, name: &'t str, tree: &'t Tree, options: &str) -> Run<'t> {
        Run::new(name, tree, &self.arguments.program, options)
    }

    /// Writes the tree's list now, before any timing, and returns a run that checks it.
    fn checking<'t>(&self, name: &'t str, tree: &'t Tree, threads: usize) -> Result<Run<'t>> {
        let list = self.arguments.scratch.join("list");
        self.ours("sha3pipe", tree, "-r .").time(&list)?;
        Ok(self.ours(name, tree, &format!("-j {threads} --check")).with_argument(&list))
    }

    /// Compares the first run with the others, or with the baseline if one is given.
    fn measure(&self, case: &str, kind: Kind, runs: &[Run<'_>]) -> Result<Row> {
        let Arguments { program, baseline, scratch, .. } = self.arguments;
        let output = scratch.join("output");
        match baseline {
            Some(baseline) => {
                let runs = [runs[0].clone(), runs[0].with_baseline(program, baseline)];
                compare(case, &runs, kind, &output)
            }
            None => compare(case, runs, kind, &output),
        }
    }

    fn on_one_core(&self, case: &str, files: Files) -> Result<Row> {
        let tree = self.tree(files)?;
        let ours = self.ours("sha3pipe", &tree, "-j 1 -r .");
        self.measure(case, Kind::SameDigests, &[ours.on_one_core(), openssl(&tree).on_one_core()])
    }

    fn start_up(&self, case: &str) -> Result<Row> {
        let tree = self.tree(Files::OneTiny)?;
        let ours = self.ours("sha3pipe", &tree, "--").with_names();
        self.measure(case, Kind::SameDigests, &[ours, openssl(&tree)])
    }

    fn cold(&self, case: &str, files: Files) -> Result<Row> {
        let tree = self.tree(files)?;
        let ours = self.ours("sha3pipe", &tree, "-r .");
        let rhash = peer("rhash", &tree, "--sha3-256");
        self.measure(case, Kind::ColdCache, &[ours, openssl(&tree), rhash])
    }

    fn large_among_small(&self, case: &str) -> Result<Row> {
        let mixed = self.tree(Files::LargeAmongSmall)?;
        let large = self.tree(Files::OneLarge)?;
        let together = self.ours("sha3pipe", &mixed, "-r .");
        let alone = self.ours("that file alone", &large, "-r .");
        self.measure(case, Kind::OtherWork, &[together, alone])
    }

    fn fewer_files(&self, case: &str) -> Result<Row> {
        let tenth = self.tree(Files::FewerSmall)?;
        let all = self.tree(Files::Small)?;
        let fewer = self.ours("sha3pipe", &tenth, "-j 1 -r .");
        let more = self.ours("ten times as many", &all, "-j 1 -r .");
        self.measure(case, Kind::OtherWork, &[fewer, more])
    }

    fn check(&self, case: &str) -> Result<Row> {
        let tree = self.tree(Files::Documentation)?;
        let checking = self.checking("sha3pipe", &tree, 1)?;
        let hashing = self.ours("hashing it", &tree, "-j 1 -r .");
        self.measure(case, Kind::OtherWork, &[checking, hashing])
    }

    fn hash_on_threads(&self, case: &str, threads: usize) -> Result<Row> {
        let tree = self.tree(Files::Documentation)?;
        let several = self.ours("sha3pipe", &tree, &format!("-j {threads} -r ."));
        let one = self.ours("one thread", &tree, "-j 1 -r .");
        self.measure(case, Kind::SameDigests, &[several, one])
    }

    fn check_on_threads(&self, case: &str, threads: usize) -> Result<Row> {
        let tree = self.tree(Files::Documentation)?;
        let several = self.checking("sha3pipe", &tree, threads)?;
        let one = self.checking("one thread", &tree, 1)?;
        self.measure(case, Kind::OtherWork, &[several, one])
    }

    /// One large file, beside a program that computes another hash function.
    fn other_function(
        &self,
        case: &str,
        options: &str,
        program: &str,
        its_options: &str,
    ) -> Result<Row> {
        let tree = self.tree(Files::OneLarge)?;
        let ours = self.ours("sha3pipe", &tree, options).on_one_core();
        let theirs = peer(program, &tree, its_options).on_one_core();
        self.measure(case, Kind::OtherWork, &[ours, theirs])
    }
}
