// Gives the engine's contexts turns, and cuts their messages into read bursts. A turn ends only
// where the bytes read so far fill whole beats, so no context needs to keep a part of a beat.
//
// A burst runs to the end of its descriptor, or of its aligned group of words. Once a turn has met
// such a group's end or read as many words, it only tops up its last beat. The next turn reads the
// last word again.
module sha3pipe_dma_scheduler #(
    parameter int ADDR_W = 32,
    parameter int OFFSET_W = 3,
    parameter int INDEX_W = 9,
    parameter int CONTEXTS = 16,
    parameter int ID_W = sha3pipe_pkg::index_w(CONTEXTS)
) (
    input  logic                                  clk_i,
    input  logic                                  rst_ni,
    // The next message. The index of a failed one is that of its last descriptor.
    input  logic                                  message_i,
    input  logic [                   INDEX_W-1:0] index_i,
    input  logic [sha3pipe_dma_pkg::HEADER_W-1:0] header_i,
    input  logic [                           2:0] status_i,
    output logic                                  pop_o,
    // Descriptor index_o, from the cycle after look_up_o
    output logic                                  look_up_o,
    output logic [                   INDEX_W-1:0] index_o,
    input  logic [                    ADDR_W-1:0] source_i,
    input  logic [                    ADDR_W-1:0] source_end_i,
    input  logic                                  empty_i,
    input  logic                                  last_i,
    // A burst, as sha3pipe_dma_aligner describes it. An empty one is not read.
    input  logic                                  ready_i,
    output logic                                  burst_o,
    output logic [             ADDR_W-1:OFFSET_W] address_o,
    output logic [ sha3pipe_dma_pkg::BURST_W-1:0] length_o,
    output logic [                      ID_W-1:0] id_o,
    output logic [sha3pipe_dma_pkg::HEADER_W-1:0] header_o,
    output logic [                  OFFSET_W-1:0] shift_o,
    output logic [                  OFFSET_W-1:0] from_o,
    output logic [                  OFFSET_W-1:0] to_o,
    output logic                                  primes_o,
    output logic                                  flushes_o,
    output logic                                  empty_o,
    output logic                                  ends_o,
    output logic [                           2:0] status_o
);
  localparam int BURST_W = sha3pipe_dma_pkg::BURST_W;
  localparam int GROUP_W = OFFSET_W + BURST_W;

  // One bit for each step of a burst.
  logic pick_q, load_q, compare_q, cut_q, issue_q, save_q;

  logic [2**ID_W-1:0] open_q;
  logic [ADDR_W-1:0] address_q, saved_address;
  logic [INDEX_W-1:0] saved_index;
  logic [GROUP_W-1:0] end_q;
  logic [GROUP_W:0] beat_end;
  logic [BURST_W:0] length, turn_words;
  logic [BURST_W-1:0] turn_words_q;
  logic fresh_q, saved_fresh;  // the descriptor has not been begun
  logic top_up_q, exhausts_q, last_q, exhausts, resumes, yields, passes;

  sha3pipe_lut_ram #(.WIDTH(ADDR_W + INDEX_W + 1), .DEPTH(CONTEXTS)) u_contexts (
      .clk_i,
      .write_i(save_q),
      .write_addr_i(id_o),
      .write_data_i({address_q, index_o, fresh_q}),
      .read_addr_i(id_o),
      .read_data_o({saved_address, saved_index, saved_fresh})
  );

  assign resumes = open_q[id_o];
  assign pop_o = pick_q && !resumes && message_i;
  assign beat_end = {1'b0, address_q[GROUP_W-1:0]} + {1'b0, BURST_W'(0), ~from_o};
  assign exhausts = exhausts_q && (empty_o || source_end_i[GROUP_W-1:0] <= end_q);

  assign burst_o = issue_q && ready_i;
  assign address_o = address_q[ADDR_W-1:OFFSET_W];
  // It is negative only if software has reused a descriptor too early. The burst is legal even then.
  assign length = {1'b0, end_q[OFFSET_W+:BURST_W]} - {1'b0, address_q[OFFSET_W+:BURST_W]};
  assign length_o = length[BURST_W] ? '0 : length[BURST_W-1:0];
  assign turn_words = {1'b0, turn_words_q} + {1'b0, length_o} + 1'b1;
  assign {flushes_o, to_o} = {1'b0, end_q[OFFSET_W-1:0]} + {1'b0, shift_o};
  assign ends_o = exhausts_q && last_q;
  // After an empty descriptor the engine may not have seen the header yet.
  assign yields = &to_o && !empty_o;
  assign passes = (pick_q && !resumes && !message_i) || save_q || (burst_o && ends_o);

  always_ff @(posedge clk_i) begin
    pick_q <= passes;
    look_up_o <= (pick_q && (resumes || message_i)) || (burst_o && exhausts_q && !last_q && !yields);
    load_q <= look_up_o;
    compare_q <= load_q || (burst_o && !exhausts_q && !yields);
    cut_q <= compare_q;
    issue_q <= cut_q || (issue_q && !ready_i);
    save_q <= burst_o && !ends_o && yields;
    if (passes) id_o <= id_o == ID_W'(CONTEXTS - 1) ? '0 : id_o + 1'b1;

    if (pick_q) begin
      {index_o, fresh_q} <= resumes ? {saved_index, saved_fresh} : {index_i, 1'b1};
      status_o <= resumes ? sha3pipe_dma_pkg::PENDING : status_i;
      {header_o, from_o, turn_words_q, top_up_q} <= {header_i, OFFSET_W'(0), BURST_W'(0), 1'b0};
    end
    if (load_q) begin
      address_q <= fresh_q ? source_i : saved_address;
      {empty_o, last_q} <= status_o == sha3pipe_dma_pkg::PENDING ? {empty_i, last_i} : '1;
    end
    if (compare_q) begin
      // The high bits are compared now, and the low bits in the next step.
      exhausts_q <= empty_o || source_end_i[ADDR_W-1:GROUP_W] <= address_q[ADDR_W-1:GROUP_W];
      end_q <= top_up_q && !beat_end[GROUP_W] ? beat_end[GROUP_W-1:0] : '1;
      {primes_o, shift_o} <= {1'b0, from_o} - {1'b0, address_q[OFFSET_W-1:0]};
    end
    if (cut_q) {exhausts_q, end_q} <= {exhausts, exhausts ? source_end_i[GROUP_W-1:0] : end_q};
    if (burst_o) begin
      address_q <= {address_q[ADDR_W-1:GROUP_W], end_q} + 1'b1;
      {from_o, fresh_q} <= {to_o + 1'b1, exhausts_q};
      if (!empty_o) turn_words_q <= turn_words[BURST_W-1:0];
      if (!exhausts_q || (!empty_o && turn_words[BURST_W])) top_up_q <= 1'b1;
      if (exhausts_q) index_o <= index_o + 1'b1;
    end
    // A context is closed for its turn, and opened again if its message goes on.
    for (int c = 0; c < CONTEXTS; c++) if ((pick_q || save_q) && id_o == ID_W'(c)) open_q[c] <= save_q;

    if (!rst_ni) begin
      pick_q <= 1'b1;
      {look_up_o, load_q, compare_q, cut_q, issue_q, save_q, id_o, open_q} <= '0;
    end
  end
endmodule
