// The dispatcher between any splitter and any emitter, with a data path of one bit: a permutation
// passes the bit unchanged, so a result must be the sum of its message's blocks so far. A hash
// chain's later step takes the bit from the step before, or from its block again.
//
// The proof is by induction over DEPTH cycles. With FROM_RESET the run starts with a reset, from any
// state, which gives the base. Without it the run starts in any state at all.
module dispatcher_properties #(
    parameter bit FROM_RESET = 1'b1,
    parameter int STAGES = 6,
    parameter bit IS_RING = 1'b1,
    parameter int ROW_LANES = 8,
    parameter bit HASH_CHAINS = 1'b0
) (
    input logic       clk_i,
    input logic [1:0] id_i,
    input logic       pushes_i,
    input logic       emits_i,
    input logic       last_i,
    input logic       bit_i,
    input logic [1:0] steps_i,
    input logic       pops_i,
    input logic       finishes_i
);
  import sha3pipe_pkg::*;
  localparam int IDS = 2, BUFFER_W = 2, BUFFERS = 2 ** BUFFER_W, SLOT_W = BUFFER_W - 1, SLOTS = 2 ** SLOT_W;
  localparam int ROWS = rows(ROW_LANES), ID_W = index_w(IDS);
  // Each row after the third delays a job's start, and so everything after it.
  localparam int MORE_ROWS = ROWS > 3 ? ROWS - 3 : 0, DEPTH = 9 + 2 * MORE_ROWS, PATIENCE = 38 + MORE_ROWS;

  // ---- A reset, and a sweep that is as long as the dispatcher's own tables need
  logic booted_q = 1'b0, swept_q = 1'b0, rst_ni, erase;
  logic [5:0] sweep_q = '0;
  always_ff @(posedge clk_i) begin
    booted_q <= 1'b1;
    if (booted_q && !swept_q) sweep_q <= sweep_q + 1'b1;
    if (sweep_q == BUFFERS + ROWS + 3) swept_q <= 1'b1;
  end
  assign rst_ni = booted_q || !FROM_RESET;
  assign erase = !swept_q && FROM_RESET;

  // ---- Any jobs that intake_properties allows. A result carries its number and its expected bit in
  // a field that the dispatcher only stores.
  logic room, push, known, own;
  logic [IDS-1:0] sums_q;
  logic [SLOT_W:0] pushed_q, popped_q;
  job_t job;

  assign known = id_i < IDS;
  assign push = !erase && room && pushes_i;
  assign own = known && bit_i;
  always_comb begin
    job = '0;
    job.result.id = id_i;
    job.lanes = known ? BLOCK_LANES : 0;
    job.result.last = last_i || !known;
    job.hash_chain.size = known && last_i && !dut.u_linker.tail.begun && steps_i != '0;
    job.hash_chain.steps = steps_i;
    job.emits = emits_i || job.result.last;
    job.result.last_byte = {pushed_q, known && own != sums_q[id_i]};
  end
  always_ff @(posedge clk_i) begin
    if (push && known) sums_q[id_i] <= job.result.last_byte[0] && !job.result.last;
    if (push) pushed_q <= pushed_q + job.emits;
    if (erase) {sums_q, pushed_q} <= '0;
  end

  logic [BUFFER_W-1:0] write_buffer, read_buffer;
  logic [ID_W-1:0] read_id, park_id;
  logic [2:0] read_row, write_row;
  logic [min(ROW_LANES, BLOCK_LANES)-1:0] absorb;
  logic [ROWS-1:0] gather;
  logic [SLOT_W-1:0] emit_slot;
  logic resume, start, capture, drop, park, emit, valid, pop, released_q;
  result_t result;
  step_t chain_step;

  sha3pipe_dispatcher #(
      .STAGES(STAGES), .IS_RING(IS_RING), .CONTEXTS(IDS), .ROW_LANES(ROW_LANES), .BUFFER_W(BUFFER_W),
      .SLOT_W(SLOT_W), .SWEEP_W(6), .PATIENCE_W(2), .HASH_CHAINS(HASH_CHAINS)
  ) dut (
      .clk_i, .rst_ni, .erase_i(erase), .sweep_i(sweep_q),
      .room_o(room), .push_i(push), .job_i(job), .write_buffer_o(write_buffer),
      .read_buffer_o(read_buffer), .read_id_o(read_id), .read_row_o(read_row), .absorb_o(absorb), .close_o(),
      .resume_o(resume), .gather_o(gather), .start_o(start), .step_o(chain_step), .capture_o(capture), .drop_o(drop),
      .write_row_o(write_row), .park_o(park), .park_id_o(park_id), .emit_o(emit), .emit_slot_o(emit_slot),
      .valid_o(valid), .result_o(result), .pop_i(pop), .released_i(released_q && !erase)
  );

  // For a planted fault, which can name a whole signal but not a field.
  logic [BUFFER_W-1:0] linked_next;
  assign linked_next = dut.u_linker.link_q.next;

  // ---- The bit's way, in any one row. A read of another row, or one that meets a write, is wrong.
  logic [2:0] choice_q, row;
  always_ff @(posedge clk_i) choice_q <= choice_q;
  assign row = choice_q < ROWS ? choice_q : '0;

  logic is_in_value_q;  // the bit lies in a hash chain's value
  always_ff @(posedge clk_i) is_in_value_q <= is_in_value_q;

  logic [BUFFERS-1:0] blocks_q;
  logic [IDS-1:0] states_q;
  logic [SLOTS-1:0] results_q;
  logic [ROUNDS-1:0] stages_q;
  logic [BUFFER_W-1:0] write_buffer_q;
  logic write_q, written_q, block_q, parked_q, addend_q, absorb_q, held_q, parks;

  assign parks = park && write_row == row;
  always_ff @(posedge clk_i) begin
    {write_q, write_buffer_q, written_q} <= {room && known, write_buffer, own};
    if (write_q) blocks_q[write_buffer_q] <= written_q;
    block_q <= blocks_q[read_buffer] ^ (read_row != row || (write_q && write_buffer_q == read_buffer));
    parked_q <= states_q[read_id] ^ (read_row != row || (parks && park_id == read_id));
    if (gather[row]) addend_q <= (absorb[0] && block_q) ^ (resume && parked_q);
    if (gather[ROWS-1] && chain_step.is_later && is_in_value_q) addend_q <= stages_q[ROUNDS-2];
    absorb_q <= start;
    stages_q <= {stages_q[ROUNDS-2] && !drop, stages_q[ROUNDS-3:0], stages_q[ROUNDS-1] ^ (absorb_q && addend_q)};
    if (capture) held_q <= stages_q[ROUNDS-2];
    if (parks) states_q[park_id] <= held_q;
    if (emit && write_row == row) results_q[emit_slot] <= held_q;
    if (erase) stages_q <= '0;
  end

  // ---- Any emitter. It reads row r from r + 1 cycles after its pop on, until it is finished.
  logic busy_q, expected_q, finishes;
  logic [2:0] reached_q;
  logic [SLOT_W-1:0] slot_q;

  assign finishes = busy_q && finishes_i;
  assign pop = !erase && valid && pops_i && (!busy_q || finishes);
  always_ff @(posedge clk_i) begin
    if (reached_q < row) reached_q <= reached_q + 1'b1;
    if (pop) {expected_q, reached_q} <= {result.last_byte[0], 3'd0};
    busy_q <= pop || (busy_q && !finishes);
    popped_q <= popped_q + pop;
    slot_q <= slot_q + finishes;
    released_q <= finishes;
    if (erase) {busy_q, popped_q, slot_q, released_q} <= '0;
  end

  `include "dispatcher_lemmas.svh"

  // ---- Progress: a job starts, a result is on offer or being read, or all is done and there is room.
  logic [5:0] quiet_q = '0;
  logic moves;
  assign moves = dut.take || valid || busy_q || (room && pushed_q == popped_q && live == '0);
  always_ff @(posedge clk_i) quiet_q <= erase || moves ? '0 : quiet_q + 1'b1;

  logic [2:0] claims;
  assign claims = {
    !(busy_q && reached_q >= row) || results_q[slot_q] == expected_q,
    !valid || (pushed_q != popped_q && result.last_byte[1+:BUFFER_W] == popped_q),
    one_owner
  };

  logic held_so_far_q = 1'b1;
  logic [6:0] cycle_q = '0;
  always_ff @(posedge clk_i) begin
    held_so_far_q <= held_so_far_q && (erase || &{lemmas, claims});
    cycle_q <= cycle_q + 1'b1;
  end

  // The solver runs for 64 cycles. The reset and the sweep take fewer than 16.
  if (16 + DEPTH > 64 || PATIENCE >= 64) $error("the proof needs more cycles than it is given");
  logic [15:0] invariants;
  assign invariants = {lemmas, claims};
  for (genvar i = 0; i < 16; i++) begin : g_invariant
    always_comb begin
      if (!erase && cycle_q < 16 + DEPTH) base : assert (invariants[i]);
      if (held_so_far_q && cycle_q == DEPTH) step : assert (invariants[i]);
    end
  end

  always_comb begin
    if (held_so_far_q && cycle_q == PATIENCE) step_progress : assert (quiet_q != PATIENCE);
    if (!erase) begin
      // These follow from the induction. They are what a planted fault must break.
      claim_one_owner : assert (claims[0]);
      claim_order : assert (claims[1]);
      claim_data : assert (claims[2]);
      claim_progress : assert (quiet_q != PATIENCE);
      cover_resume : assert (!(dut.take && !dut.carries && !buffers[dut.take_buffer].first));
      cover_carry : assert (!dut.carries);
      cover_chain : assert (!(dut.is_later_step && dut.holds_buffer));
      cover_starve : assert (!dut.starved);
      cover_full : assert (!(&(live | is_tail)));
      cover_overtake : assert (!(dut.done && dut.done_ticket != dut.u_reorder.next));
    end
  end
endmodule
