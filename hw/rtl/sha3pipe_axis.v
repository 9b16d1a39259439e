// sha3pipe_engine behind a plain-Verilog top with the names that vendor IP packagers recognise.
module sha3pipe_axis #(
    parameter integer STAGES = 6,
    parameter integer TOPOLOGY = 1,
    parameter integer DATA_W = STAGES < 2 ? 64 : STAGES < 3 ? 128 : STAGES < 6 ? 256 : STAGES < 12 ? 512 : 1024,
    parameter integer CONTEXTS = STAGES == 24 ? 32 : 16,
    parameter integer DEFAULT_FUNCTION = 2,
    // m_axis_tlast ends this many results, or fewer if the last is flagged.
    parameter integer RESULTS_PER_PACKET = 1
) (
    input wire aclk,
    input wire aresetn,

    input  wire                s_axis_tvalid,
    output wire                s_axis_tready,
    input  wire [  DATA_W-1:0] s_axis_tdata,
    input  wire [DATA_W/8-1:0] s_axis_tkeep,
    input  wire                s_axis_tlast,
    input  wire [         4:0] s_axis_tid,
    input  wire [        31:0] s_axis_tuser,

    output wire                m_axis_tvalid,
    input  wire                m_axis_tready,
    output wire [  DATA_W-1:0] m_axis_tdata,
    output wire [DATA_W/8-1:0] m_axis_tkeep,
    output wire                m_axis_tlast,
    output wire [         4:0] m_axis_tid,
    output wire                m_axis_tuser
);
  localparam integer COUNT_W = RESULTS_PER_PACKET > 1 ? $clog2(RESULTS_PER_PACKET) : 1;
  localparam integer LAST = RESULTS_PER_PACKET - 1;

  // Plain Verilog has no $error, so the name of a missing module is the message.
  generate
    if (RESULTS_PER_PACKET < 1) begin : g_bad_results_per_packet
      RESULTS_PER_PACKET_must_be_at_least_1 u_error ();
    end
  endgenerate

  wire result_ends;
  reg [COUNT_W-1:0] results_q;

  assign m_axis_tlast = result_ends && (m_axis_tuser || results_q == LAST[COUNT_W-1:0]);

  always @(posedge aclk)
    if (!aresetn) results_q <= {COUNT_W{1'b0}};
    else if (m_axis_tvalid && m_axis_tready && result_ends)
      results_q <= m_axis_tlast ? {COUNT_W{1'b0}} : results_q + 1'b1;

  sha3pipe_engine #(
      .STAGES(STAGES),
      .TOPOLOGY(TOPOLOGY),
      .DATA_W(DATA_W),
      .CONTEXTS(CONTEXTS),
      .DEFAULT_FUNCTION(DEFAULT_FUNCTION)
  ) u_engine (
      .clk_i(aclk),
      .rst_ni(aresetn),
      .s_axis_tvalid(s_axis_tvalid),
      .s_axis_tready(s_axis_tready),
      .s_axis_tdata(s_axis_tdata),
      .s_axis_tkeep(s_axis_tkeep),
      .s_axis_tlast(s_axis_tlast),
      .s_axis_tid(s_axis_tid),
      .s_axis_tuser(s_axis_tuser),
      .m_axis_tvalid(m_axis_tvalid),
      .m_axis_tready(m_axis_tready),
      .m_axis_tdata(m_axis_tdata),
      .m_axis_tkeep(m_axis_tkeep),
      .m_axis_tlast(result_ends),
      .m_axis_tid(m_axis_tid),
      .m_axis_tuser(m_axis_tuser)
  );
endmodule
