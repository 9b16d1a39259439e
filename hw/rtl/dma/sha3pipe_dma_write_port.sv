// The AXI4 write channels. Pieces of a digest are collected into a bus word, which is a burst of
// its own. A message's status is written only when every write of its digest has been answered.
module sha3pipe_dma_write_port #(
    parameter int DATA_W = 64,
    parameter int ADDR_W = 32,
    parameter int INDEX_W = 9,
    parameter int PIECE_BYTES = 8,
    parameter int PIECE_W = $clog2(PIECE_BYTES)
) (
    input  logic                                     clk_i,
    input  logic                                     rst_ni,
    input  logic                                     running_i,
    output logic                                     quiet_o,
    // The ring
    input  logic [ADDR_W-1:sha3pipe_dma_pkg::SLOT_W] base_i,
    input  logic [INDEX_W-1:0]                       mask_i,
    output logic                                     answered_o,  // the write of a status
    output logic                                     error_o,
    // A piece, as from sha3pipe_dma_cutter
    input  logic                                     valid_i,
    output logic                                     ready_o,
    input  sha3pipe_dma_pkg::piece_t                 piece_i,
    input  logic [ADDR_W-1:PIECE_W]                  address_i,
    input  logic [8*PIECE_BYTES-1:0]                 data_i,
    input  logic [PIECE_BYTES-1:0]                   strobe_i,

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
  localparam int BYTES = DATA_W / 8;
  localparam int OFFSET_W = $clog2(BYTES);
  localparam int SLOT_W = sha3pipe_dma_pkg::SLOT_W;
  localparam int STATUS_OFFSET = sha3pipe_descriptor_map_pkg::STATUS_OFFSET;
  // Digests and statuses each wait when about 2 ** OPEN_W writes are open.
  localparam int OPEN_W = 8;

  // ---- A status goes first, but it cannot pass a word that has some of its pieces.
  logic has_report_q;  // a status waits to be written
  logic is_filling_q;  // the word waits for more pieces
  logic [OPEN_W+1:0] open;
  logic [ADDR_W-1:SLOT_W] slot_q;
  logic [ADDR_W-1:0] piece_address, status_address;
  logic is_free, is_crowded, is_status_turn, reports, takes, ends_word, loads_piece, sends;

  assign piece_address = {address_i, PIECE_W'(0)};
  assign status_address = {slot_q, SLOT_W'(STATUS_OFFSET)};

  assign is_free = running_i && (!m_axi_awvalid || m_axi_awready) && (!m_axi_wvalid || m_axi_wready);
  assign is_status_turn = has_report_q && !is_filling_q;
  assign reports = is_free && is_status_turn && open >> OPEN_W == '0;
  assign ready_o = is_free && (is_filling_q || (!has_report_q && !is_crowded));
  assign takes = valid_i && ready_o;
  assign ends_word =
      piece_i.ends_digest || piece_i.failed || piece_address[OFFSET_W-1:0] == OFFSET_W'(BYTES - PIECE_BYTES);
  assign loads_piece = takes && !piece_i.failed;
  assign sends = reports || (loads_piece && ends_word);

  always_ff @(posedge clk_i) begin
    m_axi_awvalid <= sends || (m_axi_awvalid && !m_axi_awready);
    m_axi_wvalid <= sends || (m_axi_wvalid && !m_axi_wready);
    if (reports || loads_piece) begin
      m_axi_awid <= is_status_turn ? sha3pipe_dma_pkg::RING_ID : sha3pipe_dma_pkg::MESSAGE_ID;
      m_axi_awaddr <= (is_status_turn ? status_address : piece_address) >> OFFSET_W << OFFSET_W;
    end
    if (takes) is_filling_q <= !ends_word;
    if (!rst_ni) begin
      m_axi_awvalid <= 1'b0;
      m_axi_wvalid <= 1'b0;
      m_axi_awid <= '0;
      m_axi_awaddr <= '0;
      is_filling_q <= 1'b0;
    end
  end

  // ---- The word
  sha3pipe_dma_pkg::status_e status_q;
  logic [7:0] code;

  always_comb
    case (status_q)
      sha3pipe_dma_pkg::DONE: code = sha3pipe_descriptor_map_pkg::STATUS_CODE_DONE;
      sha3pipe_dma_pkg::DESCRIPTOR_ERROR: code = sha3pipe_descriptor_map_pkg::STATUS_CODE_DESCRIPTOR_ERROR;
      sha3pipe_dma_pkg::SOURCE_ERROR: code = sha3pipe_descriptor_map_pkg::STATUS_CODE_SOURCE_ERROR;
      sha3pipe_dma_pkg::DESTINATION_ERROR: code = sha3pipe_descriptor_map_pkg::STATUS_CODE_DESTINATION_ERROR;
      sha3pipe_dma_pkg::BAD_FRAMING: code = sha3pipe_descriptor_map_pkg::STATUS_CODE_BAD_FRAMING;
      sha3pipe_dma_pkg::BAD_CONTROL: code = sha3pipe_descriptor_map_pkg::STATUS_CODE_BAD_CONTROL;
      sha3pipe_dma_pkg::BAD_ADDRESS: code = sha3pipe_descriptor_map_pkg::STATUS_CODE_BAD_ADDRESS;
      sha3pipe_dma_pkg::LEFT_OUT: code = sha3pipe_descriptor_map_pkg::STATUS_CODE_LEFT_OUT;
      sha3pipe_dma_pkg::BAD_STATE: code = sha3pipe_descriptor_map_pkg::STATUS_CODE_BAD_STATE;
      sha3pipe_dma_pkg::BAD_HASH_CHAIN: code = sha3pipe_descriptor_map_pkg::STATUS_CODE_BAD_HASH_CHAIN;
      default: code = sha3pipe_descriptor_map_pkg::STATUS_CODE_PENDING;
    endcase

  for (genvar place = 0; place < BYTES; place++) begin : g_byte
    localparam int IN_PIECE = place % PIECE_BYTES;
    localparam bit CAN_BE_STATUS = place % 2 ** SLOT_W == STATUS_OFFSET % BYTES;
    logic takes_piece, takes_status;

    assign takes_piece = loads_piece && strobe_i[IN_PIECE] && piece_address[OFFSET_W-1:0] == OFFSET_W'(place - IN_PIECE);
    assign takes_status = CAN_BE_STATUS && reports && status_address[OFFSET_W-1:0] == OFFSET_W'(place);

    always_ff @(posedge clk_i) begin
      if (takes_piece || takes_status) begin
        m_axi_wdata[8*place+:8] <= CAN_BE_STATUS && is_status_turn ? code : data_i[8*IN_PIECE+:8];
        m_axi_wstrb[place] <= 1'b1;
      end
      // A word shows nothing of an earlier digest.
      if (!rst_ni || (m_axi_wvalid && m_axi_wready && !takes_piece && !takes_status)) begin
        m_axi_wdata[8*place+:8] <= '0;
        m_axi_wstrb[place] <= 1'b0;
      end
    end
  end

  sha3pipe_handshake #(.WIDTH($bits({m_axi_awid, m_axi_awaddr}))) u_address_check (
      .clk_i,
      .rst_ni,
      .valid_i(m_axi_awvalid),
      .ready_i(m_axi_awready),
      .data_i({m_axi_awid, m_axi_awaddr})
  );
  sha3pipe_handshake #(.WIDTH($bits({m_axi_wdata, m_axi_wstrb}))) u_word_check (
      .clk_i,
      .rst_ni,
      .valid_i(m_axi_wvalid),
      .ready_i(m_axi_wready),
      .data_i({m_axi_wdata, m_axi_wstrb})
  );

  // ---- Responses, which are taken at once
  logic sent_q, responded_q, unused_exokay;

  assign quiet_o = !sent_q && open == '0;
  assign unused_exokay = m_axi_bresp[0];

  always_ff @(posedge clk_i) begin
    sent_q <= rst_ni && sends;
    responded_q <= rst_ni && m_axi_bvalid;
    answered_o <= rst_ni && m_axi_bvalid && m_axi_bid == sha3pipe_dma_pkg::RING_ID;
    error_o <= m_axi_bresp[1];
  end

  sha3pipe_dma_counter #(.WIDTH($bits(open))) u_open (.clk_i, .rst_ni, .up_i(sent_q), .down_i(responded_q), .count_o(open));

  // ---- Each word of a digest waits for its response, in order with the messages that have failed.
  sha3pipe_dma_pkg::piece_t word;  // as its last piece describes it
  logic has_word, has_response, response_failed, retires, unused_crowded, unused_high_bits;
  logic digest_failed_q, digest_failed;

  assign retires = has_word && (word.failed || has_response) && !has_report_q;
  assign digest_failed = digest_failed_q || response_failed;
  assign unused_high_bits = ^word;

  sha3pipe_dma_queue #(.WIDTH($bits(word)), .SLOT_W(OPEN_W + 1)) u_words (
      .clk_i,
      .rst_ni,
      .push_i(takes && ends_word),
      .data_i(piece_i),
      .crowded_o(is_crowded),
      .valid_o(has_word),
      .head_o(word),
      .pop_i(retires)
  );
  sha3pipe_dma_queue #(.WIDTH(1), .SLOT_W(OPEN_W + 1)) u_responses (
      .clk_i,
      .rst_ni,
      .push_i(responded_q && !answered_o),
      .data_i(error_o),
      .crowded_o(unused_crowded),
      .valid_o(has_response),
      .head_o(response_failed),
      .pop_i(retires && !word.failed)
  );

  always_ff @(posedge clk_i) begin
    if (reports) has_report_q <= 1'b0;
    if (retires) begin
      has_report_q <= word.is_final;
      digest_failed_q <= digest_failed && !word.is_final;
      slot_q <= base_i + (ADDR_W - SLOT_W)'(INDEX_W'(word.outcome.last[INDEX_W-1:0] & mask_i));
      if (word.failed) status_q <= word.outcome.status;
      else if (digest_failed) status_q <= sha3pipe_dma_pkg::DESTINATION_ERROR;
      else status_q <= sha3pipe_dma_pkg::DONE;
    end
    if (!rst_ni) begin
      has_report_q <= 1'b0;
      digest_failed_q <= 1'b0;
    end
  end
endmodule
