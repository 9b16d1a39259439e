// CTR's counter block, a big-endian number of 128 bits. It goes in and out a 64-bit half at a time.
module aesha3_counter (
    input  logic        clk_i,
    input  logic        wipe_i,
    input  logic        load_i,         // the first half, and then the second
    input  logic [63:0] half_i,
    input  logic        increment_i,    // never in two cycles running
    input  logic        second_half_i,  // which one half_o shows
    output logic [63:0] half_o
);
  function automatic logic [63:0] reverse_bytes(input logic [63:0] half);
    for (int b = 0; b < 8; b++) reverse_bytes[8*b+:8] = half[56-8*b+:8];
  endfunction

  logic [127:0] counter_q;
  logic [127:0] loaded;
  assign loaded = {counter_q[63:0], reverse_bytes(half_i)};
  assign half_o = reverse_bytes(second_half_i ? counter_q[63:0] : counter_q[127:64]);

  for (genvar b = 0; b < 16; b++) begin : g_byte
    localparam logic [127:0] FROM_THIS_BYTE_UP = {128{1'b1}} << 8 * b;
    // All the bytes below this one are 0xff. The cycle between increments is used to find that.
    logic carry_q;
    always_ff @(posedge clk_i) begin
      carry_q <= &(counter_q | FROM_THIS_BYTE_UP);
      if (wipe_i) counter_q[8*b+:8] <= '0;
      else if (load_i) counter_q[8*b+:8] <= loaded[8*b+:8];
      else if (increment_i && carry_q) counter_q[8*b+:8] <= counter_q[8*b+:8] + 1'b1;
    end
  end
endmodule
