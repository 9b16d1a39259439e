//! `hw/soc/system` under Verilator, with a PicoRV32 that is downloaded and never committed.

use crate::hardware::SIMULATOR;
use crate::setup::tools::{Workspace, run_aside};
use crate::setup::versions::{PICORV32, PICORV32_SHA256};
use anyhow::Result;
use std::path::PathBuf;
use xshell::{Shell, cmd};

/// As in `hw/firmware/soc/src/lib.rs`.
const RETURNED: u32 = 0x600d_600d;

pub(super) struct Outcome {
    /// What the program sent to the host.
    pub(super) words: Vec<u32>,
    /// It neither panicked nor trapped.
    pub(super) returned: bool,
}

pub(super) struct Simulator<'a> {
    shell: &'a Shell,
    folder: PathBuf,
}

impl<'a> Simulator<'a> {
    /// Verilator and make skip what has not changed.
    pub(super) fn build(workspace: &'a Workspace) -> Result<Self> {
        workspace.require(SIMULATOR)?;
        let cpu = workspace.wheel(PICORV32, PICORV32_SHA256)?;
        let cpu = cpu.join("pythondata_cpu_picorv32/verilog/picorv32.v");
        let (sh, folder) = (&workspace.shell, workspace.target_dir().join("soc/system"));
        let system = sh.current_dir().join("hw/soc/system");
        sh.create_dir(&folder)?;
        run_aside(cmd!(
            sh,
            "verilator --cc --exe --build -j 2 -Wall --assert -DSHA3PIPE_ASSERT --timescale 1ns/1ps
             --x-assign fast --x-initial unique -MAKEFLAGS VM_PARALLEL_BUILDS=0
             -MAKEFLAGS -s -MAKEFLAGS OPT_FAST=-O1 -MAKEFLAGS OPT_GLOBAL=-O0
             --top-module sha3pipe_system --Mdir {folder} {system}/picorv32.vlt
             -F hw/rtl/sha3pipe_dma.f -F hw/soc/sha3pipe_soc.f {system}/sha3pipe_system.sv {cpu}
             {system}/sha3pipe_system_ram.sv {system}/main.cpp"
        ))?;
        Ok(Self { shell: sh, folder })
    }

    /// Runs an image from reset until it halts. What it prints goes to standard output.
    pub(super) fn run(&self, image: &[u8], input: &[u32]) -> Result<Outcome> {
        let (sh, folder) = (self.shell, &self.folder);
        let image = [image, &[0; 3]].concat();
        let words = image.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
        sh.write_file(folder.join("firmware.hex"), hex_lines(words))?;
        sh.write_file(folder.join("input.hex"), hex_lines(input.iter().copied()))?;

        // Verilator limits the length of the path that it loads.
        let _inside = sh.push_dir(folder);
        cmd!(sh, "{folder}/Vsha3pipe_system +firmware=firmware.hex").quiet().run()?;
        let words = sh.read_file("output.hex")?;
        let words = words.lines().map(|line| u32::from_str_radix(line, 16));
        let mut words = words.collect::<Result<Vec<_>, _>>()?;
        let returned = words.pop_if(|last| *last == RETURNED).is_some();
        Ok(Outcome { words, returned })
    }
}

fn hex_lines(words: impl Iterator<Item = u32>) -> String {
    words.map(|word| format!("{word:08x}\n")).collect()
}
