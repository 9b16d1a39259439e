// Checks each descriptor and groups them into messages, in three pipeline steps. A message is
// passed on only when all its descriptors are on chip, so nothing of a malformed one is read.
module sha3pipe_dma_parser #(
    parameter int DATA_W  = 64,
    parameter int ADDR_W  = 32,
    parameter int INDEX_W = 9
) (
    input  logic                                  clk_i,
    input  logic                                  rst_ni,
    input  logic [                           1:0] base_i,           // bits 6:5 of the ring's address
    input  logic [                           1:0] mask_i,
    input  logic [                     INDEX_W:0] tail_i,
    output logic [                     INDEX_W:0] parsed_o,
    output logic                                  finished_o,       // all before the tail is passed on
    // From the read port
    input  logic                                  valid_i,
    input  logic [                    DATA_W-1:0] data_i,
    input  logic                                  error_i,
    input  logic                                  last_i,
    // Descriptor number parsed_o
    output logic                                  descriptor_o,
    output logic [                    ADDR_W-1:0] source_o,
    output logic [                    ADDR_W-1:0] source_end_o,     // its last byte
    output logic                                  empty_o,
    output logic                                  last_o,
    // A message
    output logic                                  message_o,
    output logic [                   INDEX_W-1:0] first_index_o,
    output logic [                   INDEX_W-1:0] last_index_o,
    output logic [sha3pipe_dma_pkg::HEADER_W-1:0] header_o,
    output logic [                    ADDR_W-1:0] destination_o,
    output logic [                           2:0] destination_end_o,  // of its last byte's address
    output logic [                           2:0] status_o
);
  localparam int LANES = (DATA_W + 63) / 64;  // not 0, so that a narrow bus gets its error message
  localparam int PER_WORD = LANES > 4 ? LANES / 4 : 1;
  localparam int SHOWN_W = LANES > 4 ? 256 : DATA_W;

  // ---- Collect its three lanes
  logic [1:0] beat_q, received_q, place;
  logic [SHOWN_W-1:0] shown;
  logic [191:0] lanes_q;
  logic collected_q, error_q, unused_shown;

  assign place = (base_i + (received_q & mask_i)) & 2'(PER_WORD - 1);
  assign shown = data_i[SHOWN_W*place+:SHOWN_W];
  assign unused_shown = ^shown;

  // A lane that is kept for some cycles must not take a message's bytes, which a reset would leave.
  for (genvar lane = 0; lane < 3; lane++) begin : g_lane
    always_ff @(posedge clk_i)
      if (LANES > 2 || (valid_i && beat_q == 2'(lane / LANES))) lanes_q[64*lane+:64] <= shown[64*(lane%LANES)+:64];
  end

  always_ff @(posedge clk_i) begin
    collected_q <= valid_i && last_i;
    if (valid_i) begin
      beat_q  <= last_i || LANES > 2 ? '0 : beat_q + 1'b1;
      error_q <= error_i || (beat_q != '0 && error_q);
      if (last_i) received_q <= received_q + 1'b1;
    end
    if (!rst_ni) {collected_q, beat_q, received_q} <= '0;
  end

  // ---- Check it by itself
  logic [63:0] source, destination;
  logic [31:0] length;
  logic [15:0] out_len;
  logic [10:0] reserved;
  logic [2:0] func;
  logic first, last, is_shake;
  logic [ADDR_W:0] source_end, destination_end;

  assign {out_len, reserved[10:1], last, first, reserved[0], func, length, destination, source} = lanes_q;
  assign is_shake = func == sha3pipe_pkg::SHAKE128 || func == sha3pipe_pkg::SHAKE256;
  assign source_end = {1'b0, source[ADDR_W-1:0]} + (ADDR_W + 1)'(32'(length - 1'b1));
  assign destination_end = {1'b0, destination[ADDR_W-1:0]} + (ADDR_W + 1)'(16'(out_len - 1'b1));

  logic first_q, unreadable_q, bad_bits_q, bad_out_len_q, bad_source_q, bad_destination_q, unused_end;
  logic [sha3pipe_dma_pkg::HEADER_W-1:0] header_q;
  logic [ADDR_W-1:0] destination_q;
  logic [2:0] destination_end_q;
  assign unused_end = ^destination_end;

  always_ff @(posedge clk_i) begin
    descriptor_o <= rst_ni && collected_q;
    {source_o, source_end_o, empty_o} <= {source[ADDR_W-1:0], source_end[ADDR_W-1:0], length == '0};
    {header_q, destination_q, destination_end_q} <= {out_len, func, destination[ADDR_W-1:0], destination_end[2:0]};
    // Nobody knows where the message of an unreadable descriptor ends, so it ends here.
    {unreadable_q, first_q, last_o} <= {error_q, first && !error_q, last || error_q};
    bad_bits_q <= reserved != '0 || (first && func == '0);
    bad_out_len_q <= first && (is_shake ? out_len == '0 : out_len != sha3pipe_pkg::default_out_len(func));
    bad_source_q <= source >> ADDR_W != '0 || source_end[ADDR_W];
    bad_destination_q <= destination >> ADDR_W != '0 || destination_end[ADDR_W];
  end

  // ---- Join it to its message
  logic open_q, closed_q, after_unreadable_q, at_tail, starts, cut_short;
  logic [2:0] status_q, status;

  assign at_tail = parsed_o == tail_i;
  assign starts = first_q || !open_q;
  assign cut_short = open_q && (descriptor_o ? first_q : at_tail);
  assign message_o = closed_q || cut_short;
  assign status_o = open_q && status_q == sha3pipe_dma_pkg::PENDING ? sha3pipe_dma_pkg::BAD_FRAMING : status_q;
  assign finished_o = at_tail && !open_q && !closed_q;

  always_comb
    if (!starts && status_q != sha3pipe_dma_pkg::PENDING) status = status_q;
    else if (unreadable_q || (after_unreadable_q && !first_q)) status = sha3pipe_dma_pkg::DESCRIPTOR_ERROR;
    else if (!open_q && !first_q) status = sha3pipe_dma_pkg::BAD_FRAMING;
    else if (bad_bits_q || bad_out_len_q) status = sha3pipe_dma_pkg::BAD_CONTROL;
    else if ((bad_source_q && !empty_o) || (bad_destination_q && first_q)) status = sha3pipe_dma_pkg::BAD_ADDRESS;
    else status = sha3pipe_dma_pkg::PENDING;

  always_ff @(posedge clk_i) begin
    closed_q <= descriptor_o && last_o;
    if (cut_short) open_q <= 1'b0;
    if (descriptor_o) begin
      {open_q, after_unreadable_q, status_q} <= {!last_o, unreadable_q, status};
      last_index_o <= parsed_o[INDEX_W-1:0];
      parsed_o <= parsed_o + 1'b1;
    end
    if (descriptor_o && starts) begin
      first_index_o <= parsed_o[INDEX_W-1:0];
      {header_o, destination_o, destination_end_o} <= {header_q, destination_q, destination_end_q};
    end
    if (!rst_ni) {open_q, closed_q, after_unreadable_q, parsed_o} <= '0;
  end
endmodule
