//! Runs an image, and counts the instructions of one call in QEMU's trace.

use super::cores::Core;
use anyhow::{Context, Result, bail, ensure};
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(120);
/// One trace line for each instruction. QEMU 8.1 renamed the first option.
const TRACE: [&[&str]; 2] = [
    &["-singlestep", "-d", "exec,nochain"],
    &["-accel", "tcg,one-insn-per-tb=on", "-d", "exec,nochain"],
];

/// What the firmware printed, and QEMU's own messages or trace.
struct Output {
    serial: String,
    log: Log,
}

#[derive(Default)]
struct Log {
    /// From the entry of `measured_hash` to its return into `measure`.
    instructions: Option<usize>,
    messages: String,
}

fn read_log(log: impl BufRead) -> io::Result<Log> {
    let (mut result, mut entry, mut executed) = (Log::default(), None, 0);
    for line in log.lines() {
        let line = line?;
        if !line.starts_with("Trace ") {
            result.messages += &format!("{line}\n");
            continue;
        }
        // The line ends with the mangled name of the function.
        match (entry, result.instructions) {
            (None, _) if line.contains("13measured_hash") => entry = Some(executed),
            (Some(entry), None) if line.contains("10bare_metal7measure") => {
                result.instructions = Some(executed - entry);
            }
            _ => {}
        }
        executed += 1;
    }
    Ok(result)
}

fn wait(qemu: &mut Child) -> Result<ExitStatus> {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        if let Some(status) = qemu.try_wait()? {
            return Ok(status);
        }
        thread::sleep(Duration::from_millis(10));
    }
    qemu.kill()?;
    qemu.wait()?;
    bail!("the firmware did not power off within {PATIENCE:?}")
}

fn command(core: &Core) -> Command {
    let mut words = core.qemu.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn execute(core: &Core, image: &Path, options: &[&str]) -> Result<Output> {
    let mut command = command(core);
    command.args(["-nodefaults", "-display", "none", "-serial", "stdio", "-no-reboot"]);
    command.args(options).arg("-kernel").arg(image);
    let mut qemu = command.spawn().with_context(|| format!("cannot run {command:?}"))?;
    let (serial, log) = qemu.stdout.take().zip(qemu.stderr.take()).context("no pipes")?;
    thread::scope(|scope| {
        let serial = scope.spawn(|| io::read_to_string(serial));
        let log = scope.spawn(|| read_log(BufReader::new(log)));
        let status = wait(&mut qemu).with_context(|| format!("{command:?}"))?;
        let (serial, log) = (super::join(serial)?, super::join(log)?);
        ensure!(status.success(), "{command:?} failed:\n{}", log.messages);
        ensure!(!serial.ends_with("panic\n"), "{} panicked", image.display());
        Ok(Output { serial, log })
    })
}

/// What the firmware prints.
pub(super) fn run(core: &Core, image: &Path) -> Result<String> {
    Ok(execute(core, image, &[])?.serial)
}

/// What the firmware prints, and the instructions of its measured call.
pub(super) fn trace(core: &Core, image: &Path) -> Result<(String, usize)> {
    let help = command(core).arg("-help").output()?.stdout;
    let is_renamed = String::from_utf8_lossy(&help).contains("one-insn-per-tb");
    let Output { serial, log } = execute(core, image, TRACE[usize::from(is_renamed)])?;
    let no_call = || format!("{}: the trace shows no measured call that returns", image.display());
    Ok((serial, log.instructions.with_context(no_call)?))
}

#[test]
fn a_call_is_counted_from_its_entry_to_its_return_with_its_callees() {
    let (caller, hash) = ("_ZN10bare_metal7measure17h0E", "_ZN4ours13measured_hash17h0E");
    let count = |symbols: &[&str]| {
        let lines =
            symbols.iter().map(|symbol| format!("Trace 0: 0x7f [0/4/0/0] {symbol}\nnote\n"));
        read_log(lines.collect::<String>().as_bytes()).unwrap().instructions
    };
    assert_eq!(count(&["main", caller, hash, "memset", "", hash, caller, "put", caller]), Some(4));
    assert_eq!(count(&["main", caller, hash, "panic"]), None);
}
