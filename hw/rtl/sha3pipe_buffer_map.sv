// Control: who owns which block buffer. Each context owns one, for its partial block, and so does
// each slot of the job queue. A push swaps the two, so no block is ever copied.
module sha3pipe_buffer_map #(
    parameter int CONTEXTS = 16,
    parameter int SLOTS = 16,
    parameter int SLOT_W = sha3pipe_pkg::index_w(SLOTS),
    parameter int BUFFER_W = sha3pipe_pkg::index_w(CONTEXTS + SLOTS)
) (
    input  logic                clk_i,
    input  logic                rst_ni,
    input  logic [         4:0] id_i,
    output logic [BUFFER_W-1:0] write_buffer_o,
    input  logic                push_i,
    input  logic [  SLOT_W-1:0] tail_slot_i,
    input  logic [  SLOT_W-1:0] head_slot_i,
    output logic [BUFFER_W-1:0] read_buffer_o
);
  localparam int ID_W = sha3pipe_pkg::index_w(CONTEXTS);
  localparam logic [31:0] KNOWN_IDS = 32'hffff_ffff >> (32 - CONTEXTS);

  logic [BUFFER_W-1:0] of_context_q[2**ID_W];
  logic [BUFFER_W-1:0] of_slot_q[SLOTS];

  assign write_buffer_o = of_context_q[id_i[ID_W-1:0]];
  assign read_buffer_o = of_slot_q[head_slot_i];

  always_ff @(posedge clk_i) begin
    if (push_i && KNOWN_IDS[id_i]) begin
      of_context_q[id_i[ID_W-1:0]] <= of_slot_q[tail_slot_i];
      of_slot_q[tail_slot_i] <= write_buffer_o;
    end
    if (!rst_ni) begin
      for (int c = 0; c < 2 ** ID_W; c++) of_context_q[c] <= BUFFER_W'(SLOTS + c);
      for (int s = 0; s < SLOTS; s++) of_slot_q[s] <= BUFFER_W'(s);
    end
  end
endmodule
