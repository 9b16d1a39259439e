// One round of Keccak-f[1600], step by step and bit by bit as FIPS 202 gives it.
module fips202_round (
    input  logic [1599:0] state_i,
    input  logic [   6:0] constant_i,
    output logic [1599:0] state_o
);
  function automatic int at(input int x, input int y, input int z);
    at = 64 * (5 * (y % 5) + x % 5) + z % 64;
  endfunction

  logic [319:0] c;
  logic [1599:0] theta, rho, pi;
  int walk_x, walk_y, old_x;

  always_comb begin
    c = '0;
    for (int x = 0; x < 5; x++)
      for (int y = 0; y < 5; y++) for (int z = 0; z < 64; z++) c[at(x, 0, z)] ^= state_i[at(x, y, z)];
    for (int x = 0; x < 5; x++)
      for (int y = 0; y < 5; y++)
        for (int z = 0; z < 64; z++)
          theta[at(x, y, z)] = state_i[at(x, y, z)] ^ c[at(x+4, 0, z)] ^ c[at(x+1, 0, z+63)];

    rho = theta;
    walk_x = 1;
    walk_y = 0;
    for (int t = 0; t < 24; t++) begin
      for (int z = 0; z < 64; z++)
        rho[at(walk_x, walk_y, z+(t+1)*(t+2)/2)] = theta[at(walk_x, walk_y, z)];
      old_x = walk_x;
      walk_x = walk_y;
      walk_y = (2 * old_x + 3 * walk_y) % 5;
    end

    for (int x = 0; x < 5; x++)
      for (int y = 0; y < 5; y++) for (int z = 0; z < 64; z++) pi[at(x, y, z)] = rho[at(x+3*y, x, z)];
    for (int x = 0; x < 5; x++)
      for (int y = 0; y < 5; y++)
        for (int z = 0; z < 64; z++)
          state_o[at(x, y, z)] = pi[at(x, y, z)] ^ (!pi[at(x+1, y, z)] & pi[at(x+2, y, z)]);
    for (int j = 0; j < 7; j++) state_o[2**j-1] ^= constant_i[j];
  end
endmodule
