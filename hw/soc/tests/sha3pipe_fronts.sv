// The three fronts side by side, so that one build serves all of their tests. Only these ports are
// public: with every signal of three engines the build is far slower.
module sha3pipe_fronts (
    /*verilator public_flat_rw_on*/
    input  logic        clk_i,
    input  logic        rst_ni,

    input  logic [ 3:0] avs_address,
    input  logic        avs_read,
    input  logic        avs_write,
    input  logic [31:0] avs_writedata,
    input  logic [ 3:0] avs_byteenable,
    output logic        avs_waitrequest,
    output logic        avs_readdatavalid,
    output logic [31:0] avs_readdata,
    output logic        avalon_irq_o,

    input  logic        s_axil_awvalid,
    output logic        s_axil_awready,
    input  logic [ 5:0] s_axil_awaddr,
    input  logic        s_axil_wvalid,
    output logic        s_axil_wready,
    input  logic [31:0] s_axil_wdata,
    input  logic [ 3:0] s_axil_wstrb,
    output logic        s_axil_bvalid,
    input  logic        s_axil_bready,
    output logic [ 1:0] s_axil_bresp,
    input  logic        s_axil_arvalid,
    output logic        s_axil_arready,
    input  logic [ 5:0] s_axil_araddr,
    output logic        s_axil_rvalid,
    input  logic        s_axil_rready,
    output logic [31:0] s_axil_rdata,
    output logic [ 1:0] s_axil_rresp,
    output logic        axil_irq_o,

    input  logic        pcpi_valid,
    input  logic [31:0] pcpi_insn,
    input  logic [31:0] pcpi_rs1,
    input  logic [31:0] pcpi_rs2,
    output logic        pcpi_wr,
    output logic [31:0] pcpi_rd,
    output logic        pcpi_wait,
    output logic        pcpi_ready,
    output logic        pcpi_irq_o
    /*verilator public_off*/
);
  sha3pipe_avalon u_avalon (.irq_o(avalon_irq_o), .*);
  sha3pipe_axil u_axil (.irq_o(axil_irq_o), .*);
  sha3pipe_pcpi u_pcpi (.irq_o(pcpi_irq_o), .*);
endmodule
