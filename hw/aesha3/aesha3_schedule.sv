// Key expansion (FIPS 197, 5.2 and 5.3.5), a word in twelve steps. It has no S-box and no wide XOR
// of its own: an odd step sends the word through the tables, and the next takes it from the network.
//
//   0      fetch a word of the key, or RotWord
//   1, 2   S; where SubWord is due, add the word Nk back, and Rcon
//   3, 4   elsewhere, undo S and add the word Nk back
//   5, 6   store it for encryption; S
//   7, 8   undo S, with InvMixColumns but in the first and last round keys
//   9      store it for decryption
//   10, 11 read the encryption word back
module aesha3_schedule #(
    parameter int WORDS = 8  // in the longest key
) (
    input  logic                clk_i,
    input  logic                rst_ni,
    input  logic                start_i,
    input  logic [         1:0] size_i,
    input  logic [32*WORDS-1:0] key_i,
    input  logic [        63:0] mixed_i,
    output logic                busy_o,
    output logic                done_o,
    output logic [        31:0] word_o,
    output logic                look_up_o,
    output logic [         1:0] select_o,
    output logic [         5:0] address_o,  // {for decryption, pair of words}
    output logic                read_o,
    output logic                write_o,
    output logic [         1:0] column_o,
    output logic                outermost_o  // the word is of the first or the last round key
);
  logic [3:0] step_q;
  logic [5:0] index_q;
  logic [2:0] place_q;  // index_q mod Nk
  logic [7:0] rcon_q;
  logic given_q;  // index_q < Nk

  logic rotates, substitutes, wraps, last_key, captures;
  assign rotates = !given_q && place_q == 0;
  assign substitutes = rotates || (size_i == 2 && place_q == 4);
  assign wraps = place_q == 3'd3 + {size_i, 1'b0};
  assign last_key = index_q[5:2] == 4'd10 + {1'b0, size_i, 1'b0};
  assign outermost_o = last_key || index_q[5:2] == 0;
  assign column_o = index_q[1:0];
  assign done_o = step_q == 11 && last_key && column_o == 3;

  assign look_up_o = step_q[0] && !step_q[3];
  assign select_o = {step_q[1], step_q != 7 || outermost_o};
  assign read_o = (step_q == 1 && substitutes) || step_q == 3 || step_q == 10;
  assign write_o = step_q == 5 || step_q == 9;
  assign address_o = {step_q == 9, index_q[5:1] - (step_q < 4 ? 5'd2 + 5'(size_i) : 5'd0)};
  assign captures = step_q == 6 || step_q == 8 || step_q == 11 || (step_q == 0 && (given_q || rotates))
      || (!given_q && (step_q == 2 || (step_q == 4 && !substitutes)));

  logic [31:0] given, next;
  aesha3_mux #(.N(32), .INPUTS(WORDS)) u_given (
      .select_i(index_q[$clog2(WORDS)-1:0]),
      .inputs_i(key_i),
      .output_o(given)
  );
  aesha3_mux #(.N(32), .INPUTS(4)) u_next (
      .select_i(step_q == 0 ? {1'b1, given_q} : {1'b0, index_q[0]}),
      .inputs_i({given, word_o[7:0], word_o[31:8], mixed_i}),
      .output_o(next)
  );

  always_ff @(posedge clk_i) begin
    if (!busy_o) word_o <= '0;
    else if (captures) word_o <= next ^ {24'h0, step_q == 2 && rotates ? rcon_q : 8'h00};

    busy_o <= rst_ni && (busy_o ? !done_o : start_i);
    step_q <= !rst_ni || !busy_o || step_q == 11 ? '0 : step_q + 1'b1;
    if (!busy_o) begin
      {index_q, place_q, rcon_q, given_q} <= {9'd0, 8'h01, 1'b1};
    end else if (step_q == 11) begin
      index_q <= index_q + 1'b1;
      place_q <= wraps ? '0 : place_q + 1'b1;
      if (wraps) given_q <= 1'b0;
      if (rotates) rcon_q <= aesha3_pkg::xtime(rcon_q);
    end
  end
endmodule
