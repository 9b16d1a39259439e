// One share of chi on a plane, by domain-oriented masking (Gross, Schaffenrath and Mangard).
// The share is the sum of the two terms, which may be added only behind their registers.
module sha3pipe_masked_chi #(
    parameter int W = 64
) (
    input  logic                       clk_i,
    input  logic                       rst_ni,
    input  sha3pipe_masked_pkg::pass_t pass_i,
    input  logic [5*W-1:0]             moved_i,  // after rho and pi
    input  logic [5*W-1:0]             other_i,  // the same of the other share
    input  logic [5*W-1:0]             state_i,  // before rho and pi
    input  logic [5*W-1:0]             iota_i,
    input  logic [5*W-1:0]             block_i,
    input  logic [5*W-1:0]             mask_i,   // the same for both shares
    output logic [5*W-1:0]             inner_o,
    output logic [5*W-1:0]             cross_o
);
  // Lane x of the result is lane x + by.
  function automatic logic [5*W-1:0] turned(input logic [5*W-1:0] plane, input int by);
    turned = (plane >> (W * by)) | (plane << (W * (5 - by)));
  endfunction

  logic [5*W-1:0] b, c, other_c;
  assign b = turned(moved_i, 1);
  assign c = turned(moved_i, 2);
  assign other_c = turned(other_i, 2);

  sha3pipe_masked_inner #(.N(5 * W)) u_inner (
      .clk_i,
      .clears_i(!rst_ni || pass_i.drops),
      .runs_i(pass_i.runs),
      .a_i(moved_i ^ iota_i),
      .b_i(b),
      .c_i(c),
      .state_i,
      .term_o(inner_o)
  );

  sha3pipe_masked_cross #(.N(5 * W)) u_cross (
      .clk_i,
      .clears_i(!rst_ni),
      .runs_i(pass_i.runs),
      .absorbs_i(pass_i.absorbs),
      .b_i(b),
      .other_c_i(other_c),
      .mask_i,
      .block_i,
      .term_o(cross_o)
  );
endmodule
