// The output port. At most one of its three sources is valid at a time. Its register is zero but
// for the bytes of a result, so no state between rounds ever shows.
module aesha3_emitter #(
    parameter int W = 64,
    parameter bit AES = 1'b1,
    parameter bit KECCAK = 1'b1
) (
    input  logic           clk_i,
    input  logic           rst_ni,
    input  logic           status_valid_i,
    input  logic [    2:0] cause_i,
    output logic           status_release_o,
    input  logic           blocks_valid_i,
    input  logic [8*W-1:0] blocks_i,
    input  logic           counts_i,
    input  logic           last_i,
    input  logic [    2:0] last_lane_i,
    input  logic [W/8-1:0] last_keep_i,
    output logic           blocks_release_o,
    output logic [    4:0] text_address_o,
    input  logic [  W-1:0] text_i,
    input  logic           digest_valid_i,
    input  logic [8*W-1:0] digest_i,
    input  logic [    1:0] size_i,
    input  logic           returns_i,  // to the loader, which takes a lane in every cycle
    output logic [  W-1:0] digest_lane_o,
    output logic           digest_release_o,
    output logic           valid_o,
    input  logic           ready_i,
    output logic [  W-1:0] data_o,
    output logic [W/8-1:0] keep_o,
    output logic           last_o,
    output logic [    2:0] cause_o
);
  localparam int BYTES = W / 8;

  logic [2:0] lane_q;
  logic [1:0] slot_q;
  logic room, shows_digest, blocks_step, digest_step, blocks_end, digest_ends;
  assign room = !valid_o || ready_i;
  assign shows_digest = digest_valid_i && !returns_i;
  assign blocks_step = blocks_valid_i && room;
  assign digest_step = digest_valid_i && (room || returns_i);
  assign blocks_end = lane_q == last_lane_i;
  assign digest_ends = lane_q == aesha3_pkg::last_digest_lane(W, size_i);
  assign status_release_o = status_valid_i && room;
  assign blocks_release_o = blocks_step && blocks_end;
  assign digest_release_o = digest_step && digest_ends;
  assign text_address_o = {slot_q, lane_q};

  logic [W-1:0] data;
  logic [BYTES-1:0] keep;
  aesha3_mux #(.N(W), .INPUTS(AES && KECCAK ? 16 : 8)) u_lane (
      .select_i((AES && KECCAK ? 4 : 3)'({blocks_valid_i, lane_q})),
      .inputs_i((AES && KECCAK ? 16 * W : 8 * W)'({blocks_i, KECCAK ? digest_i : blocks_i})),
      .output_o(digest_lane_o)
  );
  assign data = digest_lane_o ^ (blocks_valid_i && counts_i ? text_i : '0);
  assign keep = blocks_valid_i ? (blocks_end ? last_keep_i : '1)
      : !shows_digest ? '0 : W == 64 && digest_ends && size_i == 0 ? BYTES'(4'hf) : '1;

  for (genvar b = 0; b < BYTES; b++) begin : g_byte
    always_ff @(posedge clk_i)
      if (!rst_ni || (room && !keep[b])) data_o[8*b+:8] <= '0;
      else if (room) data_o[8*b+:8] <= data[8*b+:8];
  end

  always_ff @(posedge clk_i) begin
    if (blocks_release_o || digest_release_o) lane_q <= '0;
    else if (blocks_step || digest_step) lane_q <= lane_q + 1'b1;
    if (blocks_release_o) slot_q <= slot_q + 1'b1;
    if (room) begin
      valid_o <= status_valid_i || blocks_valid_i || shows_digest;
      keep_o <= keep;
      last_o <= status_valid_i || (blocks_valid_i && blocks_end && last_i) || (shows_digest && digest_ends);
      cause_o <= status_valid_i ? cause_i : '0;
    end
    if (!rst_ni) {lane_q, slot_q, valid_o, keep_o, last_o, cause_o} <= '0;
  end
endmodule
