// Data path: adds the rows of a block to those of a parked state, and collects them for the stages.
// Buffers are not cleared between jobs: a lane that the job has not written counts as zero.
module sha3pipe_gather #(
    parameter int ROW_LANES = 8,
    parameter bit HASH_CHAINS = 1'b0,
    parameter int ROWS = sha3pipe_pkg::rows(ROW_LANES),
    parameter int BANKS = sha3pipe_pkg::min(ROW_LANES, sha3pipe_pkg::BLOCK_LANES),
    parameter int STATE_BANKS = sha3pipe_pkg::state_banks(ROW_LANES)
) (
    input  logic                             clk_i,
    input  logic [             64*BANKS-1:0] block_i,
    input  logic [       64*STATE_BANKS-1:0] parked_i,
    input  logic [                BANKS-1:0] absorb_i,
    input  logic [                BANKS-1:0] close_i,
    input  logic                             resume_i,
    input  logic [                 ROWS-1:0] gather_i,
    // For sha3pipe_feeder
    input  sha3pipe_pkg::step_t              step_i,
    input  logic [sha3pipe_pkg::STATE_W-1:0] state_i,
    output logic [sha3pipe_pkg::STATE_W-1:0] addend_o
);
  for (genvar bank = 0; bank < STATE_BANKS; bank++) begin : g_bank
    logic [63:0] block, sum;
    if (bank < BANKS) begin : g_rate
      assign block = (absorb_i[bank] ? block_i[64*bank+:64] : '0) ^ {close_i[bank], 63'b0};
    end else begin : g_capacity
      assign block = '0;
    end
    assign sum = block ^ (resume_i ? parked_i[64*bank+:64] : '0);
  end

  logic [sha3pipe_pkg::STATE_W-1:0] sums, addend_d;
  logic [sha3pipe_pkg::STATE_LANES-1:0] feeds;

  for (genvar lane = 0; lane < sha3pipe_pkg::STATE_LANES; lane++) begin : g_lane
    localparam bit SPARE = lane == ROWS * ROW_LANES;
    localparam int BANK = SPARE ? ROW_LANES : lane % ROW_LANES;
    localparam int ROW = SPARE ? 0 : lane / ROW_LANES;
    assign sums[64*lane+:64] = g_bank[BANK].sum;
    always_ff @(posedge clk_i) if (gather_i[ROW] || feeds[lane]) addend_o[64*lane+:64] <= addend_d[64*lane+:64];
  end

  if (HASH_CHAINS) begin : g_feeder
    sha3pipe_feeder u_feeder (
        .step_i,
        .last_row_i(gather_i[ROWS-1]),
        .state_i,
        .lanes_i(sums),
        .lanes_o(addend_d),
        .feeds_o(feeds)
    );
  end else begin : g_no_feeder
    logic unused_inputs;
    assign unused_inputs = ^{step_i, state_i};
    assign addend_d = sums;
    assign feeds = '0;
  end
endmodule
