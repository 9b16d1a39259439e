// A queue with its head in a register. An entry keeps its slot until it is popped, so wide data
// can lie in another memory under the same slot number.
module sha3pipe_fifo #(
    parameter int WIDTH = 1,
    parameter int DEPTH = 2,  // a power of two
    parameter int SLOT_W = sha3pipe_pkg::index_w(DEPTH)
) (
    input  logic              clk_i,
    input  logic              rst_ni,
    input  logic              push_i,
    input  logic [ WIDTH-1:0] data_i,
    output logic              full_o,
    output logic [SLOT_W-1:0] tail_slot_o,
    output logic              valid_o,
    output logic [ WIDTH-1:0] head_o,
    output logic [SLOT_W-1:0] head_slot_o,
    input  logic              pop_i
);
  localparam int COUNT_W = $clog2(DEPTH) + 1;

  // The pointers have one bit more than a slot number, to tell full from empty.
  logic [COUNT_W-1:0] tail_q, next_q, used_q;
  logic [SLOT_W-1:0] next_slot;
  logic [WIDTH-1:0] next;
  logic waiting, refill;

  assign tail_slot_o = DEPTH > 1 ? tail_q[SLOT_W-1:0] : '0;
  assign next_slot = DEPTH > 1 ? next_q[SLOT_W-1:0] : '0;
  assign full_o = used_q[COUNT_W-1];
  assign waiting = tail_q != next_q;
  assign refill = !valid_o || pop_i;

  sha3pipe_ram #(.WIDTH(WIDTH), .DEPTH(DEPTH)) u_entries (
      .clk_i,
      .write_i(push_i),
      .write_addr_i(tail_slot_o),
      .write_data_i(data_i),
      .read_addr_i(next_slot),
      .read_data_o(next)
  );

  always_ff @(posedge clk_i) begin
    if (push_i) tail_q <= tail_q + 1'b1;
    if (push_i != pop_i) used_q <= push_i ? used_q + 1'b1 : used_q - 1'b1;
    if (refill) begin
      valid_o <= waiting;
      head_o <= next;
      head_slot_o <= next_slot;
      if (waiting) next_q <= next_q + 1'b1;
    end
    if (!rst_ni) begin
      tail_q <= '0;
      next_q <= '0;
      used_q <= '0;
      valid_o <= 1'b0;
    end
  end

`ifdef SHA3PIPE_ASSERT
  always_ff @(posedge clk_i)
    if (rst_ni) begin
      never_overflows : assert (!(push_i && full_o));
      never_underflows : assert (!(pop_i && !valid_o));
    end
`endif
endmodule
