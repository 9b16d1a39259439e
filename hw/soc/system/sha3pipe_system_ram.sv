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
  logic [31:0] words_q[2**INDEX_W];
  string firmware;
  initial if ($value$plusargs("firmware=%s", firmware)) $readmemh(firmware, words_q);

  function automatic logic [1:0] response(input logic [31:0] address);
    response = address >> (INDEX_W + 2) == '0 ? 2'b00 : 2'b11;
  endfunction

  logic [31:0] address_q;
  logic [8:0] left_q;
  logic id_q;
  assign m_axi_arready = left_q == '0;
  assign m_axi_wready = m_axi_awready;

  always_ff @(posedge clk_i) begin
    if (read_i) read_data_o <= words_q[read_index_i];
    for (int b = 0; b < 4; b++) if (write_i[b]) words_q[write_index_i][8*b+:8] <= write_data_i[8*b+:8];

    if (!m_axi_rvalid || m_axi_rready) begin
      {m_axi_rvalid, m_axi_rlast, m_axi_rid, m_axi_rresp} <= {left_q != '0, left_q == 9'd1, id_q, response(address_q)};
      m_axi_rdata <= {words_q[{address_q[3+:INDEX_W-1], 1'b1}], words_q[{address_q[3+:INDEX_W-1], 1'b0}]};
      if (left_q != '0) {address_q, left_q} <= {address_q + 32'd8, left_q - 1'b1};
    end
    if (m_axi_arvalid && m_axi_arready) {address_q, left_q, id_q} <= {m_axi_araddr, m_axi_arlen + 9'd1, m_axi_arid};

    m_axi_awready <= m_axi_awvalid && m_axi_wvalid && !m_axi_awready && !m_axi_bvalid;
    if (m_axi_bready) m_axi_bvalid <= 1'b0;
    if (m_axi_awready) {m_axi_bvalid, m_axi_bid, m_axi_bresp} <= {1'b1, m_axi_awid, response(m_axi_awaddr)};
    for (int b = 0; b < 8; b++) begin
      if (rst_ni && m_axi_awready && m_axi_wstrb[b] && response(m_axi_awaddr) == '0) begin
        words_q[{m_axi_awaddr[3+:INDEX_W-1], b >= 4}][8*(b%4)+:8] <= m_axi_wdata[8*b+:8];
      end
    end
    if (!rst_ni) {left_q, m_axi_rvalid, m_axi_awready, m_axi_bvalid} <= '0;
  end
endmodule
