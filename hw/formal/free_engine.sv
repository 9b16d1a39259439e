// Stands in for the engine in dma_properties, which must hold whatever it does.
// `cargo xtask synth --top sha3pipe_dma` reads it too, as a black box.
module sha3pipe_engine #(
    parameter int STAGES = 6,
    parameter int TOPOLOGY = 1,
    parameter int DATA_W = 512,
    parameter int CONTEXTS = 16,
    parameter int BUFFER_BLOCKS = 256,
    parameter int RAW_STATES = 0,
    parameter int HASH_CHAINS = 0
) (
    input  logic                clk_i,
    input  logic                rst_ni,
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
endmodule
