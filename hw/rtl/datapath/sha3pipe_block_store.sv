// Data path: from the input port to the rows of a block. The beat moves in step with the framer
// and the splitter, is padded and rotated, and is written to a bank for each lane of a row. Each
// bank has its own write address, since a beat can straddle two rows.
module sha3pipe_block_store #(
    parameter int DATA_W = 64,
    parameter int ROW_LANES = 8,
    parameter int BANKS = 8,
    parameter int STORED_LANES = sha3pipe_pkg::BLOCK_LANES,
    parameter int BUFFER_W = 2,
    parameter int SWEEP_W = 6,
    parameter int SHIFT_W = sha3pipe_pkg::index_w(DATA_W / 64)
) (
    input  logic                    clk_i,
    input  logic                    erase_i,
    input  logic [     SWEEP_W-1:0] sweep_i,
    input  logic [      DATA_W-1:0] data_i,
    input  logic                    frame_i,
    input  logic                    pad_i,
    input  logic [    DATA_W/8-1:0] keep_i,
    input  sha3pipe_pkg::func_e     func_i,
    input  logic [STORED_LANES-1:0] write_i,
    input  logic [     SHIFT_W-1:0] shift_i,
    input  logic [    BUFFER_W-1:0] write_buffer_i,
    input  logic [    BUFFER_W-1:0] read_buffer_i,
    input  logic [             2:0] read_row_i,
    output logic [    64*BANKS-1:0] row_o            // a cycle later
);
  localparam int LANES = DATA_W / 64;
  localparam int ROW_W = $clog2(sha3pipe_pkg::rows(ROW_LANES));
  localparam int ADDR_W = BUFFER_W + ROW_W;

  logic [DATA_W-1:0] port_q, framed_q, padded, padded_q, rotated, rotated_q;
  logic [BUFFER_W-1:0] write_buffer_q;
  logic unused_bits;
  assign unused_bits = ^{sweep_i, read_row_i};

  sha3pipe_padder #(.BYTES(DATA_W / 8)) u_padder (
      .data_i(framed_q),
      .keep_i,
      .suffix_i(sha3pipe_pkg::suffix(func_i)),
      .data_o(padded)
  );

  sha3pipe_rotator #(.LANES(LANES)) u_rotator (.data_i(padded_q), .shift_i, .data_o(rotated));

  always_ff @(posedge clk_i) begin
    if (frame_i) begin
      port_q   <= data_i;
      framed_q <= port_q;
    end
    if (pad_i) padded_q <= padded;
    if (erase_i) begin
      port_q   <= '0;
      framed_q <= '0;
      padded_q <= '0;
    end
    rotated_q <= rotated;
    write_buffer_q <= erase_i ? sweep_i[ROW_W+:BUFFER_W] : write_buffer_i;
  end

  for (genvar bank = 0; bank < BANKS; bank++) begin : g_bank
    logic [5:0] rows;  // at most one is written
    logic [2:0] row_q;
    logic write_q, unused_row;
    assign unused_row = ^row_q;

    for (genvar row = 0; row < 6; row++) begin : g_row
      localparam int LANE = sha3pipe_pkg::lane_at(ROW_LANES, row, bank);
      assign rows[row] = LANE < STORED_LANES && write_i[LANE%STORED_LANES];
    end

    always_ff @(posedge clk_i) begin
      write_q <= erase_i || rows != '0;
      row_q <= erase_i ? sweep_i[2:0] & 3'(2 ** ROW_W - 1)
          : {|rows[5:4], |rows[3:2], rows[5] || rows[3] || rows[1]};
    end

    sha3pipe_block_ram #(.WIDTH(64), .ADDR_W(ADDR_W)) u_bank (
        .clk_i,
        .write_i(write_q),
        .write_addr_i(ADDR_W'(write_buffer_q) << ROW_W | ADDR_W'(row_q)),
        .write_data_i(rotated_q[64*(bank%LANES)+:64]),
        .read_i(1'b1),
        .read_addr_i(ADDR_W'(read_buffer_i) << ROW_W | ADDR_W'(read_row_i)),
        .read_data_o(row_o[64*bank+:64])
    );
  end
endmodule
