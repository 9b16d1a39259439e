// One of any number of words, as a tree of sha3pipe_select.
module sha3pipe_mux #(
    parameter int WIDTH = 64,
    parameter int WAYS = 21,
    parameter int INDEX_W = sha3pipe_pkg::index_w(WAYS)
) (
    input  logic [WAYS*WIDTH-1:0] words_i,
    input  logic [   INDEX_W-1:0] index_i,
    output logic [     WIDTH-1:0] word_o
);
  localparam int LEVELS = (INDEX_W + 1) / 2;

  for (genvar level = 0; level <= LEVELS; level++) begin : g_level
    localparam int COUNT = ((WAYS - 1) >> (2 * level)) + 1;
    logic [COUNT*WIDTH-1:0] words;
    if (level == 0) begin : g_input
      assign words = words_i;
    end else begin : g_select
      localparam int BEFORE = ((WAYS - 1) >> (2 * level - 2)) + 1;
      for (genvar group = 0; group < COUNT; group++) begin : g_group
        localparam int SIZE = BEFORE - 4 * group > 4 ? 4 : BEFORE - 4 * group;
        if (SIZE == 1) begin : g_alone
          assign words[WIDTH*group+:WIDTH] = g_level[level-1].words[4*WIDTH*group+:WIDTH];
        end else begin : g_several
          sha3pipe_select #(.WIDTH(WIDTH), .WAYS(SIZE)) u_select (
              .words_i(g_level[level-1].words[4*WIDTH*group+:SIZE*WIDTH]),
              .index_i(index_i[2*level-2+:$clog2(SIZE)]),
              .word_o(words[WIDTH*group+:WIDTH])
          );
        end
      end
    end
  end

  logic unused_index;
  assign unused_index = index_i[0];
  assign word_o = g_level[LEVELS].words;
endmodule
