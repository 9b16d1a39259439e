// Key expansion (FIPS 197, 5.2 and 5.3.5), a word in twelve steps. It has no S-box and no wide XOR
// of its own: one step sends the word through the tables, and the next takes it from the network.
// A word can reach the network only through a table, so where no S-box is due, a second pass undoes it.
module aesha3_schedule #(
    parameter int WORDS = 8  // in the longest key
) (
    input  logic                clk_i,
    input  logic                rst_ni,
    input  logic                start_i,
    input  logic [         1:0] size_i,
    input  logic [32*WORDS-1:0] key_i,
    output logic                busy_o,
    output logic                done_o,
    output logic [        31:0] word_o,
    // The tables, and what the network made of their output and the round key
    output logic                look_up_o,
    output aesha3_pkg::table_t  table_o,
    input  logic [        63:0] mixed_i,
    // A word of aesha3_round_keys. Without read_o, that gives zeros.
    output logic                read_o,
    output logic                write_o,
    output logic                inverse_o,
    output logic [         3:0] round_o,
    output logic                second_half_o,
    output logic                odd_column_o,
    output logic                outermost_o
);
  // The steps, which count up.
  localparam logic [3:0] FETCH = 4'd0;  // a word of the key, or RotWord of the word before
  localparam logic [3:0] SUBSTITUTE = 4'd1;  // the S-box; where SubWord is due, add the word Nk back
  localparam logic [3:0] TAKE_SUBSTITUTED = 4'd2;  // with Rcon, after RotWord
  localparam logic [3:0] RESTORE = 4'd3;  // elsewhere, undo the S-box and add the word Nk back
  localparam logic [3:0] TAKE_RESTORED = 4'd4;
  localparam logic [3:0] STORE = 4'd5;  // for encryption; and through the S-box again
  localparam logic [3:0] TAKE_STORED = 4'd6;
  localparam logic [3:0] INVERT = 4'd7;  // undo the S-box, with InvMixColumns unless it is outermost
  localparam logic [3:0] TAKE_INVERTED = 4'd8;
  localparam logic [3:0] STORE_INVERTED = 4'd9;  // for decryption
  localparam logic [3:0] READ_BACK = 4'd10;  // the next word is made from the one for encryption
  localparam logic [3:0] TAKE_READ = 4'd11;

  logic [3:0] step_q;
  logic [5:0] index_q;  // of the word
  logic [2:0] place_q;  // index_q mod Nk
  logic [7:0] rcon_q;
  logic given_q;  // the word is one of the key itself

  // ---- What this word needs
  logic rotates;
  logic substitutes;
  logic is_last_place;
  assign rotates = !given_q && place_q == '0;
  assign substitutes = rotates || (size_i == aesha3_pkg::AES_256 && place_q == 3'd4);
  assign is_last_place = place_q == 3'd3 + {size_i, 1'b0};

  logic [3:0] round;
  logic [1:0] column;
  logic is_last_key;
  assign {round, column} = index_q;
  assign is_last_key = round == aesha3_pkg::aes_rounds(size_i);
  assign outermost_o = is_last_key || round == '0;
  assign odd_column_o = column[0];
  assign done_o = step_q == TAKE_READ && is_last_key && column == 2'd3;

  // ---- The tables. The steps' numbers let single bits decide: SUBSTITUTE, RESTORE, STORE and INVERT
  // are the odd ones below 8, and of those RESTORE and INVERT have bit 1.
  assign look_up_o = step_q[0] && !step_q[3];
  assign table_o.inverse = step_q[1];
  assign table_o.unmixed = step_q != INVERT || outermost_o;

  // ---- The round keys, which are addressed in pairs of words
  logic [4:0] key_pairs;  // Nk / 2
  logic [4:0] pairs_back;
  assign key_pairs = 5'd2 + 5'(size_i);
  assign pairs_back = step_q <= RESTORE ? key_pairs : 5'd0;
  assign {round_o, second_half_o} = index_q[5:1] - pairs_back;
  assign read_o = (step_q == SUBSTITUTE && substitutes) || step_q == RESTORE || step_q == READ_BACK;
  assign write_o = step_q == STORE || step_q == STORE_INVERTED;
  assign inverse_o = step_q == STORE_INVERTED;

  // ---- The word
  logic [31:0] given;
  aesha3_mux #(.N(32), .INPUTS(WORDS)) u_given (
      .select_i(index_q[$clog2(WORDS)-1:0]),
      .inputs_i(key_i),
      .output_o(given)
  );

  logic [31:0] rotated;
  logic [31:0] next;
  assign rotated = {word_o[7:0], word_o[31:8]};
  aesha3_mux #(.N(32), .INPUTS(4)) u_next (
      .select_i(step_q == FETCH ? {1'b1, given_q} : {1'b0, odd_column_o}),
      .inputs_i({given, rotated, mixed_i}),
      .output_o(next)
  );

  logic takes_next;
  always_comb begin
    case (step_q)
      FETCH: takes_next = given_q || rotates;
      TAKE_SUBSTITUTED: takes_next = !given_q;
      TAKE_RESTORED: takes_next = !given_q && !substitutes;
      TAKE_STORED, TAKE_INVERTED, TAKE_READ: takes_next = 1'b1;
      default: takes_next = 1'b0;
    endcase
  end

  logic [7:0] rcon;
  assign rcon = step_q == TAKE_SUBSTITUTED && rotates ? rcon_q : 8'h00;

  always_ff @(posedge clk_i) begin
    if (!busy_o) word_o <= '0;
    else if (takes_next) word_o <= next ^ 32'(rcon);

    if (!rst_ni) busy_o <= 1'b0;
    else busy_o <= busy_o ? !done_o : start_i;

    if (!rst_ni || !busy_o || step_q == TAKE_READ) step_q <= FETCH;
    else step_q <= step_q + 1'b1;

    if (!busy_o) begin
      index_q <= '0;
      place_q <= '0;
      rcon_q <= 8'h01;
      given_q <= 1'b1;
    end else if (step_q == TAKE_READ) begin
      index_q <= index_q + 1'b1;
      place_q <= is_last_place ? '0 : place_q + 1'b1;
      if (is_last_place) given_q <= 1'b0;
      if (rotates) rcon_q <= aesha3_pkg::xtime(rcon_q);
    end
  end
endmodule
