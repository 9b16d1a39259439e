//! Names the family of kernels that the target may use, so that each `cfg` says it once.

use std::env;
use std::process::Command;

fn main() {
    let cfg = |name: &str| env::var(format!("CARGO_CFG_{name}")).unwrap_or_default();
    let is_set = |name: &str| env::var_os(format!("CARGO_CFG_{name}")).is_some();
    let has = |feature: &str| cfg("TARGET_FEATURE").split(',').any(|name| name == feature);

    // CPUID faults in an enclave, and firmware does not save the wide registers.
    let forbidden = is_set("SHA3PIPE_PORTABLE")
        || is_set("SHA3PIPE_SMALL")
        || is_set("MIRI")
        || cfg("TARGET_ENV") == "sgx"
        || cfg("TARGET_OS") == "uefi";
    let family = match cfg("TARGET_ARCH").as_str() {
        _ if forbidden => "none",
        "x86_64" if has("sse2") && cfg("TARGET_POINTER_WIDTH") == "64" => "x86",
        "aarch64" if has("neon") && cfg("TARGET_ENDIAN") == "little" => "neon",
        "wasm32" if has("simd128") => "wasm",
        _ => "none",
    };
    println!(r#"cargo::rustc-check-cfg=cfg(kernels, values("none", "x86", "neon", "wasm"))"#);
    println!(r#"cargo::rustc-cfg=kernels="{family}""#);

    // The code behind the kernel that every build has. Two would both be linked into firmware.
    let single = match cfg("TARGET_ARCH").as_str() {
        _ if is_set("SHA3PIPE_SMALL") => "small",
        _ if forbidden || reserves_registers(&cfg("TARGET_FEATURE")) => "portable",
        "arm" if has_thumb2() && cfg("TARGET_ENDIAN") == "little" => "thumb2",
        "riscv32" if has_32_registers() && cfg("TARGET_ENDIAN") == "little" => "riscv32",
        "sparc" if cfg("TARGET_OS") == "none" && allows_unstable_features() => "sparc",
        _ => "portable",
    };
    println!(
        r#"cargo::rustc-check-cfg=cfg(single, values("portable", "small", "thumb2", "riscv32", "sparc"))"#
    );
    println!(r#"cargo::rustc-cfg=single="{single}""#);
    println!("cargo::rustc-check-cfg=cfg(word32)");
    if !matches!(single, "portable" | "small") {
        println!("cargo::rustc-cfg=word32");
    }

    // Without optimisation each inlined temporary keeps its own place on the stack.
    println!("cargo::rustc-check-cfg=cfg(optimized)");
    if env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimized");
    }
    println!("cargo::rerun-if-changed=build.rs");
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// Stable Rust shows none of Arm's target features, so the target's name must tell.
fn has_thumb2() -> bool {
    let target = variable("TARGET");
    ["thumbv7m-", "thumbv7em-", "thumbv8m.main-"].iter().any(|name| target.starts_with(name))
}

/// RV32E has 16, and stable Rust does not show that feature either.
fn has_32_registers() -> bool {
    let target = variable("TARGET");
    ["riscv32i", "riscv32g"].iter().any(|name| target.starts_with(name))
        && !has_flag(|flag| flag == "+e")
}

/// The assembly borrows every register, which an interrupt handler that counts on one would notice.
fn reserves_registers(target_features: &str) -> bool {
    target_features.contains("reserve-")
        || has_flag(|flag| flag.starts_with("+reserve-") || flag.ends_with("rwpi"))
}

/// Looks at each value in the compiler's flags.
fn has_flag(matches: impl Fn(&str) -> bool) -> bool {
    variable("CARGO_ENCODED_RUSTFLAGS").split(['\x1f', '=', ',']).any(matches)
}

/// Assembly for SPARC is unstable. So is building `core` for it, so this nearly always holds.
fn allows_unstable_features() -> bool {
    println!("cargo::rerun-if-env-changed=RUSTC_BOOTSTRAP");
    let version = Command::new(variable("RUSTC")).arg("--version").output();
    variable("RUSTC_BOOTSTRAP") == "1"
        || version.is_ok_and(|version| String::from_utf8_lossy(&version.stdout).contains("nightly"))
}
