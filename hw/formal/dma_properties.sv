// sha3pipe_dma between any processor and any memory, with a reset in any cycle. The engine and the
// block RAMs give any values. Section numbers are those of the AXI specification, Arm IHI 0022H.
//
// The proof is by induction over one cycle, from any state. With FROM_RESET a run starts with a reset.
module dma_properties #(
    parameter bit FROM_RESET = 1'b1,
    parameter int DATA_W = 512,
    parameter int CONTEXTS = 16,
    parameter int ADDR_W = 32,
    parameter int DESCRIPTORS = 4096,
    parameter int RAW_STATES = 0,
    parameter int HASH_CHAINS = 0
) (
    input logic              clk_i, reset_i,
    input logic              s_axil_awvalid, s_axil_wvalid, s_axil_bready, s_axil_arvalid, s_axil_rready,
    input logic [       5:0] s_axil_awaddr, s_axil_araddr,
    input logic [      31:0] s_axil_wdata,
    input logic [       3:0] s_axil_wstrb,
    input logic              takes_read_i, takes_write_i, m_axi_wready,
    input logic              offers_word_i, may_end_i, m_axi_rid, offers_response_i, m_axi_bid,
    input logic [DATA_W-1:0] m_axi_rdata,
    input logic [       1:0] m_axi_rresp, m_axi_bresp
);
  localparam int BYTES = DATA_W / 8;
  localparam int BUFFER_WORDS = 2 ** sha3pipe_dma_pkg::BUFFER_W;

  logic booted_q = 1'b0, rst_ni;
  always_ff @(posedge clk_i) booted_q <= 1'b1;
  assign rst_ni = (booted_q || !FROM_RESET) && !reset_i;

  logic irq_o, s_axil_awready, s_axil_wready, s_axil_bvalid, s_axil_arready, s_axil_rvalid;
  logic m_axi_awvalid, m_axi_awready, m_axi_awid, m_axi_wvalid, m_axi_wlast, m_axi_bvalid, m_axi_bready;
  logic m_axi_arvalid, m_axi_arready, m_axi_arid, m_axi_rvalid, m_axi_rready, m_axi_rlast;
  logic [31:0] s_axil_rdata;
  logic [ADDR_W-1:0] m_axi_awaddr, m_axi_araddr;
  logic [DATA_W-1:0] m_axi_wdata;
  logic [BYTES-1:0] m_axi_wstrb;
  logic [7:0] m_axi_awlen, m_axi_arlen;
  logic [3:0] m_axi_awcache, m_axi_arcache;
  logic [2:0] m_axi_awsize, m_axi_arsize, m_axi_awprot, m_axi_arprot;
  logic [1:0] s_axil_bresp, s_axil_rresp, m_axi_awburst, m_axi_arburst;

  sha3pipe_dma #(
      .DATA_W(DATA_W), .CONTEXTS(CONTEXTS), .ADDR_W(ADDR_W), .DESCRIPTORS(DESCRIPTORS),
      .RAW_STATES(RAW_STATES), .HASH_CHAINS(HASH_CHAINS)
  ) dut (.*);

  // ---- The memory answers only what has been asked (A3.3), and holds at most 255 reads and 127
  // writes. It may end a burst early, which only makes the claims stronger.
  logic [7:0] reads_q, words_q;  // open bursts, and the words of messages that are due
  logic [6:0] addresses_q, writes_q;  // unanswered transfers on AW and on W
  logic ar, aw, w, message_word;

  assign m_axi_arready = takes_read_i && reads_q != '1;
  assign m_axi_awready = takes_write_i && addresses_q < 7'd126;
  assign m_axi_rvalid = offers_word_i && reads_q != '0 && (m_axi_rid || words_q != '0);
  assign m_axi_rlast = may_end_i;
  assign m_axi_bvalid = offers_response_i && addresses_q != '0 && writes_q != '0;
  assign {ar, aw, w} = {m_axi_arvalid, m_axi_awvalid, m_axi_wvalid} & {m_axi_arready, m_axi_awready, m_axi_wready};
  assign message_word = m_axi_rvalid && !m_axi_rid;

  always_ff @(posedge clk_i) begin
    reads_q <= reads_q + ar - (m_axi_rvalid && m_axi_rlast);
    words_q <= words_q + (ar && !m_axi_arid ? m_axi_arlen + 8'd1 : 8'd0) - message_word;
    addresses_q <= addresses_q + aw - m_axi_bvalid;
    writes_q <= writes_q + w - m_axi_bvalid;
    if (!rst_ni) {reads_q, addresses_q, writes_q} <= '0;
    if (!dut.live) words_q <= '0;
  end

  // ---- A3.2.1: what is offered stays as it is until it is taken. A3.1.2: nothing is offered after a reset.
  logic [ADDR_W+21:0] read, read_q, write, write_q;
  logic [DATA_W+BYTES+1:0] data, data_q;
  logic [37:0] answers, answers_q;
  logic [4:0] valids, stalled_q;
  logic was_reset_q;

  assign read = {m_axi_arvalid, m_axi_arid, m_axi_araddr, m_axi_arlen, m_axi_arsize, m_axi_arburst, m_axi_arcache, m_axi_arprot};
  assign write = {m_axi_awvalid, m_axi_awid, m_axi_awaddr, m_axi_awlen, m_axi_awsize, m_axi_awburst, m_axi_awcache, m_axi_awprot};
  assign data = {m_axi_wvalid, m_axi_wdata, m_axi_wstrb, m_axi_wlast};
  assign answers = {s_axil_rvalid, s_axil_rdata, s_axil_rresp, s_axil_bvalid, s_axil_bresp};
  assign valids = {s_axil_rvalid, s_axil_bvalid, m_axi_arvalid, m_axi_awvalid, m_axi_wvalid};

  always_ff @(posedge clk_i) begin
    stalled_q <= rst_ni ? valids & ~{s_axil_rready, s_axil_bready, m_axi_arready, m_axi_awready, m_axi_wready} : '0;
    {was_reset_q, read_q, write_q, data_q, answers_q} <= {!rst_ni, read, write, data, answers};
  end

  // A3.4.1: an INCR burst of aligned whole words, in one 4 KiB page.
  function automatic logic is_legal(input logic [11:0] address, input logic [7:0] len, input logic [2:0] size, input logic [1:0] burst);
    is_legal = burst == 2'b01 && 2 ** size == BYTES && address % BYTES == 0 && len < 16
        && address + (len + 1) * BYTES <= 4096;
  endfunction

  logic [8:0] stored;
  logic [9:0] held;
  assign stored = dut.u_read_buffer.tail - dut.u_read_buffer.next;
  assign held = 10'(stored) + dut.u_read_buffer.unused_staged + dut.has_word + dut.read_message;

  logic is_draining, is_live;
  assign is_draining = dut.state == sha3pipe_dma_pkg::DRAINING;
  assign is_live = dut.running || is_draining;

  struct packed {logic reset, stable_write, stable_read, stable_control, burst, pairs, room, stop;} claims;
  always_comb begin
    claims.reset = !was_reset_q || valids == '0;
    claims.stable_write = (!stalled_q[0] || data == data_q) && (!stalled_q[1] || write == write_q);
    claims.stable_read = !stalled_q[2] || read == read_q;
    claims.stable_control = (!stalled_q[3] || answers[2:0] == answers_q[2:0])
        && (!stalled_q[4] || answers[37:3] == answers_q[37:3]);
    claims.burst = (!m_axi_arvalid || is_legal(m_axi_araddr[11:0], m_axi_arlen, m_axi_arsize, m_axi_arburst))
        && (!m_axi_awvalid || is_legal(m_axi_awaddr[11:0], m_axi_awlen, m_axi_awsize, m_axi_awburst));
    // A3.2.2 and A3.3.1: each address has one word, with WLAST, and neither waits for the other's READY.
    claims.pairs = m_axi_awlen == '0 && m_axi_wlast && 8'(addresses_q) + m_axi_awvalid == 8'(writes_q) + m_axi_wvalid;
    // A3.3: every response is taken at once, and there is room for all words that are due.
    claims.room = m_axi_rready && m_axi_bready && (!is_live || held + words_q <= BUFFER_WORDS);
    claims.stop = is_live || {valids[2:0], reads_q, addresses_q, writes_q} == '0;
  end

  // ---- What makes those claims inductive
