// From the input port to the job queue: a beat enters exactly when it is offered and taken, it
// waits unchanged, and each message that ends gives one last job.
`include "engine.svh"
module input_properties #(
    parameter int DATA_W = 512,
    parameter int CONTEXTS = 16,
    parameter int JOBS = 16
) (
    input  logic                                     clk_i,
    input  logic                                     rst_ni,
    input  logic [JOBS-1:0][sha3pipe_pkg::JOB_W-1:0] jobs_i,
    input  logic [                         JOBS-1:0] waits_i,
    output logic                                     claim_o,
    output logic                                     lemma_o
);
  import sha3pipe_pkg::*;

  logic ends, taken, holds_q;
  logic [2:0] ended_q;
  logic [DATA_W+DATA_W/8+4:0] beat_q;

  assign taken = dut.s_axis_tvalid && dut.s_axis_tready;
  assign ends = dut.s_axis_tuser[4] || (dut.s_axis_tlast && !dut.s_axis_tuser[5]);
  always_ff @(posedge clk_i) begin
    if (taken) beat_q <= {dut.s_axis_tdata, dut.s_axis_tkeep, dut.s_axis_tid};
    holds_q <= rst_ni && (taken || (holds_q && !(`ENGINE.beat_ready && !`FRAMER.pad_next_q)));
    ended_q <= rst_ni ? ended_q + (taken && ends) - (`ENGINE.job_push && `ENGINE.new_job.last) : '0;
  end

  assign claim_o = holds_q == `FRAMER.valid_q
      && (!holds_q || beat_q == {`ENGINE.u_block_store.port_q, `FRAMER.keep_q, `FRAMER.id_q})
      && ended_q == 3'(`FRAMER.valid_q && `FRAMER.ends_q)
                  + 3'(`ENGINE.beat_valid && (`ENGINE.beat.ends || `FRAMER.pad_next_q))
                  + 3'(`SPLITTER.valid_q && `SPLITTER.ends_q);

  // The later steps tell an id out of range by its cause, and expect a fault to end its message.
  function automatic logic agree(input logic [4:0] id, input logic [2:0] cause, input logic sound, ends);
    agree = (cause == CAUSE_ID) == (id >= CONTEXTS) && sound == (cause == CAUSE_NONE) && (sound || ends);
  endfunction

  function automatic logic lawful(input job_t job);
    lawful = agree(job.id, job.cause, job.cause == CAUSE_NONE, job.last) && (job.emits || !job.last);
  endfunction

  `PEEK(contexts, `FRAMER.u_contexts, 28, CONTEXTS)
  always_comb begin
    lemma_o = !`ENGINE.job_valid || lawful(`ENGINE.job);
    for (int slot = 0; slot < JOBS; slot++) lemma_o &= !waits_i[slot] || lawful(jobs_i[slot]);
    for (int c = 0; c < CONTEXTS; c++)
      lemma_o &= !`FRAMER.open_q[c]
          || (contexts[c][27:25] != '0 && agree(5'(c), contexts[c][2:0], contexts[c][3], 1'b1));
    lemma_o &= !`FRAMER.valid_q || (`FRAMER.func_q != '0 && `FRAMER.known_q == (`FRAMER.id_q < CONTEXTS)
        && `FRAMER.is_open_q == (`FRAMER.known_q && `FRAMER.open_q[`FRAMER.id_q[index_w(CONTEXTS)-1:0]])
        && agree(`FRAMER.id_q, `FRAMER.header_cause_q, `FRAMER.header_sound_q, 1'b1));
    lemma_o &= !`ENGINE.beat_valid || (`ENGINE.beat.rate != '0
        && agree(`ENGINE.beat.id, `ENGINE.beat.cause, `ENGINE.beat.sound, `ENGINE.beat.ends));
    lemma_o &= !`FRAMER.pad_next_q || (`ENGINE.beat_valid && `ENGINE.beat.sound && !`ENGINE.beat.ends);
    lemma_o &= !`SPLITTER.valid_q || (`SPLITTER.rate_q != '0 && (`SPLITTER.completes_q || !`SPLITTER.ends_q)
        && agree(`SPLITTER.id_q, `SPLITTER.cause_q, `SPLITTER.sound_q, `SPLITTER.ends_q));
    lemma_o &= !(`SPLITTER.spill_q || `SPLITTER.squeeze_q) || (`SPLITTER.valid_q && `SPLITTER.sound_q);
    lemma_o &= !`SPLITTER.squeeze_q || `SPLITTER.ends_q;
  end
endmodule
