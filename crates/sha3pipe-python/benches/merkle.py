"""Prints the Python figures of docs/merkle.md. `cargo xtask bench-merkle` runs it.

Times are the thread's CPU time, with that of its page faults.
"""

import gc
import multiprocessing
import random
import resource
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from sha3pipe import MerkleTree

Result = TypeVar("Result")

TYPES = ["address", "uint256"]
ROWS = 1_000_000
# A million would take minutes. Its time for each row only grows with their count.
PEER_ROWS = 10_000
ROUNDS = 7


def make_rows(count: int) -> list[list[object]]:
    """Addresses as text, and amounts of up to 80 bits: about a million tokens of 18 decimals."""
    generator = random.Random(1)
    gc.disable()
    rows = [["0x" + generator.randbytes(20).hex(), generator.getrandbits(80)] for _ in range(count)]
    gc.enable()
    # No timed call should pay for the collector's first look at them.
    gc.freeze()
    return rows


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    start = time.thread_time()
    result = work()
    return result, time.thread_time() - start


def speed() -> None:
    """A core's speed drifts, so contenders take turns, and only ratios within a round count."""
    from multiproof import StandardMerkleTree

    rows = make_rows(ROWS)
    few = rows[:PEER_ROWS]
    expected_root = "0x" + MerkleTree.standard(few, TYPES).root.hex()
    rounds = []
    for _ in range(ROUNDS):
        root, peer_time = timed(lambda: StandardMerkleTree.of(few, TYPES).root)
        if root != expected_root:
            raise AssertionError("the roots differ")
        tree, tree_time = timed(lambda: MerkleTree.standard(rows, TYPES))
        proofs, proofs_time = timed(tree.proofs)
        _, free_time = timed(proofs.clear)
        del tree
        rounds.append(
            {
                "tree": tree_time,
                "lead": (peer_time / PEER_ROWS) / (tree_time / ROWS),
                "proofs": proofs_time,
                "proofs to tree": proofs_time / tree_time,
                "freed": proofs_time + free_time,
                "freed to tree": (proofs_time + free_time) / tree_time,
            }
        )
    median = {name: statistics.median(figures[name] for figures in rounds) for name in rounds[0]}

    def report(case: str, seconds: float, ratio: str) -> None:
        print(f"| Python: {case} | {seconds * 1e3:.0f} ms | {ratio} |", flush=True)

    lead = f"{median['lead']:.0f} times as fast as `multiproof`, for each row"
    report("`MerkleTree.standard`", median["tree"], lead)
    report("`proofs()`", median["proofs"], f"{median['proofs to tree']:.2f} times the tree")
    report(
        "the same, and to free them",
        median["freed"],
        f"{median['freed to tree']:.2f} times the tree",
    )


def peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024


def growth_row(count: int) -> str:
    rows = make_rows(count)
    with_rows = peak_bytes()
    tree, tree_time = timed(partial(MerkleTree.standard, rows, TYPES))
    with_tree = peak_bytes()
    rows.clear()
    _, proofs_time = timed(tree.proofs)
    cells = [
        f"{count:,}",
        f"{tree_time / count * 1e9:.0f} ns",
        f"{proofs_time / count * 1e9:.0f} ns",
        f"{(with_tree - with_rows) / count:.0f} B",
        f"{with_tree / 1e6:,.0f} MB",
    ]
    return f"| {' | '.join(cells)} |"


def growth() -> None:
    """Each size has a fresh process, so that its peak of memory is its own."""
    for count in [100_000, 1_000_000, 10_000_000]:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            print(pool.apply(growth_row, (count,)), flush=True)


if __name__ == "__main__":
    {"speed": speed, "growth": growth}[sys.argv[1]]()
