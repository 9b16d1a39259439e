"""Makes the RTL's packages, C headers, driver constants and docs' tables from the SystemRDL here.

With --check it writes nothing, and fails if one of them is out of date.
"""

import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from peakrdl_cheader.exporter import CHeaderExporter
from systemrdl.compiler import RDLCompiler
from systemrdl.node import AddrmapNode, FieldNode, RegNode

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PAGES = {
    "peripheral": "peripheral-registers.md",
    "dma": "dma-registers.md",
    "descriptor": "dma-registers.md",
}
RTL_FOLDERS = {"peripheral": "hw/soc", "dma": "hw/rtl/dma", "descriptor": "hw/rtl/dma"}
# Each register block decodes 16 words.
INDEX_BITS = 4
NOTICE = "Generated from hw/registers by `cargo xtask registers`."


class Code(NamedTuple):
    name: str
    value: int
    meaning: str


def load(name: str) -> AddrmapNode:
    compiler = RDLCompiler()
    compiler.compile_file(str(HERE / f"sha3pipe_{name}.rdl"))
    return compiler.elaborate().top


def fields(block: AddrmapNode) -> Iterator[FieldNode]:
    return (field for register in block.registers() for field in register.fields())


def codes(field: FieldNode) -> list[Code]:
    """The codes that the field can hold, if they have names."""
    encoding = field.get_property("encode")
    if encoding is None:
        return []
    return [Code(code.name, code.value, one_line(code.rdl_desc)) for code in encoding]


def mask(field: FieldNode) -> int:
    return ((1 << field.width) - 1) << field.low


def one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def header(block: AddrmapNode) -> str:
    """PeakRDL's header, with the fields' codes, which it leaves out."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"{block.inst_name}.h"
        CHeaderExporter().export(block, str(path))
        body, end, rest = path.read_text().rpartition("#ifdef __cplusplus")
    for field in filter(codes, fields(block)):
        prefix = field.get_path(hier_separator="__").upper()
        body += "".join(f"#define {prefix}__{name} {value}\n" for name, value, _ in codes(field))
        body += "\n"
    return f"// {NOTICE}\n{body}{end}{rest.rstrip()}\n"


def constants(name: str, block: AddrmapNode) -> str:
    lines = [f"pub(crate) mod {name} {{"]
    for register in block.registers():
        lines.append(
            f"    pub(crate) const {register.inst_name}: usize = {register.address_offset // 4};"
        )
        for field in register.fields():
            stem = f"    pub(crate) const {register.inst_name}_{field.inst_name}"
            if field.width == 1:
                lines.append(f"{stem}: u32 = 1 << {field.low};")
            elif field.width < 32:
                lines.append(f"{stem}_SHIFT: u32 = {field.low};")
                lines.append(f"{stem}_MASK: u32 = {mask(field):#x};")
            is_constant = not field.implements_storage and not field.is_hw_writable
            if is_constant and field.is_sw_readable:
                lines.append(f"{stem}: u32 = {field.get_property('reset'):#x};")
            lines += [f"{stem}_{code}: u32 = {value};" for code, value, _ in codes(field)]
    return "\n".join([*lines, "}\n"])


def enum(name: str, width: int, items: list[tuple[str, int]]) -> str:
    body = ",\n".join(f"    {item} = {width}'d{value}" for item, value in items)
    return f"  typedef enum logic [{width - 1}:0] {{\n{body}\n  }} {name};\n"


def struct(name: str, members: list[str]) -> str:
    """The members are given from the lowest bit up."""
    body = "".join(f"    {member};\n" for member in reversed(members))
    return f"  typedef struct packed {{\n{body}  }} {name};\n"


def vector(width: int) -> str:
    return "logic" if width == 1 else f"logic [{width - 1}:0]"


def member_name(name: str) -> str:
    """`function` is a keyword."""
    return "func" if name == "FUNCTION" else name.lower()


def register_types(register: RegNode) -> str:
    """The register's codes, its layout, its reserved bits and its value after a reset."""
    name = register.inst_name
    width = register.get_property("regwidth")
    text = ""
    members = []
    next_bit = 0
    reserved = (1 << width) - 1
    reset = 0
    for field in register.fields():
        if field.low > next_bit:
            members.append(f"{vector(field.low - next_bit)} reserved_{next_bit}")
        kind = vector(field.width)
        if codes(field):
            stem = f"{name}_{field.inst_name}"
            kind = f"{stem.lower()}_e"
            items = [(f"{stem}_{code}", value) for code, value, _ in codes(field)]
            text += enum(kind, field.width, items)
        members.append(f"{kind} {member_name(field.inst_name)}")
        next_bit = field.high + 1
        reserved ^= mask(field)
        field_reset = field.get_property("reset")
        if isinstance(field_reset, int):
            reset |= field_reset << field.low
    if width > next_bit:
        members.append(f"{vector(width - next_bit)} reserved_{next_bit}")
    text += struct(f"{name.lower()}_t", members)
    for suffix, value in [("RESERVED", reserved), ("RESET", reset)]:
        if value != 0:
            text += f"  localparam {vector(width)} {name}_{suffix} = {width}'h{value:08x};\n"
    return text


