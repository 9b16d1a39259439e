// Data path: from the state after a permutation to the output port, steered by sha3pipe_emitter.
module sha3pipe_result_store #(
    parameter int DATA_W = 64,
    parameter int RESULTS = 32,
    parameter int SLOT_W = sha3pipe_pkg::index_w(RESULTS)
) (
    input  logic                             clk_i,
    input  logic                             rst_ni,
    input  logic                             push_i,
    input  logic [               SLOT_W-1:0] tail_slot_i,
    input  logic [sha3pipe_pkg::BLOCK_W-1:0] block_i,
    input  logic                             refill_i,     // the queue's head is being replaced
    input  logic [               SLOT_W-1:0] head_slot_i,
    input  logic                             advance_i,
    input  logic [                      4:0] lane_i,
    input  logic                             whole_i,
    input  logic [             DATA_W/8-1:0] take_i,
    input  logic [            DATA_W/64-1:0] load_i,
    input  logic [                      2:0] cause_i,
    output logic [               DATA_W-1:0] data_o
);
  localparam int LANES = DATA_W / 64;
  localparam int LANE_W = sha3pipe_pkg::index_w(LANES);
  localparam int ROWS = (sha3pipe_pkg::BLOCK_LANES + LANES - 1) / LANES;

  logic [sha3pipe_pkg::BLOCK_W-1:0] head;

  if (RESULTS == 2) begin : g_registers
    // Two registers in a row need no LUT.
    logic [sha3pipe_pkg::BLOCK_W-1:0] tail_q;
    logic unused_slots;
    assign unused_slots = ^{tail_slot_i, head_slot_i};
    always_ff @(posedge clk_i) begin
      if (push_i) tail_q <= block_i;
      if (refill_i) head <= tail_q;
    end
  end else begin : g_memory
    logic unused_refill;
    assign unused_refill = refill_i;
    sha3pipe_ram #(.WIDTH(sha3pipe_pkg::BLOCK_W), .DEPTH(RESULTS)) u_blocks (
        .clk_i,
        .write_i(push_i),
        .write_addr_i(tail_slot_i),
        .write_data_i(block_i),
        .read_addr_i(head_slot_i),
        .read_data_o(head)
    );
  end

  logic [DATA_W-1:0] row, row_q;
  logic [LANE_W-1:0] pick_q;
  logic [63:0] picked;

  sha3pipe_mux #(.WIDTH(DATA_W), .WAYS(ROWS)) u_row (
      .words_i((ROWS * DATA_W)'(head)),
      .index_i(lane_i[4:$clog2(LANES)]),
      .word_o(row)
  );
  sha3pipe_mux #(.WIDTH(64), .WAYS(LANES)) u_lane (.words_i(row_q), .index_i(pick_q), .word_o(picked));

  always_ff @(posedge clk_i)
    if (advance_i) begin
      row_q <= row;
      pick_q <= lane_i[LANE_W-1:0];
    end

  for (genvar b = 0; b < DATA_W / 8; b++) begin : g_byte
    logic [7:0] byte_d, byte_q;
    always_comb begin
      byte_d = whole_i && b >= 8 ? row_q[8*b+:8] : picked[8*(b%8)+:8];
      if (b == 0 && cause_i != sha3pipe_pkg::CAUSE_NONE) byte_d = {5'b0, cause_i};
    end
    always_ff @(posedge clk_i)
      if (!rst_ni || (load_i[b/8] && !take_i[b])) byte_q <= '0;
      else if (load_i[b/8]) byte_q <= byte_d;
    assign data_o[8*b+:8] = byte_q;
  end
endmodule
