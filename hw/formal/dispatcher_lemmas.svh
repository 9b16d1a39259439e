// Included in dispatcher_properties. Its claims alone are too weak for induction, which starts in
// any state, so these lemmas rule out the states that no run can reach. They describe only what lasts:
// the induction sees for itself what has happened in the last DEPTH cycles.
`define LINKER dut.u_linker
`define SCHEDULER dut.u_scheduler
`define RETIRER dut.u_retirer
`define REORDER dut.u_reorder
`define STEPPER dut.g_stepper.u_stepper

// Each is explained where it is computed.
struct packed {
  logic repeats_are_whole;
  logic results_are_right;
  logic one_job_per_ticket;
  logic tickets_are_in_order;
  logic nothing_parks_ahead;
  logic state_is_parked;
  logic older_is_an_order;
  logic links_agree;
  logic pointers_agree;
  logic one_pointer;
  logic stages_hold_sums;
  logic ages_agree;
  logic keeps_timetable;
} lemmas;

// Counts up to two: bit 0 is "at least once", and bit 1 "more often".
function automatic logic [1:0] tally(input logic [1:0] count, input logic one_more);
  tally = {count[1] || (count[0] && one_more), count[0] || one_more};
endfunction

// ---- The dispatcher's queues
// Shows a sha3pipe_fifo as the array `name`: its head, its staged entry, and then those in its RAM.
// `name_has` says which entries are there, and `name_stored` counts those in the RAM.
`define LIST(name, fifo, width, depth) \
  logic [(depth)+1:0][(width)-1:0] name; \
  logic [(depth)+1:0] name``_has; \
  logic [$clog2(depth):0] name``_stored; \
  assign name``_stored = fifo.tail_o - fifo.next_o; \
  assign name[0] = fifo.head_o; \
  assign name``_has[0] = fifo.valid_o; \
  assign name[1] = fifo.staged; \
  assign name``_has[1] = fifo.staged_o; \
  for (genvar i = 0; i < (depth); i++) begin \
    assign name[i+2] = fifo.u_entries.memory_q[$clog2(depth)'(fifo.next_o + i)]; \
    assign name``_has[i+2] = i < name``_stored; \
  end

`LIST(free, `LINKER.u_free, BUFFER_W, BUFFERS)
`LIST(ready, `SCHEDULER.u_ready, BUFFER_W, BUFFERS)
`LIST(due, `REORDER.u_results, $bits(result_t), SLOTS)

// ---- What each buffer holds
typedef struct packed {
  // The fields of the linker's link_t
  logic [BUFFER_W-1:0] next;
  logic [ID_W-1:0]     id;
  logic                first;
  logic                last;
  logic [4:0]          lanes;
  block_e              closes;
  logic                emits;
  logic [SLOT_W:0]     ticket;
  // What only the proof records
  logic                prior;  // the message's sum before this block
  logic                sum;    // and after it
  logic                open;   // the message has not ended
} buffer_t;

// The linker's tail_t.
typedef struct packed {
  logic                begun;
  logic [BUFFER_W-1:0] buffer;
} tail_t;

buffer_t [BUFFERS-1:0] buffers;
logic [BUFFERS-1:0] waiting_q;  // the buffer's job is linked, and has not been taken for the last time
logic [BUFFERS-1:0] prior_q, sum_q;
logic [BUFFERS-1:0] open_q;
logic [BUFFERS-1:0][BUFFERS-1:0] older_q;  // [a][b]: buffer a was filled before buffer b
logic [SLOTS-1:0] due_bit_q;  // the bit that each result slot must get
logic [BUFFER_W-1:0] filled;  // the buffer of the job that is being pushed

