// Control: takes a result from the state, and sends it a lane a cycle. A flag takes nothing, so its
// cause is added to zeros.
module sha3pipe_masked_emitter (
    input  logic                       clk_i,
    input  logic                       rst_ni,
    input  logic                       valid_i,
    output logic                       ready_o,
    input  sha3pipe_pkg::result_t      result_i,
    // To the shares
    output sha3pipe_masked_pkg::emit_t emit_o,
    output logic [3:0]                 cause_o,
    // The port, but for its data
    output logic                       valid_o,
    input  logic                       ready_i,
    output logic [7:0]                 keep_o,
    output logic                       last_o,
    output logic [4:0]                 id_o,
    output logic                       user_o
);
  typedef enum logic [1:0] {
    IDLE,
    CAPTURE,
    SEND
  } step_e;

  step_e step_q;
  sha3pipe_pkg::result_t result_q;
  logic [4:0] lane_q;
  logic [7:0] take;
  logic sends, advances, is_last_lane;

  assign ready_o = step_q == IDLE;
  assign sends = step_q == SEND;
  assign advances = !valid_o || ready_i;
  assign is_last_lane = lane_q == result_q.last_byte[7:3];

  always_comb
    if (!sends) take = '0;
    else if (is_last_lane) take = 8'hff >> ~result_q.last_byte[2:0];
    else take = '1;

  assign emit_o.captures = step_q == CAPTURE;
  assign emit_o.holds = step_q != IDLE;
  assign emit_o.advances = advances;
  assign emit_o.lane = lane_q;
  assign emit_o.take = take;
  assign cause_o = result_q.cause;

  always_ff @(posedge clk_i) begin
    if (ready_o) begin
      if (valid_i) step_q <= result_i.cause == sha3pipe_pkg::CAUSE_NONE ? CAPTURE : SEND;
      result_q <= result_i;
      lane_q <= '0;
    end else if (!sends) begin
      step_q <= SEND;
    end else if (advances) begin
      if (is_last_lane) step_q <= IDLE;
      else lane_q <= lane_q + 1'b1;
    end

    if (advances) begin
      valid_o <= sends;
      keep_o <= take;
      last_o <= sends && is_last_lane && result_q.last;
      id_o <= sends ? result_q.id : '0;
      user_o <= sends && result_q.cause != sha3pipe_pkg::CAUSE_NONE;
    end

    if (!rst_ni) begin
      step_q <= IDLE;
      valid_o <= 1'b0;
      keep_o <= '0;
      last_o <= 1'b0;
      id_o <= '0;
      user_o <= 1'b0;
    end
  end
endmodule
