"""MerkleLog against RFC 9162's definitions on hashlib. The crate's tests have the RFC's verifiers."""

import hashlib
import hmac
from concurrent.futures import ThreadPoolExecutor

import pytest

from sha3pipe import MerkleLog

ENTRIES = [bytes([index % 256]) * (index * 37 % 301) for index in range(5000)]
HASHES = [
    ("sha3-256", {}, lambda message: hashlib.sha3_256(message).digest()),
    ("shake256", {"length": 20}, lambda message: hashlib.shake_256(message).digest(20)),
    ("hmac-sha3-512", {"key": b"k"}, lambda message: hmac.digest(b"k", message, "sha3_512")),
]


def split(entries):
    k = 1 << ((len(entries) - 1).bit_length() - 1)
    return k, entries[:k], entries[k:]


def root(digest, entries):
    """MTH, of section 2.1.1."""
    if len(entries) <= 1:
        return digest(b"\0" + entries[0] if entries else b"")
    _, left, right = split(entries)
    return digest(b"\1" + root(digest, left) + root(digest, right))


def path(digest, m, entries):
    """PATH, of section 2.1.3.1."""
    if len(entries) == 1:
        return []
    k, left, right = split(entries)
    if m < k:
        return [*path(digest, m, left), root(digest, right)]
    return [*path(digest, m - k, right), root(digest, left)]


def subproof(digest, m, entries, is_complete=True):
    """SUBPROOF, of section 2.1.4.1."""
    if m == len(entries):
        return [] if is_complete else [root(digest, entries)]
    k, left, right = split(entries)
    if m <= k:
        return [*subproof(digest, m, left, is_complete), root(digest, right)]
    return [*subproof(digest, m - k, right, False), root(digest, left)]


@pytest.mark.parametrize(("name", "parameters", "digest"), HASHES)
def test_roots_and_proofs_are_the_rfcs_and_only_they_verify(name, parameters, digest):
    log = MerkleLog(name, **parameters)
    assert log.root == root(digest, [])
    for size in range(1, 20):
        entries = ENTRIES[:size]
        log.append(entries[-1])
        assert log.root == root(digest, entries)
        head = {"size": size, "root": log.root.hex(), **parameters}
        for index, entry in enumerate(entries):
            proof = log.inclusion_proof(index)
            assert proof == path(digest, index, entries)
            assert MerkleLog.verify_inclusion(name, entry, proof, index=index, **head)
            assert not MerkleLog.verify_inclusion(name, b"other", proof, index=index, **head)

            old = {"old_size": index + 1, "old_root": log.root_at(index + 1)}
            proof = log.consistency_proof(index + 1)
            assert proof == subproof(digest, index + 1, entries)
            assert MerkleLog.verify_consistency(name, proof, **old, **head)
            assert not MerkleLog.verify_consistency(name, [*proof, log.root], **old, **head)


def test_many_entries_and_long_ones_from_any_iterable():
    name, _, digest = HASHES[0]
    entries = ENTRIES + [bytes([index]) * 300_000 for index in range(40)]
    expected = root(digest, entries)
    for source in [entries, map(bytearray, entries)]:
        log = MerkleLog(name, source)
        assert len(log) == len(entries)
        assert log.root == expected
    assert log.inclusion_proof(700, 1025) == path(digest, 700, entries[:1025])
    assert log.consistency_proof(700, 1025) == subproof(digest, 700, entries[:1025])


def test_a_bad_entry_is_named_and_nothing_is_appended():
    log = MerkleLog("sha3-256", [b"first"])
    with pytest.raises(TypeError, match="^entry 5000: strings must be encoded"):
        log.extend([*ENTRIES, "text"])
    with pytest.raises(TypeError, match="not one"):
        log.extend(b"one entry")
    assert len(log) == 1


@pytest.mark.parametrize(
    "call",
    [
        lambda log: log.root_at(4),
        lambda log: log.inclusion_proof(3),
        lambda log: log.inclusion_proof(-1),
        lambda log: log.consistency_proof(3, 2),
        lambda _: MerkleLog("shake128", length=0),
    ],
)
def test_a_number_out_of_range_is_a_value_error(call):
    with pytest.raises(ValueError, match="."):
        call(MerkleLog("sha3-256", ENTRIES[:3]))


def test_threads_may_share_a_log_and_a_generator_may_read_it():
    log = MerkleLog("sha3-256")

    def extend(_):
        log.extend(b"entry" for _ in range(500) if log.root)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(extend, range(8)))
    assert log.root == root(HASHES[0][2], [b"entry"] * 4000)
