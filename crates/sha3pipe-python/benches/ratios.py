"""Prints the first table of speeds in docs/python.md. `cargo xtask python --bench ratios` runs it."""

import hashlib
import random
import statistics
import time
from collections.abc import Callable

import sha3
from Crypto.Hash import SHA3_256

import sha3pipe

Contender = Callable[[], list[bytes] | bytes]


def seconds(contender: Contender) -> float:
    """Includes the time to free the result."""
    start = time.perf_counter()
    contender()
    return time.perf_counter() - start


def joined(digests: list[bytes] | bytes) -> bytes:
    return digests if isinstance(digests, bytes) else b"".join(digests)


def compare(case: str, count: int, rounds: int, ours: Contender, **peers: Contender) -> None:
    """A core's speed drifts, so contenders take turns, and only ratios within a round count."""
    contenders = list({"ours": ours, **peers}.items())
    if len({joined(contender()) for _, contender in contenders}) != 1:
        raise AssertionError(f"{case}: the digests differ")
    times = []
    for number in range(rounds):
        first = number % len(contenders)
        rotated = contenders[first:] + contenders[:first]
        times.append({name: seconds(contender) for name, contender in rotated})
    ratios = {peer: statistics.median(row[peer] / row["ours"] for row in times) for peer in peers}
    peer = min(ratios, key=lambda name: ratios[name])
    ratio = ratios[peer]
    each = statistics.median(row["ours"] for row in times) / count * 1e9
    print(f"| {case} | `{peer}` | {ratio:.2f} | {each:.0f} ns |", flush=True)


def messages(count: int, size: int) -> list[bytes]:
    generator = random.Random(1)
    return [generator.randbytes(size) for _ in range(count)]


def loop(
    new: Callable[[bytes], "hashlib._Hash | sha3pipe.Hash | SHA3_256.SHA3_256_Hash"],
    batch: list[bytes],
) -> Contender:
    return lambda: [new(message).digest() for message in batch]


def main() -> None:
    short = messages(100_000, 64)
    long = messages(10_000, 1024)
    records = b"".join(short)
    few = short[:2000]

    def versus(case: str, batch: list[bytes], ours: Contender) -> None:
        compare(case, len(batch), 41, ours, hashlib=loop(hashlib.sha3_256, batch))

    versus("`hash_many`, 100,000 × 64 B", short, lambda: sha3pipe.hash_many("sha3-256", short))
    versus("`hash_many`, 10,000 × 1 KiB", long, lambda: sha3pipe.hash_many("sha3-256", long))
    versus(
        "`hash_chunks`, 100,000 × 64 B",
        short,
        lambda: sha3pipe.hash_chunks("sha3-256", records, 64),
    )
    compare(
        "`sha3_256(message).digest()`, 64 B",
        len(few),
        201,
        loop(sha3pipe.sha3_256, few),
        hashlib=loop(hashlib.sha3_256, few),
        pysha3=loop(sha3.sha3_256, few),
        pycryptodome=loop(SHA3_256.new, few),
    )


if __name__ == "__main__":
    main()
