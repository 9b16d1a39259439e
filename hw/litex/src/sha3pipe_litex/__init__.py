"""SHA-3 hardware for a LiteX system-on-chip. docs/hardware/litex.md is the manual."""

from ._cores import add_dma, add_peripheral

__all__ = ["add_dma", "add_peripheral"]
