"""No keyed call leaves anything on the C stack that depends on its key.

Each call runs under two keys, on a stack that the test owns, and the two dead stacks are compared.
"""

import ctypes
import hashlib
import mmap
from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pytest

from sha3pipe import Hash, MerkleLog, hash_chunks, hash_column, hash_many, kmac_128, kmac_256, new

Call = Callable[[bytes, Hash], object]

UNEVEN = [bytes(1 + 41 * index) for index in range(22)]
LONG = [bytes(300_000), bytes(400_000)]
COLUMN = pa.array([*UNEVEN, None])
# Each gets the key, and an object that has been started with it.
KEYED_CALLS: dict[str, Call] = {
    "kmac_128": lambda key, _: kmac_128(key=key),
    "kmac_256": lambda key, _: kmac_256(UNEVEN[-1], key=key, customization=b"a protocol"),
    "MerkleLog": lambda key, _: MerkleLog("kmac128", UNEVEN, key=key).root,
    "new": lambda key, _: new("hmac-sha3-512", key=key),
    "update": lambda _, started: started.update(UNEVEN[-1]),
    "update without the GIL": lambda _, started: started.update(LONG[0]),
    "digest": lambda _, started: started.digest(),
    "hexdigest": lambda _, started: started.hexdigest(),
    "copy": lambda _, started: started.copy(),
    "hash_many of KMAC": lambda key, _: hash_many("kmac128", UNEVEN, key=key),
    "hash_many of HMAC": lambda key, _: hash_many("hmac-sha3-256", UNEVEN, key=key),
    "hash_many in pieces": lambda key, _: hash_many("hmac-sha3-256", LONG, key=key),
    "hash_chunks": lambda key, _: hash_chunks("kmac256", bytes(22 * 203), 203, key=key),
    "hash_many after a prefix": lambda key, _: hash_many("kmac128", [], key=key, prefix=LONG[0]),
    "hash_column": lambda key, _: hash_column("hmac-sha3-256", COLUMN, key=key, hex=True),
}

STACK_BYTES = 1 << 20
# A function may align its frame by pushing a register that still holds a word.
STRAY_WORDS = 1


def run_on(stack: mmap.mmap, work: Callable[[], object]) -> None:
    results = []

    def descend(levels: int) -> None:
        # `map` takes C stack, so what the thread does as it ends stays above the work's frames.
        if levels == 0:
            results.append(work())
        else:
            list(map(descend, [levels - 1]))

    start = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(lambda _: descend(30))
    bottom = ctypes.byref(ctypes.c_char.from_buffer(stack))
    attributes = (ctypes.c_uint64 * 32)()
    thread = ctypes.c_void_p()
    libc = ctypes.CDLL(None)
    assert libc.pthread_attr_init(attributes) == 0
    assert libc.pthread_attr_setstack(attributes, bottom, ctypes.c_size_t(STACK_BYTES)) == 0
    assert libc.pthread_create(ctypes.byref(thread), attributes, start, None) == 0
    assert libc.pthread_join(thread, None) == 0
    assert len(results) == 1


def dead_stack(stack: mmap.mmap, call: Call, name: str, seed: int) -> np.ndarray:
    key = hashlib.shake_128(bytes([seed])).digest(300)
    started = new(name, key=key)
    stack[:] = bytes(STACK_BYTES)
    run_on(stack, lambda: call(key, started))
    return np.frombuffer(stack, np.int64).copy()


def words_left_by(call: Call, name: str) -> int:
    # One stack serves all runs, because the C library stores its address in a scrambled form.
    stack = mmap.mmap(-1, STACK_BYTES, mmap.MAP_PRIVATE)
    # The first run binds the symbols of shared libraries.
    dead_stack(stack, call, name, seed=0)
    first = dead_stack(stack, call, name, seed=1)
    first_again = dead_stack(stack, call, name, seed=1)
    second = dead_stack(stack, call, name, seed=2)
    # A word that differs under one key is no trace of it. Each thread seeds its hash maps anew.
    follows_key = (first == first_again) & (first != second)
    # Addresses and clocks differ too. Unlike nearly every word of a state, they are small.
    is_large = (np.abs(first) >> 56 != 0) & (np.abs(second) >> 56 != 0)
    return np.count_nonzero(is_large & follows_key)


@pytest.mark.parametrize("name", ["kmac128", "hmac-sha3-256"])
@pytest.mark.parametrize("call", KEYED_CALLS.values(), ids=KEYED_CALLS)
def test_no_keyed_call_leaves_a_trace_of_its_key(call: Call, name: str) -> None:
    assert words_left_by(call, name) <= STRAY_WORDS


def test_the_search_finds_the_state_of_a_function_that_does_not_wipe() -> None:
    assert words_left_by(lambda key, _: new("sha3-256", key).digest(), "kmac128") >= 20
