// SHA-3, SHAKE, cSHAKE and Keccak-256 of many messages at once, between two AXI4-Stream ports.
// docs/hardware/engine-interface.md describes the ports and parameters, and docs/hardware/engine.md how it works.
module sha3pipe_engine #(
    parameter int STAGES = sha3pipe_pkg::DEFAULT_STAGES,
    parameter int TOPOLOGY = sha3pipe_pkg::RING,
    parameter int DATA_W = sha3pipe_pkg::default_data_w(STAGES),
    parameter int CONTEXTS = sha3pipe_pkg::default_contexts(STAGES),
    parameter int DEFAULT_FUNCTION = int'(sha3pipe_pkg::SHA3_256),
    parameter int BUFFER_BLOCKS = sha3pipe_pkg::default_buffer_blocks(STAGES, CONTEXTS, DATA_W),
    parameter int RAW_STATES = 0,
    parameter int HASH_CHAINS = 0
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic                s_axis_tvalid,
    output logic                s_axis_tready,
    input  logic [  DATA_W-1:0] s_axis_tdata,
    input  logic [DATA_W/8-1:0] s_axis_tkeep,
    input  logic                s_axis_tlast,
    input  logic [         4:0] s_axis_tid,
    input  logic [        31:0] s_axis_tuser,

    output logic                m_axis_tvalid,
    input  logic                m_axis_tready,
    output logic [  DATA_W-1:0] m_axis_tdata,
    output logic [DATA_W/8-1:0] m_axis_tkeep,
    output logic                m_axis_tlast,
    output logic [         4:0] m_axis_tid,
    output logic                m_axis_tuser
);
  if (STAGES < 1 || sha3pipe_pkg::ROUNDS % STAGES != 0) begin : g_bad_stages
    $error("sha3pipe_engine: STAGES must be 1, 2, 3, 4, 6, 8, 12 or 24");
  end else if (TOPOLOGY != sha3pipe_pkg::CHAIN && TOPOLOGY != sha3pipe_pkg::RING) begin : g_bad_topology
    $error("sha3pipe_engine: TOPOLOGY must be 0 (chain) or 1 (ring)");
  end else if (DATA_W < 64 || DATA_W > 1024 || (DATA_W & (DATA_W - 1)) != 0) begin : g_bad_data_w
    $error("sha3pipe_engine: DATA_W must be 64, 128, 256, 512 or 1024");
  end else if (CONTEXTS < 1 || CONTEXTS > 32) begin : g_bad_contexts
    $error("sha3pipe_engine: CONTEXTS must be 1 to 32");
  end else if (DEFAULT_FUNCTION < 1 || DEFAULT_FUNCTION > 7) begin : g_bad_default_function
    $error("sha3pipe_engine: DEFAULT_FUNCTION must be 1 to 7");
  end else if (RAW_STATES < 0 || RAW_STATES > 1 || HASH_CHAINS < 0 || HASH_CHAINS > 1) begin : g_bad_features
    $error("sha3pipe_engine: RAW_STATES and HASH_CHAINS must be 0 or 1");
  end else if (BUFFER_BLOCKS == 1 && (RAW_STATES == 1 || HASH_CHAINS == 1)) begin : g_needs_stores
    $error("sha3pipe_engine: RAW_STATES and HASH_CHAINS need BUFFER_BLOCKS of at least 4");
  end else if (BUFFER_BLOCKS == 1 && sha3pipe_pkg::may_iterate(STAGES, CONTEXTS, DATA_W)) begin : g_iterative
    sha3pipe_iterative #(.DEFAULT_FUNCTION(DEFAULT_FUNCTION)) u_core (.*);
  end else if (BUFFER_BLOCKS < 4 || BUFFER_BLOCKS < 2 * CONTEXTS || BUFFER_BLOCKS > 4096
               || (BUFFER_BLOCKS & (BUFFER_BLOCKS - 1)) != 0) begin : g_bad_buffer_blocks
    $error("sha3pipe_engine: BUFFER_BLOCKS must be a power of two from 4 to 4096, and at least 2 * CONTEXTS");
  end else begin : g_buffered
    sha3pipe_buffered #(
        .STAGES(STAGES),
        .IS_RING(TOPOLOGY == sha3pipe_pkg::RING || STAGES == 1),
        .DATA_W(DATA_W),
        .CONTEXTS(CONTEXTS),
        .DEFAULT_FUNCTION(DEFAULT_FUNCTION),
        .BUFFERS(BUFFER_BLOCKS),
        .RAW_STATES(RAW_STATES == 1),
        .HASH_CHAINS(HASH_CHAINS == 1)
    ) u_core (.*);
  end

  // The input has no such check: the engine looks at a beat only in the cycle in which it takes it.
  sha3pipe_handshake #(
      .WIDTH($bits({m_axis_tdata, m_axis_tkeep, m_axis_tlast, m_axis_tid, m_axis_tuser}))
  ) u_output_check (
      .clk_i,
      .rst_ni,
      .valid_i(m_axis_tvalid),
      .ready_i(m_axis_tready),
      .data_i({m_axis_tdata, m_axis_tkeep, m_axis_tlast, m_axis_tid, m_axis_tuser})
  );
endmodule
