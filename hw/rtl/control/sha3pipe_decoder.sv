// Control: the input port's register, with all that can be told from one beat alone.
module sha3pipe_decoder #(
    parameter int BYTES = 8,
    parameter int CONTEXTS = 16,
    parameter int DEFAULT_FUNCTION = 2
) (
    input  logic             clk_i,
    input  logic             rst_ni,
    input  logic             ready_i,
    input  logic             valid_i,
    input  logic [BYTES-1:0] keep_i,
    input  logic             last_i,
    input  logic [      4:0] id_i,
    input  logic [     31:0] user_i,
    output logic             valid_o,
    output logic [BYTES-1:0] keep_o,
    output logic [      4:0] id_o,
    output logic             known_o,   // the id is that of a context
    output logic             ends_o,    // it is its message's last
    output logic             abort_o,
    output logic             ragged_o,  // keep_o has a gap, or is partial too soon
    // These count only if the beat is its message's first.
    output logic [      2:0] func_o,
    output logic [     15:0] out_len_o,
    output logic             header_sound_o,
    output logic [      2:0] header_cause_o
);
  localparam logic [31:0] KNOWN_IDS = 32'hffff_ffff >> (32 - CONTEXTS);

  logic [2:0] func;
  logic ends, chooses_len;
  assign func = user_i[2:0] == '0 ? 3'(DEFAULT_FUNCTION) : user_i[2:0];
  assign ends = last_i && !user_i[5];
  assign chooses_len = user_i[31:16] != '0 && (func == sha3pipe_pkg::SHAKE128 || func == sha3pipe_pkg::SHAKE256);

  always_ff @(posedge clk_i) begin
    if (ready_i) begin
      valid_o <= valid_i;
      keep_o <= keep_i;
      id_o <= id_i;
      known_o <= KNOWN_IDS[id_i];
      ends_o <= ends || user_i[4];
      abort_o <= user_i[4];
      ragged_o <= (keep_i[BYTES-1:1] & ~keep_i[BYTES-2:0]) != '0 || !(keep_i[BYTES-1] || ends);
      func_o <= func;
      out_len_o <= chooses_len ? user_i[31:16] : sha3pipe_pkg::default_out_len(func);
      header_sound_o <= KNOWN_IDS[id_i] && !user_i[3] && user_i[15:6] == '0;
      if (!KNOWN_IDS[id_i]) header_cause_o <= sha3pipe_pkg::CAUSE_ID;
      else if (user_i[3]) header_cause_o <= sha3pipe_pkg::CAUSE_FUNCTION;
      else if (user_i[15:6] != '0) header_cause_o <= sha3pipe_pkg::CAUSE_RESERVED;
      else header_cause_o <= sha3pipe_pkg::CAUSE_NONE;
    end
    if (!rst_ni) valid_o <= 1'b0;
  end
endmodule
