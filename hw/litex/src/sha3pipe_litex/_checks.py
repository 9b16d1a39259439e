"""Refuses bad arguments, and the systems in which a core would give wrong digests in silence."""

import re
import shutil
import subprocess
from typing import Any

OLDEST_YOSYS = (0, 69)


def check_name(soc: Any, name: str) -> None:
    if not re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII):
        raise ValueError(f"the name {name!r} cannot be part of a C macro")
    if hasattr(soc, name):
        raise ValueError(f"the SoC already has a {name}; pass another name")


def check_region(soc: Any, region: Any) -> None:
    if region.origin is None:
        return
    if region.origin % region.size != 0:
        raise ValueError(f"origin {region.origin:#x} is not a multiple of {region.size:#x}")
    if soc.bus.io_regions_check and not soc.bus.check_region_is_io(region):
        raise ValueError(f"origin {region.origin:#x} is not in an uncached region of the processor")


def check_bus(soc: Any) -> None:
    if soc.cpu.endianness != "little":
        raise ValueError(f"sha3pipe needs a little-endian processor, which {soc.cpu.name} is not")
    # An AXI read has no byte enables, so a wider one would also read the neighbouring register.
    if soc.bus.standard != "wishbone" and soc.bus.data_width != 32:
        raise ValueError(
            f"sha3pipe cannot be on a {soc.bus.data_width}-bit {soc.bus.standard} bus; "
            "use a width of 32 bits, or Wishbone"
        )


def check_l2_cache(soc: Any) -> None:
    if soc.cpu.memory_buses and hasattr(soc, "l2_cache"):
        raise ValueError(
            f"sha3pipe_dma would reach the DRAM through the L2 cache, which {soc.cpu.name} "
            "bypasses; give the processor a coherent DMA port, or set the L2's size to 0"
        )


def check_yosys() -> None:
    """LiteX itself reports a Yosys that is missing."""
    program = shutil.which("yosys")
    if program is None:
        return
    banner = subprocess.run([program, "-V"], capture_output=True, text=True, check=True).stdout
    version = re.search(r"Yosys (\d+)\.(\d+)", banner)
    if version is None or (int(version[1]), int(version[2])) < OLDEST_YOSYS:
        oldest = ".".join(map(str, OLDEST_YOSYS))
        raise RuntimeError(
            f"{program} is {banner.strip()}; sha3pipe needs Yosys {oldest} or later, "
            "because older ones misread its RTL without a warning"
        )
