// Joins pieces of 1 to 8 bytes into 64-bit beats. So software never shifts: after a few single
// bytes it can send aligned words from any buffer.
module sha3pipe_packer (
    input  logic        clk_i,
    input  logic        clear_i,
    input  logic        append_i,
    input  logic [63:0] data_i,
    input  logic [ 3:0] bytes_i,
    output logic        fills_o,  // this piece completes beat_o
    output logic [63:0] beat_o,
    output logic [ 7:0] held_o    // the bytes of beat_o that came before this piece
);
  logic [2:0] count_q;
  logic [3:0] total;
  logic [63:0] held_q;
  logic [63:0] rotated;

  assign total = 4'(count_q) + bytes_i;
  assign fills_o = total >= 4'd8;
  assign held_o = ~(8'hff << count_q);

  // One rotation serves both beats: the bytes that wrap round start the next one.
  for (genvar b = 0; b < 8; b++) begin : g_byte
    assign rotated[8*b+:8] = data_i[{3'(b)-count_q, 3'b0}+:8];
    assign beat_o[8*b+:8] = held_o[b] ? held_q[8*b+:8] : rotated[8*b+:8];
  end

  always_ff @(posedge clk_i) begin
    for (int b = 0; b < 8; b++) begin
      if (append_i && (fills_o || !held_o[b])) held_q[8*b+:8] <= rotated[8*b+:8];
    end
    if (append_i) count_q <= total[2:0];
    if (clear_i) count_q <= '0;
  end
endmodule
