"""The module installs into a fresh environment outside the checkout, in each way that users do it."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1]
ROOT = PACKAGE.parents[1]
PROGRAM = "import sha3pipe; print(sha3pipe.hash_many('sha3-256', [b'abc'] * 5)[4].hex())"


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def wheel(_):
    (path,) = Path(os.environ["SHA3PIPE_WHEELS"]).glob("*.whl")
    assert "-cp311-abi3-" in path.name
    return path


def source_distribution(scratch):
    run(Path(sys.executable).with_name("maturin"), "sdist", "--out", scratch, cwd=PACKAGE)
    (path,) = scratch.glob("*.tar.gz")
    return path


def git_url(scratch):
    """A repository whose one commit is the working tree, with changes not yet committed."""
    repository = scratch / "repository.git"
    run("git", "init", "--quiet", "--bare", repository, cwd=scratch)
    settings = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    git = ["git", *settings, "--git-dir", repository, "--work-tree", "."]
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "commit", "--quiet", "--no-verify", "--message=Copy", cwd=ROOT)
    return f"git+{repository.as_uri()}#subdirectory={PACKAGE.relative_to(ROOT)}"


@pytest.mark.parametrize("source", [wheel, source_distribution, git_url])
def test_the_module_installs_alone_and_hashes(source, tmp_path, monkeypatch):
    # With the module under test on this path, pip would find nothing to do.
    monkeypatch.delenv("PYTHONPATH", raising=False)
    venv.create(tmp_path / "venv")
    python = tmp_path / "venv/bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", "--quiet", "--no-cache-dir", source(tmp_path), cwd=tmp_path)
    digest = run(python, "-I", "-c", PROGRAM, cwd=tmp_path)
    assert digest.strip() == hashlib.sha3_256(b"abc").hexdigest()
    installed = run(*pip, "freeze", cwd=tmp_path).splitlines()
    assert [line.split()[0] for line in installed] == ["sha3pipe"]
