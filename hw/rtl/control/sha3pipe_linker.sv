// Control: who owns which block buffer. Each context owns one, its tail, for its partial block.
// When that block is complete the context takes a free buffer, and the job is linked to it. So a
// message is a list of jobs, which ends at its last job or, while it is open, at the tail.
module sha3pipe_linker #(
    parameter int CONTEXTS = 16,
    parameter int BUFFER_W = 8,
    parameter int SWEEP_W = 11,
    parameter int JOB_W = 1,
    parameter int ID_W = sha3pipe_pkg::index_w(CONTEXTS)
) (
    input  logic                clk_i,
    input  logic                rst_ni,
    input  logic                erase_i,
    input  logic [ SWEEP_W-1:0] sweep_i,
    // From the splitter
    input  logic [         4:0] id_i,
    output logic [BUFFER_W-1:0] tail_o,
    input  logic                push_i,
    input  logic                last_i,
    input  logic [   JOB_W-1:0] job_i,         // the rest of it, which is only stored
    output logic                room_o,        // for a push in the next cycle
    // Two cycles after a push
    output logic                linked_o,
    output logic [BUFFER_W-1:0] linked_buffer_o,
    output logic [    ID_W-1:0] linked_id_o,
    output logic                linked_first_o,
    // The scheduler's view of the tails
    input  logic [    ID_W-1:0] probe_id_i,
    output logic [BUFFER_W-1:0] probe_tail_o,
    // Frees a buffer. Its job is on the outputs below from the next cycle until the next take.
    input  logic                take_i,
    input  logic [BUFFER_W-1:0] take_buffer_i,
    output logic [BUFFER_W-1:0] next_o,
    output logic [    ID_W-1:0] id_o,
    output logic                first_o,
    output logic                last_o,
    output logic [   JOB_W-1:0] job_o
);
  localparam logic [31:0] KNOWN_IDS = 32'hffff_ffff >> (32 - CONTEXTS);
  localparam int LINK_W = BUFFER_W + ID_W + 2 + JOB_W;

  // ---- After a reset, context c owns buffer c and the others are free.
  logic frees_q, staged, valid, seeds;
  logic [BUFFER_W-1:0] freed_q, fresh;
  logic [BUFFER_W:0] free_tail, free_next;

  assign seeds = sweep_i >> BUFFER_W == '0 && (sweep_i >> 5 != '0 || !KNOWN_IDS[sweep_i[4:0]]);
  always_ff @(posedge clk_i) begin
    frees_q <= rst_ni && (erase_i ? seeds : take_i);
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

  // ---- The tails, once for each reader. With each lies whether its message has had a job.
  logic known, update, begun;
  logic [ID_W-1:0] update_id;
  logic [BUFFER_W-1:0] update_tail;

  assign known = KNOWN_IDS[id_i];
  assign update = erase_i || (push_i && known);
  assign update_id = erase_i ? sweep_i[ID_W-1:0] : id_i[ID_W-1:0];
  assign update_tail = !erase_i ? fresh : CONTEXTS == 1 ? '0 : BUFFER_W'(sweep_i[ID_W-1:0]);

  sha3pipe_lut_ram #(.WIDTH(BUFFER_W + 1), .DEPTH(CONTEXTS)) u_tails (
      .clk_i,
      .write_i(update),
      .write_addr_i(update_id),
      .write_data_i({!erase_i && !last_i, update_tail}),
      .read_addr_i(id_i[ID_W-1:0]),
      .read_data_o({begun, tail_o})
  );
  sha3pipe_lut_ram #(.WIDTH(BUFFER_W), .DEPTH(CONTEXTS)) u_probed_tails (
      .clk_i,
      .write_i(update),
      .write_addr_i(update_id),
      .write_data_i(update_tail),
      .read_addr_i(probe_id_i),
      .read_data_o(probe_tail_o)
  );

  // ---- The jobs. One with an unknown id has no context, and goes straight to the free buffer.
  logic pushed_q, first_q, last_q;
  logic [BUFFER_W-1:0] buffer_q, next_q;
  logic [ID_W-1:0] id_q;
  logic [JOB_W-1:0] job_q;

  always_ff @(posedge clk_i) begin
    pushed_q <= rst_ni && push_i;
    buffer_q <= known ? tail_o : fresh;
    {next_q, id_q, first_q, last_q, job_q} <= {fresh, id_i[ID_W-1:0], !known || !begun, last_i, job_i};
    linked_o <= rst_ni && pushed_q;
    {linked_buffer_o, linked_id_o, linked_first_o} <= {buffer_q, id_q, first_q};
  end

  sha3pipe_block_ram #(.WIDTH(LINK_W), .ADDR_W(BUFFER_W)) u_jobs (
      .clk_i,
      .write_i(pushed_q),
      .write_addr_i(buffer_q),
      .write_data_i({next_q, id_q, first_q, last_q, job_q}),
      .read_i(take_i),
      .read_addr_i(take_buffer_i),
      .read_data_o({next_o, id_o, first_o, last_o, job_o})
  );
endmodule
