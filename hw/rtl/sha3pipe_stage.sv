// A round, its share of the round constants, and the register after it.
// On pass p it computes round FIRST + p * STRIDE.
module sha3pipe_stage #(
    parameter int FIRST = 0,
    parameter int STRIDE = 1,
    parameter int PASSES = 24,
    parameter int PASS_W = sha3pipe_pkg::index_w(PASSES)
) (
    input  logic                             clk_i,
    input  logic                             active_i,
    input  logic [               PASS_W-1:0] pass_i,
    input  logic [sha3pipe_pkg::STATE_W-1:0] state_i,
    output logic [sha3pipe_pkg::STATE_W-1:0] state_o
);
  logic [6:0] constant;
  logic [sha3pipe_pkg::STATE_W-1:0] state_d;

  for (genvar j = 0; j < 7; j++) begin : g_constant_bit
    logic [2**PASS_W-1:0] rom;
    for (genvar pass = 0; pass < 2 ** PASS_W; pass++) begin : g_pass
      localparam logic [6:0] CONSTANT = sha3pipe_pkg::round_constant(FIRST + pass % PASSES * STRIDE);
      assign rom[pass] = CONSTANT[j];
    end
    assign constant[j] = rom[pass_i];
  end

  sha3pipe_round u_round (.state_i, .constant_i(constant), .state_o(state_d));

  always_ff @(posedge clk_i) if (active_i) state_o <= state_d;
endmodule
