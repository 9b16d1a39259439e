// SHA-3 and four AES units. docs/hardware/aesha3.md describes the ports.
module aesha3_core #(
    parameter int EXTRAS = 1  // AES-192, AES-256, CTR and HMAC
) (
    input  logic clk_i,
    input  logic rst_ni,
    input  logic s_axis_tvalid,
    output logic s_axis_tready,
    input  logic [63:0] s_axis_tdata,
    input  logic [7:0] s_axis_tkeep,
    input  logic s_axis_tlast,
    input  logic [5:0] s_axis_tuser,
    output logic m_axis_tvalid,
    input  logic m_axis_tready,
    output logic [63:0] m_axis_tdata,
    output logic [7:0] m_axis_tkeep,
    output logic m_axis_tlast,
    output logic [2:0] m_axis_tuser
);
  if (EXTRAS != 0 && EXTRAS != 1) begin : g_bad_extras
    $error("aesha3_core: EXTRAS must be 0 or 1");
  end

  aesha3_coprocessor #(.W(64), .EXTRAS(EXTRAS)) u_coprocessor (.*);
endmodule
