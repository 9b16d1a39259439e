// A sha3pipe_fifo never overflows, and an entry, whichever is picked, comes to the head once,
// unchanged, with its slot, and after exactly those that were pushed before it.
module queue_properties #(
    parameter int WIDTH = 1,
    parameter int DEPTH = 2
) (
    input  logic                        clk_i,
    input  logic                        rst_ni,
    input  logic                        pick_i,
    input  logic                        push_i,
    input  logic [           WIDTH-1:0] data_i,
    input  logic                        pop_i,
    input  logic                        valid_i,
    input  logic [           WIDTH-1:0] head_i,
    input  logic [                 5:0] head_slot_i,
    input  logic [                 5:0] tail_i,
    input  logic [                 5:0] next_i,
    input  logic [                 5:0] used_i,
    input  logic [DEPTH-1:0][WIDTH-1:0] entries_i,
    output logic                        watching_o,
    output logic [                 5:0] slot_o,
    output logic                        at_head_o,
    output logic [           DEPTH-1:0] waits_o,      // the slot's entry is behind the head
    output logic                        claim_o,
    output logic                        lemma_o
);
  localparam logic [5:0] SLOTS = 6'(DEPTH - 1), POINTERS = 6'(2 * DEPTH - 1);

  logic [5:0] count_q, ahead_q, waiting, oldest;
  logic [WIDTH-1:0] data_q;

  always_ff @(posedge clk_i) begin
    count_q <= rst_ni ? count_q + push_i - pop_i : '0;
    if (watching_o) begin
      ahead_q <= ahead_q - pop_i;
      watching_o <= !(pop_i && ahead_q == '0);
    end else begin
      ahead_q <= count_q - pop_i;
      watching_o <= pick_i && push_i;
      data_q <= data_i;
      slot_o <= tail_i & SLOTS;
    end
    if (!rst_ni) watching_o <= 1'b0;
  end

  assign waiting = (tail_i - next_i) & POINTERS;
  assign oldest = (next_i - valid_i) & SLOTS;
  for (genvar slot = 0; slot < DEPTH; slot++) assign waits_o[slot] = ((6'(slot) - next_i) & SLOTS) < waiting;

  assign at_head_o = watching_o && ahead_q == '0 && valid_i;
  assign claim_o = !(push_i && count_q == DEPTH) && !(pop_i && !valid_i)
      && (!at_head_o || (head_i == data_q && head_slot_i == slot_o));
  assign lemma_o = count_q == used_i && used_i <= DEPTH && 7'(waiting) + valid_i == used_i
      && (!valid_i || head_slot_i == oldest) && (DEPTH != 2 || waiting < 2)
      && (!watching_o || (ahead_q < count_q && slot_o == ((oldest + ahead_q) & SLOTS)
                          && (at_head_o || entries_i[slot_o] == data_q)));
endmodule
