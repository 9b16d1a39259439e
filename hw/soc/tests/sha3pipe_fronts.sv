// The three fronts side by side, so that one build serves all of their tests. Only these ports are
// public: with every signal of three engines the build is far slower.
module sha3pipe_fronts (
    /*verilator public_flat_rw_on*/
    input  logic        clk_i, rst_ni,

    input  logic        avs_read, avs_write,
    input  logic [ 3:0] avs_address, avs_byteenable,
    input  logic [31:0] avs_writedata,
    output logic        avs_waitrequest, avs_readdatavalid, avalon_irq_o,
    output logic [31:0] avs_readdata,

    input  logic        s_axil_awvalid, s_axil_wvalid, s_axil_bready, s_axil_arvalid, s_axil_rready,
    input  logic [ 5:0] s_axil_awaddr, s_axil_araddr,
    input  logic [31:0] s_axil_wdata,
    input  logic [ 3:0] s_axil_wstrb,
    output logic        s_axil_awready, s_axil_wready, s_axil_bvalid, s_axil_arready, s_axil_rvalid,
    output logic [ 1:0] s_axil_bresp, s_axil_rresp,
    output logic [31:0] s_axil_rdata,
    output logic        axil_irq_o,

    input  logic        pcpi_valid,
    input  logic [31:0] pcpi_insn, pcpi_rs1, pcpi_rs2,
    output logic        pcpi_wr, pcpi_wait, pcpi_ready, pcpi_irq_o,
    output logic [31:0] pcpi_rd
    /*verilator public_off*/
);
  sha3pipe_avalon u_avalon (.irq_o(avalon_irq_o), .*);
  sha3pipe_axil u_axil (.irq_o(axil_irq_o), .*);
  sha3pipe_pcpi u_pcpi (.irq_o(pcpi_irq_o), .*);
endmodule
