// Up to 64 steps of Trivium (De Canniere and Preneel), none of which needs another: four LUTs a step.
// A state is the registers {c, b, a}, each with its oldest bit lowest.
(* keep_hierarchy = "yes" *)
module sha3pipe_masked_trivium #(
    parameter int STEPS = 64
) (
    input  logic [    287:0] state_i,
    output logic [    287:0] state_o,
    output logic [STEPS-1:0] stream_o
);
  logic [92:0] a;
  logic [83:0] b;
  logic [110:0] c;
  assign {c, b, a} = state_i;

  // Tap k of a register of n bits starts at bit n - k.
  logic [STEPS-1:0] from_a, from_b, from_c, to_a, to_b, to_c;
  assign from_a = a[93-66+:STEPS] ^ a[0+:STEPS];
  assign from_b = b[84-69+:STEPS] ^ b[0+:STEPS];
  assign from_c = c[111-66+:STEPS] ^ c[0+:STEPS];
  assign to_a = from_c ^ (c[1+:STEPS] & c[2+:STEPS]) ^ a[93-69+:STEPS];
  assign to_b = from_a ^ (a[1+:STEPS] & a[2+:STEPS]) ^ b[84-78+:STEPS];
  assign to_c = from_b ^ (b[1+:STEPS] & b[2+:STEPS]) ^ c[111-87+:STEPS];

  assign stream_o = from_a ^ from_b ^ from_c;
  assign state_o = {to_c, c[110:STEPS], to_b, b[83:STEPS], to_a, a[92:STEPS]};
endmodule
