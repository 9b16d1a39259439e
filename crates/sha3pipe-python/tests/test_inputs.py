"""Buffers of every kind, bad input, and other threads."""

import array
import contextlib
import ctypes
import hashlib
import mmap
import multiprocessing
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import sha3pipe
from sha3pipe import hash_chunks, hash_many, new


def digest_after_update(data):
    hasher = sha3pipe.sha3_256()
    hasher.update(data)
    return hasher.digest()


GRID = np.arange(48, dtype=np.uint16).reshape(6, 8)
CALLS = {
    "constructor": lambda data: sha3pipe.sha3_256(data).digest(),
    "update": digest_after_update,
    "hash_many": lambda data: hash_many("sha3-256", [b"", data])[1],
    "hash_chunks": lambda data: hash_chunks("sha3-256", data, getattr(data, "nbytes", 96)),
}
each_call = pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)


@each_call
def test_any_contiguous_buffer_is_its_bytes(call):
    raw = GRID.tobytes()
    mapped = mmap.mmap(-1, len(raw))
    mapped.write(raw)
    for data in [
        bytearray(raw),
        memoryview(b"x" + raw)[1:],
        array.array("I", raw),
        (ctypes.c_ubyte * 96).from_buffer_copy(raw),
        mapped,
        GRID,
        np.frombuffer(raw, "datetime64[s]"),
        np.frombuffer(raw, [("Open", "u4"), ("Close", "u4")]),
        np.void(raw),
        np.bytes_(raw),
    ]:
        assert call(data) == hashlib.sha3_256(raw).digest(), type(data)
    # This fails if a view has not been released.
    mapped.close()


def test_rows_and_empty_buffers_are_messages():
    messages = [*GRID, bytearray(), np.zeros(0)]
    assert hash_many("sha3-256", messages) == [
        hashlib.sha3_256(message).digest() for message in messages
    ]
    assert b"".join(hash_many("sha3-256", GRID)) == hash_chunks("sha3-256", GRID, 16)


def test_a_generator_may_reuse_its_buffer():
    def refill(buffer):
        for buffer[0] in range(3):
            yield buffer

    expected = [hashlib.sha3_256(bytes([byte])).digest() for byte in range(3)]
    assert hash_many("sha3-256", refill(bytearray(1))) == expected


def test_an_iterator_is_not_asked_again_after_its_end() -> None:
    answers = [b"abc", None, b"after the end", None]

    class Restarting(Iterator[bytes]):
        def __next__(self) -> bytes:
            if (answer := answers.pop(0)) is None:
                raise StopIteration
            return answer

    assert hash_many("sha3-256", Restarting()) == [hashlib.sha3_256(b"abc").digest()]


class Refilled:
    """A sequence whose items are all one buffer."""

    def __init__(self, size: int) -> None:
        self.buffer = bytearray(size)

    def __getitem__(self, index: int) -> bytearray:
        if index == 20:
            raise IndexError
        self.buffer[0] = index
        return self.buffer


class RefilledList(list[bytearray]):
    def __iter__(self) -> Iterator[bytearray]:
        return iter(Refilled(8))


@pytest.mark.parametrize(
    "messages",
    [
        lambda: Refilled(8),
        lambda: Refilled(1 << 20),
        lambda: Refilled(5 << 20),
        RefilledList,
        lambda: np.nditer(
            np.arange(160), ["buffered", "external_loop"], op_dtypes=["f8"], buffersize=8
        ),
    ],
)
def test_any_iterable_may_reuse_its_buffer(messages: Callable[[], Iterable[bytes]]) -> None:
    expected = [hashlib.sha3_256(message).digest() for message in messages()]
    assert len(set(expected)) == 20
    assert hash_many("sha3-256", messages()) == expected


@pytest.mark.parametrize("dtype", [">u4", "<u4", ">f8", "c16", "V4", "S2,S2", ">M8[s]"])
def test_the_rows_of_one_dimension_are_the_bytes_that_are_stored(dtype: str) -> None:
    raw = b"ab\0\0cdef" * 4 + bytes(range(32))
    rows = np.frombuffer(raw, dtype)
    size = rows.itemsize
    expected = [hashlib.sha3_256(raw[at : at + size]).digest() for at in range(0, 64, size)]
    assert hash_many("sha3-256", rows) == expected
    assert hash_many("sha3-256", rows[::2]) == expected[::2]


