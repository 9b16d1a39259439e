//! Names the family of kernels that the target may use, so that each `cfg` says it once.

use std::env;

fn main() {
    let cfg = |name: &str| env::var(format!("CARGO_CFG_{name}")).unwrap_or_default();
    let is_set = |name: &str| env::var_os(format!("CARGO_CFG_{name}")).is_some();
    let has = |feature: &str| cfg("TARGET_FEATURE").split(',').any(|name| name == feature);

    // CPUID faults in an enclave, and firmware does not save the wide registers.
    let forbidden = is_set("SHA3PIPE_PORTABLE")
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

    // Without optimisation each inlined temporary keeps its own place on the stack.
    println!("cargo::rustc-check-cfg=cfg(optimized)");
    if env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimized");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
