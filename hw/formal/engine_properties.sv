// The engine with free inputs, and what must hold of it in every cycle after a reset.
// Nothing is assumed of either partner. Each bit of bad_o is proved never to be set, and each
// bit of cover_o is shown to be reachable.
module engine_properties #(
    parameter int STAGES = 6,
    parameter int TOPOLOGY = 1,
    parameter int DATA_W = 512,
    parameter int CONTEXTS = 16,
    parameter int DEFAULT_FUNCTION = 2
) (
    input  logic                clk_i,
    input  logic                reset_i,
    input  logic                s_axis_tvalid,
    input  logic [  DATA_W-1:0] s_axis_tdata,
    input  logic [DATA_W/8-1:0] s_axis_tkeep,
    input  logic                s_axis_tlast,
    input  logic [         4:0] s_axis_tid,
    input  logic [        31:0] s_axis_tuser,
    input  logic                m_axis_tready,
    output logic                bad_handshake_o,
    output logic                bad_queue_o,
    output logic                bad_slot_o,
    output logic                cover_o
);
  logic booted_q = 1'b0;
  logic rst_ni, s_axis_tready, m_axis_tvalid, m_axis_tlast, m_axis_tuser;
  logic [DATA_W-1:0] m_axis_tdata;
  logic [DATA_W/8-1:0] m_axis_tkeep;
  logic [4:0] m_axis_tid;

  always_ff @(posedge clk_i) booted_q <= 1'b1;
  assign rst_ni = booted_q && !reset_i;

  sha3pipe_engine #(STAGES, TOPOLOGY, DATA_W, CONTEXTS, DEFAULT_FUNCTION) dut (.*);

  // A beat that is not taken stays as it is, and none is offered after a reset.
  logic stalled_q, was_reset_q;
  logic [DATA_W+DATA_W/8+7:0] port, port_q;
  assign port = {m_axis_tvalid, m_axis_tdata, m_axis_tkeep, m_axis_tlast, m_axis_tid, m_axis_tuser};
  always_ff @(posedge clk_i) begin
    stalled_q <= rst_ni && m_axis_tvalid && !m_axis_tready;
    was_reset_q <= !rst_ni;
    port_q <= port;
  end
  assign bad_handshake_o = booted_q && ((stalled_q && port != port_q) || (was_reset_q && port != '0));

  // Neither queue overflows. The result queue rests on a count: each reservation is in the stages,
  // in the queue or just released.
  localparam int RESULTS = STAGES == 1 && CONTEXTS == 1 ? 2 : 32;
  localparam int JOBS = STAGES == 1 && CONTEXTS == 1 ? 1 : 16;
  logic [6:0] in_flight_q, accounted;
  always_ff @(posedge clk_i)
    in_flight_q <= !rst_ni ? '0 : in_flight_q + dut.g_engine.u_scheduler.reserve - dut.g_engine.result_push;
  assign accounted = in_flight_q + dut.g_engine.u_results.used_q + dut.g_engine.released_q;
  assign bad_queue_o = booted_q && (
      in_flight_q != $countones(dut.g_engine.u_scheduler.emits_q)
      || accounted != dut.g_engine.u_scheduler.reserved_q || accounted > RESULTS
      || (dut.g_engine.result_push && dut.g_engine.u_results.full_o)
      || (dut.g_engine.job_push && dut.g_engine.jobs_full)
      || !consistent(dut.g_engine.u_jobs.tail_q, dut.g_engine.u_jobs.next_q, dut.g_engine.job_valid,
                     dut.g_engine.u_jobs.used_q, JOBS)
      || !consistent(dut.g_engine.u_results.tail_q, dut.g_engine.u_results.next_q, dut.g_engine.result_valid,
                     dut.g_engine.u_results.used_q, RESULTS));

  // The entries between a queue's pointers, and its head, are all that were pushed and not popped.
  function automatic logic consistent(input logic [7:0] tail, next, valid, used, depth);
    consistent = used <= depth && ((tail - next) & (2 * depth - 8'd1)) + valid == used;
  endfunction

  // A block never enters the first stage on top of a state that is still being permuted.
  logic occupied;
  if (TOPOLOGY == 1 || STAGES == 1) begin : g_ring
    assign occupied = dut.g_engine.g_ring.u_ring.g_stage[0].g_entry.again;
  end else begin : g_chain
    assign occupied = dut.g_engine.g_chain.u_chain.g_stage[0].active_q
                   && !dut.g_engine.g_chain.u_chain.g_stage[0].done;
  end
  assign bad_slot_o = booted_q && dut.g_engine.start && occupied;

  // A digest is sent, after back-pressure.
  assign cover_o = booted_q && stalled_q && m_axis_tready && m_axis_tlast && !m_axis_tuser;
endmodule
