"""Every way to install the package gives one that needs no clone."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parent
PROJECT = TESTS.parent
CLONE = PROJECT.parents[1]

# Prints where the sources of a SoC with both cores lie.
USER = """
import pathlib, boards, sha3pipe_litex
soc = boards.soc_on(boards.ecp5())
sha3pipe_litex.add_peripheral(soc)
sha3pipe_litex.add_dma(soc)
boards.generate(soc, pathlib.Path("build"))
print(*(source[0] for source in soc.platform.sources if source[0].endswith(".sv")), sep="\\n")
"""


class Installs(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()

    def python(self, *arguments: str | Path, cwd: Path | None = None) -> str:
        paths = [str(self.folder / "site"), str(TESTS), os.environ.get("PYTHONPATH", "")]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
        command = [sys.executable, *arguments]
        result = subprocess.run(
            command,
            check=False,
            cwd=cwd or self.folder,
            env=environment,
            capture_output=True,
            text=True,
        )
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def check_install_of(self, requirement: str | Path) -> None:
        site = self.folder / "site"
        self.python("-m", "pip", "install", "--no-deps", "--target", site, requirement)
        sources = [Path(line) for line in self.python("-c", USER).splitlines()]
        self.assertIn("sha3pipe_dma.sv", [source.name for source in sources])
        for source in sources:
            self.assertTrue(source.is_relative_to(site) and source.is_file(), source)
        headers = self.folder / "build/software/include/sha3pipe"
        self.assertTrue((headers / "dma.h").is_file())
        self.assertTrue((headers / "sha3pipe_descriptor.h").is_file())

    def test_from_a_git_url(self) -> None:
        self.check_install_of(f"git+{CLONE.as_uri()}#subdirectory=hw/litex")

    def test_from_a_wheel_of_the_source_archive(self) -> None:
        self.python("-m", "hatchling", "build", "-t", "sdist", "-d", self.folder, cwd=PROJECT)
        self.python("-m", "pip", "wheel", "--no-deps", *self.folder.glob("*.tar.gz"))
        (wheel,) = self.folder.glob("*.whl")
        self.check_install_of(wheel)
