// Constants and records that the coprocessor's modules share. A lane is `W` bits, as in FIPS 202,
// and AES's data moves in pieces of that size too.
//
// For Yosys's own reader, other files write each item with its package, and import nothing.
package aesha3_pkg;
  // ---- The codes on the ports
  typedef enum logic [3:0] {
    WIPE = 4'd1,
    AES_KEY = 4'd2,
    ENCRYPT = 4'd3,
    DECRYPT = 4'd4,
    CTR = 4'd5,
    HASH = 4'd6,
    HMAC_KEY = 4'd7,
    HMAC = 4'd8
  } operation_e;

  // The sizes of a key, and of a hash.
  localparam logic [1:0] AES_128 = 2'd0;
  localparam logic [1:0] AES_256 = 2'd2;
  localparam logic [1:0] SHA3_224 = 2'd0;
  localparam logic [1:0] SHA3_256 = 2'd1;
  localparam logic [1:0] SHA3_384 = 2'd2;
  localparam logic [1:0] SHA3_512 = 2'd3;

  // s_axis_tuser.
  typedef struct packed {
    logic [1:0] size;
    operation_e operation;
  } user_t;

  // m_axis_tuser.
  typedef enum logic [2:0] {
    CAUSE_NONE = 3'd0,
    CAUSE_UNKNOWN = 3'd1,
    CAUSE_NO_KEY = 3'd2,
    CAUSE_LENGTH = 3'd3,
    CAUSE_KEEP = 3'd4
  } cause_e;

  // ---- Between the modules
  // What the loader's buffer holds.
  typedef enum logic [1:0] {
    COMMAND_STATUS,  // nothing: the reply is an empty beat with the cause
    COMMAND_KEY,
    COMMAND_CIPHER,
    COMMAND_HASH
  } command_e;

  // A group is the AES blocks that the units work on together. This travels with it.
  localparam int GROUP_LANES = 8;
  typedef struct packed {
    logic [7:0] last_keep;  // the bytes that count in its last lane
    logic [2:0] last_lane;
    logic       last;       // it ends its packet
    logic       is_ctr;     // the result is a key stream, which the emitter adds to the text
  } group_t;

  // This travels with a message.
  typedef struct packed {
    logic       returns;  // the digest goes back to the loader, for HMAC, and not to the port
    logic [1:0] size;
  } message_t;

  // Which of the four tables in an aesha3_table to read.
  typedef struct packed {
    logic inverse;
    logic unmixed;  // the S-box without MixColumns, as in the last round
  } table_t;

  // ---- Lengths, for lanes of `w` bits. Only 64-bit lanes have more than one hash.
  function automatic int longest_block_lanes(input int w);
    longest_block_lanes = w == 64 ? 18 : 9;
  endfunction

  function automatic logic [4:0] last_block_lane(input int w, input logic [1:0] size);
    if (w != 64 || size == SHA3_512) last_block_lane = 5'd8;
    else if (size == SHA3_384) last_block_lane = 5'd12;
    else if (size == SHA3_256) last_block_lane = 5'd16;
    else last_block_lane = 5'd17;
  endfunction

  function automatic logic [2:0] last_digest_lane(input int w, input logic [1:0] size);
    if (w != 64 || size == SHA3_512) last_digest_lane = 3'd7;
    else if (size == SHA3_384) last_digest_lane = 3'd5;
    else last_digest_lane = 3'd3;
  endfunction

  // The bytes that count in a digest's last lane. SHA3-224's ends half way through it.
  function automatic logic [7:0] last_digest_keep(input int w, input logic [1:0] size);
    last_digest_keep = w == 64 && size == SHA3_224 ? 8'h0f : 8'hff;
  endfunction

  // ---- AES
  function automatic logic [3:0] aes_rounds(input logic [1:0] size);
    aes_rounds = 4'd10 + {1'b0, size, 1'b0};
  endfunction

  // Multiplication by x in AES's field.
  function automatic logic [7:0] xtime(input logic [7:0] value);
    xtime = {value[6:0], 1'b0} ^ (value[7] ? 8'h1b : 8'h00);
  endfunction
endpackage
