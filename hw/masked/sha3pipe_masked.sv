// SHA-3, SHAKE, cSHAKE and Keccak-256 of two messages at once, masked against first-order power
// analysis. A stream's bytes are tdata ^ tmask. docs/hardware/masked.md describes it.
module sha3pipe_masked (
    input logic clk_i,
    input logic rst_ni,
    input logic erase_i,

    input  logic        entropy_valid_i,
    output logic        entropy_ready_o,
    input  logic [31:0] entropy_i,

    input  logic        s_axis_tvalid,
    output logic        s_axis_tready,
    input  logic [63:0] s_axis_tdata,
    input  logic [63:0] s_axis_tmask,
    input  logic [ 7:0] s_axis_tkeep,
    input  logic        s_axis_tlast,
    input  logic [ 4:0] s_axis_tid,
    input  logic [31:0] s_axis_tuser,

    output logic        m_axis_tvalid,
    input  logic        m_axis_tready,
    output logic [63:0] m_axis_tdata,
    output logic [63:0] m_axis_tmask,
    output logic [ 7:0] m_axis_tkeep,
    output logic        m_axis_tlast,
    output logic [ 4:0] m_axis_tid,
    output logic        m_axis_tuser
);
  sha3pipe_masked_core #(.W(64)) u_core (.*);
endmodule
