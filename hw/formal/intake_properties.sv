// The framer and the splitter, between any sender and any dispatcher, with a reset in any cycle.
module intake_properties #(
    parameter int DATA_W = 512,
    parameter int CONTEXTS = 16,
    parameter bit RAW_STATES = 1'b0,
    parameter bit HASH_CHAINS = 1'b0
) (
    input logic                clk_i,
    input logic                reset_i,
    input logic                valid_i,
    input logic [DATA_W/8-1:0] keep_i,
    input logic                last_i,
    input logic [         4:0] id_i,
    input logic [        31:0] user_i,
    input logic                room_i
);
  import sha3pipe_pkg::*;

  logic booted_q = 1'b0, rst_ni, ready, beat_valid, beat_ready, push;
  beat_t beat;
  job_t job;
  always_ff @(posedge clk_i) booted_q <= 1'b1;
  assign rst_ni = booted_q && !(reset_i && &user_i[31:26]);

  sha3pipe_framer #(.DATA_W(DATA_W), .CONTEXTS(CONTEXTS), .RAW_STATES(RAW_STATES), .HASH_CHAINS(HASH_CHAINS)) u_framer (
      .clk_i, .rst_ni, .valid_i, .ready_o(ready), .keep_i, .last_i, .id_i, .user_i,
      .valid_o(beat_valid), .ready_i(beat_ready), .beat_o(beat), .keep_o()
  );
  sha3pipe_splitter #(.LANES(DATA_W / 64), .STORED_LANES(stored_lanes(RAW_STATES))) u_splitter (
      .clk_i, .rst_ni, .valid_i(beat_valid), .ready_o(beat_ready), .beat_i(beat),
      .write_o(), .shift_o(), .push_o(push), .job_o(job), .room_i
  );

  // Each message that ends is in one of the three steps until it gives its one last job.
  logic ends;
  logic [2:0] ended_q, held;
  assign ends = valid_i && ready && (user_i[4] || (last_i && !user_i[5]));
  assign held = 3'(u_framer.port_valid && u_framer.port.ends) + 3'(beat_valid && (beat.ends || u_framer.pad_next_q))
              + 3'(u_splitter.valid_q && u_splitter.beat_q.ends);
  always_ff @(posedge clk_i) ended_q <= rst_ni ? ended_q + ends - (push && job.result.last) : '0;

  // What dispatcher_properties assumes.
  logic lawful;
  assign lawful = room_i && (job.emits || !job.result.last)
      && (job.result.id < CONTEXTS || (job.result.last && job.lanes == '0));

  // A hash chain is one job, with steps. One context stands for all.
  logic has_begun_q, is_watched, is_whole;
  assign is_watched = push && job.result.id == '0;
  assign is_whole = job.result.last && !has_begun_q && job.hash_chain.steps != '0;
  always_ff @(posedge clk_i) has_begun_q <= rst_ni && (is_watched ? !job.result.last : has_begun_q);

  always_comb
    if (booted_q) begin
      claim_last_job : assert (ended_q == held);
      claim_room : assert (!push || lawful);
      claim_hash_chain : assert (!is_watched || job.hash_chain.size == '0 || is_whole);
      cover_three_ends : assert (ended_q != 3);
    end
endmodule
