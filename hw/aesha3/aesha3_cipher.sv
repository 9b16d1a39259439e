// The AES side: the units, the round keys and the count of rounds. The XORs are outside.
module aesha3_cipher #(
    parameter int W = 64,
    parameter bit EXTRAS = 1'b1
) (
    input  logic               clk_i,
    input  logic               rst_ni,
    input  logic               wipe_i,
    output logic               idle_o,
    input  logic [    8*W-1:0] block_i,  // a key, or a group with the first round key added
    // A key
    input  logic               expand_i,
    input  logic [        1:0] size_i,
    output logic               expanded_o,
    // A group
    input  logic               valid_i,
    input  logic               decrypt_i,
    input  aesha3_pkg::group_t group_i,
    output logic               taken_o,
    // The first round key, a lane at a time, for the loader
    input  logic [        2:0] lane_i,
    output logic [      W-1:0] whitening_o,
    // To the XOR network, and back from it
    output logic [   16*W-1:0] terms_o,
    output logic [       63:0] key_o,
    input  logic [    4*W-1:0] mixed_i,
    // The result, which holds until it is released
    output logic               full_o,
    output logic [    8*W-1:0] result_o,
    output aesha3_pkg::group_t group_o,
    input  logic               release_i
);
  localparam int KEY_WORDS = EXTRAS ? 8 : 4;

  logic [1:0] size_q;
  logic busy_q;
  logic decrypt_q;
  logic [3:0] round_q;  // the number of its key, so decryption counts down
  logic first_round_q;
  logic second_half_q;  // a round takes two cycles, each for two columns
  logic [1:0] arrives_q;  // a bit for each half of the result, as it leaves the network
  aesha3_pkg::group_t group_q;

  logic [1:0] size;
  logic [3:0] rounds;
  assign size = EXTRAS ? size_q : aesha3_pkg::AES_128;
  assign rounds = aesha3_pkg::aes_rounds(size);

  // ---- The rounds. The last one waits until there is room for its result.
  logic last_round;
  logic advance;
  logic start;
  assign last_round = busy_q && round_q == (decrypt_q ? 4'd0 : rounds);
  assign advance = !(last_round && !second_half_q && full_o);
  assign start = valid_i && (!busy_q || (last_round && second_half_q));
  assign taken_o = first_round_q && second_half_q;
  assign idle_o = !busy_q && arrives_q == '0 && !full_o;

  always_ff @(posedge clk_i) begin
    if (expand_i) size_q <= size_i;
    if (busy_q && advance) second_half_q <= !second_half_q;

    if (start) begin
      busy_q <= 1'b1;
      first_round_q <= 1'b1;
      decrypt_q <= decrypt_i;
      group_q <= group_i;
      round_q <= decrypt_i ? rounds - 1'b1 : 4'd1;
    end else if (second_half_q) begin
      busy_q <= !last_round;
      first_round_q <= 1'b0;
      round_q <= round_q + (decrypt_q ? -4'd1 : 4'd1);
    end

    arrives_q[0] <= last_round && !second_half_q && advance;
    arrives_q[1] <= arrives_q[0];
    if (arrives_q[0]) group_o <= group_q;
    full_o <= arrives_q[1] || (full_o && !release_i);

    if (!rst_ni) begin
      busy_q <= 1'b0;
      first_round_q <= 1'b0;
      second_half_q <= 1'b0;
      arrives_q <= '0;
      full_o <= 1'b0;
    end
  end

  // ---- The keys. While it expands one, the schedule has the round keys and the first unit to itself.
  logic expanding;
  logic [31:0] word;
  logic schedule_looks_up;
  aesha3_pkg::table_t schedule_table;
  logic schedule_reads;
  logic schedule_writes;
  logic schedule_inverse;
  logic [3:0] schedule_round;
  logic schedule_second_half;
  logic odd_column;
  logic outermost;
  aesha3_schedule #(.WORDS(KEY_WORDS)) u_schedule (
      .clk_i,
      .rst_ni,
      .start_i(expand_i),
      .size_i(size),
      .key_i(block_i[32*KEY_WORDS-1:0]),
      .busy_o(expanding),
      .done_o(expanded_o),
      .word_o(word),
      .look_up_o(schedule_looks_up),
      .table_o(schedule_table),
      .mixed_i(mixed_i[63:0]),
      .read_o(schedule_reads),
      .write_o(schedule_writes),
      .inverse_o(schedule_inverse),
      .round_o(schedule_round),
      .second_half_o(schedule_second_half),
      .odd_column_o(odd_column),
      .outermost_o(outermost)
  );

  aesha3_round_keys #(.W(W)) u_round_keys (
      .clk_i,
      .inverse_i(expanding ? schedule_inverse : decrypt_q),
      .round_i(expanding ? schedule_round : round_q),
      .second_half_i(expanding ? schedule_second_half : second_half_q),
      .write_i(schedule_writes),
      .odd_column_i(odd_column),
      .outermost_i(outermost),
      .word_i(word),
      .read_i(advance),
      .off_i(!(busy_q || schedule_reads)),
      .key_o,
      .decrypt_i,
      .lane_i,
      .whitening_o
  );

  // ---- The units, one for each block of a group
  aesha3_pkg::table_t round_table;
  assign round_table.inverse = decrypt_q;
  assign round_table.unmixed = last_round;

  for (genvar u = 0; u < W / 16; u++) begin : g_unit
    logic [255:0] terms;
    aesha3_unit #(.LENDS(u == 0)) u_unit (
        .clk_i,
        .enable_i(advance),
        .off_i(!(busy_q || schedule_looks_up)),
        .table_i(expanding ? schedule_table : round_table),
        .decrypt_i(decrypt_q),
        .second_half_i(second_half_q),
        .first_round_i(first_round_q),
        .block_i(block_i[128*u+:128]),
        .borrow_i(expanding),
        .word_i(word),
        .mixed_i(mixed_i[64*u+:64]),
        .terms_o(terms)
    );
    for (genvar row = 0; row < 4; row++) begin : g_row
      assign terms_o[4*W*row+64*u+:64] = terms[64*row+:64];
    end
    for (genvar half = 0; half < 2; half++) begin : g_half
      always_ff @(posedge clk_i) begin
        if (wipe_i) result_o[128*u+64*half+:64] <= '0;
        else if (arrives_q[half]) result_o[128*u+64*half+:64] <= mixed_i[64*u+:64];
      end
    end
  end
endmodule
