// AES and Keccak on one data path (Kundi et al.). Instantiate aesha3_base or aesha3_core.
// With AES or KECCAK off, this is one of the separate cores that sharing is measured against.
module aesha3_coprocessor #(
    parameter int W = 64,  // of a lane and of the ports: 16 or 64
    parameter int EXTRAS = 1,  // needs W = 64
    parameter int AES = 1,
    parameter int KECCAK = 1
) (
    input  logic clk_i,
    input  logic rst_ni,
    input  logic s_axis_tvalid,
    output logic s_axis_tready,
    input  logic [W-1:0] s_axis_tdata,
    input  logic [W/8-1:0] s_axis_tkeep,
    input  logic s_axis_tlast,
    input  logic [5:0] s_axis_tuser,
    output logic m_axis_tvalid,
    input  logic m_axis_tready,
    output logic [W-1:0] m_axis_tdata,
    output logic [W/8-1:0] m_axis_tkeep,
    output logic m_axis_tlast,
    output logic [2:0] m_axis_tuser
);
  localparam int LANES = KECCAK != 0 ? aesha3_pkg::longest_block_lanes(W) : aesha3_pkg::GROUP_LANES;

  // ---- The loader's command
  logic command_valid;
  aesha3_pkg::command_e command;
  logic [LANES*W-1:0] buffer;
  logic [1:0] size;
  aesha3_pkg::cause_e cause;
  logic silent;
  logic decrypt;
  logic last;
  logic [W/8-1:0] last_keep;
  aesha3_pkg::group_t group;
  aesha3_pkg::message_t message;
  assign group.last = last;
  assign group.last_keep = 8'(last_keep);
  assign message.size = size;

  // ---- Who takes it. Each side starts only when the other is idle. That frees the network, and keeps
  // the results in order.
  logic cipher_idle;
  logic sponge_idle;
  logic idle;
  assign idle = cipher_idle && sponge_idle;

  logic status_waits;
  logic offers_status;
  logic offers_key;
  logic offers_group;
  logic offers_block;
  assign status_waits = command_valid && command == aesha3_pkg::COMMAND_STATUS;
  assign offers_status = status_waits && idle && !silent;
  assign offers_key = command_valid && command == aesha3_pkg::COMMAND_KEY && idle;
  assign offers_group = command_valid && command == aesha3_pkg::COMMAND_CIPHER && sponge_idle;
  assign offers_block = command_valid && command == aesha3_pkg::COMMAND_HASH && cipher_idle;

  logic cipher_takes;
  logic sponge_takes;
  logic emitter_takes;
  logic taken;
  assign taken = cipher_takes || sponge_takes || emitter_takes || (status_waits && silent);

  // ---- The loader's other wires to the cipher and the emitter
  logic wipe;
  logic expanded;
  logic [2:0] whitening_lane;
  logic [W-1:0] whitening;
  logic returned_valid;
  logic [W-1:0] returned;
  logic [4:0] text_address;
  logic [W-1:0] text;

  aesha3_loader #(
      .W(W),
      .LANES(LANES),
      .EXTRAS(EXTRAS != 0),
      .AES(AES != 0),
      .KECCAK(KECCAK != 0)
  ) u_loader (
      .clk_i,
      .rst_ni,
      .valid_i(s_axis_tvalid),
      .ready_o(s_axis_tready),
      .data_i(s_axis_tdata),
      .keep_i(s_axis_tkeep),
      .last_i(s_axis_tlast),
      .user_i(s_axis_tuser),
      .command_valid_o(command_valid),
      .command_o(command),
      .buffer_o(buffer),
      .size_o(size),
      .cause_o(cause),
      .silent_o(silent),
      .decrypt_o(decrypt),
      .is_ctr_o(group.is_ctr),
      .returns_o(message.returns),
      .last_o(last),
      .last_lane_o(group.last_lane),
      .last_keep_o(last_keep),
      .taken_i(taken),
      .expanded_i(expanded),
      .idle_i(idle),
      .wipe_o(wipe),
      .lane_o(whitening_lane),
      .whitening_i(whitening),
      .digest_valid_i(returned_valid),
      .digest_i(returned),
      .text_address_i(text_address),
      .text_o(text)
  );

  // ---- AES
  logic [16*W-1:0] terms;
  logic [63:0] key;
  logic [4*W-1:0] mixed;
  logic blocks_valid;
  logic [8*W-1:0] blocks;
  aesha3_pkg::group_t blocks_group;
  logic blocks_release;

  if (AES != 0) begin : g_cipher
    aesha3_cipher #(.W(W), .EXTRAS(EXTRAS != 0)) u_cipher (
        .clk_i,
        .rst_ni,
        .wipe_i(wipe),
        .idle_o(cipher_idle),
        .block_i(buffer[8*W-1:0]),
        .expand_i(offers_key),
        .size_i(size),
        .expanded_o(expanded),
        .valid_i(offers_group),
        .decrypt_i(decrypt),
        .group_i(group),
        .taken_o(cipher_takes),
        .lane_i(whitening_lane),
        .whitening_o(whitening),
        .terms_o(terms),
        .key_o(key),
        .mixed_i(mixed),
        .full_o(blocks_valid),
        .result_o(blocks),
        .group_o(blocks_group),
        .release_i(blocks_release)
    );
  end else begin : g_no_cipher
    assign cipher_idle = 1'b1;
    assign expanded = 1'b0;
    assign cipher_takes = 1'b0;
    assign whitening = '0;
    assign terms = '0;
    assign key = '0;
    assign mixed = '0;
    assign blocks_valid = 1'b0;
    assign blocks = '0;
    assign blocks_group = '0;

    logic unused;
    assign unused = ^{wipe, offers_key, offers_group, decrypt, group, whitening_lane, terms, key, mixed, blocks_release};
  end

  // ---- Keccak
  logic [25*W-1:0] state;
  logic [6:0] round_constant;
  logic [25*W-1:0] next_state;
  logic digest_valid;
  aesha3_pkg::message_t digest_message;
  logic digest_release;

  if (KECCAK != 0) begin : g_sponge
    aesha3_sponge #(.W(W), .BLOCK_W(LANES * W)) u_sponge (
        .clk_i,
        .rst_ni,
        .idle_o(sponge_idle),
        .valid_i(offers_block),
        .last_i(last),
        .block_i(buffer),
        .message_i(message),
        .taken_o(sponge_takes),
        .abort_i(status_waits),
        .state_o(state),
        .constant_o(round_constant),
        .next_i(next_state),
        .full_o(digest_valid),
        .message_o(digest_message),
        .release_i(digest_release)
    );
  end else begin : g_no_sponge
    assign sponge_idle = 1'b1;
    assign sponge_takes = 1'b0;
    assign state = '0;
    assign round_constant = '0;
    assign next_state = '0;
    assign digest_valid = 1'b0;
    assign digest_message = '0;

    logic unused;
    assign unused = ^{offers_block, message, state, round_constant, next_state, digest_release};
  end

  // ---- The XORs of both, and the rest of Keccak's round
  if (AES != 0 && KECCAK != 0) begin : g_shared
    logic [5*W-1:0] effect;
    aesha3_network #(.W(W)) u_network (
        .state_i(state),
        .terms_i(terms),
        .key_i(key),
        .effect_o(effect),
        .mixed_o(mixed)
    );

    // Bit j of the constant belongs at bit 2^j - 1 of the lane, if the lane is that wide.
    logic [W-1:0] iota;
    logic unused;
    always_comb begin
      iota = '0;
      for (int j = 0; j <= $clog2(W); j++) iota[2**j-1] = round_constant[j];
    end
    assign unused = ^round_constant;

    sha3pipe_chi #(.W(W)) u_chi (
        .state_i(state),
        .effect_i(effect),
        .iota_lane_i(state[W-1:0] ^ iota),
        .state_o(next_state)
    );
  end else if (KECCAK != 0) begin : g_keccak_alone
    sha3pipe_round #(.W(W)) u_round (
        .state_i(state),
        .constant_i(round_constant),
        .state_o(next_state)
    );
  end else begin : g_aes_alone
    logic [4*W-1:0] key_for_each_unit;
    assign key_for_each_unit = {(W / 16) {key}};
    aesha3_xor #(.N(4 * W)) u_mix (
        .terms_i({(4 * W)'(0), key_for_each_unit, terms}),
        .sum_o(mixed)
    );
  end

  aesha3_emitter #(
      .W(W),
      .EXTRAS(EXTRAS != 0),
      .AES(AES != 0),
      .KECCAK(KECCAK != 0)
  ) u_emitter (
      .clk_i,
      .rst_ni,
      .status_valid_i(offers_status),
      .cause_i(cause),
      .status_release_o(emitter_takes),
      .blocks_valid_i(blocks_valid),
      .blocks_i(blocks),
      .group_i(blocks_group),
      .blocks_release_o(blocks_release),
      .text_address_o(text_address),
      .text_i(text),
      .digest_valid_i(digest_valid),
      .digest_i(state[8*W-1:0]),
      .message_i(digest_message),
      .digest_release_o(digest_release),
      .returned_valid_o(returned_valid),
      .returned_o(returned),
      .valid_o(m_axis_tvalid),
      .ready_i(m_axis_tready),
      .data_o(m_axis_tdata),
      .keep_o(m_axis_tkeep),
      .last_o(m_axis_tlast),
      .cause_o(m_axis_tuser)
  );
endmodule
