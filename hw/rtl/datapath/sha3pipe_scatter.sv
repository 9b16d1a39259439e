// Data path: holds a state that has left the stages, and shows it a row at a time, in the form
// that sha3pipe_gather takes.
module sha3pipe_scatter #(
    parameter int ROW_LANES = 8,
    parameter int STATE_BANKS = sha3pipe_pkg::state_banks(ROW_LANES)
) (
    input  logic                             clk_i,
    input  logic                             capture_i,
    input  logic [sha3pipe_pkg::STATE_W-1:0] state_i,
    input  logic [                      2:0] row_i,
    output logic [       64*STATE_BANKS-1:0] row_o
);
  localparam int ROWS = sha3pipe_pkg::rows(ROW_LANES);

  logic [sha3pipe_pkg::STATE_W-1:0] held_q;
  always_ff @(posedge clk_i) if (capture_i) held_q <= state_i;

  logic unused_row;
  assign unused_row = ^row_i;

  for (genvar bank = 0; bank < STATE_BANKS; bank++) begin : g_bank
    localparam int FIRST = bank == ROW_LANES ? 24 : bank;
    localparam int WAYS = sha3pipe_pkg::min(ROWS, (24 - FIRST) / ROW_LANES + 1);
    logic [64*WAYS-1:0] lanes;
    for (genvar row = 0; row < WAYS; row++) begin : g_row
      assign lanes[64*row+:64] = held_q[64*(FIRST+row*ROW_LANES)+:64];
    end
    sha3pipe_mux #(.WIDTH(64), .WAYS(WAYS)) u_row (
        .words_i(lanes),
        .index_i(row_i[sha3pipe_pkg::index_w(WAYS)-1:0]),
        .word_o (row_o[64*bank+:64])
    );
  end
endmodule
