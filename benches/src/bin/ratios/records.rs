//! Lines and records from the shell, beside a Python loop and beside the library.

use crate::Arguments;
use crate::measure::{Row, interleave};
use crate::run::Run;
use crate::tree::Tree;
use anyhow::{Result, ensure};
use sha3pipe::Sha3_256;
use std::fs;
use std::path::Path;
use std::time::Instant;

const PYTHON_LOOP: &str = "
import hashlib, sys
write = sys.stdout.write
for line in open('lines', 'rb'):
    write(hashlib.sha3_256(line[:-1]).hexdigest() + '\\n')
";

pub(crate) fn measure_all(
    Arguments { program, scratch, .. }: &Arguments,
    wanted: &dyn Fn(&str) -> bool,
    report: &mut dyn FnMut(Row),
) -> Result<()> {
    let root = scratch.join("records");
    let output = scratch.join("output");
    fs::create_dir_all(&root)?;
    let tree = Tree::read(&root)?;
    let ours = |options| Run::new("sha3pipe", &tree, program, options).on_one_core();

    let case = "CLI, --lines, a million of 64 B";
    if wanted(case) {
        let lines: String = (0..1_000_000).map(|number| format!("{number:064}\n")).collect();
        fs::write(root.join("lines"), lines)?;
        let python = Run::new("Python", &tree, Path::new("python3"), "-c");
        let runs = [ours("--lines lines"), python.with_argument(PYTHON_LOOP).on_one_core()];
        let printed = |run: &Run<'_>| -> Result<Vec<u8>> {
            run.time(&output)?;
            Ok(fs::read(&output)?)
        };
        ensure!(printed(&runs[0])? == printed(&runs[1])?, "{case}: the digests differ");
        let names = ["sha3pipe", "a hashlib loop"];
        report(interleave(case, 64_000_000, &names, 9, |index| runs[index].time(&output))?);
    }

    let case = "CLI, --record-size 64 --raw, 128 MiB";
    if wanted(case) {
        let records = sha3pipe_benches::data()[..8 << 20].repeat(16);
        fs::write(root.join("records"), &records)?;
        let run = ours("--record-size 64 --raw records");
        let mut digests = vec![[0; 32]; 2 << 20];
        let names = ["sha3pipe", "hash_chunks in memory"];
        report(interleave(case, records.len() as u64, &names, 15, |index| {
            if index == 0 {
                // Like the library's digests, these do not go to a disk.
                return run.time(Path::new("/dev/null"));
            }
            let start = Instant::now();
            Sha3_256::hash_chunks(&records, 64, &mut digests);
            Ok(start.elapsed().as_secs_f64())
        })?);
        run.time(&output)?;
        ensure!(fs::read(&output)? == digests.as_flattened(), "{case}: the digests differ");
    }
    Ok(())
}
