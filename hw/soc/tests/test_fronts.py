"""The registers of docs/hardware/soc.md through each front, against hashlib.

Run as a script with a build folder, it compiles sha3pipe_fronts and runs the tests below.
"""

import hashlib
import logging
import random
import sys
import warnings
from pathlib import Path
from typing import Any

import cocotb
import simulation
from cocotb.clock import Clock
from cocotb.simtime import get_sim_time
from cocotb.triggers import ClockCycles, RisingEdge
from cocotbext.axi import AxiResp
from description import PERIPHERAL, Behaviour
from fronts import LONGEST_WAIT, Avalon, AxiLite, Front, Pcpi, Register, encode

PERIOD_NS = 10
FINISH, ABORT, CLEAR_ERROR = PERIPHERAL.bits("CONTROL", "FINISH ABORT CLEAR_ERROR")
OPEN, BUSY, DONE, ERROR = PERIPHERAL.bits("STATUS", "OPEN BUSY DONE ERROR")
ADDRESS, WIDTH, VALUE, ORDER = (
    ERROR | PERIPHERAL.pack("STATUS", CAUSE=cause)
    for cause in ("ADDRESS", "WIDTH", "VALUE", "ORDER")
)
FUNCTIONS = ["sha3_256", "sha3_224", "sha3_256", "sha3_384", "sha3_512"]
SHAKES = {5: hashlib.shake_128, 6: hashlib.shake_256}
ABC = hashlib.sha3_256(b"abc").digest()

# The masters log every access, and use calls that cocotb has deprecated.
logging.getLogger("cocotb.sha3pipe_fronts").setLevel(logging.WARNING)
warnings.filterwarnings("ignore", category=DeprecationWarning, module="cocotb(ext|_bus)")

test = cocotb.test(timeout_time=2, timeout_unit="ms")
on_each_front = cocotb.parametrize(kind=[Avalon, AxiLite, Pcpi])


async def start(dut: Any, kind: type) -> Any:
    Clock(dut.clk_i, PERIOD_NS, unit="ns").start()
    dut.rst_ni.value = 0
    front = kind(dut)
    await ClockCycles(dut.clk_i, 2)
    dut.rst_ni.value = 1
    await RisingEdge(dut.clk_i)
    return front


def now() -> int:
    return round(get_sim_time("ns") / PERIOD_NS)


async def read_digest(front: Front, length: int) -> bytes:
    words = [await front.read(Register.DIGEST) for _ in range(0, length, 4)]
    digest = b"".join(word.to_bytes(4, "little") for word in words)
    assert not any(digest[length:])
    return digest[:length]


async def hash_abc(front: Front) -> bytes:
    await front.absorb(b"abc")
    await front.write(Register.CONTROL, FINISH)
    return await read_digest(front, 32)


async def expect_error(front: Front, status: int) -> None:
    assert await front.read(Register.STATUS) & ~(OPEN | BUSY | DONE) == status
    await front.write(Register.CONTROL, CLEAR_ERROR)


@test
@on_each_front
async def random_messages_match_hashlib(dut: Any, kind: type) -> None:
    front = await start(dut, kind)
    rng = random.Random(1)
    if kind is AxiLite:
        front.pause_at_random(rng)
    lengths = [0, 143, 136, 105, 72, 168, 135] + [rng.randrange(300) for _ in range(7)]
    for turn, length in enumerate(lengths):
        message = rng.randbytes(length)
        code = turn % 7
        out_len = rng.randrange(1, 400)
        await front.write(Register.FUNCTION, code | out_len << 16)
        assert await front.read(Register.FUNCTION) == code | out_len << 16
        rest = message
        while rest:
            count = rng.randint(1, front.widest)
            await front.absorb(rest[:count])
            rest = rest[count:]
        await front.write(Register.CONTROL, FINISH)
        if code in SHAKES:
            expected = SHAKES[code](message).digest(out_len)
        else:
            expected = hashlib.new(FUNCTIONS[code], message).digest()
        assert await read_digest(front, len(expected)) == expected
        assert await front.read(Register.STATUS) == 0


