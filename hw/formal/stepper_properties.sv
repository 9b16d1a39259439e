// The stepper, with any jobs in the other slots and buffers. One buffer is watched: its hash chain
// gets exactly its steps, each with its index, and any other job gets one.
//
// The proof is by induction over DEPTH cycles, as in dispatcher_properties. That one shows what is
// assumed here: a held buffer is not linked, and is taken again ROUNDS cycles later.
module stepper_properties #(
    parameter bit FROM_RESET = 1'b1
) (
    input logic                      clk_i,
    input sha3pipe_pkg::hash_chain_t hash_chain_i,
    input logic                      links_i,
    input logic [1:0]                linked_buffer_i,
    input logic                      takes_i,
    input logic [1:0]                take_buffer_i
);
  import sha3pipe_pkg::*;
  localparam int DEPTH = ROUNDS + 6;
  localparam logic [1:0] WATCHED = 2'd2;

  // Ages of a step, as in sha3pipe_scheduler
  localparam logic [4:0] FIRST_AGE = 5'd2;  // in the cycle after it is taken
  localparam int SHOWN_AGE = 3;  // the stepper shows it
  localparam int LAST_AGE = ROUNDS + 1;  // the next step is taken

  logic booted_q = 1'b0;
  logic rst_ni;
  always_ff @(posedge clk_i) booted_q <= 1'b1;
  assign rst_ni = booted_q || !FROM_RESET;

  // ---- The watched buffer
  logic is_waiting_q;  // it is linked, and has not been taken
  logic is_running_q;
  logic [4:0] age_q;  // of its latest step
  logic [7:0] step_q;  // that step's number, from 0
  hash_chain_t watched_q;  // its job

  // ---- Any jobs. Each is linked two cycles after it is pushed.
  hash_chain_t pushed, pushed_q;
  hash_chain_t linked_q;

  // intake_properties shows that a hash chain has steps.
  always_comb begin
    pushed = hash_chain_i;
    if (pushed.steps == '0) pushed.size = '0;
  end

  // The stepper's own delay of two cycles holds anything at first.
  logic [1:0] filled_q = '0;
  always_ff @(posedge clk_i) filled_q <= {filled_q[0], 1'b1};

  logic is_in_use;  // the watched buffer has a job
  logic is_hash_chain;  // that job is a hash chain
  logic has_more;  // it has a step after the latest
  logic links;
  logic starts;  // its first step is taken
  logic comes_back;  // a later one is
  logic takes_other;
  logic is_later;
  step_t shown;

  assign is_in_use = is_waiting_q || is_running_q;
  assign is_hash_chain = watched_q.size != '0;
  assign has_more = is_hash_chain && step_q + 8'd1 != watched_q.steps;
  assign links = links_i && filled_q[1] && (linked_buffer_i != WATCHED || !is_in_use);
  assign starts = is_waiting_q && takes_i && take_buffer_i == WATCHED && !is_later;
  assign comes_back = is_running_q && age_q == LAST_AGE && has_more;
  assign takes_other = takes_i && take_buffer_i != WATCHED && !comes_back;

  sha3pipe_stepper #(.BUFFER_W(2)) dut (
      .clk_i,
      .rst_ni,
      .hash_chain_i(pushed),
      .linked_i(links),
      .linked_buffer_i,
      .take_i(starts || comes_back || takes_other),
      .take_buffer_i(comes_back ? WATCHED : take_buffer_i),
      .is_later_o(is_later),
      .holds_o(),
      .repeats_o(),
      .step_o(shown)
  );

  always_ff @(posedge clk_i) begin
    pushed_q <= pushed;
    linked_q <= pushed_q;
    age_q <= starts || comes_back ? FIRST_AGE : age_q + 1'b1;
    if (links && linked_buffer_i == WATCHED) begin
      watched_q <= linked_q;
      is_waiting_q <= 1'b1;
    end
    if (age_q == LAST_AGE && !has_more) is_running_q <= 1'b0;
    if (comes_back) step_q <= step_q + 1'b1;
    if (starts) begin
      is_waiting_q <= 1'b0;
      is_running_q <= 1'b1;
      step_q <= '0;
    end
    if (!rst_ni) begin
      is_waiting_q <= 1'b0;
      is_running_q <= 1'b0;
    end
  end

  // ---- The claims
  // The stepper repeats the job exactly while it has more steps.
  logic right_count;
  assign right_count = !is_running_q || age_q < FIRST_AGE || dut.repeats_q[age_q] == has_more;

  // It describes each step rightly. The step after the PRF's has the same index as the PRF's.
  logic is_shown;
  logic follows_prf;
  step_t expected;
  logic right_step;

  assign is_shown = is_running_q && age_q == SHOWN_AGE;
  assign follows_prf = watched_q.has_prf && step_q != '0;
  assign expected.size = watched_q.size;
  assign expected.is_later = step_q != '0;
  assign expected.follows_prf = follows_prf;
  assign expected.index = watched_q.first_index + step_q - follows_prf;
  assign right_step = !is_shown || shown == expected;

  // ---- The lemmas. Induction starts in any state, and these rule out those that no run can reach.
  logic lemmas;
  always_comb begin
    lemmas = !(is_waiting_q && is_running_q);
    // The stepper's two memories hold the watched job, and a hash chain has steps.
    if (is_in_use) begin
      lemmas &= dut.u_hash_chains.memory_q[WATCHED] == watched_q;
      lemmas &= dut.u_second_steps.g_memory.memory_q[WATCHED] == (is_hash_chain && watched_q.steps != 8'd1);
      lemmas &= !is_hash_chain || watched_q.steps != '0;
    end
    // The proof's own counters are in range.
    if (is_running_q) begin
      lemmas &= age_q >= FIRST_AGE && age_q <= LAST_AGE;
      lemmas &= is_hash_chain ? step_q < watched_q.steps : step_q == '0;
    end
    // What the stepper hands on to the next step is right.
    if (is_shown) begin
      lemmas &= dut.left_q == 8'(watched_q.steps - step_q);
      lemmas &= dut.is_prf_q == (watched_q.has_prf && step_q == '0);
    end
  end

  // ---- The induction
  localparam int BOOT_CYCLES = 3;  // more than the reset takes

  logic all_hold;
  logic held_so_far_q = 1'b1;
  logic [6:0] cycle_q = '0;

  assign all_hold = right_count && right_step && lemmas;
  always_ff @(posedge clk_i) begin
    held_so_far_q <= held_so_far_q && all_hold;
    cycle_q <= cycle_q + 1'b1;
  end

  always_comb begin
    // All hold for at least DEPTH cycles after a reset, and after any DEPTH cycles in which they held.
    if (booted_q && cycle_q <= BOOT_CYCLES + DEPTH) base : assert (all_hold);
    if (held_so_far_q && cycle_q == DEPTH) step : assert (all_hold);

    if (booted_q) begin
      // These follow from the induction. They are what a planted fault must break.
      claim_count : assert (right_count);
      claim_index : assert (right_step);
      // This must fail, which shows that a hash chain with a PRF reaches its third step.
      cover_third : assert (!(is_shown && step_q == 8'd2 && follows_prf));
    end
  end
endmodule
