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

  // The smallest dispatcher that meets all the hard cases.
  localparam int IDS = 2;
  localparam int ID_W = index_w(IDS);
  localparam int BUFFER_W = 2;
  localparam int BUFFERS = 2 ** BUFFER_W;
  localparam int SLOT_W = BUFFER_W - 1;
  localparam int SLOTS = 2 ** SLOT_W;
  localparam int ROWS = rows(ROW_LANES);

  // Each row after the third delays a job's start, and so everything after it.
  localparam int MORE_ROWS = ROWS > 3 ? ROWS - 3 : 0;
  localparam int DEPTH = 9 + 2 * MORE_ROWS;
  localparam int PATIENCE = 38 + MORE_ROWS;  // in any run of so many cycles, something moves

  localparam int SOLVER_CYCLES = 64;  // the depth in engine.sby
  localparam int BOOT_CYCLES = 16;  // more than the reset and the sweep take
  if (BOOT_CYCLES + DEPTH > SOLVER_CYCLES || PATIENCE >= SOLVER_CYCLES)
    $error("the proof needs more cycles than it is given");

  // ---- A reset, and a sweep that is as long as the dispatcher's own tables need
  localparam int SWEEP_W = 6;
  localparam int SWEEP_END = BUFFERS + ROWS + 3;

  logic booted_q = 1'b0;
  logic swept_q = 1'b0;
  logic [SWEEP_W-1:0] sweep_q = '0;
  logic rst_ni;
  logic erase;

  always_ff @(posedge clk_i) begin
    booted_q <= 1'b1;
    if (booted_q && !swept_q) sweep_q <= sweep_q + 1'b1;
    if (sweep_q == SWEEP_END) swept_q <= 1'b1;
  end
  assign rst_ni = booted_q || !FROM_RESET;
  assign erase = !swept_q && FROM_RESET;

  // ---- Any jobs that intake_properties allows. A result carries its number and its expected bit in
  // `last_byte`, which the dispatcher only stores.
  logic room;
  logic push;
  logic known;  // the job's id is that of a context
  logic own;  // the bit of its block
  logic new_sum;  // its message's sum, with that bit
  logic [IDS-1:0] sums_q;  // each context's sum so far
  logic [SLOT_W:0] pushed_q, popped_q;  // these count results
  job_t job;

  assign known = id_i < IDS;
  assign push = !erase && room && pushes_i;
  assign own = known && bit_i;
  assign new_sum = known && own != sums_q[id_i];

  always_comb begin
    job = '0;
    job.result.id = id_i;
    job.lanes = known ? BLOCK_LANES : 0;
    job.result.last = last_i || !known;
    // Only a message of one block can be a hash chain.
    job.hash_chain.size = known && last_i && !dut.u_linker.tail.begun && steps_i != '0;
    job.hash_chain.steps = steps_i;
    job.emits = emits_i || job.result.last;
    job.result.last_byte = {pushed_q, new_sum};
  end

  always_ff @(posedge clk_i) begin
    if (push && known) sums_q[id_i] <= new_sum && !job.result.last;
    if (push) pushed_q <= pushed_q + job.emits;
    if (erase) begin
      sums_q <= '0;
      pushed_q <= '0;
    end
  end

  // ---- The dispatcher
  logic [BUFFER_W-1:0] write_buffer;
  logic [BUFFER_W-1:0] read_buffer;
  logic [2:0] write_row;
  logic [2:0] read_row;
  logic [ID_W-1:0] read_id;
  logic [min(ROW_LANES, BLOCK_LANES)-1:0] absorb;
  logic resume;
  logic [ROWS-1:0] gather;
  logic start;
  step_t chain_step;
  logic capture;
  logic drop;
  logic park;
  logic [ID_W-1:0] park_id;
  logic emit;
  logic [SLOT_W-1:0] emit_slot;
  logic valid;
  logic pop;
  result_t result;
  logic released_q;

  sha3pipe_dispatcher #(
      .STAGES(STAGES),
      .IS_RING(IS_RING),
      .CONTEXTS(IDS),
      .ROW_LANES(ROW_LANES),
      .BUFFER_W(BUFFER_W),
      .SLOT_W(SLOT_W),
      .SWEEP_W(SWEEP_W),
      .PATIENCE_W(2),
      .HASH_CHAINS(HASH_CHAINS)
  ) dut (
      .clk_i,
      .rst_ni,
      .erase_i(erase),
      .sweep_i(sweep_q),
      .room_o(room),
      .push_i(push),
      .job_i(job),
      .write_buffer_o(write_buffer),
      .read_buffer_o(read_buffer),
      .read_id_o(read_id),
      .read_row_o(read_row),
      .absorb_o(absorb),
      .close_o(),
      .resume_o(resume),
      .gather_o(gather),
      .start_o(start),
      .step_o(chain_step),
      .capture_o(capture),
      .drop_o(drop),
      .write_row_o(write_row),
      .park_o(park),
      .park_id_o(park_id),
      .emit_o(emit),
      .emit_slot_o(emit_slot),
      .valid_o(valid),
      .result_o(result),
      .pop_i(pop),
      .released_i(released_q && !erase)
  );

  // For a planted fault, which can name a whole signal but not a field.
  logic [BUFFER_W-1:0] linked_next;
  assign linked_next = dut.u_linker.link_q.next;

  // ---- The data path. These two registers start with any value and keep it, so the proof covers
  // every place that the bit can have.
  logic [2:0] choice_q;
  logic is_in_value_q;  // the bit lies in a hash chain's value
  always_ff @(posedge clk_i) begin
    choice_q <= choice_q;
    is_in_value_q <= is_in_value_q;
  end

  logic [2:0] row;  // the row of the stores in which the bit lies
  assign row = choice_q < ROWS ? choice_q : '0;

  // The three stores
  logic [BUFFERS-1:0] blocks_q;
  logic [IDS-1:0] states_q;
  logic [SLOTS-1:0] results_q;

  // A block's bit is written a cycle after it comes.
  logic write_q;
  logic [BUFFER_W-1:0] write_buffer_q;
  logic written_q;

  always_ff @(posedge clk_i) begin
    write_q <= room && known;
    write_buffer_q <= write_buffer;
    written_q <= own;
    if (write_q) blocks_q[write_buffer_q] <= written_q;
  end

  // A read of another row, or one that meets a write, gets the wrong bit.
  logic parks;  // the bit is being written to the state store
  logic misreads_block;
  logic misreads_state;
  logic block_q, parked_q;  // the bits that were read

  assign parks = park && write_row == row;
  assign misreads_block = read_row != row || (write_q && write_buffer_q == read_buffer);
  assign misreads_state = read_row != row || (parks && park_id == read_id);

  always_ff @(posedge clk_i) begin
    block_q <= blocks_q[read_buffer] ^ misreads_block;
    parked_q <= states_q[read_id] ^ misreads_state;
  end

  // The stages are a loop of ROUNDS bits. A job adds its addend to the bit that comes round.
  logic [ROUNDS-1:0] stages_q;
  logic last_round;  // the bit that the last round gives
  logic addend_q;
  logic absorb_q;
  logic held_q;  // the bit that was captured for the stores

  assign last_round = stages_q[ROUNDS-2];

  always_ff @(posedge clk_i) begin
    if (gather[row]) addend_q <= (absorb[0] && block_q) ^ (resume && parked_q);
    if (gather[ROWS-1] && chain_step.is_later && is_in_value_q) addend_q <= last_round;
    absorb_q <= start;

    stages_q[0] <= stages_q[ROUNDS-1] ^ (absorb_q && addend_q);
    stages_q[ROUNDS-2:1] <= stages_q[ROUNDS-3:0];
    stages_q[ROUNDS-1] <= last_round && !drop;
    if (erase) stages_q <= '0;

    if (capture) held_q <= last_round;
    if (parks) states_q[park_id] <= held_q;
    if (emit && write_row == row) results_q[emit_slot] <= held_q;
  end

  // ---- Any emitter. It reads row r from r + 1 cycles after its pop on, until it is finished.
  logic busy_q;
  logic finishes;
  logic [SLOT_W-1:0] slot_q;  // the slot that it reads
  logic [2:0] reached_q;  // the highest row that it may be reading, counted up to the bit's
  logic expected_q;  // the bit that it must find

  assign finishes = busy_q && finishes_i;
  assign pop = !erase && valid && pops_i && (!busy_q || finishes);

  always_ff @(posedge clk_i) begin
    if (reached_q < row) reached_q <= reached_q + 1'b1;
    if (pop) begin
      expected_q <= result.last_byte[0];
      reached_q <= '0;
    end
    busy_q <= pop || (busy_q && !finishes);
    popped_q <= popped_q + pop;
    slot_q <= slot_q + finishes;
    released_q <= finishes;
    if (erase) begin
      busy_q <= 1'b0;
      popped_q <= '0;
      slot_q <= '0;
      released_q <= 1'b0;
    end
  end

  `include "dispatcher_lemmas.svh"

  // ---- The claims
  struct packed {
    logic data;       // whenever the emitter may read the bit, it is the message's sum
    logic order;      // the result on offer is the oldest that is due
    logic one_owner;  // each buffer has exactly one owner
  } claims;

  logic may_read;
  logic [SLOT_W:0] offered_number;
  assign may_read = busy_q && reached_q >= row;
  assign offered_number = result.last_byte[1+:BUFFER_W];

  assign claims.data = !may_read || results_q[slot_q] == expected_q;
  assign claims.order = !valid || (pushed_q != popped_q && offered_number == popped_q);
  assign claims.one_owner = one_owner;

  // Progress: a job starts, a result is on offer or being read, or all is done and there is room.
  logic is_idle;
  logic moves;
  logic [5:0] quiet_q = '0;  // the cycles since anything moved

  assign is_idle = room && pushed_q == popped_q && live == '0;
  assign moves = dut.take || valid || busy_q || is_idle;
  always_ff @(posedge clk_i) quiet_q <= erase || moves ? '0 : quiet_q + 1'b1;

  // ---- The induction
  logic [$bits(lemmas)+$bits(claims)-1:0] invariants;
  logic held_so_far_q = 1'b1;
  logic [6:0] cycle_q = '0;

  assign invariants = {lemmas, claims};
  always_ff @(posedge clk_i) begin
    held_so_far_q <= held_so_far_q && (erase || &invariants);
    cycle_q <= cycle_q + 1'b1;
  end

  // The base: each invariant holds for at least DEPTH cycles after the sweep.
  // The step: if all have held for DEPTH cycles, each holds in the next.
  for (genvar i = 0; i < $bits(invariants); i++) begin : g_invariant
    always_comb begin
      if (!erase && cycle_q < BOOT_CYCLES + DEPTH) base : assert (invariants[i]);
      if (held_so_far_q && cycle_q == DEPTH) step : assert (invariants[i]);
    end
  end

  always_comb begin
    // There is no deadlock: while the invariants hold, no PATIENCE cycles pass without a move.
    if (held_so_far_q && cycle_q == PATIENCE) step_progress : assert (quiet_q != PATIENCE);

    if (!erase) begin
      // These follow from the induction. They are what a planted fault must break.
      claim_one_owner : assert (claims.one_owner);
      claim_order : assert (claims.order);
      claim_data : assert (claims.data);
      claim_progress : assert (quiet_q != PATIENCE);

      // Each of these must fail, which shows that so small a dispatcher still reaches that case.
      // A message resumes from the store, or keeps its slot.
      cover_resume : assert (!(dut.take && !dut.carries && !buffers[dut.take_buffer].first));
      cover_carry : assert (!dut.carries);
      // A hash chain has three steps.
      cover_chain : assert (!(dut.is_later_step && dut.holds_buffer));
      // The input stops for a message that has waited too long.
      cover_starve : assert (!dut.starved);
      // No buffer is free.
      cover_full : assert (!(&(live | is_tail)));
      // A result is done before an earlier one.
      cover_overtake : assert (!(dut.done && dut.done_ticket != dut.u_reorder.next));
    end
  end
endmodule
