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
  // A later reset also needs ten bits of tuser, so that it is rare in a random run.
  logic booted_q = 1'b0;
  logic rst_ni;
  always_ff @(posedge clk_i) booted_q <= 1'b1;
  assign rst_ni = booted_q && !(reset_i && &s_axis_tuser[31:22]);

  logic s_axis_tready;
  logic m_axis_tvalid;
  logic [DATA_W-1:0] m_axis_tdata;
  logic [DATA_W/8-1:0] m_axis_tkeep;
  logic m_axis_tlast;
  logic [4:0] m_axis_tid;
  logic m_axis_tuser;

  // The port does not depend on the size of the store, and a large one is erased for so long that
  // the cover would not be reached.
  localparam int BLOCKS = sha3pipe_pkg::min(BUFFER_BLOCKS, 64);

  sha3pipe_engine #(
      .STAGES(STAGES),
      .DATA_W(DATA_W),
      .CONTEXTS(CONTEXTS),
      .BUFFER_BLOCKS(BLOCKS),
      .RAW_STATES(RAW_STATES),
      .HASH_CHAINS(HASH_CHAINS)
  ) dut (.*);

  // ---- A beat that is not taken stays as it is, as AXI4-Stream demands. After a reset the port is zero.
  localparam int PORT_W = $bits({m_axis_tvalid, m_axis_tdata, m_axis_tkeep, m_axis_tlast, m_axis_tid, m_axis_tuser});
  logic [PORT_W-1:0] port, port_q;
  logic stalled_q = 1'b0;
  logic was_reset_q = 1'b0;

  assign port = {m_axis_tvalid, m_axis_tdata, m_axis_tkeep, m_axis_tlast, m_axis_tid, m_axis_tuser};
  always_ff @(posedge clk_i) begin
    port_q <= port;
    stalled_q <= rst_ni && m_axis_tvalid && !m_axis_tready;
    was_reset_q <= !rst_ni;
  end

  logic keeps_beat;
  logic is_cleared;
  assign keeps_beat = !stalled_q || port == port_q;
  assign is_cleared = !was_reset_q || port == '0;

  always_comb begin
    claim_stable : assert (keeps_beat && is_cleared);
    // This must fail, which shows that a beat can wait and then be taken.
    cover_stall : assert (!(stalled_q && m_axis_tready));
  end

  // ---- The iterative core has no dispatcher, so the claims about results and progress are made here.
  if (BUFFER_BLOCKS == 1) begin : g_iterative
`define CORE dut.g_iterative.u_core
`define FILLER `CORE.u_filler
`define SEQUENCER `CORE.u_sequencer
    localparam int ABORTS = 4;  // bits of tuser
    localparam int MORE = 5;
    // A state of the filler. Yosys cannot name an enum's item through the hierarchy.
    localparam logic [1:0] PADDING = 2'b10;
    localparam int PATIENCE = 4;  // in any run of so many cycles, something moves

    // Each message that ends is in one place until its one result has left.
    logic ends;
    logic answers;
    logic [2:0] due_q = '0;  // the messages that have ended, and whose result has not left

    assign ends = s_axis_tvalid && s_axis_tready && (s_axis_tuser[ABORTS] || (s_axis_tlast && !s_axis_tuser[MORE]));
    assign answers = m_axis_tvalid && m_axis_tready && m_axis_tlast;
    always_ff @(posedge clk_i) due_q <= rst_ni ? due_q + ends - answers : '0;

    struct packed {
      logic input_port;
      logic filler;
      logic rounds;
      logic sending;
      logic output_port;
    } has_end;
    logic has_last_block;
    logic [2:0] held;

    assign has_last_block = `FILLER.is_full_o && `FILLER.full_o.emits;
    assign has_end.input_port = `FILLER.port_valid && `FILLER.port.ends;
    assign has_end.filler = `FILLER.state_q == PADDING || `FILLER.has_flag_o || has_last_block;
    assign has_end.rounds = `SEQUENCER.active_o && !`SEQUENCER.absorb_o && `SEQUENCER.job_q.emits;
    assign has_end.sending = `SEQUENCER.sending && `SEQUENCER.last_q;
    assign has_end.output_port = m_axis_tvalid && m_axis_tlast;
    assign held = $countones(has_end);

    // Progress: a round is computed, a beat is on offer or taken, or all is done and there is room.
    logic takes_or_is_idle;
    logic moves;
    logic [2:0] quiet_q = '0;  // the cycles since anything moved

    assign takes_or_is_idle = s_axis_tready && (s_axis_tvalid || due_q == '0);
    assign moves = `CORE.step || m_axis_tvalid || takes_or_is_idle;
    always_ff @(posedge clk_i) quiet_q <= rst_ni && !moves ? quiet_q + 1'b1 : '0;

    always_comb begin
      claim_one_result : assert (!booted_q || due_q == held);
      claim_progress : assert (quiet_q != PATIENCE);
    end
  end
endmodule
