// Cuts the engine's results into pieces, each for one aligned lane of memory. Shifting one lane a
// cycle takes a tenth of the logic that whole beats would need.
module sha3pipe_dma_cutter #(
    parameter int DATA_W  = 64,
    parameter int ADDR_W  = 32,
    parameter int INDEX_W = 9
) (
    input  logic               clk_i,
    input  logic               rst_ni,
    // The messages that have ended, in the order of their results
    input  logic               message_i,
    input  logic [INDEX_W-1:0] index_i,
    input  logic [        2:0] status_i,
    output logic               pop_o,
    // From the cycle after pop_o
    input  logic [ ADDR_W-1:0] destination_i,
    input  logic [        2:0] destination_end_i,

    input  logic                m_axis_tvalid,
    output logic                m_axis_tready,
    input  logic [  DATA_W-1:0] m_axis_tdata,
    input  logic [DATA_W/8-1:0] m_axis_tkeep,
    input  logic                m_axis_tlast,
    input  logic                m_axis_tuser,

    // A piece. A failed message has one, which is not to be written.
    output logic               valid_o,
    input  logic               ready_i,
    output logic [ ADDR_W-1:3] address_o,
    output logic [       63:0] data_o,
    output logic [        7:0] strobe_o,
    output logic               final_o,
    output logic               failed_o,
    output logic [INDEX_W-1:0] index_o,
    output logic [        2:0] status_o
);
  localparam int LANES = (DATA_W + 63) / 64;  // not 0, so that a narrow bus gets its error message

  logic [sha3pipe_pkg::index_w(LANES)-1:0] lane_q;
  logic [INDEX_W-1:0] index_q;
  logic [2:0] status_q, shift_q;
  logic [63:0] lane, word_q;
  logic [63:8] before_q;
  logic [LANES-1:0] followed;
  logic busy_q, begun_q, flushing_q, steps, ends_beat, ends_result, is_final, unused_keep;

  for (genvar j = 0; j < LANES; j++) begin : g_lane
    assign followed[j] = j < LANES - 1 && m_axis_tkeep[8*((j+1)%LANES)];
  end
  assign unused_keep = ^m_axis_tkeep;

  assign steps = busy_q && (flushing_q || m_axis_tvalid) && (!valid_o || ready_i);
  assign ends_beat = !followed[lane_q];
  assign ends_result = ends_beat && m_axis_tlast;
  // If the last byte is lower in its lane than the first, the shift has moved it to one more lane.
  assign is_final = flushing_q || m_axis_tuser || (ends_result && destination_end_i >= destination_i[2:0]);
  assign m_axis_tready = steps && !flushing_q && ends_beat;
  assign pop_o = message_i && !busy_q;

  sha3pipe_mux #(.WIDTH(64), .WAYS(LANES)) u_lane (.words_i(m_axis_tdata), .index_i(lane_q), .word_o(lane));
  sha3pipe_dma_funnel #(.BYTES(8)) u_funnel (.word_i(word_q), .before_i(before_q), .shift_i(shift_q), .word_o(data_o));

  always_ff @(posedge clk_i) begin
    if (!busy_q) {busy_q, index_q, status_q} <= {message_i, index_i, status_i};
    if (ready_i) valid_o <= 1'b0;
    if (steps) begin
      {busy_q, begun_q, flushing_q} <= {!is_final, !is_final, ends_result && !is_final};
      lane_q <= flushing_q || ends_beat ? '0 : lane_q + 1'b1;
      {valid_o, final_o, failed_o, index_o} <= {1'b1, is_final, m_axis_tuser && !flushing_q, index_q};
      // A result is flagged only if the aligner has aborted its message.
      status_o <= status_q == sha3pipe_dma_pkg::PENDING ? sha3pipe_dma_pkg::SOURCE_ERROR : status_q;
      {word_q, before_q, shift_q} <= {lane, word_q[63:8], destination_i[2:0]};
      address_o <= begun_q ? address_o + 1'b1 : destination_i[ADDR_W-1:3];
      strobe_o <= (begun_q ? 8'hff : 8'hff << destination_i[2:0]) & (is_final ? 8'hff >> ~destination_end_i : 8'hff);
    end
    if (!rst_ni) {busy_q, begun_q, flushing_q, lane_q, valid_o, word_q, before_q} <= '0;
  end
endmodule
