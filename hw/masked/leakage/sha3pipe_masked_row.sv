// One row of chi in both shares, for the exhaustive check. Behind its registers are the gates that
// add a share's two terms, as theta does.
module sha3pipe_masked_row (
    input  logic        clk_i,
    input  logic        rst_ni,
    input  logic        runs_i,    // this and the next two are the fields of pass_t
    input  logic        drops_i,
    input  logic        absorbs_i,
    input  logic        iota_i,
    input  logic [14:0] first_i,   // one share of moved_i, state_i and block_i of chi, from the low bits up
    input  logic [14:0] second_i,
    input  logic [ 4:0] mask_i,
    output logic [ 4:0] first_o,
    output logic [ 4:0] second_o
);
  sha3pipe_masked_pkg::pass_t pass;
  assign pass.runs = runs_i;
  assign pass.drops = drops_i;
  assign pass.absorbs = absorbs_i;

  for (genvar share = 0; share < 2; share++) begin : g_share
    logic [14:0] own;
    logic [4:0] other, inner_q, cross_q;
    assign own   = share == 0 ? first_i : second_i;
    assign other = share == 0 ? second_i[4:0] : first_i[4:0];

    sha3pipe_masked_chi #(.W(1)) u_chi (
        .clk_i,
        .rst_ni,
        .pass_i (pass),
        .moved_i(own[4:0]),
        .other_i(other),
        .state_i(own[9:5]),
        .iota_i (5'(share == 0 && iota_i)),
        .block_i(own[14:10]),
        .mask_i,
        .inner_o(inner_q),
        .cross_o(cross_q)
    );
  end

  assign first_o  = g_share[0].inner_q ^ g_share[0].cross_q;
  assign second_o = g_share[1].inner_q ^ g_share[1].cross_q;
endmodule
