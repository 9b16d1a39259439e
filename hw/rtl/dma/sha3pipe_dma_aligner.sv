// Packs the bus words of bursts into the engine's beats. Each step shifts a word and the one before
// into the beat's register. Bytes past a burst's end are overwritten by the next, or are not kept.
module sha3pipe_dma_aligner #(
    parameter int DATA_W = 64,
    parameter int CONTEXTS = 16,
    parameter bit RAW_STATES = 1'b0,
    parameter bit HASH_CHAINS = 1'b0
) (
    input  logic                     clk_i,
    input  logic                     rst_ni,
    // The oldest burst
    input  logic                     burst_valid_i,
    input  sha3pipe_dma_pkg::burst_t burst_i,
    output logic                     pops_burst_o,
    // The oldest word
    input  logic                     word_valid_i,
    input  logic [DATA_W-1:0]        word_i,
    input  logic                     error_i,
    output logic                     pops_word_o,

    output logic                s_axis_tvalid,
    input  logic                s_axis_tready,
    output logic [  DATA_W-1:0] s_axis_tdata,
    output logic [DATA_W/8-1:0] s_axis_tkeep,
    output logic                s_axis_tlast,
    output logic [         4:0] s_axis_tid,
    output logic [        31:0] s_axis_tuser
);
  localparam int BYTES = DATA_W / 8;
  localparam int OFFSET_W = $clog2(BYTES);
  localparam int ID_W = sha3pipe_pkg::index_w(CONTEXTS);

  logic [OFFSET_W-1:0] from, to, shift;
  logic [ID_W-1:0] id;
  logic unused_high_bits;

  assign from = burst_i.from[OFFSET_W-1:0];
  assign to = burst_i.to[OFFSET_W-1:0];
  assign shift = burst_i.shift[OFFSET_W-1:0];
  assign id = burst_i.id[ID_W-1:0];
  assign unused_high_bits = ^burst_i;

  // ---- The steps of a burst: one for each word, and perhaps one to flush
  logic [sha3pipe_dma_pkg::BURST_W-1:0] words_q;  // that have been taken
  logic is_flushing_q;
  logic has_begun_q;  // the burst has put bytes into a beat
  logic is_free, needs_word, steps, is_last_word, is_final, is_priming, ends_message, fills_beat;

  assign is_free = !s_axis_tvalid || s_axis_tready;
  assign needs_word = !burst_i.is_empty && !is_flushing_q;
  assign steps = is_free && burst_valid_i && (word_valid_i || !needs_word);
  assign is_last_word = words_q == burst_i.length;
  assign is_final = !needs_word || (is_last_word && !burst_i.flushes);
  assign is_priming = needs_word && words_q == '0 && burst_i.primes;
  assign ends_message = is_final && burst_i.ends;
  assign fills_beat = !is_priming && (!is_final || (&to && !burst_i.is_empty));
  assign pops_word_o = steps && needs_word;
  assign pops_burst_o = steps && is_final;

  always_ff @(posedge clk_i) begin
    if (steps) begin
      words_q <= is_final ? '0 : words_q + 1'b1;
      is_flushing_q <= is_last_word && !is_final;
      has_begun_q <= !is_final && !is_priming;
    end
    if (!rst_ni) begin
      words_q <= '0;
      is_flushing_q <= 1'b0;
      has_begun_q <= 1'b0;
    end
  end

  // ---- A message with a failed read is aborted at its end
  logic [2**ID_W-1:0] has_failed_q;
  logic has_failed;

  assign has_failed = burst_i.failed || has_failed_q[id] || (needs_word && error_i);

  always_ff @(posedge clk_i) begin
    for (int each = 0; each < CONTEXTS; each++)
      if (steps && id == ID_W'(each)) has_failed_q[each] <= has_failed && !ends_message;
    if (!rst_ni) has_failed_q <= '0;
  end

  // ---- The beat
  logic [DATA_W-1:8] before_q;
  logic [DATA_W-1:0] shifted;
  logic keeps_nothing;

  assign keeps_nothing = burst_i.is_empty && &to;

  sha3pipe_dma_funnel #(.BYTES(BYTES)) u_funnel (.word_i, .before_i(before_q), .shift_i(shift), .word_o(shifted));

  // Tables take one LUT where a comparison would take a carry chain.
  for (genvar place = 0; place < BYTES; place++) begin : g_byte
    localparam logic [BYTES-1:0] IS_UP_TO_PLACE = {BYTES{1'b1}} >> (BYTES - 1 - place);
    localparam logic [BYTES-1:0] IS_FROM_PLACE = {BYTES{1'b1}} << place;
    always_ff @(posedge clk_i) begin
      if (steps && (has_begun_q || IS_UP_TO_PLACE[from])) s_axis_tdata[8*place+:8] <= shifted[8*place+:8];
      if (!rst_ni) s_axis_tdata[8*place+:8] <= '0;
      if (is_free) s_axis_tkeep[place] <= IS_FROM_PLACE[to] && !keeps_nothing;
      if (is_free && !ends_message) s_axis_tkeep[place] <= 1'b1;
    end
  end

  // ---- Its header. A hash chain has its steps in place of the output's length.
  sha3pipe_pkg::user_t user;
  sha3pipe_pkg::options_t options;
  logic [15:0] chain_steps_q;

  assign options = burst_i.header.options;

  always_comb begin
    user = '0;
    user.func = sha3pipe_pkg::func_e'(burst_i.header.func);
    // Steps that could not be read must not pass for a malformed hash chain.
    if (!has_failed) user.options = options;
    if (!RAW_STATES) {user.options.from_state, user.options.to_state} = '0;
    if (!HASH_CHAINS) {user.options.hash_chain_size, user.options.has_prf} = '0;
    user.out_len = HASH_CHAINS && options.hash_chain_size != '0 ? chain_steps_q : burst_i.header.out_len;
    user.aborts = ends_message && has_failed;
  end

  always_ff @(posedge clk_i) begin
    if (steps && burst_i.is_steps) chain_steps_q <= shifted[15:0];
    if (!rst_ni) chain_steps_q <= '0;
  end

  always_ff @(posedge clk_i) begin
    if (is_free) begin
      s_axis_tvalid <= steps && (fills_beat || ends_message);
      s_axis_tlast <= ends_message;
      s_axis_tid <= 5'(id);
      s_axis_tuser <= user;
    end
    if (pops_word_o) before_q <= word_i[DATA_W-1:8];
    if (!rst_ni) begin
      s_axis_tvalid <= 1'b0;
      before_q <= '0;
    end
  end

  sha3pipe_handshake #(.WIDTH($bits({s_axis_tdata, s_axis_tkeep, s_axis_tlast, s_axis_tid, s_axis_tuser}))) u_beat_check (
      .clk_i,
      .rst_ni,
      .valid_i(s_axis_tvalid),
      .ready_i(s_axis_tready),
      .data_i({s_axis_tdata, s_axis_tkeep, s_axis_tlast, s_axis_tid, s_axis_tuser})
  );
endmodule
