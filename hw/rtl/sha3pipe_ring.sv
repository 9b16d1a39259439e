// A state goes round all stages 24 / STAGES times, so only the first needs a multiplexer.
//
// One cycle after start_i, parked_i + block_i enters, plus state_o if carry_i was set.
// Its permutation is on state_o 24 cycles after that.
module sha3pipe_ring #(
    parameter int STAGES = 6,
    parameter bit HAS_PARKED = 1'b1
) (
    input  logic                             clk_i,
    input  logic                             rst_ni,
    input  logic                             start_i,
    input  logic                             carry_i,
    input  logic [sha3pipe_pkg::STATE_W-1:0] parked_i,
    input  logic [sha3pipe_pkg::BLOCK_W-1:0] block_i,
    output logic [sha3pipe_pkg::STATE_W-1:0] state_o
);
  localparam int PASSES = sha3pipe_pkg::ROUNDS / STAGES;
  localparam int PASS_W = sha3pipe_pkg::index_w(PASSES);

  for (genvar s = 0; s < STAGES; s++) begin : g_stage
    logic active_q;
    logic [PASS_W-1:0] pass_q;
    logic [sha3pipe_pkg::STATE_W-1:0] entering, state_q;

    if (s == 0) begin : g_entry
      logic loop_q, again;
      assign again = g_stage[STAGES-1].active_q && g_stage[STAGES-1].pass_q != PASS_W'(PASSES - 1);
      always_ff @(posedge clk_i) begin
        active_q <= rst_ni && (start_i || again);
        pass_q <= start_i ? '0 : g_stage[STAGES-1].pass_q + 1'b1;
        loop_q <= !start_i || carry_i;
      end
      sha3pipe_merge #(.HAS_SECOND(1'b0), .HAS_PARKED(HAS_PARKED)) u_merge (
          .take_first_i(loop_q),
          .first_i(state_o),
          .take_second_i(1'b0),
          .second_i(state_o),
          .parked_i,
          .block_i,
          .state_o(entering)
      );
    end else begin : g_follow
      always_ff @(posedge clk_i) begin
        active_q <= rst_ni && g_stage[s-1].active_q;
        pass_q <= g_stage[s-1].pass_q;
      end
      assign entering = g_stage[s-1].state_q;
    end

    sha3pipe_stage #(.FIRST(s), .STRIDE(STAGES), .PASSES(PASSES)) u_stage (
        .clk_i,
        .active_i(active_q),
        .pass_i(pass_q),
        .state_i(entering),
        .state_o(state_q)
    );
  end

  assign state_o = g_stage[STAGES-1].state_q;
endmodule
