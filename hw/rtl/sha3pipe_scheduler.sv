// Control: issues the jobs in order. The stages never stall, so a job waits here until there is a
// free slot, its context's state is at hand, and there is room for its result.
//
// Counted from the cycle of pop_o: the memories are read in cycle 1 (start_o), the rounds take
// cycles 2 to 25, and in cycle 26 the state is parked or goes to the output (park_o, emit_o).
module sha3pipe_scheduler #(
    parameter int STAGES = 6,
    parameter bit IS_RING = 1'b1,
    parameter int CONTEXTS = 16,
    parameter int RESULTS = 32,  // a power of two
    parameter int ID_W = sha3pipe_pkg::index_w(CONTEXTS)
) (
    input  logic                  clk_i,
    input  logic                  rst_ni,
    input  logic                  valid_i,
    input  logic                  emits_i,
    input  sha3pipe_pkg::result_t job_i,
    output logic                  pop_o,
    output logic                  start_o,
    output logic [      ID_W-1:0] start_id_o,
    output logic                  bypass_o,    // its state is just leaving the stages
    output logic                  resume_o,    // its state is parked
    output logic                  park_o,
    output logic                  emit_o,
    output sha3pipe_pkg::result_t result_o,
    input  logic                  released_i   // a result has left its buffer
);
  localparam int ROUNDS = sha3pipe_pkg::ROUNDS;
  localparam int RESULT_W = sha3pipe_pkg::RESULT_W;
  localparam int DONE = ROUNDS + 2;
  localparam int RESERVED_W = $clog2(RESULTS) + 1;

  // Bit a is set if a job issued a cycles ago stands in the way of one issued in the next cycle.
  function automatic logic [ROUNDS-1:0] conflicts(input int passes);
    conflicts = '0;
    for (int pass = 1; pass < passes; pass++) conflicts[(IS_RING ? pass * STAGES : pass)-1] = 1'b1;
  endfunction
  localparam logic [ROUNDS-1:0] CONFLICTS = conflicts(ROUNDS / STAGES);

  // Bit or word a tells of the job issued a cycles ago.
  logic [ROUNDS-1:1] issued_q;
  logic [DONE:1] parks_q, emits_q;
  logic [RESULT_W*(DONE+1)-1:RESULT_W] jobs_q;

  logic [2**ID_W-1:0] started_q;  // the context has a state
  logic [2**ID_W-1:0] busy_q;  // and it is in the stages
  logic blocked_q, settles_q;
  logic [RESERVED_W-1:0] reserved_q;

  logic [ID_W-1:0] id, returning_id, settling_id;
  logic known, returning, reserve;

  // The id is a job's highest field.
  assign id = job_i.id[ID_W-1:0];
  assign start_id_o = jobs_q[RESULT_W*2-5+:ID_W];
  assign returning_id = jobs_q[RESULT_W*(ROUNDS+1)-5+:ID_W];
  assign settling_id = jobs_q[RESULT_W*(ROUNDS+2)-5+:ID_W];

  // An id out of range waits like the context that shares its low bits, but must not change it.
  assign known = job_i.cause != sha3pipe_pkg::CAUSE_ID;
  assign returning = parks_q[ROUNDS] && returning_id == id;
  assign pop_o = valid_i && !blocked_q && (!busy_q[id] || returning)
              && !(emits_i && reserved_q[RESERVED_W-1]);
  assign reserve = pop_o && emits_i;

  assign start_o = issued_q[1];
  assign park_o = parks_q[DONE];
  assign emit_o = emits_q[DONE];
  assign result_o = jobs_q[RESULT_W*DONE+:RESULT_W];

  always_ff @(posedge clk_i) begin
    issued_q <= {issued_q[ROUNDS-2:1], pop_o};
    parks_q <= {parks_q[DONE-1:1], pop_o && !job_i.last};
    emits_q <= {emits_q[DONE-1:1], reserve};
    jobs_q <= {jobs_q[RESULT_W*DONE-1:RESULT_W], job_i};
    blocked_q <= ({issued_q, pop_o} & CONFLICTS) != '0;
    bypass_o <= returning;
    resume_o <= pop_o && started_q[id] && !returning;
    // A state that is not taken as it leaves can be read from the memory two cycles later.
    settles_q <= parks_q[ROUNDS] && !(pop_o && known && returning);
    for (int c = 0; c < 2 ** ID_W; c++) begin
      if (settles_q && settling_id == ID_W'(c)) busy_q[c] <= 1'b0;
      if (pop_o && known && id == ID_W'(c)) begin
        busy_q[c] <= !job_i.last;
        started_q[c] <= !job_i.last;
      end
    end
    if (reserve != released_i) reserved_q <= released_i ? reserved_q - 1'b1 : reserved_q + 1'b1;
    if (!rst_ni) begin
      issued_q <= '0;
      parks_q <= '0;
      emits_q <= '0;
      started_q <= '0;
      busy_q <= '0;
      blocked_q <= 1'b0;
      settles_q <= 1'b0;
      reserved_q <= '0;
    end
  end
endmodule
