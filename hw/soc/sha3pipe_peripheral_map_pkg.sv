// Generated from hw/registers by `cargo xtask registers`.
// The RTL needs only some constants, and a field may have the name of a C++ function.
// verilator lint_save
// verilator lint_off UNUSEDPARAM
// verilator lint_off SYMRSVDWORD
package sha3pipe_peripheral_map_pkg;
  // Word indices.
  typedef enum logic [3:0] {
    IDENTITY = 4'd0,
    FUNCTION = 4'd1,
    CONTROL = 4'd2,
    STATUS = 4'd3,
    DATA = 4'd4,
    DIGEST = 4'd5,
    INTERRUPT = 4'd6,
    CYCLES = 4'd7
  } register_e;

  typedef struct packed {
    logic [15:0] device;
    logic [15:0] version;
  } identity_t;
  localparam logic [31:0] IDENTITY_RESET = 32'h53330001;

  typedef enum logic [3:0] {
    FUNCTION_CODE_DEFAULT = 4'd0,
    FUNCTION_CODE_SHA3_224 = 4'd1,
    FUNCTION_CODE_SHA3_256 = 4'd2,
    FUNCTION_CODE_SHA3_384 = 4'd3,
    FUNCTION_CODE_SHA3_512 = 4'd4,
    FUNCTION_CODE_SHAKE128 = 4'd5,
    FUNCTION_CODE_SHAKE256 = 4'd6,
    FUNCTION_CODE_KECCAK_256 = 4'd7,
    FUNCTION_CODE_CSHAKE128 = 4'd8,
    FUNCTION_CODE_CSHAKE256 = 4'd9
  } function_code_e;
  typedef struct packed {
    logic [15:0] output_length;
    logic [11:0] reserved_4;
    function_code_e code;
  } function_t;
  localparam logic [31:0] FUNCTION_RESERVED = 32'h0000fff0;

  typedef struct packed {
    logic [28:0] reserved_3;
    logic clear_error;
    logic abort;
    logic finish;
  } control_t;
  localparam logic [31:0] CONTROL_RESERVED = 32'hfffffff8;

  typedef enum logic [2:0] {
    STATUS_CAUSE_NONE = 3'd0,
    STATUS_CAUSE_ADDRESS = 3'd1,
    STATUS_CAUSE_WIDTH = 3'd2,
    STATUS_CAUSE_VALUE = 3'd3,
    STATUS_CAUSE_ORDER = 3'd4
  } status_cause_e;
  typedef struct packed {
    logic [24:0] reserved_7;
    status_cause_e cause;
    logic error;
    logic done;
    logic busy;
    logic open;
  } status_t;
  localparam logic [31:0] STATUS_RESERVED = 32'hffffff80;

  typedef struct packed {
    logic [31:0] bytes;
  } data_t;

  typedef struct packed {
    logic [31:0] bytes;
  } digest_t;

  typedef struct packed {
    logic [27:0] reserved_4;
    logic error;
    logic done;
    logic [1:0] reserved_0;
  } interrupt_t;
  localparam logic [31:0] INTERRUPT_RESERVED = 32'hfffffff3;

  typedef struct packed {
    logic [31:0] count;
  } cycles_t;
endpackage
// verilator lint_restore
