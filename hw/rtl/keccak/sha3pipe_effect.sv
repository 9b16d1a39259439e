// Theta's D: what is added to each column, from the parities of its neighbours.
`ifndef SHA3PIPE_LUT4
(* keep_hierarchy *)
`endif
module sha3pipe_effect #(
    parameter int W = 64
) (
    input  logic [5*W-1:0] parity_i,
    output logic [5*W-1:0] effect_o
);
  for (genvar x = 0; x < 5; x++) begin : g_column
    logic [W-1:0] right;
    assign right = parity_i[W*((x+1)%5)+:W];
    assign effect_o[W*x+:W] = parity_i[W*((x+4)%5)+:W] ^ {right[W-2:0], right[W-1]};
  end
endmodule
