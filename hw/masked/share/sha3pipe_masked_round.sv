// One share of a round, as a ring of two registers that each hold a slot: chi's terms, and the state.
//
// The state's register keeps theta's glitches from chi, where they could bring both shares of a bit
// into one gate. A slot that waits goes round unchanged but for fresh masks, and so stops no other.
module sha3pipe_masked_round #(
    parameter int W = 64
) (
    input  logic                       clk_i,
    input  logic                       rst_ni,
    input  logic                       mixes_i,  // the slot that leaves chi's terms gets theta
    input  sha3pipe_masked_pkg::pass_t pass_i,
    input  logic [6:0]                 iota_i,
    input  logic [25*W-1:0]            block_i,
    input  logic [25*W-1:0]            mask_i,
    input  logic [25*W-1:0]            other_i,  // moved_o of the other share
    output logic [25*W-1:0]            moved_o,
    output logic [25*W-1:0]            state_o
);
  // ---- Theta
  logic [25*W-1:0] inner_q, cross_q, mixed;
  logic [5*W-1:0] inner_parity, cross_parity;

  sha3pipe_masked_parity #(.W(W)) u_inner_parity (.mixes_i, .term_i(inner_q), .parity_o(inner_parity));
  sha3pipe_masked_parity #(.W(W)) u_cross_parity (.mixes_i, .term_i(cross_q), .parity_o(cross_parity));

  for (genvar y = 0; y < 5; y++) begin : g_theta
    sha3pipe_masked_theta #(.W(W)) u_theta (
        .inner_i(inner_q[5*W*y+:5*W]),
        .cross_i(cross_q[5*W*y+:5*W]),
        .inner_parity_i(inner_parity),
        .cross_parity_i(cross_parity),
        .plane_o(mixed[5*W*y+:5*W])
    );
  end

  always_ff @(posedge clk_i) state_o <= rst_ni ? mixed : '0;

  // ---- Rho and pi
  for (genvar to = 0; to < 25; to++) begin : g_moved
    localparam int FROM = (to % 5 + 3 * (to / 5)) % 5 + 5 * (to % 5);
    localparam int OFFSET = sha3pipe_pkg::rho_offset(FROM) % W;
    logic [W-1:0] lane;
    assign lane = state_o[W*FROM+:W];
    assign moved_o[W*to+:W] = (lane << OFFSET) | (lane >> ((W - OFFSET) % W));
  end

  // ---- Chi, iota and the absorb
  logic [25*W-1:0] iota;

  always_comb begin
    iota = '0;
    for (int j = 0; j <= $clog2(W); j++) iota[2**j-1] = iota_i[j];
  end

  for (genvar y = 0; y < 5; y++) begin : g_chi
    sha3pipe_masked_chi #(.W(W)) u_chi (
        .clk_i,
        .rst_ni,
        .pass_i,
        .moved_i(moved_o[5*W*y+:5*W]),
        .other_i(other_i[5*W*y+:5*W]),
        .state_i(state_o[5*W*y+:5*W]),
        .iota_i (iota[5*W*y+:5*W]),
        .block_i(block_i[5*W*y+:5*W]),
        .mask_i (mask_i[5*W*y+:5*W]),
        .inner_o(inner_q[5*W*y+:5*W]),
        .cross_o(cross_q[5*W*y+:5*W])
    );
  end
endmodule
