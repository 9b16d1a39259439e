// One LUT a bit. It keeps its hierarchy, because a synthesiser that sees the logic of the select
// lines copies it into every bit.
(* keep_hierarchy *)
module aesha3_mux4 #(
    parameter int N = 1
) (
    input  logic [    1:0] select_i,
    input  logic [4*N-1:0] inputs_i,
    output logic [  N-1:0] output_o
);
  logic [N-1:0] lower;
  logic [N-1:0] upper;
  assign lower = select_i[0] ? inputs_i[N+:N] : inputs_i[0+:N];
  assign upper = select_i[0] ? inputs_i[3*N+:N] : inputs_i[2*N+:N];
  assign output_o = select_i[1] ? upper : lower;
endmodule
