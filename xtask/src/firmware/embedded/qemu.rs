//! Runs an image, and counts the instructions of one call in QEMU's trace.

use super::cores::Core;
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use xshell::{Shell, cmd};

/// What the firmware prints. One that does not power off is stopped after two minutes.
pub(super) fn run(sh: &Shell, core: &Core, image: &Path, options: &[&str]) -> Result<String> {
    let qemu = core.qemu.split(' ');
    let serial = cmd!(
        sh,
        "timeout --verbose --foreground 120 {qemu...} -nodefaults -display none -serial stdio
         -no-reboot {options...} -kernel {image}"
    )
    .read()?;
    ensure!(!serial.ends_with("panic"), "{} panicked", image.display());
    Ok(serial)
}

/// What the firmware prints, and the instructions of its measured call.
pub(super) fn trace(sh: &Shell, core: &Core, image: &Path) -> Result<(String, usize)> {
    let qemu = core.qemu.split(' ');
    let log = image.with_extension("trace").display().to_string();
    // Each instruction must get a trace line of its own. QEMU 8.1 renamed the option for that.
    let help = cmd!(sh, "env {qemu...} -help").read()?;
    let mut options = if help.contains("one-insn-per-tb") {
        vec!["-accel", "tcg,one-insn-per-tb=on"]
    } else {
        vec!["-singlestep"]
    };
    options.extend(["-d", "exec,nochain", "-D", &log]);
    let serial = run(sh, core, image, &options)?;
    let no_call = || format!("{log} shows no measured call that returns");
    let instructions = count_call(BufReader::new(File::open(&log)?)).with_context(no_call)?;
    Ok((serial, instructions))
}

/// From the entry of `measured_call` to its return into `measure`. A line ends with the mangled name
/// of its function.
fn count_call(log: impl BufRead) -> Option<usize> {
    let executed = log.lines().map_while(Result::ok).filter(|line| line.starts_with("Trace "));
    let mut call = executed.skip_while(|line| !line.contains("13measured_call"));
    call.position(|line| line.contains("10bare_metal7measure"))
}

#[test]
fn a_call_is_counted_from_its_entry_to_its_return_with_its_callees() {
    let caller = "_ZN10bare_metal7measure4hash17h0E";
    let hash = "_ZN4ours13measured_call17h0E";
    let count = |symbols: &[&str]| {
        let lines =
            symbols.iter().map(|symbol| format!("Trace 0: 0x7f [0/4/0/0] {symbol}\nnote\n"));
        count_call(lines.collect::<String>().as_bytes())
    };
    assert_eq!(count(&["main", caller, hash, "memset", "", hash, caller, "put", caller]), Some(4));
    assert_eq!(count(&["main", caller, hash, "panic"]), None);
}
