//! `cargo xtask cross`: the library's tests on other CPUs, under QEMU, Bochs and Node.

use crate::setup::foreign;
use crate::setup::tools::{Tool, Workspace};
use anyhow::Result;
use xshell::Cmd;

/// A Linux target, and how to run it under QEMU.
struct Emulated {
    target: &'static str,
    /// Debian's name for it.
    triple: &'static str,
    tools: &'static [Tool],
    qemu: &'static str,
    /// Target features beyond the defaults.
    features: &'static [&'static str],
    /// Each CPU that QEMU emulates, with the row of the kernel table that the library must choose.
    cpus: &'static [(&'static str, &'static str)],
}

macro_rules! emulated {
    ($target:literal, $triple:literal, $package:literal, $libc:literal, $qemu:literal, $cpus:expr) => {
        Emulated {
            target: $target,
            triple: $triple,
            tools: &[
                Tool::apt(concat!($triple, "-gcc"), $package),
                Tool::apt(concat!("/usr/", $triple, "/lib/crt1.o"), $libc),
                Tool::apt($qemu, "qemu-user"),
            ],
            qemu: $qemu,
            features: &[],
            cpus: $cpus,
        }
    };
}

const AARCH64: Emulated = emulated!(
    "aarch64-unknown-linux-gnu",
    "aarch64-linux-gnu",
    "gcc-aarch64-linux-gnu",
    "libc6-dev-arm64-cross",
    "qemu-aarch64",
    &[
        ("max,pauth=off", "Sha3"),
        ("max,pauth=off,midr=0x611f0220", "Sha3Apple"),
        ("neoverse-n1", "Neon"),
        ("cortex-a72", "NeonAlone")
    ]
);
const I686: Emulated = emulated!(
    "i686-unknown-linux-gnu",
    "i686-linux-gnu",
    "gcc-i686-linux-gnu",
    "libc6-dev-i386-cross",
    "qemu-i386",
    &[("max", "Portable")]
);
const POWERPC: Emulated = emulated!(
    "powerpc-unknown-linux-gnu",
    "powerpc-linux-gnu",
    "gcc-powerpc-linux-gnu",
    "libc6-dev-powerpc-cross",
    "qemu-ppc",
    &[("g4", "Portable")]
);
const RISCV64_ZBB: Emulated = Emulated {
    features: &["+zbb"],
    ..emulated!(
        "riscv64gc-unknown-linux-gnu",
        "riscv64-linux-gnu",
        "gcc-riscv64-linux-gnu",
        "libc6-dev-riscv64-cross",
        "qemu-riscv64",
        &[("rv64,zbb=on", "Portable")]
    )
};
const OLDER_X86: [(&str, &str); 4] = [
    ("qemu64", "Portable"),
    ("max,-avx2,-avx512f", "Bmi"),
    ("EPYC", "Avx2InHalves"),
    ("EPYC-Rome", "Avx2"),
];

const BOCHS: &[Tool] = &[
    Tool::apt("bochs", "bochs"),
    // Where SeaBIOS is installed, apt takes it for these two, but Bochs does not.
    Tool::apt("/usr/share/bochs/BIOS-bochs-latest", "bochsbios"),
    Tool::apt("/usr/share/vgabios/vgabios.bin", "vgabios"),
    Tool::apt("/usr/share/doc/bochs-term", "bochs-term"),
    Tool::apt("/usr/share/doc/busybox-static", "busybox-static"),
    Tool::apt("genisoimage", "genisoimage"),
    Tool::apt("/usr/lib/ISOLINUX", "isolinux"),
    Tool::apt("/usr/lib/syslinux/modules/bios", "syslinux-common"),
];

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Only the kernels' own tests on AArch64 and AVX-512, and the builds without an operating system
    #[arg(long)]
    pub(crate) quick: bool,
}

pub(crate) fn run(workspace: &Workspace, Arguments { quick }: Arguments) -> Result<()> {
    // This target is for operating systems, which do not save vector registers. So the library
    // must build without its SIMD kernels.
    foreign::cargo(workspace, "build", "x86_64-unknown-none", "core")?
        .args([
            "-p",
            "sha3pipe",
            "--no-default-features",
            "--features",
            "digest-0_10,digest-0_11,zeroize",
        ])
        .run()?;
    under_qemu(workspace, &AARCH64, quick)?;
    other_x86(workspace, quick)?;
    if quick {
        return Ok(());
    }
    under_qemu(workspace, &I686, quick)?;
    under_qemu(workspace, &POWERPC, quick)?;
    under_qemu(workspace, &RISCV64_ZBB, quick)?;
    under_node(workspace)?;
    // Without these systems' linkers, the library can be built and the program only checked.
    for target in ["x86_64-pc-windows-msvc", "aarch64-pc-windows-msvc", "aarch64-apple-darwin"] {
        foreign::cargo(workspace, "build", target, "core")?
            .args(["-p", "sha3pipe", "--no-default-features"])
            .run()?;
        foreign::cargo(workspace, "check", target, "std")?
            .args(["-p", "sha3pipe", "-p", "sha3pipe-cli"])
            .run()?;
    }
    Ok(())
}

