// Data path: from the rows of a result to the output port, steered by sha3pipe_emitter. Each bank
// has its own read address, since a beat can straddle two rows.
module sha3pipe_result_store #(
    parameter int DATA_W = 64,
    parameter int ROW_LANES = 8,
    parameter int SLOT_W = 1,
    parameter int BANKS = sha3pipe_pkg::min(ROW_LANES, sha3pipe_pkg::BLOCK_LANES)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 write_i,
    input  logic [   SLOT_W-1:0] write_slot_i,
    input  logic [          2:0] write_row_i,
    input  logic [ 64*BANKS-1:0] row_i,
    input  logic                 advance_i,
    input  logic [   SLOT_W-1:0] read_slot_i,
    input  logic [          4:0] base_i,
    input  logic [ DATA_W/8-1:0] take_i,
    input  logic [DATA_W/64-1:0] load_i,
    input  sha3pipe_pkg::cause_e cause_i,
    output logic [   DATA_W-1:0] data_o
);
  localparam int LANES = DATA_W / 64;
  localparam int LANE_W = sha3pipe_pkg::index_w(LANES);
  localparam int ROW_W = $clog2(sha3pipe_pkg::rows(ROW_LANES));
  localparam int ADDR_W = SLOT_W + ROW_W;

  logic unused_write_row;
  assign unused_write_row = ^write_row_i;

  // Of the lanes from base_i on, each bank reads the first that it has.
  for (genvar bank = 0; bank < BANKS; bank++) begin : g_bank
    logic [63:0] lane;
    logic [4:0] row;
    // The spare bank has its one lane in every row.
    assign row = bank == ROW_LANES ? '0 : (base_i + 5'(ROW_LANES - 1 - bank)) >> $clog2(ROW_LANES);

    logic unused_row;
    assign unused_row = ^row;

    sha3pipe_block_ram #(.WIDTH(64), .ADDR_W(ADDR_W)) u_bank (
        .clk_i,
        .write_i,
        .write_addr_i(ADDR_W'(write_slot_i) << ROW_W | ADDR_W'(write_row_i)),
        .write_data_i(row_i[64*bank+:64]),
        .read_i(advance_i),
        .read_addr_i(ADDR_W'(read_slot_i) << ROW_W | ADDR_W'(row)),
        .read_data_o(lane)
    );
  end

  // A port that is narrower than a row takes each column from one of several banks.
  logic [DATA_W-1:0] piece, piece_q, rotated;
  logic [LANE_W-1:0] read_shift_q, shift_q;

  for (genvar column = 0; column < LANES; column++) begin : g_column
    localparam int WAYS = (BANKS - 1 - column) / LANES + 1;
    localparam int WAY_W = sha3pipe_pkg::index_w(WAYS);
    logic [64*WAYS-1:0] lanes;
    logic [WAY_W-1:0] way_q;
    for (genvar each = 0; each < WAYS; each++) begin : g_way
      assign lanes[64*each+:64] = g_bank[each*LANES+column].lane;
    end

    logic [4:0] reach, way;  // the column's lane is the last that it has up to `reach`
    logic is_spare;
    assign reach = base_i + 5'(LANES - 1 - column);
    assign is_spare = WAYS * LANES > ROW_LANES && reach >> $clog2(LANES) == 5'((sha3pipe_pkg::STATE_LANES - 1) / LANES);
    assign way = is_spare ? 5'(WAYS - 1) : (reach & 5'(ROW_LANES - 1)) >> $clog2(LANES);

    logic unused_way;
    assign unused_way = ^way;

    always_ff @(posedge clk_i) if (advance_i) way_q <= way[WAY_W-1:0];
    sha3pipe_mux #(.WIDTH(64), .WAYS(WAYS)) u_bank (.words_i(lanes), .index_i(way_q), .word_o(piece[64*column+:64]));
  end

  always_ff @(posedge clk_i)
    if (advance_i) begin
      read_shift_q <= base_i[LANE_W-1:0];
      shift_q <= read_shift_q;
      piece_q <= piece;
    end

  sha3pipe_rotator #(.LANES(LANES)) u_rotator (.data_i(piece_q), .shift_i(shift_q), .data_o(rotated));

  for (genvar b = 0; b < DATA_W / 8; b++) begin : g_byte
    logic [7:0] byte_d, byte_q;
    assign byte_d = b == 0 && cause_i != sha3pipe_pkg::CAUSE_NONE ? 8'(cause_i) : rotated[8*b+:8];
    always_ff @(posedge clk_i)
      if (!rst_ni || (load_i[b/8] && !take_i[b])) byte_q <= '0;
      else if (load_i[b/8]) byte_q <= byte_d;
    assign data_o[8*b+:8] = byte_q;
  end
endmodule
