// Control of the iterative core: fills its block, a lane a cycle. A message whose last beat is full
// takes one more cycle for the padding. A malformed message is dropped, and ends in a flag.
module sha3pipe_filler #(
    parameter int DEFAULT_FUNCTION = 1
) (
    input  logic                                 clk_i,
    input  logic                                 rst_ni,
    input  logic                                 valid_i,
    output logic                                 ready_o,
    input  logic [                          7:0] keep_i,
    input  logic                                 last_i,
    input  logic [                          4:0] id_i,
    input  sha3pipe_pkg::user_t                  user_i,
    // To the padder and the block
    output logic [                          7:0] keep_o,
    output logic [                          7:0] suffix_o,
    output logic [sha3pipe_pkg::BLOCK_LANES-1:0] write_o,
    output logic [sha3pipe_pkg::BLOCK_LANES-1:0] close_o,     // the lane gets the last padding bit
    // A complete block, until absorb_i
    output logic                                 is_full_o,
    output sha3pipe_pkg::full_t                  full_o,
    input  logic                                 absorb_i,
    // A flagged result, until flagged_i
    output logic                                 has_flag_o,
    output sha3pipe_pkg::flag_t                  flag_o,
    input  logic                                 flagged_i
);
  typedef enum logic [1:0] {
    BETWEEN = 2'b00,  // the next beat starts a message
    OPEN = 2'b01,
    PADDING = 2'b10  // the last beat was full, and the padding is still to come
  } state_e;

  // The fields of sha3pipe_pkg::header_t that this core needs.
  typedef struct packed {
    sha3pipe_pkg::func_e  func;
    logic [15:0]          out_len;
    logic                 sound;
    sha3pipe_pkg::cause_e cause;
  } message_t;

  logic port_valid;
  logic [7:0] port_keep;
  sha3pipe_pkg::port_t port;

  sha3pipe_decoder #(.BYTES(8), .CONTEXTS(1), .DEFAULT_FUNCTION(DEFAULT_FUNCTION)) u_decoder (
      .clk_i,
      .rst_ni,
      .ready_i(ready_o),
      .valid_i,
      .keep_i,
      .last_i,
      .id_i,
      .user_i,
      .valid_o(port_valid),
      .keep_o(port_keep),
      .port_o(port)
  );

  state_e state_d, state_q;
  sha3pipe_pkg::func_e func_q;  // of the lane that is written next
  message_t header_q;  // of the context's message
  logic [4:0] pos_q;
  logic at_edge_q;  // pos_q is the block's last lane
  logic emits_q;

  // This core has no raw states and no hash chains.
  logic unused_features;
  assign unused_features = ^port;

  // ---- What the beat in the port's register does
  sha3pipe_pkg::cause_e cause;
  logic is_open, earlier_sound, sound, takes, pads, writes, closes;

  assign ready_o = !is_full_o && state_q != PADDING && !has_flag_o;
  assign takes = ready_o && port_valid;
  assign pads = state_q == PADDING && !is_full_o;
  assign is_open = state_q == OPEN && port.known;
  assign earlier_sound = is_open ? header_q.sound : port.header.sound;
  assign sound = earlier_sound && !port.aborts && !port.ragged;
  // What a malformed message writes is cleared with its flag.
  assign writes = pads || (takes && port.known);
  assign closes = pads || (takes && sound && port.ends && !port_keep[7]);
  assign keep_o = state_q == PADDING ? '0 : port_keep;
  assign suffix_o = sha3pipe_pkg::suffix(func_q);

  // It counts only if the message is not sound.
  always_comb begin
    if (!earlier_sound) cause = is_open ? header_q.cause : port.header.cause;
    else if (port.aborts) cause = sha3pipe_pkg::CAUSE_ABORT;
    else cause = sha3pipe_pkg::CAUSE_KEEP;
  end

  for (genvar j = 0; j < sha3pipe_pkg::BLOCK_LANES; j++) begin : g_lane
    assign write_o[j] = writes && pos_q == 5'(j);
    assign close_o[j] = closes && sha3pipe_pkg::rate_lanes(func_q) == 5'(j + 1);
  end

  // ---- The message
  always_comb begin
    state_d = state_q;
    if (takes && port.known) begin
      if (!port.ends) state_d = OPEN;
      else if (sound && port_keep[7]) state_d = PADDING;
      else state_d = BETWEEN;
    end
    if (!rst_ni || pads) state_d = BETWEEN;
  end

  always_ff @(posedge clk_i) begin
    state_q <= state_d;
    if (ready_o && state_q == BETWEEN) begin
      header_q.func <= port.header.func;
      header_q.out_len <= port.header.out_len;
    end
    if (takes && port.known) begin
      header_q.sound <= sound;
      header_q.cause <= cause;
    end
  end

  // The function steers the padding of every lane, so it is chosen a cycle early.
  sha3pipe_pkg::func_e arriving;
  assign arriving = user_i.func == sha3pipe_pkg::NO_FUNCTION ? sha3pipe_pkg::func_e'(DEFAULT_FUNCTION) : user_i.func;
  always_ff @(posedge clk_i) if (state_d == BETWEEN) func_q <= ready_o ? arriving : port.header.func;

  // ---- The block
  assign full_o.func = header_q.func;
  assign full_o.out_len = header_q.out_len;
  assign full_o.emits = emits_q;

  always_ff @(posedge clk_i) begin
    if (writes) begin
      pos_q <= pos_q + 1'b1;
      at_edge_q <= pos_q == sha3pipe_pkg::rate_lanes(func_q) - 5'd2;
      emits_q <= closes;
    end
    if (closes || (takes && sound && at_edge_q)) is_full_o <= 1'b1;
    if (!rst_ni || absorb_i || (flagged_i && flag_o.known)) begin
      is_full_o <= 1'b0;
      pos_q <= '0;
      at_edge_q <= 1'b0;
    end
  end

  sha3pipe_handshake #(.WIDTH($bits(full_o))) u_full_check (
      .clk_i,
      .rst_ni,
      .valid_i(is_full_o),
      .ready_i(absorb_i),
      .data_i(full_o)
  );

  // ---- The flag
  always_ff @(posedge clk_i) begin
    if (ready_o) begin
      flag_o.id <= port.id;
      flag_o.known <= port.known;
      flag_o.cause <= cause;
    end
    if (takes && port.ends && !sound) has_flag_o <= 1'b1;
    if (!rst_ni || flagged_i) has_flag_o <= 1'b0;
  end

  sha3pipe_handshake #(.WIDTH($bits(flag_o))) u_flag_check (
      .clk_i,
      .rst_ni,
      .valid_i(has_flag_o),
      .ready_i(flagged_i),
      .data_i(flag_o)
  );
endmodule
