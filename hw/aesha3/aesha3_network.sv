// Theta, and MixColumns with AddRoundKey, on the same XORs: AES's terms go to the LUT inputs that
// theta leaves free, and its result comes out as D. The algorithm that is not running must give zeros.
module aesha3_network #(
    parameter int W = 64
) (
    input  logic [25*W-1:0] state_i,
    input  logic [16*W-1:0] terms_i,   // four rows, each of 64 bits a unit
    input  logic [    63:0] key_i,
    output logic [ 5*W-1:0] effect_o,
    output logic [ 4*W-1:0] mixed_o
);
  function automatic logic [W-1:0] left(input logic [W-1:0] lane);
    left = {lane[W-2:0], lane[W-1]};
  endfunction

  logic [4*W-1:0] key_for_each_unit;
  assign key_for_each_unit = {(W / 16) {key_i}};

`ifdef SHA3PIPE_XILINX
  // One LUT adds C[x + 1], the four terms and the key. A LUT6_2 adds C[x - 1] to that on O6, and
  // gives that parity on O5.
  logic [5*W-1:0] parity;
  logic [5*W-1:0] turned;  // left(C[x + 1])
  logic [5*W-1:0] partial;
  aesha3_xor #(.N(4 * W)) u_sum (
      .terms_i({turned[4*W-1:0], key_for_each_unit, terms_i}),
      .sum_o(partial[4*W-1:0])
  );
  // AES needs only four of the five columns.
  assign partial[4*W+:W] = turned[4*W+:W];

  for (genvar x = 0; x < 5; x++) begin : g_column
    assign turned[W*x+:W] = left(parity[W*((x+1)%5)+:W]);
    for (genvar z = 0; z < W; z++) begin : g_bit
      LUT6_2 #(.INIT(64'h6996_9669_9669_6996)) u_lut (
          .I0(state_i[W*x+z]),
          .I1(state_i[W*(x+5)+z]),
          .I2(state_i[W*(x+10)+z]),
          .I3(state_i[W*(x+15)+z]),
          .I4(state_i[W*(x+20)+z]),
          .I5(partial[W*((x+1)%5)+z]),
          .O5(parity[W*x+z]),
          .O6(effect_o[W*((x+1)%5)+z])
      );
    end
  end
  assign mixed_o = effect_o[4*W-1:0];
`else
  function automatic logic [W-1:0] right(input logic [W-1:0] lane);
    right = {lane[0], lane[W-1:1]};
  endfunction

  // A parity has one free input, for the key, and D has four, for the terms.
  // D[x] is C[x - 1] + left(C[x + 1]). These parities make D[0] to D[3] the four quarters of the
  // key, the first two turned left. With four units the quarters are equal, and both XORs vanish.
  logic [W-1:0] k0, k1, k2, k3;
  logic [5*W-1:0] injected;
  logic [5*W-1:0] parity;
  assign {k3, k2, k1, k0} = key_for_each_unit;
  assign injected = {W'(0), right(k0 ^ k2), k3, k0, left(k1 ^ k3)};
  aesha3_xor #(.N(5 * W)) u_parity (.terms_i({injected, state_i}), .sum_o(parity));

  logic [30*W-1:0] terms;
  for (genvar x = 0; x < 5; x++) begin : g_column
    assign terms[W*x+:W] = parity[W*((x+4)%5)+:W];
    assign terms[W*(5+x)+:W] = left(parity[W*((x+1)%5)+:W]);
    for (genvar row = 0; row < 4; row++) begin : g_row
      localparam int AT = W * (10 + 5 * row + x);
      logic [W-1:0] term;
      assign term = terms_i[W*(4*row+x%4)+:W];
      // The terms are turned as the key is, and the fifth column has none.
      if (x < 2) assign terms[AT+:W] = left(term);
      else assign terms[AT+:W] = x < 4 ? term : '0;
    end
  end
  aesha3_xor #(.N(5 * W)) u_effect (.terms_i(terms), .sum_o(effect_o));

  assign mixed_o = {effect_o[2*W+:2*W], right(effect_o[W+:W]), right(effect_o[0+:W])};
`endif
endmodule
