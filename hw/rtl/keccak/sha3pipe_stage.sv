// A round with its share of the round constants. On pass p it computes round FIRST + p * STRIDE.
// While it is not active it adds no constant, so a state of zeros stays zero.
module sha3pipe_stage #(
    parameter int FIRST = 0,
    parameter int STRIDE = 1,
    parameter int PASSES = 24,
    parameter int PASS_W = sha3pipe_pkg::index_w(PASSES)
) (
    input  logic                             active_i,
    input  logic [               PASS_W-1:0] pass_i,
    input  logic [sha3pipe_pkg::STATE_W-1:0] state_i,
    output logic [sha3pipe_pkg::STATE_W-1:0] state_o
);
  logic [6:0] constant;

  for (genvar j = 0; j < 7; j++) begin : g_constant_bit
    logic [2**PASS_W-1:0] rom;
    for (genvar pass = 0; pass < 2 ** PASS_W; pass++) begin : g_pass
      localparam logic [6:0] CONSTANT = sha3pipe_pkg::round_constant(FIRST + pass % PASSES * STRIDE);
      assign rom[pass] = CONSTANT[j];
    end
    assign constant[j] = active_i && rom[pass_i];
  end

  sha3pipe_round u_round (.state_i, .constant_i(constant), .state_o);
endmodule
