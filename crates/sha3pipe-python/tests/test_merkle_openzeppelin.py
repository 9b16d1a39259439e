"""MerkleTree gives what the npm package @openzeppelin/merkle-tree gives, and they swap dumps."""

import json
import random
import subprocess
from pathlib import Path

import pytest

from sha3pipe import MerkleTree

ALLOW_LIST = ["address", "uint256"]
ADDRESS = "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed"


def openzeppelin(cases):
    """`cargo xtask python` puts Node and the package where this finds them."""
    command = ["node", Path(__file__).with_name("openzeppelin.cjs")]
    done = subprocess.run(
        command, input=json.dumps(cases), stdout=subprocess.PIPE, text=True, check=True
    )
    return json.loads(done.stdout)


def as_hex(nodes):
    return ["0x" + node.hex() for node in nodes]


def allow_list(count):
    generator = random.Random(count)
    return [
        ["0x" + generator.randbytes(20).hex(), str(generator.getrandbits(1 + index * 7 % 256))]
        for index in range(count)
    ]


def limits(bits):
    half = 1 << (bits - 1)
    pairs = [(0, -half), (2 * half - 1, half - 1), (1, -1), (half, 0)]
    return [[str(unsigned), str(signed)] for unsigned, signed in pairs]


TREES = {
    **{f"{count} leaves": (allow_list(count), ALLOW_LIST) for count in [*range(1, 41), 1000, 1025]},
    **{f"{bits} bits": (limits(bits), [f"uint{bits}", f"int{bits}"]) for bits in [8, 72, 248, 256]},
    "duplicates": (allow_list(3) * 4 + allow_list(2), ALLOW_LIST),
    "only duplicates": (allow_list(1) * 33, ALLOW_LIST),
    "spellings": (
        [[ADDRESS, 5], [ADDRESS.lower(), "0x1F"], [ADDRESS, " +007 "], [ADDRESS, 2**53 - 1]],
        ["address", "uint"],
    ),
    "negative numbers": ([[-1], [1 - 2**53], [str(-(2**200))], ["-0"]], ["int"]),
    "other words": (
        [
            [True, "0xAb", "0x" + "cd" * 32, "0x" + "ef" * 24],
            ["false", "0x01", "0x1234", "0x" + "00" * 24],
        ],
        ["bool", "bytes1", "bytes32", "function"],
    ),
    "one string": ([[text] for text in ["", "0x12", ' ü😀\n\0"', "x" * 32, "y" * 500]], ["string"]),
    "dynamic types": (
        [["0x" + "a5" * size, size, "s" * (70 - size)] for size in [0, 1, 31, 32, 33, 64]],
        ["bytes", "uint8", "string"],
    ),
    "arrays": (
        [
            [[], [ADDRESS, ADDRESS], [["a", ""], ["b", "c" * 40]], [[], [-1]]],
            [[1, 2, 3], [ADDRESS, "0x" + "00" * 20], [], [[5, -6], []]],
        ],
        ["uint16[]", "address[2]", "string[2][]", "int64[][2]"],
    ),
    "one static tuple": ([[[ADDRESS, 1]], [[ADDRESS, 2]]], ["(address,uint96)"]),
    "one dynamic tuple": ([[["a", 1]], [["b", 2]]], ["(string,uint96)"]),
    "nested tuples": (
        [
            [[[1, "one"], [-2, "two"]], [True, ["0x01", [3, 4]]], 9],
            [[], [False, ["0x", [0, 0]]], 0],
        ],
        ["(int8,string)[]", "(bool,(bytes,uint8[2]))", "uint8"],
    ),
}


def subsets(count):
    generator = random.Random(count)
    sizes = [0, 1, min(2, count), min(5, count), count // 2, count]
    return [generator.sample(range(count), size) for size in sizes]


@pytest.fixture(scope="module")
def answers():
    cases = [
        {"rows": rows, "types": types, "subsets": subsets(len(rows))}
        for rows, types in TREES.values()
    ]
    return dict(zip(TREES, openzeppelin(cases), strict=True))


def assert_same(tree, expected):
    assert as_hex([tree.root]) == [expected["root"]]
    assert tree.dump() == expected["dump"]
    assert [as_hex(proof) for proof in tree.proofs()] == expected["proofs"]
    assert [as_hex(tree.proof(index)) for index in range(len(tree))] == expected["proofs"]
    assert [tree.index(row) for row in tree] == expected["indices"]
    for subset, theirs in zip(subsets(len(tree)), expected["multiproofs"], strict=True):
        ours = tree.multiproof(subset)
        assert {**ours, "proof": as_hex(ours["proof"])} == theirs


@pytest.mark.parametrize("name", TREES)
def test_roots_proofs_multiproofs_and_dumps_are_equal(name, answers):
    assert_same(MerkleTree.standard(*TREES[name]), answers[name])


@pytest.mark.parametrize("name", TREES)
def test_its_dumps_load(name, answers):
    assert_same(MerkleTree.load(answers[name]["dump"]), answers[name])


@pytest.mark.parametrize("name", TREES)
def test_its_proofs_verify_for_their_root_alone(name, answers):
    rows, types = TREES[name]
    expected = answers[name]
    for row, proof in zip(rows, expected["proofs"], strict=True):
        assert MerkleTree.verify(expected["root"], types, row, proof)
        assert not MerkleTree.verify(bytes(32), types, row, proof)
    for multiproof in expected["multiproofs"]:
        assert MerkleTree.verify_multiproof(expected["root"], types, multiproof)
        assert not MerkleTree.verify_multiproof(bytes(32), types, multiproof)


def test_its_dumps_with_unsorted_leaves_or_large_floats_load():
    rows = allow_list(9) * 2 + [[ADDRESS, 5e18], [ADDRESS, 1e21], [ADDRESS, 1e30]]
    unsorted = {"rows": rows, "types": ALLOW_LIST, "options": {"sortLeaves": False}}
    (expected,) = openzeppelin([unsorted])
    tree = MerkleTree.load(json.dumps(expected["dump"]))
    assert tree.dump()["tree"] == expected["dump"]["tree"]
    assert [as_hex(proof) for proof in tree.proofs()] == expected["proofs"]
    assert [tree.index(row) for row in tree] == expected["indices"]


def test_it_loads_dumps_of_values_that_javascript_has_no_form_for():
    types = [" address", "uint256", "int256", "bool", "tuple(bytes,bytes4)[]"]
    rows = [
        [bytes(range(20)), 2**256 - 1, -(2**255), "TRUE", [(b"", b"abcd")]],
        [ADDRESS[2:], 2**53, -(2**53), " False", [("00ff", bytearray(2))]],
        [f" {ADDRESS.upper()}\r\n", "0X10", 2**53 + 1, False, []],
    ]
    tree = MerkleTree.standard(rows, types)
    (loaded,) = openzeppelin([{"dump": tree.dump()}])
    assert loaded["dump"] == tree.dump()
    assert loaded["proofs"] == [as_hex(proof) for proof in tree.proofs()]
