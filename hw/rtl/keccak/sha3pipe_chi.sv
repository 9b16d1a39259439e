// The rest of theta, then rho, pi, chi and iota: one six-input LUT a bit (Kundi et al.).
(* keep_hierarchy *)
module sha3pipe_chi #(
    parameter int W = 64
) (
    input  logic [25*W-1:0] state_i,
    input  logic [ 5*W-1:0] effect_i,
    // Lane 0 plus the round constant. Lane 0 is not moved, and chi is linear in it, so iota can
    // come first, while the parities are computed, and needs no seventh input here.
    input  logic [   W-1:0] iota_lane_i,
    output logic [25*W-1:0] state_o
);
  for (genvar y = 0; y < 5; y++) begin : g_plane
    for (genvar x = 0; x < 5; x++) begin : g_moved
      localparam int COLUMN = (x + 3 * y) % 5;
      localparam int OFFSET = sha3pipe_pkg::rho_offset(COLUMN + 5 * x) % W;
      logic [W-1:0] mixed, lane;
`ifdef SHA3PIPE_LUT4
      // Rho's wires are the long ones. With theta finished before them, there is only one a bit.
      sha3pipe_cut #(.WIDTH(W)) u_cut (
          .data_i(state_i[W*(COLUMN+5*x)+:W] ^ effect_i[W*COLUMN+:W]),
          .data_o(mixed)
      );
`else
      assign mixed = state_i[W*(COLUMN+5*x)+:W] ^ effect_i[W*COLUMN+:W];
`endif
      assign lane = (mixed << OFFSET) | (mixed >> ((W - OFFSET) % W));
    end
    for (genvar x = 0; x < 5; x++) begin : g_lane
      logic [W-1:0] linear;
      assign linear = x + y == 0 ? iota_lane_i ^ effect_i[W-1:0] : g_moved[x].lane;
      assign state_o[W*(x+5*y)+:W] = linear ^ (~g_moved[(x+1)%5].lane & g_moved[(x+2)%5].lane);
    end
  end
endmodule