fn variable(target: &str, name: &str) -> String {
    format!("CARGO_TARGET_{}_{name}", target.to_uppercase().replace('-', "_"))
}

/// Adds the library's tests: all of them, or only those of the kernels.
fn tests(cargo: Cmd<'_>, only_kernels: bool) -> Cmd<'_> {
    let cargo = cargo.args(["--release", "-p", "sha3pipe", "--lib", "--test", "memory"]);
    if only_kernels {
        cargo
    } else {
        cargo.args(["-p", "sha3pipe-tests", "--test", "library", "--test", "vectors"])
    }
}

fn under_qemu(workspace: &Workspace, emulated: &Emulated, quick: bool) -> Result<()> {
    let Emulated { target, triple, tools, qemu, features, cpus } = *emulated;
    workspace.require(tools)?;
    // Linked statically, so that the host's own libraries of that architecture stay out.
    let features = [&["+crt-static"], features].concat().join(",");
    for (cpu, kernel) in cpus {
        eprintln!("{target} on an emulated {cpu}");
        tests(foreign::cargo(workspace, "test", target, "std")?, quick)
            .env(variable(target, "LINKER"), format!("{triple}-gcc"))
            .env(variable(target, "RUSTFLAGS"), format!("-Ctarget-feature={features}"))
            .env(variable(target, "RUNNER"), format!("{qemu} -cpu {cpu}"))
            .env("SHA3PIPE_EXPECTED_KERNEL", kernel)
            .run()?;
    }
    Ok(())
}

/// AVX-512, and the fall-backs where the CPU lacks it, AVX2 or BMI.
fn other_x86(workspace: &Workspace, quick: bool) -> Result<()> {
    if !cfg!(all(target_arch = "x86_64", target_os = "linux")) {
        eprintln!("SKIPPED: other x86-64 CPUs are emulated only on x86-64 Linux");
        return Ok(());
    }
    let cargo = |runner: String, kernel: &str| {
        eprintln!("x86-64 under {runner}");
        let cargo =
            workspace.shell.cmd("cargo").arg("test").env("SHA3PIPE_EXPECTED_KERNEL", kernel);
        cargo.env(variable("x86_64-unknown-linux-gnu", "RUNNER"), runner)
    };
    if !quick {
        for (cpu, kernel) in OLDER_X86 {
            // QEMU 7.2 misaligns the stack of a signal handler on x86-64. That test runs natively.
            let qemu = tests(cargo(format!("qemu-x86_64 -cpu {cpu}"), kernel), true);
            qemu.args(["--", "--skip", "unwinding::"]).run()?;
        }
    }
    workspace.require(BOCHS)?;
    let runner = workspace.shell.current_dir().join("xtask/src/library/run_in_bochs.sh");
    let runner = format!("{} {}", runner.display(), workspace.linux_image()?.display());
    // Bochs is a thousand times slower than a CPU, and the last of these needs the source tree.
    let left_out = ["stack::", "wiping::", "unwinding::", "monte_carlo::", "only_a_collection"];
    let bochs = cargo(runner, "Avx512Intel").env("SHA3PIPE_ONLY_KERNEL", "avx512");
    let bochs =
        if quick { bochs.args(["--release", "-psha3pipe", "--lib"]) } else { tests(bochs, false) };
    Ok(bochs.arg("--").args(left_out.into_iter().flat_map(|name| ["--skip", name])).run()?)
}

fn under_node(workspace: &Workspace) -> Result<()> {
    let target = "wasm32-wasip1";
    let mut flags = String::from("-Ctarget-feature=+simd128");
    workspace.require(&[Tool::apt("node", "nodejs")])?;
    if !foreign::is_installed(workspace, target)? {
        // A standard library built from source comes without WASI's C library.
        workspace.require(&[Tool::apt("/usr/lib/wasm32-wasi/libc.a", "wasi-libc")])?;
        flags += " -Clink-self-contained=no -L/usr/lib/wasm32-wasi -Clink-arg=/usr/lib/wasm32-wasi/crt1-command.o";
    }
    let runner = workspace.shell.current_dir().join("xtask/src/library/run_wasi.mjs");
    eprintln!("{target} under Node");
    tests(foreign::cargo(workspace, "test", target, "std,panic_abort")?, false)
        .env(variable(target, "RUSTFLAGS"), flags)
        .env(
            variable(target, "RUNNER"),
            format!(
                "node --no-warnings --experimental-wasi-unstable-preview1 {}",
                runner.display()
            ),
        )
        .env("SHA3PIPE_EXPECTED_KERNEL", "Simd128")
        .run()?;
    Ok(())
}
