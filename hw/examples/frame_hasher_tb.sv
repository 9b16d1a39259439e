// Sends frames on all channels at once, with random pauses, and checks every result.
module frame_hasher_tb;
  localparam int FRAMES = 7;
  localparam int MALFORMED = 6;  // this frame has a gap in its keep bits
  localparam int LENGTHS[FRAMES] = '{0, 3, 135, 136, 200, 1500, 40};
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

  logic clk, rst_n;
  int cycles;
  initial begin
    {clk, rst_n} = '0;
    repeat (2) #1 clk = !clk;
    rst_n = 1'b1;
    forever #1 clk = !clk;
  end

  logic [3:0] valid, ready, last, finished;
  logic [3:0][127:0] data;
  logic [3:0][15:0] keep;
  logic done, failed;
  logic [1:0] channel;
  logic [255:0] digest, as_printed;

  frame_hasher u_design (
      .clk_i(clk), .rst_ni(rst_n),
      .valid_i(valid), .ready_o(ready), .data_i(data), .keep_i(keep), .last_i(last),
      .done_o(done), .channel_o(channel), .failed_o(failed), .digest_o(digest)
  );

  // Printed digests have their first byte on the left.
  for (genvar b = 0; b < 32; b++) begin : g_byte
    assign as_printed[8*(31-b)+:8] = digest[8*b+:8];
  end

  // Each channel sends every frame once, and starts with another one.
  for (genvar c = 0; c < 4; c++) begin : g_channel
    int sent, at, checked, sending, due;
    logic offers;

    assign sending = (sent + c) % FRAMES;
    assign valid[c] = offers && sent < FRAMES;
    assign last[c] = at + 16 >= LENGTHS[sending];
    for (genvar b = 0; b < 16; b++) begin : g_byte
      assign data[c][8*b+:8] = 8'((at + b) % 251);
      assign keep[c][b] = at + b < LENGTHS[sending] && !(sending == MALFORMED && at + b == 20);
    end

    always @(posedge clk) begin
      if (!valid[c] || ready[c]) offers <= $urandom_range(3) != 0;
      if (valid[c] && ready[c]) begin
        at <= last[c] ? 0 : at + 16;
        if (last[c]) sent <= sent + 1;
      end
      if (!rst_n) {offers, at, sent} <= '0;
    end

    assign due = (checked + c) % FRAMES;
    assign finished[c] = checked == FRAMES;
    always @(posedge clk) begin
      if (rst_n && done && channel == 2'(c)) begin
        if (finished[c] || failed != (due == MALFORMED) || as_printed != DIGESTS[due]) begin
          $fatal(1, "channel %0d, frame %0d: digest %h, failed %b", c, due, as_printed, failed);
        end
        checked <= checked + 1;
      end
      if (!rst_n) checked <= 0;
    end
  end

  always @(posedge clk) begin
    cycles <= rst_n ? cycles + 1 : 0;
    if (rst_n && cycles == 10_000) $fatal(1, "some results never came");
    if (rst_n && &finished) begin
      $display("All %0d results are right, after %0d cycles.", 4 * FRAMES, cycles);
      $finish;
    end
  end
endmodule
