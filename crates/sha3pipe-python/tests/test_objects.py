"""Reading from XOFs, and copies and pickles of hash objects."""

import copy
import multiprocessing
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import oracle
import pytest
from test_digests import DATA, NAMES

import sha3pipe

XOFS = [name for name in NAMES if name.startswith(oracle.XOFS)]
KEYED = [name for name in NAMES if "mac" in name]
UNKEYED = [name for name in NAMES if name not in KEYED]
FIXTURE = Path(__file__).with_name("fixtures") / "pickles-v1.txt"


def through_pickle(original):
    return pickle.loads(pickle.dumps(original))


def length_of(name):
    return 40 if name in XOFS else None


@pytest.mark.parametrize("name", XOFS)
def test_each_read_goes_on_where_the_last_ended(name):
    given = oracle.parameters(name)
    sizes = [0, 1, 134, 1, 1, 31, 168, 0, 20_000, 7]
    for data in [b"", DATA[:9000]]:
        ours = sha3pipe.new(name, data, **given)
        expected = oracle.digest(name, data, sum(sizes), **given)
        assert b"".join(ours.read(size) for size in sizes) == expected
        assert ours.digest(50) == expected[:50]


def test_a_read_ends_the_message_but_not_that_of_a_copy():
    ours = sha3pipe.shake_128(b"a")
    assert ours.copy().read(5) == oracle.digest("shake128", b"a", 5)
    ours.update(b"b")
    first = ours.read(5)
    with pytest.raises(TypeError, match="ended the message"):
        ours.update(b"c")
    assert first + ours.read(5) == oracle.digest("shake128", b"ab", 10)


def test_a_refused_read_does_not_end_the_message():
    ours = sha3pipe.shake_128(b"a")
    for length, error in [(-1, ValueError), (1 << 70, ValueError), (None, TypeError)]:
        with pytest.raises(error):
            ours.read(length)
    ours.update(b"b")
    assert ours.read(5) == oracle.digest("shake128", b"ab", 5)


@pytest.mark.parametrize("name", [name for name in NAMES if name not in XOFS])
def test_only_an_xof_can_be_read(name):
    with pytest.raises(TypeError, match="use digest"):
        sha3pipe.new(name, **oracle.parameters(name)).read(8)


def test_threads_that_share_an_object_read_each_piece_once():
    shared = sha3pipe.shake_256(b"abc")
    size = 20_000
    stream = oracle.digest("shake256", b"abc", 40 * size)
    with ThreadPoolExecutor(4) as pool:
        pieces = list(pool.map(shared.read, [size] * 40))
    assert sorted(pieces) == sorted(stream[at : at + size] for at in range(0, len(stream), size))


@pytest.mark.parametrize(
    ("name", "duplicate"),
    [(name, duplicate) for name in NAMES for duplicate in [copy.copy, copy.deepcopy]]
    + [(name, through_pickle) for name in UNKEYED],
)
def test_a_duplicate_goes_on_alone(name, duplicate):
    given = oracle.parameters(name)
    length = length_of(name)
    for size in [0, 135, 136, 8192, 8193, 17_000]:
        original = sha3pipe.new(name, DATA[:size], **given)
        second = duplicate(duplicate(original))
        second.update(DATA[size:20_000])
        assert (second.name, second.digest_size) == (original.name, original.digest_size)
        assert second.digest(length) == oracle.digest(name, DATA[:20_000], length, **given)
        assert original.digest(length) == oracle.digest(name, DATA[:size], length, **given)


@pytest.mark.parametrize("name", XOFS)
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, through_pickle])
@pytest.mark.parametrize("position", [0, 10, 168, 20_000])
def test_a_duplicate_keeps_its_place_in_the_output(name, duplicate, position):
    given = oracle.parameters(name)
    original = sha3pipe.new(name, b"abc", **given)
    original.read(position)
    second = duplicate(duplicate(original))
    expected = oracle.digest(name, b"abc", position + 200, **given)[position:]
    assert second.read(200) == expected
    assert original.read(200) == expected
    with pytest.raises(TypeError, match="ended the message"):
        second.update(b"")


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("shake256", {"length": 7}),
        ("kt128", {"length": 20, "customization": DATA[:1000]}),
        ("parallelhash128", {"length": 20, "block_size": 13, "customization": b"x"}),
    ],
)
def test_a_pickle_keeps_the_parameters(name, given, protocol):
    loaded = pickle.loads(pickle.dumps(sha3pipe.new(name, DATA[:50], **given), protocol))
    loaded.update(DATA[50:100])
    assert loaded.digest() == oracle.digest(name, DATA[:100], **given)


@pytest.mark.parametrize("name", KEYED)
def test_a_keyed_object_refuses_to_be_pickled(name):
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        with pytest.raises(TypeError, match="as secret as its key"):
            pickle.dumps(sha3pipe.new(name, key=b"secret"), protocol)


def test_a_damaged_state_is_refused():
    stored = bytearray(pickle.dumps(sha3pipe.sha3_256(b"a message")))
    stored[stored.index(b"a message")] ^= 1
    with pytest.raises(ValueError, match="damaged"):
        pickle.loads(stored)


def test_an_object_goes_to_another_process():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        digest = pool.apply(sha3pipe.Hash.digest, [sha3pipe.keccak_256(b"abc")])
    assert digest == oracle.digest("keccak-256", b"abc")


def test_stored_pickles_open():
    """The fixture's first lines say how each object was made."""
    rows = [line.split() for line in FIXTURE.read_text().splitlines() if line[0] != "#"]
    assert {name for name, _, _ in rows} == set(UNKEYED)
    message = bytes(range(250)) * 36
    for name, stage, stored in rows:
        given = oracle.parameters(name)
        loaded = pickle.loads(bytes.fromhex(stored))
        if stage == "reading":
            assert loaded.read(40) == oracle.digest(name, message, 240, **given)[200:]
        else:
            loaded.update(b"more")
            expected = oracle.digest(name, message + b"more", length_of(name), **given)
            assert loaded.digest(length_of(name)) == expected
