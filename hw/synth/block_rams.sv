// The vendors' block RAMs, for simulating a netlist. Yosys has a model of every other cell, but only
// the ports of these. They cover the modes that Yosys chooses for this RTL, and refuse the rest.

// Lists of numbered names, the highest first, each followed by `s`.
`define TEN(p, s) p``9 s, p``8 s, p``7 s, p``6 s, p``5 s, p``4 s, p``3 s, p``2 s, p``1 s, p``0 s
`define HEX(p, s) p``F s, p``E s, p``D s, p``C s, p``B s, p``A s, `TEN(p, s)
`define PINS14(p) p``13, p``12, p``11, p``10, `TEN(p, )
`define PINS18(p) p``17, p``16, p``15, p``14, `PINS14(p)
`define INITS(s) `HEX(INIT_7, s), `HEX(INIT_6, s), `HEX(INIT_5, s), `HEX(INIT_4, s), \
                 `HEX(INIT_3, s), `HEX(INIT_2, s), `HEX(INIT_1, s), `HEX(INIT_0, s)

// A read that meets a write gets wrong bits, since the vendors promise no value.
module simple_dual_port_ram #(
    parameter int WIDTH = 1,
    parameter int PINS = 14  // of an address. Those below a word are left out; a ninth bit has none
) (
    input  logic write_clk_i, read_clk_i, read_i,
    input  logic [PINS-1:0] write_addr_i, read_addr_i,
    input  logic [WIDTH-1:0] mask_i, data_i,
    output logic [WIDTH-1:0] data_o
);
  localparam int LOW = $clog2(WIDTH - WIDTH / 9);
  logic [WIDTH-1:0] words_q[2**(PINS-LOW)], written;
  assign written = words_q[write_addr_i>>LOW] & ~mask_i | data_i & mask_i;
  always_ff @(posedge write_clk_i) words_q[write_addr_i>>LOW] <= written;
  always_ff @(posedge read_clk_i)
    if (read_i) data_o <= read_addr_i >> LOW == write_addr_i >> LOW ? written ^ mask_i : words_q[read_addr_i>>LOW];
endmodule

