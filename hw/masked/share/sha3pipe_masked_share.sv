// All that touches one share, from the input port to the output port. The other share comes in only
// at other_i, which goes to sha3pipe_masked_cross and nowhere else.
(* keep_hierarchy = "yes" *)
module sha3pipe_masked_share #(
    parameter int W = 64
) (
    input  logic                            clk_i,
    input  logic                            rst_ni,
    input  sha3pipe_masked_pkg::fill_t      fill_i,
    input  logic                            mixes_i,
    input  sha3pipe_masked_pkg::pass_t      pass_i,
    input  sha3pipe_masked_pkg::emit_t      emit_i,
    input  sha3pipe_masked_pkg::constants_t constants_i,
    input  logic [25*W-1:0]                 mask_i,
    input  logic [25*W-1:0]                 other_i,
    output logic [25*W-1:0]                 moved_o,
    input  logic [W-1:0]                    data_i,
    output logic [W-1:0]                    data_o
);
  localparam int LANES = sha3pipe_pkg::BLOCK_LANES;

  // ---- A beat, beside the two steps of sha3pipe_framer
  logic [W-1:0] port_q, beat_q;
  logic [63:0] padded;

  always_ff @(posedge clk_i) begin
    if (fill_i.advances) begin
      port_q <= data_i;
      beat_q <= port_q;
    end
    if (!rst_ni || (fill_i.advances && !fill_i.takes)) port_q <= '0;
    if (!rst_ni) beat_q <= '0;
  end

  sha3pipe_padder #(.BYTES(8)) u_padder (
      .data_i  (64'(beat_q)),
      .keep_i  (fill_i.keep),
      .suffix_i(constants_i.suffix),
      .data_o  (padded)
  );

  // ---- The block. A lane that has not been written is zero, so a part of a block can be absorbed.
  logic [LANES*W-1:0] block_q;

  for (genvar j = 0; j < LANES; j++) begin : g_lane
    always_ff @(posedge clk_i) begin
      if (fill_i.write[j]) block_q[W*j+:W] <= padded[W-1:0];
      if (constants_i.close[j]) block_q[W*j+W-1] <= 1'b1;
      if (!rst_ni || pass_i.absorbs) block_q[W*j+:W] <= '0;
    end
  end

  // ---- The state
  logic [25*W-1:0] state;

  sha3pipe_masked_round #(.W(W)) u_round (
      .clk_i,
      .rst_ni,
      .mixes_i,
      .pass_i,
      .iota_i (constants_i.iota),
      .block_i((25 * W)'(block_q)),
      .mask_i,
      .other_i,
      .moved_o,
      .state_o(state)
  );

  // ---- The result
  logic [LANES*W-1:0] result_q;
  logic [W-1:0] picked, lane;

  always_ff @(posedge clk_i)
    if (!rst_ni || !emit_i.holds) result_q <= '0;
    else if (emit_i.captures) result_q <= state[LANES*W-1:0];

  sha3pipe_mux #(.WIDTH(W), .WAYS(LANES)) u_lane (.words_i(result_q), .index_i(emit_i.lane), .word_o(picked));

  assign lane = picked | W'(constants_i.cause);

  localparam int BYTE_W = sha3pipe_pkg::min(W, 8);
  for (genvar b = 0; b < W / BYTE_W; b++) begin : g_byte
    always_ff @(posedge clk_i)
      if (!rst_ni || (emit_i.advances && !emit_i.take[b])) data_o[BYTE_W*b+:BYTE_W] <= '0;
      else if (emit_i.advances) data_o[BYTE_W*b+:BYTE_W] <= lane[BYTE_W*b+:BYTE_W];
  end

  logic unused_capacity;
  assign unused_capacity = ^state[25*W-1:LANES*W];
endmodule
