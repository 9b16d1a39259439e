// Control: all between the splitter and the emitter. Jobs come in order, run out of order, and
// their results leave in order. Only the proofs change PATIENCE_W.
module sha3pipe_dispatcher #(
    parameter int STAGES = 2,
    parameter bit IS_RING = 1'b1,
    parameter int CONTEXTS = 1,
    parameter bit HASH_CHAINS = 1'b0,
    parameter int ROW_LANES = 8,
    parameter int BUFFER_W = 2,
    parameter int SLOT_W = 1,
    parameter int SWEEP_W = 6,
    parameter int PATIENCE_W = 10,
    parameter int ID_W = sha3pipe_pkg::index_w(CONTEXTS),
    parameter int ROWS = sha3pipe_pkg::rows(ROW_LANES),
    parameter int BANKS = sha3pipe_pkg::min(ROW_LANES, sha3pipe_pkg::BLOCK_LANES)
) (
    input  logic                  clk_i,
    input  logic                  rst_ni,
    input  logic                  erase_i,
    input  logic [   SWEEP_W-1:0] sweep_i,
    // The splitter
    output logic                  room_o,
    input  logic                  push_i,
    input  sha3pipe_pkg::job_t    job_i,
    output logic [  BUFFER_W-1:0] write_buffer_o,
    // Into the stages, as from sha3pipe_fetcher
    output logic [  BUFFER_W-1:0] read_buffer_o,
    output logic [      ID_W-1:0] read_id_o,
    output logic [           2:0] read_row_o,
    output logic [     BANKS-1:0] absorb_o,
    output logic [     BANKS-1:0] close_o,
    output logic                  resume_o,
    output logic [      ROWS-1:0] gather_o,
    output logic                  start_o,
    output sha3pipe_pkg::step_t   step_o,
    // Out of the stages, as from sha3pipe_retirer
    output logic                  capture_o,
    output logic                  drop_o,
    output logic [           2:0] write_row_o,
    output logic                  park_o,
    output logic [      ID_W-1:0] park_id_o,
    output logic                  emit_o,
    output logic [    SLOT_W-1:0] emit_slot_o,
    // The emitter
    output logic                  valid_o,
    output sha3pipe_pkg::result_t result_o,
    input  logic                  pop_i,
    input  logic                  released_i
);
  logic buffer_room, result_room, starved;
  always_ff @(posedge clk_i) room_o <= rst_ni && !erase_i && buffer_room && result_room && !starved;

  logic linked, linked_first, take, carries, first, last, emits, parks, done;
  logic [BUFFER_W-1:0] linked_buffer, probe_tail, take_buffer, next;
  logic [ID_W-1:0] linked_id, probe_id, parking_id;
  logic [SLOT_W:0] new_ticket, ticket, done_ticket;
  logic [4:0] lanes;
  sha3pipe_pkg::block_e closes;

  // To the other modules, a hash chain's step is a job whose next one lies in the same buffer.
  logic is_later_step, holds_buffer, repeats;

  if (HASH_CHAINS) begin : g_stepper
    sha3pipe_stepper #(.BUFFER_W(BUFFER_W)) u_stepper (
        .clk_i,
        .rst_ni,
        .hash_chain_i(job_i.hash_chain),
        .linked_i(linked),
        .linked_buffer_i(linked_buffer),
        .take_i(take),
        .take_buffer_i(take_buffer),
        .is_later_o(is_later_step),
        .holds_o(holds_buffer),
        .repeats_o(repeats),
        .step_o
    );
  end else begin : g_no_stepper
    assign is_later_step = 1'b0;
    assign holds_buffer = 1'b0;
    assign repeats = 1'b0;
    assign step_o = '0;
  end

  sha3pipe_linker #(.CONTEXTS(CONTEXTS), .BUFFER_W(BUFFER_W), .SWEEP_W(SWEEP_W), .SLOT_W(SLOT_W)) u_linker (
      .clk_i,
      .rst_ni,
      .erase_i,
      .sweep_i,
      .job_i,
      .tail_o(write_buffer_o),
      .push_i,
      .ticket_i(new_ticket),
      .room_o(buffer_room),
      .linked_o(linked),
      .linked_buffer_o(linked_buffer),
      .linked_id_o(linked_id),
      .linked_first_o(linked_first),
      .probe_id_i(probe_id),
      .probe_tail_o(probe_tail),
      .take_i(take),
      .frees_i(take && !holds_buffer),
      .take_buffer_i(take_buffer),
      .next_o(next),
      .id_o(read_id_o),
      .first_o(first),
      .last_o(last),
      .lanes_o(lanes),
      .closes_o(closes),
      .emits_o(emits),
      .ticket_o(ticket)
  );

  sha3pipe_scheduler #(
      .STAGES(STAGES),
      .IS_RING(IS_RING),
      .CONTEXTS(CONTEXTS),
      .BUFFER_W(BUFFER_W),
      .ROWS(ROWS),
      .PATIENCE_W(PATIENCE_W)
  ) u_scheduler (
      .clk_i,
      .rst_ni,
      .linked_i(linked),
      .linked_buffer_i(linked_buffer),
      .linked_id_i(linked_id),
      .linked_first_i(linked_first),
      .probe_id_o(probe_id),
      .probe_tail_i(probe_tail),
      .take_o(take),
      .take_buffer_o(take_buffer),
      .carries_o(carries),
      .next_i(repeats ? read_buffer_o : next),
      .id_i(read_id_o),
      .last_i(last && !repeats),
      .parks_o(parks),
      .park_id_o(parking_id),
      .starved_o(starved)
  );

  sha3pipe_fetcher #(.ROW_LANES(ROW_LANES), .BANKS(BANKS), .BUFFER_W(BUFFER_W)) u_fetcher (
      .clk_i,
      .rst_ni,
      .erase_i,
      .take_i(take),
      .buffer_i(take_buffer),
      .carries_i(carries),
      .first_i(first),
      .lanes_i(lanes),
      .closes_i(closes),
      .buffer_o(read_buffer_o),
      .row_o(read_row_o),
      .absorb_o,
      .close_o,
      .resume_o,
      .gather_o,
      .start_o
  );

  sha3pipe_retirer #(.ROWS(ROWS), .ID_W(ID_W), .SLOT_W(SLOT_W), .SWEEP_W(SWEEP_W)) u_retirer (
      .clk_i,
      .rst_ni,
      .erase_i,
      .sweep_i,
      .take_i(take),
      .emits_i(emits && !repeats),
      .ticket_i(ticket),
      .parks_i(parks),
      .park_id_i(parking_id),
      .carries_i(carries && !is_later_step),
      .done_o(done),
      .done_ticket_o(done_ticket),
      .capture_o,
      .drop_o,
      .row_o(write_row_o),
      .park_o,
      .id_o(park_id_o),
      .emit_o,
      .slot_o(emit_slot_o)
  );

  sha3pipe_reorder #(.SLOT_W(SLOT_W)) u_reorder (
      .clk_i,
      .rst_ni,
      .erase_i,
      .sweep_i(sweep_i[SLOT_W-1:0]),
      .push_i(push_i && job_i.emits),
      .result_i(job_i.result),
      .ticket_o(new_ticket),
      .room_o(result_room),
      .done_i(done),
      .done_ticket_i(done_ticket),
      .valid_o,
      .result_o,
      .pop_i,
      .released_i
  );
endmodule
