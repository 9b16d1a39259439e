// Control: finds the beat at which a raw state or a hash chain proves too short or too long.
module sha3pipe_length_check #(
    parameter int LANES = 1
) (
    input  sha3pipe_pkg::header_t header_i,
    input  sha3pipe_pkg::port_t   port_i,
    input  logic [4:0]            pos_i,       // the lane of the block that the beat starts at
    input  logic                  in_state_i,  // that block is a raw state
    output logic                  bad_state_o,
    output logic                  bad_hash_chain_o
);
  logic [5:0] reach;  // the lane after the beat's last whole one
  logic unused_fields;

  assign reach = 6'(pos_i) + 6'(port_i.whole_lanes);
  assign unused_fields = ^{header_i, port_i};

  // ---- A state must be complete. A message that gives one must end with a block, and in the same
  // beat, because a block that has been passed on cannot give a result any more.
  logic [5:0] rate;
  logic cuts_state_short, meets_edge, ends_with_block;

  assign rate = 6'(sha3pipe_pkg::rate_lanes(header_i.func));
  assign cuts_state_short = in_state_i && reach < 6'(sha3pipe_pkg::STATE_LANES);
  assign ends_with_block = meets_edge && !port_i.has_part_lane;
  assign bad_state_o = port_i.ends && (cuts_state_short || (header_i.to_state && !ends_with_block));

  always_comb
    if (in_state_i) meets_edge = reach == 6'(sha3pipe_pkg::STATE_LANES);
    // Only a beat longer than the shortest block can hold two edges.
    else meets_edge = reach == rate || (LANES > 9 && reach == rate << 1);

  // ---- A hash chain is a seed, an address and a value.
  logic [5:0] expected;
  logic misses;

  assign expected = 6'(sha3pipe_pkg::ADDRESS_LANES) + (6'(sha3pipe_pkg::value_lanes(header_i.hash_chain.size)) << 1);
  assign misses = port_i.ends ? reach != expected || port_i.has_part_lane : reach > expected;
  assign bad_hash_chain_o = header_i.hash_chain.size != '0 && misses;
endmodule
