//! From SystemVerilog to C++. The build script shares this file.

use sha3pipe_model::Top;
use sha3pipe_model::internal::Ports;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt, fs, io};

pub(crate) const SHIM: &str = include_str!("shim.h");

const HOW_TO_INSTALL: &str = "The RTL needs Verilator 5 and a C++ compiler: \
    `apt-get install verilator g++` or `brew install verilator`. \
    VERILATOR and CXX can name the programs";

/// The RTL could not be compiled or loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Names the file that an operation failed on.
pub(crate) fn at<T>(path: &Path, outcome: io::Result<T>) -> Result<T, Error> {
    outcome.map_err(|error| Error(format!("{}: {error}", path.display())))
}

/// Runs a tool and returns its output.
pub(crate) fn run(command: &mut Command) -> Result<String, Error> {
    let name = command.get_program().to_string_lossy().into_owned();
    let missing = |error| Error(format!("cannot run {name}: {error}. {HOW_TO_INSTALL}"));
    let output = command.output().map_err(missing)?;
    if !output.status.success() {
        return Err(Error(format!("{name} failed:\n{}", String::from_utf8_lossy(&output.stderr))));
    }
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// The `.vlt` file with Verilator's settings, if one lies beside the file list. The list cannot
/// name it, because other tools read the list too.
pub(crate) fn waivers(file_list: &Path) -> Option<PathBuf> {
    Some(file_list.with_extension("vlt")).filter(|path| path.exists())
}

/// The bits of a port, which Verilator's header declares as in `VL_IN8(&name,4,0);`.
fn width(header: &str, port: &str) -> Option<usize> {
    let (_, range) = header.split_once(&format!("(&{port},"))?;
    let mut ends = range.split([',', ')']);
    let left: usize = ends.next()?.trim().parse().ok()?;
    let right: usize = ends.next()?.trim().parse().ok()?;
    Some(left.abs_diff(right) + 1)
}

pub(crate) struct Verilator {
    /// The folder of its C++ runtime.
    include: PathBuf,
    #[allow(dead_code, reason = "the build script keeps no cache")]
    pub(crate) version: String,
}

impl Verilator {
    fn command() -> Command {
        Command::new(env::var_os("VERILATOR").unwrap_or("verilator".into()))
    }

    pub(crate) fn find() -> Result<Self, Error> {
        let version = run(Self::command().arg("--version"))?;
        if version.starts_with("Verilator 4.") || version.starts_with("Verilator 3.") {
            return Err(Error(format!("found {version}. {HOW_TO_INSTALL}")));
        }
        let root = run(Self::command().args(["--getenv", "VERILATOR_ROOT"]))?;
        Ok(Self { include: Path::new(&root).join("include"), version })
    }

    pub(crate) fn compiler_flags(&self) -> Vec<String> {
        let include = self.include.display();
        // Without VL_TIME_CONTEXT the runtime refers to `sc_time_stamp`, which nothing defines.
        let fixed =
            ["-std=c++17", "-w", "-fvisibility=hidden", "-DVL_TIME_CONTEXT"].map(String::from);
        [format!("-I{include}"), format!("-I{include}/vltstd")].into_iter().chain(fixed).collect()
    }

    /// Writes one C++ file that holds Verilator's runtime.
    pub(crate) fn runtime(&self, folder: &Path, trace: bool) -> Result<PathBuf, Error> {
        let mut parts = vec!["verilated", "verilated_threads"];
        if trace {
            parts.push("verilated_vcd_c");
        }
        let text: String = parts.iter().map(|part| format!("#include \"{part}.cpp\"\n")).collect();
        let path = folder.join("runtime.cpp");
        at(&path, fs::write(&path, text))?;
        Ok(path)
    }

    /// Writes one C++ file that holds the module and exports its shim as `symbol`.
    /// One file, because most of the compiler's time goes into Verilator's headers.
    pub(crate) fn translate<T: Top>(
        &self,
        top: &T,
        parameters: &[(&str, usize)],
        file_list: &Path,
        folder: &Path,
        symbol: &str,
        trace: bool,
    ) -> Result<PathBuf, Error> {
        // Files of an earlier translation would be included below.
        _ = fs::remove_dir_all(folder);
        at(folder, fs::create_dir_all(folder))?;
        let class = format!("V{symbol}");
        let trace_options: &[&str] = if trace { &["--trace", "--trace-structs"] } else { &[] };
        run(Self::command()
            .args(["--cc", "-Wall", "--assert", "-DSHA3PIPE_ASSERT", "--x-initial", "unique"])
            .args(["--top-module", top.module(), "--prefix", &class])
            .args(parameters.iter().map(|(name, value)| format!("-G{name}={value}")))
            .args(trace_options)
            .args(waivers(file_list))
            .args(["--Mdir".as_ref(), folder, "-F".as_ref(), file_list]))?;

        let mut text = String::new();
        for entry in at(folder, fs::read_dir(folder))? {
            let name = at(folder, entry)?.file_name().to_string_lossy().into_owned();
            if name.ends_with(".cpp") {
                text += &format!("#include \"{name}\"\n");
            }
        }
        let header = folder.join(format!("{class}.h"));
        let header = at(&header, fs::read_to_string(&header))?;
        let mut ports = String::new();
        for (name, _) in T::Inputs::PORTS.iter().chain(T::Outputs::PORTS) {
            let lacking = || Error(format!("{} has no port {name}", top.module()));
            ports += &format!(" PORT({name}, {})", width(&header, name).ok_or_else(lacking)?);
        }
        text += &format!("#define SHIM_MODEL {class}\n#define SHIM_SYMBOL {symbol}\n");
        text += &format!("#define SHIM_VARIABLES {class}__Syms\n");
        text += &format!("#define SHIM_PORTS{ports}\n#define SHIM_TRACE {}\n", u8::from(trace));
        let path = folder.join(format!("{symbol}.cpp"));
        at(&path, fs::write(&path, text + SHIM))?;
        Ok(path)
    }
}
