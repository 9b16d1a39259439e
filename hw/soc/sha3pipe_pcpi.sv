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

  typedef enum logic [2:0] {
    ABSORB = 3'd0,
    WRITE  = 3'd1,
    READ   = 3'd2
  } operation_e;

  // RISC-V's R format.
  typedef struct packed {
    logic [6:0] funct7;
    logic [4:0] rs2;
    logic [4:0] rs1;
    operation_e funct3;
    logic [4:0] rd;
    logic [6:0] opcode;
  } instruction_t;

  instruction_t insn;
  logic absorb;
  logic write;
  logic read;
  logic ours;
  logic ready;
  logic unused_refused;

  assign insn = pcpi_insn;
  assign absorb = insn.funct3 == ABSORB && insn.funct7 < 7'd8 && insn.rd == '0;
  assign write = insn.funct3 == WRITE && insn.funct7 < 7'd16 && insn.rd == '0 && insn.rs2 == '0;
  assign read = insn.funct3 == READ && insn.funct7 < 7'd16 && insn.rs1 == '0 && insn.rs2 == '0;
  assign ours = pcpi_valid && insn.opcode == CUSTOM_1 && (absorb || write || read);

  sha3pipe_soc_pkg::access_t access;
  assign access.write = !read;
  assign access.index = absorb ? sha3pipe_peripheral_map_pkg::DATA : insn.funct7[3:0];
  assign access.bytes = absorb ? insn.funct7[3:0] + 4'd1 : sha3pipe_soc_pkg::WORD_BYTES;
  assign access.data = {pcpi_rs2, pcpi_rs1};

  assign pcpi_wait = ours;
  assign pcpi_ready = ours && ready;
  assign pcpi_wr = pcpi_ready && read;

  sha3pipe_registers u_registers (
      .clk_i,
      .rst_ni,
      .valid_i(ours),
      .ready_o(ready),
      .access_i(access),
      .data_o(pcpi_rd),
      .refused_o(unused_refused),
      .irq_o
  );
endmodule
