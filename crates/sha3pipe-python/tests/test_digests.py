"""Digests are those of other implementations, and the objects stand in for hashlib's."""

import functools
import gc
import hashlib
import hmac
import io
import pickle
import random
import re
from pathlib import Path

import oracle
import pytest

import sha3pipe

NAMES = sorted(name for name in sha3pipe.algorithms_available if "_" not in name)
IN_HASHLIB = ["sha3_224", "sha3_256", "sha3_384", "sha3_512", "shake_128", "shake_256"]
# Around the ends of blocks and leaves, and past the size that releases the GIL.
LENGTHS = [0, 1, 71, 72, 104, 135, 136, 137, 144, 167, 168, 1000, 8180, 8192, 8193, 40_000]
DATA = random.Random(1).randbytes(1 << 20)


def lengths_of(name):
    return [None] if name.startswith(("sha3", "keccak", "hmac")) else [8, 32, 500]


@pytest.mark.parametrize("name", NAMES)
def test_new_hashes_whole_and_in_pieces(name):
    given = oracle.parameters(name)
    for length in lengths_of(name):
        for data in (DATA[:size] for size in LENGTHS):
            expected = oracle.digest(name, data, length, **given)
            assert sha3pipe.new(name, data, length=length, **given).hexdigest() == expected.hex()
            first = sha3pipe.new(name, data[:50], length=length, **given)
            copy = first.copy()
            copy.update(data[50:])
            assert (copy.digest(), copy.digest_size) == (expected, len(expected))
            assert first.digest() == oracle.digest(name, data[:50], length, **given)


@pytest.mark.parametrize(
    "name", [name for name in NAMES if not name.startswith(("hmac", "parallel"))]
)
def test_a_constructor_has_the_name_of_its_objects(name):
    given = oracle.parameters(name)
    ours = getattr(sha3pipe, sha3pipe.new(name, **given).name)(DATA[:200], **given)
    for length in [0, 1, 200, 20_000] if name.startswith(oracle.XOFS) else [None]:
        assert ours.digest(length) == oracle.digest(name, DATA[:200], length, **given)


def test_a_block_size_and_a_tag_length_reach_their_algorithms():
    ours = sha3pipe.new("parallelhash128", DATA[:100], block_size=8)
    assert ours.digest() == oracle.digest("parallelhash128", DATA[:100], block_size=8)
    ours = sha3pipe.kmac_256(b"abc", key=DATA[:32], length=20)
    assert ours.digest() == oracle.digest("kmac256", b"abc", 20, key=DATA[:32])


def test_a_customization_string_is_kept_as_it_was_given():
    string = bytearray(b"a protocol")
    copy = sha3pipe.kt_128(b"abc", customization=string).copy()
    string[:] = bytes(1000)
    gc.collect()
    assert copy.digest(32) == oracle.digest("kt128", b"abc", customization=b"a protocol")


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("threads", [1, 3])
def test_batches_give_each_message_its_digest(name, threads):
    messages = [DATA[index : index + size] for index, size in enumerate(LENGTHS * 2 + [600_000])]
    records = [DATA[at : at + 65] for at in range(0, 65 * 37, 65)]
    for length in {None, lengths_of(name)[-1]}:
        given = oracle.parameters(name) | {"length": length}
        expected = [oracle.digest(name, message, **given) for message in messages]
        assert sha3pipe.hash_many(name, iter(messages), threads=threads, **given) == expected
        expected = b"".join(oracle.digest(name, record, **given) for record in records)
        assert sha3pipe.hash_chunks(name, DATA[: 65 * 37], 65, threads=threads, **given) == expected


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("size", [0, 18, 136, 8190, 20_000])
def test_a_prefix_is_hashed_before_each_message_of_a_batch(name, size):
    given = oracle.parameters(name)
    prefix = DATA[-size - 1 : -1]
    messages = [DATA[:length] for length in [*LENGTHS, 300_000]]
    expected = [oracle.digest(name, prefix + message, **given) for message in messages]
    assert sha3pipe.hash_many(name, messages, prefix=prefix, **given) == expected
    expected = [oracle.digest(name, prefix + DATA[at : at + 9], **given) for at in range(0, 180, 9)]
    chunks = sha3pipe.hash_chunks(name, DATA[:180], 9, prefix=bytearray(prefix), **given)
    assert chunks == b"".join(expected)


