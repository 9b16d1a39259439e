"""sha3pipe_dma between cocotbext-axi's master and RAM, against hashlib and its SystemRDL.

Run as a script with a build folder, it compiles the block and runs the tests below.
"""

import hashlib
import logging
import random
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cocotb
import simulation
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles, RisingEdge
from cocotbext.axi import AxiBus, AxiLiteBus, AxiLiteMaster, AxiRam, AxiResp
from description import DESCRIPTOR, DMA, Behaviour

WORD = 16
MAX_ORDER = 4
ADDR_W = 40
PARAMETERS = {"STAGES": 1, "CONTEXTS": 4, "BUFFER_BLOCKS": 8}
PARAMETERS |= {"DATA_W": 8 * WORD, "DESCRIPTORS": 1 << MAX_ORDER, "ADDR_W": ADDR_W}
PAGE = 4096
SLOT = 32
ORDER = 3
# The ring lies across a 4 KiB edge.
RING = PAGE - 3 * SLOT
FUNCTIONS = ["SHA3_224", "SHA3_256", "SHA3_384", "SHA3_512", "SHAKE128", "SHAKE256"]
START, STOP, CLEAR_COMPLETED = DMA.bits("CONTROL", "START STOP CLEAR_COMPLETED")
RUNNING, STOPPED, IDLE = DMA.bits("STATUS", "RUNNING STOPPED IDLE")
COMPLETED, STATUS_LOST, REFUSED = DMA.bits("STATUS", "COMPLETED STATUS_LOST REFUSED")

# The components log every access and error, and use calls that cocotb has deprecated.
logging.getLogger("cocotb.sha3pipe_dma").setLevel(logging.ERROR)
warnings.filterwarnings("ignore", category=DeprecationWarning, module="cocotbext")

test = cocotb.test(timeout_time=1, timeout_unit="ms")


@dataclass
class Message:
    descriptors: list[dict[str, int]]
    digest: bytes
    status: str = "DONE"


