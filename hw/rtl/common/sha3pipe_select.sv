// One of up to four words: one LUT a bit. Wider multiplexers are built from these, and the kept
// hierarchy stops the synthesiser from trading them for a flatter and larger tree.
`ifndef SHA3PIPE_LUT4
(* keep_hierarchy *)
`endif
module sha3pipe_select #(
    parameter int WIDTH = 64,
    parameter int WAYS = 4,
    parameter int INDEX_W = sha3pipe_pkg::index_w(WAYS)
) (
    input  logic [WAYS*WIDTH-1:0] words_i,
    input  logic [   INDEX_W-1:0] index_i,
    output logic [     WIDTH-1:0] word_o
);
  always_comb begin
    word_o = words_i[WIDTH-1:0];
    for (int way = 1; way < WAYS; way++) if (index_i == INDEX_W'(way)) word_o = words_i[WIDTH*way+:WIDTH];
  end
endmodule
