// The simulated system's RAM: one port for the processor, and a 64-bit AXI4 port for sha3pipe_dma.
// That port serves one read burst and one single-word write at a time, and gives DECERR beyond the RAM.
module sha3pipe_system_ram #(
    parameter int INDEX_W = 16
) (
    input  logic               clk_i,
    input  logic               rst_ni,
    input  logic               read_i,
    input  logic [INDEX_W-1:0] read_index_i,
    output logic [       31:0] read_data_o,
    input  logic [        3:0] write_i,
    input  logic [INDEX_W-1:0] write_index_i,
    input  logic [       31:0] write_data_i,

    input  logic        m_axi_arvalid,
    output logic        m_axi_arready,
    input  logic        m_axi_arid,
    input  logic [31:0] m_axi_araddr,
    input  logic [ 7:0] m_axi_arlen,
    output logic        m_axi_rvalid,
    input  logic        m_axi_rready,
    output logic        m_axi_rid,
    output logic [63:0] m_axi_rdata,
    output logic [ 1:0] m_axi_rresp,
    output logic        m_axi_rlast,
    input  logic        m_axi_awvalid,
    output logic        m_axi_awready,
    input  logic        m_axi_awid,
    input  logic [31:0] m_axi_awaddr,
    input  logic        m_axi_wvalid,
    output logic        m_axi_wready,
    input  logic [63:0] m_axi_wdata,
    input  logic [ 7:0] m_axi_wstrb,
    output logic        m_axi_bvalid,
    input  logic        m_axi_bready,
    output logic        m_axi_bid,
    output logic [ 1:0] m_axi_bresp
);
  localparam logic [1:0] OKAY = 2'b00;
  localparam logic [1:0] DECERR = 2'b11;
  localparam int BUS_BYTES = 8;

  logic [31:0] words_q[2**INDEX_W];
  string firmware;
  initial if ($value$plusargs("firmware=%s", firmware)) $readmemh(firmware, words_q);

  function automatic logic [1:0] response(input logic [31:0] address);
    response = address >> (INDEX_W + 2) == '0 ? OKAY : DECERR;
  endfunction

  // A word of the bus is a pair of the RAM's words.
  logic [INDEX_W-2:0] read_pair;
  logic [INDEX_W-2:0] write_pair;

  // ---- The read burst
  logic [31:0] address_q;  // of its next word
  logic [8:0] left_q;  // its words that have not been offered yet
  logic id_q;

  assign m_axi_arready = left_q == '0;
  assign read_pair = address_q[3+:INDEX_W-1];

  always_ff @(posedge clk_i) begin
    if (!m_axi_rvalid || m_axi_rready) begin
      m_axi_rvalid <= left_q != '0;
      m_axi_rlast <= left_q == 9'd1;
      m_axi_rid <= id_q;
      m_axi_rresp <= response(address_q);
      m_axi_rdata <= {words_q[{read_pair, 1'b1}], words_q[{read_pair, 1'b0}]};
      if (left_q != '0) begin
        address_q <= address_q + BUS_BYTES;
        left_q <= left_q - 1'b1;
      end
    end
    if (m_axi_arvalid && m_axi_arready) begin
      address_q <= m_axi_araddr;
      left_q <= m_axi_arlen + 9'd1;
      id_q <= m_axi_arid;
    end
    if (!rst_ni) begin
      left_q <= '0;
      m_axi_rvalid <= 1'b0;
    end
  end

  // ---- The write. Its address and its word are taken together, a cycle after both are on offer.
  logic stores;

  assign m_axi_wready = m_axi_awready;
  assign write_pair = m_axi_awaddr[3+:INDEX_W-1];
  assign stores = rst_ni && m_axi_awready && response(m_axi_awaddr) == OKAY;

  always_ff @(posedge clk_i) begin
    m_axi_awready <= m_axi_awvalid && m_axi_wvalid && !m_axi_awready && !m_axi_bvalid;
    if (m_axi_bready) m_axi_bvalid <= 1'b0;
    if (m_axi_awready) begin
      m_axi_bvalid <= 1'b1;
      m_axi_bid <= m_axi_awid;
      m_axi_bresp <= response(m_axi_awaddr);
    end
    if (!rst_ni) begin
      m_axi_awready <= 1'b0;
      m_axi_bvalid <= 1'b0;
    end
  end

  // ---- The processor's port, and the bytes that the DMA writes. If both write a byte, the DMA's stays.
  always_ff @(posedge clk_i) begin
    if (read_i) read_data_o <= words_q[read_index_i];
    for (int b = 0; b < 4; b++) begin
      if (write_i[b]) words_q[write_index_i][8*b+:8] <= write_data_i[8*b+:8];
    end
    for (int b = 0; b < BUS_BYTES; b++) begin
      if (stores && m_axi_wstrb[b]) words_q[{write_pair, b >= 4}][8*(b%4)+:8] <= m_axi_wdata[8*b+:8];
    end
  end
endmodule
