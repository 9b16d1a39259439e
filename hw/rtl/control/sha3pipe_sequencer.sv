// Control of the iterative core: counts the rounds, and sends each result a lane a cycle. A last
// round waits until the result before has left, and a flag waits until everything before has.
module sha3pipe_sequencer (
    input  logic        clk_i,
    input  logic        rst_ni,
    // As from sha3pipe_filler
    input  logic        full_i,
    input  logic        final_i,
    input  logic [ 2:0] func_i,
    input  logic [15:0] out_len_i,
    output logic        absorb_o,
    input  logic        flag_i,
    input  logic [ 4:0] flag_id_i,
    output logic        flagged_o,
    // To the stage and its registers
    output logic        active_o,
    output logic [ 4:0] round_o,
    output logic        step_o,
    output logic        capture_o,  // the round's output is a result
    output logic        drop_o,     // and the message's last
    // To the port's data
    output logic        advance_o,
    output logic [ 4:0] lane_o,
    output logic [ 7:0] take_o,
    // The port, but for its data
    output logic        valid_o,
    input  logic        ready_i,
    output logic [ 7:0] keep_o,
    output logic        last_o,
    output logic [ 4:0] id_o,
    output logic        user_o
);
  logic closing_q;  // this is the last round
  logic emits_q;
  logic squeeze_q;  // the output needs another permutation
  logic [2:0] func_q;
  logic [15:0] out_len_q;
  logic sending_q, last_q;
  logic [7:0] last_byte_q;

  logic [7:0] rate_bytes;
  logic finishes, again, start, ends_block;

  assign rate_bytes = {sha3pipe_pkg::rate_lanes(func_q), 3'b0};
  assign step_o = active_o && !(closing_q && emits_q && sending_q);
  assign finishes = closing_q && step_o;
  assign capture_o = finishes && emits_q;
  assign again = capture_o && squeeze_q;
  assign drop_o = capture_o && !squeeze_q;
  assign start = full_i && (!active_o || (finishes && !again));

  always_ff @(posedge clk_i) begin
    absorb_o <= start;
    active_o <= start || again || (active_o && !finishes);
    if (step_o) begin
      round_o   <= closing_q ? '0 : round_o + 1'b1;
      closing_q <= round_o == 5'(sha3pipe_pkg::ROUNDS - 2);
    end
    squeeze_q <= sha3pipe_pkg::exceeds(out_len_q, {8'b0, rate_bytes});
    if (absorb_o) {emits_q, func_q, out_len_q} <= {final_i, func_i, out_len_i};
    else if (capture_o) out_len_q <= out_len_q - {8'b0, rate_bytes};
    if (!rst_ni) {absorb_o, active_o, round_o, closing_q} <= '0;
  end

  assign advance_o = !valid_o || ready_i;
  assign ends_block = lane_o == last_byte_q[7:3];
  assign take_o = !sending_q ? {7'b0, flagged_o} : ends_block ? 8'hff >> ~last_byte_q[2:0] : 8'hff;

  always_ff @(posedge clk_i) begin
    // Only an empty port takes a flag, so it does so at once.
    flagged_o <= flag_i && !flagged_o && !active_o && !sending_q && !valid_o;
    if (capture_o) begin
      {sending_q, last_q} <= {1'b1, !squeeze_q};
      last_byte_q <= (squeeze_q ? rate_bytes : out_len_q[7:0]) - 1'b1;
    end
    if (advance_o) begin
      if (sending_q) {sending_q, lane_o} <= ends_block ? '0 : {1'b1, lane_o + 1'b1};
      valid_o <= sending_q || flagged_o;
      keep_o <= take_o;
      last_o <= flagged_o || (sending_q && ends_block && last_q);
      id_o <= flagged_o ? flag_id_i : '0;
      user_o <= flagged_o;
    end
    if (!rst_ni) {flagged_o, sending_q, lane_o, valid_o, keep_o, last_o, id_o, user_o} <= '0;
  end
endmodule
