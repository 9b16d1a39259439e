// Wires that the synthesiser cannot see through, so that a LUT ends here. Only for SHA3PIPE_LUT4.
(* keep_hierarchy *)
module sha3pipe_cut #(
    parameter int WIDTH = 64
) (
    input  logic [WIDTH-1:0] data_i,
    output logic [WIDTH-1:0] data_o
);
  assign data_o = data_i;
endmodule
