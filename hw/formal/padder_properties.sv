// For any bytes, length and suffix, the padder gives the message, the suffix and then zeros.
module padder_properties #(
    parameter int BYTES = 64
) (
    input  logic [8*BYTES-1:0] data_i,
    input  logic [        7:0] length_i,
    input  logic [        7:0] suffix_i,
    output logic               broken_o,
    output logic               cover_o
);
  logic [8*BYTES-1:0] padded, past_end;
  assign past_end = {8 * BYTES{1'b1}} << {length_i, 3'b0};

  sha3pipe_padder #(.BYTES(BYTES)) dut (.data_i, .keep_i(~({BYTES{1'b1}} << length_i)), .suffix_i, .data_o(padded));

  assign broken_o = padded != ((data_i & ~past_end) | (8 * BYTES)'(suffix_i) << {length_i, 3'b0});
  assign cover_o  = length_i >= BYTES;
endmodule
