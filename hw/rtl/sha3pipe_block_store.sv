// Data path: from the input port to the block that the stages absorb. The beat moves in step with
// the framer and the splitter, is padded and rotated, and is written to a memory with a bank a lane.
// Buffers are never cleared: the read zeroes every lane that the job has not written.
module sha3pipe_block_store #(
    parameter int DATA_W = 64,
    parameter int BUFFERS = 32,
    parameter int BUFFER_W = sha3pipe_pkg::index_w(BUFFERS),
    parameter int SHIFT_W = sha3pipe_pkg::index_w(DATA_W / 64)
) (
    input  logic                                 clk_i,
    input  logic [                   DATA_W-1:0] data_i,
    input  logic                                 frame_i,
    input  logic                                 pad_i,
    input  logic [                 DATA_W/8-1:0] keep_i,
    input  logic [                          2:0] func_i,
    input  logic [sha3pipe_pkg::BLOCK_LANES-1:0] write_i,
    input  logic [                  SHIFT_W-1:0] shift_i,
    input  logic [                 BUFFER_W-1:0] write_buffer_i,
    // The head of the job queue. If it starts in the next cycle, block_o has it in the one after.
    input  logic [                 BUFFER_W-1:0] read_buffer_i,
    input  logic [                          4:0] lanes_i,
    input  logic [                          2:0] closes_i,
    input  logic                                 start_i,
    output logic [    sha3pipe_pkg::BLOCK_W-1:0] block_o
);
  localparam int LANES = DATA_W / 64;

  logic [DATA_W-1:0] port_q, framed_q, padded, padded_q, rotated, rotated_q;
  logic [sha3pipe_pkg::BLOCK_LANES-1:0] write_q;
  logic [BUFFER_W-1:0] write_buffer_q, read_buffer_q;
  logic [4:0] lanes_q, closed_rate_q;

  sha3pipe_padder #(.BYTES(DATA_W / 8)) u_padder (
      .data_i(framed_q),
      .keep_i,
      .suffix_i(sha3pipe_pkg::suffix(func_i)),
      .data_o(padded)
  );

  sha3pipe_rotator #(.LANES(LANES)) u_rotator (.data_i(padded_q), .shift_i, .data_o(rotated));

  always_ff @(posedge clk_i) begin
    if (frame_i) begin
      port_q <= data_i;
      framed_q <= port_q;
    end
    if (pad_i) padded_q <= padded;
    rotated_q <= rotated;
    write_q <= write_i;
    write_buffer_q <= write_buffer_i;
    read_buffer_q <= read_buffer_i;
    lanes_q <= lanes_i;
    closed_rate_q <= sha3pipe_pkg::rate_lanes(closes_i);
  end

  for (genvar j = 0; j < sha3pipe_pkg::BLOCK_LANES; j++) begin : g_bank
    localparam logic [31:0] ABOVE = 32'hffff_fffe << j;
    localparam bit ENDS_A_RATE = j == 8 || j == 12 || j == 16 || j == 17 || j == 20;
    logic [63:0] stored, lane_q;

    sha3pipe_ram #(.WIDTH(64), .DEPTH(BUFFERS)) u_bank (
        .clk_i,
        .write_i(write_q[j]),
        .write_addr_i(write_buffer_q),
        .write_data_i(rotated_q[64*(j%LANES)+:64]),
        .read_addr_i(read_buffer_q),
        .read_data_o(stored)
    );

    always_ff @(posedge clk_i) begin
      lane_q <= start_i && ABOVE[lanes_q] ? stored : '0;
      if (ENDS_A_RATE && start_i && closed_rate_q == 5'(j + 1)) lane_q[63] <= 1'b1;
    end
    assign block_o[64*j+:64] = lane_q;
  end
endmodule
