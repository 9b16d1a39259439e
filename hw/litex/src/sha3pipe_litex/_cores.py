"""Adds a core to a SoC: its RTL, registers, interrupt, bus master and C headers."""

import re
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from litex.build.lattice import LatticePlatform
from litex.build.tools import write_to_file
from litex.build.yosys_nextpnr_toolchain import YosysNextPNRToolchain
from litex.gen import LiteXModule
from litex.soc.integration.soc import SoCRegion
from litex.soc.interconnect import axi, wishbone
from migen import ClockSignal, Instance, ResetSignal, Signal

from . import _checks, _files
from ._bridge import MemoryBridge
from ._design import Design, elaborate

# A page, so that an operating system can map the registers alone. They repeat within it.
REGION_BYTES = 0x1000

# Such as `s_axil_awvalid`: an interface, one of its channels and a field.
AXI_PORT = re.compile(r"(s_axil|m_axi)_(aw|ar|w|b|r)(\w+)")


def add_peripheral(
    soc: Any, name: str = "sha3pipe_peripheral", *, origin: int | None = None, **parameters: int
) -> None:
    """Adds `sha3pipe_axil`, to which the processor writes one message at a time.

    Call it on a LiteX SoC before you build that. `name` names the core's region and its interrupt.
    `origin` is the address of its registers: a multiple of 4 KiB in an uncached region, which LiteX
    chooses by default. Any other keyword is a Verilog parameter of the module.

    Raises TypeError for a parameter that the module lacks, or that is no integer. Raises ValueError
    for a bad value, name or origin, for a big-endian processor, and for an AXI bus that does not
    have 32 bits. The build raises RuntimeError if it would run a Yosys that is too old.
    """
    sources = _files.sources("rtl/sha3pipe.f", "soc/sha3pipe_soc.f")
    design = elaborate("sha3pipe_axil", sources, parameters)
    _attach(soc, name, origin, Core(soc, design))


def add_dma(
    soc: Any, name: str = "sha3pipe_dma", *, origin: int | None = None, **parameters: int
) -> None:
    """Adds `sha3pipe_dma`, which hashes batches of messages straight from memory.

    The arguments and exceptions are those of `add_peripheral`. `STAGES` is 1 by default, since a
    32-bit bus cannot keep even one stage busy, and `ADDR_W` is the bus's.

    The build raises ValueError if the processor bypasses an L2 cache that the block would use.
    """
    defaults = {"STAGES": 1, "ADDR_W": soc.bus.address_width}
    design = elaborate("sha3pipe_dma", _files.sources("rtl/sha3pipe_dma.f"), defaults | parameters)
    core = DmaCore(soc, design)
    _attach(soc, name, origin, core)
    # A processor with coherent caches has a bus of its own for other masters.
    getattr(soc, "dma_bus", soc.bus).add_master(name, core.bridge.bus)


class Core(LiteXModule):  # type: ignore[misc]
    """An instance of a design, with its registers on Wishbone."""

    def __init__(self, soc: Any, design: Design, **interfaces: Any) -> None:
        # As an attribute, LiteX would take the SoC for a part of this module.
        self._context = SimpleNamespace(soc=soc, design=design)
        # LiteX wires `ev.irq` to the processor. The core's own registers enable and clear it.
        self.ev = SimpleNamespace(irq=Signal())
        # LiteX can narrow Wishbone without touching other registers, but not AXI4-Lite.
        self.registers = wishbone.Interface(data_width=32, address_width=32, addressing="word")
        interfaces["s_axil"] = axi.AXILiteInterface(data_width=32, address_width=32)
        self.adapter = axi.Wishbone2AXILite(self.registers, interfaces["s_axil"])

        items = []
        for name, value in design.parameters.items():
            # Migen would write an unsigned constant of the fewest bits.
            items.append(Instance.Parameter(name, Instance.PreformattedParam(str(value))))
        for name, port in design.ports.items():
            signal = self._signal(name, interfaces)
            if len(signal) > port.width:
                signal = signal[: port.width]
            direction = Instance.Input if port.is_input else Instance.Output
            items.append(direction(name, signal))
        self.specials += Instance(design.module, *items)

    def _signal(self, port: str, interfaces: dict[str, Any]) -> Any:
        if match := AXI_PORT.fullmatch(port):
            interface, channel, field = match.groups()
            return getattr(getattr(interfaces[interface], channel), field)
        return {"clk_i": ClockSignal(), "rst_ni": ~ResetSignal(), "irq_o": self.ev.irq}[port]

    def do_finalize(self) -> None:
        soc = self._context.soc
        builder = getattr(soc, "builder", None)
        uses_yosys = isinstance(soc.platform.toolchain, YosysNextPNRToolchain)
        if uses_yosys and (builder is None or builder.compile_gateware):
            _checks.check_yosys()
        if uses_yosys and isinstance(soc.platform, LatticePlatform):
            soc.platform.add_source(str(_files.LUT4_MACRO))
        for source in self._context.design.sources:
            soc.platform.add_source(str(source))
        if builder is not None:
            _write_headers(Path(builder.include_dir) / "sha3pipe")


class DmaCore(Core):
    def __init__(self, soc: Any, design: Design) -> None:
        port = axi.AXIInterface(
            data_width=design.ports["m_axi_rdata"].width,
            address_width=design.ports["m_axi_araddr"].width,
        )
        super().__init__(soc, design, m_axi=port)
        self.bridge = MemoryBridge(port, soc.bus.regions)

    def do_finalize(self) -> None:
        _checks.check_l2_cache(self._context.soc)
        super().do_finalize()


def _attach(soc: Any, name: str, origin: int | None, core: Core) -> None:
    region = SoCRegion(origin, REGION_BYTES, cached=False)
    _checks.check_bus(soc)
    _checks.check_name(soc, name)
    _checks.check_region(soc, region)
    soc.add_module(name, core)
    soc.bus.add_slave(name, core.registers, region)
    if soc.irq.enabled:
        soc.irq.add(name, use_loc_if_exists=True)


def _write_headers(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for header in _files.headers():
        # This leaves an unchanged file alone, so that make does not rebuild its users.
        write_to_file(folder / header.name, header.read_text())
