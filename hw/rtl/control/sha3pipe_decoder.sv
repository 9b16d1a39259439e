// Control: the input port's register, with all that can be told from one beat alone.
module sha3pipe_decoder #(
    parameter int BYTES = 8,
    parameter int CONTEXTS = 1,
    parameter int DEFAULT_FUNCTION = 1,
    parameter bit RAW_STATES = 1'b0,
    parameter bit HASH_CHAINS = 1'b0
) (
    input  logic                clk_i,
    input  logic                rst_ni,
    input  logic                ready_i,
    input  logic                valid_i,
    input  logic [   BYTES-1:0] keep_i,
    input  logic                last_i,
    input  logic [         4:0] id_i,
    input  sha3pipe_pkg::user_t user_i,
    output logic                valid_o,
    output logic [   BYTES-1:0] keep_o,
    output sha3pipe_pkg::port_t port_o
);
  localparam logic [31:0] KNOWN_IDS = sha3pipe_pkg::known_ids(CONTEXTS);

  // ---- The bytes
  logic [4:0] whole_lanes;
  logic last, has_gap, has_part_lane;

  assign last = last_i && !user_i.more;
  assign has_gap = (keep_i[BYTES-1:1] & ~keep_i[BYTES-2:0]) != '0;

  always_comb begin
    whole_lanes = '0;
    has_part_lane = 1'b0;
    for (int lane = 0; lane < BYTES / 8; lane++) begin
      if (keep_i[8*lane+7]) whole_lanes = 5'(lane + 1);
      else if (keep_i[8*lane]) has_part_lane = 1'b1;
    end
  end

  // ---- What the message asks for
  sha3pipe_pkg::func_e func;
  sha3pipe_pkg::options_t options;
  sha3pipe_pkg::hash_chain_t hash_chain;
  logic asks_state, asks_hash_chain, is_lawful_hash_chain, to_state;
  logic [15:0] out_len;

  assign func = user_i.func == sha3pipe_pkg::NO_FUNCTION ? sha3pipe_pkg::func_e'(DEFAULT_FUNCTION) : user_i.func;
  assign options = user_i.options;
  assign asks_state = options.from_state || options.to_state;
  assign asks_hash_chain = options.hash_chain_size != '0 || options.has_prf;
  assign to_state = RAW_STATES && options.to_state;

  assign hash_chain.size = HASH_CHAINS ? options.hash_chain_size : '0;
  assign hash_chain.has_prf = options.has_prf;
  assign hash_chain.steps = user_i.out_len[15:8];
  assign hash_chain.first_index = user_i.out_len[7:0];
  assign is_lawful_hash_chain =
      hash_chain.size != '0 && hash_chain.steps != '0 && func == sha3pipe_pkg::SHAKE256 && !asks_state;

  always_comb
    if (hash_chain.size != '0) out_len = 16'(sha3pipe_pkg::value_lanes(hash_chain.size)) << 3;
    else if (to_state) out_len = 16'(sha3pipe_pkg::STATE_W / 8);
    else if (sha3pipe_pkg::is_extendable(func) && user_i.out_len != '0) out_len = user_i.out_len;
    else out_len = sha3pipe_pkg::default_out_len(func);

  // ---- What is wrong with that
  sha3pipe_pkg::cause_e cause;
  logic known;

  assign known = KNOWN_IDS[id_i];

  always_comb
    if (!known) cause = sha3pipe_pkg::CAUSE_ID;
    else if (!sha3pipe_pkg::is_known(user_i.func)) cause = sha3pipe_pkg::CAUSE_FUNCTION;
    else if (user_i.reserved != '0) cause = sha3pipe_pkg::CAUSE_RESERVED;
    else if ((asks_state && !RAW_STATES) || (asks_hash_chain && !HASH_CHAINS)) cause = sha3pipe_pkg::CAUSE_LEFT_OUT;
    else if (asks_hash_chain && !is_lawful_hash_chain) cause = sha3pipe_pkg::CAUSE_HASH_CHAIN;
    else cause = sha3pipe_pkg::CAUSE_NONE;

  always_ff @(posedge clk_i) begin
    if (ready_i) begin
      valid_o <= valid_i;
      keep_o <= keep_i;
      port_o.id <= id_i;
      port_o.known <= known;
      port_o.ends <= last || user_i.aborts;
      port_o.aborts <= user_i.aborts;
      port_o.ragged <= has_gap || !(keep_i[BYTES-1] || last);
      port_o.whole_lanes <= whole_lanes;
      port_o.has_part_lane <= has_part_lane;
      port_o.from_state <= options.from_state;
      port_o.header.func <= func;
      port_o.header.out_len <= out_len;
      port_o.header.to_state <= to_state;
      port_o.header.hash_chain <= hash_chain;
      port_o.header.sound <= cause == sha3pipe_pkg::CAUSE_NONE;
      port_o.header.cause <= cause;
    end
    if (!rst_ni) valid_o <= 1'b0;
  end

  sha3pipe_handshake #(.WIDTH($bits({keep_o, port_o}))) u_check (
      .clk_i,
      .rst_ni,
      .valid_i(valid_o),
      .ready_i,
      .data_i({keep_o, port_o})
  );
endmodule
