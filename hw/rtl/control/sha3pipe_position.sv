// For each kind of block, the lane that follows a full beat which began at pos_i. After a raw
// state that lane is below every rate.
// Tables of one LUT a bit are shallower than an adder, a comparison and a subtraction.
(* keep_hierarchy *)
module sha3pipe_position #(
    parameter int LANES = 1,
    parameter bit RAW_STATES = 1'b0
) (
    input  logic [4:0]      pos_i,
    output logic [7:0][4:0] after_o
);
  function automatic logic [31:0] after_beat(input int lanes, input int index);
    for (int p = 0; p < 32; p++) after_beat[p] = lanes > 0 && (((p + LANES) % lanes >> index) & 1) == 1;
  endfunction

  for (genvar block = 0; block < 8; block++) begin : g_block
    localparam int BLOCK_LANES = 32'(sha3pipe_pkg::block_lanes(block));
    localparam bit EXISTS = BLOCK_LANES <= sha3pipe_pkg::stored_lanes(RAW_STATES);
    for (genvar b = 0; b < 5; b++) begin : g_bit
      localparam logic [31:0] TABLE = EXISTS ? after_beat(BLOCK_LANES, b) : '0;
      assign after_o[block][b] = TABLE[pos_i];
    end
  end
endmodule
