// The stages under the scheduler's own timetable, with any jobs: each job meets the 24 round
// constants in order, and a bit of its state passes undisturbed. This is the data path that
// dispatcher_properties assumes.
module stages_properties #(
    parameter int STAGES = 6,
    parameter bit IS_RING = 1'b1
) (
    input logic clk_i,
    input logic starts_i,
    input logic drop_i,
    input logic bit_i
);
  import sha3pipe_pkg::*;
  localparam int PASSES = ROUNDS / STAGES;

  // ---- A reset, and then every state is dropped for ROUNDS + 1 cycles. The engine does so for longer.
  logic [ROUNDS+1:0] booted_q = '0;
  logic rst_ni;
  logic awake;

  always_ff @(posedge clk_i) booted_q <= {booted_q[ROUNDS:0], 1'b1};
  assign rst_ni = booted_q[0];
  assign awake = booted_q[ROUNDS+1];

  // ---- Any jobs, in the cycles that the real scheduler allows
  logic take;

  sha3pipe_scheduler #(
      .STAGES(STAGES),
      .IS_RING(IS_RING),
      .CONTEXTS(1),
      .BUFFER_W(1),
      .PATIENCE_W(1)
  ) u_scheduler (
      .clk_i,
      .rst_ni,
      .linked_i(awake && starts_i),
      .linked_buffer_i('0),
      .linked_id_i('0),
      .linked_first_i(1'b1),
      .probe_id_o(),
      .probe_tail_i('0),
      .take_o(take),
      .take_buffer_o(),
      .carries_o(),
      .next_i('0),
      .id_i('0),
      .last_i(1'b1),
      .parks_o(),
      .park_id_o(),
      .starved_o()
  );

  logic [ROUNDS-1:0] runs_q = '0;  // bit r: a job is in round r
  logic start;
  logic drop;

  assign start = awake && take;
  // After its last round, a state may stay only if a job starts in its slot.
  assign drop = !awake || (runs_q[ROUNDS-1] && (drop_i || !start));
  always_ff @(posedge clk_i) runs_q <= {runs_q[ROUNDS-2:0], start};

  // ---- The stages
  logic [STATE_W-1:0] state;
  logic [STAGES-1:0][6:0] constants;

  if (IS_RING) begin : g_ring
    sha3pipe_ring #(.STAGES(STAGES)) dut (
        .clk_i,
        .rst_ni,
        .start_i(start),
        .addend_i({STATE_W{bit_i}}),
        .drop_i(drop),
        .state_o(state)
    );
    for (genvar s = 0; s < STAGES; s++) assign constants[s] = dut.g_stage[s].u_stage.constant;
  end else begin : g_chain
    sha3pipe_chain #(.STAGES(STAGES)) dut (
        .clk_i,
        .rst_ni,
        .start_i(start),
        .addend_i({STATE_W{bit_i}}),
        .drop_i(drop),
        .state_o(state)
    );
    for (genvar s = 0; s < STAGES; s++) assign constants[s] = dut.g_stage[s].u_stage.constant;
  end

  // ---- What they must do to a state's bit: the loop that dispatcher_properties has in their place
  logic [ROUNDS-1:0] bits_q = '0;
  logic last_round;  // the bit that the last round gives

  assign last_round = bits_q[ROUNDS-2];
  always_ff @(posedge clk_i) begin
    bits_q[0] <= bits_q[ROUNDS-1] ^ (runs_q[0] && bit_i);
    bits_q[ROUNDS-2:1] <= bits_q[ROUNDS-3:0];
    bits_q[ROUNDS-1] <= last_round && !drop;
  end

  // The stage that computes a job's round r has that round's constant.
  logic [ROUNDS-1:0] in_step;
  for (genvar r = 0; r < ROUNDS; r++) begin : g_round
    localparam int STAGE = IS_RING ? r % STAGES : r / PASSES;
    localparam logic [6:0] CONSTANT = round_constant(r);
    assign in_step[r] = !runs_q[r] || constants[STAGE] == CONSTANT;
  end

  always_comb begin
    claim_constants : assert (&in_step);
    claim_state : assert (!runs_q[ROUNDS-1] || state[0] == last_round);
    // This must fail, which shows that all stages can have a job at once.
    cover_all_busy : assert ($countones(runs_q) != STAGES);
  end
endmodule
