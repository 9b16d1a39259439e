// One round of Keccak-f[25 W]. Its three leaves keep their hierarchy, because a synthesiser that
// sees the whole round maps it to more LUTs and more levels.
module sha3pipe_round #(
    parameter int W = 64
) (
    input  logic [25*W-1:0] state_i,
    input  logic [     6:0] constant_i,  // as from sha3pipe_pkg::round_constant
    output logic [25*W-1:0] state_o
);
  logic [5*W-1:0] parity, effect;
  logic [W-1:0] iota;

  always_comb begin
    iota = '0;
    for (int j = 0; j <= $clog2(W); j++) iota[2**j-1] = constant_i[j];
  end

`ifdef SHA3PIPE_XILINX
  // A LUT6_2 gives a column's parity on O5 and, with another parity on I5, a bit of D on O6.
  for (genvar x = 0; x < 5; x++) begin : g_column
    for (genvar z = 0; z < W; z++) begin : g_bit
      LUT6_2 #(.INIT(64'h6996_9669_9669_6996)) u_lut (
          .I0(state_i[W*x+z]),
          .I1(state_i[W*(x+5)+z]),
          .I2(state_i[W*(x+10)+z]),
          .I3(state_i[W*(x+15)+z]),
          .I4(state_i[W*(x+20)+z]),
          .I5(parity[W*((x+2)%5)+(z+W-1)%W]),
          .O5(parity[W*x+z]),
          .O6(effect[W*((x+1)%5)+z])
      );
    end
  end
`else
  sha3pipe_parity #(.W(W)) u_parity (.state_i, .parity_o(parity));
  sha3pipe_effect #(.W(W)) u_effect (.parity_i(parity), .effect_o(effect));
`endif

  sha3pipe_chi #(.W(W)) u_chi (
      .state_i,
      .effect_i(effect),
      .iota_lane_i(state_i[W-1:0] ^ iota),
      .state_o
  );
endmodule