`define READS dut.u_read_port
`define WRITES dut.u_write_port
`define REGISTERS dut.u_registers
`define SCHEDULER dut.u_scheduler
  logic [9:0] requested, counting;
  logic [7:0] lemmas;
  assign requested = m_axi_arvalid && !m_axi_arid ? m_axi_arlen + 10'd1 : '0;
  assign counting = `READS.counts_q ? m_axi_arlen + 10'd1 : '0;
  assign lemmas = {
    `REGISTERS.checked_q ? !(s_axil_bvalid || s_axil_awready || s_axil_wready) : !`REGISTERS.accepted_q,
    !`READS.counts_q || (m_axi_arvalid && !m_axi_arid && !`SCHEDULER.has_burst),
    `READS.open == 9'(reads_q) + `READS.closes,
    11'(`WRITES.open) + `WRITES.sent_q == 11'(addresses_q) + m_axi_awvalid + `WRITES.responded_q,
    !`WRITES.sent_q || (m_axi_awvalid && m_axi_wvalid),
    addresses_q <= 7'd126,
    is_live || {words_q, dut.read_message, `READS.reserved_q} == '0 || dut.state == sha3pipe_dma_pkg::RESETTING,
    !is_live || (`READS.reserved_q + counting < BUFFER_WORDS && `READS.reserved_q + counting == requested + words_q + held)
  };

  // A reset from any state makes all of them hold, and any cycle in which they hold keeps them.
  logic held_q;
  always_ff @(posedge clk_i) held_q <= &{claims, lemmas};
  for (genvar i = 0; i < $bits({claims, lemmas}); i++) begin : g_invariant
    always_comb if (booted_q && (held_q || was_reset_q)) step : assert ({claims, lemmas} >> i & 1);
  end

  // These follow from the induction. They are what a planted fault must break in a run from reset.
  always_comb
    if (booted_q) begin
      claim_stable_write : assert (claims.stable_write);
      claim_stable_read : assert (claims.stable_read);
      claim_burst : assert (claims.burst);
      claim_pairs : assert (claims.pairs);
      claim_stop : assert (claims.stop);
      cover_read : assert (!(stalled_q[2] && ar && !m_axi_arid && m_axi_arlen == 8'd15 && reads_q > 8'd1));
      cover_write : assert (!(stalled_q[0] && !stalled_q[1] && w && m_axi_awid));
      cover_stop : assert (!(is_draining && reads_q == 8'd1 && addresses_q != '0));
    end
endmodule
