// Control: the two slots of the ring. In each cycle it decides the next pass of the slot that is in
// chi's terms, and the slots change places. A message takes whichever slot is free.
module sha3pipe_masked_scheduler (
    input  logic                       clk_i,
    input  logic                       rst_ni,
    // As from sha3pipe_masked_generator
    input  logic                       may_start_i,
    output logic                       in_use_o,
    // As from sha3pipe_masked_filler
    input  logic                       offers_i,
    input  logic                       is_whole_i,
    input  logic                       id_i,
    input  sha3pipe_pkg::full_t        full_i,
    input  logic                       has_flag_i,
    input  logic [4:0]                 flag_id_i,
    input  sha3pipe_pkg::cause_e       cause_i,
    output logic                       flags_o,
    // To sha3pipe_masked_emitter
    output logic                       valid_o,
    input  logic                       ready_i,
    output sha3pipe_pkg::result_t      result_o,
    // To the shares
    output logic                       mixes_o,
    output sha3pipe_masked_pkg::pass_t pass_o,
    output logic [6:0]                 iota_o
);
  typedef enum logic [1:0] {
    FREE,
    WAITING,  // for more of its message
    RUNNING,
    DONE      // its state is a result
  } step_e;

  typedef struct packed {
    step_e               step;
    logic [4:0]          round;
    logic                id;
    logic                yields;  // the other slot's message ended first
    sha3pipe_pkg::full_t job;     // its out_len is what is left of the output
  } slot_t;

  slot_t front_q, back_q;  // in chi's terms, and in the state's register
  slot_t stepped, front_d, back_d;
  logic front_has_ended, back_has_ended;

  assign front_has_ended = front_q.step != FREE && front_q.job.emits;
  assign back_has_ended = back_q.step != FREE && back_q.job.emits;
  assign mixes_o = front_q.step == RUNNING;
  assign in_use_o = front_q.step == RUNNING || back_q.step == RUNNING;

  // ---- Results, in the order in which their messages ended
  logic [7:0] rate_bytes;
  logic squeezes, captures;

  assign rate_bytes = 8'(sha3pipe_pkg::rate_lanes(front_q.job.func)) << 3;
  assign squeezes = sha3pipe_pkg::exceeds(front_q.job.out_len, 16'(rate_bytes));
  assign captures = front_q.step == DONE && !front_q.yields && ready_i && may_start_i;
  assign flags_o = has_flag_i && !front_has_ended && !back_has_ended && ready_i;
  assign valid_o = captures || flags_o;

  always_comb
    if (flags_o) begin
      result_o.id = flag_id_i;
      result_o.last_byte = '0;
      result_o.last = 1'b1;
      result_o.cause = cause_i;
    end else begin
      result_o.id = 5'(front_q.id);
      result_o.last_byte = (squeezes ? rate_bytes : front_q.job.out_len[7:0]) - 1'b1;
      result_o.last = !squeezes;
      result_o.cause = sha3pipe_pkg::CAUSE_NONE;
    end

  // ---- The front slot, as this pass leaves it if it absorbs nothing
  always_comb begin
    stepped = front_q;
    stepped.round = '0;
    if (front_q.step == RUNNING) begin
      if (front_q.round != 5'(sha3pipe_pkg::ROUNDS - 1)) stepped.round = front_q.round + 1'b1;
      else stepped.step = front_q.job.emits ? DONE : WAITING;
    end else if (captures) begin
      stepped.step = squeezes ? RUNNING : FREE;
      stepped.job.out_len = front_q.job.out_len - 16'(rate_bytes);
    end
  end

  // ---- The block goes to its message's slot, or to a free one if it is the first
  logic back_owns_block, is_for_front, absorbs;

  assign back_owns_block = back_q.step != FREE && !back_q.job.emits && back_q.id == id_i;
  assign is_for_front = stepped.step == FREE ? !back_owns_block : stepped.step == WAITING && front_q.id == id_i;
  assign absorbs = offers_i && is_for_front && may_start_i;

  always_comb begin
    back_d = stepped;
    if (absorbs) begin
      back_d.step = is_whole_i ? RUNNING : WAITING;
      back_d.id = id_i;
      back_d.yields = back_has_ended;
      back_d.job = full_i;
    end
    if (flags_o && flag_id_i == 5'(front_q.id)) back_d.step = FREE;

    front_d = back_q;
    if (stepped.step == FREE) front_d.yields = 1'b0;
    if (flags_o && flag_id_i == 5'(back_q.id)) front_d.step = FREE;
  end

  // ---- The pass
  logic [6:0][31:0] rom;  // a table for each bit of iota
  logic [6:0] constant;

  for (genvar round = 0; round < 32; round++) begin : g_round
    localparam logic [6:0] CONSTANT = sha3pipe_pkg::round_constant(round % sha3pipe_pkg::ROUNDS);
    for (genvar j = 0; j < 7; j++) begin : g_bit
      assign rom[j][round] = CONSTANT[j];
    end
  end

  for (genvar j = 0; j < 7; j++) begin : g_constant_bit
    logic [31:0] column;
    assign column = rom[j];
    assign constant[j] = column[front_q.round];
  end

  always_ff @(posedge clk_i) begin
    front_q <= front_d;
    back_q <= back_d;
    pass_o.runs <= front_q.step == RUNNING;
    pass_o.drops <= stepped.step == FREE;
    pass_o.absorbs <= absorbs;
    iota_o <= constant;
    if (!rst_ni) begin
      front_q.step <= FREE;
      back_q.step <= FREE;
      pass_o <= '0;
    end
  end
endmodule
