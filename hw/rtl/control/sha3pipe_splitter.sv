// Control: cuts beats at block edges and makes a job of each complete block. A beat stays one
// more cycle for each edge inside it, and for each further block of output.
module sha3pipe_splitter #(
    parameter int LANES = 1,
    parameter int SHIFT_W = sha3pipe_pkg::index_w(LANES)
) (
    input  logic                                 clk_i,
    input  logic                                 rst_ni,
    input  logic                                 valid_i,
    output logic                                 ready_o,
    input  sha3pipe_pkg::beat_t                  beat_i,
    // Lane j of the block takes lane (j + shift_o) mod LANES of the beat.
    output logic [sha3pipe_pkg::BLOCK_LANES-1:0] write_o,
    output logic [                  SHIFT_W-1:0] shift_o,
    output logic                                 push_o,
    output sha3pipe_pkg::job_t                   job_o,
    input  logic                                 room_i
);
  logic valid_q, ends_q, sound_q;
  logic completes_q;  // the block is complete
  logic spill_q;  // some lanes belong to the next block
  logic squeeze_q;  // the output needs another permutation
  logic squeezed_q;  // the padded block has been pushed
  logic [4:0] id_q, pos_q, rate_q;
  logic [5:0] reach_q;  // the lane after the beat's last, counted from the block's start
  logic [2:0] func_q, cause_q;
  logic [15:0] out_len_q;

  logic step, final_block, sound;
  logic [4:0] rate;
  logic [5:0] reach;

  assign step = valid_q && room_i;
  assign ready_o = room_i && !spill_q && !squeeze_q;
  assign final_block = ends_q && !spill_q;
  assign push_o = step && completes_q;

  for (genvar j = 0; j < sha3pipe_pkg::BLOCK_LANES; j++) begin : g_write
    localparam logic [63:0] UP_TO = {64{1'b1}} >> (63 - j);
    assign write_o[j] = step && sound_q && UP_TO[{1'b0, pos_q}] && !UP_TO[reach_q];
  end

  assign job_o.id = id_q;
  assign job_o.lanes = !sound_q ? '0 : spill_q ? rate_q : reach_q[4:0];
  assign job_o.closes = final_block && !squeezed_q ? func_q : '0;
  assign job_o.emits = final_block;
  assign job_o.last_byte = !sound_q ? '0 : (squeeze_q ? {rate_q, 3'b0} : out_len_q[7:0]) - 1'b1;
  assign job_o.last = final_block && !squeeze_q;
  assign job_o.cause = cause_q;

  assign sound = beat_i.sound;
  assign rate = beat_i.rate;
  assign reach = {1'b0, beat_i.pos} + {1'b0, beat_i.lanes};

  always_ff @(posedge clk_i) begin
    if (ready_o) begin
      valid_q <= valid_i;
      id_q <= beat_i.id;
      func_q <= beat_i.func;
      rate_q <= rate;
      cause_q <= beat_i.cause;
      sound_q <= sound;
      ends_q <= beat_i.ends;
      pos_q <= beat_i.pos;
      reach_q <= reach;
      shift_o <= -beat_i.pos[SHIFT_W-1:0];
      out_len_q <= beat_i.out_len;
      completes_q <= beat_i.ends || reach >= {1'b0, rate};
      spill_q <= LANES > 1 && valid_i && sound && reach > {1'b0, rate};
      squeeze_q <= valid_i && sound && beat_i.ends
          && sha3pipe_pkg::exceeds(beat_i.out_len, {8'b0, rate, 3'b0});
      squeezed_q <= 1'b0;
    end else if (room_i && spill_q) begin
      pos_q <= '0;
      reach_q <= reach_q - {1'b0, rate_q};
      shift_o <= shift_o + rate_q[SHIFT_W-1:0];
      // Only a beat longer than the shortest block can hold two edges.
      completes_q <= ends_q || (LANES >= 9 && reach_q >= {rate_q, 1'b0});
      spill_q <= LANES > 9 && reach_q > {rate_q, 1'b0};
    end else if (room_i) begin
      reach_q <= '0;
      out_len_q <= out_len_q - {8'b0, rate_q, 3'b0};
      squeeze_q <= sha3pipe_pkg::exceeds(out_len_q, {7'b0, rate_q, 4'b0});
      squeezed_q <= 1'b1;
    end
    if (!rst_ni) begin
      valid_q <= 1'b0;
      spill_q <= 1'b0;
      squeeze_q <= 1'b0;
    end
  end
endmodule
