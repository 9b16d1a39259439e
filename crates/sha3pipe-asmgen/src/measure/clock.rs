//! Times kernels on this CPU, in a small program that the C compiler builds.

use super::wrapper::wrap;
use crate::kernels::{Entry, Kernel};
use crate::text::emit;
use anyhow::{Context, Result, ensure};
use xshell::{Shell, TempDir, cmd};

pub(crate) fn can_time(kernel: &Kernel) -> bool {
    if !cfg!(target_os = "linux") {
        return false;
    }
    match kernel.entry {
        #[cfg(target_arch = "x86_64")]
        Entry::Bmi => is_x86_feature_detected!("bmi2"),
        #[cfg(target_arch = "x86_64")]
        Entry::Avx2 | Entry::Avx2WithBmi => is_x86_feature_detected!("avx2"),
        #[cfg(target_arch = "x86_64")]
        Entry::Avx512 => is_x86_feature_detected!("avx512vl"),
        #[cfg(target_arch = "aarch64")]
        Entry::Neon => true,
        #[cfg(target_arch = "aarch64")]
        Entry::NeonSha3 => std::arch::is_aarch64_feature_detected!("sha3"),
        _ => false,
    }
}

pub(crate) struct Clock {
    shell: Shell,
    _folder: TempDir,
}

impl Clock {
    pub(crate) fn new() -> Result<Self> {
        let shell = Shell::new()?;
        let folder = shell.create_temp_dir()?;
        shell.change_dir(folder.path());
        shell.write_file("harness.c", include_str!("harness.c"))?;
        cmd!(shell, "cc -O2 -Wall -Wextra -Werror -c harness.c").quiet().run()?;
        Ok(Self { shell, _folder: folder })
    }

    /// The cycles a round of each version of the kernel, with the load and store of its states.
    pub(crate) fn time(&self, kernel: &Kernel, codes: &[String]) -> Result<Vec<f64>> {
        ensure!(can_time(kernel), "{} cannot be timed here; name a CPU to model", kernel.name);
        let is_x86 = kernel.architecture() == "x86_64";
        let mut text = String::new();
        emit!(text, "{}", if is_x86 { ".intel_syntax noprefix" } else { ".arch armv8.2-a+sha3" });
        for (index, code) in codes.iter().enumerate() {
            emit!(text, ".p2align 6\ncandidate{index}:");
            wrap(&mut text, kernel, &kernel.for_assembler(code));
        }
        emit!(text, ".data\n.globl candidates, candidate_count\n.p2align 3");
        emit!(text, "candidate_count: .quad {}\ncandidates:", codes.len());
        for index in 0..codes.len() {
            emit!(text, ".quad candidate{index}");
        }
        let sh = &self.shell;
        // The preprocessor removes the comments.
        sh.write_file("candidates.S", text)?;
        cmd!(sh, "cc -o candidates -z noexecstack candidates.S harness.o").quiet().run()?;
        let output = sh.cmd(sh.current_dir().join("candidates")).read()?;
        output.lines().map(|line| Ok(line.parse::<f64>()? / 24.0)).collect()
    }

    /// The bytes of an x86 kernel, wrapped so that it can be called.
    pub(crate) fn machine_code(&self, kernel: &Kernel, code: &str) -> Result<Vec<u8>> {
        ensure!(can_time(kernel), "{} cannot be timed here", kernel.name);
        let mut text = String::new();
        wrap(&mut text, kernel, code);
        self.assemble(&text)
    }

    /// The bytes of each x86 instruction.
    pub(crate) fn encodings(&self, lines: &[&str]) -> Result<Vec<Vec<u8>>> {
        let mut text = String::new();
        for line in lines {
            emit!(text, ".byte 2f - 1f\n1:\n{line}\n2:");
        }
        let mut rest = &self.assemble(&text)?[..];
        let mut encodings = Vec::new();
        while let Some(&len) = rest.split_off_first() {
            let bytes = rest.split_off(..usize::from(len)).context("the code ends early")?;
            encodings.push(bytes.to_vec());
        }
        Ok(encodings)
    }

    fn assemble(&self, text: &str) -> Result<Vec<u8>> {
        let sh = &self.shell;
        sh.write_file("code.S", format!(".intel_syntax noprefix\n{text}"))?;
        cmd!(sh, "cc -c code.S").quiet().run()?;
        cmd!(sh, "objcopy -O binary -j .text code.o code.bin").quiet().run()?;
        Ok(sh.read_binary_file("code.bin")?)
    }
}
