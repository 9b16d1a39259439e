// Lane j of the output is lane (j + shift_i) mod LANES of the input. Two bits of the shift a level.
module sha3pipe_rotator #(
    parameter int LANES = 8,
    parameter int SHIFT_W = sha3pipe_pkg::index_w(LANES)
) (
    input  logic [64*LANES-1:0] data_i,
    input  logic [ SHIFT_W-1:0] shift_i,
    output logic [64*LANES-1:0] data_o
);
  localparam int WIDTH = 64 * LANES;
  localparam int LEVELS = ($clog2(LANES) + 1) / 2;

  for (genvar level = 0; level <= LEVELS; level++) begin : g_level
    logic [WIDTH-1:0] data;
    if (level == 0) begin : g_input
      assign data = data_i;
    end else begin : g_select
      localparam int LOW = 2 * (level - 1);
      localparam int BITS = SHIFT_W - LOW > 1 ? 2 : 1;
      logic [2**BITS*WIDTH-1:0] choices;
      for (genvar lane = 0; lane < 2 ** BITS * LANES; lane++) begin : g_lane
        assign choices[64*lane+:64] = g_level[level-1].data[64*((lane+(lane/LANES<<LOW))%LANES)+:64];
      end
      sha3pipe_select #(.WIDTH(WIDTH), .WAYS(2 ** BITS)) u_select (
          .words_i(choices),
          .index_i(shift_i[LOW+:BITS]),
          .word_o(data)
      );
    end
  end

  logic unused_shift;
  assign unused_shift = shift_i[0];
  assign data_o = g_level[LEVELS].data;
endmodule
