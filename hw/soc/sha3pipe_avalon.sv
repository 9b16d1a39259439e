// The registers as an Avalon-MM agent with word addresses. Read data comes one cycle after
// waitrequest lets the read go.
module sha3pipe_avalon (
    input  logic        clk_i,
    input  logic        rst_ni,
    input  logic [ 3:0] avs_address,
    input  logic        avs_read,
    input  logic        avs_write,
    input  logic [31:0] avs_writedata,
    input  logic [ 3:0] avs_byteenable,
    output logic        avs_waitrequest,
    output logic [31:0] avs_readdata,
    output logic        avs_readdatavalid,
    output logic        irq_o
);
  logic ready;
  logic unused_refused;
  logic [31:0] data;
  sha3pipe_soc_pkg::access_t access;

  assign access.write = avs_write;
  assign access.index = avs_address;
  assign access.data = 64'(avs_writedata);
  // Avalon forbids a read and a write at once. Both end, and nothing is written.
  assign access.bytes =
      avs_read && avs_write ? sha3pipe_soc_pkg::MALFORMED : sha3pipe_soc_pkg::enabled_bytes(avs_byteenable);

  sha3pipe_registers u_registers (
      .clk_i,
      .rst_ni,
      .valid_i(avs_read || avs_write),
      .ready_o(ready),
      .access_i(access),
      .data_o(data),
      .refused_o(unused_refused),
      .irq_o
  );

  assign avs_waitrequest = !ready;

  always_ff @(posedge clk_i) begin
    avs_readdatavalid <= avs_read && ready;
    avs_readdata <= avs_read && !avs_write ? data : '0;
  end
endmodule
