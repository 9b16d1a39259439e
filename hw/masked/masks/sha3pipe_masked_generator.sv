// A fresh mask for each bit of the state in each cycle, from unrolled Trivium (Cassiers et al.).
//
// A seed is three words: the key, then the low 16 bits of the IV. Several ciphers share the work, to
// keep the logic shallow, and each has its number in the IV's next bits.
(* keep_hierarchy = "yes" *)
module sha3pipe_masked_generator #(
    parameter int W = 64
) (
    input  logic            clk_i,
    input  logic            rst_ni,
    input  logic            valid_i,
    output logic            ready_o,
    input  logic [    31:0] entropy_i,
    input  logic            in_use_i,     // a permutation is under way, so a seed must wait
    output logic            is_seeded_o,
    output logic            may_start_o,  // masks are fresh from the next cycle, for as long as they are in use
    output logic [25*W-1:0] mask_o
);
  localparam int CIPHERS = W > 8 ? 5 : 1;
  localparam int LANES_EACH = 25 / CIPHERS;
  localparam int STEPS = LANES_EACH * W;
  // Trivium discards its first 1,152 bits.
  localparam int WARM_UP = (1152 + STEPS - 1) / STEPS;

  // ---- The seed
  logic [95:0] seed_q;
  logic [1:0] words_q;
  logic [$clog2(WARM_UP+1)-1:0] warming_q;  // the cycles that are left of it
  logic has_seed, is_warming, loads;

  assign has_seed = words_q == 2'd3;
  assign is_warming = warming_q != '0;
  assign loads = has_seed && !in_use_i;
  // Taking no word in the warm-up leaves the slots some cycles between two seeds.
  assign ready_o = !has_seed && !is_warming;
  assign may_start_o = is_seeded_o && ready_o;

  always_ff @(posedge clk_i) begin
    if (valid_i && ready_o) begin
      seed_q  <= {entropy_i, seed_q[95:32]};
      words_q <= words_q + 1'b1;
    end
    if (loads) warming_q <= $bits(warming_q)'(WARM_UP);
    else if (is_warming) warming_q <= warming_q - 1'b1;
    if (warming_q == 1) is_seeded_o <= 1'b1;

    if (!rst_ni || loads) begin
      seed_q  <= '0;
      words_q <= '0;
    end
    if (!rst_ni) begin
      warming_q   <= '0;
      is_seeded_o <= 1'b0;
    end
  end

  // ---- The ciphers. A state of zeros stays so, and gives zeros.
  logic [25*W-1:0] stream;

  for (genvar n = 0; n < CIPHERS; n++) begin : g_cipher
    logic [287:0] state_q;
    logic [79:0] key, iv;
    assign key = seed_q[79:0];
    assign iv  = {64'(n), seed_q[95:80]};

    for (genvar j = 0; j < LANES_EACH; j++) begin : g_lane
      logic [287:0] entering, leaving;
      if (j == 0) begin : g_first
        assign entering = state_q;
      end else begin : g_later
        assign entering = g_lane[j-1].leaving;
      end
      sha3pipe_masked_trivium #(.STEPS(W)) u_steps (
          .state_i (entering),
          .state_o (leaving),
          .stream_o(stream[STEPS*n+W*j+:W])
      );
    end

    always_ff @(posedge clk_i)
      if (!rst_ni) state_q <= '0;
      else if (loads) state_q <= {111'b111, iv, 4'b0, key, 13'b0};
      else state_q <= g_lane[LANES_EACH-1].leaving;
  end

  // Without this register, a glitch would show many masks at once.
  always_ff @(posedge clk_i) mask_o <= !rst_ni || is_warming ? '0 : stream;
endmodule
