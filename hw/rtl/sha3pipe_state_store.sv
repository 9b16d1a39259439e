// Data path: the states of messages that wait for their next block.
module sha3pipe_state_store #(
    parameter int CONTEXTS = 16,
    parameter int ID_W = sha3pipe_pkg::index_w(CONTEXTS)
) (
    input  logic                             clk_i,
    input  logic                             park_i,
    input  logic [                 ID_W-1:0] park_id_i,
    input  logic [sha3pipe_pkg::STATE_W-1:0] state_i,
    input  logic                             resume_i,
    input  logic [                 ID_W-1:0] resume_id_i,
    output logic [sha3pipe_pkg::STATE_W-1:0] parked_o      // zero, except after resume_i
);
  logic [sha3pipe_pkg::STATE_W-1:0] stored;

  sha3pipe_ram #(.WIDTH(sha3pipe_pkg::STATE_W), .DEPTH(CONTEXTS)) u_states (
      .clk_i,
      .write_i(park_i),
      .write_addr_i(park_id_i),
      .write_data_i(state_i),
      .read_addr_i(resume_id_i),
      .read_data_o(stored)
  );

  always_ff @(posedge clk_i) parked_o <= resume_i ? stored : '0;
endmodule
