// Control: counts the steps of hash chains. A hash chain is one job, which keeps its slot and its
// buffer and is taken again for each step. Ages are as in sha3pipe_scheduler.
module sha3pipe_stepper #(
    parameter int BUFFER_W = 2
) (
    input  logic                      clk_i,
    input  logic                      rst_ni,
    // A job as it is pushed, and its buffer two cycles later
    input  sha3pipe_pkg::hash_chain_t hash_chain_i,
    input  logic                      linked_i,
    input  logic [      BUFFER_W-1:0] linked_buffer_i,
    // Age 1
    input  logic                      take_i,
    input  logic [      BUFFER_W-1:0] take_buffer_i,
    output logic                      is_later_o,  // the slot held the step before
    output logic                      holds_o,     // another step needs the buffer
    // Age 2
    output logic                      repeats_o,   // the same
    // From age 3 until the next job's
    output sha3pipe_pkg::step_t       step_o
);
  localparam int ROUNDS = sha3pipe_pkg::ROUNDS;

  // ---- Each buffer's hash chain. A buffer is freed before block RAM could answer, so the bit that
  // holds it lies in LUT RAM.
  sha3pipe_pkg::hash_chain_t pushed_q, linked_q, hash_chain;
  logic has_second_step;

  always_ff @(posedge clk_i) begin
    pushed_q <= hash_chain_i;
    linked_q <= pushed_q;
  end

  sha3pipe_block_ram #(.WIDTH($bits(linked_q)), .ADDR_W(BUFFER_W)) u_hash_chains (
      .clk_i,
      .write_i(linked_i),
      .write_addr_i(linked_buffer_i),
      .write_data_i(linked_q),
      .read_i(take_i),
      .read_addr_i(take_buffer_i),
      .read_data_o(hash_chain)
  );
  sha3pipe_lut_ram #(.WIDTH(1), .DEPTH(2 ** BUFFER_W)) u_second_steps (
      .clk_i,
      .write_i(linked_i),
      .write_addr_i(linked_buffer_i),
      .write_data_i(linked_q.size != '0 && linked_q.steps != 8'd1),
      .read_addr_i(take_buffer_i),
      .read_data_o(has_second_step)
  );

  // ---- Bit or word a tells of the job of age a. Its next step is ROUNDS younger.
  logic taken_q;
  logic [ROUNDS+2:2] repeats_q;
  logic [ROUNDS+1:5] next_repeats_q;
  logic [ROUNDS+2:4][7:0] next_indices_q;
  logic [ROUNDS+2:4][7:0] next_lefts_q;
  logic [7:0] left_q;  // the steps that are left, with this one
  logic is_prf_q, is_later;

  assign is_later_o = repeats_q[ROUNDS+1];
  assign holds_o = take_i && (is_later_o ? next_repeats_q[ROUNDS+1] : has_second_step);
  assign repeats_o = repeats_q[2];
  assign is_later = repeats_q[ROUNDS+2];

  always_ff @(posedge clk_i) begin
    taken_q <= take_i;
    repeats_q <= {repeats_q[ROUNDS+1:2], holds_o};

    if (taken_q) begin
      step_o.size <= hash_chain.size;
      step_o.is_later <= is_later;
      step_o.follows_prf <= is_later && hash_chain.has_prf;
      step_o.index <= is_later ? next_indices_q[ROUNDS+2] : hash_chain.first_index;
      left_q <= is_later ? next_lefts_q[ROUNDS+2] : hash_chain.steps;
      is_prf_q <= !is_later && hash_chain.has_prf;
    end

    // The step after the PRF's has the same index.
    next_indices_q <= {next_indices_q[ROUNDS+1:4], step_o.index + 8'(!is_prf_q)};
    next_lefts_q <= {next_lefts_q[ROUNDS+1:4], left_q - 8'd1};
    next_repeats_q <= {next_repeats_q[ROUNDS:5], next_lefts_q[4] != 8'd1};

    if (!rst_ni) begin
      taken_q <= 1'b0;
      repeats_q <= '0;
      step_o.size <= '0;
    end
  end
endmodule
