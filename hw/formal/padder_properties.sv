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

  logic [BYTES-1:0] keep;
  logic [DATA_W-1:0] padded;
  assign keep = ~({BYTES{1'b1}} << length_i);

  sha3pipe_padder #(.BYTES(BYTES)) dut (
      .data_i,
      .keep_i(keep),
      .suffix_i,
      .data_o(padded)
  );

  logic [10:0] length_in_bits;
  logic [DATA_W-1:0] past_end;
  logic [DATA_W-1:0] message;
  logic [DATA_W-1:0] placed_suffix;

  assign length_in_bits = {length_i, 3'b0};
  assign past_end = {DATA_W{1'b1}} << length_in_bits;
  assign message = data_i & ~past_end;
  assign placed_suffix = DATA_W'(suffix_i) << length_in_bits;

  always_ff @(posedge clk_i) begin
    claim_padded : assert (padded == (message | placed_suffix));
    // This must fail, which shows that the claim includes a beat with no room for the suffix.
    cover_full_beat : assert (length_i < BYTES);
  end
endmodule
