// The Keccak side: the state and the count of rounds. The round itself is outside. The state is
// zero while idle, and a round without its constant leaves it so: a first block needs no own path.
module aesha3_sponge #(
    parameter int W = 64,
    parameter int BLOCK_W = 1152
) (
    input  logic               clk_i,
    input  logic               rst_ni,
    input  logic               valid_i,
    input  logic               last_i,
    input  logic [BLOCK_W-1:0] block_i,
    input  logic [        2:0] tag_i,       // travels with the message
    output logic               taken_o,
    input  logic               abort_i,     // drop a message that waits for its next block
    output logic               idle_o,
    output logic [   25*W-1:0] state_o,
    output logic [        6:0] constant_o,
    input  logic [   25*W-1:0] next_i,
    output logic               full_o,
    output logic [        2:0] tag_o,
    input  logic               release_i
);
  localparam int ROUNDS = 12 + 2 * $clog2(W);

  logic busy_q, last_q;
  logic [4:0] round_q;

  for (genvar j = 0; j < 7; j++) begin : g_constant
    logic [31:0] column;
    for (genvar round = 0; round < 32; round++) begin : g_round
      localparam logic [6:0] CONSTANT = sha3pipe_pkg::round_constant(round % ROUNDS);
      assign column[round] = CONSTANT[j];
    end
    assign constant_o[j] = busy_q && column[round_q];
  end

  // A block is added as the last round of the one before is stored, so that round waits for it.
  logic closing, waiting, advance, clear;
  assign closing = round_q == 5'(ROUNDS - 1);
  assign waiting = closing && !last_q;
  assign idle_o = !busy_q && !full_o;
  assign taken_o = valid_i && (idle_o || waiting);
  assign advance = taken_o || (busy_q && !waiting);
  assign clear = !rst_ni || release_i || (waiting && abort_i);

  logic [BLOCK_W-1:0] absorbed;
  sha3pipe_absorb #(.N(BLOCK_W)) u_absorb (
      .absorb_i(taken_o),
      .block_i,
      .state_i(next_i[BLOCK_W-1:0]),
      .state_o(absorbed)
  );

  always_ff @(posedge clk_i) begin
    if (taken_o) {last_q, tag_o} <= {last_i, tag_i};
    if (clear) begin
      state_o <= '0;
      {busy_q, full_o, round_q} <= '0;
    end else if (advance) begin
      state_o <= {next_i[25*W-1:BLOCK_W], absorbed};
      round_q <= taken_o || closing ? '0 : round_q + 1'b1;
      busy_q <= taken_o || !closing;
      full_o <= closing && last_q;
    end
  end
endmodule
