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

  logic booted_q = 1'b0, rst_ni;
  always_ff @(posedge clk_i) booted_q <= 1'b1;
  assign rst_ni = booted_q || !FROM_RESET;

  // ---- The watched buffer
  logic is_waiting_q;  // it is linked, and has not been taken
  logic is_running_q;
  logic [4:0] age_q;  // of its latest step, from 2
  logic [7:0] step_q;  // that step's number, from 0
  hash_chain_t pushed, pushed_q, linked_q, watched_q;

  // intake_properties shows that a hash chain has steps.
  always_comb begin
    pushed = hash_chain_i;
    if (pushed.steps == '0) pushed.size = '0;
  end

  logic is_later, holds, links, starts, comes_back, has_more, takes_other;
  step_t shown;

  // The stepper's own delay of two cycles holds anything at first.
  logic [1:0] filled_q = '0;
  always_ff @(posedge clk_i) filled_q <= {filled_q[0], 1'b1};

  assign links = links_i && filled_q[1] && (linked_buffer_i != WATCHED || !(is_waiting_q || is_running_q));
  assign has_more = watched_q.size != '0 && step_q + 8'd1 != watched_q.steps;
  assign comes_back = is_running_q && age_q == ROUNDS + 1 && has_more;
  assign starts = is_waiting_q && takes_i && take_buffer_i == WATCHED && !is_later;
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
      .holds_o(holds),
      .repeats_o(),
      .step_o(shown)
  );

  always_ff @(posedge clk_i) begin
    pushed_q <= pushed;
    linked_q <= pushed_q;
    age_q <= starts || comes_back ? 5'd2 : age_q + 1'b1;
    if (links && linked_buffer_i == WATCHED) begin
      watched_q <= linked_q;
      is_waiting_q <= 1'b1;
    end
    if (age_q == ROUNDS + 1 && !has_more) is_running_q <= 1'b0;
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

  // ---- The claims, and what makes them inductive
  logic is_shown, follows_prf, right_count, right_step, lemmas;

  assign is_shown = is_running_q && age_q == 3;
  assign follows_prf = watched_q.has_prf && step_q != '0;
  assign right_count = !is_running_q || age_q < 2 || dut.repeats_q[age_q] == has_more;
  assign right_step = !is_shown || (shown.size == watched_q.size && shown.is_later == (step_q != '0)
      && shown.follows_prf == follows_prf && shown.index == 8'(watched_q.first_index + step_q - follows_prf));

  always_comb begin
    lemmas = !(is_waiting_q && is_running_q);
    if (is_waiting_q || is_running_q) begin
      lemmas &= dut.u_hash_chains.memory_q[WATCHED] == watched_q;
      lemmas &= dut.u_second_steps.g_memory.memory_q[WATCHED] == (watched_q.size != '0 && watched_q.steps != 8'd1);
      lemmas &= watched_q.size == '0 || watched_q.steps != '0;
    end
    if (is_running_q) begin
      lemmas &= age_q >= 2 && age_q <= ROUNDS + 1;
      lemmas &= watched_q.size == '0 ? step_q == '0 : step_q < watched_q.steps;
    end
    if (is_shown) lemmas &= dut.left_q == 8'(watched_q.steps - step_q) && dut.is_prf_q == (watched_q.has_prf && step_q == '0);
  end

  logic all_hold, held_so_far_q = 1'b1;
  logic [6:0] cycle_q = '0;
  assign all_hold = right_count && right_step && lemmas;

  always_ff @(posedge clk_i) begin
    held_so_far_q <= held_so_far_q && all_hold;
    cycle_q <= cycle_q + 1'b1;
  end

  always_comb begin
    if (booted_q && cycle_q <= DEPTH + 3) base : assert (all_hold);
    if (held_so_far_q && cycle_q == DEPTH) step : assert (all_hold);
    if (booted_q) begin
      claim_count : assert (right_count);
      claim_index : assert (right_step);
      cover_third : assert (!(is_shown && step_q == 8'd2 && follows_prf));
    end
  end
endmodule
