// The constants and records that the modules of sha3pipe_dma share.
package sha3pipe_dma_pkg;
  // On both address channels.
  localparam logic MESSAGE_ID = 1'b0;  // messages and digests
  localparam logic RING_ID = 1'b1;  // descriptors and statuses

  // A read burst stays in one aligned group of 2 ** BURST_W bus words, and so in one 4 KiB page.
  localparam int BURST_W = 4;
  // The read buffer holds 2 ** BUFFER_W bus words.
  localparam int BUFFER_W = 8;
  // A descriptor lies at a multiple of 2 ** SLOT_W bytes.
  localparam int SLOT_W = 5;
  // A repeated message has at most 2 ** REPEATED_W descriptors.
  localparam int REPEATED_W = 4;

  // Descriptors are numbered from the start, as in TAIL.
  typedef logic [15:0] number_t;
  // A byte's place in a bus word or a beat. Narrower buses leave the high bits zero.
  typedef logic [6:0] offset_t;

  // A message is PENDING until something fails.
  typedef enum logic [3:0] {
    PENDING,
    DONE,
    DESCRIPTOR_ERROR,
    SOURCE_ERROR,
    DESTINATION_ERROR,
    BAD_FRAMING,
    BAD_CONTROL,
    BAD_ADDRESS,
    LEFT_OUT,
    BAD_STATE,
    BAD_HASH_CHAIN
  } status_e;

  // In the order in which they follow each other.
  typedef enum logic [2:0] {
    STOPPED,
    RUNNING,
    DRAINING,   // open bursts end, and none begins
    RESETTING,  // for one cycle
    ERASING     // for as many cycles as the read buffer has words
  } state_e;

  // What the engine needs with a message's first beat.
  typedef struct packed {
    logic [15:0] out_len;
    logic [4:0]  options;  // a sha3pipe_pkg::options_t
    logic [3:0]  func;
  } header_t;

  // What becomes of a message, and where that is to be written.
  typedef struct packed {
    number_t last;    // its last descriptor. The first follows the last of the message before
    status_e status;
  } outcome_t;

  // Consecutive bytes of a message, and how they go from bus words into the engine's beats.
  typedef struct packed {
    logic [4:0]         id;        // the message's context
    header_t            header;
    logic [BURST_W-1:0] length;    // its words, less one
    offset_t            from;      // its first byte's place in a beat
    offset_t            to;        // and its last byte's
    offset_t            shift;     // from a byte's place in a word to its place in a beat
    logic               primes;    // its first word fills no beat by itself, and waits for the next
    logic               flushes;   // its last byte needs a step after the last word
    logic               is_empty;  // it has no bytes, and is not read
    logic               is_steps;  // its two bytes are a hash chain's first index and steps, and are not hashed
    logic               ends;      // the message ends with it, or one repetition does
    logic               failed;    // the message has a malformed descriptor
  } burst_t;

  // What comes with some bytes of a digest.
  typedef struct packed {
    outcome_t outcome;      // counts only if it has failed
    logic     ends_digest;
    logic     is_final;     // the message has no more, and no further digest
    logic     failed;       // it is not to be written
  } piece_t;

  // The bytes of a digest that are aligned in one cycle. Half a bus word keeps up with SHAKE128
  // in about half the logic.
  function automatic int piece_bytes(input int data_w);
    piece_bytes = data_w > 64 ? data_w / 16 : 8;
  endfunction
endpackage
