// Through the stages: each job meets the 24 round constants in order, undisturbed, and its result
// leaves with its own id. In any one context, a message's first block is added to zero, and each
// later one to the state that the block before it left.
`include "engine.svh"
module state_properties #(
    parameter int STAGES = 6,
    parameter bit IS_RING = 1'b1,
    parameter int CONTEXTS = 16
) (
    input  logic clk_i,
    input  logic rst_ni,
    output logic bypasses_o,
    output logic resumes_o,
    output logic rounds_claim_o,
    output logic context_claim_o,
    output logic lemma_o
);
  import sha3pipe_pkg::*;
  localparam bit ITERATIVE = STAGES == 1 && CONTEXTS == 1;
  localparam int PASSES = ROUNDS / STAGES, DONE = ROUNDS + 2, ID_W = index_w(CONTEXTS);

  // Any context: it starts with any value and keeps it.
  logic [4:0] choice_q, watched;
  always_ff @(posedge clk_i) choice_q <= choice_q;
  assign watched = choice_q < CONTEXTS ? choice_q : '0;

  logic [STAGES-1:0] active, entering;
  logic [STAGES-1:0][4:0] pass;
  logic [STAGES-1:0][6:0] constant;
`define TAP(stage) \
  assign {active[s], pass[s], constant[s], entering[s]} = \
      {stage.active_i, 5'(stage.pass_i), stage.constant, stage.state_i[0]};
  for (genvar s = 0; s < STAGES; s++)
    if (IS_RING) `TAP(`ENGINE.g_ring.u_ring.g_stage[s].u_stage)
    else `TAP(`ENGINE.g_chain.u_chain.g_stage[s].u_stage)

  // Bit or word a tells of the job issued a cycles ago. It is in round a - 2.
  logic [DONE:1] issued_q, runs_q, emits_q, own_q, parks_q;
  result_t [DONE:1] job_q;
  logic [DONE:3] bit_q;
  logic [2:1] continues_q;
  logic pop, own, open_q, resting_q, saved_q;
  job_t job;

  assign {pop, job} = {`ENGINE.job_pop, `ENGINE.job};
  assign own = pop && job.id == watched;
  always_ff @(posedge clk_i) begin
    issued_q <= {issued_q, pop};
    // The iterative core skips the rounds of a flagged message.
    runs_q <= {runs_q, pop && (!ITERATIVE || job.cause == CAUSE_NONE)};
    emits_q <= {emits_q, pop && job.emits};
    own_q <= {own_q, own};
    parks_q <= {parks_q, own && !job.last};
    job_q <= {job_q, job.id, job.last_byte, job.last, job.whole, job.cause};
    bit_q <= {bit_q, entering[0]};
    continues_q <= {continues_q, open_q};
    if (own) open_q <= !job.last;
    if (parks_q[DONE]) {resting_q, saved_q} <= {1'b1, `ENGINE.state[0]};
    if (own_q[2] && runs_q[2]) resting_q <= 1'b0;
    if (!rst_ni) {issued_q, runs_q, emits_q, own_q, parks_q, open_q, resting_q} <= '0;
  end

  logic [ROUNDS-1:0] in_step;
  logic [STAGES-1:0] expected;
  function automatic int stage_of(input int round);
    stage_of = IS_RING ? round % STAGES : round / PASSES;
  endfunction
  for (genvar r = 0; r < ROUNDS; r++) begin : g_round
    localparam int S = stage_of(r);
    localparam logic [6:0] CONSTANT = round_constant(r);
    assign in_step[r] = !runs_q[r+2] || (constant[S] == CONSTANT && pass[S] == (IS_RING ? r / STAGES : r % PASSES)
                                         && (r == 0 || entering[S] == bit_q[r > 0 ? r+2 : 3]));
  end
  always_comb begin
    expected = '0;
    for (int r = 0; r < ROUNDS; r++) expected[stage_of(r)] |= runs_q[r+2];
  end
  assign rounds_claim_o = &in_step && active == expected && `ENGINE.result_push == emits_q[DONE]
      && (!runs_q[DONE] || `ENGINE.state[0] == bit_q[DONE])
      && (!emits_q[DONE] || `ENGINE.new_result == job_q[DONE]);

  logic absorbs, previous;
  assign absorbs = own_q[2] && runs_q[2];
  assign previous = continues_q[2] && (parks_q[DONE] ? `ENGINE.state[0] : saved_q);
  assign context_claim_o = !absorbs || (parks_q[DONE-1:3] == '0 && entering[0] == (previous ^ `ENGINE.block[0]));
  assign bypasses_o = absorbs && previous && parks_q[DONE];
  assign resumes_o = absorbs && previous && !parks_q[DONE];

  logic kept;
  if (ITERATIVE) begin : g_resident
    assign kept = (runs_q & ~own_q) == '0 && (!resting_q || (`ENGINE.state[0] == saved_q && runs_q[DONE:3] == '0));
  end else begin : g_parked
    `PEEK(states, `ENGINE.g_parking.u_state_store.u_states, 1, CONTEXTS)
    assign kept = runs_q == issued_q && (!resting_q || states[watched] == saved_q);
  end

  logic blocked;
  logic [2**ID_W-1:0] may_be_busy;
  always_comb begin
    lemma_o = kept && `SCHEDULER.issued_q == issued_q[ROUNDS-1:1] && `SCHEDULER.emits_q == emits_q
        && ((runs_q | emits_q | own_q) & ~issued_q) == '0 && (`SCHEDULER.parks_q & ~runs_q) == '0
        && (parks_q & ~own_q) == '0;

    blocked = 1'b0;
    for (int p = 1; p < PASSES; p++) begin
      blocked |= issued_q[IS_RING ? p * STAGES : p];
      lemma_o &= (issued_q & (issued_q >> (IS_RING ? p * STAGES : p))) == '0;
    end
    lemma_o &= blocked == `SCHEDULER.blocked_q;

    may_be_busy = '0;
    for (int a = 1; a <= DONE; a++) begin
      lemma_o &= !issued_q[a] || `SCHEDULER.jobs_q[RESULT_W*a+:RESULT_W] == job_q[a];
      lemma_o &= parks_q[a] == (`SCHEDULER.parks_q[a] && job_q[a].id[ID_W-1:0] == watched);
      if (a <= ROUNDS) may_be_busy |= (2 ** ID_W)'(`SCHEDULER.parks_q[a]) << job_q[a].id[ID_W-1:0];
      if (a < ROUNDS) lemma_o &= (own_q & (parks_q >> a)) == '0;
    end
    may_be_busy |= (2 ** ID_W)'(`SCHEDULER.settles_q) << job_q[ROUNDS+1].id[ID_W-1:0];
    lemma_o &= (`SCHEDULER.busy_q & ~may_be_busy) == '0 && (!`SCHEDULER.settles_q || `SCHEDULER.parks_q[ROUNDS+1]);

    lemma_o &= `SCHEDULER.started_q[watched] == open_q && (!`SCHEDULER.busy_q[watched] || open_q)
        && `SCHEDULER.busy_q[watched] == (parks_q[ROUNDS:1] != '0 || (parks_q[ROUNDS+1] && !own_q[1]))
        && (!parks_q[ROUNDS+1] || `SCHEDULER.settles_q == !own_q[1])
        && (!open_q || resting_q || parks_q != '0)
        && (own_q[1] ? open_q == parks_q[1] : !own_q[2] || open_q == parks_q[2]);
  end
endmodule
