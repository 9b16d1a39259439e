// What enters a stage of the chain: its own state, or that of the stage before. One LUT a bit.
// A parameter drops the addend, since constants do not cross kept hierarchy.
(* keep_hierarchy *)
module sha3pipe_merge #(
    parameter bit HAS_ADDEND = 1'b1
) (
    input  logic                             loop_i,
    input  logic [sha3pipe_pkg::STATE_W-1:0] own_i,
    input  logic [sha3pipe_pkg::STATE_W-1:0] before_i,
    input  logic [sha3pipe_pkg::STATE_W-1:0] addend_i,
    output logic [sha3pipe_pkg::STATE_W-1:0] state_o
);
  assign state_o = loop_i ? own_i : before_i ^ (HAS_ADDEND ? addend_i : '0);
endmodule