class Bench:
    """The block and its memory, with a copy of what that memory must hold."""

    def __init__(self, dut: Any, seed: int) -> None:
        self.dut = dut
        self.rng = random.Random(seed)
        Clock(dut.clk_i, 10, unit="ns").start()
        clock_and_reset = (dut.clk_i, dut.rst_ni, False)
        self.master = AxiLiteMaster(AxiLiteBus.from_prefix(dut, "s_axil"), *clock_and_reset)
        self.expected = bytearray(self.rng.randbytes(256 * PAGE))
        self.ram = AxiRam(AxiBus.from_prefix(dut, "m_axi"), *clock_and_reset, size=256 * PAGE)
        self.ram.write(0, self.expected)
        self.ram.read_if._read = self.read_word
        self.ram.write_if._write = self.write_bytes
        self.readable = set(range(RING // WORD, (RING + (SLOT << ORDER)) // WORD))
        self.failing_reads: set[int] = set()
        self.failing_writes: set[int] = set()
        self.stray_reads: list[int] = []
        self.page = 2
        self.tail = 0
        for end in (self.master, self.ram):
            writer = end.write_if
            reader = end.read_if
            channels = [writer.aw_channel, writer.w_channel, writer.b_channel]
            for channel in [*channels, reader.ar_channel, reader.r_channel]:
                channel.set_pause_generator(self.pauses(self.rng.choice([0, 0.2, 0.6])))

    def pauses(self, share: float) -> Iterator[bool]:
        while True:
            yield self.rng.random() < share

    async def read_word(self, address: int, length: int) -> bytes:
        """The RAM answers an exception with SLVERR."""
        if address // WORD not in self.readable:
            self.stray_reads.append(address)
        if address // WORD in self.failing_reads:
            raise OSError
        return bytes(self.ram.read(address, length))

    async def write_bytes(self, address: int, data: bytes) -> None:
        if address // WORD in self.failing_writes:
            raise OSError
        self.ram.write(address, data)

    async def read(self, register: str) -> int:
        return int(await self.master.read_dword(DMA.offset(register)))

    async def write(self, register: str, value: int) -> bool:
        return await self.write_at(DMA.offset(register), value)

    async def write_at(self, offset: int, value: int) -> bool:
        reply = await self.master.write(offset, value.to_bytes(4, "little"))
        return bool(reply.resp == AxiResp.OKAY)

    async def wait_for(self, event: str) -> None:
        assert await self.write("INTERRUPT", DMA.pack("INTERRUPT", **{event: 1}))
        while not self.dut.irq_o.value:
            await RisingEdge(self.dut.clk_i)
        assert await self.read("STATUS") & DMA.pack("STATUS", **{event: 1})
        assert await self.write("INTERRUPT", 0)
        assert not self.dut.irq_o.value

    async def reset(self) -> None:
        self.dut.rst_ni.value = 0
        await ClockCycles(self.dut.clk_i, 2)
        self.dut.rst_ni.value = 1
        await self.wait_for("STOPPED")

    async def start(self) -> None:
        self.tail = 0
        assert await self.write("RING_LOW", RING) and await self.write("RING_ORDER", ORDER)
        assert await self.write("CONTROL", START)

    def place(self, length: int) -> int:
        """Unused bytes, most often across a 4 KiB edge."""
        self.page += 1
        return self.page * PAGE - self.rng.randrange(length + 40)

    def message(self, parts: int, most_bytes: int = 600) -> Message:
        function = self.rng.choice(FUNCTIONS)
        descriptors = []
        data = b""
        for _ in range(parts):
            length = self.rng.randrange(self.rng.choice([3, 40, most_bytes, most_bytes]))
            source = self.place(length)
            self.readable |= {address // WORD for address in range(source, source + length)}
            descriptors.append({"SOURCE": source, "LENGTH": length, "CONTROL": 0})
            data += self.expected[source : source + length]
        if function.startswith("SHAKE"):
            shake = hashlib.shake_128 if function == "SHAKE128" else hashlib.shake_256
            digest = shake(data).digest(self.rng.randrange(1, 300))
        else:
            digest = hashlib.new(function.lower(), data).digest()
        control = DESCRIPTOR.pack("CONTROL", FUNCTION=function, FIRST=1, OUTPUT_LENGTH=len(digest))
        descriptors[0] |= {"CONTROL": control, "DESTINATION": self.place(len(digest))}
        descriptors[-1]["CONTROL"] |= DESCRIPTOR.pack("CONTROL", LAST=1)
        return Message(descriptors, digest)

    def slot(self, number: int) -> int:
        return RING + SLOT * (number % (1 << ORDER))

    async def submit(self, messages: list[Message]) -> None:
        for message in messages:
            for descriptor in message.descriptors:
                for name, value in (descriptor | {"STATUS": 0}).items():
                    address = self.slot(self.tail) + DESCRIPTOR.offset(name)
                    data = value.to_bytes(DESCRIPTOR.registers[name].size, "little")
                    self.ram.write(address, data)
                    self.expected[address : address + len(data)] = data
                self.tail += 1
            status = self.slot(self.tail - 1) + DESCRIPTOR.offset("STATUS")
            self.expected[status] = DESCRIPTOR.pack("STATUS", CODE=message.status)
            if message.status in ("DONE", "DESTINATION_ERROR", "PENDING"):
                destination = message.descriptors[0]["DESTINATION"]
                for address, byte in enumerate(message.digest, destination):
                    if address // WORD not in self.failing_writes:
                        self.expected[address] = byte
        assert await self.write("TAIL", self.tail)

    async def run(self, messages: list[Message]) -> None:
        await self.submit(messages)
        await self.wait_for("IDLE")
        found = self.ram.read(0, len(self.expected))
        if found != self.expected:
            wrong = [hex(at) for at, byte in enumerate(found) if byte != self.expected[at]]
            raise AssertionError(f"the bytes at these addresses are wrong: {wrong}")
        assert not self.stray_reads


async def started(dut: Any, seed: int) -> Bench:
    bench = Bench(dut, seed)
    await bench.reset()
    await bench.start()
    return bench


@test
@cocotb.parametrize(seed=[1, 2])
async def random_rings_match_hashlib_and_change_nothing_else(dut: Any, seed: int) -> None:
    bench = await started(dut, seed)
    for shape in [[1, 2, 1, 1], [1] * 8, [3, 1, 3], [1, 4, 1], [8]]:
        await bench.run([bench.message(parts) for parts in shape])
    assert await bench.read("STATUS") == RUNNING | IDLE | COMPLETED


@test
async def each_fault_fails_its_message_alone(dut: Any) -> None:
    bench = await started(dut, 3)
    statuses = ["DESCRIPTOR_ERROR", "SOURCE_ERROR", "DESTINATION_ERROR"]
    for status in [*statuses, "BAD_FRAMING", "BAD_CONTROL", "BAD_ADDRESS"]:
        messages = [bench.message(parts, 200) for parts in (1, 2, 1)]
        messages[1].status = status
        first, last = messages[1].descriptors
        if status == "DESCRIPTOR_ERROR":
            bench.failing_reads.add(bench.slot(bench.tail + 2) // WORD)
        elif status == "SOURCE_ERROR":
            first["LENGTH"] += 1
            bench.readable.add((first["SOURCE"] + first["LENGTH"] - 1) // WORD)
            bench.failing_reads.add(first["SOURCE"] // WORD)
        elif status == "DESTINATION_ERROR":
            bench.failing_writes.add(first["DESTINATION"] // WORD)
        elif status == "BAD_FRAMING":
            last["CONTROL"] = 0
        elif status == "BAD_CONTROL":
            first["CONTROL"] &= 0xFFFF
        else:
            first["DESTINATION"] |= 1 << ADDR_W
        await bench.run(messages)
        bench.failing_reads.clear()

    assert await bench.write("CONTROL", CLEAR_COMPLETED)
    assert await bench.read("STATUS") == RUNNING | IDLE
    lost = bench.message(1)
    lost.status = "PENDING"
    bench.failing_writes.add((bench.slot(bench.tail) + DESCRIPTOR.offset("STATUS")) // WORD)
    await bench.run([lost])
    await bench.wait_for("STATUS_LOST")
    await bench.wait_for("COMPLETED")


@test
async def a_stop_leaves_no_burst_open(dut: Any) -> None:
    bench = await started(dut, 4)
    for cycles in (10, 90, 400):
        await bench.submit([bench.message(1, 2000) for _ in range(8)])
        before = bench.ram.read(0, len(bench.expected))
        await ClockCycles(dut.clk_i, cycles)
        assert await bench.write("CONTROL", STOP)
        await bench.wait_for("STOPPED")
        reader = bench.ram.read_if
        writer = bench.ram.write_if
        assert reader.ar_channel.empty() and writer.aw_channel.empty() and writer.w_channel.empty()
        assert reader.r_channel.idle() and writer.b_channel.idle()
        found = bench.ram.read(0, len(bench.expected))
        assert found != bench.expected, "the stop came too late to test anything"
        assert all(byte in either for byte, *either in zip(found, before, bench.expected))
        bench.expected[:] = found
        await bench.start()
    await bench.run([bench.message(2), bench.message(1)])


@test
async def the_registers_are_as_described(dut: Any) -> None:
    bench = Bench(dut, 5)
    await bench.reset()
    sizes = DMA.pack("CAPABILITIES", MAX_ORDER=MAX_ORDER, ADDRESS_BITS=ADDR_W, WORD_BYTES=WORD)
    expected = {offset: DMA.behaviour(offset) for offset in range(0, 64, 4)}
    # What depends on the parameters or on the state. TAIL is tried below, on a running block.
    expected[DMA.offset("CAPABILITIES")] = Behaviour(sizes, 0, 0)
    expected[DMA.offset("STATUS")] = Behaviour(STOPPED, 0, 0)
    limits = {"RING_ORDER": 2 * MAX_ORDER - 1, "RING_HIGH": (1 << ADDR_W - 32) - 1, "TAIL": 0}
    for name, bits in limits.items():
        reset, taken, kept = expected[DMA.offset(name)]
        expected[DMA.offset(name)] = Behaviour(reset, taken & bits, kept & bits)

    for offset, behaviour in expected.items():
        assert await bench.write("CONTROL", DMA.pack("CONTROL", CLEAR_REFUSED=1))
        reply = await bench.master.read(offset, 4)
        taken = 0
        kept = 0
        reset = int.from_bytes(reply.data, "little") if reply.resp == AxiResp.OKAY else None
        for bit in (1 << place for place in range(32)):
            if await bench.write_at(offset, bit):
                taken |= bit
                kept |= bit & await bench.master.read_dword(offset)
                assert await bench.write_at(offset, 0)
        assert Behaviour(reset, taken, kept) == behaviour, f"offset {offset:#x}"
        await bench.wait_for("STOPPED")

    await bench.start()
    assert await bench.write("CONTROL", DMA.pack("CONTROL", CLEAR_REFUSED=1))
    assert await bench.read("STATUS") == RUNNING | IDLE
    for name, value in [("CONTROL", START), ("RING_LOW", 0), ("TAIL", 9), ("TAIL", 1 << 16)]:
        assert not await bench.write(name, value)
    assert (await bench.master.write(DMA.offset("TAIL"), b"\x01")).resp == AxiResp.SLVERR
    assert await bench.read("STATUS") == RUNNING | IDLE | REFUSED
    await bench.wait_for("REFUSED")
    assert await bench.write("TAIL", 8) and await bench.read("TAIL") == 8


def main(build: Path) -> int:
    return simulation.run(
        "test_dma",
        top="sha3pipe_dma",
        sources=simulation.listed_files("rtl/sha3pipe_dma.f"),
        parameters=PARAMETERS,
        build_dir=build,
    )


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
