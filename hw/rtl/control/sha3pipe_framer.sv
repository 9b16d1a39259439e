// Control: checks each beat and finds its place in its message. Two pipeline steps: the
// decoder, then the look-up of the context. A message whose last beat is full gets one more,
// empty, for the padding. A malformed message is dropped but for its last beat.
module sha3pipe_framer #(
    parameter int DATA_W = 64,
    parameter int CONTEXTS = 16,
    parameter int DEFAULT_FUNCTION = 2
) (
    input  logic                clk_i,
    input  logic                rst_ni,
    input  logic                valid_i,
    output logic                ready_o,
    input  logic [DATA_W/8-1:0] keep_i,
    input  logic                last_i,
    input  logic [         4:0] id_i,
    input  logic [        31:0] user_i,
    output logic                valid_o,
    input  logic                ready_i,
    output sha3pipe_pkg::beat_t beat_o,
    output logic [DATA_W/8-1:0] keep_o
);
  localparam int BYTES = DATA_W / 8;
  localparam int LANES = DATA_W / 64;
  localparam int ID_W = sha3pipe_pkg::index_w(CONTEXTS);
  localparam logic [31:0] KNOWN_IDS = 32'hffff_ffff >> (32 - CONTEXTS);

  logic valid_q, known_q, ends_q, abort_q, ragged_q, header_sound_q;
  logic [BYTES-1:0] keep_q;
  logic [4:0] id_q;
  logic [2:0] func_q, header_cause_q;
  logic [15:0] out_len_q;

  sha3pipe_decoder #(.BYTES(BYTES), .CONTEXTS(CONTEXTS), .DEFAULT_FUNCTION(DEFAULT_FUNCTION)) u_decoder (
      .clk_i,
      .rst_ni,
      .ready_i(ready_o),
      .valid_i,
      .keep_i,
      .last_i,
      .id_i,
      .user_i,
      .valid_o(valid_q),
      .keep_o(keep_q),
      .id_o(id_q),
      .known_o(known_q),
      .ends_o(ends_q),
      .abort_o(abort_q),
      .ragged_o(ragged_q),
      .func_o(func_q),
      .out_len_o(out_len_q),
      .header_sound_o(header_sound_q),
      .header_cause_o(header_cause_q)
  );

  logic [2**ID_W-1:0] open_q;
  logic is_open_q;  // open_q of this beat's context, looked up a cycle early
  always_ff @(posedge clk_i)
    if (ready_o) is_open_q <= KNOWN_IDS[id_i] && (valid_q && id_q == id_i ? !ends_q : open_q[id_i[ID_W-1:0]]);

  logic update, sound, saved_sound, earlier_sound, full;
  logic [2:0] func, saved_func, cause, saved_cause, earlier_cause;
  logic [4:0] pos, saved_pos, next_pos, lanes;
  logic [15:0] out_len, saved_out_len;

  // Where the lane after a full beat goes. Only the shortest rates can be passed by a first beat.
  logic [8*5-1:0] after_later;
  logic [4:0] first_pos;
  assign first_pos = func_q == sha3pipe_pkg::SHA3_512 ? 5'(LANES % 9)
                   : func_q == sha3pipe_pkg::SHA3_384 ? 5'(LANES % 13) : 5'(LANES);

  sha3pipe_position #(.LANES(LANES)) u_position (.pos_i(saved_pos), .after_o(after_later));
  sha3pipe_mux #(.WIDTH(5), .WAYS(16)) u_next_pos (
      .words_i({after_later, {8{first_pos}}}),
      .index_i({is_open_q, saved_func}),
      .word_o(next_pos)
  );

  assign update = ready_o && valid_q && known_q;
  assign func = is_open_q ? saved_func : func_q;
  assign out_len = is_open_q ? saved_out_len : out_len_q;
  assign pos = is_open_q ? saved_pos : '0;
  assign earlier_sound = is_open_q ? saved_sound : header_sound_q;
  assign earlier_cause = is_open_q ? saved_cause : header_cause_q;
  assign sound = earlier_sound && !abort_q && !ragged_q;
  assign full = keep_q[BYTES-1];

  always_comb begin
    if (!earlier_sound) cause = earlier_cause;
    else if (abort_q) cause = sha3pipe_pkg::CAUSE_ABORT;
    else if (ragged_q) cause = sha3pipe_pkg::CAUSE_KEEP;
    else cause = sha3pipe_pkg::CAUSE_NONE;
    lanes = 5'd1;
    for (int lane = 1; lane < LANES; lane++) if (keep_q[8*lane-1]) lanes = 5'(lane + 1);
  end

  sha3pipe_lut_ram #(.WIDTH(28), .DEPTH(CONTEXTS)) u_contexts (
      .clk_i,
      .write_i(update),
      .write_addr_i(id_q[ID_W-1:0]),
      .write_data_i({func, out_len, next_pos, sound, cause}),
      .read_addr_i(id_q[ID_W-1:0]),
      .read_data_o({saved_func, saved_out_len, saved_pos, saved_sound, saved_cause})
  );

  logic pad_next_q;
  logic [4:0] pad_pos_q;
  assign ready_o = ready_i && !pad_next_q;

  always_ff @(posedge clk_i) begin
    for (int c = 0; c < 2 ** ID_W; c++) if (update && id_q[ID_W-1:0] == ID_W'(c)) open_q[c] <= !ends_q;
    if (ready_o) begin
      valid_o <= valid_q && (sound || ends_q);
      keep_o <= keep_q;
      beat_o.id <= id_q;
      beat_o.func <= func;
      beat_o.rate <= sha3pipe_pkg::rate_lanes(func);
      beat_o.sound <= sound;
      beat_o.pos <= pos;
      beat_o.lanes <= lanes;
      beat_o.ends <= ends_q && !(sound && full);
      beat_o.out_len <= out_len;
      beat_o.cause <= cause;
      pad_next_q <= valid_q && ends_q && sound && full;
      pad_pos_q <= next_pos;
    end else if (ready_i) begin
      keep_o <= '0;
      beat_o.pos <= pad_pos_q;
      beat_o.lanes <= 5'd1;
      beat_o.ends <= 1'b1;
      pad_next_q <= 1'b0;
    end
    if (!rst_ni) begin
      open_q <= '0;
      valid_o <= 1'b0;
      pad_next_q <= 1'b0;
    end
  end
endmodule
