// The terms of chi that need both shares, under a fresh mask, with their register: one LUT a bit.
// This is the only logic that reads both shares, and b and c are different bits of the state.
(* keep_hierarchy = "yes" *)
module sha3pipe_masked_cross #(
    parameter int N = 1
) (
    input  logic         clk_i,
    input  logic         clears_i,
    input  logic         runs_i,
    input  logic         absorbs_i,
    input  logic [N-1:0] b_i,
    input  logic [N-1:0] other_c_i,
    input  logic [N-1:0] mask_i,
    input  logic [N-1:0] block_i,
    output logic [N-1:0] term_o
);
  logic [N-1:0] product, addend;
  assign product = b_i & other_c_i & {N{runs_i}};
  assign addend  = block_i & {N{absorbs_i}};

  always_ff @(posedge clk_i)
    if (clears_i) term_o <= '0;
    else term_o <= product ^ mask_i ^ addend;
endmodule
