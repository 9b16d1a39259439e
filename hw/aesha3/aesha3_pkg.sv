// Constants that the coprocessor's modules share.
package aesha3_pkg;
  // s_axis_tuser[3:0].
  localparam logic [3:0] WIPE = 4'd1;
  localparam logic [3:0] AES_KEY = 4'd2;
  localparam logic [3:0] ENCRYPT = 4'd3;
  localparam logic [3:0] DECRYPT = 4'd4;
  localparam logic [3:0] CTR = 4'd5;
  localparam logic [3:0] HASH = 4'd6;
  localparam logic [3:0] HMAC_KEY = 4'd7;
  localparam logic [3:0] HMAC = 4'd8;

  // m_axis_tuser.
  localparam logic [2:0] CAUSE_NONE = 3'd0;
  localparam logic [2:0] CAUSE_UNKNOWN = 3'd1;
  localparam logic [2:0] CAUSE_NO_KEY = 3'd2;
  localparam logic [2:0] CAUSE_LENGTH = 3'd3;
  localparam logic [2:0] CAUSE_KEEP = 3'd4;

  // What the loader's buffer holds.
  localparam logic [1:0] COMMAND_STATUS = 2'd0;
  localparam logic [1:0] COMMAND_KEY = 2'd1;
  localparam logic [1:0] COMMAND_CIPHER = 2'd2;
  localparam logic [1:0] COMMAND_HASH = 2'd3;

  // With lanes of `w` bits: the most lanes in a block.
  function automatic int block_lanes(input int w);
    block_lanes = w == 64 ? 18 : 9;
  endfunction

  function automatic logic [4:0] last_block_lane(input int w, input logic [1:0] size);
    last_block_lane = w != 64 ? 5'd8 : size == 0 ? 5'd17 : size == 1 ? 5'd16 : size == 2 ? 5'd12 : 5'd8;
  endfunction

  function automatic logic [2:0] last_digest_lane(input int w, input logic [1:0] size);
    last_digest_lane = w != 64 || size == 3 ? 3'd7 : size == 2 ? 3'd5 : 3'd3;
  endfunction

  // Multiplication by x in AES's field.
  function automatic logic [7:0] xtime(input logic [7:0] value);
    xtime = {value[6:0], 1'b0} ^ (value[7] ? 8'h1b : 8'h00);
  endfunction
endpackage
