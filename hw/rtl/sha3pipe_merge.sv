// What enters a stage: up to two states, each gated, plus two addends that are zero when unused.
// One LUT a bit. The parameters drop inputs, since constants do not cross kept hierarchy.
(* keep_hierarchy *)
module sha3pipe_merge #(
    parameter bit HAS_SECOND = 1'b1,
    parameter bit HAS_PARKED = 1'b1,
    parameter bit HAS_BLOCK = 1'b1
) (
    input  logic                             take_first_i,
    input  logic [sha3pipe_pkg::STATE_W-1:0] first_i,
    input  logic                             take_second_i,
    input  logic [sha3pipe_pkg::STATE_W-1:0] second_i,
    input  logic [sha3pipe_pkg::STATE_W-1:0] parked_i,
    input  logic [sha3pipe_pkg::BLOCK_W-1:0] block_i,
    output logic [sha3pipe_pkg::STATE_W-1:0] state_o
);
  assign state_o = (take_first_i ? first_i : '0) ^ (HAS_SECOND && take_second_i ? second_i : '0)
                 ^ (HAS_PARKED ? parked_i : '0) ^ (HAS_BLOCK ? {256'b0, block_i} : '0);
endmodule