@test
@on_each_front
async def status_interrupt_and_cycles_follow_a_message(dut: Any, kind: type) -> None:
    front = await start(dut, kind)
    assert await front.read(Register.IDENTITY) == 0x5333_0001
    for register in Register.FUNCTION, Register.STATUS, Register.INTERRUPT, Register.CYCLES:
        assert await front.read(register) == 0
    await front.write(Register.INTERRUPT, DONE)
    assert await front.read(Register.INTERRUPT) == DONE
    for pause in 200, 50:
        await front.absorb(b"abc")
        began = now()
        assert await front.read(Register.STATUS) == OPEN
        await ClockCycles(dut.clk_i, pause)
        await front.write(Register.CONTROL, FINISH)
        assert await front.read(Register.STATUS) == BUSY
        assert not front.irq.value
        await RisingEdge(front.irq)
        elapsed = now() - began
        assert await front.read(Register.STATUS) == DONE
        assert await read_digest(front, 32) == ABC
        # A write's response takes up to two cycles to reach the test.
        assert 0 <= await front.read(Register.CYCLES) - elapsed <= 2
        assert not front.irq.value


@test
@on_each_front
async def a_wrong_access_is_flagged_and_changes_nothing(dut: Any, kind: type) -> None:
    front = await start(dut, kind)
    await front.write(Register.INTERRUPT, ERROR)

    async def refuse(status: int, index: int, value: int | None = None) -> None:
        assert not front.irq.value
        if value is None:
            assert await front.read(index) == 0
        else:
            await front.write(index, value)
        await ClockCycles(dut.clk_i, 1)
        assert front.irq.value
        await expect_error(front, status)
        await ClockCycles(dut.clk_i, 1)

    await refuse(ORDER, Register.DIGEST)
    for value in 10, 14, 1 << 4, 1 << 15:
        await refuse(VALUE, Register.FUNCTION, value | 1)
    await front.absorb(b"abc")
    for index in [Register.CONTROL, Register.DATA, *range(8, 16)]:
        await refuse(ADDRESS, index)
    read_only = [Register.IDENTITY, Register.STATUS, Register.DIGEST, Register.CYCLES]
    for index in [*read_only, *range(8, 16)]:
        await refuse(ADDRESS, index, ABORT)
    for value in FINISH | ABORT, ABORT | 8, FINISH | 1 << 31:
        await refuse(VALUE, Register.CONTROL, value)
    await refuse(VALUE, Register.INTERRUPT, OPEN)
    await refuse(ORDER, Register.FUNCTION, 4)
    await refuse(ORDER, Register.DIGEST)
    await front.write(Register.CONTROL, FINISH)
    for index in Register.DATA, Register.CONTROL, Register.FUNCTION:
        await refuse(ORDER, index, 1)
    assert await read_digest(front, 32) == ABC
    await refuse(ORDER, Register.DIGEST)

    # The first cause stays, through later faults and an abort.
    await front.read(8)
    await front.read(Register.DIGEST)
    await front.write(Register.CONTROL, ABORT)
    await expect_error(front, ADDRESS)


@test
@on_each_front
async def random_accesses_never_hang_and_an_abort_recovers(dut: Any, kind: type) -> None:
    front = await start(dut, kind)
    rng = random.Random(2)
    likely = [Register.DATA] * 12 + [Register.DIGEST] * 4 + list(range(10))
    for _ in range(25):
        await front.write(Register.FUNCTION, rng.randrange(8) | rng.randrange(600) << 16)
        for _ in range(rng.randrange(70)):
            index = rng.choice(likely)
            began = now()
            if index == Register.DIGEST or rng.random() < 0.1:
                await front.read(index)
            else:
                await front.write(index, FINISH if index == Register.CONTROL else rng.randrange(16))
            assert now() - began <= LONGEST_WAIT
        await front.write(Register.CONTROL, ABORT | CLEAR_ERROR)
        await front.write(Register.FUNCTION, 0)
        assert await hash_abc(front) == ABC
        assert await front.read(Register.STATUS) == 0


@test
async def avalon_checks_byte_enables(dut: Any) -> None:
    front = await start(dut, Avalon)
    for enables in set(range(16)) - {1, 3, 7, 15}:
        await front.write_bytes(Register.DATA, 0, enables)
        await expect_error(front, WIDTH if enables else 0)
    await front.write_bytes(Register.FUNCTION, 4, 0b0011)
    await expect_error(front, WIDTH)
    dut.avs_read.value = 1
    await front.write(Register.DATA, 0)
    dut.avs_read.value = 0
    await expect_error(front, WIDTH)
    assert await hash_abc(front) == ABC


