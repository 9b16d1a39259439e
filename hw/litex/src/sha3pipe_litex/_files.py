"""Where the RTL and the C headers lie."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent

# An installed package carries a copy of `hw`. An editable one lies within it.
HW = PACKAGE / "hw" if (PACKAGE / "hw").is_dir() else PACKAGE.parents[2]

LUT4_MACRO = PACKAGE / "lut4.sv"


def sources(*file_lists: str) -> list[Path]:
    """The files that these lists name, in their order."""
    paths = []
    for name in file_lists:
        file_list = HW / name
        for source in file_list.read_text().split():
            paths.append((file_list.parent / source).resolve())
    return paths


def headers() -> list[Path]:
    """The drivers, and the generated descriptions of the registers."""
    return [*PACKAGE.glob("include/*.h"), *HW.glob("registers/*.h")]
