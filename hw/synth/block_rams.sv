// The vendors' block RAMs, for simulating a netlist. Yosys has a model of every other cell, but only
// the ports of these. They cover the modes that Yosys chooses for this RTL, and refuse the rest.

// The cells have many numbered pins and parameters. These macros list them, the highest first. Each
// name starts with `p` and is followed by `s`, so TEN(X, = 0) gives X9 = 0, X8 = 0 and so on.
`define TEN(p, s) p``9 s, p``8 s, p``7 s, p``6 s, p``5 s, p``4 s, p``3 s, p``2 s, p``1 s, p``0 s
`define HEX(p, s) p``F s, p``E s, p``D s, p``C s, p``B s, p``A s, `TEN(p, s)
`define PINS14(p) p``13, p``12, p``11, p``10, `TEN(p, )
`define PINS18(p) p``17, p``16, p``15, p``14, `PINS14(p)
`define INITS(s) `HEX(INIT_7, s), `HEX(INIT_6, s), `HEX(INIT_5, s), `HEX(INIT_4, s), \
                 `HEX(INIT_3, s), `HEX(INIT_2, s), `HEX(INIT_1, s), `HEX(INIT_0, s)

// What both vendors' cells are built on. A read that meets a write gets wrong bits, since the vendors
// promise no value.
module simple_dual_port_ram #(
    parameter int WIDTH = 1,
    parameter int PINS = 14  // of an address
) (
    input  logic             write_clk_i,
    input  logic [ PINS-1:0] write_addr_i,
    input  logic [WIDTH-1:0] mask_i,  // the bits to write
    input  logic [WIDTH-1:0] data_i,
    input  logic             read_clk_i,
    input  logic             read_i,
    input  logic [ PINS-1:0] read_addr_i,
    output logic [WIDTH-1:0] data_o
);
  // An address counts bits, without each byte's ninth. So its lowest pins lie within a word.
  localparam int WORD_PINS = $clog2(WIDTH - WIDTH / 9);
  localparam int INDEX_W = PINS - WORD_PINS;

  logic [WIDTH-1:0] words_q[2**INDEX_W];
  logic [INDEX_W-1:0] write_index;
  logic [INDEX_W-1:0] read_index;
  logic [WIDTH-1:0] written;

  assign write_index = write_addr_i[PINS-1:WORD_PINS];
  assign read_index = read_addr_i[PINS-1:WORD_PINS];
  assign written = (words_q[write_index] & ~mask_i) | (data_i & mask_i);

  always_ff @(posedge write_clk_i) words_q[write_index] <= written;
  always_ff @(posedge read_clk_i) begin
    if (read_i) data_o <= read_index == write_index ? written ^ mask_i : words_q[read_index];
  end
endmodule

