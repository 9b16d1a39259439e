"""An outside client: cocotbext-axi's stock source and sink, against hashlib.

Run as a script with a build folder, it compiles sha3pipe_axis and runs the tests below.
"""

import hashlib
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cocotb
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles
from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner
from cocotbext.axi import AxiStreamBus, AxiStreamFrame, AxiStreamSink, AxiStreamSource

RESULTS_PER_PACKET = 3
IDLE_CYCLES = 200
ABORT = 1 << 4
FUNCTIONS = ["sha3_256", "sha3_224", "sha3_256", "sha3_384", "sha3_512"]
SHAKES = {5: hashlib.shake_128, 6: hashlib.shake_256}


def pauses(rng: random.Random) -> Iterator[bool]:
    while True:
        yield rng.random() < 0.3


async def start(dut: Any, rng: random.Random) -> tuple[Any, Any]:
    Clock(dut.aclk, 10, unit="ns").start()
    clock_and_reset = (dut.aclk, dut.aresetn, False)
    source = AxiStreamSource(AxiStreamBus.from_prefix(dut, "s_axis"), *clock_and_reset)
    sink = AxiStreamSink(AxiStreamBus.from_prefix(dut, "m_axis"), *clock_and_reset)
    for end in (source, sink):
        end.log.setLevel("WARNING")
        end.set_pause_generator(pauses(rng))
    dut.aresetn.value = 0
    await ClockCycles(dut.aclk, 2)
    dut.aresetn.value = 1
    return source, sink


@cocotb.test(timeout_time=5, timeout_unit="ms")
async def random_messages_match_hashlib(dut: Any) -> None:
    rng = random.Random(1)
    source, sink = await start(dut, rng)
    digests = []
    tids = []
    for _ in range(40 * RESULTS_PER_PACKET):
        message = rng.randbytes(rng.randrange(1, 500))
        code = rng.randrange(7)
        length = rng.randrange(1, 400)
        tid = rng.randrange(16)
        await source.send(AxiStreamFrame(message, tid=tid, tuser=code | length << 16))
        if code in SHAKES:
            digests.append(SHAKES[code](message).digest(length))
        else:
            digests.append(hashlib.new(FUNCTIONS[code], message).digest())
        tids.append(tid)
    for first in range(0, len(digests), RESULTS_PER_PACKET):
        group = slice(first, first + RESULTS_PER_PACKET)
        packet = await sink.recv()
        assert packet.tdata == b"".join(digests[group])
        assert not packet.tuser
        packet.normalize()
        assert set(packet.tid) == {tids[first]}


@cocotb.test(timeout_time=1, timeout_unit="ms")
async def a_flagged_result_ends_its_packet(dut: Any) -> None:
    source, sink = await start(dut, random.Random(2))
    for user in [0, ABORT] + [0] * RESULTS_PER_PACKET:
        await source.send(AxiStreamFrame(b"abc", tid=0, tuser=user))
    digest = hashlib.sha3_256(b"abc").digest()
    short = await sink.recv()
    whole = await sink.recv()
    assert (short.tdata, short.tuser[-1]) == (digest + b"\x01", 1)
    assert whole.tdata == digest * RESULTS_PER_PACKET


@cocotb.test(timeout_time=1, timeout_unit="ms")
async def a_packet_ends_when_no_result_follows(dut: Any) -> None:
    source, sink = await start(dut, random.Random(3))
    digest = hashlib.sha3_256(b"abc").digest()
    for tid in range(RESULTS_PER_PACKET + 2):
        await source.send(AxiStreamFrame(b"abc", tid=tid, tuser=0))
        await source.wait()
        # A pause that is shorter than IDLE_CYCLES ends no packet.
        await ClockCycles(dut.aclk, IDLE_CYCLES - 20)
    whole = await sink.recv()
    rest = await sink.recv()
    assert (whole.tdata, whole.tid) == (digest * RESULTS_PER_PACKET, 0)
    assert (rest.tdata, rest.tid) == (digest * 2, RESULTS_PER_PACKET)


def main(build: Path) -> int:
    rtl = Path(__file__).resolve().parent.parent / "rtl"
    names = [*(rtl / "sha3pipe.f").read_text().split(), "sha3pipe_axis.v"]
    runner = get_runner("verilator")
    runner.build(
        sources=[rtl / name for name in names],
        hdl_toplevel="sha3pipe_axis",
        parameters={
            "STAGES": 2,
            "RESULTS_PER_PACKET": RESULTS_PER_PACKET,
            "IDLE_CYCLES": IDLE_CYCLES,
        },
        build_args=["-Wall", "--assert", "-CFLAGS", "-O0", "--output-split", "0"],
        defines={"SHA3PIPE_ASSERT": 1},
        build_dir=build,
        timescale=("1ns", "1ps"),
    )
    results = runner.test(test_module="test_engine", hdl_toplevel="sha3pipe_axis")
    tests, failures = get_results(results)
    return int(failures > 0 or tests == 0)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
