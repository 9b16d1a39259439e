"""Small SoCs for the tests, on platforms whose tools need not be installed."""

import logging
from pathlib import Path
from typing import Any

from litex.build.generic_platform import Pins
from litex.build.io import CRG
from litex.build.lattice import LatticePlatform
from litex.build.xilinx import XilinxPlatform
from litex.soc.integration.builder import Builder
from litex.soc.integration.soc_core import SoCCore

logging.disable(logging.INFO)

PINS = [("clock", 0, Pins("A1"))]


def ecp5() -> Any:
    return LatticePlatform("LFE5U-85F-8BG381C", PINS, toolchain="trellis", name="board")


def artix7() -> Any:
    return XilinxPlatform("xc7a100t-csg324-1", PINS, toolchain="vivado", name="board")


def soc_on(platform: Any, **options: Any) -> Any:
    soc = SoCCore(platform, 50_000_000, uart_name="stub", integrated_rom_size=0x1000, **options)
    soc.crg = CRG(platform.request("clock"))
    return soc


def generate(soc: Any, folder: Path, compile_gateware: bool = False) -> None:
    """Writes the Verilog, the scripts and the headers, and runs no tool."""
    builder = Builder(soc, folder, compile_software=False, compile_gateware=compile_gateware)
    builder.build(run=False)
