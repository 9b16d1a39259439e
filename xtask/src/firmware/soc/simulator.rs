//! `hw/soc/system` under Verilator, with a PicoRV32 that is downloaded and never committed.

use crate::hardware::SIMULATOR;
use crate::setup::tools::{Workspace, run_aside};
use crate::setup::versions::{PICORV32, PICORV32_SHA256};
use anyhow::{Context, Result};
use std::path::PathBuf;
use xshell::{Shell, cmd};

/// As in `hw/firmware/soc/src/lib.rs`.
const RETURNED: u32 = 0x600d_600d;

pub(super) struct Outcome {
    /// What the program sent to the host.
    pub(super) words: Vec<u32>,
    /// It neither panicked nor trapped.
    pub(super) returned: bool,
    /// From the stack's top to the lowest byte of it that the processor wrote.
    pub(super) stack_bytes: usize,
}

/// The system's DMA block.
#[derive(Clone, Copy)]
pub(super) enum Dma {
    /// It has the peripheral's engine, so that the two differ only in who moves the bytes.
    Iterative,
    /// It has raw states and hash chains.
    WithFeatures { stages: usize },
}

pub(super) struct Simulator<'a> {
    shell: &'a Shell,
    folder: PathBuf,
}

impl<'a> Simulator<'a> {
    /// Verilator and make skip what has not changed.
    pub(super) fn build(workspace: &'a Workspace, dma: Dma) -> Result<Self> {
        workspace.require(SIMULATOR)?;
        let cpu = workspace.wheel(PICORV32, PICORV32_SHA256)?;
        let cpu = cpu.join("pythondata_cpu_picorv32/verilog/picorv32.v");
        let stages = match dma {
            Dma::Iterative => "1".to_owned(),
            Dma::WithFeatures { stages } => stages.to_string(),
        };
        let features = if matches!(dma, Dma::WithFeatures { .. }) { "1" } else { "0" };
        let sh = &workspace.shell;
        let folder = workspace.target_dir().join(format!("soc/system-{stages}-{features}"));
        let system = sh.current_dir().join("hw/soc/system");
        sh.create_dir(&folder)?;
        run_aside(cmd!(
            sh,
            "verilator --cc --exe --build -j 2 -Wall --assert -DSHA3PIPE_ASSERT --timescale 1ns/1ps
             --x-assign fast --x-initial unique -MAKEFLAGS VM_PARALLEL_BUILDS=0
             -MAKEFLAGS -s -MAKEFLAGS OPT_FAST=-O1 -MAKEFLAGS OPT_GLOBAL=-O0
             -GDMA_STAGES={stages} -GDMA_FEATURES={features}
             --top-module sha3pipe_system --Mdir {folder} {system}/picorv32.vlt
             -F hw/rtl/sha3pipe_dma.f -F hw/soc/sha3pipe_soc.f {system}/sha3pipe_system.sv {cpu}
             {system}/sha3pipe_system_ram.sv {system}/main.cpp"
        ))?;
        Ok(Self { shell: sh, folder })
    }

    /// Runs an image from reset until it halts. What it prints goes to standard output.
    pub(super) fn run(&self, image: &[u8], input: &[u32]) -> Result<Outcome> {
        let sh = self.shell;
        let folder = &self.folder;
        sh.write_file(folder.join("firmware.hex"), hex_lines(&words_of(image)))?;
        sh.write_file(folder.join("input.hex"), hex_lines(input))?;

        // Verilator limits the length of the path that it loads.
        let _inside = sh.push_dir(folder);
        cmd!(sh, "{folder}/Vsha3pipe_system +firmware=firmware.hex").quiet().run()?;
        let words = sh.read_file("output.hex")?;
        let words = words.lines().map(|line| u32::from_str_radix(line, 16));
        let mut words = words.collect::<Result<Vec<_>, _>>()?;
        let stack_bytes = words.pop().context("the simulator gave no stack depth")? as usize;
        let returned = words.pop_if(|last| *last == RETURNED).is_some();
        Ok(Outcome { words, returned, stack_bytes })
    }
}

fn hex_lines(words: &[u32]) -> String {
    words.iter().map(|word| format!("{word:08x}\n")).collect()
}

/// Little-endian, with zeros to fill the last.
pub(super) fn words_of(bytes: &[u8]) -> Vec<u32> {
    let padded = [bytes, &[0; 3]].concat();
    padded.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}

pub(super) fn bytes_of(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}
