// The input port. It checks each packet, and fills a buffer with one command at a time: a padded block,
// a group of AES blocks, a key, or only a status. CTR and HMAC are ways to fill it.
module aesha3_loader #(
    parameter int W = 64,
    parameter int LANES = 18,
    parameter bit EXTRAS = 1'b1,
    parameter bit AES = 1'b1,
    parameter bit KECCAK = 1'b1
) (
    input  logic               clk_i,
    input  logic               rst_ni,
    input  logic               valid_i,
    output logic               ready_o,
    input  logic [      W-1:0] data_i,
    input  logic [    W/8-1:0] keep_i,
    input  logic               last_i,
    input  logic [        5:0] command_i,
    // The command. All of it holds until it is taken.
    output logic               command_valid_o,
    output logic [        1:0] command_o,
    output logic [LANES*W-1:0] buffer_o,
    output logic [        1:0] size_o,
    output logic [        2:0] cause_o,
    output logic               decrypt_o,
    output logic               counts_o,     // CTR
    output logic               returns_o,    // the digest comes back on digest_i
    output logic               last_o,
    output logic [        2:0] last_lane_o,
    output logic [    W/8-1:0] last_keep_o,
    input  logic               taken_i,
    input  logic               expanded_i,   // a key command becomes a status
    input  logic               idle_i,
    output logic               wipe_o,
    output logic               silent_o,     // the wipe after a reset, which has no reply
    output logic [        2:0] lane_o,
    input  logic [      W-1:0] whitening_i,
    input  logic               digest_valid_i,
    input  logic [      W-1:0] digest_i,
    // CTR's text waits here for its key stream: four groups, of which three can be under way.
    input  logic [        4:0] text_address_i,
    output logic [      W-1:0] text_o
);
  localparam bit HAS_CTR = EXTRAS && AES, HAS_HMAC = EXTRAS && KECCAK;
  localparam int BYTES = W / 8;

  localparam logic [3:0] HEAD = 4'd0;  // look at the first beat's tuser
  localparam logic [3:0] BODY = 4'd1;
  localparam logic [3:0] DRAIN = 4'd2;  // drop the rest of the packet
  localparam logic [3:0] FILL = 4'd3;  // complete the block: padding, or the counter's second half
  localparam logic [3:0] WIPING = 4'd4;
  localparam logic [3:0] COUNTER = 4'd5;
  localparam logic [3:0] KEY_BLOCK = 4'd8;  // HMAC's key with ipad or opad
  localparam logic [3:0] SAVE = 4'd9;  // keep the inner digest, or that of a long key
  localparam logic [3:0] OUTER = 4'd10;  // hash the inner digest

  (* fsm_encoding = "none" *) logic [3:0] phase_q, operation_q;
  logic [3:0] phase;
  logic [4:0] pos_q, key_lanes_q;
  logic [1:0] hmac_size_q, slot_q;
  logic aes_keyed_q, hmac_keyed_q, suffix_due_q, first_block_q, long_key_q, outer_q;
  assign phase = {HAS_HMAC && phase_q[3], phase_q[2:0]};

  logic [3:0] operation;
  logic [1:0] size;
  logic known, keyed;
  assign {size, operation} = command_i;
  always_comb begin
    keyed = 1'b1;
    case (operation)
      aesha3_pkg::WIPE: known = size == 0;
      aesha3_pkg::AES_KEY: known = AES && (EXTRAS ? size != 3 : size == 0);
      aesha3_pkg::ENCRYPT, aesha3_pkg::DECRYPT: {known, keyed} = {AES && size == 0, aes_keyed_q};
      aesha3_pkg::CTR: {known, keyed} = {HAS_CTR && size == 0, aes_keyed_q};
      aesha3_pkg::HASH: known = KECCAK && (W == 64 || size == 0);
      aesha3_pkg::HMAC_KEY: known = HAS_HMAC;
      aesha3_pkg::HMAC: {known, keyed} = {HAS_HMAC, hmac_keyed_q && size == hmac_size_q};
      default: known = 1'b0;
    endcase
  end

  logic is_key, is_ecb, is_cipher, is_hmac_key, is_hmac, is_hash;
  assign is_key = AES && operation_q == aesha3_pkg::AES_KEY;
  assign decrypt_o = operation_q == aesha3_pkg::DECRYPT;
  assign is_ecb = AES && (operation_q == aesha3_pkg::ENCRYPT || decrypt_o);
  assign counts_o = HAS_CTR && operation_q == aesha3_pkg::CTR;
  assign is_cipher = is_ecb || counts_o;
  assign is_hmac_key = HAS_HMAC && operation_q == aesha3_pkg::HMAC_KEY;
  assign is_hmac = HAS_HMAC && operation_q == aesha3_pkg::HMAC;
  assign is_hash = KECCAK && !is_key && !is_cipher;
  assign returns_o = is_hmac_key || (is_hmac && !outer_q);

  logic in_counter, in_key_block, in_save, in_outer, beat;
  assign in_counter = HAS_CTR && phase == COUNTER;
  assign {in_key_block, in_save, in_outer} = {phase == KEY_BLOCK, phase == SAVE, phase == OUTER};
  assign ready_o = !command_valid_o && (phase == BODY || phase == DRAIN || in_counter);
  assign beat = valid_i && ready_o;
  assign wipe_o = phase == WIPING && idle_i;
  assign lane_o = pos_q[2:0];

  // The lane that this cycle adds. HMAC's key lies at 0 of `secrets`, and its inner digest at 24.
  (* ram_style = "distributed" *) logic [W-1:0] secrets[32], texts[32];
  logic [4:0] secret_address;
  logic [W-1:0] secret, source, masked, padded, counter_half, lane;
  logic [BYTES-1:0] keep;
  logic [127:0] counter_q;
  logic full, empty, digest_ends, block_ends, ends;
  assign secret_address = in_outer || (in_save && is_hmac) ? {2'b11, pos_q[2:0]} : pos_q;
  assign secret = secrets[secret_address];
  assign digest_ends = pos_q[2:0] == aesha3_pkg::last_digest_lane(W, size_o);
  assign block_ends = pos_q == aesha3_pkg::last_block_lane(W, size_o);
  assign ends = in_outer ? digest_ends : phase == BODY && last_i;
  assign {full, empty} = {&keep, !keep[0]};
  always_comb begin
    {source, keep} = {data_i, phase == FILL || phase == WIPING ? BYTES'(0) : keep_i};
    if (in_key_block) begin
      source = (pos_q < key_lanes_q ? secret : '0) ^ {BYTES{outer_q ? 8'h5c : 8'h36}};
      keep = '1;
    end else if (in_save || in_outer) begin
      source = in_save ? digest_i : secret;
      keep = digest_ends && size_o == 0 ? BYTES'(4'hf) : '1;
    end
  end

  logic [7:0] suffix;
  assign suffix = !is_hash || (phase == FILL && !suffix_due_q) ? 8'h00 : W == 64 ? 8'h06 : 8'h01;
  sha3pipe_padder #(.BYTES(BYTES)) u_padder (
      .data_i(source),
      .keep_i(keep),
      .suffix_i(suffix),
      .data_o(padded)
  );

  // The counter is a big-endian number.
  logic [W-1:0] reversed;
  for (genvar b = 0; b < BYTES; b++) begin : g_byte
    assign masked[8*b+:8] = keep[b] ? source[8*b+:8] : 8'h00;
    assign reversed[8*b+:8] = data_i[W-8-8*b+:8];
    assign counter_half[8*b+:8] = pos_q[0] ? counter_q[56-8*b+:8] : counter_q[120-8*b+:8];
  end
  assign lane = (counts_o ? counter_half : padded) ^ (is_cipher ? whitening_i : '0)
              ^ {is_hash && block_ends && !full, (W - 1)'(0)};

  // A packet of whole lanes may end with a full beat, or with an empty one after it.
  localparam logic [4:0] BLOCK_MASK = 5'(128 / W - 1);
  logic [4:0] key_lanes;
  logic bad_keep, bad_length, refused, step;
  assign key_lanes = 5'(128 / W) + (EXTRAS ? 5'(size_o) : 5'd0);
  assign bad_keep = last_i ? |(keep_i >> 1 & ~keep_i) : !full;
  always_comb begin
    bad_length = 1'b0;
    if (in_counter) bad_length = last_i && !(full && pos_q[0]);
    else if (is_key && !last_i) bad_length = pos_q == key_lanes;
    else if (is_key) bad_length = !(full ? pos_q == key_lanes - 1'b1 : empty && pos_q == key_lanes);
    else if (is_ecb && last_i)
      bad_length = !(full ? (pos_q & BLOCK_MASK) == BLOCK_MASK : empty && (pos_q & BLOCK_MASK) == 0);
  end
  assign refused = beat && phase != DRAIN && (bad_keep || bad_length);
  assign step = phase == BODY ? beat : !command_valid_o && (phase == FILL || in_key_block || in_outer);

  // A refused beat is written too: its status takes the buffer, which clears it.
  for (genvar n = 0; n < LANES; n++) begin : g_lane
    always_ff @(posedge clk_i)
      if (!rst_ni || taken_i) buffer_o[W*n+:W] <= '0;
      else if (step && pos_q == 5'(n)) buffer_o[W*n+:W] <= lane;
  end

  logic keeps_key, saves;
  assign keeps_key = step && phase == BODY && is_hmac_key && first_block_q;
  assign saves = in_save && digest_valid_i;
  assign text_o = texts[text_address_i];
  always_ff @(posedge clk_i) begin
    if (wipe_o || keeps_key || (saves && (is_hmac || long_key_q))) secrets[secret_address] <= masked;
    if (wipe_o || (step && counts_o)) texts[wipe_o ? pos_q : {slot_q, pos_q[2:0]}] <= masked;
  end

  // The counter changes at most every other cycle, which gives its carries a cycle of their own.
  logic [127:0] shifted;
  assign shifted = {counter_q[127-W:0], reversed};
  for (genvar b = 0; b < 16; b++) begin : g_counter
    logic carry_q;
    always_ff @(posedge clk_i) begin
      carry_q <= &(counter_q | {128{1'b1}} << 8 * b);
      if (wipe_o) counter_q[8*b+:8] <= '0;
      else if (beat && in_counter) counter_q[8*b+:8] <= shifted[8*b+:8];
      else if (step && counts_o && pos_q[0] && carry_q) counter_q[8*b+:8] <= counter_q[8*b+:8] + 1'b1;
    end
  end

  always_ff @(posedge clk_i) begin
    if (taken_i) {command_valid_o, silent_o} <= '0;
    if (expanded_i) command_o <= aesha3_pkg::COMMAND_STATUS;
    if (step || saves || wipe_o || (beat && in_counter)) pos_q <= pos_q + 1'b1;
    if (step && is_hash) last_o <= !full;
    else if (beat) last_o <= last_i;
    if (beat) {last_lane_o, last_keep_o} <= {pos_q[2:0], keep_i};
    if (keeps_key || (saves && is_hmac_key && long_key_q)) key_lanes_q <= pos_q + 1'b1;

    if (phase == HEAD && valid_i && !command_valid_o) begin
      {size_o, operation_q, pos_q} <= {command_i, 5'd0};
      {first_block_q, long_key_q, outer_q} <= 3'b100;
      cause_o <= !known ? aesha3_pkg::CAUSE_UNKNOWN
          : !keyed ? aesha3_pkg::CAUSE_NO_KEY : aesha3_pkg::CAUSE_NONE;
      phase_q <= !known || !keyed || operation == aesha3_pkg::WIPE ? DRAIN
          : HAS_CTR && operation == aesha3_pkg::CTR ? COUNTER
          : HAS_HMAC && operation == aesha3_pkg::HMAC ? KEY_BLOCK : BODY;
      // A key that fails to load must not leave the old one in use.
      if (operation == aesha3_pkg::AES_KEY) aes_keyed_q <= 1'b0;
      if (operation == aesha3_pkg::HMAC_KEY) {hmac_keyed_q, hmac_size_q} <= {1'b0, size};
    end

    if (refused) begin
      cause_o <= bad_keep ? aesha3_pkg::CAUSE_KEEP : aesha3_pkg::CAUSE_LENGTH;
      {command_valid_o, command_o, phase_q} <= {last_i, aesha3_pkg::COMMAND_STATUS, last_i ? HEAD : DRAIN};
    end else if (beat && last_i && phase == DRAIN && cause_o == aesha3_pkg::CAUSE_NONE) begin
      phase_q <= WIPING;
    end else if (beat && last_i && phase != BODY) begin
      {command_valid_o, command_o, phase_q} <= {1'b1, aesha3_pkg::COMMAND_STATUS, HEAD};
    end else if (beat && in_counter && pos_q[0]) begin
      {phase_q, pos_q} <= {BODY, 5'd0};
    end else if (step && is_key && last_i) begin
      {command_valid_o, command_o, phase_q, aes_keyed_q} <= {1'b1, aesha3_pkg::COMMAND_KEY, HEAD, 1'b1};
    end else if (step && counts_o && ends && !pos_q[0]) begin
      phase_q <= FILL;
    end else if (step && is_cipher && (ends || phase == FILL || pos_q[2:0] == 7)) begin
      {command_valid_o, command_o, pos_q, slot_q} <= {1'b1, aesha3_pkg::COMMAND_CIPHER, 5'd0, slot_q + 2'd1};
      if (ends || phase == FILL) phase_q <= HEAD;
    end else if (step && is_hash) begin
      suffix_due_q <= full;
      if (!first_block_q && !empty) long_key_q <= 1'b1;
      if (ends) phase_q <= FILL;
      if (block_ends) begin
        {command_valid_o, command_o, pos_q, first_block_q} <= {1'b1, aesha3_pkg::COMMAND_HASH, 5'd0, 1'b0};
        if (!full) phase_q <= returns_o ? SAVE : HEAD;
        if (in_key_block) phase_q <= outer_q ? OUTER : BODY;
      end
    end else if (saves && digest_ends) begin
      if (is_hmac) {phase_q, pos_q, outer_q} <= {KEY_BLOCK, 5'd0, 1'b1};
      else {command_valid_o, command_o, phase_q, hmac_keyed_q} <= {1'b1, aesha3_pkg::COMMAND_STATUS, HEAD, 1'b1};
    end else if (wipe_o && &pos_q) begin
      // Expanding the longest key of zeros overwrites every round key.
      {command_valid_o, phase_q, aes_keyed_q, hmac_keyed_q} <= {1'b1, HEAD, 2'b00};
      {command_o, size_o} <= {AES ? aesha3_pkg::COMMAND_KEY : aesha3_pkg::COMMAND_STATUS, 2'd2};
    end

    if (!rst_ni) {command_valid_o, phase_q, silent_o, pos_q, slot_q, aes_keyed_q, hmac_keyed_q} <=
        {1'b0, WIPING, 1'b1, 9'd0};
  end
endmodule
