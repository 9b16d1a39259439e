// The AXI4 write channels. Pieces of a digest are collected into a bus word, which is a burst of
// its own. A message's status is written only when every write of its digest has been answered.
module sha3pipe_dma_write_port #(
    parameter int DATA_W  = 64,
    parameter int ADDR_W  = 32,
    parameter int INDEX_W = 9
) (
    input  logic               clk_i,
    input  logic               rst_ni,
    input  logic               running_i,
    output logic               quiet_o,
    input  logic [ ADDR_W-1:5] base_i,
    input  logic [INDEX_W-1:0] mask_i,
    output logic               answered_o,  // the write of a status
    output logic               error_o,
    // A piece, as from sha3pipe_dma_cutter
    input  logic               valid_i,
    output logic               ready_o,
    input  logic [ ADDR_W-1:3] address_i,
    input  logic [       63:0] data_i,
    input  logic [        7:0] strobe_i,
    input  logic               final_i,
    input  logic               failed_i,
    input  logic [INDEX_W-1:0] index_i,
    input  logic [        2:0] status_i,

    output logic                m_axi_awvalid,
    input  logic                m_axi_awready,
    output logic                m_axi_awid,
    output logic [  ADDR_W-1:0] m_axi_awaddr,
    output logic                m_axi_wvalid,
    input  logic                m_axi_wready,
    output logic [  DATA_W-1:0] m_axi_wdata,
    output logic [DATA_W/8-1:0] m_axi_wstrb,
    input  logic                m_axi_bvalid,
    input  logic                m_axi_bid,
    input  logic [         1:0] m_axi_bresp
);
  localparam int LANES = (DATA_W + 63) / 64;  // not 0, so that a narrow bus gets its error message
  localparam logic [ADDR_W-1:0] WORD_BITS = {ADDR_W{1'b1}} << $clog2(DATA_W / 8);
  localparam logic [3:0] TOP = 4'(LANES - 1);
  // Digests and statuses each wait when about 2 ** OPEN_W writes are open.
  localparam int OPEN_W = 6;

  logic filling_q;  // the word has some pieces, and waits for more
  logic report_q;  // a status waits to be written
  logic sent_q, responded_q;
  logic [2:0] status_q;
  logic [ADDR_W-1:5] descriptor_q;
  logic [OPEN_W+1:0] open_q;

  logic free, reporting, reports, takes, ends_word, loads, sends, crowded, unused_exokay;
  logic [ADDR_W-1:0] address;
  logic [63:0] data;
  logic [7:0] strobe;

  assign free = (!m_axi_awvalid || m_axi_awready) && (!m_axi_wvalid || m_axi_wready);
  assign reporting = report_q && !filling_q;
  assign reports = running_i && free && reporting && open_q[OPEN_W+:2] == '0;
  // A word that has begun is always finished, since a status cannot pass it.
  assign ready_o = running_i && free && (filling_q || (!report_q && !crowded));
  assign takes = valid_i && ready_o;
  assign ends_word = final_i || (address_i[6:3] & TOP) == TOP;
  assign loads = reports || (takes && !failed_i);
  assign sends = reports || (takes && !failed_i && ends_word);
  assign quiet_o = !sent_q && open_q == '0;
  assign unused_exokay = m_axi_bresp[0];

  assign address = reporting ? {descriptor_q, 5'(sha3pipe_dma_pkg::STATUS_OFFSET)} : {address_i, 3'b0};
  assign data = {data_i[63:8], reporting ? 8'(status_q) : data_i[7:0]};
  assign strobe = reporting ? 8'h01 : strobe_i;

  for (genvar b = 0; b < DATA_W / 8; b++) begin : g_byte
    logic fills;
    assign fills = loads && strobe[b%8] && (address[6:3] & TOP) == 4'(b / 8);
    always_ff @(posedge clk_i) begin
      if (fills) {m_axi_wdata[8*b+:8], m_axi_wstrb[b]} <= {data[8*(b%8)+:8], 1'b1};
      // A word shows nothing of an earlier digest.
      if (!rst_ni || (m_axi_wvalid && m_axi_wready && !fills)) {m_axi_wdata[8*b+:8], m_axi_wstrb[b]} <= '0;
    end
  end

  // ---- Each word of a digest, and each failed message, waits in a queue. So do the responses,
  // which are thus taken at once.
  logic word, word_final, word_failed, response, response_error, retires, error_q, unused_crowded;
  logic [INDEX_W-1:0] word_index;
  logic [2:0] word_status;

  assign retires = word && (word_failed || response) && !report_q;

  sha3pipe_dma_queue #(.WIDTH(INDEX_W + 5), .SLOT_W(OPEN_W + 1)) u_words (
      .clk_i,
      .rst_ni,
      .push_i(takes && ends_word),
      .data_i({final_i, failed_i, index_i, status_i}),
      .crowded_o(crowded),
      .valid_o(word),
      .head_o({word_final, word_failed, word_index, word_status}),
      .pop_i(retires)
  );
  sha3pipe_dma_queue #(.WIDTH(1), .SLOT_W(OPEN_W + 1)) u_responses (
      .clk_i,
      .rst_ni,
      .push_i(responded_q && !answered_o),
      .data_i(error_o),
      .crowded_o(unused_crowded),
      .valid_o(response),
      .head_o(response_error),
      .pop_i(retires && !word_failed)
  );

  always_ff @(posedge clk_i) begin
    m_axi_awvalid <= sends || (m_axi_awvalid && !m_axi_awready);
    m_axi_wvalid <= sends || (m_axi_wvalid && !m_axi_wready);
    if (loads) begin
      m_axi_awid <= reporting ? sha3pipe_dma_pkg::RING_ID : !sha3pipe_dma_pkg::RING_ID;
      m_axi_awaddr <= address & WORD_BITS;
    end
    if (takes) filling_q <= !ends_word;

    sent_q <= sends;
    responded_q <= m_axi_bvalid;
    answered_o <= m_axi_bvalid && m_axi_bid == sha3pipe_dma_pkg::RING_ID;
    error_o <= m_axi_bresp[1];
    if (sent_q != responded_q) open_q <= open_q + {{OPEN_W + 1{responded_q}}, 1'b1};

    if (reports) report_q <= 1'b0;
    if (retires) begin
      report_q <= word_final;
      error_q <= !word_final && (error_q || response_error);
      descriptor_q <= base_i + (ADDR_W - 5)'(INDEX_W'(word_index & mask_i));
      if (word_failed) status_q <= word_status;
      else status_q <= error_q || response_error ? sha3pipe_dma_pkg::DESTINATION_ERROR : sha3pipe_dma_pkg::DONE;
    end

    if (!rst_ni) begin
      {m_axi_awvalid, m_axi_wvalid, m_axi_awid, m_axi_awaddr} <= '0;
      {filling_q, report_q, error_q, sent_q, responded_q, answered_o, open_q} <= '0;
    end
  end
endmodule
