// The terms of chi that need one share only, with their register: one LUT a bit.
(* keep_hierarchy = "yes" *)
module sha3pipe_masked_inner #(
    parameter int N = 1
) (
    input  logic         clk_i,
    input  logic         clears_i,
    input  logic         runs_i,
    input  logic [N-1:0] a_i,
    input  logic [N-1:0] b_i,
    input  logic [N-1:0] c_i,
    input  logic [N-1:0] state_i,
    output logic [N-1:0] term_o
);
  always_ff @(posedge clk_i)
    if (clears_i) term_o <= '0;
    else term_o <= runs_i ? a_i ^ (~b_i & c_i) : state_i;
endmodule
