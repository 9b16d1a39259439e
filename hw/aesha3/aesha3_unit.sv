// One AES unit, up to the XOR network: ShiftRows or its inverse, and four tables. Eight ports
// serve two columns a cycle, so a round takes two.
module aesha3_unit #(
    parameter bit LENDS = 1'b0  // its tables to the key schedule
) (
    input  logic         clk_i,
    input  logic         enable_i,
    input  logic         off_i,
    input  logic [  1:0] select_i,   // as for aesha3_table
    input  logic         decrypt_i,
    input  logic         half_i,     // look up columns 2 and 3
    input  logic         load_i,     // from block_i, not from the round before
    input  logic [127:0] block_i,
    input  logic         borrow_i,   // the key schedule looks up word_i in both columns
    input  logic [ 31:0] word_i,
    input  logic [ 63:0] mixed_i,
    output logic [255:0] terms_o     // four rows of two columns
);
  // The two halves of the state leave the network one after the other. The half that is being
  // computed is then always in newer_q, and the other is in mixed_i or in older_q.
  logic [63:0] newer_q, older_q;
  always_ff @(posedge clk_i) if (enable_i) {newer_q, older_q} <= {mixed_i, newer_q};

  for (genvar row = 0; row < 4; row++) begin : g_row
    logic [15:0] bytes;
    logic [63:0] columns;
    for (genvar c = 0; c < 2; c++) begin : g_column
      // The columns that the byte comes from, counted from the half that is being computed.
      localparam int FORWARD = (c + row) % 4, INVERSE = (c + 4 - row) % 4;
      localparam int AT = 32 * (FORWARD % 2) + 8 * row;
      logic [7:0] word;
      logic [15:0] forward, inverse, own, other;
      logic [31:0] column;
      logic borrow, is_own;
      assign borrow = LENDS && borrow_i;
      assign word = LENDS ? word_i[8*row+:8] : '0;
      assign forward = {block_i[32*(FORWARD^2)+8*row+:8], block_i[32*FORWARD+8*row+:8]};
      assign inverse = {block_i[32*(INVERSE^2)+8*row+:8], block_i[32*INVERSE+8*row+:8]};
      assign own = {word, newer_q[AT+:8]};
      assign other = {older_q[AT+:8], mixed_i[AT+:8]};
      assign is_own = borrow || (decrypt_i ? INVERSE < 2 : FORWARD < 2);

      if (row == 0 || (row == 2 && !LENDS)) begin : g_four
        logic unused;
        assign unused = ^{inverse, row == 0 ? other : own};
        aesha3_mux #(.N(8), .INPUTS(4)) u_shift (
            .select_i({load_i, is_own && !load_i ? borrow : half_i}),
            .inputs_i({forward, row == 0 ? own : other}),
            .output_o(bytes[8*c+:8])
        );
      end else begin : g_eight
        aesha3_mux #(.N(8), .INPUTS(8)) u_shift (
            .select_i({load_i, load_i ? {decrypt_i, half_i} : is_own ? {1'b0, borrow} : {1'b1, half_i}}),
            .inputs_i({inverse, forward, other, own}),
            .output_o(bytes[8*c+:8])
        );
      end
      assign column = columns[32*c+:32];
      assign terms_o[64*row+32*c+:32] = (column << 8 * row) | (column >> (32 - 8 * row) % 32);
    end
    aesha3_table u_table (.clk_i, .enable_i, .off_i, .select_i, .bytes_i(bytes), .columns_o(columns));
  end
endmodule
