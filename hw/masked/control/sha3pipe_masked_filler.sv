// Control: fills the one block with a context's beats, and offers it to the slots. If another
// context's beat comes first, it offers the part that it has, so the contexts may change at any beat.
module sha3pipe_masked_filler (
    input  logic                clk_i,
    input  logic                rst_ni,
    // From sha3pipe_framer
    input  logic                valid_i,
    output logic                ready_o,
    input  sha3pipe_pkg::beat_t beat_i,
    // To the shares
    output logic [20:0]         write_o,
    output logic [20:0]         close_o,
    // The block
    output logic                offers_o,
    output logic                is_whole_o,
    output logic                id_o,
    output sha3pipe_pkg::full_t full_o,
    input  logic                absorbs_i,
    // The end of a malformed message, which is beat_i
    output logic                has_flag_o,
    input  logic                flags_i
);
  typedef enum logic [1:0] {
    EMPTY,
    FILLING,
    PART,
    WHOLE
  } block_e;

  block_e block_q;
  logic [4:0] last_lane;
  logic fits, writes, completes;

  assign last_lane = beat_i.rate - 1'b1;
  assign fits = beat_i.header.sound && (block_q == EMPTY || (block_q == FILLING && beat_i.id[0] == id_o));
  assign writes = valid_i && fits;
  assign completes = beat_i.ends || beat_i.pos == last_lane;

  assign ready_o = !valid_i || fits || flags_i;
  assign write_o = writes ? 21'd1 << beat_i.pos : '0;
  assign close_o = writes && beat_i.ends ? 21'd1 << last_lane : '0;
  assign offers_o = (block_q == PART || block_q == WHOLE) && !absorbs_i;
  assign is_whole_o = block_q == WHOLE;
  assign has_flag_o = valid_i && !beat_i.header.sound && block_q == EMPTY;

  always_ff @(posedge clk_i) begin
    if (!rst_ni || absorbs_i) block_q <= EMPTY;
    else if (writes) block_q <= completes ? WHOLE : FILLING;
    else if (valid_i && block_q == FILLING) block_q <= PART;

    if (writes) begin
      id_o <= beat_i.id[0];
      full_o.func <= beat_i.header.func;
      full_o.out_len <= beat_i.header.out_len;
      full_o.emits <= beat_i.ends;
    end
  end

  // This core has one lane in a beat, no raw states and no hash chains.
  logic unused_beat;
  assign unused_beat = ^beat_i;
endmodule
