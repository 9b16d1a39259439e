"""MerkleTree on what people give it: other spellings, mistakes and damaged dumps."""

import copy
import decimal
import gc
import itertools
import json
import pickle
import re
import signal
from pathlib import Path
from types import MappingProxyType

import numpy as np
import pytest

from sha3pipe import MerkleTree

TYPES = ["address", "uint256"]
ADDRESS = "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed"
ROWS = [[f"0x{index:040x}", index] for index in range(6)]


def root_of(value, kind):
    return MerkleTree.standard([[value]], [kind]).root


def test_the_manual_runs(tmp_path, monkeypatch):
    page = Path(__file__).parents[3] / "docs/merkle.md"
    examples = re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL)
    assert examples
    monkeypatch.chdir(tmp_path)
    names = {}
    for code in examples:
        exec(code, names)  # noqa: S102


@pytest.mark.parametrize(
    ("kind", "spellings"),
    [
        ("address", [ADDRESS, ADDRESS.lower(), ADDRESS.upper(), ADDRESS[2:], f" {ADDRESS}\n"]),
        ("address", [ADDRESS, *(kind(bytes.fromhex(ADDRESS[2:])) for kind in [bytes, memoryview])]),
        ("uint8", [26, "26", "026", "+26", " 26\t", "0x1a", "0X1A", np.int8(26), np.uint64(26)]),
        ("uint256", [2**127, str(2**127), hex(2**127)]),
        ("uint256", [2**256 - 1, str(2**256 - 1), hex(2**256 - 1)]),
        ("int256", [-(2**255), str(-(2**255))]),
        ("int256", [-(2**127) - 1, str(-(2**127) - 1)]),
        ("bool", [True, "true", "TRUE", np.True_]),
        ("bytes4", [b"ab\0\0", b"ab", bytearray(b"ab"), "0x6162", "61620000"]),
        ("uint8[]", [[1, 2], (1, "2"), range(1, 3), np.array([1, 2])]),
    ],
)
def test_all_spellings_of_a_value_give_one_root(kind, spellings):
    assert len({root_of(value, kind) for value in spellings}) == 1


