// From the splitter to the stages: what is written to a lane of a context's block, whichever is
// picked, is absorbed with that context's next job. Without a job nothing is absorbed.
`include "engine.svh"
module block_properties #(
    parameter int LANES = 8,
    parameter int CONTEXTS = 16,
    parameter int JOBS = 16,
    parameter int BUFFERS = 32
) (
    input  logic       clk_i,
    input  logic       rst_ni,
    input  logic       pick_i,
    // The job queue's properties follow the job.
    output logic       pushes_o,
    input  logic       queued_i,
    input  logic [5:0] slot_i,
    input  logic       at_head_i,
    output logic       arrives_o,
    output logic       claim_o,
    output logic       lemma_o
);
  import sha3pipe_pkg::*;

  // Any lane and any buffer: they start with any value and keep it.
  logic [4:0] lane_q;
  logic [index_w(BUFFERS)-1:0] buffer_q;
  always_ff @(posedge clk_i) {lane_q, buffer_q} <= {lane_q, buffer_q};

  logic is_addressed;
  logic [BLOCK_LANES-1:0] incoming, stored, absorbed;
  assign is_addressed = BUFFERS == 1 || `ENGINE.u_block_store.write_buffer_q == buffer_q;
  for (genvar j = 0; j < BLOCK_LANES; j++) begin : g_lane
    `PEEK(bank, `ENGINE.u_block_store.g_bank[j].u_bank, 1, BUFFERS)
    assign incoming[j] = `ENGINE.u_block_store.rotated[64*(j%LANES)];
    assign stored[j] = `ENGINE.u_block_store.write_q[j] && is_addressed
        ? `ENGINE.u_block_store.rotated_q[64*(j%LANES)] : bank[buffer_q];
    assign absorbed[j] = `ENGINE.block[64*j];
  end

  logic in_range, writes, begins, own, filling_q, bit_q;
  logic [4:0] id_q;
  logic [2:1] popped_q, due_q, wanted_q;

  assign in_range = lane_q < BLOCK_LANES && buffer_q < BUFFERS;
  assign writes = in_range && `ENGINE.write[lane_q];
  assign begins = pick_i && writes && `ENGINE.write_buffer == buffer_q && !filling_q && !queued_i;
  assign own = begins || (filling_q && `ENGINE.new_job.id == id_q);
  assign pushes_o = own && `ENGINE.job_push;

  always_ff @(posedge clk_i) begin
    if (begins) id_q <= `ENGINE.new_job.id;
    if (own && writes) bit_q <= incoming[lane_q];
    filling_q <= rst_ni && (begins || filling_q) && !pushes_o;
    popped_q <= rst_ni ? {popped_q[1], `ENGINE.job_pop} : '0;
    due_q <= rst_ni ? {due_q[1], `ENGINE.job_pop && at_head_i} : '0;
    wanted_q <= {wanted_q[1], bit_q && lane_q < `ENGINE.job.lanes};
  end

  // A reset does not stop a read that is under way, but it stops the stages.
  logic awake_q;
  always_ff @(posedge clk_i) awake_q <= rst_ni;
  assign arrives_o = due_q[2] && wanted_q[2];
  assign claim_o = (!due_q[2] || absorbed[lane_q] == wanted_q[2]) && (popped_q[2] || !awake_q || absorbed == '0);

  // The buffer has one owner: a slot of the queue or, numbered after them, a context.
  logic owned;
  if (BUFFERS == 1) begin : g_shared
    assign owned = 1'b1;
  end else begin : g_mapped
    logic [5:0] owner_q, slot, writer;
    assign slot = 6'(`ENGINE.job_tail_slot);
    assign writer = 6'(JOBS) + `ENGINE.new_job.id;
    always_ff @(posedge clk_i)
      if (!rst_ni) owner_q <= 6'(buffer_q);
      else if (`ENGINE.job_push && `ENGINE.new_job.id < CONTEXTS)
        owner_q <= owner_q == slot ? writer : owner_q == writer ? slot : owner_q;
    always_comb begin
      owned = (!filling_q || owner_q == 6'(JOBS) + id_q) && (!queued_i || owner_q == slot_i);
      for (int s = 0; s < JOBS; s++)
        owned &= (`ENGINE.g_buffers.u_buffer_map.of_slot_q[s] == buffer_q) == (owner_q == s);
      for (int c = 0; c < CONTEXTS; c++)
        owned &= (`ENGINE.g_buffers.u_buffer_map.of_context_q[c] == buffer_q) == (owner_q == JOBS + c);
    end
  end

  assign lemma_o = !in_range ? !filling_q && !queued_i && due_q == '0
      : owned && !(filling_q && (queued_i || id_q >= CONTEXTS)) && (!(filling_q || queued_i) || stored[lane_q] == bit_q);
endmodule
