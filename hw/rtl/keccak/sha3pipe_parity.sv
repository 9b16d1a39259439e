// Theta's column parities: one five-input LUT a bit.
`ifndef SHA3PIPE_LUT4
(* keep_hierarchy *)
`endif
module sha3pipe_parity #(
    parameter int W = 64
) (
    input  logic [25*W-1:0] state_i,
    output logic [ 5*W-1:0] parity_o
);
`ifdef SHA3PIPE_LUT4
  // Four planes fill a LUT. The fifth is added in the LUT that computes D.
  logic [5*W-1:0] four_planes;
  sha3pipe_cut #(.WIDTH(5 * W)) u_cut (
      .data_i(state_i[0+:5*W] ^ state_i[5*W+:5*W] ^ state_i[10*W+:5*W] ^ state_i[15*W+:5*W]),
      .data_o(four_planes)
  );
  assign parity_o = four_planes ^ state_i[20*W+:5*W];
`else
  assign parity_o = state_i[0+:5*W] ^ state_i[5*W+:5*W] ^ state_i[10*W+:5*W]
                  ^ state_i[15*W+:5*W] ^ state_i[20*W+:5*W];
`endif
endmodule
