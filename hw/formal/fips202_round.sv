// One round of Keccak-f[1600], step by step and bit by bit as FIPS 202 gives it.
module fips202_round (
    input  logic [1599:0] state_i,
    input  logic [   6:0] constant_i,
    output logic [1599:0] state_o
);
  localparam int W = 64;  // the bits of a lane

  // Where bit A[x, y, z] lies in a state. Each coordinate wraps around, so x + 4 stands for x - 1.
  function automatic int at(input int x, input int y, input int z);
    at = W * (5 * (y % 5) + x % 5) + z % W;
  endfunction

  logic [5*W-1:0] c;  // the parity of each column
  // The state after each step
  logic [25*W-1:0] theta;
  logic [25*W-1:0] rho;
  logic [25*W-1:0] pi;
  int walk_x;
  int walk_y;
  int old_x;

  always_comb begin
    // Algorithm 1: theta
    c = '0;
    for (int x = 0; x < 5; x++)
      for (int y = 0; y < 5; y++)
        for (int z = 0; z < W; z++)
          c[at(x, 0, z)] ^= state_i[at(x, y, z)];
    for (int x = 0; x < 5; x++)
      for (int y = 0; y < 5; y++)
        for (int z = 0; z < W; z++)
          theta[at(x, y, z)] = state_i[at(x, y, z)] ^ c[at(x+4, 0, z)] ^ c[at(x+1, 0, z+W-1)];

    // Algorithm 2: rho, which walks through every lane but the first
    rho = theta;
    walk_x = 1;
    walk_y = 0;
    for (int t = 0; t < 24; t++) begin
      for (int z = 0; z < W; z++)
        rho[at(walk_x, walk_y, z+(t+1)*(t+2)/2)] = theta[at(walk_x, walk_y, z)];
      old_x = walk_x;
      walk_x = walk_y;
      walk_y = (2 * old_x + 3 * walk_y) % 5;
    end

    // Algorithm 3: pi
    for (int x = 0; x < 5; x++)
      for (int y = 0; y < 5; y++)
        for (int z = 0; z < W; z++)
          pi[at(x, y, z)] = rho[at(x+3*y, x, z)];

    // Algorithm 4: chi
    for (int x = 0; x < 5; x++)
      for (int y = 0; y < 5; y++)
        for (int z = 0; z < W; z++)
          state_o[at(x, y, z)] = pi[at(x, y, z)] ^ (!pi[at(x+1, y, z)] & pi[at(x+2, y, z)]);

    // Algorithm 6: iota. Only seven bits of a round constant can be set.
    for (int j = 0; j < 7; j++) state_o[2**j-1] ^= constant_i[j];
  end
endmodule