def nested_in_itself():
    items = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    ("kind", "good", "bad"),
    [
        ("address", ADDRESS, [ADDRESS[:-1], ADDRESS[:-2], ADDRESS + "00", ADDRESS[:-1] + "g", ""]),
        ("address", ADDRESS, ["0x" + ADDRESS, "0x" + ADDRESS[:-2], bytes(19), 5, "ü" * 20]),
        ("uint8", 255, [256, "256", -1, "-1", "0x100", True, b"1", [1]]),
        ("uint256", 0, [2**256, str(2**256), 10**5000, "9" * 5000, "", " ", "0x", "-", "+-1"]),
        ("uint256", 0, ["1.0", "1e18", "1,000", "1_000", "1 ether", "١", "-0x1", "0x0x1"]),
        ("int8", -128, [-129, 128, "-129", "128"]),
        ("int256", 0, [2**255, -(2**255) - 1, 1 - 2**256, -(2**256), str(-(2**255) - 1)]),
        ("bool", False, [0, 1, "yes", ""]),
        ("bytes2", b"ab", [b"abc", "0x010203", "0x123", ""]),
        ("bytes", "0x", ["0x1", "text", "", "0x0x12", 5]),
        ("string", "", [b"bytes", 5, "\ud800"]),
        ("uint8[2]", [1, 2], [[1], [1, 2, 3], [1, 256], "12", b"12", 1]),
        ("(bool,uint8[])", [True, []], [[True], [True, [1], 2], [True, 1], nested_in_itself()]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_value_that_does_not_fit_is_an_error_that_names_its_place(kind, good, bad):
    for value in bad:
        with pytest.raises(ValueError, match=r"(?s)^row 2: column 1: .{10,400}$"):
            MerkleTree.standard([[0, good], [1, good], [2, value]], ["uint8", kind])


def test_errors_count_rows_across_portions_and_name_the_item():
    rows = [[[[1, "a"]]]] * 9000 + [[[[1, "a"], [300, "b"]]]]
    message = (
        "row 9000: column 0: item 1: item 0: uint8 takes a whole number from 0 to 2^8 - 1, not 300"
    )
    with pytest.raises(ValueError, match=f"^{re.escape(message)}$"):
        MerkleTree.standard(rows, ["(uint8,string)[]"])


@pytest.mark.parametrize("value", [None, 5.0, np.float64(5), decimal.Decimal(5), {1: 2}, {1}])
def test_a_value_of_another_python_type_names_its_place(value):
    with pytest.raises(TypeError, match=f"^row 6: column 1: .*, not {type(value).__name__}$"):
        MerkleTree.standard([*ROWS, [ADDRESS, value]], TYPES)


@pytest.mark.parametrize("row", [ADDRESS, b"ab", {"address": ADDRESS, "amount": 1}, None, 5])
def test_a_row_must_be_a_list(row):
    with pytest.raises(TypeError, match="^row 6: expected a list or tuple"):
        MerkleTree.standard([*ROWS, row], TYPES)


@pytest.mark.parametrize("row", [[], [ADDRESS], [ADDRESS, 1, 2]])
def test_a_row_must_have_a_value_for_each_type(row):
    with pytest.raises(ValueError, match=r"^row 6: expected values for \(address, uint256\)"):
        MerkleTree.standard([*ROWS, row], TYPES)


@pytest.mark.parametrize(
    "kind",
    ["", "adress", "uint7", "uint264", "bytes0", "bytes33", "()", "bool[0]", "address to"]
    + ["address,uint256", "bool" + "[]" * 40, "bool" + "[]" * 100_000, "(" * 500 + ")" * 500],
    ids=lambda kind: kind[:20],
)
def test_an_unknown_type_is_named(kind):
    with pytest.raises(ValueError, match=f'^the type "{re.escape(kind[:20])}'):
        MerkleTree.standard([[1]], [kind])


def test_a_tree_needs_rows_and_types():
    with pytest.raises(ValueError, match="^no rows"):
        MerkleTree.standard([], TYPES)
    with pytest.raises(ValueError, match="^no types"):
        MerkleTree.standard([[]], [])


def test_rows_may_come_from_any_iterable_even_one_that_reuses_its_list():
    def refilled():
        row = []
        for values in ROWS:
            row[:] = values
            yield row

    expected = MerkleTree.standard(ROWS, TYPES).dump()
    for rows in [refilled(), map(tuple, ROWS), np.array(ROWS, dtype=object)]:
        assert MerkleTree.standard(rows, tuple(TYPES)).dump() == expected


def test_a_tree_is_a_sequence_of_its_rows_as_they_were_given():
    rows = [[ADDRESS, "5"], [bytes(20), 2**200]] + ROWS * 6
    tree = MerkleTree.standard(rows, TYPES)
    assert list(tree) == rows
    assert tree[-1] == rows[-1]
    assert tree.types == TYPES
    assert [ADDRESS.lower(), 5] in tree
    assert [ADDRESS, 6] not in tree
    assert tree.proof((ADDRESS.lower(), 5)) == tree.proof(np.int64(0)) == tree.proof(-len(rows))
    assert tree.multiproof([rows[1], 0]) == tree.multiproof(range(2))
    for clone in [pickle.loads(pickle.dumps(tree)), copy.deepcopy(tree)]:
        assert clone.dump() == tree.dump()


def test_a_proof_of_a_row_that_is_not_there_is_an_error():
    tree = MerkleTree.standard(ROWS, TYPES)
    for index in [6, -7]:
        with pytest.raises(IndexError, match=f"^row {index}: "):
            tree.proof(index)
    with pytest.raises(ValueError, match="no row with these values"):
        tree.proof([ADDRESS, 1])
    with pytest.raises(ValueError, match="^row 5: a multiproof takes each row only once"):
        tree.multiproof([5, 1, -1])


def test_an_altered_proof_does_not_verify():
    tree = MerkleTree.standard(ROWS, TYPES)
    proof = tree.proof(3)
    assert MerkleTree.verify(tree.root, TYPES, ROWS[3], proof)
    assert not MerkleTree.verify(tree.root, TYPES, ROWS[2], proof)
    for altered in [proof[1:], proof[:-1], proof[::-1], proof + proof[:1]]:
        assert not MerkleTree.verify(tree.root, TYPES, ROWS[3], altered)
    with pytest.raises(ValueError, match="a node has 32 bytes, not 31"):
        MerkleTree.verify(tree.root[1:], TYPES, ROWS[3], proof)


def test_all_proofs_are_ordinary_lists():
    proofs = MerkleTree.standard(ROWS, TYPES).proofs()
    expected = copy.deepcopy(proofs)
    proofs[0].append([1])
    gc.collect()
    assert proofs == [[*expected[0], [1]], *expected[1:]]


def damage_row(**fields):
    return lambda dump: dump["values"][4].update(fields)


def damage_node(index, text):
    return lambda dump: dump["tree"].__setitem__(index(dump), text)


def leaf_of_row(dump):
    return dump["values"][4]["treeIndex"]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (damage_row(value=[ROWS[4][0], 5]), "row 4: its values do not hash to its leaf"),
        (damage_row(value=[ROWS[4][0], -4]), "row 4: column 1: uint256 takes"),
        (damage_row(value=[ROWS[4][0], 4.5]), "row 4: no Solidity type takes"),
        (damage_row(value=[ROWS[4][0], None]), "row 4: no Solidity type takes"),
        (damage_row(value=[object(), 4]), "row 4: column 0: address takes"),
        (damage_row(value=ADDRESS), "row 4: expected a list"),
        (damage_row(value=json.loads("[" * 200 + "]" * 200)), "row 4: its lists are nested"),
        (damage_row(treeIndex=0), "row 4: its treeIndex is 0"),
        (damage_row(treeIndex=11), "row 4: its treeIndex is 11"),
        (damage_row(treeIndex=-1), "row 4: expected an object"),
        (lambda dump: dump["values"][4].clear(), "row 4: expected an object"),
        (lambda dump: dump["values"][4].update(dump["values"][1]), "row 4: an earlier row"),
        (damage_node(leaf_of_row, "0x" + "00" * 32), "row 4: its values do not hash"),
        (damage_node(leaf_of_row, None), "row 4: its values do not hash"),
        (damage_node(lambda _: 3, "0x" + "00" * 32), r"tree\[3\] is not the hash"),
        (damage_node(lambda _: 0, "0x12"), r"tree\[0\] is not the hash"),
        (lambda dump: dump["tree"].pop(), r"row \d: its leaf is missing"),
        (lambda dump: dump["values"].pop(), "5 rows need 9 nodes, but the tree has 11"),
        (lambda dump: dump["values"].clear(), "no rows"),
        (lambda dump: dump.update(leafEncoding=["address"]), "row 0: expected values"),
        (lambda dump: dump.update(format="simple-v1"), "not a standard-v1 dump: .*simple-v1"),
        (lambda dump: dump.pop("leafEncoding"), "not a standard-v1 dump: .*leafEncoding"),
    ],
)
def test_a_damaged_dump_is_an_error_that_names_the_place(damage, message):
    dump = MerkleTree.standard(ROWS, TYPES).dump()
    damage(dump)
    with pytest.raises(ValueError, match=f"^{message}"):
        MerkleTree.load(dump)


