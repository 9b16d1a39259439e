"""The SystemRDL files of hw/registers. The tests take each offset, bit and code from here."""

from pathlib import Path
from typing import NamedTuple

from systemrdl.compiler import RDLCompiler


class Behaviour(NamedTuple):
    """A register's value after reset, the bits that a write may set, and those that it keeps."""

    reset: int | None
    taken: int
    kept: int


class Description:
    def __init__(self, name: str) -> None:
        compiler = RDLCompiler()
        compiler.compile_file(str(Path(__file__).resolve().parents[2] / f"registers/{name}.rdl"))
        self.registers = {node.inst_name: node for node in compiler.elaborate().top.registers()}

    def offset(self, register: str) -> int:
        return int(self.registers[register].address_offset)

    def pack(self, register: str, **values: int | str) -> int:
        """The register's value with these fields. A string is the name of a code."""
        fields = {field.inst_name: field for field in self.registers[register].fields()}
        word = 0
        for name, value in values.items():
            if isinstance(value, str):
                codes = fields[name].get_property("encode")
                assert codes is not None
                value = int(codes[value].value)
            assert value < 1 << fields[name].width
            word |= value << fields[name].low
        return word

    def bits(self, register: str, names: str) -> list[int]:
        return [self.pack(register, **{name: 1}) for name in names.split()]

    def behaviour(self, offset: int) -> Behaviour:
        nodes = [node for node in self.registers.values() if node.address_offset == offset]
        reset: int | None = None
        taken = 0
        kept = 0
        fields = [field for node in nodes for field in node.fields()]
        for field in fields:
            mask = ((1 << field.width) - 1) << field.low
            value = field.get_property("reset")
            if field.is_sw_readable:
                reset = reset or 0
                if isinstance(value, int):
                    reset |= value << field.low
            if field.is_sw_writable:
                taken |= mask
                if field.is_sw_readable:
                    kept |= mask
        return Behaviour(reset, taken, kept)


PERIPHERAL = Description("sha3pipe_peripheral")
DMA = Description("sha3pipe_dma")
DESCRIPTOR = Description("sha3pipe_descriptor")
