// Control: turns results into beats, in two pipeline steps: a piece is read, then put in the port
// register. A piece is a whole beat if the packet comes from one block. Otherwise blocks straddle
// beats, and it is one lane: that keeps up with a block each 24 cycles and needs no rotator.
module sha3pipe_emitter #(
    parameter int DATA_W = 64,
    parameter int LANE_W = sha3pipe_pkg::index_w(DATA_W / 64)
) (
    input  logic                  clk_i,
    input  logic                  rst_ni,
    input  logic                  valid_i,
    input  sha3pipe_pkg::result_t result_i,
    output logic                  pop_o,
    // To the result store: the lane to read, and what to do with the piece read before.
    output logic                  advance_o,
    output logic [           4:0] lane_o,
    output logic                  whole_o,
    output logic [  DATA_W/8-1:0] take_o,
    output logic [ DATA_W/64-1:0] load_o,
    output logic [           2:0] cause_o,
    // The port, but for its data.
    output logic                  valid_o,
    input  logic                  ready_i,
    output logic [  DATA_W/8-1:0] keep_o,
    output logic                  last_o,
    output logic [           4:0] id_o,
    output logic                  user_o
);
  localparam int LANES = DATA_W / 64;

  logic [LANE_W-1:0] fill_q;  // the lane of the beat that a one-lane piece goes to
  logic sends_q, last_q;
  logic [4:0] id_q;

  logic step, ends_block, ends_packet, ends_beat;
  logic [7:0] last_byte;
  logic [4:0] last_lane;  // within its beat
  logic [DATA_W/8-1:0] take;

  assign advance_o = !valid_o || ready_i;
  assign step = advance_o && valid_i;
  assign last_byte = result_i.last_byte;
  assign last_lane = last_byte[7:3] & 5'(LANES - 1);
  assign ends_block = result_i.whole ? last_byte[7:3] >> $clog2(LANES) == lane_o >> $clog2(LANES)
                                     : last_byte[7:3] == lane_o;
  assign ends_packet = ends_block && result_i.last;
  assign ends_beat = result_i.whole || ends_packet || fill_q == LANE_W'(LANES - 1);
  assign pop_o = step && ends_block;

  for (genvar lane = 0; lane < LANES; lane++) begin : g_lane
    localparam logic [31:0] FROM_HERE = 32'hffff_ffff << lane;
    logic used, cut;
    assign used = result_i.whole ? !ends_block || FROM_HERE[last_lane] : fill_q == LANE_W'(lane);
    assign cut = ends_block && (!result_i.whole || last_lane == 5'(lane));
    assign take[8*lane+:8] = !(valid_i && used) ? '0 : cut ? 8'hff >> ~last_byte[2:0] : 8'hff;
    // A lane is cleared once it has been sent, so the port shows nothing of an earlier beat.
    assign load_o[lane] = advance_o && (valid_o || take_o[8*lane]);
  end

  always_ff @(posedge clk_i) begin
    if (step) begin
      lane_o <= ends_block ? '0 : lane_o + (result_i.whole ? 5'(LANES) : 5'd1);
      fill_q <= ends_beat ? '0 : fill_q + 1'b1;
    end
    if (advance_o) begin
      take_o <= take;
      whole_o <= result_i.whole;
      cause_o <= valid_i ? result_i.cause : '0;
      sends_q <= valid_i && ends_beat;
      last_q <= ends_packet;
      id_q <= result_i.id;

      valid_o <= sends_q;
      last_o <= sends_q && last_q;
      id_o <= sends_q ? id_q : '0;
      user_o <= cause_o != sha3pipe_pkg::CAUSE_NONE;
    end
    for (int lane = 0; lane < LANES; lane++) if (load_o[lane]) keep_o[8*lane+:8] <= take_o[8*lane+:8];
    if (!rst_ni) begin
      lane_o <= '0;
      fill_q <= '0;
      take_o <= '0;
      cause_o <= '0;
      sends_q <= 1'b0;
      valid_o <= 1'b0;
      keep_o <= '0;
      last_o <= 1'b0;
      id_o <= '0;
      user_o <= 1'b0;
    end
  end
endmodule
