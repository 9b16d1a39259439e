//! A scratch directory to run the program in, and an independent SHA-3.
#![cfg_attr(not(unix), allow(dead_code, reason = "the tests that use the rest need Unix"))]

use sha3::{Digest, Sha3_256};
use std::ffi::OsStr;
use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_sha3pipe");

/// It only turns a hang into a failure.
const DEADLINE: Duration = Duration::from_secs(120);

/// The files that the fixtures and snapshots list.
pub(crate) const SAMPLE: [&str; 3] = ["abc", "d/two words", "d/é"];

pub(crate) fn in_package(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

pub(crate) fn sha3(content: impl AsRef<[u8]>) -> String {
    const_hex::encode(Sha3_256::digest(content))
}

pub(crate) fn line(content: impl AsRef<[u8]>, name: &str) -> String {
    format!("{}  {name}\n", sha3(content))
}

/// Bytes that differ from those of any other length, and do not repeat soon.
pub(crate) fn content(len: usize) -> Vec<u8> {
    (len..2 * len).map(|i| ((i as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8).collect()
}

/// Polls until the condition holds.
pub(crate) fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < DEADLINE, "never happened: {what}");
        thread::sleep(Duration::from_millis(1));
    }
}

/// Whether a tool is installed. If not, says so, or fails where CI requires tools.
pub(crate) fn has_tool(tool: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&path).any(|folder| folder.join(tool).exists());
    if !found {
        assert!(std::env::var_os("SHA3PIPE_REQUIRE_TOOLS").is_none(), "{tool} is not installed");
        sha3pipe_tests::report(&format!("SKIPPED: {tool} is not installed"));
    }
    found
}

pub(crate) struct Dir {
    root: tempfile::TempDir,
}

impl Dir {
    pub(crate) fn new() -> Self {
        Self { root: tempfile::tempdir().unwrap() }
    }

    /// The files of [`SAMPLE`], with the time that the fixtures and snapshots show.
    pub(crate) fn with_backdated_sample() -> Self {
        let dir = Self::with(&SAMPLE);
        for name in SAMPLE {
            dir.backdate(name);
        }
        dir
    }

    /// Three photos under `p`, and their list `S`.
    pub(crate) fn with_photos() -> Self {
        let dir = Self::with(&["p/a/1.jpg", "p/a/2.jpg", "p/b/3.jpg"]);
        dir.run("-r p -o S").succeeds();
        dir
    }

    /// Each file holds its own name.
    pub(crate) fn with(names: &[&str]) -> Self {
        let dir = Self::new();
        for name in names {
            dir.write(name, name);
        }
        dir
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root.path().join(name)
    }

    pub(crate) fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// Sets a file's time to 2023-11-14, 22:13:20.5.
    pub(crate) fn backdate(&self, name: impl AsRef<Path>) {
        let file = fs::File::options().write(true).open(self.path(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + Duration::from_millis(1_700_000_000_500))
            .unwrap();
    }

    /// A file of zeros that takes no room.
    pub(crate) fn sparse(&self, name: &str, len: u64) -> fs::File {
        let file = fs::File::create(self.path(name)).unwrap();
        file.set_len(len).unwrap();
        file
    }

    /// Fills `tree/` with files of these lengths, and returns its list.
    pub(crate) fn tree(&self, lengths: impl IntoIterator<Item = usize>) -> String {
        let mut list = String::new();
        for (index, len) in lengths.into_iter().enumerate() {
            let name = format!("tree/{:03}/{index:05}", index / 50);
            let content = content(len);
            self.write(&name, &content);
            list += &line(content, &name);
        }
        list
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.root.path())
            .env_remove("COLUMNS")
            .env_remove("SHA3PIPE_SPINNING_DISK");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// `args` are split at blanks.
    pub(crate) fn spawn(&self, args: &str) -> Child {
        self.command(PROGRAM).args(args.split_whitespace()).spawn().unwrap()
    }

    pub(crate) fn run(&self, args: &str) -> Ran {
        self.feed(args, "")
    }

    pub(crate) fn run_exactly(&self, args: &[impl AsRef<OsStr>]) -> Ran {
        finish(self.command(PROGRAM).args(args).spawn().unwrap(), b"")
    }

    pub(crate) fn feed(&self, args: &str, stdin: impl AsRef<[u8]>) -> Ran {
        finish(self.spawn(args), stdin.as_ref())
    }

    /// In the script, `sha3pipe` is the program.
    #[cfg(unix)]
    pub(crate) fn shell(&self, script: &str) -> Ran {
        let script = format!("PATH=\"$(dirname \"$1\"):$PATH\"\n{script}");
        finish(self.command("sh").args(["-c", &script, "sh", PROGRAM]).spawn().unwrap(), b"")
    }

    #[cfg(windows)]
    pub(crate) fn shell(&self, script: &str) -> Ran {
        use std::os::windows::process::CommandExt;
        let mut command = self.command("cmd");
        let path = std::env::var("PATH").unwrap();
        let folder = Path::new(PROGRAM).parent().unwrap();
        command.env("PATH", format!("{};{path}", folder.display())).arg("/c").raw_arg(script);
        finish(command.spawn().unwrap(), b"")
    }
}

pub(crate) fn finish(mut child: Child, input: &[u8]) -> Ran {
    fn drain(pipe: Option<impl Read>) -> Vec<u8> {
        let mut bytes = Vec::new();
        if let Some(mut pipe) = pipe {
            pipe.read_to_end(&mut bytes).unwrap();
        }
        bytes
    }
    let stdin = child.stdin.take();
    let stdout = child.stdout.take();
    let stderr = child.stderr.take();
    thread::scope(|scope| {
        if let Some(mut stdin) = stdin {
            // The program may rightly stop reading early.
            scope.spawn(move || _ = stdin.write_all(input));
        }
        let stdout = scope.spawn(|| drain(stdout));
        let stderr = scope.spawn(|| drain(stderr));
        let start = Instant::now();
        while child.try_wait().unwrap().is_none() && start.elapsed() < DEADLINE {
            thread::sleep(Duration::from_millis(1));
        }
        _ = child.kill();
        let status = child.wait().unwrap();
        let raw = stdout.join().unwrap();
        let stderr = String::from_utf8(stderr.join().unwrap()).expect("messages are UTF-8");
        Ran { status, stdout: String::from_utf8_lossy(&raw).into(), raw, stderr }
    })
}

pub(crate) struct Ran {
    pub(crate) status: std::process::ExitStatus,
    pub(crate) stdout: String,
    pub(crate) raw: Vec<u8>,
    pub(crate) stderr: String,
}

impl Ran {
    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.status.code(), Some(code), "{:.2000}\n{:.2000}", self.stdout, self.stderr);
        self
    }

    /// Status 0 and no message.
    #[track_caller]
    pub(crate) fn succeeds(self) -> Self {
        assert_eq!(self.stderr, "");
        self.exits(0)
    }

    #[track_caller]
    pub(crate) fn prints(self, expected: impl AsRef<str>) -> Self {
        let got = &self.stdout;
        let expected = expected.as_ref();
        assert!(got == expected, "got\n{got:.2000}\nnot\n{expected:.2000}\n{:.2000}", self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "no {text:?} in {:.2000}", self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn verifies(self, count: usize) -> Self {
        let verified = self.stdout.lines().filter(|line| line.ends_with(": OK")).count();
        assert_eq!(verified, count, "{:.2000}\n{:.2000}", self.stdout, self.stderr);
        self
    }
}
