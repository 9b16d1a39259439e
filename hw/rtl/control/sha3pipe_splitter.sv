// Control: cuts beats at block edges and makes a job of each complete block. A beat stays one
// more cycle for each edge inside it, and for each further block of output.
module sha3pipe_splitter #(
    parameter int LANES = 1,
    parameter int STORED_LANES = sha3pipe_pkg::BLOCK_LANES,
    parameter int SHIFT_W = sha3pipe_pkg::index_w(LANES)
) (
    input  logic                    clk_i,
    input  logic                    rst_ni,
    input  logic                    valid_i,
    output logic                    ready_o,
    input  sha3pipe_pkg::beat_t     beat_i,
    // Lane j of the block takes lane (j + shift_o) mod LANES of the beat.
    output logic [STORED_LANES-1:0] write_o,
    output logic [     SHIFT_W-1:0] shift_o,
    output logic                    push_o,
    output sha3pipe_pkg::job_t      job_o,
    input  logic                    room_i
);
  localparam logic [5:0] STATE_LANES = 6'(sha3pipe_pkg::STATE_LANES);

  logic valid_q;
  sha3pipe_pkg::beat_t beat_q;  // its pos and out_len move on with each job
  logic [5:0] reach_q;  // the lane after the beat's last, counted from the block's start
  logic completes_q;  // the block is complete
  logic spill_q;  // some lanes belong to the next block
  logic squeeze_q;  // the output needs another permutation
  logic squeezed_q;  // the padded block has been pushed

  logic step, sound, final_block, closes, unused_lanes;
  logic [5:0] rate, block_lanes;
  logic [7:0] rate_bytes, result_bytes;

  assign step = valid_q && room_i;
  assign ready_o = room_i && !spill_q && !squeeze_q;
  assign push_o = step && completes_q;

  assign sound = beat_q.header.sound;
  assign rate = 6'(beat_q.rate);
  assign block_lanes = beat_q.in_state ? STATE_LANES : rate;
  assign rate_bytes = 8'(beat_q.rate) << 3;
  assign result_bytes = squeeze_q ? rate_bytes : beat_q.header.out_len[7:0];
  assign final_block = beat_q.ends && !spill_q;
  assign closes = final_block && !squeezed_q && !beat_q.header.to_state;
  assign unused_lanes = ^beat_q.lanes;

  for (genvar j = 0; j < STORED_LANES; j++) begin : g_write
    localparam logic [63:0] UP_TO = {64{1'b1}} >> (63 - j);
    assign write_o[j] = step && sound && UP_TO[6'(beat_q.pos)] && !UP_TO[reach_q];
  end

  assign job_o.lanes = !sound ? '0 : spill_q ? block_lanes[4:0] : reach_q[4:0];
  assign job_o.closes = closes ? sha3pipe_pkg::block_e'(sha3pipe_pkg::block_of(beat_q.header.func)) : sha3pipe_pkg::NO_BLOCK;
  assign job_o.hash_chain = sound ? beat_q.header.hash_chain : '0;
  assign job_o.emits = final_block;
  assign job_o.result.id = beat_q.id;
  assign job_o.result.last_byte = sound ? result_bytes - 1'b1 : '0;
  assign job_o.result.last = final_block && !squeeze_q;
  assign job_o.result.cause = beat_q.header.cause;

  // ---- The beat that comes next
  logic [5:0] reach, next_edge;
  assign reach = 6'(beat_i.pos) + 6'(beat_i.lanes);
  assign next_edge = beat_i.in_state ? STATE_LANES : 6'(beat_i.rate);

  always_ff @(posedge clk_i) begin
    if (ready_o) begin
      valid_q <= valid_i;
      beat_q <= beat_i;
      reach_q <= reach;
      shift_o <= -beat_i.pos[SHIFT_W-1:0];
      completes_q <= beat_i.ends || reach >= next_edge;
      spill_q <= LANES > 1 && valid_i && beat_i.header.sound && reach > next_edge;
      squeeze_q <= valid_i && beat_i.header.sound && beat_i.ends && !beat_i.header.to_state
          && sha3pipe_pkg::exceeds(beat_i.header.out_len, 16'(beat_i.rate) << 3);
      squeezed_q <= 1'b0;
    end else if (room_i && spill_q) begin
      beat_q.pos <= '0;
      beat_q.in_state <= 1'b0;
      reach_q <= reach_q - block_lanes;
      shift_o <= shift_o + block_lanes[SHIFT_W-1:0];
      // Only a beat longer than the shortest block can hold two edges, and none does after a state.
      completes_q <= beat_q.ends || (LANES >= 9 && reach_q >= block_lanes << 1);
      spill_q <= LANES > 9 && reach_q > block_lanes << 1;
    end else if (room_i) begin
      reach_q <= '0;
      beat_q.header.out_len <= beat_q.header.out_len - 16'(rate_bytes);
      squeeze_q <= sha3pipe_pkg::exceeds(beat_q.header.out_len, 16'(rate_bytes) << 1);
      squeezed_q <= 1'b1;
    end
    if (!rst_ni) begin
      valid_q <= 1'b0;
      spill_q <= 1'b0;
      squeeze_q <= 1'b0;
    end
  end

  sha3pipe_handshake #(.WIDTH($bits(job_o))) u_check (
      .clk_i,
      .rst_ni,
      .valid_i(valid_q && completes_q),
      .ready_i(room_i),
      .data_i(job_o)
  );
endmodule
