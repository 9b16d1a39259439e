// SHA3-256 of each frame on four channels, with one engine. The channels take turns beat by beat,
// and a channel's number is its tid, so a channel that pauses within a frame delays no other.
module frame_hasher (
    input logic clk_i,
    input logic rst_ni,

    // An AXI4-Stream for each channel. The first byte is the lowest.
    input  logic [3:0]        valid_i,
    output logic [3:0]        ready_o,
    input  logic [3:0][127:0] data_i,
    input  logic [3:0][ 15:0] keep_i,
    input  logic [3:0]        last_i,

    // One cycle for each frame, in order within its channel.
    output logic         done_o,
    output logic [  1:0] channel_o,
    output logic         failed_o,  // the frame's keep_i was malformed, and there is no digest
    output logic [255:0] digest_o   // the first byte is the lowest
);
  logic [1:0] turn_q, turn_d;
  logic in_ready;

  // The next channel with a beat. One that is on offer keeps its turn, as AXI4-Stream demands.
  always_comb begin
    turn_d = turn_q;
    if (in_ready || !valid_i[turn_q]) begin
      // The nearest is tried last, so it wins.
      for (int step = 3; step > 0; step--) begin
        if (valid_i[turn_q+2'(step)]) turn_d = turn_q + 2'(step);
      end
    end
  end
  assign ready_o = 4'(in_ready) << turn_q;

  logic out_valid;
  logic out_last;
  logic out_flagged;
  logic [127:0] out_data;
  logic [15:0] unused_keep;
  logic [2:0] unused_id;
  logic [1:0] out_id;

  // The sizes are those that the model's example size_engine prints, with a context for each channel.
  sha3pipe_engine #(
      .STAGES(2),
      .DATA_W(128),
      .CONTEXTS(4),
      .BUFFER_BLOCKS(32)
  ) u_engine (
      .clk_i,
      .rst_ni,
      .s_axis_tvalid(valid_i[turn_q]),
      .s_axis_tready(in_ready),
      .s_axis_tdata(data_i[turn_q]),
      .s_axis_tkeep(keep_i[turn_q]),
      .s_axis_tlast(last_i[turn_q]),
      .s_axis_tid(5'(turn_q)),
      .s_axis_tuser(32'd0),  // DEFAULT_FUNCTION, which is SHA3-256
      .m_axis_tvalid(out_valid),
      .m_axis_tready(1'b1),
      .m_axis_tdata(out_data),
      .m_axis_tkeep(unused_keep),
      .m_axis_tlast(out_last),
      .m_axis_tid({unused_id, out_id}),
      .m_axis_tuser(out_flagged)
  );

  // A digest is two beats. Results never interleave, so one register collects them all.
  always_ff @(posedge clk_i) begin
    if (out_valid) begin
      digest_o <= out_flagged ? '0 : {out_data, digest_o[255:128]};
      channel_o <= out_id;
      failed_o <= out_flagged;
    end
    done_o <= rst_ni && out_valid && out_last;
    turn_q <= rst_ni ? turn_d : '0;
  end
endmodule
