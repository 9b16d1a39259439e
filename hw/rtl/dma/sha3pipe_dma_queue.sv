// A sha3pipe_fifo whose entries leave as soon as they can.
module sha3pipe_dma_queue #(
    parameter int WIDTH  = 1,
    parameter int SLOT_W = 1
) (
    input  logic             clk_i,
    input  logic             rst_ni,
    input  logic             push_i,
    input  logic [WIDTH-1:0] data_i,
    output logic             crowded_o,  // a cycle ago it was half full
    output logic             valid_o,
    output logic [WIDTH-1:0] head_o,
    input  logic             pop_i
);
  logic [SLOT_W:0] tail, next;
  logic unused_staged;

  always_ff @(posedge clk_i) crowded_o <= rst_ni && (tail - next) >> (SLOT_W - 1) != '0;

  sha3pipe_fifo #(.WIDTH(WIDTH), .SLOT_W(SLOT_W)) u_fifo (
      .tail_o(tail),
      .next_o(next),
      .fetch_i(tail != next),
      .staged_o(unused_staged),
      .*
  );
endmodule
