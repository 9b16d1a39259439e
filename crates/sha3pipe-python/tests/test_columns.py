"""Columns from pyarrow, Polars and pandas have the digests of hashlib."""

import ctypes
import gc
import hashlib
import random
import sys
import threading
import uuid

import numpy as np
import oracle
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.compute as pc
import pytest
from test_digests import DATA, NAMES

from sha3pipe import hash_column

STRINGS = [pa.string(), pa.large_string(), pa.string_view()]
BINARIES = [pa.binary(), pa.large_binary(), pa.binary_view()]
INDICES = [pa.int8(), pa.uint8(), pa.int16(), pa.uint16(), pa.int32(), pa.uint32(), pa.int64()]


def texts(count, seed=1):
    """With nulls, and on both sides of a view's 12 inline bytes and of a block."""
    generator = random.Random(seed)
    sizes = [0, 1, 3, 11, 12, 13, 30, 135, 136, 300]

    def text():
        return "".join(
            generator.choices("ab\0é漢😀", [20, 20, 1, 1, 1, 1], k=generator.choice(sizes))
        )

    return [None if generator.random() < 0.2 else text() for _ in range(count)]


TEXTS = texts(300)


def encoded(value):
    return value.encode() if isinstance(value, str) else value


def hexdigests(values):
    return [
        None if value is None else hashlib.sha3_256(encoded(value)).hexdigest() for value in values
    ]


def rows_of(result):
    array = pa.chunked_array(result)
    array.validate(full=True)
    return array.to_pylist()


def check(column, values, **options):
    expected = hexdigests(values)
    assert rows_of(hash_column("sha3-256", column, hex=True, **options)) == expected
    binary = [digest and bytes.fromhex(digest) for digest in expected]
    assert rows_of(hash_column("sha3-256", column, **options)) == binary


def check_slices_and_chunks(array):
    values = array.to_pylist()
    check(array, values)
    check(pa.chunked_array([], array.type), [])
    cuts = [(0, 0), (0, 1), (3, 3), (3, 70), (8, 24), (65, None), (len(array), None)]
    for start, end in cuts:
        check(array[start:end], values[start:end])
    chunks = pa.chunked_array([array[start:end] for start, end in cuts])
    check(chunks, [value for start, end in cuts for value in values[start:end]])


@pytest.mark.parametrize("layout", STRINGS + BINARIES, ids=str)
def test_strings_and_binaries_of_every_layout(layout):
    check_slices_and_chunks(pa.array(TEXTS, layout))
    check_slices_and_chunks(pa.array([text or "" for text in TEXTS], layout))
    check_slices_and_chunks(pa.array([None] * 100, layout))
    check_slices_and_chunks(pa.array([""] * 100, layout))


@pytest.mark.parametrize("size", [0, 1, 20, 200])
def test_binaries_of_fixed_size(size):
    values = [DATA[row : row + size] if row % 7 else None for row in range(100)]
    check_slices_and_chunks(pa.array(values, pa.binary(size)))


@pytest.mark.parametrize("index", [*INDICES, pa.uint64()], ids=str)
@pytest.mark.parametrize("layout", STRINGS + BINARIES, ids=str)
def test_dictionaries_with_null_indices_and_null_values(index, layout):
    generator = random.Random(1)
    indices = pa.array(generator.choices([None, *range(30)], k=300), index)
    dictionary = pa.array(TEXTS, layout)[5:35]
    check_slices_and_chunks(pa.DictionaryArray.from_arrays(indices, dictionary))


def test_each_chunk_may_have_its_own_dictionary():
    parts = [["a", "b"] * 9, ["c", None, "a"], [None] * 5, ["d"] * 9000, []]
    chunks = [pa.array(part, pa.string()).dictionary_encode() for part in parts]
    check(pa.chunked_array(chunks), [value for part in parts for value in part])


def test_an_index_outside_its_dictionary_is_refused():
    for indices in [[2], [-1], [0] * 9 + [2]]:
        column = pa.DictionaryArray.from_arrays(indices, ["a", "b"], safe=False)
        with pytest.raises(ValueError, match="outside its dictionary"):
            hash_column("sha3-256", column)


def test_an_extension_type_is_hashed_as_it_is_stored():
    stored = uuid.UUID(int=7).bytes
    check(pa.array([stored, None], pa.uuid()), [stored, None])


