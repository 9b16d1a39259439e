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

  // A later reset also needs six bits of user_i, so that it is rare in a random run.
  logic booted_q = 1'b0;
  logic rst_ni;
  always_ff @(posedge clk_i) booted_q <= 1'b1;
  assign rst_ni = booted_q && !(reset_i && &user_i[31:26]);

  logic ready;
  logic beat_valid;
  logic beat_ready;
  beat_t beat;
  logic push;
  job_t job;

  sha3pipe_framer #(
      .DATA_W(DATA_W),
      .CONTEXTS(CONTEXTS),
      .RAW_STATES(RAW_STATES),
      .HASH_CHAINS(HASH_CHAINS)
  ) u_framer (
      .clk_i,
      .rst_ni,
      .valid_i,
      .ready_o(ready),
      .keep_i,
      .last_i,
      .id_i,
      .user_i,
      .valid_o(beat_valid),
      .ready_i(beat_ready),
      .beat_o(beat),
      .keep_o()
  );

  sha3pipe_splitter #(
      .LANES(DATA_W / 64),
      .STORED_LANES(stored_lanes(RAW_STATES))
  ) u_splitter (
      .clk_i,
      .rst_ni,
      .valid_i(beat_valid),
      .ready_o(beat_ready),
      .beat_i(beat),
      .write_o(),
      .shift_o(),
      .push_o(push),
      .job_o(job),
      .room_i
  );

  // ---- Each message that ends is in one of three registers until it gives its one last job. So no
  // message is lost or ended twice.
  localparam int ABORTS = 4;  // bits of tuser
  localparam int MORE = 5;

  logic ends;
  logic gives_last_job;
  logic [2:0] ended_q;  // the messages that have ended, and have not given their last job

  assign ends = valid_i && ready && (user_i[ABORTS] || (last_i && !user_i[MORE]));
  assign gives_last_job = push && job.result.last;
  always_ff @(posedge clk_i) ended_q <= rst_ni ? ended_q + ends - gives_last_job : '0;

  logic end_at_port;
  logic end_in_framer;
  logic end_in_splitter;
  logic [2:0] held;

  assign end_at_port = u_framer.port_valid && u_framer.port.ends;
  assign end_in_framer = beat_valid && (beat.ends || u_framer.pad_next_q);
  assign end_in_splitter = u_splitter.valid_q && u_splitter.beat_q.ends;
  assign held = 3'(end_at_port) + 3'(end_in_framer) + 3'(end_in_splitter);

  // ---- What dispatcher_properties assumes of a job: there is room for it, a last job has a result,
  // and a job without a context is last and empty.
  logic emits_if_last;
  logic is_known_or_empty;
  logic lawful;

  assign emits_if_last = job.emits || !job.result.last;
  assign is_known_or_empty = job.result.id < CONTEXTS || (job.result.last && job.lanes == '0);
  assign lawful = room_i && emits_if_last && is_known_or_empty;

  // ---- A hash chain is one job, with steps, as the proofs of the dispatcher and the stepper assume.
  // Context 0 stands for all.
  logic is_watched;
  logic has_begun_q;  // that context's message has had a job
  logic is_whole;

  assign is_watched = push && job.result.id == '0;
  assign is_whole = job.result.last && !has_begun_q && job.hash_chain.steps != '0;
  always_ff @(posedge clk_i) has_begun_q <= rst_ni && (is_watched ? !job.result.last : has_begun_q);

  always_comb begin
    if (booted_q) begin
      claim_last_job : assert (ended_q == held);
      claim_room : assert (!push || lawful);
      claim_hash_chain : assert (!is_watched || job.hash_chain.size == '0 || is_whole);
      // This must fail, which shows that all three registers can hold an end at once.
      cover_three_ends : assert (ended_q != 3);
    end
  end
endmodule
