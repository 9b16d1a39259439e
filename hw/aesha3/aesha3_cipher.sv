// The AES side: the units, the round keys and the count of rounds. The XORs are outside.
module aesha3_cipher #(
    parameter int W = 64,
    parameter bit EXTRAS = 1'b1
) (
    input  logic            clk_i,
    input  logic            rst_ni,
    input  logic            wipe_i,
    input  logic [ 8*W-1:0] block_i,      // a key, or blocks with the first round key added
    input  logic            expand_i,
    input  logic [     1:0] size_i,
    output logic            expanded_o,
    input  logic            valid_i,
    input  logic            decrypt_i,
    input  logic [ W/8+4:0] tag_i,        // travels with the blocks
    output logic            taken_o,
    output logic            idle_o,
    // The first round key, a lane at a time, for the loader.
    input  logic [     2:0] lane_i,
    output logic [   W-1:0] whitening_o,
    output logic [16*W-1:0] terms_o,
    output logic [    63:0] key_o,
    input  logic [ 4*W-1:0] mixed_i,
    output logic            full_o,
    output logic [ 8*W-1:0] result_o,
    output logic [ W/8+4:0] tag_o,
    input  logic            release_i
);
  localparam int KEY_WORDS = EXTRAS ? 8 : 4;

  logic busy_q, half_q, load_q, decrypt_q;
  logic [1:0] size_q, size, arrives_q;
  logic [3:0] round_q, rounds;
  logic [W/8+4:0] tag_q;
  assign size = EXTRAS ? size_q : 2'd0;
  assign rounds = 4'd10 + {1'b0, size, 1'b0};

  logic expanding, look_up, read, write, outermost;
  logic [1:0] select, column;
  logic [5:0] schedule_address;
  logic [31:0] word;
  aesha3_schedule #(.WORDS(KEY_WORDS)) u_schedule (
      .clk_i,
      .rst_ni,
      .start_i(expand_i),
      .size_i(size),
      .key_i(block_i[32*KEY_WORDS-1:0]),
      .mixed_i(mixed_i[63:0]),
      .busy_o(expanding),
      .done_o(expanded_o),
      .word_o(word),
      .look_up_o(look_up),
      .select_o(select),
      .address_o(schedule_address),
      .read_o(read),
      .write_o(write),
      .column_o(column),
      .outermost_o(outermost)
  );

  // The last round waits until there is room for its result.
  logic last, advance, start;
  assign last = busy_q && round_q == (decrypt_q ? 4'd0 : rounds);
  assign advance = !(last && !half_q && full_o);
  assign start = valid_i && (!busy_q || (last && half_q));
  assign taken_o = load_q && half_q;
  assign idle_o = !busy_q && arrives_q == 0 && !full_o;

  always_ff @(posedge clk_i) begin
    if (expand_i) size_q <= size_i;
    if (busy_q && advance) half_q <= !half_q;
    if (start) begin
      {busy_q, load_q, decrypt_q, tag_q} <= {2'b11, decrypt_i, tag_i};
      round_q <= decrypt_i ? rounds - 1'b1 : 4'd1;
    end else if (half_q) begin
      {busy_q, load_q} <= {!last, 1'b0};
      round_q <= round_q + (decrypt_q ? 4'hf : 4'h1);
    end
    arrives_q <= {arrives_q[0], last && !half_q && advance};
    if (arrives_q[0]) tag_o <= tag_q;
    full_o <= arrives_q[1] || (full_o && !release_i);
    if (!rst_ni) {busy_q, half_q, load_q, arrives_q, full_o} <= '0;
  end

  logic [5:0] address;
  assign address = expanding ? schedule_address : {decrypt_q, round_q, half_q};
  for (genvar c = 0; c < 2; c++) begin : g_column
    (* ram_style = "distributed" *) logic [31:0] round_keys[64];
    always_ff @(posedge clk_i) begin
      if (write && column[0] == 1'(c)) round_keys[address] <= word;
      if (!(busy_q || read)) key_o[32*c+:32] <= '0;
      else if (advance) key_o[32*c+:32] <= round_keys[address];
    end
  end

  // Every cycle of the network is taken, so the loader adds the first round key, from a copy.
  logic is_last_key;
  assign is_last_key = schedule_address[4];
  if (W == 64) begin : g_wide
    for (genvar c = 0; c < 2; c++) begin : g_column
      (* ram_style = "distributed" *) logic [31:0] first_keys[4];
      always_ff @(posedge clk_i)
        if (write && outermost && !schedule_address[5] && column[0] == 1'(c))
          first_keys[{is_last_key, column[1]}] <= word;
      assign whitening_o[32*c+:32] = first_keys[{decrypt_i, lane_i[0]}];
    end
    logic unused;
    assign unused = ^lane_i[2:1];
  end else begin : g_narrow
    // These words are the same in both of the schedule's writes, so each stores one half.
    (* ram_style = "distributed" *) logic [W-1:0] first_keys[16];
    always_ff @(posedge clk_i)
      if (write && outermost)
        first_keys[{is_last_key, column, schedule_address[5]}] <= word[W*schedule_address[5]+:W];
    assign whitening_o = first_keys[{decrypt_i, lane_i}];
  end

  for (genvar u = 0; u < W / 16; u++) begin : g_unit
    logic [255:0] terms;
    aesha3_unit #(.LENDS(u == 0)) u_unit (
        .clk_i,
        .enable_i(advance),
        .off_i(!(busy_q || look_up)),
        .select_i(expanding ? select : {decrypt_q, last}),
        .decrypt_i(decrypt_q),
        .half_i(half_q),
        .load_i(load_q),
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
      always_ff @(posedge clk_i)
        if (wipe_i) result_o[128*u+64*half+:64] <= '0;
        else if (arrives_q[half]) result_o[128*u+64*half+:64] <= mixed_i[64*u+:64];
    end
  end
endmodule
