// The simulated system: PicoRV32 with RAM, the Avalon peripheral, the custom instructions, the
// DMA and a port to the host. hw/firmware/soc has the same memory map.
module sha3pipe_system #(
    parameter int DMA_STAGES = 1,
    // With 1, the DMA has raw states and hash chains. With 0 and one stage it has the iterative core.
    parameter int DMA_FEATURES = 0
) (
    input  logic        clk_i,
    input  logic        rst_ni,
    output logic        halted_o,
    output logic [31:0] stack_bytes_o,
    // An access to the host takes one cycle.
    output logic        host_read_o,
    output logic        host_write_o,
    output logic        host_console_o,
    output logic [31:0] host_data_o,
    input  logic [31:0] host_data_i
);
  localparam int RAM_INDEX_W = 16;
  // Address bits 29:28.
  localparam logic [1:0] RAM = 2'd0;
  localparam logic [1:0] PERIPHERAL = 2'd1;
  localparam logic [1:0] HOST = 2'd2;
  localparam logic [1:0] DMA = 2'd3;
  // The processor has interrupts 0 to 2 for itself.
  localparam int DMA_IRQ = 3;

  logic mem_valid, mem_ready, mem_la_read, dma_irq;
  logic [3:0] mem_wstrb;
  logic [31:0] mem_addr, mem_la_addr, mem_wdata, mem_rdata;
  logic pcpi_valid, pcpi_wr, pcpi_wait, pcpi_ready;
  logic [31:0] pcpi_insn, pcpi_rs1, pcpi_rs2, pcpi_rd;

  // verilator lint_off PINMISSING
  picorv32 #(.BARREL_SHIFTER(1), .ENABLE_PCPI(1), .ENABLE_IRQ(1), .LATCHED_IRQ(~(1 << DMA_IRQ))) u_cpu (
      .clk(clk_i),
      .resetn(rst_ni),
      .trap(halted_o),
      .irq(32'(dma_irq) << DMA_IRQ),
      .mem_valid, .mem_ready, .mem_addr, .mem_wdata, .mem_wstrb, .mem_rdata, .mem_la_read, .mem_la_addr,
      .pcpi_valid, .pcpi_insn, .pcpi_rs1, .pcpi_rs2, .pcpi_wr, .pcpi_rd, .pcpi_wait, .pcpi_ready
  );
  // verilator lint_on PINMISSING

  logic unused_custom_irq, unused_peripheral_irq, unused_address;
  sha3pipe_pcpi u_custom (.irq_o(unused_custom_irq), .*);

  logic writes, to_peripheral, to_host, to_dma;
  assign writes = mem_wstrb != '0;
  assign to_peripheral = mem_valid && mem_addr[29:28] == PERIPHERAL;
  assign to_host = mem_valid && mem_addr[29:28] == HOST;
  assign to_dma = mem_valid && mem_addr[29:28] == DMA;
  assign unused_address = ^{mem_addr, mem_la_addr};

  // Synchronous RAM has no wait state, because the processor shows each address a cycle early.
  logic [31:0] ram_data, m_axi_araddr, m_axi_awaddr;
  logic [63:0] m_axi_rdata, m_axi_wdata;
  logic [7:0] m_axi_arlen, m_axi_wstrb;
  logic [1:0] m_axi_rresp, m_axi_bresp;
  logic m_axi_arvalid, m_axi_arready, m_axi_arid, m_axi_rvalid, m_axi_rready, m_axi_rid, m_axi_rlast;
  logic m_axi_awvalid, m_axi_awready, m_axi_awid, m_axi_wvalid, m_axi_wready, m_axi_bvalid, m_axi_bready, m_axi_bid;
  sha3pipe_system_ram #(.INDEX_W(RAM_INDEX_W)) u_ram (
      .read_i(mem_la_read),
      .read_index_i(mem_la_addr[2+:RAM_INDEX_W]),
      .read_data_o(ram_data),
      .write_i(mem_valid && mem_addr[29:28] == RAM ? mem_wstrb : '0),
      .write_index_i(mem_addr[2+:RAM_INDEX_W]),
      .write_data_i(mem_wdata),
      .*
  );

  // The stack's depth so far. It lies at the RAM's top, above STACK_BOTTOM.
  localparam logic [31:0] RAM_BYTES = 4 << RAM_INDEX_W;
  localparam logic [31:0] STACK_BOTTOM = 160 * 1024;
  always_ff @(posedge clk_i) begin
    if (mem_valid && writes && mem_addr >= STACK_BOTTOM && mem_addr < RAM_BYTES - stack_bytes_o)
      stack_bytes_o <= RAM_BYTES - mem_addr;
    if (!rst_ni) stack_bytes_o <= '0;
  end

  // The bridge to AXI4-Lite. The DMA is ready for an access whenever it has answered the last.
  logic dma_asked_q, s_axil_bvalid, s_axil_rvalid;
  logic [31:0] s_axil_rdata;
  always_ff @(posedge clk_i) dma_asked_q <= to_dma && !mem_ready;

  // verilator lint_off PINCONNECTEMPTY
  sha3pipe_dma #(
      .STAGES(DMA_STAGES),
      .DATA_W(64),
      .CONTEXTS(DMA_FEATURES == 1 ? 2 * DMA_STAGES : 1),
      .DESCRIPTORS(64),
      .RAW_STATES(DMA_FEATURES),
      .HASH_CHAINS(DMA_FEATURES)
  ) u_dma (
      .irq_o(dma_irq),
      .s_axil_awvalid(to_dma && writes && !dma_asked_q),
      .s_axil_wvalid(to_dma && writes && !dma_asked_q),
      .s_axil_arvalid(to_dma && !writes && !dma_asked_q),
      .s_axil_awaddr(mem_addr[5:0]),
      .s_axil_araddr(mem_addr[5:0]),
      .s_axil_wdata(mem_wdata),
      .s_axil_wstrb(mem_wstrb),
      .s_axil_bready(1'b1),
      .s_axil_rready(1'b1),
      .s_axil_awready(), .s_axil_wready(), .s_axil_arready(), .s_axil_bresp(), .s_axil_rresp(),
      .m_axi_awlen(), .m_axi_awsize(), .m_axi_awburst(), .m_axi_awcache(), .m_axi_awprot(), .m_axi_wlast(),
      .m_axi_arsize(), .m_axi_arburst(), .m_axi_arcache(), .m_axi_arprot(),
      .*
  );
  // verilator lint_on PINCONNECTEMPTY

  // The bridge to Avalon. The processor holds a read until its data comes, one cycle after it is taken.
  logic avs_waitrequest, avs_readdatavalid;
  logic [31:0] avs_readdata;
  sha3pipe_avalon u_peripheral (
      .avs_address(mem_addr[5:2]),
      .avs_read(to_peripheral && !writes && !avs_readdatavalid),
      .avs_write(to_peripheral && writes),
      .avs_writedata(mem_wdata),
      .avs_byteenable(writes ? mem_wstrb : 4'hf),
      .irq_o(unused_peripheral_irq),
      .*
  );

  assign mem_ready = to_dma ? s_axil_bvalid || s_axil_rvalid
      : !to_peripheral || (writes ? !avs_waitrequest : avs_readdatavalid);
  assign mem_rdata = to_peripheral ? avs_readdata : to_dma ? s_axil_rdata : to_host ? host_data_i : ram_data;

  assign host_read_o = to_host && !writes;
  assign host_write_o = to_host && writes;
  assign host_console_o = mem_addr[2];
  assign host_data_o = mem_wdata;
endmodule
