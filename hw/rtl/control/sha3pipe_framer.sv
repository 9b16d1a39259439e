// Control: checks each beat and finds its place in its message. Two pipeline steps: the
// decoder, then the look-up of the context. A message whose last beat is full gets one more,
// empty, for the padding. A malformed message is dropped but for its last beat.
module sha3pipe_framer #(
    parameter int DATA_W = 64,
    parameter int CONTEXTS = 1,
    parameter int DEFAULT_FUNCTION = 1,
    parameter bit RAW_STATES = 1'b0,
    parameter bit HASH_CHAINS = 1'b0
) (
    input  logic                clk_i,
    input  logic                rst_ni,
    input  logic                valid_i,
    output logic                ready_o,
    input  logic [DATA_W/8-1:0] keep_i,
    input  logic                last_i,
    input  logic [         4:0] id_i,
    input  sha3pipe_pkg::user_t user_i,
    output logic                valid_o,
    input  logic                ready_i,
    output sha3pipe_pkg::beat_t beat_o,
    output logic [DATA_W/8-1:0] keep_o
);
  localparam int BYTES = DATA_W / 8;
  localparam int LANES = DATA_W / 64;
  localparam int ID_W = sha3pipe_pkg::index_w(CONTEXTS);
  localparam logic [31:0] KNOWN_IDS = sha3pipe_pkg::known_ids(CONTEXTS);

  // What is remembered of an open message.
  typedef struct packed {
    sha3pipe_pkg::header_t header;
    sha3pipe_pkg::block_e  block;
    logic [4:0]            pos;     // the lane of that block that comes next
  } context_t;

  // ---- The port's register
  logic port_valid;
  logic [BYTES-1:0] port_keep;
  sha3pipe_pkg::port_t port;

  sha3pipe_decoder #(
      .BYTES(BYTES),
      .CONTEXTS(CONTEXTS),
      .DEFAULT_FUNCTION(DEFAULT_FUNCTION),
      .RAW_STATES(RAW_STATES),
      .HASH_CHAINS(HASH_CHAINS)
  ) u_decoder (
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

  // ---- The contexts
  logic [2**ID_W-1:0] open_q;
  logic is_open_q;  // open_q of the port's context, looked up a cycle early
  logic update;
  logic [ID_W-1:0] port_context;
  context_t saved, updated;

  assign update = ready_o && port_valid && port.known;
  assign port_context = port.id[ID_W-1:0];

  always_ff @(posedge clk_i) begin
    if (ready_o) is_open_q <= KNOWN_IDS[id_i] && (port_valid && port.id == id_i ? !port.ends : open_q[id_i[ID_W-1:0]]);
    for (int c = 0; c < 2 ** ID_W; c++) if (update && port_context == ID_W'(c)) open_q[c] <= !port.ends;
    if (!rst_ni) open_q <= '0;
  end

  sha3pipe_lut_ram #(.WIDTH($bits(saved)), .DEPTH(CONTEXTS)) u_contexts (
      .clk_i,
      .write_i(update),
      .write_addr_i(port_context),
      .write_data_i(updated),
      .read_addr_i(port_context),
      .read_data_o(saved)
  );

  // ---- The message so far. The constants tell the synthesiser what the contexts need not hold.
  sha3pipe_pkg::header_t earlier;
  logic [4:0] pos;
  logic in_state;

  assign pos = is_open_q ? saved.pos : '0;
  assign in_state = RAW_STATES && (is_open_q ? saved.block == sha3pipe_pkg::RAW_STATE : port.from_state);

  always_comb begin
    earlier = is_open_q ? saved.header : port.header;
    if (!RAW_STATES) earlier.to_state = 1'b0;
    if (!HASH_CHAINS) earlier.hash_chain = '0;
  end

  // ---- Its header, with what this beat does wrong
  sha3pipe_pkg::header_t header;
  logic bad_state, bad_hash_chain;

  sha3pipe_length_check #(.LANES(LANES)) u_length_check (
      .header_i(earlier),
      .port_i(port),
      .pos_i(pos),
      .in_state_i(in_state),
      .bad_state_o(bad_state),
      .bad_hash_chain_o(bad_hash_chain)
  );

  always_comb begin
    header = earlier;
    header.sound = earlier.sound && !port.aborts && !port.ragged && !bad_state && !bad_hash_chain;
    if (earlier.sound) begin
      if (port.aborts) header.cause = sha3pipe_pkg::CAUSE_ABORT;
      else if (port.ragged) header.cause = sha3pipe_pkg::CAUSE_KEEP;
      else if (bad_state) header.cause = sha3pipe_pkg::CAUSE_STATE;
      else if (bad_hash_chain) header.cause = sha3pipe_pkg::CAUSE_HASH_CHAIN;
      else header.cause = sha3pipe_pkg::CAUSE_NONE;
    end
  end

  // ---- Where the lane after a full beat goes. Only the shortest rates can be passed by a first beat.
  localparam int KINDS = 2 ** $bits(sha3pipe_pkg::NO_BLOCK);
  localparam logic [4:0] LAST_STATE_BEAT = 5'((sha3pipe_pkg::STATE_LANES - 1) / LANES * LANES);
  logic [4:0] after_first, next_pos;
  logic [KINDS-1:0][4:0] after_later;
  logic stays_in_state;

  assign stays_in_state = in_state && pos != LAST_STATE_BEAT;

  always_comb begin
    case (port.header.func)
      sha3pipe_pkg::SHA3_512: after_first = 5'(LANES) % sha3pipe_pkg::rate_lanes(sha3pipe_pkg::SHA3_512);
      sha3pipe_pkg::SHA3_384: after_first = 5'(LANES) % sha3pipe_pkg::rate_lanes(sha3pipe_pkg::SHA3_384);
      default: after_first = 5'(LANES);
    endcase
    if (RAW_STATES && port.from_state) after_first = 5'(LANES);
  end

  sha3pipe_position #(.LANES(LANES), .RAW_STATES(RAW_STATES)) u_position (.pos_i(saved.pos), .after_o(after_later));
  sha3pipe_mux #(.WIDTH($bits(next_pos)), .WAYS(2 * KINDS)) u_next_pos (
      .words_i({after_later, {KINDS{after_first}}}),
      .index_i({is_open_q, saved.block}),
      .word_o(next_pos)
  );

  assign updated.header = header;
  assign updated.block =
      stays_in_state ? sha3pipe_pkg::RAW_STATE : sha3pipe_pkg::block_e'(sha3pipe_pkg::block_of(earlier.func));
  assign updated.pos = next_pos;

  // ---- The beat
  logic pads_next, pad_next_q;  // an empty beat must follow, for the padding
  logic [4:0] lanes, pad_pos_q;

  assign pads_next = port.ends && header.sound && port_keep[BYTES-1] && !header.to_state;
  assign ready_o = ready_i && !pad_next_q;

  always_comb begin
    lanes = 5'd1;
    for (int lane = 1; lane < LANES; lane++) if (port_keep[8*lane-1]) lanes = 5'(lane + 1);
    if (header.to_state) lanes = port.whole_lanes;
  end

  always_ff @(posedge clk_i) begin
    if (ready_o) begin
      valid_o <= port_valid && (header.sound || port.ends);
      keep_o <= port_keep;
      beat_o.id <= port.id;
      beat_o.header <= header;
      beat_o.rate <= sha3pipe_pkg::rate_lanes(header.func);
      beat_o.in_state <= in_state;
      beat_o.pos <= pos;
      beat_o.lanes <= lanes;
      beat_o.ends <= port.ends && !pads_next;
      pad_next_q <= port_valid && pads_next;
      pad_pos_q <= next_pos;
    end else if (ready_i) begin
      keep_o <= '0;
      beat_o.in_state <= 1'b0;
      beat_o.pos <= pad_pos_q;
      beat_o.lanes <= 5'd1;
      beat_o.ends <= 1'b1;
      pad_next_q <= 1'b0;
    end
    if (!rst_ni) begin
      valid_o <= 1'b0;
      pad_next_q <= 1'b0;
    end
  end

  sha3pipe_handshake #(.WIDTH($bits({keep_o, beat_o}))) u_check (
      .clk_i,
      .rst_ni,
      .valid_i(valid_o),
      .ready_i,
      .data_i({keep_o, beat_o})
  );
endmodule
