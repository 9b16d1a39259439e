// Cuts the engine's results into pieces, each for PIECE_BYTES aligned bytes of memory.
//
// Each step shifts one part of a beat to the destination's alignment. That can move a result's last
// bytes into one more piece, which takes a step of its own.
//
// The results of a repeated message follow each other in memory. After one has failed, none is written.
module sha3pipe_dma_cutter #(
    parameter int DATA_W = 64,
    parameter int ADDR_W = 32,
    parameter int PIECE_BYTES = 8,
    parameter bit RAW_STATES = 1'b0,
    parameter bit HASH_CHAINS = 1'b0,
    parameter int PIECE_W = $clog2(PIECE_BYTES)
) (
    input  logic                       clk_i,
    input  logic                       rst_ni,
    // The oldest message that has ended. Results come in the same order.
    input  logic                       ended_i,
    input  sha3pipe_dma_pkg::outcome_t outcome_i,
    input  logic [ADDR_W-1:0]          destination_i,
    input  logic [PIECE_W-1:0]         destination_end_i,  // the place of its last byte in a piece
    input  logic                       has_more_i,         // it is a repetition, and not the last
    output logic                       pops_o,

    input  logic                m_axis_tvalid,
    output logic                m_axis_tready,
    input  logic [  DATA_W-1:0] m_axis_tdata,
    input  logic [DATA_W/8-1:0] m_axis_tkeep,
    input  logic                m_axis_tlast,
    input  logic                m_axis_tuser,

    output logic                     valid_o,
    input  logic                     ready_i,
    output sha3pipe_dma_pkg::piece_t piece_o,
    output logic [ADDR_W-1:PIECE_W]  address_o,
    output logic [8*PIECE_BYTES-1:0] data_o,
    output logic [PIECE_BYTES-1:0]   strobe_o
);
  localparam int BYTES = DATA_W / 8;
  localparam int SHIFT_W = $clog2(BYTES);

  // ---- The beat, which has a lower and an upper part unless it is one piece wide. A copy lets the
  // engine go on meanwhile, which hides the cycle that it loses at the end of each block.
  typedef struct packed {
    logic has_upper_part;
    logic is_last;
    logic failed;
  } beat_t;

  beat_t beat_q;
  logic [DATA_W-1:0] beat_data_q;
  logic has_beat_q, ends_beat, unused_keep;

  assign m_axis_tready = !has_beat_q || ends_beat;
  assign unused_keep = ^m_axis_tkeep;

  always_ff @(posedge clk_i) begin
    if (m_axis_tready) begin
      has_beat_q <= m_axis_tvalid;
      beat_data_q <= m_axis_tdata;
      beat_q.has_upper_part <= m_axis_tkeep[PIECE_BYTES%BYTES];
      beat_q.is_last <= m_axis_tlast;
      beat_q.failed <= m_axis_tuser;
    end
    if (!rst_ni) begin
      has_beat_q <= 1'b0;
      beat_data_q <= '0;
    end
  end

  // ---- The steps.
  logic has_begun_q;  // the result has had a step
  logic is_flushing_q;  // all its parts have had one
  logic is_past_lower_q;
  logic [PIECE_W-1:0] destination_start;
  logic steps, is_top_part, is_last_part, spills, ends_digest;

  assign destination_start = destination_i[PIECE_W-1:0];
  assign steps = ended_i && has_beat_q && (!valid_o || ready_i);
  assign is_top_part = is_past_lower_q || PIECE_BYTES == BYTES;
  assign is_last_part = beat_q.is_last && (is_top_part || !beat_q.has_upper_part);
  assign spills = destination_end_i < destination_start;
  assign ends_digest = beat_q.failed || is_flushing_q || (is_last_part && !spills);
  assign pops_o = steps && ends_digest;
  // A result's last beat stays until its last piece.
  assign ends_beat = steps && (ends_digest || (is_top_part && !beat_q.is_last));

  always_ff @(posedge clk_i) begin
    if (steps) begin
      has_begun_q <= !ends_digest;
      is_flushing_q <= !ends_digest && is_last_part;
      is_past_lower_q <= !ends_digest && !is_top_part;
    end
    if (!rst_ni) begin
      has_begun_q <= 1'b0;
      is_flushing_q <= 1'b0;
      is_past_lower_q <= 1'b0;
    end
  end

  // ---- Where the piece goes. A later repetition may start in the piece where the one before ended.
  logic [ADDR_W-1:PIECE_W] next_address;
  logic has_more, follows_q, goes_on, moves_on, wraps;

  assign has_more = HASH_CHAINS && has_more_i;
  assign goes_on = has_begun_q || follows_q;
  assign moves_on = !follows_q || has_begun_q || destination_start == '0;
  assign {wraps, next_address} = {1'b0, address_o} + (ADDR_W - PIECE_W + 1)'(moves_on);

  always_ff @(posedge clk_i) begin
    if (pops_o) follows_q <= has_more;
    if (!rst_ni) follows_q <= 1'b0;
  end

  // ---- Why it is not written, if so
  sha3pipe_dma_pkg::status_e status;
  sha3pipe_pkg::cause_e cause;
  logic failed_before, leaves_memory;

  assign cause = sha3pipe_pkg::cause_e'(beat_data_q[3:0]);
  assign failed_before = HASH_CHAINS && goes_on && piece_o.failed;
  assign leaves_memory = HASH_CHAINS && goes_on && wraps;

  always_comb
    if (failed_before) status = piece_o.outcome.status;
    else if (outcome_i.status != sha3pipe_dma_pkg::PENDING) status = outcome_i.status;
    else if (HASH_CHAINS && !beat_q.failed) status = sha3pipe_dma_pkg::BAD_ADDRESS;
    else if (RAW_STATES && cause == sha3pipe_pkg::CAUSE_STATE) status = sha3pipe_dma_pkg::BAD_STATE;
    else if (HASH_CHAINS && cause == sha3pipe_pkg::CAUSE_HASH_CHAIN) status = sha3pipe_dma_pkg::BAD_HASH_CHAIN;
    // The aligner has aborted the message. Without an earlier fault, a read has failed.
    else status = sha3pipe_dma_pkg::SOURCE_ERROR;

  // ---- The piece. The funnel gives the top part, so the lower one is shifted by a piece more.
  logic [8*PIECE_BYTES-1:8] before_q;
  logic [8*PIECE_BYTES-1:0] shifted;
  logic [PIECE_BYTES-1:0] from_start, up_to_end;

  sha3pipe_dma_funnel #(.BYTES(BYTES), .OUT_BYTES(PIECE_BYTES)) u_funnel (
      .word_i(beat_data_q),
      .before_i(before_q),
      .shift_i(SHIFT_W'({!is_top_part, destination_start})),
      .word_o(shifted)
  );

  assign from_start = {PIECE_BYTES{1'b1}} << destination_start;
  assign up_to_end = {PIECE_BYTES{1'b1}} >> ~destination_end_i;

  always_ff @(posedge clk_i) begin
    if (ready_i) valid_o <= 1'b0;
    if (steps) begin
      valid_o <= 1'b1;
      address_o <= goes_on ? next_address : destination_i[ADDR_W-1:PIECE_W];
      data_o <= shifted;
      strobe_o <= (has_begun_q ? '1 : from_start) & (ends_digest ? up_to_end : '1);
      piece_o.ends_digest <= ends_digest;
      piece_o.is_final <= ends_digest && !has_more;
      piece_o.failed <= beat_q.failed || failed_before || leaves_memory;
      piece_o.outcome.last <= outcome_i.last;
      piece_o.outcome.status <= status;
    end
    if (steps && is_top_part) before_q <= beat_data_q[DATA_W-1-:8*PIECE_BYTES-8];
    if (!rst_ni) begin
      valid_o <= 1'b0;
      data_o <= '0;
      before_q <= '0;
    end
  end

  sha3pipe_handshake #(.WIDTH($bits({piece_o, address_o, data_o, strobe_o}))) u_piece_check (
      .clk_i,
      .rst_ni,
      .valid_i(valid_o),
      .ready_i,
      .data_i({piece_o, address_o, data_o, strobe_o})
  );
endmodule
