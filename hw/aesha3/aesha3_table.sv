// Four tables in one block RAM with two ports: the S-box with and without MixColumns, and the inverses.
// An entry is the column that the byte adds from row 0. While it is off it gives zero, by the
// RAM's own output reset, which is what lets theta use the same XORs without a multiplexer.
(* keep_hierarchy *)
module aesha3_table (
    input  logic               clk_i,
    input  logic               enable_i,
    input  logic               off_i,
    input  aesha3_pkg::table_t table_i,
    input  logic [       15:0] bytes_i,
    output logic [       63:0] columns_o
);
  // FIPS 197, 5.1.1.
  function automatic logic [7:0] affine(input logic [7:0] b);
    affine = b ^ {b[6:0], b[7]} ^ {b[5:0], b[7:6]} ^ {b[4:0], b[7:5]} ^ {b[3:0], b[7:4]} ^ 8'h63;
  endfunction

  // The S-box or its inverse. Three generates the field, so the reciprocal of 3^n is 3^(255 - n).
  function automatic logic [2047:0] substitution(input logic inverse);
    logic [2047:0] powers;
    logic [7:0] power;
    logic [7:0] image;
    power = 8'h01;
    for (int n = 0; n < 256; n++) begin
      powers[8*n+:8] = power;
      power = power ^ aesha3_pkg::xtime(power);
    end

    // Zero is no power of three, and counts as its own reciprocal.
    substitution = '0;
    if (!inverse) substitution[7:0] = affine(8'h00);
    for (int n = 0; n < 255; n++) begin
      power = powers[8*n+:8];
      image = affine(powers[8*(255-n)+:8]);
      if (inverse) substitution[8*image+:8] = power;
      else substitution[8*power+:8] = image;
    end
  endfunction

  // A byte times the first column of MixColumns, (2, 1, 1, 3), or of its inverse, (14, 9, 13, 11).
  function automatic logic [31:0] mixed(input logic inverse, input logic [7:0] x1);
    logic [7:0] x2, x4, x8;
    x2 = aesha3_pkg::xtime(x1);
    x4 = aesha3_pkg::xtime(x2);
    x8 = aesha3_pkg::xtime(x4);
    if (inverse) mixed = {x8 ^ x2 ^ x1, x8 ^ x4 ^ x1, x8 ^ x1, x8 ^ x4 ^ x2};
    else mixed = {x2 ^ x1, x1, x1, x2};
  endfunction

  // The address is a table_t and then the byte.
  (* rom_style = "block" *) logic [31:0] entries[1024];
  for (genvar inverse = 0; inverse < 2; inverse++) begin : g_direction
    localparam logic [2047:0] BOX = substitution(1'(inverse));
    for (genvar n = 0; n < 256; n++) begin : g_entry
      localparam logic [31:0] COLUMN = mixed(1'(inverse), BOX[8*n+:8]);
      initial entries[512*inverse+n] = COLUMN;
      initial entries[512*inverse+256+n] = 32'(BOX[8*n+:8]);
    end
  end

  for (genvar port = 0; port < 2; port++) begin : g_port
    logic [31:0] column_q;
    always_ff @(posedge clk_i) begin
      if (enable_i) column_q <= off_i ? '0 : entries[{table_i, bytes_i[8*port+:8]}];
    end
    assign columns_o[32*port+:32] = column_q;
  end
endmodule
