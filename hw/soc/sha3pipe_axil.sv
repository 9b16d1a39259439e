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
  typedef enum logic [1:0] {
    OKAY   = 2'b00,
    SLVERR = 2'b10
  } response_e;

  logic [3:0] write_index_q;
  logic [3:0] read_index_q;
  logic [3:0] bytes_q;
  logic [31:0] data_q, data;
  logic write;
  logic read;
  logic ready;
  logic refused;
  logic unused_byte_offsets;

  // A write goes first. Its holding registers are then empty for a cycle, so reads do not starve.
  assign write = !s_axil_awready && !s_axil_wready && !s_axil_bvalid;
  assign read = !s_axil_arready && !s_axil_rvalid && !write;
  assign unused_byte_offsets = ^{s_axil_awaddr[1:0], s_axil_araddr[1:0]};

  sha3pipe_soc_pkg::access_t access;
  assign access.write = write;
  assign access.index = write ? write_index_q : read_index_q;
  assign access.bytes = write ? bytes_q : sha3pipe_soc_pkg::WORD_BYTES;
  assign access.data = 64'(data_q);

  sha3pipe_registers u_registers (
      .clk_i,
      .rst_ni,
      .valid_i(write || read),
      .ready_o(ready),
      .access_i(access),
      .data_o(data),
      .refused_o(refused),
      .irq_o
  );

  // ---- Writes
  always_ff @(posedge clk_i) begin
    if (s_axil_awready) begin
      s_axil_awready <= !s_axil_awvalid;
      write_index_q  <= s_axil_awaddr[5:2];
    end
    if (s_axil_wready) begin
      s_axil_wready <= !s_axil_wvalid;
      data_q <= s_axil_wdata;
      bytes_q <= sha3pipe_soc_pkg::enabled_bytes(s_axil_wstrb);
    end
    if (s_axil_bready) s_axil_bvalid <= 1'b0;
    if (write && ready) begin
      s_axil_awready <= 1'b1;
      s_axil_wready <= 1'b1;
      s_axil_bvalid <= 1'b1;
      s_axil_bresp <= refused ? SLVERR : OKAY;
    end
    if (!rst_ni) begin
      s_axil_awready <= 1'b1;
      s_axil_wready <= 1'b1;
      s_axil_bvalid <= 1'b0;
    end
  end

  sha3pipe_handshake #(.WIDTH($bits(s_axil_bresp))) u_write_check (
      .clk_i,
      .rst_ni,
      .valid_i(s_axil_bvalid),
      .ready_i(s_axil_bready),
      .data_i(s_axil_bresp)
  );

  // ---- Reads
  always_ff @(posedge clk_i) begin
    if (s_axil_arready) begin
      s_axil_arready <= !s_axil_arvalid;
      read_index_q   <= s_axil_araddr[5:2];
    end
    if (s_axil_rready) s_axil_rvalid <= 1'b0;
    if (read && ready) begin
      s_axil_arready <= 1'b1;
      s_axil_rvalid <= 1'b1;
      s_axil_rdata <= data;
      s_axil_rresp <= refused ? SLVERR : OKAY;
    end
    if (!rst_ni) begin
      s_axil_arready <= 1'b1;
      s_axil_rvalid  <= 1'b0;
    end
  end

  sha3pipe_handshake #(.WIDTH($bits({s_axil_rdata, s_axil_rresp}))) u_read_check (
      .clk_i,
      .rst_ni,
      .valid_i(s_axil_rvalid),
      .ready_i(s_axil_rready),
      .data_i({s_axil_rdata, s_axil_rresp})
  );
endmodule
