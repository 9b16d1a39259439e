// The AXI4 read channels. It requests each submitted descriptor once, in the cycles that the
// scheduler leaves free. All data has room before it is requested, so the bus is never held up.
module sha3pipe_dma_read_port #(
    parameter int DATA_W = 64,
    parameter int ADDR_W = 32,
    parameter int INDEX_W = 9,
    parameter int OFFSET_W = $clog2(DATA_W / 8)
) (
    input  logic                                 clk_i,
    input  logic                                 rst_ni,
    input  logic                                 running_i,
    output logic                                 quiet_o,
    // The ring
    input  logic [                   ADDR_W-1:5] base_i,
    input  logic [                  INDEX_W-1:0] mask_i,
    input  logic [                    INDEX_W:0] tail_i,
    input  logic [                    INDEX_W:0] parsed_i,
    // A burst of a message
    output logic                                 ready_o,
    input  logic                                 request_i,     // only with ready_o
    input  logic [            ADDR_W-1:OFFSET_W] address_i,
    input  logic [sha3pipe_dma_pkg::BURST_W-1:0] length_i,
    input  logic                                 released_i,    // a word has left the read buffer
    // What has been read
    output logic                                 message_o,
    output logic                                 descriptor_o,
    output logic [                   DATA_W-1:0] data_o,
    output logic                                 error_o,
    output logic                                 last_o,

    output logic              m_axi_arvalid,
    input  logic              m_axi_arready,
    output logic              m_axi_arid,
    output logic [ADDR_W-1:0] m_axi_araddr,
    output logic [       7:0] m_axi_arlen,
    input  logic              m_axi_rvalid,
    input  logic              m_axi_rid,
    input  logic [DATA_W-1:0] m_axi_rdata,
    input  logic [       1:0] m_axi_rresp,
    input  logic              m_axi_rlast
);
  localparam int BUFFER_W = sha3pipe_dma_pkg::BUFFER_W;
  localparam int DESCRIPTOR_LENGTH = (8 * sha3pipe_dma_pkg::STATUS_OFFSET - 1) / DATA_W;
  // At most 2 ** AHEAD_W descriptors are on their way, so that they do not delay the messages.
  localparam int AHEAD_W = sha3pipe_pkg::min(5, INDEX_W);
  localparam logic [ADDR_W-1:0] WORD_BITS = {ADDR_W{1'b1}} << OFFSET_W;

  logic wanted_q, free, fetches, wants, closes, unused_exokay;
  logic [INDEX_W:0] requested_q;
  logic [ADDR_W-1:5] descriptor_q;
  logic [BUFFER_W-1:0] reserved_q;  // words that are in the read buffer, or on their way
  logic [BUFFER_W:0] open_q;

  assign free = running_i && (!m_axi_arvalid || m_axi_arready);
  assign ready_o = free && !(&reserved_q[BUFFER_W-1:sha3pipe_dma_pkg::BURST_W]);
  assign fetches = free && wanted_q && !request_i;
  assign wants = requested_q != tail_i && requested_q[AHEAD_W:0] != {!parsed_i[AHEAD_W], parsed_i[AHEAD_W-1:0]};
  assign closes = (message_o || descriptor_o) && last_o;
  assign quiet_o = !m_axi_arvalid && open_q == '0;
  assign unused_exokay = ^{m_axi_rresp[0], parsed_i};

  always_ff @(posedge clk_i) begin
    if (!wanted_q) begin
      wanted_q <= wants;
      descriptor_q <= base_i + (ADDR_W - 5)'(INDEX_W'(requested_q & {1'b0, mask_i}));
    end
    if (fetches) {wanted_q, requested_q} <= {1'b0, requested_q + 1'b1};

    if (m_axi_arready) m_axi_arvalid <= 1'b0;
    if (request_i || fetches) begin
      m_axi_arvalid <= 1'b1;
      m_axi_arid <= request_i ? !sha3pipe_dma_pkg::RING_ID : sha3pipe_dma_pkg::RING_ID;
      m_axi_araddr <= request_i ? {address_i, OFFSET_W'(0)} : {descriptor_q, 5'b0} & WORD_BITS;
      m_axi_arlen <= request_i ? 8'(length_i) : 8'(DESCRIPTOR_LENGTH);
    end

    message_o <= m_axi_rvalid && m_axi_rid != sha3pipe_dma_pkg::RING_ID;
    descriptor_o <= m_axi_rvalid && m_axi_rid == sha3pipe_dma_pkg::RING_ID;
    {data_o, error_o, last_o} <= {m_axi_rdata, m_axi_rresp[1], m_axi_rlast};

    // Zeros on data_o erase the read buffer.
    if (!rst_ni) begin
      {wanted_q, requested_q, message_o, descriptor_o, data_o} <= '0;
      {m_axi_arvalid, m_axi_arid, m_axi_araddr, m_axi_arlen} <= '0;
    end
  end

  // A burst counts from the cycle after its request. The scheduler's next one is later than that.
  logic counts_q, opens;
  assign opens = m_axi_arvalid && m_axi_arready;

  always_ff @(posedge clk_i) begin
    counts_q <= request_i;
    reserved_q <= reserved_q + BUFFER_W'(counts_q ? m_axi_arlen + 8'(!released_i) : {8{released_i}});
    if (opens != closes) open_q <= open_q + {{BUFFER_W{closes}}, 1'b1};
    if (!rst_ni) {counts_q, reserved_q, open_q} <= '0;
  end
endmodule
