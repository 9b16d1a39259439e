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
  localparam int LANES = KECCAK != 0 ? aesha3_pkg::block_lanes(W) : 8;

  logic command_valid, decrypt, counts, returns, last, wipe, silent, expanded;
  logic cipher_takes, sponge_takes, cipher_idle, sponge_idle, idle, is_status;
  logic blocks_valid, digest_valid, status_release, blocks_release, digest_release;
  logic [1:0] command, size;
  logic [2:0] cause, last_lane, lane, digest_tag;
  logic [4:0] text_address;
  logic [6:0] round_constant;
  logic [63:0] key;
  logic [W/8-1:0] last_keep;
  logic [W/8+4:0] blocks_tag;
  logic [W-1:0] whitening, digest_lane, text;
  logic [4*W-1:0] mixed;
  logic [8*W-1:0] blocks;
  logic [16*W-1:0] terms;
  logic [25*W-1:0] state, next;
  logic [LANES*W-1:0] buffer;

  // Each side starts only when the other is idle. That frees the network, and keeps results in order.
  assign idle = cipher_idle && sponge_idle;
  assign is_status = command_valid && command == aesha3_pkg::COMMAND_STATUS;

  aesha3_loader #(.W(W), .LANES(LANES), .EXTRAS(EXTRAS != 0), .AES(AES != 0), .KECCAK(KECCAK != 0)) u_loader (
      .clk_i,
      .rst_ni,
      .valid_i(s_axis_tvalid),
      .ready_o(s_axis_tready),
      .data_i(s_axis_tdata),
      .keep_i(s_axis_tkeep),
      .last_i(s_axis_tlast),
      .command_i(s_axis_tuser),
      .command_valid_o(command_valid),
      .command_o(command),
      .buffer_o(buffer),
      .size_o(size),
      .cause_o(cause),
      .decrypt_o(decrypt),
      .counts_o(counts),
      .returns_o(returns),
      .last_o(last),
      .last_lane_o(last_lane),
      .last_keep_o(last_keep),
      .taken_i(cipher_takes || sponge_takes || status_release || (is_status && silent)),
      .expanded_i(expanded),
      .idle_i(idle),
      .wipe_o(wipe),
      .silent_o(silent),
      .lane_o(lane),
      .whitening_i(whitening),
      .digest_valid_i(digest_valid && digest_tag[2]),
      .digest_i(digest_lane),
      .text_address_i(text_address),
      .text_o(text)
  );

  if (AES != 0) begin : g_cipher
    aesha3_cipher #(.W(W), .EXTRAS(EXTRAS != 0)) u_cipher (
        .clk_i,
        .rst_ni,
        .wipe_i(wipe),
        .block_i(buffer[8*W-1:0]),
        .expand_i(command_valid && command == aesha3_pkg::COMMAND_KEY && idle),
        .size_i(size),
        .expanded_o(expanded),
        .valid_i(command_valid && command == aesha3_pkg::COMMAND_CIPHER && sponge_idle),
        .decrypt_i(decrypt),
        .tag_i({last_keep, last_lane, last, counts}),
        .taken_o(cipher_takes),
        .idle_o(cipher_idle),
        .lane_i(lane),
        .whitening_o(whitening),
        .terms_o(terms),
        .key_o(key),
        .mixed_i(mixed),
        .full_o(blocks_valid),
        .result_o(blocks),
        .tag_o(blocks_tag),
        .release_i(blocks_release)
    );
  end else begin : g_no_cipher
    logic unused;
    assign {expanded, cipher_takes, whitening, terms, key, blocks_valid, blocks, blocks_tag} = '0;
    assign {cipher_idle, mixed} = {1'b1, (4 * W)'(0)};
    assign unused = ^{wipe, decrypt, counts, last_keep, last_lane, lane, terms, key, mixed, blocks_release};
  end

  if (KECCAK != 0) begin : g_sponge
    aesha3_sponge #(.W(W), .BLOCK_W(LANES * W)) u_sponge (
        .clk_i,
        .rst_ni,
        .valid_i(command_valid && command == aesha3_pkg::COMMAND_HASH && cipher_idle),
        .last_i(last),
        .block_i(buffer),
        .tag_i({returns, size}),
        .taken_o(sponge_takes),
        .abort_i(is_status),
        .idle_o(sponge_idle),
        .state_o(state),
        .constant_o(round_constant),
        .next_i(next),
        .full_o(digest_valid),
        .tag_o(digest_tag),
        .release_i(digest_release)
    );
  end else begin : g_no_sponge
    logic unused;
    assign {sponge_takes, state, round_constant, next, digest_valid, digest_tag} = '0;
    assign sponge_idle = 1'b1;
    assign unused = ^{returns, state, round_constant, next, digest_release};
  end

  if (AES != 0 && KECCAK != 0) begin : g_shared
    logic [5*W-1:0] effect;
    logic [W-1:0] iota;
    logic unused;
    always_comb begin
      iota = '0;
      for (int j = 0; j <= $clog2(W); j++) iota[2**j-1] = round_constant[j];
    end
    assign unused = ^round_constant;
    aesha3_network #(.W(W)) u_network (
        .state_i(state),
        .terms_i(terms),
        .key_i(key),
        .effect_o(effect),
        .mixed_o(mixed)
    );
    sha3pipe_chi #(.W(W)) u_chi (
        .state_i(state),
        .effect_i(effect),
        .iota_lane_i(state[W-1:0] ^ iota),
        .state_o(next)
    );
  end else if (KECCAK != 0) begin : g_keccak_alone
    sha3pipe_round #(.W(W)) u_round (.state_i(state), .constant_i(round_constant), .state_o(next));
  end else begin : g_aes_alone
    aesha3_xor #(.N(4 * W)) u_mix (.terms_i({(4 * W)'(0), {(W / 16) {key}}, terms}), .sum_o(mixed));
  end

  aesha3_emitter #(.W(W), .AES(AES != 0), .KECCAK(KECCAK != 0)) u_emitter (
      .clk_i,
      .rst_ni,
      .status_valid_i(is_status && idle && !silent),
      .cause_i(cause),
      .status_release_o(status_release),
      .blocks_valid_i(blocks_valid),
      .blocks_i(blocks),
      .counts_i(EXTRAS != 0 && blocks_tag[0]),
      .last_i(blocks_tag[1]),
      .last_lane_i(blocks_tag[4:2]),
      .last_keep_i(blocks_tag[W/8+4:5]),
      .blocks_release_o(blocks_release),
      .text_address_o(text_address),
      .text_i(text),
      .digest_valid_i(digest_valid),
      .digest_i(state[8*W-1:0]),
      .size_i(digest_tag[1:0]),
      .returns_i(EXTRAS != 0 && digest_tag[2]),
      .digest_lane_o(digest_lane),
      .digest_release_o(digest_release),
      .valid_o(m_axis_tvalid),
      .ready_i(m_axis_tready),
      .data_o(m_axis_tdata),
      .keep_o(m_axis_tkeep),
      .last_o(m_axis_tlast),
      .cause_o(m_axis_tuser)
  );
endmodule