// Xilinx's cell, with two ports A and B. With BYTES = 2 it is a RAMB18E1.
module RAMB36E1 #(
    parameter int BYTES = 4,
    parameter RAM_MODE = "TDP",
    parameter WRITE_MODE_A = "", WRITE_MODE_B = "",
    parameter RAM_EXTENSION_A = "NONE", RAM_EXTENSION_B = "NONE",
    parameter int READ_WIDTH_A = 0, READ_WIDTH_B = 0,
    parameter int WRITE_WIDTH_A = 0, WRITE_WIDTH_B = 0,
    parameter int DOA_REG = 0, DOB_REG = 0,
    parameter [35:0] INIT_A = 0, INIT_B = 0,
    parameter [35:0] SRVAL_A = 0, SRVAL_B = 0,
    parameter [255:0] `INITS(= 0),
    parameter [255:0] `HEX(INITP_0, = 0)
) (
    input  logic               CLKARDCLK, CLKBWRCLK,
    input  logic               ENARDEN, ENBWREN,
    input  logic               RSTRAMARSTRAM, RSTRAMB,
    input  logic               REGCEAREGCE, REGCEB,
    input  logic               RSTREGARSTREG, RSTREGB,
    input  logic [ 11+BYTES:0] ADDRARDADDR, ADDRBWRADDR,
    input  logic [  BYTES-1:0] WEA,
    input  logic [2*BYTES-1:0] WEBWE,
    input  logic [8*BYTES-1:0] DIADI, DIBDI,
    input  logic [  BYTES-1:0] DIPADIP, DIPBDIP,  // each byte's ninth bit
    output logic [8*BYTES-1:0] DOADO, DOBDO,
    output logic [  BYTES-1:0] DOPADOP, DOPBDOP
);
  // In simple dual-port mode B writes and A reads, and both ports' data pins make one word.
  // Otherwise A writes and B reads.
  localparam bit SIMPLE = RAM_MODE == "SDP";
  localparam int PINS = 13 + BYTES / 2;
  localparam int WIDTH = SIMPLE ? WRITE_WIDTH_B : WRITE_WIDTH_A;
  localparam int READ_WIDTH = SIMPLE ? READ_WIDTH_A : READ_WIDTH_B;
  localparam int NINTHS = WIDTH / 9;  // a word's ninth bits, which lie above its plain ones
  localparam int PLAIN = WIDTH - NINTHS;

  localparam bit IS_ROM = WRITE_WIDTH_A + WRITE_WIDTH_B == 0 && READ_WIDTH_A == 36 && READ_WIDTH_B == 36;
  localparam bit HAS_ONE_WRITER = WIDTH == WRITE_WIDTH_A + WRITE_WIDTH_B;

  if (DOA_REG || DOB_REG || RAM_EXTENSION_A != "NONE") $error("a block RAM has an output register or a cascade");
  else if (IS_ROM) begin : g_rom
    localparam int WORDS = 1024;
    localparam [32*WORDS-1:0] DATA = {`INITS()};
    localparam [4*WORDS-1:0] PARITY = {`HEX(INITP_0, )};

    logic [35:0] words[WORDS];
    initial for (int n = 0; n < WORDS; n++) words[n] = {PARITY[4*n+:4], DATA[32*n+:32]};

    // Each port gives one word, with the ninth bits on top.
    always_ff @(posedge CLKARDCLK) begin
      if (ENARDEN) {DOPADOP, DOADO} <= RSTRAMARSTRAM ? SRVAL_A : words[ADDRARDADDR[14:5]];
    end
    always_ff @(posedge CLKBWRCLK) begin
      if (ENBWREN) {DOPBDOP, DOBDO} <= RSTRAMB ? SRVAL_B : words[ADDRBWRADDR[14:5]];
    end
  end else if (HAS_ONE_WRITER && WIDTH == READ_WIDTH) begin : g_ram
    logic [2*BYTES-1:0] enables;  // one for each byte to write
    if (SIMPLE) assign enables = ENBWREN ? WEBWE : '0;
    else assign enables = ENARDEN ? WEA : '0;

    logic [WIDTH-1:0] mask;
    for (genvar n = 0; n < WIDTH; n++) begin : g_bit
      localparam int BYTE = n < PLAIN ? n / 8 : n - PLAIN;
      assign mask[n] = enables[BYTE];
    end

    logic [WIDTH-1:0] write_word;
    logic [WIDTH-1:0] read_word;
    assign write_word = {DIPBDIP, DIPADIP, PLAIN'({DIBDI, DIADI})};

    simple_dual_port_ram #(.WIDTH(WIDTH), .PINS(PINS)) u_ram (
        .write_clk_i(SIMPLE ? CLKBWRCLK : CLKARDCLK),
        .write_addr_i(PINS'(SIMPLE ? ADDRBWRADDR : ADDRARDADDR)),
        .mask_i(mask),
        .data_i(write_word),
        .read_clk_i(SIMPLE ? CLKARDCLK : CLKBWRCLK),
        .read_i(SIMPLE ? ENARDEN : ENBWREN),
        .read_addr_i(PINS'(SIMPLE ? ADDRARDADDR : ADDRBWRADDR)),
        .data_o(read_word)
    );

    // An output reset is not modelled, so it spoils the word.
    logic reset_q;
    always_ff @(posedge CLKARDCLK) reset_q <= RSTRAMARSTRAM || RSTRAMB;

    localparam int MAX_WIDTH = 72;
    logic [MAX_WIDTH-1:0] plain;
    logic [MAX_WIDTH-1:0] ninths;
    assign plain = read_word[PLAIN-1:0] ^ {PLAIN{reset_q}};
    assign ninths = read_word >> PLAIN;

    // The word starts at A's pins in simple dual-port mode, and otherwise at B's.
    assign {DOBDO, DOADO} = SIMPLE ? plain : plain << (8 * BYTES);
    assign {DOPBDOP, DOPADOP} = SIMPLE ? ninths : ninths << BYTES;
  end else $error("a block RAM has ports of unknown widths");
endmodule

// The ECP5's cell, written on A and read on B. At 36 bits, both ports' data pins make one word.
module DP16KD #(
    parameter int DATA_WIDTH_A = 18, DATA_WIDTH_B = 18,
    parameter REGMODE_A = "NOREG", REGMODE_B = "NOREG",
    parameter CLKAMUX = "CLKA", CLKBMUX = "CLKB",
    parameter GSR = "",
    parameter RESETMODE = "",
    parameter ASYNC_RESET_RELEASE = "",
    parameter CSDECODE_A = "", CSDECODE_B = "",
    parameter WRITEMODE_A = "", WRITEMODE_B = "",
    parameter `HEX(INITVAL_3, = 0), `HEX(INITVAL_2, = 0), `HEX(INITVAL_1, = 0), `HEX(INITVAL_0, = 0)
) (
    input  logic CLKA, CLKB,
    input  logic CEA, CEB,
    input  logic OCEA, OCEB,
    input  logic WEA, WEB,
    input  logic RSTA, RSTB,
    input  logic CSA2, CSB2,
    input  logic CSA1, CSB1,
    input  logic CSA0, CSB0,
    input  logic `PINS14(ADA), `PINS14(ADB),
    input  logic `PINS18(DIA), `PINS18(DIB),
    output logic `PINS18(DOA), `PINS18(DOB)
);
  localparam int WIDTH = DATA_WIDTH_A;
  localparam int PORT_W = 18;  // the data pins of one port
  if (DATA_WIDTH_B != WIDTH || REGMODE_B != "NOREG") $error("a DP16KD has unknown settings");

  logic [13:0] write_address;
  logic [13:0] read_address;
  logic [WIDTH-1:0] write_word;
  logic [WIDTH-1:0] read_word;
  assign write_address = {`PINS14(ADA)};
  assign read_address = {`PINS14(ADB)};
  assign write_word = WIDTH'({`PINS18(DIB), `PINS18(DIA)});

  // From 18 bits on, the lowest address pins enable the word's bytes, of nine bits each.
  logic [WIDTH-1:0] mask;
  for (genvar n = 0; n < WIDTH; n++) assign mask[n] = CEA && WEA && (WIDTH < PORT_W || write_address[n/9]);

  simple_dual_port_ram #(.WIDTH(WIDTH)) u_ram (
      .write_clk_i(CLKA),
      .write_addr_i(write_address),
      .mask_i(mask),
      .data_i(write_word),
      .read_clk_i(CLKB),
      .read_i(CEB),
      .read_addr_i(read_address),
      .data_o(read_word)
  );

  // Resets and writes on B are not modelled, so they spoil the word.
  logic unknown_q;
  logic [2*PORT_W-1:0] shown;
  always_ff @(posedge CLKB) unknown_q <= RSTA || RSTB || WEB;
  assign shown = read_word ^ {WIDTH{unknown_q}};

  // A word that fits one port comes out on B.
  assign {`PINS18(DOB), `PINS18(DOA)} = WIDTH == 2 * PORT_W ? shown : shown << PORT_W;
endmodule