assign filled = known ? write_buffer : `LINKER.fresh;

always_ff @(posedge clk_i) begin
  if (dut.take && !dut.holds_buffer) waiting_q[dut.take_buffer] <= 1'b0;
  if (`LINKER.pushed_q) waiting_q[`LINKER.buffer_q] <= 1'b1;
  if (push) begin
    for (int b = 0; b < BUFFERS; b++) begin
      older_q[b][filled] <= b != filled;
      older_q[filled][b] <= 1'b0;
      if (known && job.result.last && buffers[b].id == id_i) open_q[b] <= 1'b0;
    end
    prior_q[filled] <= new_sum ^ own;
    sum_q[filled] <= new_sum;
    open_q[filled] <= !job.result.last;
    if (job.emits) due_bit_q[SLOT_W'(pushed_q)] <= new_sum;
  end
  if (erase) begin
    waiting_q <= '0;
    // Any order will do at first.
    for (int b = 0; b < BUFFERS; b++) older_q[b] <= {BUFFERS{1'b1}} << (b + 1);
  end
end

tail_t [IDS-1:0] tails;
for (genvar c = 0; c < IDS; c++) begin : g_tail
  assign tails[c] = `LINKER.u_tails.g_memory.memory_q[c];
end

// A job counts from its push, a cycle before the linker stores it. A tail gets the fields that its
// job will have, so that one rule serves for a link to a job and a link to a tail.
logic [BUFFERS-1:0] live;  // the buffer holds a job
logic [BUFFERS-1:0] is_tail;

always_comb begin
  live = waiting_q;
  is_tail = '0;
  for (int b = 0; b < BUFFERS; b++) begin
    buffers[b] = {`LINKER.u_jobs.memory_q[b], prior_q[b], sum_q[b], open_q[b]};
    if (`LINKER.pushed_q && `LINKER.buffer_q == b) begin
      live[b] = 1'b1;
      buffers[b] = {`LINKER.u_jobs.write_data_i, prior_q[b], sum_q[b], open_q[b]};
    end
    for (int c = 0; c < IDS; c++) begin
      if (tails[c].buffer == b) begin
        is_tail[b] = 1'b1;
        buffers[b].id = ID_W'(c);
        buffers[b].first = !tails[c].begun;
        buffers[b].prior = sums_q[c];
        buffers[b].open = 1'b1;
      end
    end
  end
end

// The claim about buffers: each belongs to exactly one of a job, the free list and a context, and
// only a job's buffer is taken. Otherwise one message could overwrite another.
logic one_owner;
always_comb begin
  one_owner = !dut.take || waiting_q[dut.take_buffer];
  for (int b = 0; b < BUFFERS; b++) begin
    automatic logic [1:0] owners = 2'(waiting_q[b]);
    owners = tally(owners, `LINKER.pushed_q && `LINKER.buffer_q == b);
    owners = tally(owners, `LINKER.frees_q && `LINKER.freed_q == b);
    for (int i = 0; i < $bits(free_has); i++) owners = tally(owners, free_has[i] && free[i] == b);
    for (int c = 0; c < IDS; c++) owners = tally(owners, tails[c].buffer == b);
    one_owner &= owners == 1;
  end
end

// ---- The jobs in the stages. Bit or word a tells of the job of age a, as in sha3pipe_scheduler.
localparam int START = ROWS + 3;  // the age of the first round
localparam int LAST = START + ROUNDS - 1;  // of the last round
localparam int DONE = LAST - 2;  // at which the retirer reports a ticket as done
localparam int OLDEST = LAST + ROWS;  // at which the last row is written

logic [OLDEST:2] runs_q;  // there is a job of this age
buffer_t [OLDEST:2] job_q;
logic [OLDEST:2] repeats_q;  // it is a hash chain's step, and another follows
logic [ROUNDS:2] goes_on;  // its message has more jobs
logic [OLDEST:ROUNDS] parking;  // its state is on the way to the store
logic [OLDEST:ROUNDS+1] parking_q;

// A step of a hash chain that is not its last leads to its own buffer, and gives nothing.
buffer_t taken;
always_comb begin
  taken = buffers[dut.take_buffer];
  if (dut.holds_buffer) begin
    taken.next = dut.take_buffer;
    taken.last = 1'b0;
    taken.emits = 1'b0;
  end
end

assign parking = {parking_q, dut.parks};
always_comb for (int a = 2; a <= ROUNDS; a++) goes_on[a] = runs_q[a] && !job_q[a].last;

always_ff @(posedge clk_i) begin
  job_q <= {job_q[OLDEST-1:2], taken};
  repeats_q <= erase ? '0 : {repeats_q[OLDEST-1:2], dut.holds_buffer};
  runs_q <= erase ? '0 : {runs_q[OLDEST-1:2], dut.take};
  parking_q <= erase ? '0 : parking[OLDEST-1:ROUNDS];
end

// The scheduler's turns are a rotation of its timetable, and every job began on a turn. So jobs are
// at least ROWS cycles apart, and no two need a store at once.
always_comb begin
  lemmas.keeps_timetable = 1'b0;
  for (int by = 0; by < ROUNDS; by++)
    lemmas.keeps_timetable |= `SCHEDULER.turns_q == ROUNDS'({2{`SCHEDULER.TIMETABLE}} >> by);
  for (int gap = 1; gap < ROWS; gap++)
    lemmas.keeps_timetable &= (runs_q & (runs_q >> gap)) == '0;
  for (int a = 3; a < ROUNDS + ROWS; a++)
    lemmas.keeps_timetable &= !runs_q[a] || `SCHEDULER.turns_q[(2*ROUNDS-a)%ROUNDS];
end

// The shift registers of the scheduler and the retirer agree with the proof's own, so that what the
// other lemmas say of job_q holds for the design.
always_comb begin
  // At its slot's next turn, a message that goes on either keeps the slot or parks.
  lemmas.ages_agree = 2'(`SCHEDULER.keeps_q) + dut.parks == 2'(goes_on[ROUNDS]);
  // The retirer captures every job's last round, and otherwise stays within the rows.
  lemmas.ages_agree &= capture || (write_row < ROWS && !runs_q[LAST]);

  for (int a = 3; a < ROUNDS + ROWS; a++) lemmas.ages_agree &= `SCHEDULER.issued_q[a] == runs_q[a];
  for (int a = 3; a < ROUNDS; a++) lemmas.ages_agree &= `SCHEDULER.goes_on_q[a] == goes_on[a];
  for (int a = 3; a <= ROUNDS; a++) begin
    automatic logic same_next = `SCHEDULER.nexts_q[a] == job_q[a].next;
    automatic logic same_id = `SCHEDULER.ids_q[a] == job_q[a].id;
    lemmas.ages_agree &= !runs_q[a] || (same_next && same_id);
  end

  for (int a = 3; a < LAST; a++) lemmas.ages_agree &= `RETIRER.taken_q[a] == runs_q[a];
  for (int a = 3; a <= LAST; a++) begin
    lemmas.ages_agree &= `RETIRER.emits_q[a] == (runs_q[a] && job_q[a].emits);
    lemmas.ages_agree &= !runs_q[a] || `RETIRER.tickets_q[a] == job_q[a].ticket;
  end
  for (int a = ROUNDS + 1; a <= LAST; a++) begin
    lemmas.ages_agree &= `RETIRER.parks_q[a] == parking[a];
    lemmas.ages_agree &= !parking[a] || (runs_q[a] && `RETIRER.ids_q[a] == job_q[a].id);
  end
end

// Each round holds the sum of its job, or zero if it has none. A new message must find zero there.
always_comb begin
  lemmas.stages_hold_sums = 1'b1;
  for (int a = START + 1; a <= LAST; a++)
    lemmas.stages_hold_sums &= stages_q[a-START-1] == (runs_q[a] && job_q[a].sum);
end

// ---- The line of messages that wait for a slot, each by the buffer of its next job. Its places are
// the job that is being taken, the ready queue, the job that is entering that queue, and then each
// context that is parked.
localparam int TAKEN = 0;
localparam int READY = TAKEN + 1;
localparam int READY_STORED = READY + 2;  // the first of the queue's entries that lie in its RAM
localparam int WOKEN = READY_STORED + BUFFERS;
localparam int PARKED = WOKEN + 1;
localparam int LINE = PARKED + IDS;

logic [LINE-1:0][BUFFER_W-1:0] line;
logic [LINE-1:0] line_has;

always_comb begin
  line[TAKEN] = dut.take_buffer;
  line_has[TAKEN] = dut.take;
  line[WOKEN-1:READY] = ready;
  line_has[WOKEN-1:READY] = ready_has;
  line[WOKEN] = `SCHEDULER.woken_q;
  line_has[WOKEN] = `SCHEDULER.wakes_q;
  // A parked message waits for its tail, unless a job that will wake it is already in the linker.
  for (int c = 0; c < IDS; c++) begin
    automatic logic is_linked = dut.linked && !dut.linked_first && dut.linked_id == c;
    automatic logic is_pushed = `LINKER.pushed_q && !`LINKER.link_q.first && `LINKER.link_q.id == c;
    if (is_linked) line[PARKED+c] = dut.linked_buffer;
    else if (is_pushed) line[PARKED+c] = `LINKER.buffer_q;
    else line[PARKED+c] = tails[c].buffer;
    line_has[PARKED+c] = `SCHEDULER.parked_q[c];
  end
end

// ---- The lists of jobs
// `to` is the next block of the message of `from`.
function automatic logic leads_on(input buffer_t from, input buffer_t to);
  leads_on = !to.first && to.id == from.id && to.prior == from.sum;
endfunction

// Exactly one pointer leads to each job and each tail, and none to a free buffer. So no job is lost
// or run twice. The two queues of buffers do not overflow.
always_comb begin
  lemmas.one_pointer = ready_stored <= BUFFERS && free_stored <= BUFFERS;
  for (int b = 0; b < BUFFERS; b++) begin
    automatic logic [1:0] pointers = '0;
    // A message's first block is its own pointer until it is in the line.
    pointers = tally(pointers, `LINKER.pushed_q && `LINKER.link_q.first && `LINKER.buffer_q == b);
    pointers = tally(pointers, dut.linked && dut.linked_first && dut.linked_buffer == b);
    pointers = tally(pointers, is_tail[b] && buffers[b].first);
    for (int i = 0; i < LINE; i++) pointers = tally(pointers, line_has[i] && line[i] == b);
    // The job before it, in a buffer or in the stages
    for (int other = 0; other < BUFFERS; other++)
      pointers = tally(pointers, live[other] && !buffers[other].last && buffers[other].next == b);
    for (int a = 2; a <= ROUNDS; a++) pointers = tally(pointers, goes_on[a] && job_q[a].next == b);
    lemmas.one_pointer &= pointers == 2'(live[b] || is_tail[b]);
  end
end

// A pointer from the line or from the stages finds what it expects, so the right job is taken next.
always_comb begin
  lemmas.pointers_agree = 1'b1;
  for (int c = 0; c < IDS; c++) begin
    // The scheduler's copy of the tails is exact, and a parked message has begun.
    lemmas.pointers_agree &= `LINKER.u_probed_tails.g_memory.memory_q[c] == tails[c].buffer;
    lemmas.pointers_agree &= !line_has[PARKED+c] || !buffers[line[PARKED+c]].first;
  end
  for (int i = 0; i < PARKED; i++) lemmas.pointers_agree &= !line_has[i] || waiting_q[line[i]];
  for (int a = 2; a <= ROUNDS; a++) begin
    automatic buffer_t next = buffers[job_q[a].next];
    if (repeats_q[a]) begin
      // A hash chain's step finds its own job again.
      lemmas.pointers_agree &= goes_on[a] && waiting_q[job_q[a].next];
      lemmas.pointers_agree &= next.first && next.last && next.sum == job_q[a].sum;
    end else begin
      lemmas.pointers_agree &= !goes_on[a] || leads_on(job_q[a], next);
    end
  end
end

// Along a list, the sum starts at zero and each block adds its bit, so the last job has its
// message's sum. A link leads from an older job to a newer one, so a list has no loop.
always_comb begin
  lemmas.links_agree = 1'b1;
  for (int b = 0; b < BUFFERS; b++) begin
    automatic buffer_t from = buffers[b];
    automatic buffer_t to = buffers[from.next];
    automatic logic is_used = live[b] || is_tail[b];
    automatic logic block_bit = from.lanes != 0 && blocks_q[b];
    automatic logic is_empty_or_full = from.lanes == 0 || from.lanes == BLOCK_LANES;
    automatic logic leads_forward = !live[from.next] || older_q[b][from.next];
    automatic logic has_sound_link = leads_on(from, to) && from.open == to.open && leads_forward;
    lemmas.links_agree &= !is_used || !(from.first && from.prior);
    lemmas.links_agree &= !waiting_q[b] || (from.sum ^ from.prior) == block_bit;
    lemmas.links_agree &= !live[b] || (is_empty_or_full && (from.last ? !from.open : has_sound_link));
  end
end

// That rules out loops only if older_q is a strict order: of two buffers exactly one is the older,
// and it is also older than all that the other is older than.
always_comb begin
  lemmas.older_is_an_order = 1'b1;
  for (int b = 0; b < BUFFERS; b++) begin
    for (int other = 0; other < BUFFERS; other++) begin
      if (other == b) lemmas.older_is_an_order &= !older_q[b][b];
      else lemmas.older_is_an_order &= older_q[b][other] != older_q[other][b];
      lemmas.older_is_an_order &= !older_q[b][other] || (older_q[other] & ~older_q[b]) == '0;
    end
  end
end

// ---- The messages in the line that will resume from a parked state
// The fewest cycles from a message's parking until it is at this place in the line.
function automatic int cycles_to_reach(input int place);
  if (place >= PARKED) return 1;
  if (place == WOKEN) return 2;
  if (place >= READY_STORED) return 3;
  return 3 + READY_STORED - place;
endfunction

// state_is_parked: such a message's state is in the store, or far enough on its way to be there
// when it is read. nothing_parks_ahead: nothing of its context that is ahead of it, in the line or
// in the stages, can still park and so overwrite that state.
always_comb begin
  lemmas.state_is_parked = 1'b1;
  lemmas.nothing_parks_ahead = 1'b1;
  for (int i = 0; i < LINE; i++) begin
    automatic logic keeps_its_slot = i == TAKEN && dut.carries;
    automatic buffer_t resumes = buffers[line[i]];
    if (line_has[i] && !resumes.first && !keeps_its_slot) begin
      automatic logic state = states_q[resumes.id];
      // The youngest state on its way will be written last.
      for (int a = OLDEST; a > ROUNDS; a--) begin
        if (parking[a] && job_q[a].id == resumes.id) begin
          state = job_q[a].sum;
          lemmas.state_is_parked &= a >= ROUNDS + cycles_to_reach(i);
        end
      end
      lemmas.state_is_parked &= state == resumes.prior;

      for (int j = 0; j < i; j++) begin
        automatic buffer_t ahead = buffers[line[j]];
        lemmas.nothing_parks_ahead &= !(line_has[j] && ahead.open && ahead.id == resumes.id);
      end
      for (int a = 2; a <= ROUNDS; a++) begin
        automatic logic may_park = goes_on[a] && buffers[job_q[a].next].open;
        lemmas.nothing_parks_ahead &= !(may_park && job_q[a].id == resumes.id);
      end
    end
  end
end

// ---- Hash chains
// The stepper repeats the jobs that the proof thinks it does, and only a job that is a whole message.
// pointers_agree needs that of a job from its first step on.
if (HASH_CHAINS) begin : g_hash_chains
  always_comb begin
    lemmas.repeats_are_whole = `STEPPER.repeats_q == repeats_q[ROUNDS+2:2];
    for (int b = 0; b < BUFFERS; b++) begin
      automatic logic is_being_written = dut.linked && dut.linked_buffer == b;
      automatic logic has_second_step = `STEPPER.u_second_steps.g_memory.memory_q[b];
      if (waiting_q[b] && !is_being_written)
        lemmas.repeats_are_whole &= !has_second_step || (buffers[b].first && buffers[b].last);
    end
  end
end else begin : g_no_hash_chains
  assign lemmas.repeats_are_whole = repeats_q == '0;
end

// ---- The tickets of results
logic [SLOT_W:0] oldest;  // the first ticket whose result the emitter has not finished
logic [SLOT_W:0] out;  // how many tickets there are from that one on
assign oldest = popped_q - busy_q;
assign out = pushed_q - oldest;

// The counters of sha3pipe_reorder agree with the proof's own, and its queue holds consecutive
// tickets, each with the bit that is due. The claim about order follows from this.
always_comb begin
  automatic logic [SLOT_W:0] number = popped_q;
  automatic logic is_staged = due_has[1];
  lemmas.tickets_are_in_order = pushed_q == `REORDER.ticket_o;
  lemmas.tickets_are_in_order &= `REORDER.next == BUFFER_W'(popped_q + valid + is_staged);
  lemmas.tickets_are_in_order &= 32'(`REORDER.used_q) == due_stored + valid + is_staged + busy_q + released_q;
  lemmas.tickets_are_in_order &= `REORDER.used_q <= SLOTS;
  lemmas.tickets_are_in_order &= slot_q == SLOT_W'(oldest);
  lemmas.tickets_are_in_order &= !busy_q || expected_q == due_bit_q[slot_q];
  for (int i = 0; i < $bits(due_has); i++) begin
    automatic result_t entry = due[i];
    automatic logic is_right = entry.last_byte[BUFFER_W:0] == {number, due_bit_q[SLOT_W'(number)]};
    lemmas.tickets_are_in_order &= !due_has[i] || is_right;
    number += due_has[i];
  end
end

// one_job_per_ticket: a ticket in the queue's RAM is done or has exactly one job, so it will be done
// once. No other ticket has a job, and none of those that will be given out next seems done already.
// results_are_right: a ticket's job has the bit that is due, and its slot has it once it is written.
always_comb begin
  lemmas.one_job_per_ticket = 1'b1;
  lemmas.results_are_right = 1'b1;
  for (int ticket = 0; ticket < 2 * SLOTS; ticket++) begin
    automatic logic [SLOT_W:0] place = ticket - `REORDER.next;
    automatic logic is_queued = place < due_stored;
    automatic logic is_to_come = place >= due_stored && place < SLOTS;
    automatic logic is_out = BUFFER_W'(ticket - oldest) < out;
    automatic logic is_done = `REORDER.u_laps.g_memory.memory_q[ticket%SLOTS] == ticket / SLOTS;
    automatic logic due_bit = due_bit_q[ticket%SLOTS];
    automatic logic is_on_its_way = 1'b0;
    automatic logic [1:0] jobs = '0;

    for (int b = 0; b < BUFFERS; b++) begin
      if (live[b] && buffers[b].emits && buffers[b].ticket == ticket) begin
        jobs = tally(jobs, 1'b1);
        is_on_its_way = 1'b1;
        lemmas.results_are_right &= buffers[b].sum == due_bit;
      end
    end
    for (int a = 2; a <= OLDEST; a++) begin
      automatic logic is_unwritten = a <= LAST + 1 + row;
      if (runs_q[a] && job_q[a].emits && job_q[a].ticket == ticket && is_unwritten) begin
        jobs = tally(jobs, a <= DONE);
        is_on_its_way = 1'b1;
        lemmas.results_are_right &= a > DONE || job_q[a].sum == due_bit;
      end
    end

    lemmas.one_job_per_ticket &= jobs == 2'(is_queued && !is_done);
    lemmas.one_job_per_ticket &= !(is_to_come && is_done);
    lemmas.results_are_right &= !is_out || is_on_its_way || results_q[ticket%SLOTS] == due_bit;
  end
end
