// One AES unit, up to the XOR network: ShiftRows or its inverse, and four tables. Eight ports
// serve two columns a cycle, so a round takes two.
module aesha3_unit #(
    parameter bit LENDS = 1'b0  // its tables to the key schedule
) (
    input  logic               clk_i,
    // These three are as for aesha3_table.
    input  logic               enable_i,
    input  logic               off_i,
    input  aesha3_pkg::table_t table_i,
    input  logic               decrypt_i,
    input  logic               second_half_i,  // look up columns 2 and 3
    input  logic               first_round_i,  // take block_i, and not the round before
    input  logic [      127:0] block_i,
    input  logic               borrow_i,       // the key schedule looks up word_i in both columns
    input  logic [       31:0] word_i,
    input  logic [       63:0] mixed_i,
    output logic [      255:0] terms_o         // four rows of two columns
);
  function automatic logic [7:0] byte_at(input logic [127:0] block, input int column, input int row);
    byte_at = block[32*column+8*row+:8];
  endfunction

  // The two halves of the state leave the network one after the other. The half that is being
  // computed is then always in newer_q, and the other is in mixed_i or in older_q.
  logic [63:0] newer_q;
  logic [63:0] older_q;
  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      newer_q <= mixed_i;
      older_q <= newer_q;
    end
  end

  logic borrow;
  logic [31:0] word;
  assign borrow = LENDS && borrow_i;
  assign word = LENDS ? word_i : '0;

  for (genvar row = 0; row < 4; row++) begin : g_row
    logic [15:0] bytes;
    logic [63:0] columns;
    for (genvar c = 0; c < 2; c++) begin : g_column
      // The column that the byte comes from, counted from the half that is being computed.
      localparam int FORWARD = (c + row) % 4;
      localparam int INVERSE = (c + 4 - row) % 4;
      // Its place within a half, which is the same in both directions.
      localparam int AT = 32 * (FORWARD % 2) + 8 * row;

      // The byte comes from one of four pairs. In the first round, from the block:
      logic [15:0] forward;
      logic [15:0] inverse;
      assign forward = {byte_at(block_i, FORWARD ^ 2, row), byte_at(block_i, FORWARD, row)};
      assign inverse = {byte_at(block_i, INVERSE ^ 2, row), byte_at(block_i, INVERSE, row)};
      // Later, from the half that is being computed or from the other. The schedule's word has a place there.
      logic [15:0] own;
      logic [15:0] other;
      assign own = {word[8*row+:8], newer_q[AT+:8]};
      assign other = {older_q[AT+:8], mixed_i[AT+:8]};

      logic is_own;
      logic upper_of_pair;
      assign is_own = borrow || (decrypt_i ? INVERSE < 2 : FORWARD < 2);
      assign upper_of_pair = is_own && !first_round_i ? borrow : second_half_i;

      // Rows 0 and 2 shift alike in both directions, so two pairs serve them, unless row 2 needs the schedule's word.
      if (row == 0 || (row == 2 && !LENDS)) begin : g_two_pairs
        logic unused;
        assign unused = ^{inverse, row == 0 ? other : own};
        aesha3_mux #(.N(8), .INPUTS(4)) u_shift (
            .select_i({first_round_i, upper_of_pair}),
            .inputs_i({forward, row == 0 ? own : other}),
            .output_o(bytes[8*c+:8])
        );
      end else begin : g_four_pairs
        logic upper_pair;
        assign upper_pair = first_round_i ? decrypt_i : !is_own;
        aesha3_mux #(.N(8), .INPUTS(8)) u_shift (
            .select_i({first_round_i, upper_pair, upper_of_pair}),
            .inputs_i({inverse, forward, other, own}),
            .output_o(bytes[8*c+:8])
        );
      end

      // The table is made for row 0. Another row adds the same column, rotated.
      logic [31:0] column;
      assign column = columns[32*c+:32];
      assign terms_o[64*row+32*c+:32] = (column << 8 * row) | (column >> (32 - 8 * row) % 32);
    end

    aesha3_table u_table (
        .clk_i,
        .enable_i,
        .off_i,
        .table_i,
        .bytes_i(bytes),
        .columns_o(columns)
    );
  end
endmodule
