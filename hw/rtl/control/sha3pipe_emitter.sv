// Control: turns results into beats. A piece is what one block gives to one beat, so a beat takes
// a cycle more for each block edge inside it. A piece is addressed, read, and then rotated into
// the port's register.
module sha3pipe_emitter #(
    parameter int DATA_W = 64,
    parameter int SLOT_W = 7,
    parameter int LANE_W = sha3pipe_pkg::index_w(DATA_W / 64)
) (
    input  logic                  clk_i,
    input  logic                  rst_ni,
    input  logic                  valid_i,
    input  sha3pipe_pkg::result_t result_i,
    output logic                  pop_o,
    output logic                  released_o,
    // To the result store. Lane j of the beat is lane base_o + j of the block, modulo 32.
    output logic                  advance_o,
    output logic [    SLOT_W-1:0] slot_o,
    output logic [           4:0] base_o,
    // Two steps later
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
  localparam logic [LANE_W-1:0] TOP = LANE_W'(LANES - 1);

  // ---- The block that is being addressed
  logic busy_q, last_q, ends_block, refill;
  logic [LANE_W-1:0] from_q;  // the first lane of the beat that the piece fills
  logic [LANE_W-1:0] fill_q;  // the same for the next block's first piece
  logic [5:0] reach_q;  // the block's last lane, counted from the beat's start
  logic [2:0] last_byte_q, cause_q;
  logic [4:0] id_q;

  assign advance_o = !valid_o || ready_i;
  assign ends_block = reach_q >> $clog2(LANES) == '0;
  assign refill = !busy_q || ends_block;
  assign pop_o = advance_o && refill && valid_i;

  always_ff @(posedge clk_i) begin
    if (advance_o && refill) begin
      busy_q <= valid_i;
      from_q <= fill_q;
      base_o <= 5'd0 - 5'(fill_q);
      reach_q <= 6'(fill_q) + 6'(result_i.last_byte[7:3]);
      {id_q, last_byte_q, last_q, cause_q} <= {result_i.id, result_i.last_byte[2:0], result_i.last, result_i.cause};
    end else if (advance_o) begin
      from_q  <= '0;
      base_o  <= base_o + 5'(LANES);
      reach_q <= reach_q - 6'(LANES);
    end
    if (pop_o) fill_q <= result_i.last ? '0 : (fill_q + result_i.last_byte[3+:LANE_W] + 1'b1) & TOP;
    if (advance_o && busy_q && ends_block) slot_o <= slot_o + 1'b1;
    released_o <= advance_o && busy_q && ends_block;
    if (!rst_ni) {busy_q, fill_q, slot_o, released_o} <= '0;
  end

  // ---- The piece that is being read, and the one that is being rotated
  logic read_valid_q, read_sends_q, read_last_q, sends_q, ends_q;
  logic [LANE_W-1:0] read_from_q, read_to_q;
  logic [2:0] read_last_byte_q, read_cause_q;
  logic [4:0] read_id_q, piece_id_q;
  logic [DATA_W/8-1:0] take;

  for (genvar lane = 0; lane < LANES; lane++) begin : g_lane
    localparam logic [15:0] UP_TO = 16'hffff >> (15 - lane), FROM = 16'hffff << lane;
    logic used;
    assign used = read_valid_q && UP_TO[4'(read_from_q)] && FROM[4'(read_to_q)];
    assign take[8*lane+:8] = !used ? '0 : read_to_q == LANE_W'(lane) ? 8'hff >> ~read_last_byte_q : 8'hff;
    // A lane is cleared once it has been sent, so the port shows nothing of an earlier beat.
    assign load_o[lane] = advance_o && (valid_o || take_o[8*lane]);
  end

  always_ff @(posedge clk_i) begin
    if (advance_o) begin
      read_valid_q <= busy_q;
      read_from_q <= from_q;
      read_to_q <= ends_block ? reach_q[LANE_W-1:0] & TOP : TOP;
      read_last_byte_q <= ends_block ? last_byte_q : '1;
      read_sends_q <= !ends_block || last_q || (reach_q[LANE_W-1:0] & TOP) == TOP;
      read_last_q <= ends_block && last_q;
      {read_id_q, read_cause_q} <= {id_q, cause_q};

      take_o <= take;
      cause_o <= read_valid_q ? read_cause_q : '0;
      sends_q <= read_valid_q && read_sends_q;
      {ends_q, piece_id_q} <= {read_last_q, read_id_q};

      valid_o <= sends_q;
      last_o <= sends_q && ends_q;
      id_o <= sends_q ? piece_id_q : '0;
      user_o <= cause_o != sha3pipe_pkg::CAUSE_NONE;
    end
    for (int lane = 0; lane < LANES; lane++) if (load_o[lane]) keep_o[8*lane+:8] <= take_o[8*lane+:8];
    if (!rst_ni) {read_valid_q, take_o, cause_o, sends_q, valid_o, keep_o, last_o, id_o, user_o} <= '0;
  end
endmodule