// With BYTES = 2 it is a RAMB18E1.
module RAMB36E1 #(
    parameter int BYTES = 4,
    parameter RAM_MODE = "TDP", WRITE_MODE_A = "", WRITE_MODE_B = "", RAM_EXTENSION_A = "NONE", RAM_EXTENSION_B = "NONE",
    parameter int READ_WIDTH_A = 0, READ_WIDTH_B = 0, WRITE_WIDTH_A = 0, WRITE_WIDTH_B = 0, DOA_REG = 0, DOB_REG = 0,
    parameter [35:0] INIT_A = 0, INIT_B = 0, SRVAL_A = 0, SRVAL_B = 0,
    parameter [255:0] `INITS(= 0), `HEX(INITP_0, = 0)
) (
    input  logic CLKARDCLK, CLKBWRCLK, ENARDEN, ENBWREN, RSTRAMARSTRAM, RSTRAMB,
    input  logic REGCEAREGCE, REGCEB, RSTREGARSTREG, RSTREGB,
    input  logic [11+BYTES:0] ADDRARDADDR, ADDRBWRADDR,
    input  logic [BYTES-1:0] WEA, DIPADIP, DIPBDIP,
    input  logic [2*BYTES-1:0] WEBWE,
    input  logic [8*BYTES-1:0] DIADI, DIBDI,
    output logic [8*BYTES-1:0] DOADO, DOBDO,
    output logic [BYTES-1:0] DOPADOP, DOPBDOP
);
  localparam bit SIMPLE = RAM_MODE == "SDP";
  localparam int PINS = 13 + BYTES / 2;
  localparam int WIDTH = SIMPLE ? WRITE_WIDTH_B : WRITE_WIDTH_A, NINTHS = WIDTH / 9, PLAIN = WIDTH - NINTHS;

  if (DOA_REG || DOB_REG || RAM_EXTENSION_A != "NONE") $error("a block RAM has an output register or a cascade");
  else if (WRITE_WIDTH_A + WRITE_WIDTH_B == 0 && READ_WIDTH_A == 36 && READ_WIDTH_B == 36) begin : g_rom
    localparam [32767:0] DATA = {`INITS()};
    localparam [4095:0] PARITY = {`HEX(INITP_0, )};
    logic [35:0] words[1024];
    initial for (int n = 0; n < 1024; n++) words[n] = {PARITY[4*n+:4], DATA[32*n+:32]};
    always_ff @(posedge CLKARDCLK) if (ENARDEN) {DOPADOP, DOADO} <= RSTRAMARSTRAM ? SRVAL_A : words[ADDRARDADDR[14:5]];
    always_ff @(posedge CLKBWRCLK) if (ENBWREN) {DOPBDOP, DOBDO} <= RSTRAMB ? SRVAL_B : words[ADDRBWRADDR[14:5]];
  end else if (WIDTH == WRITE_WIDTH_A + WRITE_WIDTH_B && WIDTH == (SIMPLE ? READ_WIDTH_A : READ_WIDTH_B)) begin : g_ram
    // In simple dual-port mode B writes and A reads, and both ports' data pins make one word.
    logic [2*BYTES-1:0] enables;
    logic [WIDTH-1:0] mask, data, word;
    assign enables = SIMPLE ? (ENBWREN ? WEBWE : '0) : ENARDEN ? WEA : '0;
    for (genvar n = 0; n < WIDTH; n++) assign mask[n] = enables[n<PLAIN ? n/8 : n-PLAIN];
    assign data = {DIPBDIP, DIPADIP, PLAIN'({DIBDI, DIADI})};
    simple_dual_port_ram #(.WIDTH(WIDTH), .PINS(PINS)) u_ram (
        .write_clk_i(SIMPLE ? CLKBWRCLK : CLKARDCLK), .write_addr_i(PINS'(SIMPLE ? ADDRBWRADDR : ADDRARDADDR)),
        .read_clk_i(SIMPLE ? CLKARDCLK : CLKBWRCLK), .read_addr_i(PINS'(SIMPLE ? ADDRARDADDR : ADDRBWRADDR)),
        .read_i(SIMPLE ? ENARDEN : ENBWREN), .mask_i(mask), .data_i(data), .data_o(word)
    );
    logic reset_q;
    logic [71:0] plain, ninths;
    always_ff @(posedge CLKARDCLK) reset_q <= RSTRAMARSTRAM || RSTRAMB;
    // An output reset is not modelled, so it spoils the word.
    assign plain = word[PLAIN-1:0] ^ {PLAIN{reset_q}};
    assign ninths = word >> PLAIN;
    assign {DOBDO, DOADO} = SIMPLE ? plain : plain << 8 * BYTES;
    assign {DOPBDOP, DOPADOP} = SIMPLE ? ninths : ninths << BYTES;
  end else $error("a block RAM has ports of unknown widths");
endmodule

// Written on A and read on B. From 18 bits on, the lowest address pins enable its bytes. At 36 bits,
// both ports' data pins make one word.
module DP16KD #(
    parameter int DATA_WIDTH_A = 18, DATA_WIDTH_B = 18,
    parameter REGMODE_A = "NOREG", REGMODE_B = "NOREG", CLKAMUX = "CLKA", CLKBMUX = "CLKB", GSR = "",
    parameter RESETMODE = "", ASYNC_RESET_RELEASE = "", CSDECODE_A = "", CSDECODE_B = "", WRITEMODE_A = "", WRITEMODE_B = "",
    parameter `HEX(INITVAL_3, = 0), `HEX(INITVAL_2, = 0), `HEX(INITVAL_1, = 0), `HEX(INITVAL_0, = 0)
) (
    input  logic CLKA, CEA, OCEA, WEA, RSTA, CSA2, CSA1, CSA0, `PINS14(ADA), `PINS18(DIA),
    input  logic CLKB, CEB, OCEB, WEB, RSTB, CSB2, CSB1, CSB0, `PINS14(ADB), `PINS18(DIB),
    output logic `PINS18(DOA), `PINS18(DOB)
);
  localparam int WIDTH = DATA_WIDTH_A;
  if (DATA_WIDTH_B != WIDTH || REGMODE_B != "NOREG") $error("a DP16KD has unknown settings");

  logic [13:0] address;
  logic [WIDTH-1:0] mask, word;
  logic unknown_q;
  assign address = {`PINS14(ADA)};
  for (genvar n = 0; n < WIDTH; n++) assign mask[n] = CEA && WEA && (WIDTH < 18 || address[n/9]);
  simple_dual_port_ram #(.WIDTH(WIDTH)) u_ram (
      .write_clk_i(CLKA), .write_addr_i(address), .mask_i(mask), .data_i(WIDTH'({`PINS18(DIB), `PINS18(DIA)})),
      .read_clk_i(CLKB), .read_addr_i({`PINS14(ADB)}), .read_i(CEB), .data_o(word)
  );
  // Resets and writes on B are not modelled, so they spoil the word.
  always_ff @(posedge CLKB) unknown_q <= RSTA || RSTB || WEB;
  assign {`PINS18(DOB), `PINS18(DOA)} = 36'(word ^ {WIDTH{unknown_q}}) << (WIDTH == 36 ? 0 : 18);
endmodule
