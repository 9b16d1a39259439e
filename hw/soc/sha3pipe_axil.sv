// The registers as an AXI4-Lite subordinate. Each request channel has a holding register, so
// address and data may come in either order and no output depends on an input.
module sha3pipe_axil (
    input  logic        clk_i,
    input  logic        rst_ni,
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
    output logic        irq_o
);
  localparam logic [1:0] OKAY = 2'b00;
  localparam logic [1:0] SLVERR = 2'b10;

  logic [3:0] write_index_q, read_index_q, bytes_q;
  logic [31:0] data_q, data;
  logic write, read, ready, refused, unused_byte_offsets;

  // A write goes first. Its holding registers are then empty for a cycle, so reads do not starve.
  assign write = !s_axil_awready && !s_axil_wready && !s_axil_bvalid;
  assign read = !s_axil_arready && !s_axil_rvalid && !write;
  assign unused_byte_offsets = ^{s_axil_awaddr[1:0], s_axil_araddr[1:0]};

  sha3pipe_registers u_registers (
      .clk_i,
      .rst_ni,
      .valid_i(write || read),
      .ready_o(ready),
      .write_i(write),
      .index_i(write ? write_index_q : read_index_q),
      .data_i({32'b0, data_q}),
      .bytes_i(write ? bytes_q : 4'd4),
      .data_o(data),
      .refused_o(refused),
      .irq_o
  );

  always_ff @(posedge clk_i) begin
    if (s_axil_awready) {s_axil_awready, write_index_q} <= {!s_axil_awvalid, s_axil_awaddr[5:2]};
    if (s_axil_arready) {s_axil_arready, read_index_q} <= {!s_axil_arvalid, s_axil_araddr[5:2]};
    if (s_axil_wready) begin
      s_axil_wready <= !s_axil_wvalid;
      data_q <= s_axil_wdata;
      bytes_q <= sha3pipe_soc_pkg::enabled_bytes(s_axil_wstrb);
    end

    if (s_axil_bready) s_axil_bvalid <= 1'b0;
    if (write && ready) begin
      {s_axil_awready, s_axil_wready, s_axil_bvalid} <= '1;
      s_axil_bresp <= refused ? SLVERR : OKAY;
    end

    if (s_axil_rready) s_axil_rvalid <= 1'b0;
    if (read && ready) begin
      {s_axil_arready, s_axil_rvalid} <= '1;
      s_axil_rdata <= data;
      s_axil_rresp <= refused ? SLVERR : OKAY;
    end

    if (!rst_ni) begin
      {s_axil_awready, s_axil_wready, s_axil_arready} <= '1;
      {s_axil_bvalid, s_axil_rvalid} <= '0;
    end
  end
endmodule