@pytest.mark.parametrize("count", [0, 3])
@pytest.mark.parametrize("make", [pa.array, pl.Series, pd.Series])
def test_a_column_of_nothing_but_nulls_needs_no_type(make, count):
    check(make([None] * count), [None] * count)


@pytest.mark.parametrize(
    "dtype", [pl.String, pl.Binary, pl.Categorical, pl.Enum(sorted({*TEXTS} - {None}))]
)
def test_columns_of_polars(dtype):
    column = pl.Series(TEXTS).cast(dtype)
    check(column, TEXTS)
    check(column[67:200], TEXTS[67:200])
    check(column.clear(), [])
    check(column.reverse(), TEXTS[::-1])
    check(pl.concat([column[5:], column[:9]], rechunk=False), TEXTS[5:] + TEXTS[:9])


@pytest.mark.parametrize(
    "dtype", ["str", "string[python]", object, "category", pd.ArrowDtype(pa.binary())]
)
def test_columns_of_pandas(dtype):
    column = pd.Series(TEXTS, dtype=dtype)
    check(column, TEXTS)
    check(column[67:200:3], TEXTS[67:200:3])
    check(column[:0], [])
    check(pd.concat([column[5:], column[:9]]), TEXTS[5:] + TEXTS[:9])


@pytest.mark.parametrize("threads", [1, 2, 10**9])
def test_a_long_column_keeps_its_order(threads):
    values = texts(20_000)
    values[4095] = "long" * 100_000
    array = pa.array(values)
    check(array, values, threads=threads)
    chunks = pa.chunked_array([array[at : at + 7] for at in range(0, len(array), 7)])
    check(chunks, values, threads=threads)


@pytest.mark.parametrize("name", NAMES)
def test_every_algorithm_takes_its_parameters_and_a_prefix(name):
    given = oracle.parameters(name)
    values = TEXTS[:20] * 3
    has_fixed_size = name.startswith(("sha3", "keccak", "hmac"))
    for length in [None] if has_fixed_size else [None, 9, 1500]:
        expected = [
            None
            if value is None
            else oracle.digest(name, b"salt" + value.encode(), length, **given).hex()
            for value in values
        ]
        for column in [pa.array(values), pa.array(values).dictionary_encode()]:
            result = hash_column(name, column, hex=True, prefix=b"salt", length=length, **given)
            assert rows_of(result) == expected


def test_digests_may_be_empty_or_long():
    column = pa.array(["a", None])
    assert rows_of(hash_column("shake128", column, length=0)) == [b"", None]
    expected = hashlib.shake_128(b"a").hexdigest(600_001)
    assert rows_of(hash_column("shake128", column, length=600_001, hex=True)) == [expected, None]


def test_digests_that_would_fill_the_memory_raise():
    with pytest.raises(MemoryError):
        hash_column("shake128", pa.repeat("", 1 << 20), length=1 << 30)


@pytest.mark.parametrize(
    ("column", "advice"),
    [
        (pa.array([1]), "Int64; cast it"),
        (pa.chunked_array([], pa.float64()), "Float64; cast it"),
        (pa.array([1]).dictionary_encode(), "Int64; cast it"),
        (pa.array([["a"]]), "List.*; cast it"),
        (pc.run_end_encode(pa.array(["a"])), "run_end_decode"),
        (pl.Series([1], dtype=pl.Int128), "cast it"),
        (pl.Series([object()], dtype=pl.Object), "Object; cast it"),
        (pd.Series([True]), "Boolean; cast it"),
        (pd.Series([1, "a"]), "cast it"),
        (pd.Series(["a", 1]), "cast it"),
        (pd.Series([1j]), "cast it"),
        (pa.table({"a": ["b"]}), "pick one of its columns"),
        (pl.DataFrame({"a": ["b"]}), "pick one of its columns"),
        (pd.DataFrame({"a": ["b"]}), "pick one of its columns"),
        (["a"], "'list' is not an Arrow column"),
        (np.array(["a"]), "use hash_many"),
        (None, "not an Arrow column"),
    ],
)
def test_another_type_is_refused_with_advice(column, advice):
    with pytest.raises(TypeError, match=advice):
        hash_column("sha3-256", column)


def offering(method, result):
    return type("Producer", (), {method: lambda _: result})()


