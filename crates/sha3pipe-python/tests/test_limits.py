"""Large input: the memory that it takes, and Ctrl-C."""

import subprocess
import sys
import tracemalloc

import pytest

import sha3pipe

# Only a guard against a hang. Without the signal, each call below would take many minutes.
PATIENCE_SECONDS = 60

COLUMNS = """
import numpy as np, pyarrow as pa
column_of_rows = {}
for rows in [1, 1 << 23]:
    offsets = np.arange(rows + 1) * (len(terabyte) // rows)
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(terabyte)]
    column_of_rows[rows] = pa.Array.from_buffers(pa.large_binary(), rows, buffers)
"""


def run_python(program: str) -> None:
    subprocess.run([sys.executable, "-c", program], check=True, timeout=PATIENCE_SECONDS)


@pytest.mark.parametrize("kind", [bytes, bytearray])
def test_a_generator_of_long_messages_takes_little_memory(kind: type[bytes]) -> None:
    tracemalloc.start()
    try:
        digests = sha3pipe.hash_many("turboshake128", (kind(1 << 20) for _ in range(100)))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert len(digests) == 100
    assert peak < 8 << 20


@pytest.mark.parametrize(
    ("call", "error"),
    [
        ("kt_128(customization=bytes(600 << 20))", "MemoryError"),
        ("new('x' * (600 << 20))", "ValueError"),
    ],
)
def test_an_argument_that_fills_the_memory_raises(call: str, error: str) -> None:
    run_python(f"""
import resource, sha3pipe
resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
try:
    sha3pipe.{call}
except {error}:
    pass
else:
    raise SystemExit("no exception")
""")


@pytest.mark.parametrize(
    "call",
    [
        "hash_many('sha3-256', [terabyte])",
        "hash_many('kmac128', [terabyte[: 1 << 28]] * 4000, key=b'k')",
        "hash_many('kt128', [terabyte], threads=2)",
        # The calling thread is soon done, and waits for the other.
        "hash_many('sha3-256', [terabyte[: 1 << 22], terabyte], threads=2)",
        "hash_chunks('sha3-256', terabyte, len(terabyte))",
        "hash_chunks('shake256', terabyte, 1 << 17, length=1)",
        "hash_chunks('shake256', terabyte, 1 << 17, length=1, threads=2)",
        "hash_column('sha3-256', column_of_rows[1])",
        "hash_column('sha3-256', column_of_rows[1 << 23], hex=True, threads=2)",
        "Hash._restore('shake128', sha3pipe.shake_128().__reduce__()[1][1], None, None, 1 << 60)",
    ],
)
def test_ctrl_c_ends_a_long_batch(call: str) -> None:
    run_python(f"""
import mmap, signal, sha3pipe
terabyte = memoryview(mmap.mmap(-1, 1 << 40, mmap.MAP_PRIVATE, mmap.PROT_READ))
{COLUMNS if "column" in call else ""}
signal.signal(signal.SIGVTALRM, signal.default_int_handler)
try:
    # This timer counts the work of the process, so it ends within the call on a busy machine too.
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.2)
    sha3pipe.{call}
except KeyboardInterrupt:
    pass
else:
    raise SystemExit("no exception")
""")
