// SHA-3, SHAKE and Keccak-256 of many messages at once, between two AXI4-Stream ports.
// docs/engine-interface.md describes the ports and parameters, and docs/engine.md how it works.
module sha3pipe_engine #(
    parameter int STAGES = 6,
    parameter int TOPOLOGY = 1,  // 0: chain, 1: ring
    parameter int DATA_W = STAGES < 2 ? 64 : STAGES < 3 ? 128 : STAGES < 6 ? 256 : STAGES < 12 ? 512 : 1024,
    parameter int CONTEXTS = STAGES == 24 ? 32 : 16,
    parameter int DEFAULT_FUNCTION = 2
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic                s_axis_tvalid,
    output logic                s_axis_tready,
    input  logic [  DATA_W-1:0] s_axis_tdata,
    input  logic [DATA_W/8-1:0] s_axis_tkeep,
    input  logic                s_axis_tlast,
    input  logic [         4:0] s_axis_tid,
    input  logic [        31:0] s_axis_tuser,

    output logic                m_axis_tvalid,
    input  logic                m_axis_tready,
    output logic [  DATA_W-1:0] m_axis_tdata,
    output logic [DATA_W/8-1:0] m_axis_tkeep,
    output logic                m_axis_tlast,
    output logic [         4:0] m_axis_tid,
    output logic                m_axis_tuser
);
  if (STAGES < 1 || sha3pipe_pkg::ROUNDS % STAGES != 0) begin : g_bad_stages
    $error("sha3pipe_engine: STAGES must be 1, 2, 3, 4, 6, 8, 12 or 24");
  end else if (TOPOLOGY != sha3pipe_pkg::CHAIN && TOPOLOGY != sha3pipe_pkg::RING) begin : g_bad_topology
    $error("sha3pipe_engine: TOPOLOGY must be 0 (chain) or 1 (ring)");
  end else if (DATA_W < 64 || DATA_W > 1024 || (DATA_W & (DATA_W - 1)) != 0) begin : g_bad_data_w
    $error("sha3pipe_engine: DATA_W must be 64, 128, 256, 512 or 1024");
  end else if (CONTEXTS < 1 || CONTEXTS > 32) begin : g_bad_contexts
    $error("sha3pipe_engine: CONTEXTS must be 1 to 32");
  end else if (DEFAULT_FUNCTION < 1 || DEFAULT_FUNCTION > 7) begin : g_bad_default_function
    $error("sha3pipe_engine: DEFAULT_FUNCTION must be 1 to 7");
  end else begin : g_engine
    // With one stage and one context the state never has to leave the stage's register, and one
    // block buffer keeps up. That core has no memory at all.
    localparam bit ITERATIVE = STAGES == 1 && CONTEXTS == 1;
    localparam bit IS_RING = TOPOLOGY == sha3pipe_pkg::RING || STAGES == 1;
    localparam int JOBS = ITERATIVE ? 1 : 16;
    localparam int BUFFERS = ITERATIVE ? 1 : CONTEXTS + JOBS;
    localparam int RESULTS = ITERATIVE ? 2 : 32;

    localparam int LANES = DATA_W / 64;
    localparam int ID_W = sha3pipe_pkg::index_w(CONTEXTS);

    // ---- Beats to blocks
    sha3pipe_pkg::beat_t beat;
    sha3pipe_pkg::job_t new_job, job;
    logic beat_valid, beat_ready, job_push, jobs_full, job_valid, job_pop, start;
    logic [DATA_W/8-1:0] beat_keep;
    logic [sha3pipe_pkg::BLOCK_LANES-1:0] write;
    logic [sha3pipe_pkg::index_w(LANES)-1:0] shift;
    logic [sha3pipe_pkg::index_w(JOBS)-1:0] job_tail_slot, job_head_slot;
    logic [sha3pipe_pkg::index_w(BUFFERS)-1:0] write_buffer, read_buffer;
    logic [sha3pipe_pkg::BLOCK_W-1:0] block;

    sha3pipe_framer #(.DATA_W(DATA_W), .CONTEXTS(CONTEXTS), .DEFAULT_FUNCTION(DEFAULT_FUNCTION)) u_framer (
        .clk_i,
        .rst_ni,
        .valid_i(s_axis_tvalid),
        .ready_o(s_axis_tready),
        .keep_i(s_axis_tkeep),
        .last_i(s_axis_tlast),
        .id_i(s_axis_tid),
        .user_i(s_axis_tuser),
        .valid_o(beat_valid),
        .ready_i(beat_ready),
        .beat_o(beat),
        .keep_o(beat_keep)
    );

    sha3pipe_splitter #(.LANES(LANES)) u_splitter (
        .clk_i,
        .rst_ni,
        .valid_i(beat_valid),
        .ready_o(beat_ready),
        .beat_i(beat),
        .write_o(write),
        .shift_o(shift),
        .push_o(job_push),
        .job_o(new_job),
        .full_i(jobs_full)
    );

    sha3pipe_fifo #(.WIDTH(sha3pipe_pkg::JOB_W), .DEPTH(JOBS)) u_jobs (
        .clk_i,
        .rst_ni,
        .push_i(job_push),
        .data_i(new_job),
        .full_o(jobs_full),
        .tail_slot_o(job_tail_slot),
        .valid_o(job_valid),
        .head_o(job),
        .head_slot_o(job_head_slot),
        .pop_i(job_pop)
    );

    if (ITERATIVE) begin : g_one_buffer
      logic unused_slots;
      assign unused_slots = ^{job_tail_slot, job_head_slot};
      assign write_buffer = '0;
      assign read_buffer = '0;
    end else begin : g_buffers
      sha3pipe_buffer_map #(.CONTEXTS(CONTEXTS), .SLOTS(JOBS)) u_buffer_map (
          .clk_i,
          .rst_ni,
          .id_i(new_job.id),
          .write_buffer_o(write_buffer),
          .push_i(job_push),
          .tail_slot_i(job_tail_slot),
          .head_slot_i(job_head_slot),
          .read_buffer_o(read_buffer)
      );
    end

    sha3pipe_block_store #(.DATA_W(DATA_W), .BUFFERS(BUFFERS)) u_block_store (
        .clk_i,
        .data_i(s_axis_tdata),
        .frame_i(s_axis_tready),
        .pad_i(beat_ready),
        .keep_i(beat_keep),
        .func_i(beat.func),
        .write_i(write),
        .shift_i(shift),
        .write_buffer_i(write_buffer),
        .read_buffer_i(read_buffer),
        .lanes_i(job.lanes),
        .closes_i(job.closes),
        .start_i(start),
        .block_o(block)
    );

    // ---- Permutations
    sha3pipe_pkg::result_t new_result, result;
    logic bypass, resume, carry, park, result_push, result_pop, released_q;
    logic [ID_W-1:0] start_id;
    logic [sha3pipe_pkg::STATE_W-1:0] parked, state;

    sha3pipe_scheduler #(.STAGES(STAGES), .IS_RING(IS_RING), .CONTEXTS(CONTEXTS), .RESULTS(RESULTS)) u_scheduler (
        .clk_i,
        .rst_ni,
        .valid_i(job_valid),
        .emits_i(job.emits),
        .job_i({job.id, job.last_byte, job.last, job.whole, job.cause}),
        .pop_o(job_pop),
        .start_o(start),
        .start_id_o(start_id),
        .bypass_o(bypass),
        .resume_o(resume),
        .park_o(park),
        .emit_o(result_push),
        .result_o(new_result),
        .released_i(released_q)
    );

    logic start_rounds;
    if (ITERATIVE) begin : g_resident
      // A flagged result needs no permutation, and one for an id out of range must not disturb
      // the state of the open message.
      logic sound_q, unused_parking;
      always_ff @(posedge clk_i) sound_q <= job.cause == sha3pipe_pkg::CAUSE_NONE;
      assign unused_parking = ^{park, start_id};
      assign start_rounds = start && sound_q;
      assign parked = '0;
      assign carry = bypass || resume;
    end else begin : g_parking
      assign start_rounds = start;
      assign carry = bypass;
      sha3pipe_state_store #(.CONTEXTS(CONTEXTS)) u_state_store (
          .clk_i,
          .park_i(park),
          .park_id_i(new_result.id[ID_W-1:0]),
          .state_i(state),
          .resume_i(resume),
          .resume_id_i(start_id),
          .parked_o(parked)
      );
    end

    if (IS_RING) begin : g_ring
      sha3pipe_ring #(.STAGES(STAGES), .HAS_PARKED(!ITERATIVE)) u_ring (
          .clk_i,
          .rst_ni,
          .start_i(start_rounds),
          .carry_i(carry),
          .parked_i(parked),
          .block_i(block),
          .state_o(state)
      );
    end else begin : g_chain
      sha3pipe_chain #(.STAGES(STAGES)) u_chain (
          .clk_i,
          .rst_ni,
          .start_i(start_rounds),
          .carry_i(carry),
          .parked_i(parked),
          .block_i(block),
          .state_o(state)
      );
    end

    // ---- States to beats
    logic result_valid, advance, whole, unused_results_full, unused_capacity;
    logic [sha3pipe_pkg::index_w(RESULTS)-1:0] result_tail_slot, result_head_slot;
    logic [4:0] lane;
    logic [DATA_W/8-1:0] take;
    logic [LANES-1:0] load;
    logic [2:0] cause;

    assign unused_capacity = ^state[sha3pipe_pkg::STATE_W-1:sha3pipe_pkg::BLOCK_W];
    always_ff @(posedge clk_i) released_q <= rst_ni && result_pop;

    sha3pipe_fifo #(.WIDTH(sha3pipe_pkg::RESULT_W), .DEPTH(RESULTS)) u_results (
        .clk_i,
        .rst_ni,
        .push_i(result_push),
        .data_i(new_result),
        .full_o(unused_results_full),
        .tail_slot_o(result_tail_slot),
        .valid_o(result_valid),
        .head_o(result),
        .head_slot_o(result_head_slot),
        .pop_i(result_pop)
    );

    sha3pipe_emitter #(.DATA_W(DATA_W)) u_emitter (
        .clk_i,
        .rst_ni,
        .valid_i(result_valid),
        .result_i(result),
        .pop_o(result_pop),
        .advance_o(advance),
        .lane_o(lane),
        .whole_o(whole),
        .take_o(take),
        .load_o(load),
        .cause_o(cause),
        .valid_o(m_axis_tvalid),
        .ready_i(m_axis_tready),
        .keep_o(m_axis_tkeep),
        .last_o(m_axis_tlast),
        .id_o(m_axis_tid),
        .user_o(m_axis_tuser)
    );

    sha3pipe_result_store #(.DATA_W(DATA_W), .RESULTS(RESULTS)) u_result_store (
        .clk_i,
        .rst_ni,
        .push_i(result_push),
        .tail_slot_i(result_tail_slot),
        .block_i(state[sha3pipe_pkg::BLOCK_W-1:0]),
        .refill_i(!result_valid || result_pop),
        .head_slot_i(result_head_slot),
        .advance_i(advance),
        .lane_i(lane),
        .whole_i(whole),
        .take_i(take),
        .load_i(load),
        .cause_i(cause),
        .data_o(m_axis_tdata)
    );
  end
endmodule
