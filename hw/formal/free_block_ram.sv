// Stands in for the block RAM in port_properties and dma_properties, which must hold whatever is
// read from it. The output has no driver, so the solver may give it any value.
module sha3pipe_block_ram #(
    parameter int WIDTH  = 1,
    parameter int ADDR_W = 1
) (
    input  logic              clk_i,
    input  logic              write_i,
    input  logic [ADDR_W-1:0] write_addr_i,
    input  logic [ WIDTH-1:0] write_data_i,
    input  logic              read_i,
    input  logic [ADDR_W-1:0] read_addr_i,
    output logic [ WIDTH-1:0] read_data_o
);
endmodule
