// Checks a beat's tkeep, and the length of a packet that must have a certain one.
// A packet of whole lanes may end with a full beat, or with an empty one after it.
module aesha3_checker #(
    parameter int W = 64
) (
    input  logic [W/8-1:0] keep_i,
    input  logic           last_i,
    input  logic [    4:0] pos_i,         // the lanes before this beat, in its key, group or counter
    // At most one of these three is set.
    input  logic           is_counter_i,
    input  logic           is_aes_key_i,
    input  logic           is_ecb_i,
    input  logic [    1:0] key_size_i,
    output logic           bad_keep_o,
    output logic           bad_length_o
);
  localparam logic [4:0] AES_BLOCK_LANES = 5'(128 / W);
  localparam logic [4:0] LAST_AES_LANE = AES_BLOCK_LANES - 1'b1;

  logic full;
  logic empty;
  logic has_gap;
  assign full = &keep_i;
  assign empty = !keep_i[0];
  assign has_gap = |((keep_i >> 1) & ~keep_i);
  assign bad_keep_o = last_i ? has_gap : !full;

  // Longer keys and counters exist only with 64-bit lanes, where each size adds one lane.
  logic [4:0] key_lanes;
  logic follows_key;
  logic ends_key;
  assign key_lanes = AES_BLOCK_LANES + 5'(key_size_i);
  assign follows_key = pos_i == key_lanes;
  assign ends_key = full ? pos_i == key_lanes - 1'b1 : empty && follows_key;

  logic [4:0] block_pos;
  logic ends_block;
  logic ends_counter;
  assign block_pos = pos_i & LAST_AES_LANE;
  assign ends_block = full ? block_pos == LAST_AES_LANE : empty && block_pos == '0;
  assign ends_counter = full && pos_i[0];

  always_comb begin
    if (is_counter_i) bad_length_o = last_i && !ends_counter;
    else if (is_aes_key_i) bad_length_o = last_i ? !ends_key : follows_key;
    else if (is_ecb_i) bad_length_o = last_i && !ends_block;
    else bad_length_o = 1'b0;
  end
endmodule
