"""What the package gives to a board's build, and what it refuses."""

import json
import os
import re
import tempfile
import unittest
from pathlib import Path
from typing import Any
from unittest import mock

from boards import artix7, ecp5, generate, soc_on
from litex.soc.interconnect import wishbone

from sha3pipe_litex import add_dma, add_peripheral

HW = Path(__file__).resolve().parents[2]


def listed(file_list: str) -> list[str]:
    return [Path(name).name for name in (HW / file_list).read_text().split()]


class Builds(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def files_read_by(self, script: str) -> list[str]:
        text = (self.folder / "gateware" / script).read_text()
        return re.findall(r"^read_verilog .*/(\w+\.sv)", text, re.MULTILINE)

    def test_yosys_reads_the_lut4_macro_and_then_each_file_once(self) -> None:
        soc = soc_on(ecp5())
        add_dma(soc)
        add_peripheral(soc)
        generate(soc, self.folder)
        expected = ["lut4.sv", *listed("rtl/sha3pipe_dma.f"), *listed("soc/sha3pipe_soc.f")]
        self.assertEqual(self.files_read_by("board.ys"), expected)

    def test_vivado_reads_the_portable_rtl(self) -> None:
        soc = soc_on(artix7())
        add_dma(soc)
        generate(soc, self.folder)
        self.assertEqual(self.files_read_by("board.tcl"), listed("rtl/sha3pipe_dma.f"))

    def test_parameters_reach_the_instance_and_set_the_width_of_its_port(self) -> None:
        soc = soc_on(artix7())
        add_dma(soc, STAGES=2, AXI_PROT=0)
        generate(soc, self.folder)
        verilog = (self.folder / "gateware/board.v").read_text()
        self.assertRegex(verilog, r"\.STAGES +\(2\)")
        self.assertRegex(verilog, r"\.AXI_PROT +\(0\)")
        self.assertEqual(soc.sha3pipe_dma.bridge.bus.data_width, 128)

    def test_two_cores_of_a_kind_have_their_own_addresses_and_interrupts(self) -> None:
        soc = soc_on(artix7())
        add_peripheral(soc, "left", origin=0x9000_0000)
        add_peripheral(soc, "right")
        generate(soc, self.folder)
        export = json.loads((self.folder / "csr.json").read_text())
        self.assertEqual(export["memories"]["left"]["base"], 0x9000_0000)
        self.assertEqual(export["memories"]["right"]["type"], "io")
        constants = export["constants"]
        self.assertNotEqual(constants["left_interrupt"], constants["right_interrupt"])

    def test_a_soc_without_a_processor_gets_no_interrupt(self) -> None:
        soc = soc_on(artix7(), cpu_type=None)
        add_dma(soc, origin=0x9000_0000)
        generate(soc, self.folder)
        self.assertEqual(soc.irq.locs, {})

    def generate_with_yosys(self, version: str) -> None:
        program = self.folder / "yosys"
        program.write_text(f"#!/bin/sh\necho 'Yosys {version} (git sha1 0)'\n")
        program.chmod(0o755)
        soc = soc_on(ecp5())
        add_peripheral(soc)
        with mock.patch.dict(os.environ, PATH=f"{self.folder}:{os.environ['PATH']}"):
            generate(soc, self.folder, compile_gateware=True)

    def test_only_an_old_yosys_is_refused(self) -> None:
        self.generate_with_yosys("0.69")
        self.generate_with_yosys("0.100+12")
        with self.assertRaisesRegex(RuntimeError, "Yosys 0.9 .*needs Yosys 0.69 or later"):
            self.generate_with_yosys("0.9")

    def test_an_l2_cache_that_the_processor_bypasses_is_refused(self) -> None:
        soc = soc_on(artix7())
        add_dma(soc)
        soc.cpu.memory_buses.append(wishbone.Interface())
        soc.l2_cache = wishbone.Cache(64, wishbone.Interface(), wishbone.Interface())
        with self.assertRaisesRegex(ValueError, "L2 cache, which vexriscv bypasses"):
            generate(soc, self.folder)


class Mistakes(unittest.TestCase):
    def test_a_bad_argument_is_named_and_leaves_the_soc_as_it_was(self) -> None:
        cases: list[tuple[dict[str, Any], type[Exception], str]] = [
            ({"STAGES": 5}, ValueError, "^sha3pipe_engine: STAGES must be 1, 2, 3"),
            ({"ADDR_W": 3}, ValueError, "^sha3pipe_dma: ADDR_W must be 32 to 64"),
            ({"DATA_W": 32}, ValueError, "DATA_W must be 64"),
            ({"CONTEXTS": -1}, ValueError, "CONTEXTS must be 1 to 32"),
            ({"STAGES": 2**32 + 1}, ValueError, "does not fit"),
            ({"STAGES": "2"}, TypeError, "STAGES must be an integer"),
            ({"stages": 2}, TypeError, "no parameter stages; it has STAGES, "),
            ({"OFFSET_W": 3}, TypeError, "no parameter OFFSET_W"),
            ({"origin": 0x9000_0040}, ValueError, "not a multiple of 0x1000"),
            ({"origin": 0x2000_0000}, ValueError, "0x20000000 is not in an uncached"),
            ({"name": "my-dma"}, ValueError, "cannot be part of a C macro"),
            ({"name": "uart"}, ValueError, "already has a uart"),
        ]
        soc = soc_on(artix7())
        regions = list(soc.bus.regions)
        for arguments, kind, message in cases:
            with self.subTest(arguments), self.assertRaisesRegex(kind, message):
                add_dma(soc, **arguments)
        self.assertEqual(list(soc.bus.regions), regions)

    def test_the_peripheral_has_none_of_the_dmas_parameters(self) -> None:
        with self.assertRaisesRegex(TypeError, "sha3pipe_axil has no parameter DESCRIPTORS"):
            add_peripheral(soc_on(artix7()), DESCRIPTORS=4)

    def test_a_wide_axi_bus_is_refused(self) -> None:
        soc = soc_on(artix7(), bus_standard="axi-lite", bus_data_width=64)
        with self.assertRaisesRegex(ValueError, "64-bit axi-lite bus"):
            add_peripheral(soc)

    def test_a_big_endian_processor_is_refused(self) -> None:
        soc = soc_on(artix7())
        soc.cpu.endianness = "big"
        with self.assertRaisesRegex(ValueError, "little-endian"):
            add_peripheral(soc)
