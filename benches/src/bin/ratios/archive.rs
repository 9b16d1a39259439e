//! Updates and checks of an archive, with the memory that they take.

use crate::Arguments;
use crate::measure::{Row, interleave};
use crate::run::Run;
use crate::tree::Tree;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

/// A list and its index, as they were before the files changed.
struct Saved {
    files: [(PathBuf, Vec<u8>); 2],
}

impl Saved {
    /// Runs the first update, from no list, and keeps what it wrote.
    fn new(update: &Run<'_>, list: &Path, output: &Path) -> Result<Self> {
        let index = list.with_extension("index");
        for path in [list, &index] {
            _ = fs::remove_file(path);
        }
        update.time(output)?;
        Ok(Self { files: [(list.into(), fs::read(list)?), (index.clone(), fs::read(&index)?)] })
    }

    fn restore(&self) -> Result<()> {
        for (path, content) in &self.files {
            fs::write(path, content)?;
            fs::File::open(path)?.sync_all()?;
        }
        Ok(())
    }
}

pub(crate) fn measure_all(
    Arguments { program, scratch, .. }: &Arguments,
    wanted: &dyn Fn(&str) -> bool,
    report: &mut dyn FnMut(Row),
) -> Result<()> {
    let bench =
        Bench { program, scratch, list: scratch.join("SUMS"), output: scratch.join("output") };
    let case = "CLI, archive, --update of 500,000 unchanged files";
    if wanted(case) {
        report(bench.unchanged(case)?);
    }
    let case = "CLI, archive, 1,000,000 moved files";
    if wanted(case) {
        for row in bench.moved(case)? {
            report(row);
        }
    }
    let case = "CLI, archive, --update of 8,000 renumbered files";
    if wanted(case) {
        report(bench.renumbered(case)?);
    }
    Ok(())
}

struct Bench<'a> {
    program: &'a Path,
    scratch: &'a Path,
    list: PathBuf,
    output: PathBuf,
}

impl Bench<'_> {
    fn update<'t>(&self, tree: &'t Tree) -> Run<'t> {
        let run = Run::new("--update", tree, self.program, "-r . --update -o");
        run.with_argument(&self.list).on_one_core()
    }

    fn check<'t>(&self, tree: &'t Tree) -> Run<'t> {
        let run = Run::new("--check", tree, self.program, "--unlisted . --check");
        run.with_argument(&self.list).on_one_core().finding_differences()
    }

    fn unchanged(&self, case: &str) -> Result<Row> {
        let tree = Tree::with(self.scratch.join("many"), &vec![0; 500_000])?;
        let find = Run::new("find", &tree, Path::new("find"), ". -printf %T@").on_one_core();
        let runs = [self.update(&tree), find];
        Saved::new(&runs[0], &self.list, &self.output)?;
        let row =
            interleave(case, 0, &["sha3pipe", "find"], 9, |turn| runs[turn].time(&self.output))?;
        Ok(Row { peak_megabytes: Some(runs[0].peak_megabytes(&self.output)?), ..row })
    }

    /// The folder that holds all the files is renamed.
    fn moved(&self, case: &str) -> Result<[Row; 2]> {
        let root = self.scratch.join("moved");
        let before = root.join("photos-by-number");
        let after = root.join("pictures-by-number");
        _ = fs::rename(&after, &before);
        Tree::with(before.clone(), &vec![16; 1_000_000])?;
        let tree = Tree::read(&root)?;
        let saved = Saved::new(&self.update(&tree), &self.list, &self.output)?;
        fs::rename(&before, &after)?;

        let hash = Run::new("hashing them", &tree, self.program, "-r .").on_one_core();
        let measure = |run: Run<'_>| -> Result<Row> {
            let case = format!("{case}, {}", run.name);
            let runs = [&run, &hash];
            let row = interleave(&case, tree.bytes, &[run.name, hash.name], 3, |turn| {
                saved.restore()?;
                runs[turn].time(&self.output)
            })?;
            saved.restore()?;
            Ok(Row { peak_megabytes: Some(run.peak_megabytes(&self.output)?), ..row })
        };
        Ok([measure(self.update(&tree))?, measure(self.check(&tree))?])
    }

    /// Each file takes the name of the next, and a new file takes the name of the first.
    fn renumbered(&self, case: &str) -> Result<Row> {
        let root = self.scratch.join("renumbered");
        _ = fs::remove_dir_all(&root);
        let tree = Tree::with(root.clone(), &Vec::from_iter(4000..12_000))?;
        let saved = Saved::new(&self.update(&tree), &self.list, &self.output)?;
        let mut free = root.join("last");
        for file in tree.files.iter().rev() {
            fs::rename(root.join(file), &free)?;
            free = root.join(file);
        }
        fs::write(&free, "unexplained")?;

        let runs = [self.update(&tree).finding_differences(), self.check(&tree)];
        interleave(case, tree.bytes, &["sha3pipe", "--check"], 15, |turn| {
            saved.restore()?;
            runs[turn].time(&self.output)
        })
    }
}
