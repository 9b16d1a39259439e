// Keccak-f[400] and one AES-128 unit. docs/hardware/aesha3.md describes the ports.
module aesha3_base (
    input  logic clk_i,
    input  logic rst_ni,
    input  logic s_axis_tvalid,
    output logic s_axis_tready,
    input  logic [15:0] s_axis_tdata,
    input  logic [1:0] s_axis_tkeep,
    input  logic s_axis_tlast,
    input  logic [5:0] s_axis_tuser,
    output logic m_axis_tvalid,
    input  logic m_axis_tready,
    output logic [15:0] m_axis_tdata,
    output logic [1:0] m_axis_tkeep,
    output logic m_axis_tlast,
    output logic [2:0] m_axis_tuser
);
  aesha3_coprocessor #(.W(16), .EXTRAS(0)) u_coprocessor (.*);
endmodule
