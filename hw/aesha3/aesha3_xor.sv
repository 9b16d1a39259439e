// One layer of the XOR network: one six-input LUT a bit.
(* keep_hierarchy *)
module aesha3_xor #(
    parameter int N = 1
) (
    input  logic [6*N-1:0] terms_i,
    output logic [  N-1:0] sum_o
);
  assign sum_o = terms_i[0+:N] ^ terms_i[N+:N] ^ terms_i[2*N+:N]
               ^ terms_i[3*N+:N] ^ terms_i[4*N+:N] ^ terms_i[5*N+:N];
endmodule
