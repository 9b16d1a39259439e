// The whole engine between any sender and any receiver, with a reset in any cycle.
module port_properties #(
    parameter int STAGES = 6,
    parameter int DATA_W = 512,
    parameter int CONTEXTS = 16,
    parameter int BUFFER_BLOCKS = 256,
    parameter int RAW_STATES = 0,
    parameter int HASH_CHAINS = 0
) (
    input logic                clk_i,
    input logic                reset_i,
    input logic                s_axis_tvalid,
    input logic [  DATA_W-1:0] s_axis_tdata,
    input logic [DATA_W/8-1:0] s_axis_tkeep,
    input logic                s_axis_tlast,
    input logic [         4:0] s_axis_tid,
    input logic [        31:0] s_axis_tuser,
    input logic                m_axis_tready
);
  logic booted_q = 1'b0, rst_ni, s_axis_tready, m_axis_tvalid, m_axis_tlast, m_axis_tuser;
  logic [DATA_W-1:0] m_axis_tdata;
  logic [DATA_W/8-1:0] m_axis_tkeep;
  logic [4:0] m_axis_tid;
  always_ff @(posedge clk_i) booted_q <= 1'b1;
  assign rst_ni = booted_q && !(reset_i && &s_axis_tuser[31:22]);

  // The port does not depend on the store, whose erasure would hold the cover back.
  localparam int BLOCKS = sha3pipe_pkg::min(BUFFER_BLOCKS, 64);
  sha3pipe_engine #(
      .STAGES(STAGES), .DATA_W(DATA_W), .CONTEXTS(CONTEXTS), .BUFFER_BLOCKS(BLOCKS),
      .RAW_STATES(RAW_STATES), .HASH_CHAINS(HASH_CHAINS)
  ) dut (.*);

  // A beat that is not taken stays as it is, and none is offered after a reset.
  logic stalled_q = 1'b0, was_reset_q = 1'b0;
  logic [DATA_W+DATA_W/8+7:0] port, port_q;
  assign port = {m_axis_tvalid, m_axis_tdata, m_axis_tkeep, m_axis_tlast, m_axis_tid, m_axis_tuser};
  always_ff @(posedge clk_i) {stalled_q, was_reset_q, port_q} <= {rst_ni && m_axis_tvalid && !m_axis_tready, !rst_ni, port};
  always_comb begin
    claim_stable : assert ((!stalled_q || port == port_q) && (!was_reset_q || port == '0));
    cover_stall : assert (!(stalled_q && m_axis_tready));
  end

  // The iterative core has no dispatcher, so it is held to those claims here: each message that ends
  // is in one place until its one result has left. And while there is work, a round is computed or a beat is taken or on offer.
  if (BUFFER_BLOCKS == 1) begin : g_iterative
    localparam int PATIENCE = 4;
    logic ends, answers, moves;
    logic [2:0] due_q = '0;
    logic [2:0] quiet_q = '0;
    assign ends = s_axis_tvalid && s_axis_tready && (s_axis_tuser[4] || (s_axis_tlast && !s_axis_tuser[5]));
    assign answers = m_axis_tvalid && m_axis_tready && m_axis_tlast;
    assign moves = dut.g_iterative.u_core.step || m_axis_tvalid || (s_axis_tready && (s_axis_tvalid || due_q == '0));
    always_ff @(posedge clk_i) begin
      due_q   <= rst_ni ? due_q + ends - answers : '0;
      quiet_q <= rst_ni && !moves ? quiet_q + 1'b1 : '0;
    end

`define FILLER dut.g_iterative.u_core.u_filler
`define SEQUENCER dut.g_iterative.u_core.u_sequencer
    // Yosys cannot name an enum's item through the hierarchy.
    localparam logic [1:0] PADDING = 2'b10;
    logic [2:0] held;
    assign held = $countones({
      `FILLER.port_valid && `FILLER.port.ends,
      `FILLER.state_q == PADDING || `FILLER.has_flag_o || (`FILLER.is_full_o && `FILLER.full_o.emits),
      `SEQUENCER.active_o && !`SEQUENCER.absorb_o && `SEQUENCER.job_q.emits,
      `SEQUENCER.sending && `SEQUENCER.last_q,
      m_axis_tvalid && m_axis_tlast
    });
    always_comb begin
      claim_one_result : assert (!booted_q || due_q == held);
      claim_progress : assert (quiet_q != PATIENCE);
    end
  end
endmodule
