"""The DMA block's way to memory.

LiteX's own bridge from AXI answers OKAY to everything, and its bus reads all ones where there is
no memory. A wrong address would then give a wrong digest with the status DONE.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from litex.gen import LiteXModule
from litex.soc.interconnect import axi, wishbone
from migen import FSM, Cat, If, Mux, NextState, NextValue, Signal


class MemoryBridge(LiteXModule):  # type: ignore[misc]
    """Turns the block's bursts into Wishbone accesses, and fails those that no region allows.

    It relies on what the block promises: it takes every response at once, reads whole aligned
    words in INCR bursts, and writes one word at a time.
    """

    def __init__(self, port: Any, regions: Mapping[str, Any]) -> None:
        self.bus = bus = wishbone.Interface(
            data_width=port.data_width, address_width=port.address_width, addressing="word"
        )
        self._regions = regions
        self._word_bytes = port.data_width // 8
        self._may_read = Signal()
        self._may_write = Signal()
        offset_bits = port.address_width - len(bus.adr)
        words_after = Signal.like(port.ar.len)
        is_allowed = Signal()
        has_ended = Signal()
        response = Mux(is_allowed, Mux(bus.err, axi.RESP_SLVERR, axi.RESP_OKAY), axi.RESP_DECERR)

        self.comb += [
            has_ended.eq(~is_allowed | bus.ack | bus.err),
            bus.stb.eq(bus.cyc),
            bus.dat_w.eq(port.w.data),
            bus.sel.eq(Mux(bus.we, port.w.strb, 2**self._word_bytes - 1)),
            port.r.data.eq(bus.dat_r),
            port.r.resp.eq(response),
            port.r.last.eq(words_after == 0),
        ]

        self.fsm = fsm = FSM(reset_state="IDLE")
        # Writes go first. They cannot starve the reads, since only what was read gives them work.
        fsm.act(
            "IDLE",
            If(
                port.aw.valid & port.w.valid,
                NextValue(bus.we, 1),
                NextValue(bus.adr, port.aw.addr[offset_bits:]),
                NextState("CHECK"),
            ).Elif(
                port.ar.valid,
                port.ar.ready.eq(1),
                NextValue(bus.we, 0),
                NextValue(bus.adr, port.ar.addr[offset_bits:]),
                NextValue(port.r.id, port.ar.id),
                NextValue(words_after, port.ar.len),
                NextState("CHECK"),
            ),
        )
        # The bus is free in this cycle, so the processor gets a turn between any two words.
        fsm.act(
            "CHECK",
            NextValue(is_allowed, Mux(bus.we, self._may_write, self._may_read)),
            If(bus.we, NextState("WRITE")).Else(NextState("READ")),
        )
        fsm.act(
            "READ",
            bus.cyc.eq(is_allowed),
            If(
                has_ended,
                port.r.valid.eq(1),
                NextValue(bus.adr, bus.adr + 1),
                NextValue(words_after, words_after - 1),
                If(port.r.last, NextState("IDLE")).Else(NextState("CHECK")),
            ),
        )
        fsm.act(
            "WRITE",
            bus.cyc.eq(is_allowed),
            If(
                has_ended,
                port.aw.ready.eq(1),
                port.w.ready.eq(1),
                NextValue(port.b.id, port.aw.id),
                NextValue(port.b.resp, response),
                NextState("ANSWER"),
            ),
        )
        # AXI wants the response after the cycle that takes the write.
        fsm.act("ANSWER", port.b.valid.eq(1), NextState("IDLE"))

    def do_finalize(self) -> None:
        # Only now are all regions known.
        regions = self._regions.values()
        writable = [region for region in regions if "w" in region.mode]
        self.comb += self._may_read.eq(self._is_within(regions))
        self.comb += self._may_write.eq(self._is_within(writable))

    def _is_within(self, regions: Iterable[Any]) -> Any:
        hits = []
        for region in regions:
            first = region.origin // self._word_bytes
            last = (region.origin + region.size - 1) // self._word_bytes
            hits.append((self.bus.adr >= first) & (self.bus.adr <= last))
        return Cat(*hits) != 0
