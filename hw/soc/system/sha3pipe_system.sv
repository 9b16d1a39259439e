// The simulated system: PicoRV32 with RAM, the Avalon peripheral, the custom instructions and a
// port to the host. hw/firmware/soc has the same memory map.
module sha3pipe_system (
    input  logic        clk_i,
    input  logic        rst_ni,
    output logic        halted_o,
    // An access to the host takes one cycle.
    output logic        host_read_o,
    output logic        host_write_o,
    output logic        host_console_o,
    output logic [31:0] host_data_o,
    input  logic [31:0] host_data_i
);
  localparam int RAM_INDEX_W = 16;
  // Address bits 29:28.
  localparam logic [1:0] PERIPHERAL = 2'd1;
  localparam logic [1:0] HOST = 2'd2;

  logic mem_valid, mem_ready, mem_la_read;
  logic [3:0] mem_wstrb;
  logic [31:0] mem_addr, mem_la_addr, mem_wdata, mem_rdata;
  logic pcpi_valid, pcpi_wr, pcpi_wait, pcpi_ready;
  logic [31:0] pcpi_insn, pcpi_rs1, pcpi_rs2, pcpi_rd;

  // verilator lint_off PINMISSING
  picorv32 #(.BARREL_SHIFTER(1), .ENABLE_PCPI(1)) u_cpu (
      .clk(clk_i),
      .resetn(rst_ni),
      .trap(halted_o),
      .irq('0),
      .mem_valid, .mem_ready, .mem_addr, .mem_wdata, .mem_wstrb, .mem_rdata, .mem_la_read, .mem_la_addr,
      .pcpi_valid, .pcpi_insn, .pcpi_rs1, .pcpi_rs2, .pcpi_wr, .pcpi_rd, .pcpi_wait, .pcpi_ready
  );
  // verilator lint_on PINMISSING

  logic unused_custom_irq, unused_peripheral_irq, unused_address;
  sha3pipe_pcpi u_custom (.irq_o(unused_custom_irq), .*);

  logic writes, to_peripheral, to_host;
  assign writes = mem_wstrb != '0;
  assign to_peripheral = mem_valid && mem_addr[29:28] == PERIPHERAL;
  assign to_host = mem_valid && mem_addr[29:28] == HOST;
  assign unused_address = ^{mem_addr, mem_la_addr};

  // Synchronous RAM has no wait state, because the processor shows each address a cycle early.
  logic [31:0] ram[2**RAM_INDEX_W];
  logic [31:0] ram_data_q;
  string firmware;
  initial if ($value$plusargs("firmware=%s", firmware)) $readmemh(firmware, ram);

  always_ff @(posedge clk_i) begin
    if (mem_la_read) ram_data_q <= ram[mem_la_addr[2+:RAM_INDEX_W]];
    for (int b = 0; b < 4; b++) begin
      if (mem_valid && mem_wstrb[b] && !to_peripheral && !to_host) begin
        ram[mem_addr[2+:RAM_INDEX_W]][8*b+:8] <= mem_wdata[8*b+:8];
      end
    end
  end

  // The bridge to Avalon. The processor holds a read until its data comes, one cycle after it is taken.
  logic avs_waitrequest, avs_readdatavalid;
  logic [31:0] avs_readdata;
  sha3pipe_avalon u_peripheral (
      .avs_address(mem_addr[5:2]),
      .avs_read(to_peripheral && !writes && !avs_readdatavalid),
      .avs_write(to_peripheral && writes),
      .avs_writedata(mem_wdata),
      .avs_byteenable(writes ? mem_wstrb : 4'hf),
      .irq_o(unused_peripheral_irq),
      .*
  );

  assign mem_ready = !to_peripheral || (writes ? !avs_waitrequest : avs_readdatavalid);
  assign mem_rdata = to_peripheral ? avs_readdata : to_host ? host_data_i : ram_data_q;

  assign host_read_o = to_host && !writes;
  assign host_write_o = to_host && writes;
  assign host_console_o = mem_addr[2];
  assign host_data_o = mem_wdata;
endmodule
