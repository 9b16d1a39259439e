// The column parities of one term of a share, or zeros if theta is to change nothing: one LUT a bit.
(* keep_hierarchy = "yes" *)
module sha3pipe_masked_parity #(
    parameter int W = 64
) (
    input  logic            mixes_i,
    input  logic [25*W-1:0] term_i,
    output logic [ 5*W-1:0] parity_o
);
  logic [5*W-1:0] parity;
  assign parity = term_i[0+:5*W] ^ term_i[5*W+:5*W] ^ term_i[10*W+:5*W] ^ term_i[15*W+:5*W] ^ term_i[20*W+:5*W];
  assign parity_o = mixes_i ? parity : '0;
endmodule
