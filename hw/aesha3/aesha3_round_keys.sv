// The round keys for encryption and for decryption, in LUT RAM. They are written a column at a time,
// and read two columns at a time.
module aesha3_round_keys #(
    parameter int W = 64
) (
    input  logic         clk_i,
    // The keys for decryption or for encryption, the round, and which half of that round's key
    input  logic         inverse_i,
    input  logic [  3:0] round_i,
    input  logic         second_half_i,
    input  logic         write_i,
    input  logic         odd_column_i,
    input  logic         outermost_i,  // it is the first round or the last
    input  logic [ 31:0] word_i,
    input  logic         read_i,
    input  logic         off_i,        // give zeros, so that theta can use the XOR network
    output logic [ 63:0] key_o,
    // A lane of the key that encryption or decryption starts with
    input  logic         decrypt_i,
    input  logic [  2:0] lane_i,
    output logic [W-1:0] whitening_o
);
  logic [5:0] address;
  assign address = {inverse_i, round_i, second_half_i};

  for (genvar c = 0; c < 2; c++) begin : g_column
    (* ram_style = "distributed" *) logic [31:0] round_keys[64];
    always_ff @(posedge clk_i) begin
      if (write_i && odd_column_i == 1'(c)) round_keys[address] <= word_i;
      if (off_i) key_o[32*c+:32] <= '0;
      else if (read_i) key_o[32*c+:32] <= round_keys[address];
    end
  end

  // Every cycle of the network is taken, so the loader adds the first round key, from a copy.
  // Decryption starts with the last key, whose round is 10 or more.
  logic is_last_key;
  assign is_last_key = round_i[3];

  if (W == 64) begin : g_wide
    for (genvar c = 0; c < 2; c++) begin : g_column
      (* ram_style = "distributed" *) logic [31:0] first_keys[4];
      logic write;
      assign write = write_i && outermost_i && !inverse_i && odd_column_i == 1'(c);
      always_ff @(posedge clk_i) begin
        if (write) first_keys[{is_last_key, second_half_i}] <= word_i;
      end
      assign whitening_o[32*c+:32] = first_keys[{decrypt_i, lane_i[0]}];
    end
    logic unused;
    assign unused = ^lane_i[2:1];
  end else begin : g_narrow
    // An outermost word is the same for encryption and decryption, so each write stores one half of it.
    (* ram_style = "distributed" *) logic [W-1:0] first_keys[16];
    logic [2:0] written_lane;
    assign written_lane = {second_half_i, odd_column_i, inverse_i};
    always_ff @(posedge clk_i) begin
      if (write_i && outermost_i) first_keys[{is_last_key, written_lane}] <= word_i[W*inverse_i+:W];
    end
    assign whitening_o = first_keys[{decrypt_i, lane_i}];
  end
endmodule
