// Control: brings a job's block, and its parked state if it has one, to the stages. Row r is
// addressed at age 2 + r and gathered at age 3 + r. The first round is at age 3 + ROWS.
module sha3pipe_fetcher #(
    parameter int ROW_LANES = 8,
    parameter int BUFFER_W = 2,
    parameter int ROWS = sha3pipe_pkg::rows(ROW_LANES),
    parameter int BANKS = sha3pipe_pkg::min(ROW_LANES, sha3pipe_pkg::BLOCK_LANES)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 erase_i,
    // Age 1
    input  logic                 take_i,
    input  logic [ BUFFER_W-1:0] buffer_i,
    input  logic                 carries_i,
    // From age 2 on
    input  logic                 first_i,
    input  logic [          4:0] lanes_i,
    input  sha3pipe_pkg::block_e closes_i,
    output logic [ BUFFER_W-1:0] buffer_o,
    output logic [          2:0] row_o,
    // A cycle later, for each bank: its lane counts; it gets the last padding bit.
    output logic [    BANKS-1:0] absorb_o,
    output logic [    BANKS-1:0] close_o,
    output logic                 resume_o,
    output logic [     ROWS-1:0] gather_o,
    output logic                 start_o     // the first round is in the next cycle
);
  logic [ROWS-1:0] reads_q;
  logic carries_q;

  always_ff @(posedge clk_i) begin
    if (take_i) begin
      buffer_o  <= buffer_i;
      carries_q <= carries_i;
    end
    row_o <= take_i || erase_i || row_o == 3'(ROWS - 1) ? '0 : row_o + 1'b1;
    reads_q <= ROWS'({reads_q, take_i});
    resume_o <= !erase_i && !first_i && !carries_q;
    gather_o <= erase_i ? '1 : reads_q;
    start_o <= reads_q[ROWS-1];
    for (int bank = 0; bank < BANKS; bank++) begin
      absorb_o[bank] <= 1'b0;
      close_o[bank]  <= 1'b0;
      for (int row = 0; row < ROWS; row++)
        if (reads_q[row]) begin
          absorb_o[bank] <= 32'(lanes_i) > sha3pipe_pkg::lane_at(ROW_LANES, row, bank);
          close_o[bank]  <= 32'(sha3pipe_pkg::block_lanes(closes_i)) == sha3pipe_pkg::lane_at(ROW_LANES, row, bank) + 1;
        end
    end
    if (!rst_ni) begin
      reads_q <= '0;
      start_o <= 1'b0;
    end
  end
endmodule
