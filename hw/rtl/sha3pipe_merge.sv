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
  logic [sha3pipe_pkg::STATE_W-1:0] block, sum;
  assign block = HAS_BLOCK ? {256'b0, block_i} : '0;
  assign sum = (take_first_i ? first_i : '0) ^ (HAS_SECOND && take_second_i ? second_i : '0)
             ^ (HAS_PARKED ? parked_i : '0) ^ block;

`ifdef SHA3PIPE_XILINX
  if (!HAS_SECOND && !HAS_PARKED) begin : g_pairs
    // Two bits have five inputs between them, so they share a LUT.
    for (genvar b = 0; b < sha3pipe_pkg::STATE_W; b += 2) begin : g_pair
      LUT6_2 #(.INIT(64'h55ff_aa00_7878_7878)) u_lut (
          .I0(take_first_i),
          .I1(first_i[b]),
          .I2(block[b]),
          .I3(first_i[b+1]),
          .I4(block[b+1]),
          .I5(1'b1),
          .O5(state_o[b]),
          .O6(state_o[b+1])
      );
    end
  end else begin : g_single
    assign state_o = sum;
  end
`else
  assign state_o = sum;
`endif
endmodule
