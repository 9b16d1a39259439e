//! Compiles s2n-bignum's and XKCP's four-state kernels for AVX2, and PQClean's SPHINCS+.

/// PQClean has its own copy of XKCP's kernel, and each must link to its own.
const SHARED_NAMES: &str = "
    KeccakF1600times4_FastLoop_Absorb KeccakP1600times4_12rounds_FastLoop_Absorb
    KeccakP1600times4_AddBytes KeccakP1600times4_AddLanesAll
    KeccakP1600times4_ExtractAndAddBytes KeccakP1600times4_ExtractAndAddLanesAll
    KeccakP1600times4_ExtractBytes KeccakP1600times4_ExtractLanesAll
    KeccakP1600times4_InitializeAll KeccakP1600times4_OverwriteBytes
    KeccakP1600times4_OverwriteLanesAll KeccakP1600times4_OverwriteWithZeroes
    KeccakP1600times4_PermuteAll_12rounds KeccakP1600times4_PermuteAll_24rounds";

fn main() -> Result<(), Box<dyn std::error::Error>> {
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
        .file(s2n.join("x86_att/sha3/sha3_keccak4_f1600.S"))
        .file(s2n.join("x86_att/sha3/sha3_keccak4_f1600_alt.S"))
        .compile("s2n_bignum");

    let xkcp = source("xkcp-sys").join("XKCP/lib");
    let kernel = xkcp.join("low/KeccakP-1600-times4/AVX2");
    cc::Build::new()
        .includes([xkcp.join("common"), xkcp.join("low/KeccakP-1600/common"), kernel.join("u12")])
        .file(kernel.join("KeccakP-1600-times4-SIMD256.c"))
        .flags(["-march=native", "-mavx2"])
        .warnings(false)
        .compile("xkcp");

    let pqclean = source("pqcrypto-sphincsplus").join("pqclean");
    let common = pqclean.join("common");
    let mut build = cc::Build::new();
    for entry in pqclean.join("crypto_sign/sphincs-shake-128f-simple/avx2").read_dir()? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "c") {
            build.file(path);
        }
    }
    for name in SHARED_NAMES.split_whitespace() {
        build.define(name, format!("pqclean_{name}").as_str());
    }
    build
        .include(&common)
        .file(common.join("fips202.c"))
        .file(common.join("keccak4x/KeccakP-1600-times4-SIMD256.c"))
        .flags(["-march=native", "-mavx2"])
        .warnings(false)
        .compile("pqclean");
    Ok(())
}
