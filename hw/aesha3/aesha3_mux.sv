// One of 4, 8 or 16 inputs: a LUT for each four, joined by a Xilinx slice's own multiplexers.
module aesha3_mux #(
    parameter int N = 1,
    parameter int INPUTS = 4
) (
    input  logic [$clog2(INPUTS)-1:0] select_i,
    input  logic [      INPUTS*N-1:0] inputs_i,
    output logic [             N-1:0] output_o
);
  logic [INPUTS/4*N-1:0] quarters;
  for (genvar n = 0; n < INPUTS / 4; n++) begin : g_four
    aesha3_mux4 #(.N(N)) u_four (
        .select_i(select_i[1:0]),
        .inputs_i(inputs_i[4*N*n+:4*N]),
        .output_o(quarters[N*n+:N])
    );
  end

  if (INPUTS == 4) begin : g_alone
    assign output_o = quarters;
  end else begin : g_joined
`ifdef SHA3PIPE_XILINX
    for (genvar b = 0; b < N; b++) begin : g_bit
      logic [INPUTS/8-1:0] half;
      for (genvar n = 0; n < INPUTS / 8; n++) begin : g_eight
        MUXF7 u_f7 (.I0(quarters[2*N*n+b]), .I1(quarters[2*N*n+N+b]), .S(select_i[2]), .O(half[n]));
      end
      if (INPUTS == 8) assign output_o[b] = half[0];
      else MUXF8 u_f8 (.I0(half[0]), .I1(half[1]), .S(select_i[3]), .O(output_o[b]));
    end
`else
    assign output_o = quarters[N*select_i[$clog2(INPUTS)-1:2]+:N];
`endif
  end
endmodule
