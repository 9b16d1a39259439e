// The registers as RISC-V instructions, on PicoRV32's coprocessor port. They use the opcode
// custom-1, because PicoRV32's interrupt instructions have custom-0. An encoding that docs/hardware/soc.md
// does not list gets no answer, so the processor treats it as illegal.
module sha3pipe_pcpi (
    input  logic        clk_i,
    input  logic        rst_ni,
    input  logic        pcpi_valid,
    input  logic [31:0] pcpi_insn,
    input  logic [31:0] pcpi_rs1,
    input  logic [31:0] pcpi_rs2,
    output logic        pcpi_wr,
    output logic [31:0] pcpi_rd,
    output logic        pcpi_wait,
    output logic        pcpi_ready,
    output logic        irq_o
);
  localparam logic [6:0] CUSTOM_1 = 7'b010_1011;

  logic [6:0] funct7, opcode;
  logic [4:0] rs2, rs1, rd;
  logic [2:0] funct3;
  assign {funct7, rs2, rs1, funct3, rd, opcode} = pcpi_insn;

  logic absorb, write, read, ours, ready, unused_refused;
  assign absorb = funct3 == 3'd0 && funct7 < 7'd8 && rd == '0;
  assign write = funct3 == 3'd1 && funct7 < 7'd16 && rd == '0 && rs2 == '0;
  assign read = funct3 == 3'd2 && funct7 < 7'd16 && rs1 == '0 && rs2 == '0;
  assign ours = pcpi_valid && opcode == CUSTOM_1 && (absorb || write || read);

  assign pcpi_wait = ours;
  assign pcpi_ready = ours && ready;
  assign pcpi_wr = pcpi_ready && read;

  sha3pipe_registers u_registers (
      .clk_i,
      .rst_ni,
      .valid_i(ours),
      .ready_o(ready),
      .write_i(!read),
      .index_i(absorb ? sha3pipe_soc_pkg::DATA : funct7[3:0]),
      .data_i({pcpi_rs2, pcpi_rs1}),
      .bytes_i(absorb ? funct7[3:0] + 4'd1 : 4'd4),
      .data_o(pcpi_rd),
      .refused_o(unused_refused),
      .irq_o
  );
endmodule