@pytest.mark.parametrize("method", ["__arrow_c_stream__", "__arrow_c_array__"])
def test_either_interface_serves_and_a_capsule_serves_once(method):
    digests = hash_column("sha3-256", pa.array(["a"]), hex=True)
    producer = offering(method, getattr(digests, method)())
    assert list(hash_column("sha3-256", producer, hex=True)) == hexdigests(hexdigests(["a"]))
    with pytest.raises(ValueError, match="used already"):
        hash_column("sha3-256", producer)


def test_a_wrong_capsule_is_refused():
    schema, array = pa.array(["a"]).__arrow_c_array__()
    for producer in [
        offering("__arrow_c_stream__", None),
        offering("__arrow_c_stream__", array),
        offering("__arrow_c_array__", (array, schema)),
    ]:
        with pytest.raises((TypeError, ValueError)):
            hash_column("sha3-256", producer)


def test_the_error_of_a_stream_reaches_the_caller():
    capsule = pa.chunked_array([["a"]]).__arrow_c_stream__()
    signature = ctypes.PYFUNCTYPE(
        ctypes.POINTER(ctypes.c_void_p), ctypes.py_object, ctypes.c_char_p
    )
    stream = signature(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, b"arrow_array_stream")
    text = ctypes.create_string_buffer(b"the disk is gone")
    get_next = ctypes.CFUNCTYPE(ctypes.c_int)(lambda: 5)
    get_last_error = ctypes.CFUNCTYPE(ctypes.c_void_p)(lambda: ctypes.addressof(text))
    stream[1] = ctypes.cast(get_next, ctypes.c_void_p)
    stream[2] = ctypes.cast(get_last_error, ctypes.c_void_p)
    with pytest.raises(ValueError, match="cannot read the column: the disk is gone"):
        hash_column("sha3-256", offering("__arrow_c_stream__", capsule))


def addresses(column):
    chunks = pa.chunked_array(column).chunks
    return {buffer.address for chunk in chunks for buffer in chunk.buffers() if buffer}


@pytest.mark.parametrize("is_hex", [False, True])
def test_every_library_shares_the_digests(is_hex):
    result = hash_column("sha3-256", pa.array(TEXTS), hex=is_hex)
    expected = list(result)
    digests = pa.array(result).buffers()[2].address
    taken = [
        pa.chunked_array(result),
        pl.Series(result),
        pd.Series(pd.arrays.ArrowExtensionArray(pa.array(result))),
        *([pd.Series.from_arrow(result)] if is_hex else []),
    ]
    del result
    gc.collect()
    for column in taken:
        assert digests in addresses(column)
        assert rows_of(column) == expected


def test_the_result_has_the_name_of_a_polars_column():
    assert pl.Series(hash_column("sha3-256", pl.Series("email", ["a"]))).name == "email"


def test_the_result_is_a_sequence():
    result = hash_column("sha3-256", pa.array(["a", None, "b"]), hex=True)
    expected = hexdigests(["a", None, "b"])
    assert [result[row] for row in range(-3, 3)] == expected * 2
    for row in [-4, 3]:
        with pytest.raises(IndexError):
            result[row]
    frame = pd.DataFrame({"id": [1, 2, 3]}, index=[9, 8, 7])
    frame["digest"] = result
    assert rows_of(frame["digest"]) == expected


def test_the_input_is_released():
    gc.collect()
    before = pa.total_allocated_bytes()
    result = hash_column("sha3-256", pa.chunked_array([TEXTS, TEXTS]))
    with pytest.raises(TypeError):
        hash_column("sha3-256", pa.array(range(1000)))
    gc.collect()
    assert (pa.total_allocated_bytes(), len(result)) == (before, 600)


def test_another_thread_runs_during_the_call():
    # Our own column gives its capsule without releasing the GIL.
    column = hash_column("sha3-256", pa.repeat("a", 50_000))
    has_run = threading.Event()
    sightings = []

    def hash_until_seen():
        for _ in range(200):
            hash_column("sha3-256", column)
            if has_run.is_set():
                sightings.append(True)
                return

    # With so long an interval, a thread runs only while the other has released the GIL itself.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    worker = threading.Thread(target=hash_until_seen)
    try:
        worker.start()
        has_run.set()
    finally:
        worker.join()
        sys.setswitchinterval(interval)
    assert sightings
