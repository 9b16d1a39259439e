// Theta's column parities: one five-input LUT a bit.
(* keep_hierarchy *)
module sha3pipe_parity #(
    parameter int W = 64
) (
    input  logic [25*W-1:0] state_i,
    output logic [ 5*W-1:0] parity_o
);
  assign parity_o = state_i[0+:5*W] ^ state_i[5*W+:5*W] ^ state_i[10*W+:5*W]
                  ^ state_i[15*W+:5*W] ^ state_i[20*W+:5*W];
endmodule
