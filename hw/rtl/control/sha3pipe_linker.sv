// Control: who owns which block buffer. Each context owns one, its tail, for its partial block.
// When that block is complete the context takes a free buffer, and the job is linked to it. So a
// message is a list of jobs, which ends at its last job or, while it is open, at the tail.
module sha3pipe_linker #(
    parameter int CONTEXTS = 1,
    parameter int BUFFER_W = 2,
    parameter int SWEEP_W = 6,
    parameter int SLOT_W = 1,
    parameter int ID_W = sha3pipe_pkg::index_w(CONTEXTS)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 erase_i,
    input  logic [  SWEEP_W-1:0] sweep_i,
    // From the splitter. The tail is that of the job's context, even without a push.
    input  sha3pipe_pkg::job_t   job_i,
    output logic [ BUFFER_W-1:0] tail_o,
    input  logic                 push_i,
    input  logic [     SLOT_W:0] ticket_i,
    output logic                 room_o,        // for a push in the next cycle
    // Two cycles after a push
    output logic                 linked_o,
    output logic [ BUFFER_W-1:0] linked_buffer_o,
    output logic [     ID_W-1:0] linked_id_o,
    output logic                 linked_first_o,
    // The scheduler's view of the tails
    input  logic [     ID_W-1:0] probe_id_i,
    output logic [ BUFFER_W-1:0] probe_tail_o,
    // A buffer's link is on the outputs below from the cycle after its take until the next take.
    input  logic                 take_i,
    input  logic                 frees_i,
    input  logic [ BUFFER_W-1:0] take_buffer_i,
    output logic [ BUFFER_W-1:0] next_o,
    output logic [     ID_W-1:0] id_o,
    output logic                 first_o,
    output logic                 last_o,
    output logic [          4:0] lanes_o,
    output sha3pipe_pkg::block_e closes_o,
    output logic                 emits_o,
    output logic [     SLOT_W:0] ticket_o
);
  localparam logic [31:0] KNOWN_IDS = sha3pipe_pkg::known_ids(CONTEXTS);

  typedef struct packed {
    logic                begun;  // the context's message has had a job
    logic [BUFFER_W-1:0] buffer;
  } tail_t;

  // A job, as it is stored under the number of its buffer.
  typedef struct packed {
    logic [BUFFER_W-1:0]  next;  // the buffer of its message's next job
    logic [ID_W-1:0]      id;
    logic                 first;
    logic                 last;
    logic [4:0]           lanes;
    sha3pipe_pkg::block_e closes;
    logic                 emits;
    logic [SLOT_W:0]      ticket;
  } link_t;

  // ---- After a reset, context c owns buffer c and the others are free.
  logic frees_q, staged, valid, seeds;
  logic [BUFFER_W-1:0] freed_q, fresh;
  logic [BUFFER_W:0] free_tail, free_next;

  assign seeds = sweep_i >> BUFFER_W == '0 && (sweep_i >> 5 != '0 || !KNOWN_IDS[sweep_i[4:0]]);
  always_ff @(posedge clk_i) begin
    frees_q <= rst_ni && (erase_i ? seeds : frees_i);
    freed_q <= erase_i ? sweep_i[BUFFER_W-1:0] : take_buffer_i;
  end

  sha3pipe_fifo #(.WIDTH(BUFFER_W), .SLOT_W(BUFFER_W)) u_free (
      .clk_i,
      .rst_ni,
      .push_i(frees_q),
      .data_i(freed_q),
      .tail_o(free_tail),
      .next_o(free_next),
      .fetch_i(free_tail != free_next),
      .staged_o(staged),
      .valid_o(valid),
      .head_o(fresh),
      .pop_i(push_i)
  );
  assign room_o = staged || (valid && !push_i);

  // ---- The tails, once for each reader
  logic known, update;
  logic [ID_W-1:0] id, update_id;
  tail_t tail, new_tail;

  assign id = job_i.result.id[ID_W-1:0];
  assign known = KNOWN_IDS[job_i.result.id];
  assign update = erase_i || (push_i && known);
  assign update_id = erase_i ? sweep_i[ID_W-1:0] : id;
  assign new_tail.begun = !erase_i && !job_i.result.last;
  assign new_tail.buffer = !erase_i ? fresh : CONTEXTS == 1 ? '0 : BUFFER_W'(sweep_i[ID_W-1:0]);
  assign tail_o = tail.buffer;

  sha3pipe_lut_ram #(.WIDTH($bits(tail)), .DEPTH(CONTEXTS)) u_tails (
      .clk_i,
      .write_i(update),
      .write_addr_i(update_id),
      .write_data_i(new_tail),
      .read_addr_i(id),
      .read_data_o(tail)
  );
  sha3pipe_lut_ram #(.WIDTH(BUFFER_W), .DEPTH(CONTEXTS)) u_probed_tails (
      .clk_i,
      .write_i(update),
      .write_addr_i(update_id),
      .write_data_i(new_tail.buffer),
      .read_addr_i(probe_id_i),
      .read_data_o(probe_tail_o)
  );

  // ---- The jobs. One with an unknown id has no context, and goes straight to the free buffer.
  logic pushed_q, unused_fields;
  logic [BUFFER_W-1:0] buffer_q;
  link_t link_q, taken;

  // sha3pipe_reorder and sha3pipe_stepper keep these.
  assign unused_fields = ^{job_i.result.last_byte, job_i.result.cause, job_i.hash_chain};

  always_ff @(posedge clk_i) begin
    pushed_q <= rst_ni && push_i;
    buffer_q <= known ? tail.buffer : fresh;
    link_q.next <= fresh;
    link_q.id <= id;
    link_q.first <= !known || !tail.begun;
    link_q.last <= job_i.result.last;
    link_q.lanes <= job_i.lanes;
    link_q.closes <= job_i.closes;
    link_q.emits <= job_i.emits;
    link_q.ticket <= ticket_i;

    linked_o <= rst_ni && pushed_q;
    linked_buffer_o <= buffer_q;
    linked_id_o <= link_q.id;
    linked_first_o <= link_q.first;
  end

  sha3pipe_block_ram #(.WIDTH($bits(link_q)), .ADDR_W(BUFFER_W)) u_jobs (
      .clk_i,
      .write_i(pushed_q),
      .write_addr_i(buffer_q),
      .write_data_i(link_q),
      .read_i(take_i),
      .read_addr_i(take_buffer_i),
      .read_data_o(taken)
  );

  assign next_o = taken.next;
  assign id_o = taken.id;
  assign first_o = taken.first;
  assign last_o = taken.last;
  assign lanes_o = taken.lanes;
  assign closes_o = taken.closes;
  assign emits_o = taken.emits;
  assign ticket_o = taken.ticket;
endmodule