@pytest.mark.parametrize("count", [0, 1, 2049, 4096, 10_001])
@pytest.mark.parametrize("threads", [1, 2, 10**9])
def test_a_batch_of_any_count_keeps_its_order(count, threads):
    messages = [DATA[at : at + 64] for at in range(0, 64 * count, 64)]
    expected = [hashlib.sha3_256(message).digest() for message in messages]
    assert sha3pipe.hash_many("SHA3_256", messages, threads=threads) == expected
    chunks = sha3pipe.hash_chunks("sha3-256", DATA[: 64 * count], 64, threads=threads)
    assert chunks == b"".join(expected)
    assert sha3pipe.hash_many("shake128", messages, length=0, threads=threads) == [b""] * count


@pytest.mark.parametrize("name", IN_HASHLIB)
def test_attributes_are_those_of_hashlib(name):
    ours = getattr(sha3pipe, name)(usedforsecurity=False)
    theirs = hashlib.new(name)
    for attribute in ["name", "digest_size", "block_size"]:
        assert getattr(ours, attribute) == getattr(theirs, attribute)


@pytest.mark.parametrize("name", IN_HASHLIB)
def test_arguments_are_those_of_hashlib(name: str) -> None:
    length = [32] if "shake" in name else []
    expected = hashlib.new(name, b"abc").digest(*length)
    for start in [getattr(sha3pipe, name), functools.partial(sha3pipe.new, name)]:
        assert start(string=b"abc").digest(*length) == expected
        for flag in [0, 1, None, "yes"]:
            assert start(data=b"abc", usedforsecurity=flag).digest(*length) == expected
        with pytest.raises(TypeError, match="not both"):
            start(b"", string=b"abc")


@pytest.mark.parametrize("name", NAMES)
def test_the_name_of_an_object_is_available(name: str) -> None:
    assert sha3pipe.new(name, **oracle.parameters(name)).name in sha3pipe.algorithms_available


@pytest.mark.parametrize("name", ["shake128", "kmac256", "kt128"])
def test_a_batch_of_long_messages_or_digests_is_hashed_in_pieces(name: str) -> None:
    given = oracle.parameters(name)
    messages = [DATA[at : at + 40_000 * at] for at in range(25)]
    for length in [32, 600_001]:
        expected = [oracle.digest(name, message, length, **given) for message in messages]
        assert sha3pipe.hash_many(name, messages, length=length, **given) == expected


@pytest.mark.parametrize("name", IN_HASHLIB[:4])
def test_the_standard_library_runs_on_our_objects(name):
    ours = getattr(sha3pipe, name)
    for key in [b"", DATA[:32], DATA[:500]]:
        expected = hmac.digest(key, DATA[:300], name)
        assert hmac.new(key, DATA[:300], ours).copy().digest() == expected
        assert hmac.digest(key, DATA[:300], ours) == expected
    expected = hashlib.new(name, DATA).digest()
    for file in [io.BytesIO(DATA), io.BufferedReader(io.BytesIO(DATA))]:
        assert hashlib.file_digest(file, ours).digest() == expected


def test_the_manual_runs_and_its_back_end_serves_eth_hash():
    page = Path(__file__).parents[3] / "docs/python.md"
    names = {}
    for code in re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL):
        exec(code, names)  # noqa: S102
    from eth_hash.auto import keccak

    assert keccak(bytearray(b"abc")) == oracle.digest("keccak-256", b"abc")
    assert pickle.loads(pickle.dumps(keccak))(b"abc") == oracle.digest("keccak-256", b"abc")
    preimage = keccak.new(b"a").copy()
    preimage.update(b"bc")
    assert isinstance(preimage, sha3pipe.Hash)
    assert preimage.digest() == oracle.digest("keccak-256", b"abc")
