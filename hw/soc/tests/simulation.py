"""Compiles a design with Verilator, and runs a module of cocotb tests on it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner

HW = Path(__file__).resolve().parents[2]

# These tests are short, so optimising the simulator would take longer than it saves.
QUICK_BUILD = ["-CFLAGS", "-O0", "--output-split", "0"]


def listed_files(file_list: str) -> list[Path]:
    """The files that a list in `hw` names."""
    path = HW / file_list
    return [path.parent / name for name in path.read_text().split()]


def run(test_module: str, top: str, flags: Sequence[str] = (), **build_options: Any) -> int:
    """Returns the exit status. `flags` go to Verilator, and the rest to cocotb's `build`."""
    runner = get_runner("verilator")
    runner.build(
        hdl_toplevel=top,
        build_args=["-Wall", *flags, *QUICK_BUILD],
        timescale=("1ns", "1ps"),
        **build_options,
    )
    tests, failures = get_results(runner.test(test_module=test_module, hdl_toplevel=top))
    return int(failures > 0 or tests == 0)
