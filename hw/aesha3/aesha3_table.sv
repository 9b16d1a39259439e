// The integrated table: one block RAM with two ports, addressed by {decrypt, last round, byte}.
// An entry is the column that the byte adds from row 0. While it is off it gives zero, by the
// RAM's own output reset, which is what lets theta use the same XORs without a multiplexer.
(* keep_hierarchy *)
module aesha3_table (
    input  logic        clk_i,
    input  logic        enable_i,
    input  logic        off_i,
    input  logic [ 1:0] select_i,
    input  logic [15:0] bytes_i,
    output logic [63:0] columns_o
);
  // FIPS 197, 5.1.1. Three generates the field, so the inverse of 3^n is 3^(255 - n).
  function automatic logic [2047:0] substitution(input logic inverse);
    logic [2047:0] powers;
    logic [7:0] x, y;
    x = 8'h01;
    for (int n = 0; n < 256; n++) begin
      powers[8*n+:8] = x;
      x = x ^ aesha3_pkg::xtime(x);
    end
    substitution = '0;
    if (!inverse) substitution[7:0] = 8'h63;
    for (int n = 0; n < 255; n++) begin
      x = powers[8*n+:8];
      y = powers[8*(255-n)+:8];
      y = y ^ {y[6:0], y[7]} ^ {y[5:0], y[7:6]} ^ {y[4:0], y[7:5]} ^ {y[3:0], y[7:4]} ^ 8'h63;
      if (inverse) substitution[8*y+:8] = x;
      else substitution[8*x+:8] = y;
    end
  endfunction

  function automatic logic [31:0] mixed(input logic inverse, input logic [7:0] x1);
    logic [7:0] x2, x4, x8;
    x2 = aesha3_pkg::xtime(x1);
    x4 = aesha3_pkg::xtime(x2);
    x8 = aesha3_pkg::xtime(x4);
    mixed = inverse ? {x8 ^ x2 ^ x1, x8 ^ x4 ^ x1, x8 ^ x1, x8 ^ x4 ^ x2} : {x2 ^ x1, x1, x1, x2};
  endfunction

  localparam logic [4095:0] BOXES = {substitution(1'b1), substitution(1'b0)};

  (* rom_style = "block" *) logic [31:0] entries[1024];
  for (genvar n = 0; n < 512; n++) begin : g_entry
    localparam logic [31:0] COLUMN = mixed(n >= 256, BOXES[8*n+:8]);
    initial entries[n/256*512+n%256] = COLUMN;
    initial entries[n/256*512+256+n%256] = {24'h0, BOXES[8*n+:8]};
  end

  for (genvar port = 0; port < 2; port++) begin : g_port
    logic [31:0] column_q;
    always_ff @(posedge clk_i)
      if (enable_i) column_q <= off_i ? '0 : entries[{select_i, bytes_i[8*port+:8]}];
    assign columns_o[32*port+:32] = column_q;
  end
endmodule
