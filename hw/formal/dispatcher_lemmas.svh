// Included in dispatcher_properties: what makes its claims inductive. Only what lasts is stated
// here, since the induction sees for itself what has happened in the last DEPTH cycles.
`define LINKER dut.u_linker
`define SCHEDULER dut.u_scheduler
`define RETIRER dut.u_retirer
`define REORDER dut.u_reorder

// Declares a sha3pipe_fifo's entries, the head first, and which of them are there.
`define LIST(name, fifo, width, depth) \
  logic [(depth)+1:0][(width)-1:0] name; \
  logic [(depth)+1:0] name``_has; \
  logic [$clog2(depth):0] name``_stored; \
  assign name``_stored = fifo.tail_o - fifo.next_o; \
  assign {name``_has[1:0], name[1:0]} = {fifo.staged_o, fifo.valid_o, fifo.staged, fifo.head_o}; \
  for (genvar i = 0; i < (depth); i++) \
    assign {name``_has[i+2], name[i+2]} = \
        {i < name``_stored, fifo.u_entries.memory_q[$clog2(depth)'(fifo.next_o + i)]};

`LIST(free, `LINKER.u_free, BUFFER_W, BUFFERS)
`LIST(ready, `SCHEDULER.u_ready, BUFFER_W, BUFFERS)
`LIST(due, `REORDER.u_results, $bits(result_t), SLOTS)

localparam int START = ROWS + 3, LAST = START + ROUNDS - 1, OLDEST = LAST + ROWS;
logic [12:0] lemmas;

// ---- What each buffer holds. `prior` and `sum` are the message's sum without and with the block.
typedef struct packed {
  logic [BUFFER_W-1:0] next;
  logic [ID_W-1:0] id;
  logic first, last;
  logic [4:0] lanes;
  block_e closes;
  logic emits;
  logic [SLOT_W:0] ticket;
  logic prior, sum;
  logic open;  // its message has not ended
} buffer_t;

buffer_t [BUFFERS-1:0] buffers;
logic [BUFFERS-1:0] waiting_q, prior_q, sum_q, open_q, live, is_tail;
logic [BUFFERS-1:0][BUFFERS-1:0] older_q;
logic [IDS-1:0][BUFFER_W:0] tails;  // each below its `begun`
logic [SLOTS-1:0] due_bit_q;
logic [BUFFER_W-1:0] filled;

assign filled = known ? write_buffer : `LINKER.fresh;
always_ff @(posedge clk_i) begin
  if (dut.take && !dut.holds_buffer) waiting_q[dut.take_buffer] <= 1'b0;
  if (`LINKER.pushed_q) waiting_q[`LINKER.buffer_q] <= 1'b1;
  if (push) begin
    for (int b = 0; b < BUFFERS; b++) begin
      {older_q[b][filled], older_q[filled][b]} <= {b != filled, 1'b0};
      if (known && job.result.last && buffers[b].id == id_i) open_q[b] <= 1'b0;
    end
    prior_q[filled] <= job.result.last_byte[0] ^ own;
    sum_q[filled] <= job.result.last_byte[0];
    open_q[filled] <= !job.result.last;
    if (job.emits) due_bit_q[SLOT_W'(pushed_q)] <= job.result.last_byte[0];
  end
  if (erase) begin
    waiting_q <= '0;
    for (int b = 0; b < BUFFERS; b++) older_q[b] <= {BUFFERS{1'b1}} << (b + 1);
  end
end

always_comb begin
  {live, is_tail} = {waiting_q, BUFFERS'(0)};
  for (int b = 0; b < BUFFERS; b++) begin
    buffers[b] = {`LINKER.u_jobs.memory_q[b], prior_q[b], sum_q[b], open_q[b]};
    if (`LINKER.pushed_q && `LINKER.buffer_q == b)
      {live[b], buffers[b]} = {1'b1, `LINKER.u_jobs.write_data_i, prior_q[b], sum_q[b], open_q[b]};
    for (int c = 0; c < IDS; c++) begin
      tails[c] = `LINKER.u_tails.g_memory.memory_q[c];
      if (tails[c][BUFFER_W-1:0] == b)
        {is_tail[b], buffers[b].id, buffers[b].first, buffers[b].prior, buffers[b].open} =
            {1'b1, ID_W'(c), !tails[c][BUFFER_W], sums_q[c], 1'b1};
    end
  end
end

// Counts up to two: bit 0 is "at least once", and bit 1 "more often".
function automatic logic [1:0] tally(input logic [1:0] count, input logic one_more);
  tally = {count[1] || (count[0] && one_more), count[0] || one_more};
endfunction

// ---- A buffer belongs to exactly one of the free list, a context and a job, and only a job's is taken.
logic one_owner;
always_comb begin
  one_owner = !dut.take || waiting_q[dut.take_buffer];
  for (int b = 0; b < BUFFERS; b++) begin
    automatic logic [1:0] owners = tally(waiting_q[b], `LINKER.pushed_q && `LINKER.buffer_q == b);
    owners = tally(owners, `LINKER.frees_q && `LINKER.freed_q == b);
    for (int i = 0; i < BUFFERS + 2; i++) owners = tally(owners, free_has[i] && free[i] == b);
    for (int c = 0; c < IDS; c++) owners = tally(owners, tails[c][BUFFER_W-1:0] == b);
    one_owner &= owners == 1;
  end
end

// ---- The jobs in the stages, by age
buffer_t [OLDEST:2] job_q;
logic [OLDEST:2] runs_q, repeats_q;
logic [OLDEST:ROUNDS] parking;
logic [OLDEST:ROUNDS+1] parking_q;

// A step of a hash chain that is not its last leads to its own buffer, and gives nothing.
buffer_t taken;
always_comb begin
  taken = buffers[dut.take_buffer];
  if (dut.holds_buffer) {taken.next, taken.last, taken.emits} = {dut.take_buffer, 2'b00};
end

assign parking = {parking_q, dut.parks};
always_ff @(posedge clk_i) begin
  job_q <= {job_q, taken};
  repeats_q <= erase ? '0 : {repeats_q, dut.holds_buffer};
  runs_q <= erase ? '0 : {runs_q, dut.take};
  parking_q <= erase ? '0 : parking;
end

always_comb begin
  lemmas[0] = 1'b0;
  for (int by = 0; by < ROUNDS; by++) lemmas[0] |= `SCHEDULER.turns_q == ROUNDS'({2{`SCHEDULER.TIMETABLE}} >> by);
  for (int gap = 1; gap < ROWS; gap++) lemmas[0] &= (runs_q & (runs_q >> gap)) == '0;
  lemmas[1] = 2'(`SCHEDULER.keeps_q) + dut.parks == 2'(runs_q[ROUNDS] && !job_q[ROUNDS].last)
      && (capture || (write_row < ROWS && !runs_q[LAST]));
  for (int a = 3; a < ROUNDS + ROWS; a++) begin
    lemmas[0] &= !runs_q[a] || `SCHEDULER.turns_q[(2*ROUNDS-a)%ROUNDS];
    lemmas[1] &= `SCHEDULER.issued_q[a] == runs_q[a];
  end
  for (int a = 3; a < ROUNDS; a++) lemmas[1] &= `SCHEDULER.goes_on_q[a] == (runs_q[a] && !job_q[a].last);
  for (int a = 3; a <= ROUNDS; a++)
    lemmas[1] &= !runs_q[a]
        || {`SCHEDULER.nexts_q[a], `SCHEDULER.ids_q[a]} == {job_q[a].next, job_q[a].id};
  for (int a = 3; a < LAST; a++) lemmas[1] &= `RETIRER.taken_q[a] == runs_q[a];
  for (int a = 3; a <= LAST; a++)
    lemmas[1] &= `RETIRER.emits_q[a] == (runs_q[a] && job_q[a].emits)
        && (!runs_q[a] || `RETIRER.tickets_q[a] == job_q[a].ticket);
  for (int a = ROUNDS + 1; a <= LAST; a++)
    lemmas[1] &= `RETIRER.parks_q[a] == parking[a]
        && (!parking[a] || (runs_q[a] && `RETIRER.ids_q[a] == job_q[a].id));
  lemmas[2] = 1'b1;
  for (int a = START + 1; a <= LAST; a++) lemmas[2] &= stages_q[a-START-1] == (runs_q[a] && job_q[a].sum);
end

// ---- Exactly one pointer leads to each job and each tail. One from a job agrees with what it finds.
function automatic logic leads_on(input buffer_t from, input buffer_t to);
  leads_on = !to.first && to.id == from.id && to.prior == from.sum;
endfunction

// The ready messages in their order, then the parked ones. Those that are not first will resume.
localparam int QUEUED = BUFFERS + 4, LINE = QUEUED + IDS;
logic [LINE-1:0][BUFFER_W-1:0] line;
logic [LINE-1:0] line_has;
logic [ROUNDS:2] goes_on;

always_comb begin
  line[QUEUED-1:0] = {`SCHEDULER.woken_q, ready, dut.take_buffer};
  line_has = {`SCHEDULER.parked_q[IDS-1:0], `SCHEDULER.wakes_q, ready_has, dut.take};
  for (int c = 0; c < IDS; c++)
    if (dut.linked && !dut.linked_first && dut.linked_id == c) line[QUEUED+c] = dut.linked_buffer;
    else if (`LINKER.pushed_q && !`LINKER.link_q.first && `LINKER.link_q.id == c) line[QUEUED+c] = `LINKER.buffer_q;
    else line[QUEUED+c] = tails[c][BUFFER_W-1:0];
  for (int a = 2; a <= ROUNDS; a++) goes_on[a] = runs_q[a] && !job_q[a].last;

  lemmas[3] = ready_stored <= BUFFERS && free_stored <= BUFFERS;
  for (int b = 0; b < BUFFERS; b++) begin
    automatic logic [1:0] pointers = tally(`LINKER.pushed_q && `LINKER.link_q.first && `LINKER.buffer_q == b,
                                           dut.linked && dut.linked_first && dut.linked_buffer == b);
    pointers = tally(pointers, is_tail[b] && buffers[b].first);
    for (int i = 0; i < LINE; i++) pointers = tally(pointers, line_has[i] && line[i] == b);
    for (int a = 0; a < BUFFERS; a++) pointers = tally(pointers, live[a] && !buffers[a].last && buffers[a].next == b);
    for (int a = 2; a <= ROUNDS; a++) pointers = tally(pointers, goes_on[a] && job_q[a].next == b);
    lemmas[3] &= pointers == 2'(live[b] || is_tail[b]);
  end

  lemmas[4] = 1'b1;
  for (int c = 0; c < IDS; c++)
    lemmas[4] &= `LINKER.u_probed_tails.g_memory.memory_q[c] == tails[c][BUFFER_W-1:0]
        && (!line_has[QUEUED+c] || !buffers[line[QUEUED+c]].first);
  for (int i = 0; i < QUEUED; i++) lemmas[4] &= !line_has[i] || waiting_q[line[i]];
  for (int a = 2; a <= ROUNDS; a++)
    if (repeats_q[a])
      lemmas[4] &= goes_on[a] && waiting_q[job_q[a].next] && buffers[job_q[a].next].first
          && buffers[job_q[a].next].last && buffers[job_q[a].next].sum == job_q[a].sum;
    else lemmas[4] &= !goes_on[a] || leads_on(job_q[a], buffers[job_q[a].next]);

  // A list has no loop, since it leads from older jobs to newer ones.
  lemmas[6:5] = '1;
  for (int b = 0; b < BUFFERS; b++) begin
    automatic buffer_t from = buffers[b], to = buffers[from.next];
    lemmas[5] &= !(live[b] || is_tail[b]) || !(from.first && from.prior);
    lemmas[5] &= !waiting_q[b] || (from.sum ^ from.prior) == (from.lanes != 0 && blocks_q[b]);
    lemmas[5] &= !live[b] || ((from.lanes == 0 || from.lanes == BLOCK_LANES) && (from.last ? !from.open
        : leads_on(from, to) && from.open == to.open && (!live[from.next] || older_q[b][from.next])));
    for (int x = 0; x < BUFFERS; x++) begin
      lemmas[6] &= x == b ? !older_q[b][b] : older_q[b][x] != older_q[x][b];
      lemmas[6] &= !older_q[b][x] || (older_q[x] & ~older_q[b]) == '0;
    end
  end

  // A message that will resume has its state in the store, or so far on the way as the queue
  // is long. Nothing of its context that is ahead of it can still park.
  lemmas[8:7] = '1;
  for (int i = 0; i < LINE; i++)
    if (line_has[i] && !buffers[line[i]].first && !(i == 0 && dut.carries)) begin
      automatic buffer_t resumes = buffers[line[i]];
      automatic logic state = states_q[resumes.id];
      automatic int soonest = i >= QUEUED ? 1 : i == QUEUED - 1 ? 2 : i >= 3 ? 3 : 6 - i;
      for (int a = OLDEST; a > ROUNDS; a--)
        if (parking[a] && job_q[a].id == resumes.id) begin
          state = job_q[a].sum;
          lemmas[7] &= a >= ROUNDS + soonest;
        end
      lemmas[7] &= state == resumes.prior;
      for (int j = 0; j < i; j++) lemmas[8] &= !(line_has[j] && buffers[line[j]].open && buffers[line[j]].id == resumes.id);
      for (int a = 2; a <= ROUNDS; a++) lemmas[8] &= !(goes_on[a] && buffers[job_q[a].next].open && job_q[a].id == resumes.id);
    end
end

// ---- Only a job that is a whole message is repeated.
if (HASH_CHAINS) begin : g_hash_chains
  always_comb begin
    lemmas[12] = dut.g_stepper.u_stepper.repeats_q == repeats_q[ROUNDS+2:2];
    for (int b = 0; b < BUFFERS; b++)
      if (waiting_q[b] && !(dut.linked && dut.linked_buffer == b))
        lemmas[12] &= !dut.g_stepper.u_stepper.u_second_steps.g_memory.memory_q[b] || (buffers[b].first && buffers[b].last);
  end
end else begin : g_no_hash_chains
  assign lemmas[12] = repeats_q == '0;
end

// ---- Each ticket that is out has one job, or is done. Its slot gets that job's bit.
logic [SLOT_W:0] oldest, out;
assign oldest = popped_q - busy_q;
assign out = pushed_q - oldest;

always_comb begin
  automatic logic [SLOT_W:0] number = popped_q;
  lemmas[9] = pushed_q == `REORDER.ticket_o && `REORDER.next == BUFFER_W'(popped_q + valid + due_has[1])
      && 32'(`REORDER.used_q) == due_stored + valid + due_has[1] + busy_q + released_q && `REORDER.used_q <= SLOTS
      && slot_q == SLOT_W'(oldest) && (!busy_q || expected_q == due_bit_q[slot_q]);
  for (int i = 0; i < SLOTS + 2; i++) begin
    automatic result_t entry = due[i];
    lemmas[9] &= !due_has[i] || entry.last_byte[BUFFER_W:0] == {number, due_bit_q[SLOT_W'(number)]};
    number += due_has[i];
  end

  lemmas[11:10] = '1;
  for (int t = 0; t < 2 * SLOTS; t++) begin
    automatic logic [SLOT_W:0] place = t - `REORDER.next;
    automatic logic is_done = `REORDER.u_laps.g_memory.memory_q[t%SLOTS] == t / SLOTS, on_its_way = 1'b0;
    automatic logic [1:0] jobs = '0;
    for (int b = 0; b < BUFFERS; b++)
      if (live[b] && buffers[b].emits && buffers[b].ticket == t) begin
        {jobs, on_its_way} = {tally(jobs, 1'b1), 1'b1};
        lemmas[11] &= buffers[b].sum == due_bit_q[t%SLOTS];
      end
    for (int a = 2; a <= OLDEST; a++)
      if (runs_q[a] && job_q[a].emits && job_q[a].ticket == t && a <= LAST + 1 + row) begin
        {jobs, on_its_way} = {tally(jobs, a <= LAST - 2), 1'b1};
        lemmas[11] &= a > LAST - 2 || job_q[a].sum == due_bit_q[t%SLOTS];
      end
    lemmas[10] &= jobs == 2'(place < due_stored && !is_done) && !(place >= due_stored && place < SLOTS && is_done);
    lemmas[11] &= BUFFER_W'(t - oldest) >= out || on_its_way || results_q[t%SLOTS] == due_bit_q[t%SLOTS];
  end
end
