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
  // The devices, by bits 29:28 of their addresses.
  localparam logic [1:0] RAM = 2'd0;
  localparam logic [1:0] PERIPHERAL = 2'd1;
  localparam logic [1:0] HOST = 2'd2;
  localparam logic [1:0] DMA = 2'd3;
  // The processor has interrupts 0 to 2 for itself.
  localparam int DMA_IRQ = 3;

  // ---- The processor
  logic mem_valid;
  logic mem_ready;
  logic [31:0] mem_addr;
  logic [31:0] mem_wdata;
  logic [31:0] mem_rdata;
  logic [3:0] mem_wstrb;
  // Its look-ahead port shows each access a cycle early.
  logic mem_la_read;
  logic [31:0] mem_la_addr;

  logic pcpi_valid;
  logic pcpi_ready;
  logic pcpi_wait;
  logic [31:0] pcpi_insn;
  logic [31:0] pcpi_rs1;
  logic [31:0] pcpi_rs2;
  logic pcpi_wr;
  logic [31:0] pcpi_rd;

  logic dma_irq;

  // verilator lint_off PINMISSING
  picorv32 #(
      .BARREL_SHIFTER(1),
      .ENABLE_PCPI(1),
      .ENABLE_IRQ(1),
      .LATCHED_IRQ(~(1 << DMA_IRQ))
  ) u_cpu (
      .clk(clk_i),
      .resetn(rst_ni),
      .trap(halted_o),
      .irq(32'(dma_irq) << DMA_IRQ),
      .mem_valid,
      .mem_ready,
      .mem_addr,
      .mem_wdata,
      .mem_wstrb,
      .mem_rdata,
      .mem_la_read,
      .mem_la_addr,
      .pcpi_valid,
      .pcpi_insn,
      .pcpi_rs1,
      .pcpi_rs2,
      .pcpi_wr,
      .pcpi_rd,
      .pcpi_wait,
      .pcpi_ready
  );
  // verilator lint_on PINMISSING

  logic unused_custom_irq;
  sha3pipe_pcpi u_custom (.irq_o(unused_custom_irq), .*);

  // ---- What the processor's access is for
  logic writes;
  logic [1:0] device;
  logic to_ram;
  logic to_peripheral;
  logic to_host;
  logic to_dma;
  logic unused_address;

  assign writes = mem_wstrb != '0;
  assign device = mem_addr[29:28];
  assign to_ram = mem_valid && device == RAM;
  assign to_peripheral = mem_valid && device == PERIPHERAL;
  assign to_host = mem_valid && device == HOST;
  assign to_dma = mem_valid && device == DMA;
  assign unused_address = ^{mem_addr, mem_la_addr};

  // ---- The RAM. It has no wait state, because it reads from the look-ahead port.
  logic [31:0] ram_data;

  // The DMA's way to it
  logic m_axi_arvalid;
  logic m_axi_arready;
  logic m_axi_arid;
  logic [31:0] m_axi_araddr;
  logic [7:0] m_axi_arlen;
  logic m_axi_rvalid;
  logic m_axi_rready;
  logic m_axi_rid;
  logic [63:0] m_axi_rdata;
  logic [1:0] m_axi_rresp;
  logic m_axi_rlast;
  logic m_axi_awvalid;
  logic m_axi_awready;
  logic m_axi_awid;
  logic [31:0] m_axi_awaddr;
  logic m_axi_wvalid;
  logic m_axi_wready;
  logic [63:0] m_axi_wdata;
  logic [7:0] m_axi_wstrb;
  logic m_axi_bvalid;
  logic m_axi_bready;
  logic m_axi_bid;
  logic [1:0] m_axi_bresp;

  sha3pipe_system_ram #(.INDEX_W(RAM_INDEX_W)) u_ram (
      .read_i(mem_la_read),
      .read_index_i(mem_la_addr[2+:RAM_INDEX_W]),
      .read_data_o(ram_data),
      .write_i(to_ram ? mem_wstrb : '0),
      .write_index_i(mem_addr[2+:RAM_INDEX_W]),
      .write_data_i(mem_wdata),
      .*
  );

  // ---- The stack's depth so far. It lies at the RAM's top, above STACK_BOTTOM.
  localparam logic [31:0] RAM_BYTES = 4 << RAM_INDEX_W;
  localparam logic [31:0] STACK_BOTTOM = 160 * 1024;

  logic is_deeper;
  assign is_deeper = mem_addr >= STACK_BOTTOM && mem_addr < RAM_BYTES - stack_bytes_o;

  always_ff @(posedge clk_i) begin
    if (mem_valid && writes && is_deeper) stack_bytes_o <= RAM_BYTES - mem_addr;
    if (!rst_ni) stack_bytes_o <= '0;
  end

  // ---- The DMA, behind a bridge to AXI4-Lite. It is ready for an access whenever it has answered the
  // last, so each is offered for one cycle.
  logic asks_dma;
  logic dma_asked_q;
  logic s_axil_bvalid;
  logic s_axil_rvalid;
  logic [31:0] s_axil_rdata;

  assign asks_dma = to_dma && !dma_asked_q;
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
      .s_axil_awvalid(asks_dma && writes),
      .s_axil_wvalid(asks_dma && writes),
      .s_axil_arvalid(asks_dma && !writes),
      .s_axil_awaddr(mem_addr[5:0]),
      .s_axil_araddr(mem_addr[5:0]),
      .s_axil_wdata(mem_wdata),
      .s_axil_wstrb(mem_wstrb),
      .s_axil_bready(1'b1),
      .s_axil_rready(1'b1),
      // Neither the bridge nor the RAM needs these.
      .s_axil_awready(),
      .s_axil_wready(),
      .s_axil_arready(),
      .s_axil_bresp(),
      .s_axil_rresp(),
      .m_axi_awlen(),
      .m_axi_awsize(),
      .m_axi_awburst(),
      .m_axi_awcache(),
      .m_axi_awprot(),
      .m_axi_wlast(),
      .m_axi_arsize(),
      .m_axi_arburst(),
      .m_axi_arcache(),
      .m_axi_arprot(),
      .*
  );
  // verilator lint_on PINCONNECTEMPTY

  // ---- The peripheral, behind a bridge to Avalon. The processor holds a read until its data comes,
  // one cycle after it is taken.
  logic avs_waitrequest;
  logic avs_readdatavalid;
  logic [31:0] avs_readdata;
  logic unused_peripheral_irq;

  sha3pipe_avalon u_peripheral (
      .avs_address(mem_addr[5:2]),
      .avs_read(to_peripheral && !writes && !avs_readdatavalid),
      .avs_write(to_peripheral && writes),
      .avs_writedata(mem_wdata),
      .avs_byteenable(writes ? mem_wstrb : 4'hf),
      .irq_o(unused_peripheral_irq),
      .*
  );

  // ---- The answer to the processor. The RAM and the host never make it wait.
  always_comb begin
    if (to_dma) mem_ready = s_axil_bvalid || s_axil_rvalid;
    else if (to_peripheral) mem_ready = writes ? !avs_waitrequest : avs_readdatavalid;
    else mem_ready = 1'b1;
  end

  always_comb begin
    if (to_peripheral) mem_rdata = avs_readdata;
    else if (to_dma) mem_rdata = s_axil_rdata;
    else if (to_host) mem_rdata = host_data_i;
    else mem_rdata = ram_data;
  end

  // ---- The host has two words: one for data, and then the console.
  assign host_read_o = to_host && !writes;
  assign host_write_o = to_host && writes;
  assign host_console_o = mem_addr[2];
  assign host_data_o = mem_wdata;
endmodule
