// Stands in for the round, which is proved apart. Bit 0 passes unchanged, so that the proofs can
// follow it. The other bits are left free.
module sha3pipe_round (
    input  logic [1599:0] state_i,
    input  logic [   6:0] constant_i,
    output logic [1599:0] state_o
);
  assign state_o[0] = state_i[0];
endmodule
