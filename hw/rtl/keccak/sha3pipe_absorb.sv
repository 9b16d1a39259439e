// Adds a block to a state, or does not.
(* keep_hierarchy *)
module sha3pipe_absorb #(
    parameter int N = 2
) (
    input  logic         absorb_i,
    input  logic [N-1:0] block_i,
    input  logic [N-1:0] state_i,
    output logic [N-1:0] state_o
);
`ifdef SHA3PIPE_XILINX
  // Two bits have five inputs between them, so they fit one LUT.
  for (genvar n = 0; n < N; n += 2) begin : g_pair
    LUT6_2 #(.INIT(64'h0ff0_f0f0_6666_aaaa)) u_lut (
        .I0(state_i[n]),
        .I1(block_i[n]),
        .I2(state_i[n+1]),
        .I3(block_i[n+1]),
        .I4(absorb_i),
        .I5(1'b1),
        .O5(state_o[n]),
        .O6(state_o[n+1])
    );
  end
`else
  assign state_o = absorb_i ? state_i ^ block_i : state_i;
`endif
endmodule