def test_a_dump_that_is_cut_short_or_lacks_a_character_does_not_load():
    text = json.dumps(MerkleTree.standard([["a"], ["b"]], ["string"]).dump(), separators=(",", ":"))
    assert len(MerkleTree.load(text.encode("utf-8-sig"))) == 2
    for place in range(len(text)):
        for damaged in [text[:place], text[:place] + text[place + 1 :]]:
            with pytest.raises(ValueError, match="."):
                MerkleTree.load(damaged)


def test_ctrl_c_ends_a_long_build():
    previous = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    rows = itertools.repeat(ROWS[0], 5_000_000)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
            MerkleTree.standard(rows, TYPES)
    finally:
        signal.signal(signal.SIGVTALRM, previous)
    assert next(rows, None) is not None


def test_an_array_that_drops_trailing_zeros_is_refused():
    rows = [[b"\x01\x00"]]
    with pytest.raises(TypeError, match="row 0: column 0: .*dtype S"):
        MerkleTree.standard(np.array(rows), ["bytes"])
    as_objects = MerkleTree.standard(np.array(rows, dtype=object), ["bytes"])
    assert as_objects.root == MerkleTree.standard(rows, ["bytes"]).root


def test_a_dump_may_be_any_mapping():
    tree = MerkleTree.standard([[1], [2]], ["uint8"])
    assert MerkleTree.load(MappingProxyType(tree.dump())).root == tree.root
