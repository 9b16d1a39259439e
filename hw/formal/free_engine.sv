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
    input  logic                clk_i, rst_ni, s_axis_tvalid, s_axis_tlast, m_axis_tready,
    input  logic [  DATA_W-1:0] s_axis_tdata,
    input  logic [DATA_W/8-1:0] s_axis_tkeep,
    input  logic [         4:0] s_axis_tid,
    input  logic [        31:0] s_axis_tuser,
    output logic                s_axis_tready, m_axis_tvalid, m_axis_tlast, m_axis_tuser,
    output logic [  DATA_W-1:0] m_axis_tdata,
    output logic [DATA_W/8-1:0] m_axis_tkeep,
    output logic [         4:0] m_axis_tid
);
endmodule
