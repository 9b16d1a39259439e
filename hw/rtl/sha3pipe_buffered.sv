// The engine with stores: it buffers blocks, and runs those of several messages at once.
module sha3pipe_buffered #(
    parameter int STAGES = 2,
    parameter bit IS_RING = 1'b1,
    parameter int DATA_W = 64,
    parameter int CONTEXTS = 1,
    parameter int DEFAULT_FUNCTION = 1,
    parameter int BUFFERS = 4,
    parameter bit RAW_STATES = 1'b0,
    parameter bit HASH_CHAINS = 1'b0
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
  localparam int LANES = DATA_W / 64;
  // A store moves a row a cycle, and narrow rows save wires. But a row must hold a beat, a block's
  // rows must fit between two turns, and each row adds a cycle of latency.
  localparam int ROW_LANES = STAGES > 8 ? 32 : LANES > 8 ? 16 : STAGES < 4 && (LANES == 2 || LANES == 4) ? 4 : 8;
  localparam int ROWS = sha3pipe_pkg::rows(ROW_LANES);
  localparam int ROW_W = $clog2(ROWS);
  localparam int BANKS = sha3pipe_pkg::stored_banks(ROW_LANES, RAW_STATES);
  localparam int STORED_LANES = sha3pipe_pkg::stored_lanes(RAW_STATES);
  localparam int STATE_BANKS = sha3pipe_pkg::state_banks(ROW_LANES);
  localparam int ID_W = sha3pipe_pkg::index_w(CONTEXTS);
  localparam int BUFFER_W = $clog2(BUFFERS);
  localparam int SLOT_W = BUFFER_W - 1;  // there are half as many results as buffers
  localparam int SWEEP_W = BUFFER_W + ROW_W > 5 ? BUFFER_W + ROW_W + 1 : 6;

  logic erase;
  logic [SWEEP_W-1:0] sweep;
  sha3pipe_eraser #(.ADDR_W(SWEEP_W - 1)) u_eraser (.clk_i, .rst_ni, .erase_o(erase), .sweep_o(sweep));

  // ---- Beats to blocks
  sha3pipe_pkg::beat_t beat;
  sha3pipe_pkg::job_t job;
  logic beat_valid, beat_ready, push, room;
  logic [DATA_W/8-1:0] beat_keep;
  logic [STORED_LANES-1:0] write;
  logic [sha3pipe_pkg::index_w(LANES)-1:0] shift;
  logic [BUFFER_W-1:0] write_buffer, read_buffer;
  logic [2:0] read_row, write_row;
  logic [64*BANKS-1:0] block_row;

  sha3pipe_framer #(
      .DATA_W(DATA_W),
      .CONTEXTS(CONTEXTS),
      .DEFAULT_FUNCTION(DEFAULT_FUNCTION),
      .RAW_STATES(RAW_STATES),
      .HASH_CHAINS(HASH_CHAINS)
  ) u_framer (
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

  sha3pipe_splitter #(.LANES(LANES), .STORED_LANES(STORED_LANES)) u_splitter (
      .clk_i,
      .rst_ni,
      .valid_i(beat_valid),
      .ready_o(beat_ready),
      .beat_i(beat),
      .write_o(write),
      .shift_o(shift),
      .push_o(push),
      .job_o(job),
      .room_i(room)
  );

  sha3pipe_block_store #(
      .DATA_W(DATA_W),
      .ROW_LANES(ROW_LANES),
      .BANKS(BANKS),
      .STORED_LANES(STORED_LANES),
      .BUFFER_W(BUFFER_W),
      .SWEEP_W(SWEEP_W)
  ) u_block_store (
      .clk_i,
      .erase_i(erase),
      .sweep_i(sweep),
      .data_i(s_axis_tdata),
      .frame_i(s_axis_tready),
      .pad_i(beat_ready),
      .keep_i(beat_keep),
      .func_i(beat.header.func),
      .write_i(write),
      .shift_i(shift),
      .write_buffer_i(write_buffer),
      .read_buffer_i(read_buffer),
      .read_row_i(read_row),
      .row_o(block_row)
  );

  // ---- Permutations
  sha3pipe_pkg::result_t result;
  sha3pipe_pkg::step_t step;
  logic resume, start, capture, drop, park, emit, result_valid, result_pop, released;
  logic [ID_W-1:0] read_id, park_id;
  logic [SLOT_W-1:0] emit_slot;
  logic [BANKS-1:0] absorb, close;
  logic [ROWS-1:0] gather;
  logic [64*STATE_BANKS-1:0] parked_row, state_row;
  logic [sha3pipe_pkg::STATE_W-1:0] addend, state;

  sha3pipe_dispatcher #(
      .STAGES(STAGES),
      .IS_RING(IS_RING),
      .CONTEXTS(CONTEXTS),
      .HASH_CHAINS(HASH_CHAINS),
      .ROW_LANES(ROW_LANES),
      .BANKS(BANKS),
      .BUFFER_W(BUFFER_W),
      .SLOT_W(SLOT_W),
      .SWEEP_W(SWEEP_W)
  ) u_dispatcher (
      .clk_i,
      .rst_ni,
      .erase_i(erase),
      .sweep_i(sweep),
      .room_o(room),
      .push_i(push),
      .job_i(job),
      .write_buffer_o(write_buffer),
      .read_buffer_o(read_buffer),
      .read_id_o(read_id),
      .read_row_o(read_row),
      .absorb_o(absorb),
      .close_o(close),
      .resume_o(resume),
      .gather_o(gather),
      .start_o(start),
      .step_o(step),
      .capture_o(capture),
      .drop_o(drop),
      .write_row_o(write_row),
      .park_o(park),
      .park_id_o(park_id),
      .emit_o(emit),
      .emit_slot_o(emit_slot),
      .valid_o(result_valid),
      .result_o(result),
      .pop_i(result_pop),
      .released_i(released)
  );

  sha3pipe_gather #(.ROW_LANES(ROW_LANES), .BANKS(BANKS), .HASH_CHAINS(HASH_CHAINS)) u_gather (
      .clk_i,
      .block_i(block_row),
      .parked_i(parked_row),
      .absorb_i(absorb),
      .close_i(close),
      .resume_i(resume),
      .gather_i(gather),
      .step_i(step),
      .state_i(state),
      .addend_o(addend)
  );

  if (IS_RING) begin : g_ring
    sha3pipe_ring #(.STAGES(STAGES)) u_stages (
        .clk_i,
        .rst_ni,
        .start_i(start),
        .addend_i(addend),
        .drop_i(drop),
        .state_o(state)
    );
  end else begin : g_chain
    sha3pipe_chain #(.STAGES(STAGES)) u_stages (
        .clk_i,
        .rst_ni,
        .start_i(start),
        .addend_i(addend),
        .drop_i(drop),
        .state_o(state)
    );
  end

  sha3pipe_scatter #(.ROW_LANES(ROW_LANES)) u_scatter (
      .clk_i,
      .capture_i(capture),
      .state_i(state),
      .row_i(write_row),
      .row_o(state_row)
  );

  sha3pipe_state_store #(.ID_W(ID_W), .ROW_LANES(ROW_LANES)) u_state_store (
      .clk_i,
      .write_i(park),
      .write_id_i(park_id),
      .write_row_i(write_row),
      .row_i(state_row),
      .read_id_i(read_id),
      .read_row_i(read_row),
      .row_o(parked_row)
  );

  // ---- Results to beats
  logic advance;
  logic [SLOT_W-1:0] read_slot;
  logic [4:0] base;
  logic [DATA_W/8-1:0] take;
  logic [LANES-1:0] load;
  sha3pipe_pkg::cause_e cause;

  sha3pipe_emitter #(.DATA_W(DATA_W), .SLOT_W(SLOT_W)) u_emitter (
      .clk_i,
      .rst_ni,
      .valid_i(result_valid),
      .result_i(result),
      .pop_o(result_pop),
      .released_o(released),
      .advance_o(advance),
      .slot_o(read_slot),
      .base_o(base),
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

  sha3pipe_result_store #(.DATA_W(DATA_W), .ROW_LANES(ROW_LANES), .BANKS(BANKS), .SLOT_W(SLOT_W)) u_result_store (
      .clk_i,
      .rst_ni,
      .write_i(emit),
      .write_slot_i(emit_slot),
      .write_row_i(write_row),
      .row_i(state_row[64*BANKS-1:0]),
      .advance_i(advance),
      .read_slot_i(read_slot),
      .base_i(base),
      .take_i(take),
      .load_i(load),
      .cause_i(cause),
      .data_o(m_axis_tdata)
  );
endmodule
