// For any bytes, length and suffix, the padder gives the message, the suffix and then zeros.
module padder_properties #(
    parameter int DATA_W = 512
) (
    input logic              clk_i,
    input logic [DATA_W-1:0] data_i,
    input logic [       7:0] length_i,
    input logic [       7:0] suffix_i
);
  localparam int BYTES = DATA_W / 8;
  logic [DATA_W-1:0] padded, past_end;
  assign past_end = {DATA_W{1'b1}} << {length_i, 3'b0};

  sha3pipe_padder #(.BYTES(BYTES)) dut (.data_i, .keep_i(~({BYTES{1'b1}} << length_i)), .suffix_i, .data_o(padded));

  always_ff @(posedge clk_i) begin
    claim_padded : assert (padded == ((data_i & ~past_end) | DATA_W'(suffix_i) << {length_i, 3'b0}));
    cover_full_beat : assert (length_i < BYTES);
  end
endmodule