def test_padded_strings_are_refused_with_two_ways_out() -> None:
    strings = np.array([b"ab\0\0", b"cdef"], "S4")
    for padded in [strings, strings[::-1], strings.view(np.char.chararray)]:
        with pytest.raises(TypeError, match="trailing zeros"):
            hash_many("sha3-256", padded)
    whole = hash_chunks("sha3-256", strings, strings.nbytes // len(strings))
    assert whole[:32] == hashlib.sha3_256(b"ab\0\0").digest()
    for stripped in [strings.tolist(), strings.astype(object)]:
        assert hash_many("sha3-256", stripped)[0] == hashlib.sha3_256(b"ab").digest()


@each_call
@pytest.mark.parametrize(
    ("data", "error", "cause"),
    [
        ("text", TypeError, "must be encoded"),
        (np.str_("text"), TypeError, "must be encoded"),
        (None, TypeError, "NoneType"),
        (7, TypeError, "int"),
        (np.array([b"a", b"b"], dtype=object), TypeError, "array of objects"),
        (np.array(["a" * 99], np.dtypes.StringDType()), TypeError, "holds addresses"),
        (np.zeros(1, "M8[s],O"), TypeError, "holds addresses"),
        ((ctypes.c_char_p * 12)(), TypeError, "holds addresses"),
        ((ctypes.c_wchar_p * 12)(), TypeError, "holds addresses"),
        ((ctypes.c_void_p * 12)(), TypeError, "holds addresses"),
        ((ctypes.POINTER(ctypes.c_int) * 12)(), TypeError, "holds addresses"),
        (memoryview(bytes(8))[::2], ValueError, "contiguous"),
        (GRID.T, ValueError, "contiguous"),
    ],
)
def test_what_is_not_a_run_of_bytes_is_refused(call, data, error, cause):
    with pytest.raises(error, match=cause):
        call(data)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: new("md5"), ValueError, 'unknown algorithm "md5"; use one of sha3-224'),
        (lambda: new(b"sha3-256"), TypeError, "name"),
        (lambda: new("kmac128"), ValueError, "needs a key"),
        (lambda: new("sha3-256", key=b""), ValueError, "takes no key"),
        (lambda: new("shake128", customization=b"x"), ValueError, "takes no customization"),
        (lambda: new("sha3-256", length=31), ValueError, "always gives 256 bits"),
        (lambda: new("parallelhash128", block_size=0), ValueError, "block_size"),
        (lambda: sha3pipe.kmac_128(b"abc"), TypeError, "key"),
        (lambda: sha3pipe.kmac_128(key=b"k").digest(16), ValueError, "gives 32 bytes, not 16"),
        (lambda: sha3pipe.shake_128().digest(), TypeError, "needs a length"),
        (lambda: sha3pipe.shake_128().digest(-1), ValueError, "from 0 to 1073741824"),
        (lambda: sha3pipe.shake_128().digest(2**30 + 1), ValueError, "length"),
        (lambda: sha3pipe.shake_128().hexdigest(10**30), ValueError, "length"),
        (lambda: sha3pipe.shake_128().digest(1.5), TypeError, "float"),
        (lambda: hash_many("sha3-256", 7), TypeError, "not iterable"),
        (lambda: hash_many("sha3-256", b"abc"), TypeError, "iterable of messages"),
        (lambda: hash_many("sha3-256", ""), TypeError, "iterable of messages"),
        (lambda: sha3pipe.kmac_128(key=b"k", length=3), ValueError, "under 32 bits"),
        (lambda: hash_many("sha3-256", [b""] * 9000 + ["c"]), TypeError, r"messages\[9000\]"),
        (lambda: hash_many("sha3-256", (1 / zero for zero in [0])), ZeroDivisionError, "zero"),
        (lambda: hash_many("sha3-256", [], threads=0), ValueError, "threads"),
        (lambda: hash_chunks("sha3-256", bytes(65), 64), ValueError, "65 bytes are not whole"),
        (lambda: hash_chunks("sha3-256", b"", 0), ValueError, "record_size"),
        (lambda: hash_chunks("shake128", bytes(1 << 20), 1, length=2**30), MemoryError, None),
    ],
)
def test_bad_input_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


@each_call
def test_another_thread_runs_during_long_work_and_cannot_resize_its_buffer(call):
    # With so long an interval, a thread runs only while the other has released the GIL itself.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    data = bytearray(96 << 15)
    is_refused = threading.Event()

    def hash_until_refused():
        for _ in range(200):
            call(data)
            if is_refused.is_set():
                return

    worker = threading.Thread(target=hash_until_refused)
    try:
        worker.start()
        while worker.is_alive() and not is_refused.is_set():
            data[0] ^= 1
            try:
                data.extend(bytes(96))
            except BufferError:
                is_refused.set()
            worker.join(0.001)
    finally:
        sys.setswitchinterval(interval)
        worker.join()
    assert is_refused.is_set()


def test_a_list_may_be_emptied_while_it_is_hashed():
    for _ in range(10):
        messages = [bytes([index]) * 200_000 for index in range(32)]
        expected = [hashlib.sha3_256(message).digest() for message in messages]
        with ThreadPoolExecutor() as pool:
            digests = pool.submit(hash_many, "sha3-256", messages)
            messages[:] = []
            assert digests.result() == expected[: len(digests.result())]


def test_threads_may_share_one_object():
    shared = sha3pipe.sha3_256()
    piece = bytes(range(256)) * 100

    def work(_):
        shared.update(piece)
        return shared.copy().digest()

    with ThreadPoolExecutor(4) as pool:
        seen = set(pool.map(work, range(40)))
    assert seen <= {hashlib.sha3_256(piece * count).digest() for count in range(1, 41)}
    assert shared.digest() == hashlib.sha3_256(piece * 40).digest()


def on_threads():
    return hash_chunks("sha3-256", bytes(1 << 20), 64, threads=2)


def test_threads_work_in_a_forked_child():
    expected = on_threads()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(on_threads).get(timeout=120) == expected


def test_no_reference_is_kept():
    message = bytes(100)
    array = bytearray(100)
    before = sys.getrefcount(message), sys.getrefcount(array)
    hash_many("kmac128", [message, array], key=message, customization=array)
    with contextlib.suppress(TypeError):
        hash_many("sha3-256", [message, array, None])
    assert (sys.getrefcount(message), sys.getrefcount(array)) == before
