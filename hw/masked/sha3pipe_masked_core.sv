// sha3pipe_masked with lanes of W bits. The leakage test also runs narrow lanes, which keep the same
// control and the low W bits of every beat.
module sha3pipe_masked_core #(
    parameter int W = 64
) (
    input logic clk_i,
    input logic rst_ni,
    input logic erase_i,

    input  logic        entropy_valid_i,
    output logic        entropy_ready_o,
    input  logic [31:0] entropy_i,

    input  logic         s_axis_tvalid,
    output logic         s_axis_tready,
    input  logic [W-1:0] s_axis_tdata,
    input  logic [W-1:0] s_axis_tmask,
    input  logic [  7:0] s_axis_tkeep,
    input  logic         s_axis_tlast,
    input  logic [  4:0] s_axis_tid,
    input  logic [ 31:0] s_axis_tuser,

    output logic         m_axis_tvalid,
    input  logic         m_axis_tready,
    output logic [W-1:0] m_axis_tdata,
    output logic [W-1:0] m_axis_tmask,
    output logic [  7:0] m_axis_tkeep,
    output logic         m_axis_tlast,
    output logic [  4:0] m_axis_tid,
    output logic         m_axis_tuser
);
  // An erase is a reset of all but the generator.
  logic keeps;
  assign keeps = rst_ni && !erase_i;

  // ---- The masks
  logic in_use, is_seeded, may_start;
  logic [25*W-1:0] mask;

  sha3pipe_masked_generator #(.W(W)) u_generator (
      .clk_i,
      .rst_ni,
      .valid_i(entropy_valid_i),
      .ready_o(entropy_ready_o),
      .entropy_i,
      .in_use_i(in_use),
      .is_seeded_o(is_seeded),
      .may_start_o(may_start),
      .mask_o(mask)
  );

  // ---- The control
  sha3pipe_masked_pkg::fill_t fill;
  sha3pipe_masked_pkg::pass_t pass;
  sha3pipe_masked_pkg::emit_t emit;
  sha3pipe_masked_pkg::constants_t constants;
  sha3pipe_pkg::beat_t beat;
  logic beat_valid, beat_ready;

  assign s_axis_tready = fill.advances && is_seeded;
  assign fill.takes = s_axis_tvalid && is_seeded;
  assign constants.suffix = sha3pipe_pkg::suffix(beat.header.func);

  sha3pipe_framer #(.DATA_W(64), .CONTEXTS(2), .DEFAULT_FUNCTION(32'(sha3pipe_pkg::SHA3_256))) u_framer (
      .clk_i,
      .rst_ni (keeps),
      .valid_i(fill.takes),
      .ready_o(fill.advances),
      .keep_i (s_axis_tkeep),
      .last_i (s_axis_tlast),
      .id_i   (s_axis_tid),
      .user_i (s_axis_tuser),
      .valid_o(beat_valid),
      .ready_i(beat_ready),
      .beat_o (beat),
      .keep_o (fill.keep)
  );

  sha3pipe_pkg::full_t full;
  logic offers, is_whole, id, has_flag, flags;

  sha3pipe_masked_filler u_filler (
      .clk_i,
      .rst_ni(keeps),
      .valid_i(beat_valid),
      .ready_o(beat_ready),
      .beat_i(beat),
      .write_o(fill.write),
      .close_o(constants.close),
      .offers_o(offers),
      .is_whole_o(is_whole),
      .id_o(id),
      .full_o(full),
      .absorbs_i(pass.absorbs),
      .has_flag_o(has_flag),
      .flags_i(flags)
  );

  sha3pipe_pkg::result_t result;
  logic result_valid, result_ready, mixes;

  sha3pipe_masked_scheduler u_scheduler (
      .clk_i,
      .rst_ni(keeps),
      .may_start_i(may_start),
      .in_use_o(in_use),
      .offers_i(offers),
      .is_whole_i(is_whole),
      .id_i(id),
      .full_i(full),
      .has_flag_i(has_flag),
      .flag_id_i(beat.id),
      .cause_i(beat.header.cause),
      .flags_o(flags),
      .valid_o(result_valid),
      .ready_i(result_ready),
      .result_o(result),
      .mixes_o(mixes),
      .pass_o(pass),
      .iota_o(constants.iota)
  );

  sha3pipe_masked_emitter u_emitter (
      .clk_i,
      .rst_ni(keeps),
      .valid_i(result_valid),
      .ready_o(result_ready),
      .result_i(result),
      .emit_o(emit),
      .cause_o(constants.cause),
      .valid_o(m_axis_tvalid),
      .ready_i(m_axis_tready),
      .keep_o(m_axis_tkeep),
      .last_o(m_axis_tlast),
      .id_o(m_axis_tid),
      .user_o(m_axis_tuser)
  );

  // ---- The shares
  localparam logic [$bits(constants)-1:0] NO_CONSTANTS = '0;
  logic [25*W-1:0] first_moved, second_moved;

  sha3pipe_masked_share #(.W(W)) u_first (
      .clk_i,
      .rst_ni(keeps),
      .fill_i(fill),
      .mixes_i(mixes),
      .pass_i(pass),
      .emit_i(emit),
      .constants_i(constants),
      .mask_i(mask),
      .other_i(second_moved),
      .moved_o(first_moved),
      .data_i(s_axis_tdata),
      .data_o(m_axis_tdata)
  );

  sha3pipe_masked_share #(.W(W)) u_second (
      .clk_i,
      .rst_ni(keeps),
      .fill_i(fill),
      .mixes_i(mixes),
      .pass_i(pass),
      .emit_i(emit),
      .constants_i(NO_CONSTANTS),
      .mask_i(mask),
      .other_i(first_moved),
      .moved_o(second_moved),
      .data_i(s_axis_tmask),
      .data_o(m_axis_tmask)
  );

  sha3pipe_handshake #(
      .WIDTH($bits({m_axis_tdata, m_axis_tmask, m_axis_tkeep, m_axis_tlast, m_axis_tid, m_axis_tuser}))
  ) u_output_check (
      .clk_i,
      .rst_ni (keeps),
      .valid_i(m_axis_tvalid),
      .ready_i(m_axis_tready),
      .data_i ({m_axis_tdata, m_axis_tmask, m_axis_tkeep, m_axis_tlast, m_axis_tid, m_axis_tuser})
  );
endmodule
