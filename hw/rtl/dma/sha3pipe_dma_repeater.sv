// Counts the repetitions of a message, and moves its sources and its destination on for each.
// The scheduler reads a repeated message without a break, so there is only ever one to remember.
module sha3pipe_dma_repeater #(
    parameter int ADDR_W  = 32,
    parameter int PIECE_W = 3
) (
    input  logic                      clk_i,
    // The scheduler comes to a message, or to the next repetition
    input  logic                      picks_i,
    input  logic [15:0]               repetitions_i,  // below 2 if the message is read once
    input  logic                      restarts_i,
    output logic                      is_repeated_o,
    output logic                      has_more_o,     // another repetition follows this one
    output sha3pipe_dma_pkg::number_t first_o,        // the message's first descriptor
    // It looks a descriptor up
    input  logic                      looks_up_i,
    input  sha3pipe_dma_pkg::number_t look_up_i,
    input  logic                      for_pick_i,
    input  logic                      for_restart_i,
    // It loads that descriptor
    input  logic                      loads_i,
    input  logic [ADDR_W-1:0]         first_byte_i,
    input  logic [ADDR_W-1:0]         last_byte_i,
    input  logic                      advances_i,
    output logic [ADDR_W-1:0]         first_byte_o,
    output logic                      wraps_o,
    output logic [ADDR_W-1:0]         last_byte_o,    // from the next cycle on
    // The places in a piece of the digest's first and last byte. The cutter counts the pieces.
    input  logic [PIECE_W-1:0]        digest_start_i,
    input  logic [PIECE_W-1:0]        digest_end_i,
    output logic [PIECE_W-1:0]        digest_start_o,
    output logic [PIECE_W-1:0]        digest_end_o
);
  localparam int PLACE_W = sha3pipe_dma_pkg::REPEATED_W;

  // ---- The repetitions
  logic [15:0] repetitions_q;
  logic [15:0] begun_q;
  logic has_restarted_q;

  assign is_repeated_o = repetitions_q > 16'd1;

  always_ff @(posedge clk_i) begin
    // A repetition takes three cycles or more, so this is in time.
    has_more_o <= is_repeated_o && begun_q != repetitions_q;
    if (picks_i) begin
      repetitions_q <= repetitions_i;
      begun_q <= 16'd1;
      has_restarted_q <= 1'b0;
      first_o <= look_up_i;
    end else if (restarts_i) begin
      begun_q <= begun_q + 1'b1;
      has_restarted_q <= 1'b1;
    end
  end

  // ---- How far each source has moved. Both factors are below 2 ** 16.
  logic [31:0] offset_q, stored_offset;
  logic [15:0] stride_q;
  logic [PLACE_W-1:0] place_q;
  logic [ADDR_W-1:0] last_byte;
  logic loaded_q, is_later;

  assign is_later = !for_pick_i && (for_restart_i || has_restarted_q);
  assign first_byte_o = first_byte_i + ADDR_W'(offset_q);
  assign {wraps_o, last_byte} = {1'b0, last_byte_i} + (ADDR_W + 1)'(offset_q);

  sha3pipe_lut_ram #(.WIDTH($bits(offset_q)), .DEPTH(2 ** PLACE_W)) u_offsets (
      .clk_i,
      .write_i(loaded_q),
      .write_addr_i(place_q),
      .write_data_i(offset_q + 32'(stride_q)),
      .read_addr_i(look_up_i[PLACE_W-1:0]),
      .read_data_o(stored_offset)
  );

  always_ff @(posedge clk_i) begin
    if (looks_up_i) begin
      place_q  <= look_up_i[PLACE_W-1:0];
      offset_q <= is_later ? stored_offset : '0;
    end
    if (loads_i) last_byte_o <= last_byte;
    loaded_q <= loads_i;
    stride_q <= advances_i ? last_byte_i[15:0] - first_byte_i[15:0] + 1'b1 : '0;
  end

  // ---- How far the digest has moved within a piece
  logic [PIECE_W-1:0] moved_q;

  assign digest_start_o = digest_start_i + moved_q;
  assign digest_end_o = digest_end_i + moved_q;

  always_ff @(posedge clk_i)
    if (picks_i) moved_q <= '0;
    else if (restarts_i) moved_q <= digest_end_o + 1'b1 - digest_start_i;
endmodule
