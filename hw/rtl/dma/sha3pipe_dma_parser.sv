// Checks each descriptor and groups them into messages, in three pipeline steps. A message is
// passed on only when all its descriptors are on chip, so nothing of a malformed one is read.
module sha3pipe_dma_parser #(
    parameter int DATA_W  = 64,
    parameter int ADDR_W  = 32,
    parameter int INDEX_W = 9,
    parameter int PIECE_W = 3,
    parameter bit RAW_STATES = 1'b0,
    parameter bit HASH_CHAINS = 1'b0
) (
    input  logic                       clk_i,
    input  logic                       rst_ni,
    // The ring. The lowest bits of a slot's address say where it lies in a bus word.
    input  logic [1:0]                 base_i,
    input  logic [1:0]                 mask_i,
    input  sha3pipe_dma_pkg::number_t  tail_i,
    output sha3pipe_dma_pkg::number_t  parsed_o,
    output logic                       finished_o,         // all before the tail is passed on
    // A word from the read port
    input  logic                       valid_i,
    input  logic [DATA_W-1:0]          data_i,
    input  logic                       error_i,
    input  logic                       last_i,
    // The source of descriptor number parsed_o
    output logic                       descriptor_o,
    output logic [ADDR_W-1:0]          first_byte_o,
    output logic [ADDR_W-1:0]          last_byte_o,
    output logic                       is_empty_o,
    output logic                       is_last_o,
    output logic                       is_steps_o,
    output logic                       advances_o,
    // A message
    output logic                       message_o,
    output sha3pipe_dma_pkg::outcome_t outcome_o,
    output sha3pipe_dma_pkg::header_t  header_o,
    output logic [15:0]                repetitions_o,      // 0 if it is not repeated
    output logic [ADDR_W-1:0]          destination_o,
    output logic [PIECE_W-1:0]         destination_end_o   // the low bits of its last byte's address
);
  localparam int LANES = (DATA_W + 63) / 64;  // not 0, so that a narrow bus gets its error message
  localparam int RECORD_W = 8 * sha3pipe_descriptor_map_pkg::BYTES;
  localparam int READ_LANES = sha3pipe_descriptor_map_pkg::STATUS_OFFSET / 8;
  localparam bit IS_ONE_WORD = LANES >= READ_LANES;
  localparam int PER_WORD = DATA_W > RECORD_W ? DATA_W / RECORD_W : 1;
  localparam int SHOWN_W = DATA_W / PER_WORD;
  localparam int REPEATED_W = sha3pipe_dma_pkg::REPEATED_W;

  // ---- Collect the lanes before its status
  logic [1:0] word_q, received_q, place;
  logic [SHOWN_W-1:0] shown;
  logic [64*READ_LANES-1:0] lanes_q;
  logic collected_q, error_q;

  assign place = (base_i + (received_q & mask_i)) & 2'(PER_WORD - 1);
  assign shown = data_i[SHOWN_W*place+:SHOWN_W];

  // A lane that is kept for some cycles must not take a message's bytes, which a reset would leave.
  for (genvar lane = 0; lane < READ_LANES; lane++) begin : g_lane
    logic takes;
    assign takes = IS_ONE_WORD || (valid_i && word_q == 2'(lane / LANES));
    always_ff @(posedge clk_i) if (takes) lanes_q[64*lane+:64] <= shown[64*(lane%LANES)+:64];
  end

  always_ff @(posedge clk_i) begin
    collected_q <= valid_i && last_i;
    if (valid_i) begin
      word_q  <= last_i || IS_ONE_WORD ? '0 : word_q + 1'b1;
      error_q <= error_i || (word_q != '0 && error_q);
      if (last_i) received_q <= received_q + 1'b1;
    end
    if (!rst_ni) begin
      collected_q <= 1'b0;
      word_q <= '0;
      received_q <= '0;
    end
  end

  // ---- Check it by itself
  sha3pipe_descriptor_map_pkg::record_t record;
  sha3pipe_descriptor_map_pkg::control_t control;
  sha3pipe_pkg::options_t options;
  logic [63:0] source, destination;
  logic [31:0] length;
  logic [15:0] repetitions;
  logic [ADDR_W-1:0] last_byte, destination_end;
  logic source_wraps, destination_wraps, unused_bits;
  logic repeats, advances, is_steps, has_function, has_output, asks_state, asks_hash_chains;

  assign record = RECORD_W'(lanes_q);
  assign control = record.control;
  assign unused_bits = ^{shown, record, destination_end};

  assign asks_state = control.from_state || control.to_state;
  assign asks_hash_chains = control.hash_chain != '0 || control.prf || control.repeats || control.advances;
  assign options.from_state = RAW_STATES && control.from_state;
  assign options.to_state = RAW_STATES && control.to_state;
  assign options.hash_chain_size = HASH_CHAINS ? control.hash_chain : 2'd0;
  assign options.has_prf = HASH_CHAINS && control.prf;
  assign repeats = HASH_CHAINS && control.first && control.repeats;
  assign advances = HASH_CHAINS && control.advances;
  assign is_steps = control.first && options.hash_chain_size != '0;

  assign source = record.source.address;
  assign destination = record.destination.address;
  assign length = repeats ? 32'(record.length.bytes[15:0]) : record.length.bytes;
  assign repetitions = repeats ? record.length.bytes[31:16] : '0;
  assign {source_wraps, last_byte} = {1'b0, source[ADDR_W-1:0]} + (ADDR_W + 1)'(32'(length - 1'b1));
  assign {destination_wraps, destination_end} =
      {1'b0, destination[ADDR_W-1:0]} + (ADDR_W + 1)'(16'(control.output_length - 1'b1));

  assign has_function = control.func != '0 && sha3pipe_pkg::is_known(control.func);

  always_comb
    if (is_steps) has_output = control.output_length == 16'(sha3pipe_pkg::value_lanes(control.hash_chain)) << 3;
    else if (options.to_state) has_output = control.output_length == 16'(sha3pipe_pkg::STATE_W / 8);
    else if (sha3pipe_pkg::is_extendable(control.func)) has_output = control.output_length != '0;
    else has_output = control.output_length == sha3pipe_pkg::default_out_len(control.func);

  typedef struct packed {
    logic unreadable;
    logic bits;  // a reserved one is set, or the function is unknown
    logic left_out;
    logic output_length;
    logic repetition;  // there is none, or the stride is too long
    logic steps;  // they are not two aligned bytes, which are always one burst
    logic source;
    logic destination;
  } faults_t;

  faults_t faults_q;
  sha3pipe_dma_pkg::header_t header_q;
  logic [15:0] repetitions_q;
  logic [ADDR_W-1:0] destination_q;
  logic [PIECE_W-1:0] destination_end_q;
  logic is_first_q;

  always_ff @(posedge clk_i) begin
    descriptor_o <= rst_ni && collected_q;
    first_byte_o <= source[ADDR_W-1:0];
    last_byte_o <= last_byte;
    is_empty_o <= length == '0;
    is_steps_o <= is_steps;
    advances_o <= advances;
    // Nobody knows where the message of an unreadable descriptor ends, so it ends here.
    is_first_q <= control.first && !error_q;
    is_last_o <= control.last || error_q;

    header_q.out_len <= control.output_length;
    header_q.options <= options;
    header_q.func <= control.func;
    repetitions_q <= repetitions;
    destination_q <= destination[ADDR_W-1:0];
    destination_end_q <= destination_end[PIECE_W-1:0];

    faults_q.unreadable <= error_q;
    faults_q.bits <= (control & sha3pipe_descriptor_map_pkg::CONTROL_RESERVED) != '0 || (control.first && !has_function);
    faults_q.left_out <= (asks_state && !RAW_STATES) || (asks_hash_chains && !HASH_CHAINS);
    faults_q.output_length <= control.first && !has_output;
    faults_q.repetition <= (repeats && repetitions == '0) || (advances && length[31:16] != '0);
    faults_q.steps <= is_steps && (length != 32'd2 || source[0]);
    faults_q.source <= source >> ADDR_W != '0 || source_wraps;
    faults_q.destination <= destination >> ADDR_W != '0 || destination_wraps;
  end

  // ---- Join it to its message
  typedef enum logic [1:0] {
    NONE,
    OPEN,   // it has had no LAST
    CLOSED  // it has just had it, and is passed on
  } message_e;

  message_e message_q;
  sha3pipe_dma_pkg::status_e status_d, status_q;
  sha3pipe_dma_pkg::number_t first_q, last_q;
  logic after_unreadable_q, is_open, at_tail, fills_the_copy, starts, cuts_short;
  logic fills_the_repeater, unused_first;

  assign is_open = message_q == OPEN;
  assign at_tail = parsed_o == tail_i;
  assign fills_the_copy = parsed_o[INDEX_W-1:0] == first_q[INDEX_W-1:0];
  assign fills_the_repeater = !starts && repetitions_o != '0 && parsed_o[REPEATED_W-1:0] == first_q[REPEATED_W-1:0];
  assign unused_first = ^first_q;
  assign starts = is_first_q || !is_open;
  assign cuts_short = is_open && (descriptor_o ? is_first_q : at_tail || fills_the_copy);

  assign finished_o = at_tail && message_q == NONE;
  assign message_o = message_q == CLOSED || cuts_short;
  assign outcome_o.last = last_q;
  assign outcome_o.status = is_open && status_q == sha3pipe_dma_pkg::PENDING ? sha3pipe_dma_pkg::BAD_FRAMING : status_q;

  always_comb
    if (!starts && status_q != sha3pipe_dma_pkg::PENDING) status_d = status_q;
    else if (faults_q.unreadable) status_d = sha3pipe_dma_pkg::DESCRIPTOR_ERROR;
    else if (after_unreadable_q && !is_first_q) status_d = sha3pipe_dma_pkg::DESCRIPTOR_ERROR;
    else if (!is_open && !is_first_q) status_d = sha3pipe_dma_pkg::BAD_FRAMING;
    else if (faults_q.left_out) status_d = sha3pipe_dma_pkg::LEFT_OUT;
    else if (faults_q.bits || faults_q.output_length) status_d = sha3pipe_dma_pkg::BAD_CONTROL;
    else if (faults_q.repetition || fills_the_repeater) status_d = sha3pipe_dma_pkg::BAD_CONTROL;
    else if (faults_q.steps) status_d = sha3pipe_dma_pkg::BAD_HASH_CHAIN;
    else if (faults_q.source && !is_empty_o) status_d = sha3pipe_dma_pkg::BAD_ADDRESS;
    else if (faults_q.destination && is_first_q) status_d = sha3pipe_dma_pkg::BAD_ADDRESS;
    else status_d = sha3pipe_dma_pkg::PENDING;

  always_ff @(posedge clk_i) begin
    if (message_o) message_q <= NONE;
    if (descriptor_o) begin
      message_q <= is_last_o ? CLOSED : OPEN;
      status_q <= status_d;
      after_unreadable_q <= faults_q.unreadable;
      last_q <= parsed_o;
      parsed_o <= parsed_o + 1'b1;
    end
    if (descriptor_o && starts) begin
      first_q <= parsed_o;
      header_o <= header_q;
      repetitions_o <= repetitions_q;
      destination_o <= destination_q;
      destination_end_o <= destination_end_q;
    end
    if (!rst_ni) begin
      message_q <= NONE;
      after_unreadable_q <= 1'b0;
      parsed_o <= '0;
    end
  end
endmodule
