//! Works out which kernels the target may use, so that the source needs only short conditions.
//!
//! | `cfg` | Says |
//! |---|---|
//! | `kernels` | Which architecture's SIMD kernels are built, or `none` |
//! | `single` | Which code stands behind the kernel `portable` |
//! | `risc` | That this code is assembly from `arch/risc` |
//! | `unwinds` | That the program itself reads DWARF unwind tables |
//! | `optimized` | That the library is built with optimisation |

use std::env;
use std::process::Command;

fn main() {
    println!(r#"cargo::rustc-check-cfg=cfg(kernels, values("none", "x86", "neon", "wasm"))"#);
    println!(r#"cargo::rustc-cfg=kernels="{}""#, simd_kernels());

    let flags = variable("CARGO_ENCODED_RUSTFLAGS");
    let single = single_state_code(&flags);
    let singles = r#""plain", "small", "thumb2", "riscv32", "riscv32_zbb", "riscv64_zbb", "sparc""#;
    println!("cargo::rustc-check-cfg=cfg(single, values({singles}))");
    println!(r#"cargo::rustc-cfg=single="{single}""#);
    println!("cargo::rustc-check-cfg=cfg(risc)");
    if !matches!(single, "plain" | "small") {
        println!("cargo::rustc-cfg=risc");
        println!("cargo::rustc-env=SHA3PIPE_ASSEMBLY={single}");
    }

    println!("cargo::rustc-check-cfg=cfg(unwinds)");
    let wants_tables = cfg("TARGET_OS") != "none"
        || cfg("PANIC") == "unwind"
        || flags.contains("force-unwind-tables");
    // On 32-bit Arm, the tables that are read at run time have another format than DWARF.
    if wants_tables && cfg("TARGET_ARCH") != "arm" {
        println!("cargo::rustc-cfg=unwinds");
    }

    // Without optimisation each inlined temporary keeps its own place on the stack, so the
    // library forces less inlining then.
    println!("cargo::rustc-check-cfg=cfg(optimized)");
    if env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimized");
    }
    println!("cargo::rerun-if-changed=build.rs");
}

fn simd_kernels() -> &'static str {
    if allows_only_plain_rust() {
        return "none";
    }
    // The assembly reads pointers from memory as 64 bits.
    let has_wide_pointers = cfg("TARGET_POINTER_WIDTH") == "64";
    let is_little_endian = cfg("TARGET_ENDIAN") == "little";
    match cfg("TARGET_ARCH").as_str() {
        "x86_64" if has_feature("sse2") && has_wide_pointers => "x86",
        "aarch64" if has_feature("neon") && has_wide_pointers && is_little_endian => "neon",
        "wasm32" if has_feature("simd128") => "wasm",
        _ => "none",
    }
}

/// The code behind the kernel `portable`. The choice is made here and not at run time, so that
/// firmware links only one.
fn single_state_code(encoded_flags: &str) -> &'static str {
    if is_set("SHA3PIPE_SMALL") {
        return "small";
    }
    if allows_only_plain_rust() || cfg("TARGET_FEATURE").contains("reserve-") {
        return "plain";
    }
    match assembly_for(&variable("TARGET"), has_feature("zbb"), encoded_flags) {
        Some("sparc") if !allows_unstable_features() => "plain",
        Some(assembly) => assembly,
        None => "plain",
    }
}

/// Miri runs no assembly, CPUID faults in an SGX enclave, and UEFI does not save the wide registers.
fn allows_only_plain_rust() -> bool {
    is_set("SHA3PIPE_PORTABLE")
        || is_set("SHA3PIPE_SMALL")
        || is_set("MIRI")
        || cfg("TARGET_ENV") == "sgx"
        || cfg("TARGET_OS") == "uefi"
}

fn cfg(name: &str) -> String {
    variable(&format!("CARGO_CFG_{name}"))
}

fn is_set(name: &str) -> bool {
    env::var_os(format!("CARGO_CFG_{name}")).is_some()
}

fn has_feature(feature: &str) -> bool {
    cfg("TARGET_FEATURE").split(',').any(|name| name == feature)
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// The assembly in `arch/risc` that a target can run. Its name must tell, because stable Rust shows
/// neither Arm's target features nor RISC-V's `e`.
pub(crate) fn assembly_for(
    target: &str,
    has_zbb: bool,
    encoded_flags: &str,
) -> Option<&'static str> {
    // The assembly uses every register. That would break an interrupt handler which counts on a
    // reserved one.
    let takes_registers =
        |flag: &str| flag == "+e" || flag.starts_with("+reserve-") || flag.ends_with("rwpi");
    if encoded_flags.split(['\x1f', '=', ',']).any(takes_registers) {
        return None;
    }
    match target.split_once('-')? {
        ("thumbv7m" | "thumbv7em" | "thumbv8m.main", _) => Some("thumb2"),
        ("sparc", "unknown-none-elf") => Some("sparc"),
        (cpu, _) if cpu.starts_with("riscv32i") || cpu == "riscv32gc" => {
            Some(if has_zbb { "riscv32_zbb" } else { "riscv32" })
        }
        (cpu, _) if is_rv64(cpu) => {
            // Linux's profiler follows the frame pointer from wherever it interrupts.
            if has_zbb && !forces_frame_pointers(encoded_flags) {
                Some("riscv64_zbb")
            } else {
                None
            }
        }
        _ => None,
    }
}

/// Whether it is an RV64 that is little-endian and has all 32 registers.
fn is_rv64(cpu: &str) -> bool {
    cpu.starts_with("riscv64i") || matches!(cpu, "riscv64" | "riscv64gc" | "riscv64a23")
}

/// If several flags set `force-frame-pointers`, the last one counts.
fn forces_frame_pointers(encoded_flags: &str) -> bool {
    let setting =
        encoded_flags.rsplit('\x1f').find_map(|flag| flag.split_once("force-frame-pointers"));
    setting.is_some_and(|(_, value)| !matches!(value, "=n" | "=no" | "=off" | "=false"))
}

/// Assembly for SPARC is unstable. So is building `core` for it, so this nearly always holds.
fn allows_unstable_features() -> bool {
    println!("cargo::rerun-if-env-changed=RUSTC_BOOTSTRAP");
    let version = Command::new(variable("RUSTC")).arg("--version").output();
    variable("RUSTC_BOOTSTRAP") == "1"
        || version.is_ok_and(|version| String::from_utf8_lossy(&version.stdout).contains("nightly"))
}