@test
async def avalon_loses_no_digest_word_to_a_narrow_read(dut: Any) -> None:
    front = await start(dut, Avalon)
    await front.absorb(b"abc")
    await front.write(Register.CONTROL, FINISH)
    for enables in range(15):
        assert await front.read_bytes(Register.DIGEST, enables) == 0
        await expect_error(front, WIDTH if enables else 0)
    assert await front.read_bytes(Register.IDENTITY, 0b1100) >> 16 == 0x5333
    words = [await front.read(Register.DIGEST) for _ in range(8)]
    assert b"".join(word.to_bytes(4, "little") for word in words) == ABC


@test
async def axi_answers_a_wrong_access_with_slverr(dut: Any) -> None:
    front = await start(dut, AxiLite)
    assert (await front.master.write(4 * Register.DATA + 1, b"x")).resp == AxiResp.SLVERR
    await expect_error(front, WIDTH)
    assert (await front.master.read(4 * Register.DIGEST, 4)).resp == AxiResp.SLVERR
    assert (await front.master.read(4 * Register.STATUS, 4)).resp == AxiResp.OKAY
    assert (await front.master.write(4 * Register.DATA, b"x")).resp == AxiResp.OKAY


@test
async def axi_serves_reads_amid_back_to_back_writes(dut: Any) -> None:
    front = await start(dut, AxiLite)
    message = random.Random(3).randbytes(800)
    await front.write(Register.FUNCTION, 4)
    pieces = [message[at : at + 4] for at in range(0, len(message), 4)]
    writes = [cocotb.start_soon(front.absorb(piece)) for piece in pieces]
    for _ in range(10):
        assert await front.read(Register.FUNCTION) == 4
    assert not writes[-1].done()
    await writes[-1]
    await front.write(Register.CONTROL, FINISH)
    assert await read_digest(front, 64) == hashlib.sha3_512(message).digest()


@test
async def an_instruction_waits_while_the_engine_is_full(dut: Any) -> None:
    front = await start(dut, Pcpi)
    message = random.Random(4).randbytes(20 * 72)
    await front.write(Register.FUNCTION, 4)
    began = now()
    for at in range(0, len(message), 8):
        await front.absorb(message[at : at + 8])
    assert now() - began > len(message) // 8
    await front.write(Register.CONTROL, FINISH)
    assert await read_digest(front, 64) == hashlib.sha3_512(message).digest()


@test
async def other_encodings_are_illegal(dut: Any) -> None:
    front = await start(dut, Pcpi)
    words = [encode(funct3, 0) for funct3 in range(3, 8)]
    words += [encode(0, 8), encode(1, 16), encode(2, 16), encode(0, 0, rd=1), encode(1, 4, rd=1)]
    words += [encode(1, 4, rs2=1), encode(2, 0, rs1=1), encode(2, 0, rs2=1)]
    words += [encode(0, 0) ^ 1 << bit for bit in range(7)]
    for word in words:
        assert await front.execute(word) is None
    assert await front.read(Register.STATUS) == 0


async def probe(front: Front, index: int) -> Behaviour:
    async def was_served() -> bool:
        status = await front.read(Register.STATUS)
        await front.write(Register.CONTROL, ABORT | CLEAR_ERROR)
        return status & ~(OPEN | BUSY | DONE) not in (ADDRESS, VALUE)

    value = await front.read(index)
    readable = await was_served()
    taken = kept = 0
    for bit in (1 << place for place in range(32)):
        await front.write(index, bit)
        if await was_served():
            taken |= bit
            kept |= bit & await front.read(index)
            await front.write(index, 0)
            await was_served()
    return Behaviour(value if readable else None, taken, kept)


@test
async def the_registers_are_as_described(dut: Any) -> None:
    front = await start(dut, Pcpi)
    for index in range(16):
        dut.rst_ni.value = 0
        await ClockCycles(dut.clk_i, 2)
        dut.rst_ni.value = 1
        assert await probe(front, index) == PERIPHERAL.behaviour(4 * index), f"register {index}"


def main(build: Path) -> int:
    sources = [
        *simulation.listed_files("rtl/sha3pipe.f"),
        *simulation.listed_files("soc/sha3pipe_soc.f"),
        simulation.HW / "soc/tests/sha3pipe_fronts.sv",
    ]
    return simulation.run(
        "test_fronts",
        top="sha3pipe_fronts",
        flags=["--assert", "--no-public-flat-rw"],
        sources=sources,
        defines={"SHA3PIPE_ASSERT": 1},
        build_dir=build,
    )


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
