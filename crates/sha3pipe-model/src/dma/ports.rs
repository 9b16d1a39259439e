//! The AXI4-Lite subordinate port and the AXI4 manager port of `sha3pipe_dma`.

use crate::top::ports::ports;

ports! {
    /// The inputs in one cycle. Bits beyond a port's width are ignored.
    ///
    /// Start from [`idle`](Self::idle). The default holds the block in reset.
    pub struct Inputs {
        /// Low to reset.
        rst_ni: bool = 1,
        /// A register's address is offered, for a write.
        s_axil_awvalid: bool = 1,
        /// Its offset in bytes.
        s_axil_awaddr: u8 = 6,
        /// A value to write is offered.
        s_axil_wvalid: bool = 1,
        /// The value.
        s_axil_wdata: u32 = 32,
        /// A bit for each byte that counts.
        s_axil_wstrb: u8 = 4,
        /// A write's response can be taken.
        s_axil_bready: bool = 1,
        /// A register's address is offered, for a read.
        s_axil_arvalid: bool = 1,
        /// Its offset in bytes.
        s_axil_araddr: u8 = 6,
        /// A register's value can be taken.
        s_axil_rready: bool = 1,
        /// Memory can take a write's address.
        m_axi_awready: bool = 1,
        /// Memory can take a write's data.
        m_axi_wready: bool = 1,
        /// Memory answers a write.
        m_axi_bvalid: bool = 1,
        /// That write's ID.
        m_axi_bid: bool = 1,
        /// 2 and 3 are errors.
        m_axi_bresp: u8 = 2,
        /// Memory can take a read's address.
        m_axi_arready: bool = 1,
        /// Memory offers a word.
        m_axi_rvalid: bool = 1,
        /// Its burst's ID.
        m_axi_rid: bool = 1,
        /// The word.
        m_axi_rdata: [u8; 128] = 1024,
        /// 2 and 3 are errors.
        m_axi_rresp: u8 = 2,
        /// It ends its burst.
        m_axi_rlast: bool = 1,
    }
}

ports! {
    /// The outputs in one cycle. None depends on that cycle's inputs.
    pub struct Outputs {
        /// The interrupt.
        irq_o: bool = 1,
        /// A write's address can be taken.
        s_axil_awready: bool = 1,
        /// A write's value can be taken.
        s_axil_wready: bool = 1,
        /// A write is answered.
        s_axil_bvalid: bool = 1,
        /// 2 if it was refused.
        s_axil_bresp: u8 = 2,
        /// A read's address can be taken.
        s_axil_arready: bool = 1,
        /// A read is answered.
        s_axil_rvalid: bool = 1,
        /// The register's value.
        s_axil_rdata: u32 = 32,
        /// 2 if the read was refused.
        s_axil_rresp: u8 = 2,
        /// A write burst is requested.
        m_axi_awvalid: bool = 1,
        /// Set for the ring, and clear for a digest.
        m_axi_awid: bool = 1,
        /// Its first word's address.
        m_axi_awaddr: u64 = 64,
        /// Its words, less one.
        m_axi_awlen: u8 = 8,
        /// The bytes of a word, as a power of two.
        m_axi_awsize: u8 = 3,
        /// Always INCR.
        m_axi_awburst: u8 = 2,
        /// Always Normal Non-cacheable Non-bufferable.
        m_axi_awcache: u8 = 4,
        /// Always unprivileged, non-secure data.
        m_axi_awprot: u8 = 3,
        /// A word to write is offered.
        m_axi_wvalid: bool = 1,
        /// The word.
        m_axi_wdata: [u8; 128] = 1024,
        /// A bit for each byte to write.
        m_axi_wstrb: u128 = 128,
        /// Always set.
        m_axi_wlast: bool = 1,
        /// Always set.
        m_axi_bready: bool = 1,
        /// A read burst is requested.
        m_axi_arvalid: bool = 1,
        /// Set for the ring, and clear for a message.
        m_axi_arid: bool = 1,
        /// Its first word's address.
        m_axi_araddr: u64 = 64,
        /// Its words, less one.
        m_axi_arlen: u8 = 8,
        /// The bytes of a word, as a power of two.
        m_axi_arsize: u8 = 3,
        /// Always INCR.
        m_axi_arburst: u8 = 2,
        /// Always Normal Non-cacheable Non-bufferable.
        m_axi_arcache: u8 = 4,
        /// Always unprivileged, non-secure data.
        m_axi_arprot: u8 = 3,
        /// Always set.
        m_axi_rready: bool = 1,
    }
}

impl Inputs {
    /// Out of reset, offering nothing and ready for the registers' responses.
    pub fn idle() -> Self {
        Self { rst_ni: true, s_axil_bready: true, s_axil_rready: true, ..Self::default() }
    }
}