def package(block: AddrmapNode, is_in_memory: bool) -> str:
    """A block of registers gets their word indices, and a record in memory its whole layout."""
    registers = list(block.registers())
    parts = [register_types(register) for register in registers]
    if is_in_memory:
        if sum(register.size for register in registers) != block.size:
            sys.exit(f"{block.inst_name} has a gap, which its struct cannot show")
        names = [register.inst_name for register in registers]
        members = [f"{name.lower()}_t {member_name(name)}" for name in names]
        parts.append(struct("record_t", members))
        offsets = [(f"{each.inst_name}_OFFSET", each.address_offset) for each in registers]
        sizes = [*offsets, ("BYTES", block.size)]
        parts.append("".join(f"  localparam int {name} = {value};\n" for name, value in sizes))
    else:
        indices = [(each.inst_name, each.address_offset // 4) for each in registers]
        parts.insert(0, "  // Word indices.\n" + enum("register_e", INDEX_BITS, indices))
    body = "\n".join(parts)
    return (
        f"// {NOTICE}\n"
        "// The RTL needs only some constants, and a field may have the name of a C++ function.\n"
        "// verilator lint_save\n"
        "// verilator lint_off UNUSEDPARAM\n"
        "// verilator lint_off SYMRSVDWORD\n"
        f"package {block.inst_name}_map_pkg;\n{body}endpackage\n"
        "// verilator lint_restore\n"
    )


def shown_reset(field: FieldNode) -> str:
    reset = field.get_property("reset")
    if not isinstance(reset, int):
        return ""
    return str(reset) if reset < 10 else f"`{reset:#x}`"


def markdown(rows: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def tables(block: AddrmapNode, is_in_memory: bool) -> str:
    rows = [["Offset", "Name", "Bits", "Field", "Access", "Reset", "Meaning"], ["---"] * 7]
    for register in block.registers():
        head = [f"`{register.address_offset:#04x}`", f"`{register.inst_name}`"]
        for field in register.fields():
            bits = str(field.low) if field.width == 1 else f"{field.high}:{field.low}"
            access = {"r": "read", "w": "write", "rw": "read, write"}[field.get_property("sw").name]
            meaning = one_line(field.get_property("desc"))
            rows.append([*head, bits, f"`{field.inst_name}`", access, shown_reset(field), meaning])
            head = ["", ""]
    if is_in_memory:
        # A record in memory has no "Access" and no "Reset".
        rows = [row[:4] + row[6:] for row in rows]
    parts = [rows]
    for field in filter(codes, fields(block)):
        title = [f"`{field.parent.inst_name}.{field.inst_name}`", "Name", "Meaning"]
        lines = [[str(value), f"`{name}`", meaning] for name, value, meaning in codes(field)]
        parts.append([title, ["---"] * 3, *lines])
    return "\n".join(markdown(part) for part in parts)


def generate() -> dict[Path, str]:
    driver = ROOT / "crates/sha3pipe-driver/src/registers.rs"
    files = {driver: f"//! Word indices, bits and codes. {NOTICE}\n"}
    files[driver] += '#![allow(dead_code, reason = "the driver needs only some")]\n'
    for name, page_name in PAGES.items():
        block = load(name)
        page = ROOT / "docs/reference" / page_name
        files[HERE / f"{block.inst_name}.h"] = header(block)
        is_in_memory = name == "descriptor"
        rtl = ROOT / RTL_FOLDERS[name] / f"{block.inst_name}_map_pkg.sv"
        files[rtl] = package(block, is_in_memory)
        files[driver] += "\n" + constants(name, block)
        start = f"<!-- From {block.inst_name}.rdl -->\n"
        end = "<!-- End -->\n"
        before, after = re.split(f"(?s){start}.*?{end}", files.get(page) or page.read_text())
        files[page] = f"{before}{start}\n{tables(block, is_in_memory)}\n{end}{after}"
    return files


def main(is_check: bool) -> None:
    for path, text in generate().items():
        if not is_check:
            path.write_text(text)
        elif not path.exists() or path.read_text() != text:
            sys.exit(f"{path} is out of date: run `cargo xtask registers`")


if __name__ == "__main__":
    main(sys.argv[1:] == ["--check"])
