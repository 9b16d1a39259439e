//! Compiles any top and any parameters while the program runs.

use crate::verilate::{SHIM, Verilator, at, run, waivers};
use crate::{Error, Rtl, ffi};
use sha3pipe_model::Top;
use sha3pipe_model::internal::Ports;
use std::ffi::CString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

const SYMBOL: &str = "sha3pipe_shim";

/// Runs Verilator and a C++ compiler on demand, and loads the result. That
/// takes some seconds the first time; after that the cache has it.
#[derive(Clone, Debug)]
pub struct Builder {
    file_list: PathBuf,
    cache: PathBuf,
    trace: Option<PathBuf>,
    is_netlist: bool,
}

impl Builder {
    /// `file_list` names the sources, one a line, relative to itself, as
    /// `hw/rtl/sha3pipe.f` does. `cache` is a folder that processes may share.
    ///
    /// The sources and the cache end up as code in this process, as a build script's output does.
    /// Both must be the project's own, which is why this type is not in the API.
    pub fn new(file_list: impl Into<PathBuf>, cache: impl Into<PathBuf>) -> Self {
        Self { file_list: file_list.into(), cache: cache.into(), trace: None, is_netlist: false }
    }

    /// Takes the sources as a synthesised netlist, whose parameters are already fixed.
    pub fn netlist(self) -> Self {
        Self { is_netlist: true, ..self }
    }

    /// Has the simulation write a VCD waveform. A tick that cannot write it fails.
    pub fn trace(self, path: impl Into<PathBuf>) -> Self {
        Self { trace: Some(path.into()), ..self }
    }

    /// A simulation of `top`, ready for a beat. Any of Verilator's `-Wall` warnings is an error.
    pub fn build<T: Top>(&self, top: T) -> Result<Rtl<T>, Error> {
        let trace = self.trace.as_deref().map(writable).transpose()?;
        let verilator = Verilator::find()?;
        let traced = trace.is_some();
        let tools = (&verilator.version, verilator.compiler_flags(), traced);
        let runtime = self.cached("runtime", &tools, "runtime.o", |folder, object| {
            let source = verilator.runtime(folder, traced)?;
            run(compiler(&verilator, object).args(["-O0", "-c"]).arg(source))
        })?;
        let ports = (T::Inputs::PORTS, T::Outputs::PORTS);
        let parameters = if self.is_netlist { Vec::new() } else { top.parameters() };
        let key = (&tools, SHIM, ports, &parameters, self.sources()?);
        let library = self.cached(top.module(), &key, "simulation.so", |folder, library| {
            let generated = folder.join("generated");
            let list = &self.file_list;
            let source =
                verilator.translate(&top, &parameters, list, &generated, SYMBOL, traced)?;
            // Optimising tens of thousands of cells takes far longer than running them.
            let level = if self.is_netlist { "-O0" } else { "-O1" };
            run(compiler(&verilator, library).args([level, "-shared"]).args([&source, &runtime]))
        })?;
        Rtl::start(top, ffi::load(&library, SYMBOL)?, trace.as_deref())
    }

    fn sources(&self) -> Result<Vec<Vec<u8>>, Error> {
        let list = at(&self.file_list, fs::read_to_string(&self.file_list))?;
        let paths = list.split_whitespace().map(|name| self.file_list.with_file_name(name));
        paths.chain(waivers(&self.file_list)).map(|path| at(&path, fs::read(&path))).collect()
    }

    /// The path of a file in the cache, which `make` writes if it is not there yet. `make` gets a
    /// folder and a temporary path, so that a build which is cut short leaves no file under `name`.
    fn cached(
        &self,
        label: &str,
        key: &impl Hash,
        name: &str,
        make: impl FnOnce(&Path, &Path) -> Result<String, Error>,
    ) -> Result<PathBuf, Error> {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let folder = self.cache.join(format!("{label}-{:016x}", hasher.finish()));
        at(&folder, fs::create_dir_all(&folder))?;
        let lock = at(&folder, File::create(folder.join("lock")))?;
        at(&folder, lock.lock())?;
        let partial = folder.join("partial");
        let complete = folder.join(name);
        if !complete.exists() {
            make(&folder, &partial)?;
            at(&complete, fs::rename(partial, &complete))?;
        }
        Ok(complete)
    }
}

fn compiler(verilator: &Verilator, output: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CXX").unwrap_or("c++".into()));
    command.args(verilator.compiler_flags()).args(["-fPIC", "-pthread", "-o"]).arg(output);
    command
}

/// Verilator says nothing when it cannot open a trace, so try first.
fn writable(path: &Path) -> Result<CString, Error> {
    at(path, File::create(path))?;
    at(path, CString::new(path.as_os_str().as_encoded_bytes()).map_err(Into::into))
}
