// Control: puts results back in order. Each gets a ticket when its job is made, which names its
// place in the result store. A result leaves when its job and those of all earlier tickets are done.
// Room is thus granted in the order of leaving, so a later result never takes an earlier one's room.
module sha3pipe_reorder #(
    parameter int SLOT_W = 1
) (
    input  logic                  clk_i,
    input  logic                  rst_ni,
    input  logic                  erase_i,   // after a reset, while the RAMs are erased
    input  logic [    SLOT_W-1:0] sweep_i,   // the address that is being erased
    input  logic                  push_i,
    input  sha3pipe_pkg::result_t result_i,
    output logic [      SLOT_W:0] ticket_o,  // a slot, below a bit that counts laps
    output logic                  room_o,    // for a push in the next cycle
    input  logic                  done_i,
    input  logic [      SLOT_W:0] done_ticket_i,
    output logic                  valid_o,
    output sha3pipe_pkg::result_t result_o,
    input  logic                  pop_i,
    input  logic                  released_i  // a slot has been read to its end
);
  logic [SLOT_W:0] next, used_q;
  logic lap, unused_staged;

  // A slot is done if it holds the lap of the ticket that asks, so only a reset has to clear it.
  sha3pipe_lut_ram #(.WIDTH(1), .DEPTH(2 ** SLOT_W)) u_laps (
      .clk_i,
      .write_i(erase_i || done_i),
      .write_addr_i(erase_i ? sweep_i : done_ticket_i[SLOT_W-1:0]),
      .write_data_i(erase_i || done_ticket_i[SLOT_W]),
      .read_addr_i(next[SLOT_W-1:0]),
      .read_data_o(lap)
  );

  sha3pipe_fifo #(.WIDTH($bits(result_i)), .SLOT_W(SLOT_W)) u_results (
      .clk_i,
      .rst_ni,
      .push_i,
      .data_i(result_i),
      .tail_o(ticket_o),
      .next_o(next),
      .fetch_i(!erase_i && lap == next[SLOT_W]),
      .staged_o(unused_staged),
      .valid_o,
      .head_o(result_o),
      .pop_i
  );

  assign room_o = !used_q[SLOT_W] && !(push_i && &used_q[SLOT_W-1:0]);

  always_ff @(posedge clk_i) begin
    if (push_i != released_i) used_q <= released_i ? used_q - 1'b1 : used_q + 1'b1;
    if (!rst_ni) used_q <= '0;
  end

  sha3pipe_handshake #(.WIDTH($bits(result_o))) u_check (
      .clk_i,
      .rst_ni,
      .valid_i(valid_o),
      .ready_i(pop_i),
      .data_i(result_o)
  );

`ifdef SHA3PIPE_ASSERT
  always_ff @(posedge clk_i)
    if (rst_ni) begin
      pushes_into_room : assert (!(push_i && used_q[SLOT_W]));
      releases_a_used_slot : assert (!(released_i && used_q == '0));
    end
`endif
endmodule
