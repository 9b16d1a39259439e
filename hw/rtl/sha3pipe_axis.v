// sha3pipe_engine behind a plain-Verilog top with the names that vendor IP packagers recognise.
// Plain Verilog cannot name a package, so the defaults of sha3pipe_pkg are repeated here.
module sha3pipe_axis #(
    parameter integer STAGES = 6,
    parameter integer TOPOLOGY = 1,
    parameter integer DATA_W = STAGES < 2 ? 64 : STAGES < 3 ? 128 : STAGES < 6 ? 256 : STAGES < 12 ? 512 : 1024,
    parameter integer CONTEXTS = STAGES == 24 ? 32 : 16,
    parameter integer DEFAULT_FUNCTION = 2,
    // m_axis_tlast ends this many results, or fewer if the last is flagged or no other follows.
    parameter integer RESULTS_PER_PACKET = 1,
    parameter integer BUFFER_BLOCKS = STAGES == 1 && CONTEXTS == 1 && DATA_W == 64 ? 1
        : STAGES < 2 ? 64 : STAGES < 4 ? 128 : STAGES < 8 ? 256 : 512,
    // No other result follows if the input has been idle for so many cycles.
    parameter integer IDLE_CYCLES = 4096,
    parameter integer RAW_STATES = 0,
    parameter integer HASH_CHAINS = 0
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
  wire result_valid, result_ends, waits;
  wire [4:0] result_id;

  assign m_axis_tvalid = result_valid && !waits;

  // Plain Verilog has no $error, so the name of a missing module is the message.
  generate
    if (RESULTS_PER_PACKET < 1) begin : g_bad_results_per_packet
      RESULTS_PER_PACKET_must_be_at_least_1 u_error ();
    end else if (IDLE_CYCLES < 1) begin : g_bad_idle_cycles
      IDLE_CYCLES_must_be_at_least_1 u_error ();
    end else if (RESULTS_PER_PACKET == 1) begin : g_single
      assign waits = 1'b0;
      assign m_axis_tlast = result_ends;
      assign m_axis_tid = result_id;
    end else begin : g_joined
      localparam integer COUNT_W = $clog2(RESULTS_PER_PACKET);
      localparam integer LAST = RESULTS_PER_PACKET - 1;
      localparam integer IDLE_W = $clog2(IDLE_CYCLES + 1);
      // The engine holds fewer ended messages than this: one in each result slot and each register.
      localparam integer DUE_W = $clog2(BUFFER_BLOCKS + 16);

      reg [COUNT_W-1:0] results_q;  // in this packet so far
      reg [DUE_W-1:0] due_q;  // messages that have ended, and whose result has not
      reg [IDLE_W-1:0] idle_q;
      reg begun_q, gives_up_q;
      reg [4:0] id_q;

      wire message_ends = s_axis_tvalid && s_axis_tready && (s_axis_tuser[4] || (s_axis_tlast && !s_axis_tuser[5]));
      wire sends = m_axis_tvalid && m_axis_tready;
      wire closes = m_axis_tuser || results_q == LAST[COUNT_W-1:0] || gives_up_q;
      wire is_idle = idle_q == IDLE_CYCLES[IDLE_W-1:0];

      // A result's last beat waits until it is known whether the packet goes on.
      assign waits = result_ends && !closes && due_q == 1;
      assign m_axis_tlast = result_ends && closes;
      assign m_axis_tid = begun_q ? id_q : result_id;

      always @(posedge aclk) begin
        if (message_ends != (sends && result_ends)) due_q <= message_ends ? due_q + 1'b1 : due_q - 1'b1;
        if (s_axis_tvalid && s_axis_tready) idle_q <= {IDLE_W{1'b0}};
        else if (!is_idle) idle_q <= idle_q + 1'b1;
        if (waits && is_idle) gives_up_q <= 1'b1;
        if (sends) begin
          begun_q <= !m_axis_tlast;
          id_q <= m_axis_tid;
          gives_up_q <= 1'b0;
        end
        if (sends && result_ends) results_q <= m_axis_tlast ? {COUNT_W{1'b0}} : results_q + 1'b1;
        if (!aresetn) begin
          results_q <= {COUNT_W{1'b0}};
          due_q <= {DUE_W{1'b0}};
          idle_q <= {IDLE_W{1'b0}};
          begun_q <= 1'b0;
          gives_up_q <= 1'b0;
        end
      end
    end
  endgenerate

  sha3pipe_engine #(
      .STAGES(STAGES),
      .TOPOLOGY(TOPOLOGY),
      .DATA_W(DATA_W),
      .CONTEXTS(CONTEXTS),
      .DEFAULT_FUNCTION(DEFAULT_FUNCTION),
      .BUFFER_BLOCKS(BUFFER_BLOCKS),
      .RAW_STATES(RAW_STATES),
      .HASH_CHAINS(HASH_CHAINS)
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
      .m_axis_tvalid(result_valid),
      .m_axis_tready(m_axis_tready && !waits),
      .m_axis_tdata(m_axis_tdata),
      .m_axis_tkeep(m_axis_tkeep),
      .m_axis_tlast(result_ends),
      .m_axis_tid(result_id),
      .m_axis_tuser(m_axis_tuser)
  );
endmodule
