// Control of the iterative core: fills its block, a lane a cycle. A message whose last beat is full
// takes one more cycle for the padding. A malformed message is dropped, and ends in a flag.
module sha3pipe_filler #(
    parameter int DEFAULT_FUNCTION = 2
) (
    input  logic                                 clk_i,
    input  logic                                 rst_ni,
    input  logic                                 valid_i,
    output logic                                 ready_o,
    input  logic [                          7:0] keep_i,
    input  logic                                 last_i,
    input  logic [                          4:0] id_i,
    input  logic [                         31:0] user_i,
    // To the padder and the block
    output logic [                          7:0] keep_o,
    output logic [                          7:0] suffix_o,
    output logic [sha3pipe_pkg::BLOCK_LANES-1:0] write_o,
    output logic [sha3pipe_pkg::BLOCK_LANES-1:0] close_o,     // the lane gets the last padding bit
    // A complete block. All of this holds until absorb_i.
    output logic                                 full_o,
    output logic                                 final_o,
    output logic [                          2:0] func_o,
    output logic [                         15:0] out_len_o,
    input  logic                                 absorb_i,
    // A flagged result. All of this holds until flagged_i.
    output logic                                 flag_o,
    output logic                                 flag_own_o,  // it ends the context's message
    output logic [                          4:0] flag_id_o,
    output logic [                          2:0] flag_cause_o,
    input  logic                                 flagged_i
);
  logic valid, known, ends, abort, ragged, header_sound;
  logic [7:0] keep;
  logic [4:0] id;
  logic [2:0] header_func, header_cause;
  logic [15:0] header_out_len;

  sha3pipe_decoder #(.BYTES(8), .CONTEXTS(1), .DEFAULT_FUNCTION(DEFAULT_FUNCTION)) u_decoder (
      .clk_i,
      .rst_ni,
      .ready_i(ready_o),
      .valid_i,
      .keep_i,
      .last_i,
      .id_i,
      .user_i,
      .valid_o(valid),
      .keep_o(keep),
      .id_o(id),
      .known_o(known),
      .ends_o(ends),
      .abort_o(abort),
      .ragged_o(ragged),
      .func_o(header_func),
      .out_len_o(header_out_len),
      .header_sound_o(header_sound),
      .header_cause_o(header_cause)
  );

  logic open_q, sound_q, pad_q;
  logic at_edge_q;  // pos_q is the block's last lane
  logic [2:0] cause_q, func, cause;
  logic [4:0] pos_q;
  logic is_open, earlier_sound, sound, takes, pads, writes, closes;

  assign ready_o = !full_o && !pad_q && !flag_o;
  assign takes = ready_o && valid;
  assign pads = pad_q && !full_o;
  assign is_open = open_q && known;
  assign earlier_sound = is_open ? sound_q : header_sound;
  assign sound = earlier_sound && !abort && !ragged;
  assign func = open_q || pad_q ? func_o : header_func;
  // What a malformed message writes is cleared with its flag.
  assign writes = pads || (takes && known);
  assign closes = pads || (takes && sound && ends && !keep[7]);
  assign keep_o = pad_q ? '0 : keep;
  assign suffix_o = sha3pipe_pkg::suffix(func);

  always_comb begin
    if (!earlier_sound) cause = is_open ? cause_q : header_cause;
    else if (abort) cause = sha3pipe_pkg::CAUSE_ABORT;
    else cause = sha3pipe_pkg::CAUSE_KEEP;
  end

  for (genvar j = 0; j < sha3pipe_pkg::BLOCK_LANES; j++) begin : g_lane
    assign write_o[j] = writes && pos_q == 5'(j);
    assign close_o[j] = closes && sha3pipe_pkg::rate_lanes(func) == 5'(j + 1);
  end

  always_ff @(posedge clk_i) begin
    if (ready_o && !open_q) {func_o, out_len_o} <= {header_func, header_out_len};
    if (ready_o) {flag_own_o, flag_id_o, flag_cause_o} <= {known, id, cause};
    if (takes && known) {open_q, sound_q, cause_q, pad_q} <= {!ends, sound, cause, sound && ends && keep[7]};
    if (pads) pad_q <= 1'b0;
    if (writes) begin
      pos_q <= pos_q + 1'b1;
      at_edge_q <= pos_q == sha3pipe_pkg::rate_lanes(func) - 5'd2;
      final_o <= closes;
    end
    if (closes || (takes && sound && at_edge_q)) full_o <= 1'b1;
    if (takes && ends && !sound) flag_o <= 1'b1;
    if (!rst_ni || absorb_i || (flagged_i && flag_own_o)) {full_o, pos_q, at_edge_q} <= '0;
    if (!rst_ni || flagged_i) flag_o <= 1'b0;
    if (!rst_ni) {open_q, pad_q} <= '0;
  end
endmodule
