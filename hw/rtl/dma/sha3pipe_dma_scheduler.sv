// Gives the engine's contexts turns, and cuts their messages into read bursts.
//
// A burst runs to the end of its descriptor, or of its aligned group of bus words.
//
// A turn ends only where the bytes read so far fill whole beats, so no context needs to keep a part
// of a beat. Once a turn has met a group's end, or has read as many words as a group has, it only
// tops up its last beat. The context's next turn reads that last word again.
//
// A repeated message has one turn for all its repetitions, each of which is a message to the engine.
module sha3pipe_dma_scheduler #(
    parameter int ADDR_W = 32,
    parameter int OFFSET_W = 3,
    parameter int CONTEXTS = 16,
    parameter int PIECE_W = 3,
    parameter bit HASH_CHAINS = 1'b0
) (
    input  logic                       clk_i,
    input  logic                       rst_ni,
    // The oldest message that has not started
    input  logic                       waiting_i,
    input  sha3pipe_dma_pkg::outcome_t outcome_i,
    input  sha3pipe_dma_pkg::header_t  header_i,
    input  logic [15:0]                repetitions_i,
    input  logic [ADDR_W-1:0]          destination_i,
    input  logic [PIECE_W-1:0]         destination_end_i,
    output logic                       starts_o,
    // The copy of a descriptor, which is there from the cycle after its look-up
    output logic                       looks_up_o,
    output sha3pipe_dma_pkg::number_t  look_up_o,
    input  logic [ADDR_W-1:0]          first_byte_i,
    input  logic [ADDR_W-1:0]          last_byte_i,
    input  logic                       is_empty_i,
    input  logic                       is_last_i,
    input  logic                       is_steps_i,
    input  logic                       advances_i,
    // A burst
    input  logic                       ready_i,
    output logic                       issues_o,
    output sha3pipe_dma_pkg::burst_t   burst_o,
    output logic [ADDR_W-1:OFFSET_W]   address_o,
    // The burst's message
    output sha3pipe_dma_pkg::number_t  number_o,       // its descriptor; it needs no earlier one
    output sha3pipe_dma_pkg::status_e  status_o,
    output logic [ADDR_W-1:0]          destination_o,  // of a later repetition, only the place in a piece
    output logic [PIECE_W-1:0]         destination_end_o,
    output logic                       has_more_o,     // another repetition follows
    output logic                       visited_o       // its context was picked in the last cycle
);
  localparam int ID_W = sha3pipe_pkg::index_w(CONTEXTS);
  localparam int BURST_W = sha3pipe_dma_pkg::BURST_W;
  localparam int GROUP_W = OFFSET_W + BURST_W;

  // ---- The steps. The burst that ends a message also does the next PICK, so a message of one
  // burst takes three cycles.
  typedef enum logic [2:0] {
    PICK,   // resume the next context's message, or start a new one in it, or pass it over
    LOAD,   // take the descriptor that has been looked up
    CUT,    // find where the burst ends
    ISSUE,  // wait until it is taken
    SAVE    // end the turn of a message that goes on
  } step_e;

  step_e step_d, step_q;
  logic is_empty_q;  // nothing is to be read of the descriptor
  logic is_last_q;  // it is the message's last
  logic is_steps_q;
  logic exhausts_q;  // the burst takes all that is left of it
  logic has_burst, may_pick, picks, resumes, has_message, ends_repetition, ends_message, restarts, ends_turn;

  assign has_burst = step_q == ISSUE;
  assign ends_repetition = exhausts_q && is_last_q;
  assign ends_message = ends_repetition && !has_more_o;
  assign restarts = issues_o && ends_repetition && has_more_o;
  assign issues_o = has_burst && ready_i;
  assign may_pick = step_q == PICK || (has_burst && ends_message);
  assign picks = step_q == PICK || (issues_o && ends_message);
  assign has_message = resumes || waiting_i;
  assign starts_o = picks && !resumes && waiting_i;

  always_comb
    if (picks) step_d = has_message ? LOAD : PICK;
    else if (step_q == LOAD) step_d = CUT;
    else if (step_q == CUT) step_d = ISSUE;
    else if (!has_burst) step_d = PICK;  // after SAVE
    else if (!ready_i) step_d = ISSUE;
    else if (ends_turn) step_d = SAVE;
    else step_d = exhausts_q ? LOAD : CUT;

  always_ff @(posedge clk_i) step_q <= rst_ni ? step_d : PICK;

  // ---- The contexts, which take their turns in order
  typedef struct packed {
    sha3pipe_dma_pkg::number_t number;    // of the descriptor that is being read
    logic                      is_begun;  // some of it has been read
    logic [ADDR_W-1:0]         address;   // of its next byte, if so
  } progress_t;

  typedef struct packed {
    logic [ADDR_W-1:0]  first_byte;
    logic [PIECE_W-1:0] last_place;
  } destination_t;

  progress_t progress_q, saved;
  destination_t destination;
  logic [ID_W-1:0] id_q, next_id_q;
  logic [2**ID_W-1:0] is_saved_q;

  assign resumes = is_saved_q[next_id_q];

  sha3pipe_lut_ram #(.WIDTH($bits(saved)), .DEPTH(CONTEXTS)) u_progress (
      .clk_i,
      .write_i(step_q == SAVE),
      .write_addr_i(id_q),
      .write_data_i(progress_q),
      .read_addr_i(next_id_q),
      .read_data_o(saved)
  );
  sha3pipe_lut_ram #(.WIDTH($bits(destination)), .DEPTH(CONTEXTS)) u_destinations (
      .clk_i,
      .write_i(starts_o),
      .write_addr_i(next_id_q),
      .write_data_i({destination_i, destination_end_i}),
      .read_addr_i(id_q),
      .read_data_o(destination)
  );

  always_ff @(posedge clk_i) begin
    visited_o <= picks;
    if (picks) begin
      id_q <= next_id_q;
      next_id_q <= next_id_q == ID_W'(CONTEXTS - 1) ? '0 : next_id_q + 1'b1;
    end
    // A context counts as saved from its SAVE to its next LOAD.
    for (int id = 0; id < CONTEXTS; id++)
      if (id_q == ID_W'(id) && (step_q == SAVE || step_q == LOAD)) is_saved_q[id] <= step_q == SAVE;
    if (!rst_ni) begin
      visited_o <= 1'b0;
      next_id_q <= '0;
      is_saved_q <= '0;
    end
  end

  // ---- The descriptor
  sha3pipe_dma_pkg::number_t unstarted_q;  // the first one of the message that waits, or will
  sha3pipe_dma_pkg::status_e status_q;
  sha3pipe_dma_pkg::header_t header_q;
  logic waits_failed, has_failed;
  logic [GROUP_W-1:0] end_q;  // the place of the burst's last byte in its group

  assign waits_failed = waiting_i && outcome_i.status != sha3pipe_dma_pkg::PENDING;
  assign has_failed = status_q != sha3pipe_dma_pkg::PENDING;

  // It and the destination, as they are in this repetition
  sha3pipe_dma_pkg::number_t first_number;
  logic [ADDR_W-1:0] first_byte, last_byte;
  logic is_repeated, wraps;

  if (HASH_CHAINS) begin : g_repeater
    assign destination_o[ADDR_W-1:PIECE_W] = destination.first_byte[ADDR_W-1:PIECE_W];

    sha3pipe_dma_repeater #(.ADDR_W(ADDR_W), .PIECE_W(PIECE_W)) u_repeater (
        .clk_i,
        .picks_i(picks),
        .repetitions_i(resumes || waits_failed ? 16'd0 : repetitions_i),
        .restarts_i(restarts),
        .is_repeated_o(is_repeated),
        .has_more_o,
        .first_o(first_number),
        .looks_up_i(looks_up_o),
        .look_up_i(look_up_o),
        .for_pick_i(may_pick),
        .for_restart_i(is_last_q),
        .loads_i(step_q == LOAD),
        .first_byte_i,
        .last_byte_i,
        .advances_i,
        .first_byte_o(first_byte),
        .wraps_o(wraps),
        .last_byte_o(last_byte),
        .digest_start_i(destination.first_byte[PIECE_W-1:0]),
        .digest_end_i(destination.last_place),
        .digest_start_o(destination_o[PIECE_W-1:0]),
        .digest_end_o(destination_end_o)
    );
  end else begin : g_no_repeater
    logic unused_inputs;
    assign unused_inputs = ^{repetitions_i, advances_i};
    assign is_repeated = 1'b0;
    assign has_more_o = 1'b0;
    assign first_number = '0;
    assign first_byte = first_byte_i;
    assign last_byte = last_byte_i;
    assign wraps = 1'b0;
    assign destination_o = destination.first_byte;
    assign destination_end_o = destination.last_place;
  end

  // The look-up need not wait for ready_i, since a burst that has been cut is done with the copy.
  assign looks_up_o = step_q == PICK || (has_burst && exhausts_q);
  always_comb
    if (!may_pick) look_up_o = is_last_q && has_more_o ? first_number : progress_q.number + 1'b1;
    else if (resumes) look_up_o = saved.number;
    // A message that has failed is one empty burst, as if of its last descriptor.
    else if (waits_failed) look_up_o = outcome_i.last;
    else look_up_o = unstarted_q;

  always_ff @(posedge clk_i) begin
    if (picks || (issues_o && exhausts_q)) progress_q.number <= look_up_o;
    if (picks) begin
      progress_q.is_begun <= resumes && saved.is_begun;
      progress_q.address <= saved.address;
      status_q <= resumes ? sha3pipe_dma_pkg::PENDING : outcome_i.status;
      // The engine ignores the header of a message that goes on.
      header_q <= header_i;
    end else if (step_q == LOAD) begin
      if (!progress_q.is_begun) progress_q.address <= first_byte;
      is_empty_q <= is_empty_i || has_failed || wraps;
      // A repeated message that fails on the way goes on to its end, but reads nothing more.
      is_last_q <= is_last_i || (has_failed && !is_repeated);
      is_steps_q <= HASH_CHAINS && is_steps_i;
      if (wraps) status_q <= sha3pipe_dma_pkg::BAD_ADDRESS;
    end else if (issues_o) begin
      progress_q.is_begun <= !exhausts_q;
      progress_q.address <= {progress_q.address[ADDR_W-1:GROUP_W], end_q} + 1'b1;
    end
    if (starts_o) unstarted_q <= outcome_i.last + 1'b1;
    if (!rst_ni) unstarted_q <= '0;
  end

  // ---- Where the burst ends
  logic [OFFSET_W-1:0] filled_q;  // the bytes that the turn has put into an unfinished beat
  logic tops_up_q;  // the turn has had its share, and only fills that beat
  logic [OFFSET_W-1:0] room_less_one;
  logic [GROUP_W-1:0] start, beat_end, limit;
  logic beat_leaves_group, ends_in_group, exhausts;

  assign start = progress_q.address[GROUP_W-1:0];
  assign room_less_one = ~filled_q;
  assign {beat_leaves_group, beat_end} = {1'b0, start} + (GROUP_W + 1)'(room_less_one);
  assign limit = tops_up_q && !beat_leaves_group ? beat_end : '1;
  assign ends_in_group = last_byte[ADDR_W-1:GROUP_W] == progress_q.address[ADDR_W-1:GROUP_W];
  assign exhausts = is_empty_q || (ends_in_group && last_byte[GROUP_W-1:0] <= limit);

  logic [OFFSET_W-1:0] shift_q;
  logic primes_q;

  always_ff @(posedge clk_i)
    if (step_q == CUT) begin
      exhausts_q <= exhausts;
      end_q <= exhausts ? last_byte[GROUP_W-1:0] : limit;
      // With a borrow the bytes move down, so a beat needs the next word too.
      {primes_q, shift_q} <= {1'b0, filled_q} - {1'b0, start[OFFSET_W-1:0]};
    end

  // ---- The burst
  logic [BURST_W-1:0] difference, length;
  logic [OFFSET_W-1:0] to;
  logic runs_backwards, flushes;

  assign {runs_backwards, difference} = {1'b0, end_q[GROUP_W-1:OFFSET_W]} - {1'b0, start[GROUP_W-1:OFFSET_W]};
  // So the burst is legal whatever the copy of the ring holds.
  assign length = runs_backwards ? '0 : difference;
  // A carry moves the last byte into one more beat. An empty source ends a byte before it starts,
  // so it leaves the beat as it is.
  assign {flushes, to} = {1'b0, end_q[OFFSET_W-1:0]} + {1'b0, shift_q};

  assign address_o = progress_q.address[ADDR_W-1:OFFSET_W];
  assign number_o = progress_q.number;
  assign status_o = status_q;

  assign burst_o.id = 5'(id_q);
  assign burst_o.header = header_q;
  assign burst_o.length = length;
  assign burst_o.from = 7'(filled_q);
  assign burst_o.to = 7'(to);
  assign burst_o.shift = 7'(shift_q);
  assign burst_o.primes = primes_q;
  assign burst_o.flushes = flushes;
  assign burst_o.is_empty = is_empty_q;
  assign burst_o.is_steps = is_steps_q;
  assign burst_o.ends = ends_repetition;
  assign burst_o.failed = has_failed;

  // ---- The turn
  logic [BURST_W-1:0] words_d, words_q;  // that it has read
  logic has_read_a_group, ends_on_full_beat;

  assign {has_read_a_group, words_d} = {1'b0, words_q} + {1'b0, length} + 1'b1;
  assign ends_on_full_beat = &to;
  // An empty burst ends no turn, since the engine may not have had a beat with the header yet.
  assign ends_turn = ends_on_full_beat && !is_empty_q && !is_repeated;

  always_ff @(posedge clk_i)
    if (picks || restarts) begin
      filled_q <= '0;
      words_q <= '0;
      tops_up_q <= 1'b0;
    end else if (issues_o && !is_empty_q && !is_steps_q) begin
      filled_q <= to + 1'b1;
      words_q <= words_d;
      // A burst that leaves some of its descriptor has met a group's end, or was topping up already.
      if (!is_repeated && (!exhausts_q || has_read_a_group)) tops_up_q <= 1'b1;
    end
endmodule
