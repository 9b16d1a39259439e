// Constants and records that the engine's modules share. A lane is 64 bits.
package sha3pipe_pkg;
  localparam int CHAIN = 0;
  localparam int RING = 1;

  localparam int ROUNDS = 24;
  localparam int STATE_W = 1600;
  // The widest rate, SHAKE128's.
  localparam int BLOCK_LANES = 21;
  localparam int BLOCK_W = 64 * BLOCK_LANES;

  // Function codes, as in s_axis_tuser[3:0].
  localparam logic [2:0] SHA3_224 = 3'd1;
  localparam logic [2:0] SHA3_256 = 3'd2;
  localparam logic [2:0] SHA3_384 = 3'd3;
  localparam logic [2:0] SHA3_512 = 3'd4;
  localparam logic [2:0] SHAKE128 = 3'd5;
  localparam logic [2:0] SHAKE256 = 3'd6;
  localparam logic [2:0] KECCAK_256 = 3'd7;

  // The byte of a flagged result.
  localparam logic [2:0] CAUSE_NONE = 3'd0;
  localparam logic [2:0] CAUSE_ABORT = 3'd1;
  localparam logic [2:0] CAUSE_FUNCTION = 3'd2;
  localparam logic [2:0] CAUSE_RESERVED = 3'd3;
  localparam logic [2:0] CAUSE_KEEP = 3'd4;
  localparam logic [2:0] CAUSE_ID = 3'd5;

  // A checked beat, and its place in its message.
  typedef struct packed {
    logic [4:0]  id;
    logic [2:0]  func;
    logic [4:0]  rate;     // in lanes
    logic [4:0]  pos;      // the lane of the block that its first lane goes to
    logic [4:0]  lanes;    // with the lane that holds the first padding byte
    logic        ends;     // it is the message's last
    logic [15:0] out_len;
    logic        sound;    // there is no cause
    logic [2:0]  cause;
  } beat_t;

  // What the output port is to take from the state after a permutation.
  typedef struct packed {
    logic [4:0] id;
    logic [7:0] last_byte;
    logic       last;  // the packet ends here, and the state is not needed again
    logic [2:0] cause;
  } result_t;
  localparam int RESULT_W = 17;

  // One permutation.
  typedef struct packed {
    logic [4:0] id;
    logic [4:0] lanes;   // how many to absorb from its block
    logic [2:0] closes;  // the function whose last padding bit it gets, or 0
    logic       emits;   // it has a result, which the other fields describe
    logic [7:0] last_byte;
    logic       last;
    logic [2:0] cause;
  } job_t;

  function automatic logic [4:0] rate_lanes(input logic [2:0] func);
    case (func)
      SHA3_224: rate_lanes = 5'd18;
      SHA3_384: rate_lanes = 5'd13;
      SHA3_512: rate_lanes = 5'd9;
      SHAKE128: rate_lanes = 5'd21;
      SHA3_256, SHAKE256, KECCAK_256: rate_lanes = 5'd17;
      default: rate_lanes = 5'd0;
    endcase
  endfunction

  function automatic logic [15:0] default_out_len(input logic [2:0] func);
    case (func)
      SHA3_224: default_out_len = 16'd28;
      SHA3_384: default_out_len = 16'd48;
      SHA3_512, SHAKE256: default_out_len = 16'd64;
      default: default_out_len = 16'd32;
    endcase
  endfunction

  // The domain bits, followed by the first bit of pad10*1.
  function automatic logic [7:0] suffix(input logic [2:0] func);
    case (func)
      SHAKE128, SHAKE256: suffix = 8'h1f;
      KECCAK_256: suffix = 8'h01;
      default: suffix = 8'h06;
    endcase
  endfunction

  // FIPS 202, algorithms 5 and 6. Bit j of the result belongs at bit 2^j - 1 of the lane.
  function automatic logic [6:0] round_constant(input int round);
    logic [7:0] lfsr;
    lfsr = 8'h01;
    round_constant = '0;
    for (int t = 0; t < 7 * round + 7; t++) begin
      round_constant = {lfsr[0], round_constant[6:1]};
      lfsr = {lfsr[6:0], 1'b0} ^ (lfsr[7] ? 8'h71 : 8'h00);
    end
  endfunction

  // FIPS 202, algorithm 2, for lane x + 5y.
  function automatic int rho_offset(input int lane);
    int at;
    at = 1;
    rho_offset = 0;
    for (int t = 0; t < 24; t++) begin
      if (at == lane) rho_offset = (t + 1) * (t + 2) / 2;
      at = at / 5 + 5 * ((2 * (at % 5) + 3 * (at / 5)) % 5);
    end
  endfunction

  // a > b as plain logic: with few bits set in b, that is shallower than a carry chain.
  function automatic logic exceeds(input logic [15:0] a, input logic [15:0] b);
    exceeds = 1'b0;
    for (int i = 0; i < 16; i++) exceeds = b[i] ? a[i] && exceeds : a[i] || exceeds;
  endfunction

  // The rows of a block or a state, in a store whose rows have `row_lanes` lanes.
  function automatic int rows(input int row_lanes);
    rows = (BLOCK_LANES + row_lanes - 1) / row_lanes;
  endfunction

  // Rows of four or eight lanes leave one lane of a state over, which has a bank of its own.
  function automatic int state_banks(input int row_lanes);
    state_banks = row_lanes <= 8 ? row_lanes + 1 : row_lanes < 25 ? row_lanes : 25;
  endfunction

  function automatic int min(input int a, input int b);
    min = a < b ? a : b;
  endfunction

  // The bits of an index below `count`.
  function automatic int index_w(input int count);
    index_w = count > 1 ? $clog2(count) : 1;
  endfunction
endpackage
