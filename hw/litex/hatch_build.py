"""Puts the RTL that the file lists name, and the registers' C headers, into the package."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGE = Path("src/sha3pipe_litex")


def carried_files(hw: Path) -> set[Path]:
    file_lists = [*hw.glob("rtl/*.f"), *hw.glob("soc/*.f")]
    if not file_lists:
        raise FileNotFoundError(f"{hw} has no RTL: build hw/litex in a whole clone of sha3pipe")
    files = {*file_lists, *hw.glob("registers/*.h")}
    for file_list in file_lists:
        for name in file_list.read_text().split():
            files.add((file_list.parent / name).resolve())
    return files


class CarryHardware(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root).resolve()
        # An editable install reads the clone, and a source archive has its copy already.
        if version == "editable" or (root / PACKAGE / "hw").is_dir():
            return
        hw = root.parent
        for file in carried_files(hw):
            build_data["force_include"][str(file)] = str(PACKAGE / "hw" / file.relative_to(hw))
