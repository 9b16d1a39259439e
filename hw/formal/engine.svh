// The properties read the engine's registers by name, and never drive them.
`define ENGINE dut.g_engine
`define FRAMER `ENGINE.u_framer
`define SPLITTER `ENGINE.u_splitter
`define SCHEDULER `ENGINE.u_scheduler
`define EMITTER `ENGINE.u_emitter

// Declares `words` and drives it with the low bits of each word of a sha3pipe_ram.
`define PEEK(words, ram, width, depth) \
  logic [(depth)-1:0][(width)-1:0] words; \
  if ((depth) == 1) assign words[0] = ram.read_data_o[(width)-1:0]; \
  else for (genvar i = 0; i < (depth); i++) assign words[i] = ram.g_memory.memory_q[i];
