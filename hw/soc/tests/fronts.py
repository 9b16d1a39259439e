"""One way to read and write registers through each front. The two buses use stock masters."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import IntEnum
from typing import Any

from cocotb.triggers import FallingEdge, RisingEdge
from cocotb_bus.drivers.avalon import AvalonMaster
from cocotbext.axi import AxiLiteBus, AxiLiteMaster
from description import PERIPHERAL

# docs/hardware/soc.md promises that no access waits longer.
LONGEST_WAIT = 100
CUSTOM_1 = 0x2B


class Register(IntEnum):
    IDENTITY = PERIPHERAL.offset("IDENTITY") // 4
    FUNCTION = PERIPHERAL.offset("FUNCTION") // 4
    CONTROL = PERIPHERAL.offset("CONTROL") // 4
    STATUS = PERIPHERAL.offset("STATUS") // 4
    DATA = PERIPHERAL.offset("DATA") // 4
    DIGEST = PERIPHERAL.offset("DIGEST") // 4
    INTERRUPT = PERIPHERAL.offset("INTERRUPT") // 4
    CYCLES = PERIPHERAL.offset("CYCLES") // 4


class Front(ABC):
    irq: Any
    widest = 4

    @abstractmethod
    async def read(self, index: int) -> int: ...

    @abstractmethod
    async def write(self, index: int, value: int) -> None: ...

    @abstractmethod
    async def absorb(self, piece: bytes) -> None: ...


class Avalon(Front):
    def __init__(self, dut: Any) -> None:
        self.dut = dut
        self.irq = dut.avalon_irq_o
        self.master = AvalonMaster(dut, "avs", dut.clk_i)
        # The stock master enables every byte. This one leaves the enables to the test.
        self.narrow = AvalonMaster(dut, "avs", dut.clk_i)
        del self.narrow.bus.byteenable

    async def read(self, index: int) -> int:
        value = int(await self.master.read(index))
        await FallingEdge(self.dut.clk_i)
        return value

    async def write(self, index: int, value: int) -> None:
        await self.master.write(index, value)

    async def read_bytes(self, index: int, enables: int) -> int:
        self.dut.avs_byteenable.value = enables
        value = int(await self.narrow.read(index))
        await FallingEdge(self.dut.clk_i)
        return value

    async def write_bytes(self, index: int, value: int, enables: int) -> None:
        self.dut.avs_byteenable.value = enables
        await self.narrow.write(index, value)

    async def absorb(self, piece: bytes) -> None:
        await self.write_bytes(Register.DATA, with_noise(piece, 4), (1 << len(piece)) - 1)


class AxiLite(Front):
    def __init__(self, dut: Any) -> None:
        self.irq = dut.axil_irq_o
        bus = AxiLiteBus.from_prefix(dut, "s_axil")
        self.master = AxiLiteMaster(bus, dut.clk_i, dut.rst_ni, False)
        writer = self.master.write_if
        reader = self.master.read_if
        self.channels = [writer.aw_channel, writer.w_channel, writer.b_channel]
        self.channels += [reader.ar_channel, reader.r_channel]

    def pause_at_random(self, rng: random.Random) -> None:
        def pauses() -> Iterator[bool]:
            while True:
                yield rng.random() < 0.4

        for channel in self.channels:
            channel.set_pause_generator(pauses())

    async def read(self, index: int) -> int:
        return int(await self.master.read_dword(4 * index))

    async def write(self, index: int, value: int) -> None:
        await self.master.write_dword(4 * index, value)

    async def absorb(self, piece: bytes) -> None:
        await self.master.write(4 * Register.DATA, piece)


class Pcpi(Front):
    """PicoRV32's side of the port, but with no gap between instructions."""

    widest = 8

    def __init__(self, dut: Any) -> None:
        self.dut = dut
        self.irq = dut.pcpi_irq_o

    async def execute(self, word: int, operands: int = 0) -> int | None:
        """Returns rd, 0 if it is not written, or None for an illegal instruction."""
        dut = self.dut
        dut.pcpi_valid.value = 1
        dut.pcpi_insn.value = word
        dut.pcpi_rs2.value, dut.pcpi_rs1.value = divmod(operands, 1 << 32)
        for _ in range(LONGEST_WAIT):
            await RisingEdge(dut.clk_i)
            if dut.pcpi_ready.value or not dut.pcpi_wait.value:
                dut.pcpi_valid.value = 0
                result = int(dut.pcpi_rd.value) if dut.pcpi_wr.value else 0
                return result if dut.pcpi_ready.value else None
        raise AssertionError(f"instruction {word:#010x} hangs")

    async def read(self, index: int) -> int:
        value = await self.execute(encode(2, index, rd=5))
        assert value is not None
        return value

    async def write(self, index: int, value: int) -> None:
        assert await self.execute(encode(1, index, rs1=6), value) == 0

    async def absorb(self, piece: bytes) -> None:
        word = encode(0, len(piece) - 1, rs1=6, rs2=7)
        assert await self.execute(word, with_noise(piece, 8)) == 0


def encode(funct3: int, funct7: int, rd: int = 0, rs1: int = 0, rs2: int = 0) -> int:
    return funct7 << 25 | rs2 << 20 | rs1 << 15 | funct3 << 12 | rd << 7 | CUSTOM_1


def with_noise(piece: bytes, width: int) -> int:
    """The bytes that a write does not enable must not matter."""
    return int.from_bytes(piece.ljust(width, b"\xa5"), "little")
