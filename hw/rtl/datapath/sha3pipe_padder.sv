// Replaces the first byte that is not kept with the suffix, and those after it with zero.
// The last bit of pad10*1 is not its job: that lies at the end of the block.
module sha3pipe_padder #(
    parameter int BYTES = 8
) (
    input  logic [8*BYTES-1:0] data_i,
    input  logic [  BYTES-1:0] keep_i,    // ones, then zeros
    input  logic [        7:0] suffix_i,
    output logic [8*BYTES-1:0] data_o
);
  logic [BYTES-1:0] follows_kept;
  assign follows_kept = {keep_i[BYTES-2:0], 1'b1};

  for (genvar b = 0; b < BYTES; b++) begin : g_byte
    assign data_o[8*b+:8] = keep_i[b] ? data_i[8*b+:8] : follows_kept[b] ? suffix_i : 8'h00;
  end
endmodule
