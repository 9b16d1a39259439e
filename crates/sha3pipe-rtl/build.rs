//! With the feature `verilator`, compiles the default engine, and those named
//! in `SHA3PIPE_RTL_ENGINES`, into the crate.

#[cfg(feature = "verilator")]
#[path = "src/verilate.rs"]
#[allow(unreachable_pub)]
mod verilate;

#[cfg(not(feature = "verilator"))]
fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}

#[cfg(feature = "verilator")]
fn main() {
    println!("cargo::rerun-if-changed=rtl");
    println!("cargo::rerun-if-env-changed=SHA3PIPE_RTL_ENGINES");
    println!("cargo::rerun-if-env-changed=VERILATOR");
    if let Err(error) = link_engines() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

#[cfg(feature = "verilator")]
fn link_engines() -> Result<(), Box<dyn std::error::Error>> {
    use sha3pipe_model::{Config, Top};
    use std::{env, fs, path::PathBuf};

    let mut configs = vec![Config::default()];
    let asked = env::var("SHA3PIPE_RTL_ENGINES").unwrap_or_default();
    for text in asked.split([',', ' ']).filter(|text| !text.is_empty()) {
        let config = text.parse().map_err(|error| format!("SHA3PIPE_RTL_ENGINES: {error}"))?;
        if !configs.contains(&config) {
            configs.push(config);
        }
    }

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let verilator = verilate::Verilator::find()?;
    let mut build = cc::Build::new();
    build.cpp(true).opt_level(1).debug(false).warnings(false);
    build.flags(verilator.compiler_flags()).file(verilator.runtime(&out, false)?);
    let mut declarations = String::new();
    let mut table = String::new();
    for (number, config) in configs.iter().enumerate() {
        let name = format!("sha3pipe_linked_{number}");
        let list = "rtl/sha3pipe.f".as_ref();
        let parameters = config.parameters();
        let folder = out.join(&name);
        build.file(verilator.translate(config, &parameters, list, &folder, &name, false)?);
        declarations += &format!("safe static {name}: Api;");
        table += &format!("(\"{config}\", &{name}),");
    }
    build.try_compile("sha3pipe_linked")?;
    let code = format!("{{ unsafe extern \"C\" {{ {declarations} }} [{table}] }}");
    Ok(fs::write(out.join("linked.rs"), code)?)
}
