"""Prints the tables on columns in docs/python.md. `cargo xtask python --bench columns` runs it."""

import hashlib
import hmac
import multiprocessing
import os
import random
import re
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

# Polars reads this as it loads.
os.environ["POLARS_MAX_THREADS"] = "1"

import pandas as pd
import polars as pl
import polars_hash
import pyarrow as pa

import sha3pipe

Contender = Callable[[], Any]

ROWS = 1_000_000
KEY = bytes(range(32))


def strings(count: int) -> list[str | None]:
    """Of 14 to 39 bytes, and a tenth null."""
    generator = random.Random(1)

    def string() -> str:
        return generator.randbytes(20).hex()[: generator.randint(14, 39)]

    return [None if generator.random() < 0.1 else string() for _ in range(count)]


def seconds(contender: Contender) -> float:
    """The CPU time of all threads, with the system's part and the time to free the result."""
    start = time.process_time()
    contender()
    return time.process_time() - start


def compare(case: str, peer: str, target: float, ours: Contender, theirs: Contender) -> None:
    """A core's speed drifts, so contenders take turns, and only ratios within a round count."""
    if pa.chunked_array(ours()) != pa.chunked_array(theirs()):
        raise AssertionError(f"{case}: the digests differ")
    times = [(seconds(ours), seconds(theirs)) for _ in range(5)]
    ratio = statistics.median(their_time / our_time for our_time, their_time in times)
    milliseconds = 1e3 * statistics.median(our_time for our_time, _ in times)
    print(f"| {case} | {peer} | {ratio:.1f} | {target} | {milliseconds:.0f} ms |", flush=True)


def compare_with_peers(values: list[str | None]) -> None:
    """Each side starts from a column of its library, and ends with one."""
    series = pd.Series(values)
    frame = pl.DataFrame({"text": values})

    def mapped(hexdigest: Callable[[str], str]) -> Contender:
        return lambda: series.map(hexdigest, na_action="ignore")

    print("| Case | Against | Ratio | Target | Time |\n|---|---|--:|--:|--:|")
    compare(
        "SHA3-256 in pandas",
        "`map` with `hashlib`",
        8,
        lambda: pd.Series.from_arrow(sha3pipe.hash_column("sha3-256", series, hex=True)),
        mapped(lambda text: hashlib.sha3_256(text.encode()).hexdigest()),
    )
    compare(
        "SHA3-256 in Polars",
        "`polars-hash`",
        3.5,
        lambda: pl.Series(sha3pipe.hash_column("sha3-256", frame["text"], hex=True)),
        lambda: frame.select(polars_hash.col("text").chash.sha3_256())["text"],
    )
    compare(
        "HMAC-SHA3-256 in pandas",
        "`map` with `hmac.digest`",
        15,
        lambda: pd.Series.from_arrow(
            sha3pipe.hash_column("hmac-sha3-256", series, hex=True, key=KEY)
        ),
        mapped(lambda text: hmac.digest(KEY, text.encode(), "sha3_256").hex()),
    )


def resident_bytes(field: str) -> int:
    status = Path("/proc/self/status").read_text()
    return 1024 * int(re.findall(rf"{field}:\s*(\d+) kB", status)[0])


def growth(rows: int) -> str:
    """Runs in a fresh process, whose peak memory no earlier result has raised."""
    column = pa.concat_arrays([pa.array(strings(100_000), pa.large_string())] * (rows // 100_000))

    def contender() -> object:
        return sha3pipe.hash_column("sha3-256", column, hex=True)

    # This resets the peak.
    Path("/proc/self/clear_refs").write_text("5")
    before = resident_bytes("VmRSS")
    contender()
    added = resident_bytes("VmHWM") - before
    median = statistics.median(seconds(contender) for _ in range(5))
    return f"| {rows:,} | {median / rows * 1e9:.0f} ns | {added / rows:.0f} B |"


def main() -> None:
    compare_with_peers(strings(ROWS))
    print("\n| Rows | Time a row | Added peak memory a row |\n|--:|--:|--:|")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for line in pool.imap(growth, [100_000, 1_000_000, 10_000_000]):
            print(line, flush=True)


if __name__ == "__main__":
    main()
