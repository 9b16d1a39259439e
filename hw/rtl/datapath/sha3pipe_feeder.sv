// Data path: turns a hash chain's block into that of its current step, as sha3pipe_gather loads
// it. The value comes straight from the last round of the step before, so no cycle is lost.
module sha3pipe_feeder (
    input  sha3pipe_pkg::step_t                  step_i,
    input  logic                                 last_row_i,  // and the last round of the step before
    input  logic [    sha3pipe_pkg::STATE_W-1:0] state_i,
    input  logic [    sha3pipe_pkg::STATE_W-1:0] lanes_i,
    output logic [    sha3pipe_pkg::STATE_W-1:0] lanes_o,
    output logic [sha3pipe_pkg::STATE_LANES-1:0] feeds_o      // the lane must be loaded, whatever its row
);
  // FIPS 205 has a PRF's address type 5 where the hashes after it have 0, and 6 where they have 3.
  localparam logic [7:0] TYPE_CHANGE = 8'd5;
  // The lowest bytes of the address's type and of its last word.
  localparam int TYPE_BYTE = 19;
  localparam int INDEX_BYTE = 31;

  // For each size, what is added to the block. The address follows the seed, and the value follows it.
  for (genvar size = 1; size <= 3; size++) begin : g_size
    localparam int VALUE_LANES = 32'(sha3pipe_pkg::value_lanes(size));
    localparam int VALUE_AT = VALUE_LANES + sha3pipe_pkg::ADDRESS_LANES;
    logic is_chosen, feeds;
    logic [sha3pipe_pkg::STATE_W-1:0] changes, value;
    logic [sha3pipe_pkg::STATE_LANES-1:0] fed_lanes;

    assign is_chosen = step_i.size == 2'(size);
    assign feeds = is_chosen && step_i.is_later && last_row_i;

    always_comb begin
      changes = '0;
      changes[64*VALUE_LANES+8*TYPE_BYTE+:8] = is_chosen && step_i.follows_prf ? TYPE_CHANGE : '0;
      changes[64*VALUE_LANES+8*INDEX_BYTE+:8] = is_chosen ? step_i.index : '0;
      value = '0;
      value[64*VALUE_AT+:64*VALUE_LANES] = feeds ? state_i[0+:64*VALUE_LANES] : '0;
      fed_lanes = '0;
      fed_lanes[VALUE_AT+:VALUE_LANES] = {VALUE_LANES{feeds}};
    end
  end

  logic [sha3pipe_pkg::STATE_W-1:0] changed, value;
  logic unused_state;

  assign changed = lanes_i ^ g_size[1].changes ^ g_size[2].changes ^ g_size[3].changes;
  assign value = g_size[1].value | g_size[2].value | g_size[3].value;
  assign feeds_o = g_size[1].fed_lanes | g_size[2].fed_lanes | g_size[3].fed_lanes;
  assign unused_state = ^state_i;

  for (genvar lane = 0; lane < sha3pipe_pkg::STATE_LANES; lane++) begin : g_lane
    assign lanes_o[64*lane+:64] = feeds_o[lane] ? value[64*lane+:64] : changed[64*lane+:64];
  end
endmodule
