// The output port. At most one of its three sources is valid at a time. Its register is zero but
// for the bytes of a result, so no state between rounds ever shows.
module aesha3_emitter #(
    parameter int W = 64,
    parameter bit EXTRAS = 1'b1,
    parameter bit AES = 1'b1,
    parameter bit KECCAK = 1'b1
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    // A status from the loader
    input  logic                 status_valid_i,
    input  aesha3_pkg::cause_e   cause_i,
    output logic                 status_release_o,
    // A group from the cipher, and CTR's text from the loader
    input  logic                 blocks_valid_i,
    input  logic [      8*W-1:0] blocks_i,
    input  aesha3_pkg::group_t   group_i,
    output logic                 blocks_release_o,
    output logic [          4:0] text_address_o,
    input  logic [        W-1:0] text_i,
    // A digest from the sponge
    input  logic                 digest_valid_i,
    input  logic [      8*W-1:0] digest_i,
    input  aesha3_pkg::message_t message_i,
    output logic                 digest_release_o,
    // That digest on its way back to the loader, which takes a lane in every cycle
    output logic                 returned_valid_o,
    output logic [        W-1:0] returned_o,
    // The port
    output logic                 valid_o,
    input  logic                 ready_i,
    output logic [        W-1:0] data_o,
    output logic [      W/8-1:0] keep_o,
    output logic                 last_o,
    output logic [          2:0] cause_o
);
  localparam int BYTES = W / 8;

  logic [2:0] lane_q;
  logic [1:0] text_slot_q;
  assign text_address_o = {text_slot_q, lane_q};

  // ---- Which source moves on by a lane, and which ends
  logic room;
  logic shows_digest;
  assign room = !valid_o || ready_i;
  assign returned_valid_o = EXTRAS && digest_valid_i && message_i.returns;
  assign shows_digest = digest_valid_i && !returned_valid_o;
  assign status_release_o = status_valid_i && room;

  logic blocks_move;
  logic blocks_end;
  assign blocks_move = blocks_valid_i && room;
  assign blocks_end = lane_q == group_i.last_lane;
  assign blocks_release_o = blocks_move && blocks_end;

  logic digest_moves;
  logic digest_ends;
  assign digest_moves = returned_valid_o || (digest_valid_i && room);
  assign digest_ends = lane_q == aesha3_pkg::last_digest_lane(W, message_i.size);
  assign digest_release_o = digest_moves && digest_ends;

  // ---- The beat
  logic [W-1:0] lane;
  if (AES && KECCAK) begin : g_two_sources
    aesha3_mux #(.N(W), .INPUTS(16)) u_lane (
        .select_i({blocks_valid_i, lane_q}),
        .inputs_i({blocks_i, digest_i}),
        .output_o(lane)
    );
  end else begin : g_one_source
    aesha3_mux #(.N(W), .INPUTS(8)) u_lane (
        .select_i(lane_q),
        .inputs_i(KECCAK ? digest_i : blocks_i),
        .output_o(lane)
    );
  end
  assign returned_o = lane;

  logic adds_text;
  logic [W-1:0] data;
  assign adds_text = EXTRAS && blocks_valid_i && group_i.is_ctr;
  assign data = lane ^ (adds_text ? text_i : '0);

  logic [BYTES-1:0] keep;
  logic last;
  always_comb begin
    if (blocks_valid_i) begin
      keep = blocks_end ? BYTES'(group_i.last_keep) : '1;
      last = blocks_end && group_i.last;
    end else if (shows_digest) begin
      keep = digest_ends ? BYTES'(aesha3_pkg::last_digest_keep(W, message_i.size)) : '1;
      last = digest_ends;
    end else begin
      keep = '0;
      last = status_valid_i;
    end
  end

  for (genvar b = 0; b < BYTES; b++) begin : g_byte
    always_ff @(posedge clk_i) begin
      if (!rst_ni || (room && !keep[b])) data_o[8*b+:8] <= '0;
      else if (room) data_o[8*b+:8] <= data[8*b+:8];
    end
  end

  always_ff @(posedge clk_i) begin
    if (blocks_release_o || digest_release_o) lane_q <= '0;
    else if (blocks_move || digest_moves) lane_q <= lane_q + 1'b1;
    if (blocks_release_o) text_slot_q <= text_slot_q + 1'b1;

    if (room) begin
      valid_o <= status_valid_i || blocks_valid_i || shows_digest;
      keep_o <= keep;
      last_o <= last;
      cause_o <= status_valid_i ? cause_i : aesha3_pkg::CAUSE_NONE;
    end

    if (!rst_ni) begin
      lane_q <= '0;
      text_slot_q <= '0;
      valid_o <= 1'b0;
      keep_o <= '0;
      last_o <= 1'b0;
      cause_o <= aesha3_pkg::CAUSE_NONE;
    end
  end
endmodule
