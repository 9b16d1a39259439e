"""Elaborates a module with slang, so that the RTL alone says what its parameters may be.

LiteX's simulator ignores the RTL's own `$error`s, and the widths of the ports must be known here.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyslang
from pyslang.ast import ArgumentDirection, Compilation, CompilationOptions
from pyslang.syntax import SyntaxTree

# Every parameter is a SystemVerilog `int`, which would drop further bits in silence.
INT_RANGE = range(-(2**31), 2**31)


@dataclass(frozen=True)
class Port:
    is_input: bool
    width: int


@dataclass(frozen=True)
class Design:
    """A module with a valid choice of parameters."""

    module: str
    sources: Sequence[Path]
    parameters: Mapping[str, int]
    ports: Mapping[str, Port]


def elaborate(module: str, sources: Sequence[Path], parameters: Mapping[str, int]) -> Design:
    """Raises TypeError for a parameter that the module lacks, and ValueError for a bad value."""
    values = {name: _as_int(module, name, value) for name, value in parameters.items()}
    options = CompilationOptions()
    options.topModules = {module}
    options.paramOverrides = [f"{name}={value}" for name, value in values.items()]
    manager = pyslang.SourceManager()
    compilation = Compilation(pyslang.Bag([options]))
    compilation.addSyntaxTree(SyntaxTree.fromFiles([str(path) for path in sources], manager))

    body = compilation.getRoot().topInstances[0].body
    _check_names(module, body, values)
    _check_diagnostics(module, compilation, manager)
    ports = {}
    for port in body.portList:
        ports[port.name] = Port(port.direction == ArgumentDirection.In, port.type.bitWidth)
    return Design(module, sources, values, ports)


def _as_int(module: str, name: str, value: object) -> int:
    if not isinstance(value, int):
        raise TypeError(f"{module}: {name} must be an integer, not {value!r}")
    if int(value) not in INT_RANGE:
        raise ValueError(f"{module}: {name} is {value}, which does not fit in a Verilog int")
    return int(value)


def _check_names(module: str, body: Any, values: Mapping[str, int]) -> None:
    known = [parameter.name for parameter in body.parameters if not parameter.isLocalParam]
    for name in values:
        if name not in known:
            choices = ", ".join(known) or "none"
            raise TypeError(f"{module} has no parameter {name}; it has {choices}")


def _check_diagnostics(module: str, compilation: Any, manager: Any) -> None:
    errors = [item for item in compilation.getAllDiagnostics() if item.isError()]
    engine = pyslang.DiagnosticEngine(manager)
    # The RTL's own message names the cause. The other errors follow from it.
    for error in errors:
        if error.code == pyslang.Diags.ErrorTask:
            raise ValueError(engine.formatMessage(error).removeprefix("$error encountered: "))
    if errors:
        report = pyslang.DiagnosticEngine.reportAll(manager, errors)
        raise ValueError(f"{module} does not elaborate with these parameters:\n{report}")
