// Generated from hw/registers by `cargo xtask registers`.
// The RTL needs only some constants, and a field may have the name of a C++ function.
// verilator lint_save
// verilator lint_off UNUSEDPARAM
// verilator lint_off SYMRSVDWORD
package sha3pipe_descriptor_map_pkg;
  typedef struct packed {
    logic [63:0] address;
  } source_t;

  typedef struct packed {
    logic [63:0] address;
  } destination_t;

  typedef struct packed {
    logic [31:0] bytes;
  } length_t;

  typedef enum logic [3:0] {
    CONTROL_FUNCTION_SHA3_224 = 4'd1,
    CONTROL_FUNCTION_SHA3_256 = 4'd2,
    CONTROL_FUNCTION_SHA3_384 = 4'd3,
    CONTROL_FUNCTION_SHA3_512 = 4'd4,
    CONTROL_FUNCTION_SHAKE128 = 4'd5,
    CONTROL_FUNCTION_SHAKE256 = 4'd6,
    CONTROL_FUNCTION_KECCAK_256 = 4'd7,
    CONTROL_FUNCTION_CSHAKE128 = 4'd8,
    CONTROL_FUNCTION_CSHAKE256 = 4'd9
  } control_function_e;
  typedef enum logic [1:0] {
    CONTROL_HASH_CHAIN_NONE = 2'd0,
    CONTROL_HASH_CHAIN_BYTES_16 = 2'd1,
    CONTROL_HASH_CHAIN_BYTES_24 = 2'd2,
    CONTROL_HASH_CHAIN_BYTES_32 = 2'd3
  } control_hash_chain_e;
  typedef struct packed {
    logic [15:0] output_length;
    logic [2:0] reserved_13;
    logic advances;
    logic repeats;
    logic prf;
    control_hash_chain_e hash_chain;
    logic to_state;
    logic from_state;
    logic last;
    logic first;
    control_function_e func;
  } control_t;
  localparam logic [31:0] CONTROL_RESERVED = 32'h0000e000;

  typedef enum logic [7:0] {
    STATUS_CODE_PENDING = 8'd0,
    STATUS_CODE_DONE = 8'd1,
    STATUS_CODE_DESCRIPTOR_ERROR = 8'd2,
    STATUS_CODE_SOURCE_ERROR = 8'd3,
    STATUS_CODE_DESTINATION_ERROR = 8'd4,
    STATUS_CODE_BAD_FRAMING = 8'd5,
    STATUS_CODE_BAD_CONTROL = 8'd6,
    STATUS_CODE_BAD_ADDRESS = 8'd7,
    STATUS_CODE_LEFT_OUT = 8'd8,
    STATUS_CODE_BAD_STATE = 8'd9,
    STATUS_CODE_BAD_HASH_CHAIN = 8'd10
  } status_code_e;
  typedef struct packed {
    logic [23:0] reserved_8;
    status_code_e code;
  } status_t;
  localparam logic [31:0] STATUS_RESERVED = 32'hffffff00;

  typedef struct packed {
    logic [31:0] value;
  } user_t;

  typedef struct packed {
    user_t user;
    status_t status;
    control_t control;
    length_t length;
    destination_t destination;
    source_t source;
  } record_t;

  localparam int SOURCE_OFFSET = 0;
  localparam int DESTINATION_OFFSET = 8;
  localparam int LENGTH_OFFSET = 16;
  localparam int CONTROL_OFFSET = 20;
  localparam int STATUS_OFFSET = 24;
  localparam int USER_OFFSET = 28;
  localparam int BYTES = 32;
endpackage
// verilator lint_restore
