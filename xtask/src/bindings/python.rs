//! `cargo xtask python`: builds the wheel, and lints and tests it or measures it.

use crate::setup::tools::Workspace;
use anyhow::Result;
use xshell::cmd;

const PACKAGES: &[&str] = &[
    "eth-hash==0.8.0",
    "maturin==1.17.1",
    "mypy==2.5.0",
    "numpy==2.4.6",
    "pycryptodome==4.8.1",
    "pytest==9.2.0",
    "ruff==0.17.8",
    "safe-pysha3==1.0.7",
];

pub(crate) fn run(
    workspace: &Workspace,
    super::Arguments { bench }: super::Arguments,
) -> Result<()> {
    let (sh, bin) = (&workspace.shell, workspace.python(PACKAGES)?.join("bin"));
    let (scratch, build) = (sh.create_temp_dir()?, workspace.target_dir().join("python"));
    let wheels = scratch.path().join("wheels");
    let _package = sh.push_dir("crates/sha3pipe-python");
    // The tests install from source twice. With one folder and interpreter, PyO3 is built once.
    let _build =
        [sh.push_env("CARGO_TARGET_DIR", &build), sh.push_env("PYO3_PYTHON", bin.join("python"))];
    cmd!(sh, "{bin}/maturin build --release --out {wheels}").run()?;
    let site = scratch.path().join("site");
    cmd!(sh, "{bin}/pip install -q --no-index --find-links {wheels} --target {site} sha3pipe")
        .run()?;
    let _installed = sh.push_env("PYTHONPATH", site);
    if bench {
        return Ok(cmd!(sh, "{bin}/python benches/ratios.py").run()?);
    }
    cmd!(sh, "{bin}/ruff format --no-cache --check").run()?;
    cmd!(sh, "{bin}/ruff check --no-cache").run()?;
    cmd!(sh, "{bin}/mypy --strict --ignore-missing-imports sha3pipe.pyi benches").run()?;
    cmd!(sh, "{bin}/stubtest --allowlist tests/stubtest.txt sha3pipe").run()?;
    Ok(cmd!(sh, "{bin}/pytest -q --tb=short -p no:cacheprovider")
        .env("SHA3PIPE_WHEELS", wheels)
        .run()?)
}
