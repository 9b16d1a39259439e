// The Keccak side: the state and the count of rounds. The round itself is outside. The state is
// zero while idle, and a round without its constant leaves it so: a first block needs no own path.
module aesha3_sponge #(
    parameter int W = 64,
    parameter int BLOCK_W = 1152
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    output logic                 idle_o,
    // A padded block
    input  logic                 valid_i,
    input  logic                 last_i,
    input  logic [  BLOCK_W-1:0] block_i,
    input  aesha3_pkg::message_t message_i,
    output logic                 taken_o,
    input  logic                 abort_i,  // drop a message that waits for its next block
    // To the round, and back from it
    output logic [     25*W-1:0] state_o,
    output logic [          6:0] constant_o,
    input  logic [     25*W-1:0] next_i,
    // The state holds a digest until it is released.
    output logic                 full_o,
    output aesha3_pkg::message_t message_o,
    input  logic                 release_i
);
  localparam int ROUNDS = 12 + 2 * $clog2(W);

  logic busy_q;
  logic last_block_q;
  logic [4:0] round_q;

  // Each bit of the round constant has a table of its own, which is one LUT.
  for (genvar j = 0; j < 7; j++) begin : g_constant
    logic [31:0] by_round;
    for (genvar round = 0; round < 32; round++) begin : g_round
      localparam logic [6:0] CONSTANT = sha3pipe_pkg::round_constant(round % ROUNDS);
      assign by_round[round] = CONSTANT[j];
    end
    assign constant_o[j] = busy_q && by_round[round_q];
  end

  // A block is added as the last round of the one before is stored, so that round waits for it.
  logic last_round;
  logic waiting;
  logic advance;
  logic clear;
  assign last_round = round_q == 5'(ROUNDS - 1);
  assign waiting = last_round && !last_block_q;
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
    if (taken_o) begin
      last_block_q <= last_i;
      message_o <= message_i;
    end

    if (clear) begin
      state_o <= '0;
      round_q <= '0;
      busy_q <= 1'b0;
      full_o <= 1'b0;
    end else if (advance) begin
      state_o <= {next_i[25*W-1:BLOCK_W], absorbed};
      round_q <= taken_o || last_round ? '0 : round_q + 1'b1;
      busy_q <= taken_o || !last_round;
      full_o <= last_round && last_block_q;
    end
  end
endmodule
