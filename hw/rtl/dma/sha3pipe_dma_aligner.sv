// Packs the bus words of bursts into the engine's beats. Each step shifts a word and the one before
// into the beat's register. Bytes past a burst's end are overwritten by the next, or are not kept.
module sha3pipe_dma_aligner #(
    parameter int DATA_W = 64,
    parameter int ID_W = 4,
    parameter int OFFSET_W = $clog2(DATA_W / 8)
) (
    input  logic                                  clk_i,
    input  logic                                  rst_ni,
    // The oldest burst
    input  logic                                  burst_i,
    input  logic [ sha3pipe_dma_pkg::BURST_W-1:0] length_i,   // its words, less one
    input  logic [                      ID_W-1:0] id_i,
    input  logic [sha3pipe_dma_pkg::HEADER_W-1:0] header_i,
    input  logic [                  OFFSET_W-1:0] shift_i,    // from a byte of a word to that of a beat
    input  logic [                  OFFSET_W-1:0] from_i,     // its first byte's place in a beat
    input  logic [                  OFFSET_W-1:0] to_i,       // and its last byte's
    input  logic                                  primes_i,   // its first byte comes in the second step
    input  logic                                  flushes_i,  // its last byte needs a step after the last word
    input  logic                                  empty_i,
    input  logic                                  ends_i,     // the message ends with it
    input  logic                                  failed_i,
    output logic                                  pop_burst_o,
    // The oldest word
    input  logic                                  word_i,
    input  logic [                    DATA_W-1:0] data_i,
    input  logic                                  error_i,
    output logic                                  pop_word_o,

    output logic                s_axis_tvalid,
    input  logic                s_axis_tready,
    output logic [  DATA_W-1:0] s_axis_tdata,
    output logic [DATA_W/8-1:0] s_axis_tkeep,
    output logic                s_axis_tlast,
    output logic [         4:0] s_axis_tid,
    output logic [        31:0] s_axis_tuser
);
  localparam int BYTES = DATA_W / 8;

  logic [sha3pipe_dma_pkg::BURST_W-1:0] count_q;
  logic [2**ID_W-1:0] failed_q;
  logic [DATA_W-1:8] before_q;
  logic [DATA_W-1:0] shifted;
  logic flushing_q, begun_q;
  logic free, wordless, steps, last_word, is_final, priming, ends, failed;

  assign free = !s_axis_tvalid || s_axis_tready;
  assign wordless = empty_i || flushing_q;
  assign steps = free && burst_i && (wordless || word_i);
  assign last_word = count_q == length_i;
  assign is_final = wordless || (last_word && !flushes_i);
  assign priming = !wordless && count_q == '0 && primes_i;
  assign ends = is_final && ends_i;
  assign failed = failed_i || failed_q[id_i] || (!wordless && error_i);
  assign pop_word_o = steps && !wordless;
  assign pop_burst_o = steps && is_final;

  sha3pipe_dma_funnel #(.BYTES(BYTES)) u_funnel (.word_i(data_i), .before_i(before_q), .shift_i, .word_o(shifted));

  for (genvar b = 0; b < BYTES; b++) begin : g_byte
    localparam logic [BYTES-1:0] UP_TO = {BYTES{1'b1}} >> (BYTES - 1 - b), FROM = {BYTES{1'b1}} << b;
    always_ff @(posedge clk_i) begin
      if (steps && (begun_q || UP_TO[from_i])) s_axis_tdata[8*b+:8] <= shifted[8*b+:8];
      if (!rst_ni) s_axis_tdata[8*b+:8] <= '0;
      if (free) s_axis_tkeep[b] <= FROM[to_i] && !(empty_i && &to_i);
      if (free && !ends) s_axis_tkeep[b] <= 1'b1;
    end
  end

  always_ff @(posedge clk_i) begin
    if (free) begin
      s_axis_tvalid <= steps && !priming && (!is_final || ends_i || (&to_i && !empty_i));
      {s_axis_tlast, s_axis_tid} <= {ends, 5'(id_i)};
      s_axis_tuser <= {header_i[18:3], 11'b0, ends && failed, 1'b0, header_i[2:0]};
    end
    if (pop_word_o) before_q <= data_i[DATA_W-1:8];
    if (steps) begin
      count_q <= is_final ? '0 : count_q + 1'b1;
      flushing_q <= last_word && !is_final;
      begun_q <= !is_final && !priming;
      for (int c = 0; c < 2 ** ID_W; c++) if (id_i == ID_W'(c)) failed_q[c] <= failed && !ends;
    end
    if (!rst_ni) {s_axis_tvalid, before_q, count_q, flushing_q, begun_q, failed_q} <= '0;
  end
endmodule
