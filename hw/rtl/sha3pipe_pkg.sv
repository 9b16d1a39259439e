// Constants and records that the engine's modules share. A lane is 64 bits.
//
// For Yosys's own reader, an enum's item is written with its package even here, records are filled
// field by field, $bits is given a signal and not a type, and there are no arrays of records.
package sha3pipe_pkg;
  localparam int CHAIN = 0;
  localparam int RING = 1;

  localparam int ROUNDS = 24;
  localparam int STATE_LANES = 25;
  localparam int STATE_W = 64 * STATE_LANES;
  // The widest rate, SHAKE128's.
  localparam int BLOCK_LANES = 21;
  localparam int BLOCK_W = 64 * BLOCK_LANES;
  // An address of FIPS 205.
  localparam int ADDRESS_LANES = 4;
  // The copies of the register that starts an absorb. Each serves a few bits of every lane.
  localparam int ABSORB_COPIES = 16;

  // ---- The defaults of the public modules. Inner modules are always given their parameters.
  // verilator lint_save
  // verilator lint_off UNUSEDPARAM
  localparam int DEFAULT_STAGES = 6;  // unused wherever STAGES is set
  // verilator lint_restore

  // The narrowest port that keeps the stages busy.
  function automatic int default_data_w(input int stages);
    if (stages < 2) default_data_w = 64;
    else if (stages < 3) default_data_w = 128;
    else if (stages < 6) default_data_w = 256;
    else if (stages < 12) default_data_w = 512;
    else default_data_w = 1024;
  endfunction

  function automatic int default_contexts(input int stages);
    default_contexts = stages == 24 ? 32 : 16;
  endfunction

  // Such an engine can do without stores, as sha3pipe_iterative.
  function automatic logic may_iterate(input int stages, input int contexts, input int data_w);
    may_iterate = stages == 1 && contexts == 1 && data_w == 64;
  endfunction

  function automatic int default_buffer_blocks(input int stages, input int contexts, input int data_w);
    if (may_iterate(stages, contexts, data_w)) default_buffer_blocks = 1;
    else if (stages < 2) default_buffer_blocks = 64;
    else if (stages < 4) default_buffer_blocks = 128;
    else if (stages < 8) default_buffer_blocks = 256;
    else default_buffer_blocks = 512;
  endfunction

  // ---- Codes
  typedef enum logic [3:0] {
    NO_FUNCTION = 4'd0,
    SHA3_224 = 4'd1,
    SHA3_256 = 4'd2,
    SHA3_384 = 4'd3,
    SHA3_512 = 4'd4,
    SHAKE128 = 4'd5,
    SHAKE256 = 4'd6,
    KECCAK_256 = 4'd7,
    CSHAKE128 = 4'd8,
    CSHAKE256 = 4'd9
  } func_e;

  // The kinds of block, by their lanes.
  typedef enum logic [2:0] {
    NO_BLOCK,
    BLOCK_OF_9,
    BLOCK_OF_13,
    BLOCK_OF_17,
    BLOCK_OF_18,
    BLOCK_OF_21,
    RAW_STATE
  } block_e;

  // The byte of a flagged result.
  typedef enum logic [3:0] {
    CAUSE_NONE = 4'd0,
    CAUSE_ABORT = 4'd1,
    CAUSE_FUNCTION = 4'd2,
    CAUSE_RESERVED = 4'd3,
    CAUSE_KEEP = 4'd4,
    CAUSE_ID = 4'd5,
    CAUSE_LEFT_OUT = 4'd6,
    CAUSE_STATE = 4'd7,
    CAUSE_HASH_CHAIN = 4'd8
  } cause_e;

  // ---- Records, in the order in which a message meets them
  // What a message asks of the features that a parameter can leave out.
  typedef struct packed {
    logic       has_prf;          // a hash chain's first step makes its secret value
    logic [1:0] hash_chain_size;  // see value_lanes; 0 if it is no hash chain
    logic       to_state;
    logic       from_state;
  } options_t;

  // s_axis_tuser.
  typedef struct packed {
    logic [15:0] out_len;  // for a hash chain, its steps above its first index
    logic [4:0]  reserved;
    options_t    options;
    logic        more;     // the message goes on after tlast
    logic        aborts;
    func_e       func;     // NO_FUNCTION asks for the default
  } user_t;

  // The other fields count only if the size is not 0.
  typedef struct packed {
    logic [1:0] size;
    logic       has_prf;
    logic [7:0] steps;
    logic [7:0] first_index;
  } hash_chain_t;

  // What a message's first beat settles, and the first thing that was wrong with the message.
  typedef struct packed {
    func_e       func;
    logic [15:0] out_len;
    logic        to_state;  // it is not padded, and its result is its state
    hash_chain_t hash_chain;
    logic        sound;     // there is no cause
    cause_e      cause;
  } header_t;

  // All that can be told from one beat alone.
  typedef struct packed {
    logic [4:0] id;
    logic       known;          // the id is that of a context
    logic       ends;           // it is its message's last
    logic       aborts;
    logic       ragged;         // tkeep has a gap, or is partial too soon
    logic [4:0] whole_lanes;
    logic       has_part_lane;
    // These two count only if the beat is its message's first.
    logic       from_state;
    header_t    header;
  } port_t;

  // A checked beat, and its place in its message.
  typedef struct packed {
    logic [4:0] id;
    header_t    header;
    logic [4:0] rate;      // in lanes
    logic       in_state;  // its first lane goes to a raw state, which is longer
    logic [4:0] pos;       // the lane of the block that its first lane goes to
    logic [4:0] lanes;     // with the lane that holds the first padding byte
    logic       ends;      // it is the message's last
  } beat_t;

  // What the output port is to take from the state after a permutation.
  typedef struct packed {
    logic [4:0] id;
    logic [7:0] last_byte;
    logic       last;  // the packet ends here, and the state is not needed again
    cause_e     cause;
  } result_t;

  // One permutation, or a hash chain. The id and `last` of its result count even if it emits none.
  typedef struct packed {
    logic [4:0]  lanes;   // how many to absorb from its block
    block_e      closes;  // the kind of block whose last padding bit it gets, if any
    hash_chain_t hash_chain;
    logic        emits;
    result_t     result;
  } job_t;

  // One permutation of a hash chain. The other fields count only if the size is not 0.
  typedef struct packed {
    logic [1:0] size;
    logic       is_later;  // its value is the result of the step before
    logic       follows_prf;
    logic [7:0] index;
  } step_t;

  // A complete block of the iterative core.
  typedef struct packed {
    func_e       func;
    logic [15:0] out_len;
    logic        emits;    // it is its message's last
  } full_t;

  // A malformed message that has ended in the iterative core.
  typedef struct packed {
    logic [4:0] id;
    logic       known;  // it was the context's message, whose block and state must go
    cause_e     cause;
  } flag_t;

  // ---- The functions. These take the bits of a func_e, so a register map's own enum fits too.
  function automatic logic is_known(input logic [3:0] func);
    is_known = func <= sha3pipe_pkg::CSHAKE256;
  endfunction

  // The message chooses the length of its output.
  function automatic logic is_extendable(input logic [3:0] func);
    case (func)
      sha3pipe_pkg::SHAKE128, sha3pipe_pkg::SHAKE256: is_extendable = 1'b1;
      sha3pipe_pkg::CSHAKE128, sha3pipe_pkg::CSHAKE256: is_extendable = 1'b1;
      default: is_extendable = 1'b0;
    endcase
  endfunction

  // The bits of a block_e.
  function automatic logic [2:0] block_of(input logic [3:0] func);
    case (func)
      sha3pipe_pkg::SHA3_224: block_of = sha3pipe_pkg::BLOCK_OF_18;
      sha3pipe_pkg::SHA3_384: block_of = sha3pipe_pkg::BLOCK_OF_13;
      sha3pipe_pkg::SHA3_512: block_of = sha3pipe_pkg::BLOCK_OF_9;
      sha3pipe_pkg::SHAKE128, sha3pipe_pkg::CSHAKE128: block_of = sha3pipe_pkg::BLOCK_OF_21;
      sha3pipe_pkg::SHAKE256, sha3pipe_pkg::CSHAKE256: block_of = sha3pipe_pkg::BLOCK_OF_17;
      sha3pipe_pkg::SHA3_256, sha3pipe_pkg::KECCAK_256: block_of = sha3pipe_pkg::BLOCK_OF_17;
      default: block_of = sha3pipe_pkg::NO_BLOCK;
    endcase
  endfunction

  function automatic logic [4:0] block_lanes(input logic [2:0] block);
    case (block)
      sha3pipe_pkg::BLOCK_OF_9: block_lanes = 5'd9;
      sha3pipe_pkg::BLOCK_OF_13: block_lanes = 5'd13;
      sha3pipe_pkg::BLOCK_OF_17: block_lanes = 5'd17;
      sha3pipe_pkg::BLOCK_OF_18: block_lanes = 5'd18;
      sha3pipe_pkg::BLOCK_OF_21: block_lanes = 5'd21;
      sha3pipe_pkg::RAW_STATE: block_lanes = 5'(STATE_LANES);
      default: block_lanes = 5'd0;
    endcase
  endfunction

  function automatic logic [4:0] rate_lanes(input logic [3:0] func);
    rate_lanes = block_lanes(block_of(func));
  endfunction

  function automatic logic [15:0] default_out_len(input logic [3:0] func);
    case (func)
      sha3pipe_pkg::SHA3_224: default_out_len = 16'd28;
      sha3pipe_pkg::SHA3_384: default_out_len = 16'd48;
      sha3pipe_pkg::SHA3_512, sha3pipe_pkg::SHAKE256, sha3pipe_pkg::CSHAKE256: default_out_len = 16'd64;
      default: default_out_len = 16'd32;
    endcase
  endfunction

  // The domain bits, followed by the first bit of pad10*1.
  function automatic logic [7:0] suffix(input logic [3:0] func);
    case (func)
      sha3pipe_pkg::SHAKE128, sha3pipe_pkg::SHAKE256: suffix = 8'h1f;
      sha3pipe_pkg::CSHAKE128, sha3pipe_pkg::CSHAKE256: suffix = 8'h04;
      sha3pipe_pkg::KECCAK_256: suffix = 8'h01;
      default: suffix = 8'h06;
    endcase
  endfunction

  // Of a hash chain's seed, and of its value: 16, 24 or 32 bytes.
  function automatic logic [2:0] value_lanes(input logic [1:0] size);
    value_lanes = 3'(size) + 3'd1;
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

  // ---- Sizes and comparisons
  // Bit i is set if there is a context i. As a table, `id < contexts` needs no carry chain.
  function automatic logic [31:0] known_ids(input int contexts);
    known_ids = 32'hffff_ffff >> (32 - contexts);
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

  // The lanes of the longest block or result, and the banks of a store that holds them.
  function automatic int stored_lanes(input logic raw_states);
    stored_lanes = raw_states ? STATE_LANES : BLOCK_LANES;
  endfunction

  function automatic int stored_banks(input int row_lanes, input logic raw_states);
    stored_banks = raw_states ? state_banks(row_lanes) : min(row_lanes, BLOCK_LANES);
  endfunction

  // The lane at a place in a store. An empty place gives STATE_LANES or more.
  function automatic int lane_at(input int row_lanes, input int row, input int bank);
    if (row >= rows(row_lanes)) lane_at = STATE_LANES;
    else if (bank == row_lanes) lane_at = STATE_LANES - 1 + row;
    else lane_at = row * row_lanes + bank;
  endfunction

  // The bits of an index below `count`.
  function automatic int index_w(input int count);
    index_w = count > 1 ? $clog2(count) : 1;
  endfunction
endpackage
