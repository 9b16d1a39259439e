"""A VexRiscv with DRAM and both cores, for LiteX's simulator. It takes LiteX's SoC options."""

import argparse

from litedram.modules import MT48LC16M16
from litedram.phy.model import SDRAMPHYModel
from litex.build.generic_platform import Pins, Subsignal
from litex.build.io import CRG
from litex.build.sim import SimPlatform
from litex.build.sim.config import SimConfig
from litex.build.sim.platform import SimFinish
from litex.soc.integration.builder import Builder
from litex.soc.integration.soc_core import SoCCore, soc_core_argdict, soc_core_args

import sha3pipe_litex

CLOCK_HZ = 50_000_000

PINS = [
    ("sys_clk", 0, Pins(1)),
    (
        "serial",
        0,
        Subsignal("source_valid", Pins(1)),
        Subsignal("source_ready", Pins(1)),
        Subsignal("source_data", Pins(8)),
        Subsignal("sink_valid", Pins(1)),
        Subsignal("sink_ready", Pins(1)),
        Subsignal("sink_data", Pins(8)),
    ),
]

parser = argparse.ArgumentParser(description=__doc__)
soc_core_args(parser)
# With contents for the ROM, LiteX builds no BIOS. The Makefile puts a program there.
parser.set_defaults(uart_name="sim", integrated_rom_init=[0], timer_uptime=True)
options = soc_core_argdict(parser.parse_args())

platform = SimPlatform("SIM", PINS)
soc = SoCCore(platform, CLOCK_HZ, **options)
soc.crg = CRG(platform.request("sys_clk"))
soc.sim = SimFinish()

dram = MT48LC16M16(CLOCK_HZ, "1:1")
soc.dram_phy = SDRAMPHYModel(dram, data_width=16, clk_freq=CLOCK_HZ)
soc.add_sdram(phy=soc.dram_phy, module=dram, l2_cache_size=2048)

sha3pipe_litex.add_peripheral(soc)
sha3pipe_litex.add_dma(soc, CONTEXTS=1)

simulation = SimConfig(default_clk="sys_clk", default_clk_freq=CLOCK_HZ)
simulation.add_module("serial2console", "serial")
Builder(soc, output_dir="build").build(sim_config=simulation, run=False)
