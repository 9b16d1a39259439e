// Sends frames on all channels at once, with random pauses, and checks every result.
module frame_hasher_tb;
  localparam int CHANNELS = 4;
  localparam int BEAT_BYTES = 16;
  localparam int DIGEST_BYTES = 32;
  localparam int MAX_CYCLES = 10_000;

  localparam int FRAMES = 7;
  localparam int MALFORMED = 6;  // this frame has a gap in its keep bits
  localparam int GAP_AT = 20;  // the byte that is left out there
  localparam int LENGTHS[FRAMES] = '{0, 3, 135, 136, 200, 1500, 40};
  // Byte `at` of a frame is at % PERIOD.
  localparam int PERIOD = 251;
  // Python: hashlib.sha3_256(bytes(at % 251 for at in range(length))).hexdigest()
  localparam logic [255:0] DIGESTS[FRAMES] = '{
      256'ha7ffc6f8bf1ed76651c14756a061d662f580ff4de43b49fa82d80a4b80f8434a,
      256'h1186d49a4ad620618f760f29da2c593b2ec2cc2ced69dc16817390d861e62253,
      256'hfded8fd9d6551c601eeb3b7c6bc5e5cfd8aad1d015b7e9aaa9c9b9475231d5e2,
      256'hcf3ccff92480a29160c2d38317c430e14749bfee1788106957dfe73f8c4930e5,
      256'h5f728f63bf5ee48c77f453c0490398fa645b8d4c4e56be9a41cfec344d6ca899,
      256'h7834b6bcb5cd82c39bda47566af027080719aeee7b318c714ac155bca1f51b1a,
      256'h0
  };

  logic clk;
  logic rst_n;
  initial begin
    clk = 1'b0;
    rst_n = 1'b0;
    repeat (2) #1 clk = !clk;
    rst_n = 1'b1;
    forever #1 clk = !clk;
  end

  logic [CHANNELS-1:0] valid;
  logic [CHANNELS-1:0] ready;
  logic [CHANNELS-1:0][8*BEAT_BYTES-1:0] data;
  logic [CHANNELS-1:0][BEAT_BYTES-1:0] keep;
  logic [CHANNELS-1:0] last;
  logic done;
  logic [1:0] channel;
  logic failed;
  logic [8*DIGEST_BYTES-1:0] digest;

  frame_hasher u_design (
      .clk_i(clk),
      .rst_ni(rst_n),
      .valid_i(valid),
      .ready_o(ready),
      .data_i(data),
      .keep_i(keep),
      .last_i(last),
      .done_o(done),
      .channel_o(channel),
      .failed_o(failed),
      .digest_o(digest)
  );

  // Printed digests have their first byte on the left.
  logic [8*DIGEST_BYTES-1:0] as_printed;
  for (genvar b = 0; b < DIGEST_BYTES; b++) begin : g_byte
    assign as_printed[8*(DIGEST_BYTES-1-b)+:8] = digest[8*b+:8];
  end

  // Each channel sends every frame once. Channel c starts with frame c.
  logic [CHANNELS-1:0] finished;
  for (genvar c = 0; c < CHANNELS; c++) begin : g_channel
    // ---- The sender
    int sent;  // how many frames
    int sending;  // which frame
    int at;  // the place of the beat's first byte in that frame
    logic offers;  // low during a pause

    assign sending = (sent + c) % FRAMES;
    assign valid[c] = offers && sent < FRAMES;
    assign last[c] = at + BEAT_BYTES >= LENGTHS[sending];
    for (genvar b = 0; b < BEAT_BYTES; b++) begin : g_byte
      logic is_gap;
      assign is_gap = sending == MALFORMED && at + b == GAP_AT;
      assign data[c][8*b+:8] = 8'((at + b) % PERIOD);
      assign keep[c][b] = at + b < LENGTHS[sending] && !is_gap;
    end

    always @(posedge clk) begin
      // One time in four it pauses, but never while a beat waits to be taken.
      if (!valid[c] || ready[c]) offers <= $urandom_range(3) != 0;
      if (valid[c] && ready[c]) begin
        at <= last[c] ? 0 : at + BEAT_BYTES;
        if (last[c]) sent <= sent + 1;
      end
      if (!rst_n) begin
        offers <= 1'b0;
        at <= 0;
        sent <= 0;
      end
    end

    // ---- The checker
    int checked;  // how many results
    int due;  // the frame whose result comes next
    logic is_wrong;

    assign due = (checked + c) % FRAMES;
    assign finished[c] = checked == FRAMES;
    assign is_wrong = failed != (due == MALFORMED) || as_printed != DIGESTS[due];

    always @(posedge clk) begin
      if (rst_n && done && channel == 2'(c)) begin
        if (finished[c] || is_wrong) begin
          $fatal(1, "channel %0d, frame %0d: digest %h, failed %b", c, due, as_printed, failed);
        end
        checked <= checked + 1;
      end
      if (!rst_n) checked <= 0;
    end
  end

  int cycles;
  always @(posedge clk) begin
    cycles <= rst_n ? cycles + 1 : 0;
    if (rst_n && cycles == MAX_CYCLES) $fatal(1, "some results never came");
    if (rst_n && &finished) begin
      $display("All %0d results are right, after %0d cycles.", CHANNELS * FRAMES, cycles);
      $finish;
    end
  end
endmodule
