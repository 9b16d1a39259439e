// Generated from hw/registers by `cargo xtask registers`.
// The RTL needs only some constants, and a field may have the name of a C++ function.
// verilator lint_save
// verilator lint_off UNUSEDPARAM
// verilator lint_off SYMRSVDWORD
package sha3pipe_dma_map_pkg;
  // Word indices.
  typedef enum logic [3:0] {
    IDENTITY = 4'd0,
    CAPABILITIES = 4'd1,
    CONTROL = 4'd2,
    STATUS = 4'd3,
    INTERRUPT = 4'd4,
    RING_ORDER = 4'd5,
    RING_LOW = 4'd6,
    RING_HIGH = 4'd7,
    TAIL = 4'd8
  } register_e;

  typedef struct packed {
    logic [15:0] device;
    logic [15:0] version;
  } identity_t;
  localparam logic [31:0] IDENTITY_RESET = 32'h53440001;

  typedef struct packed {
    logic [5:0] reserved_26;
    logic hash_chains;
    logic raw_states;
    logic [7:0] word_bytes;
    logic [7:0] address_bits;
    logic [7:0] max_order;
  } capabilities_t;
  localparam logic [31:0] CAPABILITIES_RESERVED = 32'hfc000000;

  typedef struct packed {
    logic [25:0] reserved_6;
    logic clear_refused;
    logic clear_status_lost;
    logic clear_completed;
    logic reserved_2;
    logic stop;
    logic start;
  } control_t;
  localparam logic [31:0] CONTROL_RESERVED = 32'hffffffc4;

  typedef struct packed {
    logic [25:0] reserved_6;
    logic refused;
    logic status_lost;
    logic completed;
    logic idle;
    logic stopped;
    logic running;
  } status_t;
  localparam logic [31:0] STATUS_RESERVED = 32'hffffffc0;

  typedef struct packed {
    logic [25:0] reserved_6;
    logic refused;
    logic status_lost;
    logic completed;
    logic idle;
    logic stopped;
    logic reserved_0;
  } interrupt_t;
  localparam logic [31:0] INTERRUPT_RESERVED = 32'hffffffc1;

  typedef struct packed {
    logic [27:0] reserved_4;
    logic [3:0] order;
  } ring_order_t;
  localparam logic [31:0] RING_ORDER_RESERVED = 32'hfffffff0;

  typedef struct packed {
    logic [26:0] address;
    logic [4:0] reserved_0;
  } ring_low_t;
  localparam logic [31:0] RING_LOW_RESERVED = 32'h0000001f;

  typedef struct packed {
    logic [31:0] address;
  } ring_high_t;

  typedef struct packed {
    logic [15:0] reserved_16;
    logic [15:0] count;
  } tail_t;
  localparam logic [31:0] TAIL_RESERVED = 32'hffff0000;
endpackage
// verilator lint_restore
