// One share of theta on a plane, from the two terms of that share: one LUT a bit.
(* keep_hierarchy = "yes" *)
module sha3pipe_masked_theta #(
    parameter int W = 64
) (
    input  logic [5*W-1:0] inner_i,
    input  logic [5*W-1:0] cross_i,
    input  logic [5*W-1:0] inner_parity_i,
    input  logic [5*W-1:0] cross_parity_i,
    output logic [5*W-1:0] plane_o
);
  logic [5*W-1:0] parity;
  assign parity = inner_parity_i ^ cross_parity_i;

  for (genvar x = 0; x < 5; x++) begin : g_lane
    logic [W-1:0] left, right;
    assign left = parity[W*((x+4)%5)+:W];
    assign right = parity[W*((x+1)%5)+:W];
    assign plane_o[W*x+:W] = inner_i[W*x+:W] ^ cross_i[W*x+:W] ^ left ^ {right[W-2:0], right[W-1]};
  end
endmodule
