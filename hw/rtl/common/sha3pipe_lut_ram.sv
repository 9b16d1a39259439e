// A small table with one write port, and one read port without a register: LUT RAM on an FPGA.
module sha3pipe_lut_ram #(
    parameter int WIDTH = 1,
    parameter int DEPTH = 2,
    parameter int ADDR_W = sha3pipe_pkg::index_w(DEPTH)
) (
    input  logic              clk_i,
    input  logic              write_i,
    input  logic [ADDR_W-1:0] write_addr_i,
    input  logic [ WIDTH-1:0] write_data_i,
    input  logic [ADDR_W-1:0] read_addr_i,
    output logic [ WIDTH-1:0] read_data_o
);
  if (DEPTH == 1) begin : g_register
    logic unused_addr;
    assign unused_addr = ^{write_addr_i, read_addr_i};
    always_ff @(posedge clk_i) if (write_i) read_data_o <= write_data_i;
  end else begin : g_memory
    (* ram_style = "distributed" *) logic [WIDTH-1:0] memory_q[2**ADDR_W];
    always_ff @(posedge clk_i) if (write_i) memory_q[write_addr_i] <= write_data_i;
    assign read_data_o = memory_q[read_addr_i];
  end
endmodule
