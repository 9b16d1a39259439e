//! Compiles s2n-bignum's and XKCP's four-state kernels for AVX2.

fn main() -> Result<(), cargo_metadata::Error> {
    println!("cargo::rerun-if-changed=build.rs");
    let target = std::env::var("TARGET").unwrap_or_default();
    if !(target.starts_with("x86_64") && target.contains("linux")) {
        return Ok(());
    }
    let packages = cargo_metadata::MetadataCommand::new().exec()?.packages;
    let source = |name: &str| {
        let package = packages.iter().find(|package| package.name == name);
        package.expect("the manifest names it").manifest_path.with_file_name("")
    };

    let aws_lc = source("aws-lc-sys");
    let s2n = aws_lc.join("aws-lc/third_party/s2n-bignum/s2n-bignum-imported");
    cc::Build::new()
        .include(s2n.join("include"))
        // This copy of the header that would add a prefix to each name is empty.
        .include(aws_lc.join("aws-lc/include"))
        .files(["", "_alt"].map(|it| s2n.join(format!("x86_att/sha3/sha3_keccak4_f1600{it}.S"))))
        .compile("s2n_bignum");

    let xkcp = source("xkcp-sys").join("XKCP/lib");
    let kernel = xkcp.join("low/KeccakP-1600-times4/AVX2");
    cc::Build::new()
        .includes([xkcp.join("common"), xkcp.join("low/KeccakP-1600/common"), kernel.join("u12")])
        .file(kernel.join("KeccakP-1600-times4-SIMD256.c"))
        .flags(["-march=native", "-mavx2"])
        .warnings(false)
        .compile("xkcp");
    Ok(())
}
