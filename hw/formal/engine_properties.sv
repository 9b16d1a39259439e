// The engine with free inputs, and what must hold of it in every cycle after a reset. Nothing is
// assumed of either partner. Claims are what the docs promise; lemmas make them inductive.
`include "engine.svh"
module engine_properties #(
    parameter int STAGES = 6,
    parameter int TOPOLOGY = 1,
    parameter int DATA_W = 512,
    parameter int CONTEXTS = 16,
    parameter int DEFAULT_FUNCTION = 2
) (
    input  logic                clk_i,
    input  logic                reset_i,
    input  logic                valid_i,
    input  logic [  DATA_W-1:0] s_axis_tdata,
    input  logic [DATA_W/8-1:0] keep_i,
    input  logic                last_i,
    input  logic [         4:0] id_i,
    input  logic [        31:0] user_i,
    input  logic                ready_i,
    input  logic [         1:0] pick_i,
    // From any state. Never set in the first three cycles: claims and lemmas always hold.
    output logic [        13:0] step_o,
    // From any state. Never set in the first PATIENCE + 1 cycles: there is always progress.
    output logic                window_o,
    // From a reset, under tame traffic: planted fault n breaks claim n; a cover is met.
    output logic [         7:0] broken_o,
    output logic [         6:0] cover_o
);
  import sha3pipe_pkg::*;
  localparam bit ITERATIVE = STAGES == 1 && CONTEXTS == 1;
  localparam int JOBS = ITERATIVE ? 1 : 16, RESULTS = ITERATIVE ? 2 : 32, LANES = DATA_W / 64;
  localparam int PATIENCE = 28;

  // ---- Traffic. Random inputs are nearly always malformed, so in a run that starts with tame_q set
  // they are made mostly sound. The proofs cover both kinds of run.
  logic booted_q = 1'b0;
  logic tame_q, slow_q, sparse_q, rare, tamed;
  always_ff @(posedge clk_i) {booted_q, tame_q, slow_q, sparse_q} <= {1'b1, tame_q, slow_q, sparse_q};
  assign tamed = tame_q && booted_q;
  assign rare = &user_i[15:11];

  logic rst_ni, s_axis_tvalid, s_axis_tready, s_axis_tlast;
  logic m_axis_tvalid, m_axis_tready, m_axis_tlast, m_axis_tuser;
  logic [DATA_W-1:0] m_axis_tdata;
  logic [DATA_W/8-1:0] s_axis_tkeep, m_axis_tkeep;
  logic [4:0] s_axis_tid, m_axis_tid;
  logic [31:0] s_axis_tuser;

  assign rst_ni = tame_q ? booted_q : !reset_i;
  assign s_axis_tvalid = valid_i && (!tame_q || !sparse_q || &user_i[31:28]);
  assign s_axis_tkeep = tame_q ? '1 : keep_i;
  assign s_axis_tlast = last_i && (!tame_q || &user_i[7:6]);
  assign s_axis_tid = tame_q && !rare ? id_i % CONTEXTS : id_i;
  assign s_axis_tuser = tame_q ? user_i & 32'h01ff_0007 : user_i;
  assign m_axis_tready = tame_q ? !slow_q || (ready_i && &user_i[10:8] && &user_i[27:25]) : ready_i;

  sha3pipe_engine #(STAGES, TOPOLOGY, DATA_W, CONTEXTS, DEFAULT_FUNCTION) dut (.*);

  logic [6:0] claims, lemmas;

  // ---- A beat that is not taken stays as it is, and none is offered after a reset.
  logic stalled_q, was_reset_q;
  logic [DATA_W+DATA_W/8+7:0] port, port_q;
  assign port = {m_axis_tvalid, m_axis_tdata, m_axis_tkeep, m_axis_tlast, m_axis_tid, m_axis_tuser};
  always_ff @(posedge clk_i) begin
    stalled_q <= rst_ni && m_axis_tvalid && !m_axis_tready;
    was_reset_q <= !rst_ni;
    port_q <= port;
  end
  assign claims[0] = !(stalled_q && port != port_q) && !(was_reset_q && port != '0);

  // ---- A block's way from port to port
  logic [JOBS-1:0] job_waits;
  logic [5:0] job_slot;
  logic pushes, queued, at_head, arrives, bypasses, resumes;
  `PEEK(jobs, `ENGINE.u_jobs.u_entries, JOB_W, JOBS)

  input_properties #(DATA_W, CONTEXTS, JOBS) u_input (
      .clk_i, .rst_ni, .jobs_i(jobs), .waits_i(job_waits), .claim_o(claims[1]), .lemma_o(lemmas[0])
  );

`define QUEUE(fifo) \
  .clk_i, .rst_ni, .push_i(fifo.push_i), .pop_i(fifo.pop_i), .valid_i(fifo.valid_o), \
  .head_slot_i(6'(fifo.head_slot_o)), .tail_i(6'(fifo.tail_q)), .next_i(6'(fifo.next_q)), .used_i(6'(fifo.used_q))

  queue_properties #(JOB_W, JOBS) u_jobs (
      `QUEUE(`ENGINE.u_jobs), .pick_i(pushes), .data_i(`ENGINE.new_job), .head_i(`ENGINE.job), .entries_i(jobs),
      .watching_o(queued), .slot_o(job_slot), .at_head_o(at_head), .waits_o(job_waits),
      .claim_o(claims[2]), .lemma_o(lemmas[1])
  );

  block_properties #(LANES, CONTEXTS, JOBS, ITERATIVE ? 1 : CONTEXTS + JOBS) u_block (
      .clk_i, .rst_ni, .pick_i(pick_i[0]), .pushes_o(pushes), .queued_i(queued), .slot_i(job_slot),
      .at_head_i(at_head), .arrives_o(arrives), .claim_o(claims[3]), .lemma_o(lemmas[2])
  );

  state_properties #(STAGES, TOPOLOGY == RING || STAGES == 1, CONTEXTS) u_state (
      .clk_i, .rst_ni, .bypasses_o(bypasses), .resumes_o(resumes),
      .rounds_claim_o(claims[4]), .context_claim_o(claims[5]), .lemma_o(lemmas[3])
  );

  // A result is followed together with a bit of its state.
  logic [RESULTS-1:0][RESULT_W:0] results;
  `PEEK(entries, `ENGINE.u_results.u_entries, RESULT_W, RESULTS)
  if (ITERATIVE) begin : g_registers
    for (genvar i = 0; i < RESULTS; i++) assign results[i] = {`ENGINE.u_result_store.g_registers.tail_q[0], entries[i]};
  end else begin : g_memory
    `PEEK(states, `ENGINE.u_result_store.g_memory.u_blocks, 1, RESULTS)
    for (genvar i = 0; i < RESULTS; i++) assign results[i] = {states[i], entries[i]};
  end

  queue_properties #(RESULT_W + 1, RESULTS) u_results (
      `QUEUE(`ENGINE.u_results), .pick_i(pick_i[1]), .data_i({`ENGINE.state[0], `ENGINE.new_result}),
      .head_i({`ENGINE.u_result_store.head[0], `ENGINE.result}), .entries_i(results),
      .watching_o(), .slot_o(), .at_head_o(), .waits_o(), .claim_o(claims[6]), .lemma_o(lemmas[4])
  );

  // Each reservation is in the stages, in the queue or just released. Counting the stages from
  // each age on makes every step of the count a local one, which a SAT solver needs.
  localparam int DONE = ROUNDS + 2;
  logic [DONE+1:1][4:0] older_q;
  logic [6:0] accounted;
  always_ff @(posedge clk_i) begin
    older_q[1] <= older_q[1] + `SCHEDULER.reserve - `ENGINE.result_push;
    for (int a = 2; a <= DONE + 1; a++) older_q[a] <= older_q[a-1] - `ENGINE.result_push;
    if (!rst_ni) older_q <= '0;
  end
  assign accounted = older_q[1] + `ENGINE.u_results.used_q + `ENGINE.released_q;
  always_comb begin
    lemmas[5] = accounted == `SCHEDULER.reserved_q && accounted <= RESULTS && older_q[DONE+1] == '0;
    for (int a = 1; a <= DONE; a++) lemmas[5] &= older_q[a] == 5'(older_q[a+1] + `SCHEDULER.emits_q[a]);
  end

  // ---- Progress: while there is work and the receiver is ready, no PATIENCE cycles pass in which
  // no beat is taken, no permutation starts and no piece of a result moves.
  logic work, moves;
  logic [PATIENCE-1:0] quiet_q = '0;
  assign work = s_axis_tvalid || `FRAMER.valid_q || `ENGINE.beat_valid || `SPLITTER.valid_q
      || `ENGINE.u_jobs.used_q != '0 || `SCHEDULER.emits_q != '0 || `ENGINE.u_results.used_q != '0
      || `EMITTER.sends_q || m_axis_tvalid;
  assign moves = (s_axis_tvalid && s_axis_tready) || `ENGINE.job_pop || `EMITTER.step || m_axis_tvalid;
  always_ff @(posedge clk_i) quiet_q <= rst_ni && m_axis_tready && work && !moves ? {quiet_q, 1'b1} : '0;

  // Nor can it move for ever on one beat or result: what is left of it shrinks, and never wraps.
  assign lemmas[6] = (!`SPLITTER.spill_q || `SPLITTER.reach_q > `SPLITTER.rate_q)
      && (!`SPLITTER.squeeze_q || `SPLITTER.out_len_q > 8 * `SPLITTER.rate_q)
      && (!`ENGINE.result_valid ? `ENGINE.lane == '0
          : `ENGINE.lane <= `ENGINE.result.last_byte[7:3] && (!`ENGINE.result.whole || `ENGINE.lane % LANES == 0));

  // ---- Induction over two cycles, in which a reset is the base case
  logic holds, held_once_q = 1'b0, held_twice_q = 1'b0, held_at_first_q = 1'b0;
  assign holds = &claims && &lemmas;
  always_ff @(posedge clk_i) begin
    held_once_q <= !rst_ni || holds;
    held_twice_q <= !rst_ni || (holds && held_once_q);
    if (!booted_q) held_at_first_q <= holds;
  end
  assign step_o = held_twice_q ? ~{lemmas, claims} : '0;
  assign window_o = held_at_first_q && &quiet_q;

  // A copy of the RTL with planted faults reads here which of them to show.
  logic [2:0] planted_q;
  always_ff @(posedge clk_i) planted_q <= planted_q;
  assign broken_o = tamed ? {&quiet_q, ~claims} & (8'd1 << planted_q) : '0;
  assign cover_o = !tamed ? '0 : {
    stalled_q && m_axis_tready && m_axis_tlast && !m_axis_tuser,  // a digest, after back-pressure
    `ENGINE.jobs_full,
    `ENGINE.u_results.full_o,
    arrives,
    bypasses,
    resumes,
    &quiet_q[PATIENCE-2:0]  // the bound on progress is tight
  };
endmodule
