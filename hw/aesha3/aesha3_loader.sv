// The input port. It checks each packet, and fills a buffer with one command at a time: a padded block,
// a group of AES blocks, a key, or only a status. CTR and HMAC are ways to fill it.
module aesha3_loader #(
    parameter int W = 64,
    parameter int LANES = 18,
    parameter bit EXTRAS = 1'b1,
    parameter bit AES = 1'b1,
    parameter bit KECCAK = 1'b1
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 valid_i,
    output logic                 ready_o,
    input  logic [        W-1:0] data_i,
    input  logic [      W/8-1:0] keep_i,
    input  logic                 last_i,
    input  aesha3_pkg::user_t    user_i,
    // The command. All of it holds until it is taken.
    output logic                 command_valid_o,
    output aesha3_pkg::command_e command_o,
    output logic [  LANES*W-1:0] buffer_o,
    output logic [          1:0] size_o,
    output aesha3_pkg::cause_e   cause_o,
    output logic                 silent_o,        // the status of a reset's wipe, which is not sent
    output logic                 decrypt_o,
    output logic                 is_ctr_o,
    output logic                 returns_o,       // the digest comes back on digest_i
    output logic                 last_o,          // it is the last of its packet or message
    output logic [          2:0] last_lane_o,
    output logic [      W/8-1:0] last_keep_o,
    input  logic                 taken_i,
    input  logic                 expanded_i,      // a key command becomes a status
    // A wipe waits until the cipher and the sponge are idle.
    input  logic                 idle_i,
    output logic                 wipe_o,
    // The first round key, a lane at a time
    output logic [          2:0] lane_o,
    input  logic [        W-1:0] whitening_i,
    // A digest for HMAC, a lane at a time
    input  logic                 digest_valid_i,
    input  logic [        W-1:0] digest_i,
    // CTR's text waits here for its key stream: four groups, of which three can be under way.
    input  logic [          4:0] text_address_i,
    output logic [        W-1:0] text_o
);
  localparam bit HAS_CTR = EXTRAS && AES;
  localparam bit HAS_HMAC = EXTRAS && KECCAK;
  localparam int BYTES = W / 8;

  // A block's first padding byte: SHA-3's, or that of Keccak without a suffix.
  localparam logic [7:0] SUFFIX = W == 64 ? 8'h06 : 8'h01;
  localparam logic [7:0] INNER_PAD = 8'h36;
  localparam logic [7:0] OUTER_PAD = 8'h5c;

  // Only HMAC's phases have bit 3, which stays zero in a core without HMAC.
  typedef enum logic [3:0] {
    HEAD = 4'd0,       // look at the first beat's tuser
    BODY = 4'd1,
    DRAIN = 4'd2,      // drop the rest of the packet
    FILL = 4'd3,       // complete the block: padding, or the counter's second half
    WIPING = 4'd4,
    COUNTER = 4'd5,    // take CTR's first counter block
    KEY_BLOCK = 4'd8,  // hash HMAC's key with its inner or outer pad
    SAVE = 4'd9,       // keep the inner digest, or that of a long key
    OUTER = 4'd10      // hash the inner digest
  } phase_e;

  (* fsm_encoding = "none" *) phase_e phase_q;
  (* fsm_encoding = "none" *) aesha3_pkg::operation_e operation_q;
  logic [4:0] pos_q;  // the next lane of the buffer, or of whatever the phase walks through
  logic [1:0] text_slot_q;
  logic suffix_due_q;  // the message ended with a full lane
  logic first_block_q;
  logic has_aes_key_q;
  logic has_hmac_key_q;
  logic [1:0] hmac_size_q;
  logic [4:0] hmac_key_lanes_q;
  logic long_key_q;  // HMAC's key is longer than a block, so its digest stands for it
  logic outer_q;  // HMAC's inner hash is done

  // ---- The operation and the phase. Those that a core lacks are constant, which removes their logic.
  logic is_aes_key;
  logic is_ecb;
  logic is_cipher;
  logic is_hmac_key;
  logic is_hmac;
  logic is_hash;  // HMAC and its key are hashed too
  assign is_aes_key = AES && operation_q == aesha3_pkg::AES_KEY;
  assign decrypt_o = operation_q == aesha3_pkg::DECRYPT;
  assign is_ecb = AES && (operation_q == aesha3_pkg::ENCRYPT || decrypt_o);
  assign is_ctr_o = HAS_CTR && operation_q == aesha3_pkg::CTR;
  assign is_cipher = is_ecb || is_ctr_o;
  assign is_hmac_key = HAS_HMAC && operation_q == aesha3_pkg::HMAC_KEY;
  assign is_hmac = HAS_HMAC && operation_q == aesha3_pkg::HMAC;
  assign is_hash = KECCAK && !is_aes_key && !is_cipher;
  assign returns_o = is_hmac_key || (is_hmac && !outer_q);

  logic in_counter;
  logic in_key_block;
  logic in_save;
  logic in_outer;
  assign in_counter = HAS_CTR && phase_q == COUNTER;
  assign in_key_block = HAS_HMAC && phase_q == KEY_BLOCK;
  assign in_save = HAS_HMAC && phase_q == SAVE;
  assign in_outer = HAS_HMAC && phase_q == OUTER;

  // ---- What happens in this cycle
  logic begins;  // a packet's first beat waits, and is decoded
  logic beat;
  logic makes_own_lane;
  logic adds;  // a lane goes into the buffer
  logic saves;  // a lane of a digest comes back
  logic loads_counter;
  assign ready_o = !command_valid_o && (phase_q == BODY || phase_q == DRAIN || in_counter);
  assign begins = phase_q == HEAD && valid_i && !command_valid_o;
  assign beat = valid_i && ready_o;
  assign makes_own_lane = phase_q == FILL || in_key_block || in_outer;
  assign adds = phase_q == BODY ? beat : makes_own_lane && !command_valid_o;
  assign saves = in_save && digest_valid_i;
  assign loads_counter = beat && in_counter;
  assign wipe_o = phase_q == WIPING && idle_i;
  assign lane_o = pos_q[2:0];

  logic in_second_half;  // of an AES block in 64-bit lanes
  logic group_ends;
  logic block_ends;
  logic digest_ends;
  logic data_ends;  // this lane is the last of the text or the message
  assign in_second_half = pos_q[0];
  assign group_ends = pos_q[2:0] == 3'(aesha3_pkg::GROUP_LANES - 1);
  assign block_ends = pos_q == aesha3_pkg::last_block_lane(W, size_o);
  assign digest_ends = pos_q[2:0] == aesha3_pkg::last_digest_lane(W, size_o);
  assign data_ends = in_outer ? digest_ends : phase_q == BODY && last_i;

  // ---- The checks
  aesha3_pkg::cause_e first_cause;
  aesha3_decoder #(.W(W), .EXTRAS(EXTRAS), .AES(AES), .KECCAK(KECCAK)) u_decoder (
      .user_i,
      .has_aes_key_i(has_aes_key_q),
      .has_hmac_key_i(has_hmac_key_q),
      .hmac_size_i(hmac_size_q),
      .cause_o(first_cause)
  );

  logic bad_keep;
  logic bad_length;
  logic refused;
  aesha3_checker #(.W(W)) u_checker (
      .keep_i,
      .last_i,
      .pos_i(pos_q),
      .is_counter_i(in_counter),
      .is_aes_key_i(is_aes_key),
      .is_ecb_i(is_ecb),
      .key_size_i(EXTRAS ? size_o : aesha3_pkg::AES_128),
      .bad_keep_o(bad_keep),
      .bad_length_o(bad_length)
  );
  assign refused = beat && phase_q != DRAIN && (bad_keep || bad_length);

  // ---- The lane of this cycle. HMAC's key lies from 0 in `secrets`, and its inner digest from 24.
  (* ram_style = "distributed" *) logic [W-1:0] secrets[32];
  logic [4:0] secret_address;
  logic [W-1:0] secret;
  logic [W-1:0] key_lane;
  assign secret_address = in_outer || (in_save && is_hmac) ? {2'b11, pos_q[2:0]} : pos_q;
  assign secret = secrets[secret_address];
  assign key_lane = pos_q < hmac_key_lanes_q ? secret : '0;

  logic [W-1:0] source;
  logic [BYTES-1:0] keep;
  always_comb begin
    if (in_key_block) begin
      source = key_lane ^ {BYTES{outer_q ? OUTER_PAD : INNER_PAD}};
      keep = '1;
    end else if (in_save || in_outer) begin
      source = in_save ? digest_i : secret;
      keep = digest_ends ? BYTES'(aesha3_pkg::last_digest_keep(W, size_o)) : '1;
    end else begin
      source = data_i;
      keep = phase_q == FILL || phase_q == WIPING ? '0 : keep_i;
    end
  end

  logic full;
  logic empty;
  logic [W-1:0] kept;
  assign full = &keep;
  assign empty = !keep[0];
  for (genvar b = 0; b < BYTES; b++) begin : g_byte
    assign kept[8*b+:8] = keep[b] ? source[8*b+:8] : 8'h00;
  end

  logic takes_suffix;
  logic [W-1:0] padded;
  assign takes_suffix = is_hash && (phase_q != FILL || suffix_due_q);
  sha3pipe_padder #(.BYTES(BYTES)) u_padder (
      .data_i(source),
      .keep_i(keep),
      .suffix_i(takes_suffix ? SUFFIX : 8'h00),
      .data_o(padded)
  );

  logic [W-1:0] counter_half;
  if (HAS_CTR) begin : g_counter
    aesha3_counter u_counter (
        .clk_i,
        .wipe_i(wipe_o),
        .load_i(loads_counter),
        .half_i(data_i),
        .increment_i(adds && is_ctr_o && in_second_half),
        .second_half_i(in_second_half),
        .half_o(counter_half)
    );
  end else begin : g_no_counter
    assign counter_half = '0;
  end

  logic [W-1:0] content;
  logic [W-1:0] whitening;
  logic [W-1:0] last_padding_bit;
  logic [W-1:0] lane;
  assign content = is_ctr_o ? counter_half : padded;
  assign whitening = is_cipher ? whitening_i : '0;
  assign last_padding_bit = {is_hash && block_ends && !full, (W - 1)'(0)};
  assign lane = content ^ whitening ^ last_padding_bit;

  // ---- The stores. A refused beat is written too: its status takes the buffer, which clears it.
  for (genvar n = 0; n < LANES; n++) begin : g_lane
    always_ff @(posedge clk_i) begin
      if (!rst_ni || taken_i) buffer_o[W*n+:W] <= '0;
      else if (adds && pos_q == 5'(n)) buffer_o[W*n+:W] <= lane;
    end
  end

  // Every key's first block is stored as it passes. If the key proves longer, its digest replaces that.
  logic adds_to_first_block;
  logic stores_key;
  logic stores_inner_digest;
  assign adds_to_first_block = adds && phase_q == BODY && first_block_q;
  assign stores_key = is_hmac_key && (adds_to_first_block || (saves && long_key_q));
  assign stores_inner_digest = is_hmac && saves;
  always_ff @(posedge clk_i) begin
    if (wipe_o || stores_key || stores_inner_digest) secrets[secret_address] <= kept;
    if (stores_key) hmac_key_lanes_q <= pos_q + 1'b1;
  end

  (* ram_style = "distributed" *) logic [W-1:0] texts[32];
  logic [4:0] text_write_address;
  assign text_write_address = wipe_o ? pos_q : {text_slot_q, pos_q[2:0]};
  assign text_o = texts[text_address_i];
  always_ff @(posedge clk_i) begin
    if (wipe_o || (adds && is_ctr_o)) texts[text_write_address] <= kept;
  end

  // ---- Where a command ends. A hash's last block is the one that is padded.
  always_ff @(posedge clk_i) begin
    if (adds && is_hash) last_o <= !full;
    else if (beat) last_o <= last_i;

    if (beat) begin
      last_lane_o <= pos_q[2:0];
      last_keep_o <= keep_i;
    end
  end

  // ---- The phases
  phase_e first_phase;
  always_comb begin
    if (first_cause != aesha3_pkg::CAUSE_NONE || user_i.operation == aesha3_pkg::WIPE) first_phase = DRAIN;
    else if (HAS_CTR && user_i.operation == aesha3_pkg::CTR) first_phase = COUNTER;
    else if (HAS_HMAC && user_i.operation == aesha3_pkg::HMAC) first_phase = KEY_BLOCK;
    else first_phase = BODY;
  end

  always_ff @(posedge clk_i) begin
    if (taken_i) begin
      command_valid_o <= 1'b0;
      silent_o <= 1'b0;
    end
    if (expanded_i) command_o <= aesha3_pkg::COMMAND_STATUS;
    if (adds || saves || wipe_o || loads_counter) pos_q <= pos_q + 1'b1;

    if (begins) begin
      phase_q <= first_phase;
      operation_q <= user_i.operation;
      size_o <= user_i.size;
      cause_o <= first_cause;
      pos_q <= '0;
      first_block_q <= 1'b1;
      long_key_q <= 1'b0;
      outer_q <= 1'b0;
      // A key that fails to load must not leave the old one in use.
      if (user_i.operation == aesha3_pkg::AES_KEY) has_aes_key_q <= 1'b0;
      if (user_i.operation == aesha3_pkg::HMAC_KEY) begin
        has_hmac_key_q <= 1'b0;
        hmac_size_q <= user_i.size;
      end
    end

    if (refused) begin
      cause_o <= bad_keep ? aesha3_pkg::CAUSE_KEEP : aesha3_pkg::CAUSE_LENGTH;
      command_valid_o <= last_i;
      command_o <= aesha3_pkg::COMMAND_STATUS;
      phase_q <= last_i ? HEAD : DRAIN;
    end else if (beat && last_i && phase_q == DRAIN && cause_o == aesha3_pkg::CAUSE_NONE) begin
      // Only a wipe is drained without a cause.
      phase_q <= WIPING;
    end else if (beat && last_i && phase_q != BODY) begin
      // A refused packet has ended, or a counter that no text follows.
      command_valid_o <= 1'b1;
      command_o <= aesha3_pkg::COMMAND_STATUS;
      phase_q <= HEAD;
    end else if (loads_counter && in_second_half) begin
      phase_q <= BODY;
      pos_q <= '0;
    end else if (adds && is_aes_key && last_i) begin
      command_valid_o <= 1'b1;
      command_o <= aesha3_pkg::COMMAND_KEY;
      phase_q <= HEAD;
      has_aes_key_q <= 1'b1;
    end else if (adds && is_ctr_o && data_ends && !in_second_half) begin
      // Text that ends in a block's first half still needs the whole counter.
      phase_q <= FILL;
    end else if (adds && is_cipher && (data_ends || phase_q == FILL || group_ends)) begin
      command_valid_o <= 1'b1;
      command_o <= aesha3_pkg::COMMAND_CIPHER;
      pos_q <= '0;
      text_slot_q <= text_slot_q + 1'b1;
      if (data_ends || phase_q == FILL) phase_q <= HEAD;
    end else if (adds && is_hash) begin
      suffix_due_q <= full;
      if (!first_block_q && !empty) long_key_q <= 1'b1;
      if (data_ends) phase_q <= FILL;
      if (block_ends) begin
        command_valid_o <= 1'b1;
        command_o <= aesha3_pkg::COMMAND_HASH;
        pos_q <= '0;
        first_block_q <= 1'b0;
        if (!full) phase_q <= returns_o ? SAVE : HEAD;
        if (in_key_block) phase_q <= outer_q ? OUTER : BODY;
      end
    end else if (saves && digest_ends && is_hmac) begin
      // The inner hash is done, and the outer one starts with the key again.
      phase_q <= KEY_BLOCK;
      pos_q <= '0;
      outer_q <= 1'b1;
    end else if (saves && digest_ends) begin
      // HMAC's key is loaded.
      command_valid_o <= 1'b1;
      command_o <= aesha3_pkg::COMMAND_STATUS;
      phase_q <= HEAD;
      has_hmac_key_q <= 1'b1;
    end else if (wipe_o && pos_q == '1) begin
      // Both RAMs are zero. Expanding the longest key of zeros overwrites every round key too.
      command_valid_o <= 1'b1;
      command_o <= AES ? aesha3_pkg::COMMAND_KEY : aesha3_pkg::COMMAND_STATUS;
      size_o <= aesha3_pkg::AES_256;
      phase_q <= HEAD;
      has_aes_key_q <= 1'b0;
      has_hmac_key_q <= 1'b0;
    end

    if (!rst_ni) begin
      command_valid_o <= 1'b0;
      phase_q <= WIPING;
      silent_o <= 1'b1;
      pos_q <= '0;
      text_slot_q <= '0;
      has_aes_key_q <= 1'b0;
      has_hmac_key_q <= 1'b0;
    end
  end
endmodule
