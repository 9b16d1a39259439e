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
    input logic              clk_i,
    input logic              reset_i,
    // The processor
    input logic              s_axil_awvalid,
    input logic [       5:0] s_axil_awaddr,
    input logic              s_axil_wvalid,
    input logic [      31:0] s_axil_wdata,
    input logic [       3:0] s_axil_wstrb,
    input logic              s_axil_bready,
    input logic              s_axil_arvalid,
    input logic [       5:0] s_axil_araddr,
    input logic              s_axil_rready,
    // The memory. An input that ends in _i is a wish, which counts only where AXI allows it.
    input logic              takes_read_i,
    input logic              offers_word_i,
    input logic              may_end_i,
    input logic              m_axi_rid,
    input logic [DATA_W-1:0] m_axi_rdata,
    input logic [       1:0] m_axi_rresp,
    input logic              takes_write_i,
    input logic              m_axi_wready,
    input logic              offers_response_i,
    input logic              m_axi_bid,
    input logic [       1:0] m_axi_bresp
);
  localparam int BYTES = DATA_W / 8;
  localparam int BUFFER_WORDS = 2 ** sha3pipe_dma_pkg::BUFFER_W;
  localparam logic MESSAGE_ID = sha3pipe_dma_pkg::MESSAGE_ID;
  localparam logic RING_ID = sha3pipe_dma_pkg::RING_ID;
  localparam logic [1:0] INCR = 2'b01;
  localparam int MAX_BURST_WORDS = 16;
  localparam int PAGE_BYTES = 4096;

  logic booted_q = 1'b0;
  logic rst_ni;
  always_ff @(posedge clk_i) booted_q <= 1'b1;
  assign rst_ni = (booted_q || !FROM_RESET) && !reset_i;

  // ---- The block, with the rest of its ports
  logic irq_o;

  logic s_axil_awready;
  logic s_axil_arready;
  logic s_axil_wready;
  logic s_axil_bvalid;
  logic s_axil_rvalid;
  logic [1:0] s_axil_bresp;
  logic [1:0] s_axil_rresp;
  logic [31:0] s_axil_rdata;

  logic m_axi_awvalid;
  logic m_axi_arvalid;
  logic m_axi_awready;
  logic m_axi_arready;
  logic m_axi_awid;
  logic m_axi_arid;
  logic [ADDR_W-1:0] m_axi_awaddr;
  logic [ADDR_W-1:0] m_axi_araddr;
  logic [7:0] m_axi_awlen;
  logic [7:0] m_axi_arlen;
  logic [2:0] m_axi_awsize;
  logic [2:0] m_axi_arsize;
  logic [1:0] m_axi_awburst;
  logic [1:0] m_axi_arburst;
  logic [3:0] m_axi_awcache;
  logic [3:0] m_axi_arcache;
  logic [2:0] m_axi_awprot;
  logic [2:0] m_axi_arprot;
  logic m_axi_wvalid;
  logic [DATA_W-1:0] m_axi_wdata;
  logic [BYTES-1:0] m_axi_wstrb;
  logic m_axi_wlast;
  logic m_axi_bvalid;
  logic m_axi_bready;
  logic m_axi_rvalid;
  logic m_axi_rready;
  logic m_axi_rlast;

  sha3pipe_dma #(
      .DATA_W(DATA_W),
      .CONTEXTS(CONTEXTS),
      .ADDR_W(ADDR_W),
      .DESCRIPTORS(DESCRIPTORS),
      .RAW_STATES(RAW_STATES),
      .HASH_CHAINS(HASH_CHAINS)
  ) dut (.*);

  // ---- One bit for each channel on which the block is the sender
  typedef struct packed {
    logic control_r;  // R of the processor's port
    logic control_b;  // B of the processor's port
    logic ar;
    logic aw;
    logic w;
  } channels_t;

  channels_t valids;
  channels_t readies;
  channels_t transfers;

  assign valids = {s_axil_rvalid, s_axil_bvalid, m_axi_arvalid, m_axi_awvalid, m_axi_wvalid};
  assign readies = {s_axil_rready, s_axil_bready, m_axi_arready, m_axi_awready, m_axi_wready};
  assign transfers = valids & readies;

  // ---- What is assumed of the memory. It answers only what has been asked (A3.3), and holds at most
  // MAX_READS reads and MAX_WRITES writes. It may end a burst early, which only makes the claims stronger.
  localparam logic [7:0] MAX_READS = 8'd255;
  localparam logic [6:0] MAX_WRITES = 7'd126;

  logic [7:0] reads_q;  // open bursts
  logic [7:0] words_q;  // the words of messages that are due
  logic [6:0] addresses_q, writes_q;  // unanswered transfers on AW and on W
  logic [7:0] asked_words;  // of a message, in this cycle
  logic gives_message_word;

  assign m_axi_arready = takes_read_i && reads_q != MAX_READS;
  assign m_axi_awready = takes_write_i && addresses_q < MAX_WRITES;
  assign m_axi_rvalid = offers_word_i && reads_q != '0 && (m_axi_rid == RING_ID || words_q != '0);
  assign m_axi_rlast = may_end_i;
  assign m_axi_bvalid = offers_response_i && addresses_q != '0 && writes_q != '0;
  assign asked_words = transfers.ar && m_axi_arid == MESSAGE_ID ? m_axi_arlen + 8'd1 : 8'd0;
  assign gives_message_word = m_axi_rvalid && m_axi_rid == MESSAGE_ID;

  always_ff @(posedge clk_i) begin
    reads_q <= reads_q + transfers.ar - (m_axi_rvalid && m_axi_rlast);
    words_q <= words_q + asked_words - gives_message_word;
    addresses_q <= addresses_q + transfers.aw - m_axi_bvalid;
    writes_q <= writes_q + transfers.w - m_axi_bvalid;
    if (!rst_ni) begin
      reads_q <= '0;
      addresses_q <= '0;
      writes_q <= '0;
    end
    if (!dut.live) words_q <= '0;
  end

  // ---- All that the block drives on each of those channels, in this cycle and in the one before
  localparam int REQUEST_W = $bits({
    m_axi_arvalid, m_axi_arid, m_axi_araddr, m_axi_arlen, m_axi_arsize, m_axi_arburst, m_axi_arcache, m_axi_arprot
  });
  logic [REQUEST_W-1:0] ar, ar_q;
  logic [REQUEST_W-1:0] aw, aw_q;
  logic [$bits({m_axi_wvalid, m_axi_wdata, m_axi_wstrb, m_axi_wlast})-1:0] w, w_q;
  logic [$bits({s_axil_rvalid, s_axil_rdata, s_axil_rresp})-1:0] control_r, control_r_q;
  logic [$bits({s_axil_bvalid, s_axil_bresp})-1:0] control_b, control_b_q;
  channels_t stalled_q;  // something was on offer, and was not taken
  logic was_reset_q;

  assign ar = {
    m_axi_arvalid, m_axi_arid, m_axi_araddr, m_axi_arlen, m_axi_arsize, m_axi_arburst, m_axi_arcache, m_axi_arprot
  };
  assign aw = {
    m_axi_awvalid, m_axi_awid, m_axi_awaddr, m_axi_awlen, m_axi_awsize, m_axi_awburst, m_axi_awcache, m_axi_awprot
  };
  assign w = {m_axi_wvalid, m_axi_wdata, m_axi_wstrb, m_axi_wlast};
  assign control_r = {s_axil_rvalid, s_axil_rdata, s_axil_rresp};
  assign control_b = {s_axil_bvalid, s_axil_bresp};

  always_ff @(posedge clk_i) begin
    ar_q <= ar;
    aw_q <= aw;
    w_q <= w;
    control_r_q <= control_r;
    control_b_q <= control_b;
    stalled_q <= rst_ni ? valids & ~readies : '0;
    was_reset_q <= !rst_ni;
  end

  // ---- The claims
  function automatic logic is_legal(input logic [11:0] page_offset, input logic [7:0] len,
                                    input logic [2:0] size, input logic [1:0] burst);
    is_legal = burst == INCR;
    is_legal &= 2 ** size == BYTES;
    is_legal &= page_offset % BYTES == 0;
    is_legal &= len < MAX_BURST_WORDS;
    is_legal &= page_offset + (len + 1) * BYTES <= PAGE_BYTES;
  endfunction

  logic [8:0] stored;  // the words in the read buffer's RAM
  logic [9:0] held;  // with those in the registers before and after it
  assign stored = dut.u_read_buffer.tail - dut.u_read_buffer.next;
  assign held = 10'(stored) + dut.u_read_buffer.unused_staged + dut.has_word + dut.read_message;

  logic is_draining;
  logic is_live;
  logic is_quiet;  // no burst is on offer or open
  assign is_draining = dut.state == sha3pipe_dma_pkg::DRAINING;
  assign is_live = dut.running || is_draining;
  assign is_quiet = {valids.ar, valids.aw, valids.w, reads_q, addresses_q, writes_q} == '0;

  struct packed {
    logic reset;
    logic stable_write;
    logic stable_read;
    logic stable_control;
    logic burst;
    logic pairs;
    logic room;
    logic stop;
  } claims;

  always_comb begin
    // A3.1.2: nothing is offered after a reset.
    claims.reset = !was_reset_q || valids == '0;

    // A3.2.1: what is offered stays as it is until it is taken.
    claims.stable_write = !stalled_q.w || w == w_q;
    claims.stable_write &= !stalled_q.aw || aw == aw_q;
    claims.stable_read = !stalled_q.ar || ar == ar_q;
    claims.stable_control = !stalled_q.control_b || control_b == control_b_q;
    claims.stable_control &= !stalled_q.control_r || control_r == control_r_q;

    // A3.4.1: every burst is an INCR burst of aligned whole words, in one page.
    claims.burst = !m_axi_arvalid || is_legal(m_axi_araddr[11:0], m_axi_arlen, m_axi_arsize, m_axi_arburst);
    claims.burst &= !m_axi_awvalid || is_legal(m_axi_awaddr[11:0], m_axi_awlen, m_axi_awsize, m_axi_awburst);

    // A3.2.2 and A3.3.1: each address has one word, with WLAST, and neither waits for the other's READY.
    claims.pairs = m_axi_awlen == '0 && m_axi_wlast;
    claims.pairs &= 8'(addresses_q) + m_axi_awvalid == 8'(writes_q) + m_axi_wvalid;

    // A3.3: every response is taken at once, and there is room for all words that are due.
    claims.room = m_axi_rready && m_axi_bready;
    claims.room &= !is_live || held + words_q <= BUFFER_WORDS;

    // A block that has stopped leaves the memory alone.
    claims.stop = is_live || is_quiet;
  end

  // ---- The lemmas. Induction starts in any state, and these rule out those that no run can reach.
`define READS dut.u_read_port
`define WRITES dut.u_write_port
`define REGISTERS dut.u_registers
`define SCHEDULER dut.u_scheduler
  logic asks_for_message;
  logic [9:0] requested;  // the words of a message that are being asked for on AR
  logic [9:0] counting;  // the words that the read port adds to its count in this cycle
  logic [9:0] reserved;  // its count, with those

  assign asks_for_message = m_axi_arvalid && m_axi_arid == MESSAGE_ID;
  assign requested = asks_for_message ? m_axi_arlen + 10'd1 : '0;
  assign counting = `READS.counts_q ? m_axi_arlen + 10'd1 : '0;
  assign reserved = `READS.reserved_q + counting;

  struct packed {
    logic one_register_write;
    logic counts_its_request;
    logic open_reads;
    logic open_writes;
    logic sends_both;
    logic few_writes;
    logic nothing_reserved;
    logic all_reserved;
  } lemmas;

  always_comb begin
    // A write to a register is checked while no response is on offer, so it cannot change one. Only
    // a checked write is accepted.
    if (`REGISTERS.checked_q) lemmas.one_register_write = !(s_axil_bvalid || s_axil_awready || s_axil_wready);
    else lemmas.one_register_write = !`REGISTERS.accepted_q;

    // While the read port counts a burst, that burst is on AR and the scheduler has no other.
    lemmas.counts_its_request = !`READS.counts_q || (asks_for_message && !`SCHEDULER.has_burst);

    // The ports count the same open bursts as the memory does, a little later. A stop waits for them.
    lemmas.open_reads = `READS.open == 9'(reads_q) + `READS.closes;
    lemmas.open_writes =
        11'(`WRITES.open) + `WRITES.sent_q == 11'(addresses_q) + m_axi_awvalid + `WRITES.responded_q;
    lemmas.sends_both = !`WRITES.sent_q || (m_axi_awvalid && m_axi_wvalid);
    lemmas.few_writes = addresses_q <= MAX_WRITES;

    // The read port reserves room for exactly the words that are asked for, due or held, and a
    // run starts with none. The claim about room follows from this.
    lemmas.nothing_reserved = is_live || dut.state == sha3pipe_dma_pkg::RESETTING
        || (words_q == '0 && !dut.read_message && `READS.reserved_q == '0);
    lemmas.all_reserved = !is_live || (reserved < BUFFER_WORDS && reserved == requested + words_q + held);
  end

  // ---- The induction: a reset from any state makes all of them hold, and any cycle in which they
  // hold keeps them.
  logic [$bits(claims)+$bits(lemmas)-1:0] invariants;
  logic held_q;

  assign invariants = {claims, lemmas};
  always_ff @(posedge clk_i) held_q <= &invariants;

  for (genvar i = 0; i < $bits(invariants); i++) begin : g_invariant
    always_comb if (booted_q && (held_q || was_reset_q)) step : assert (invariants[i]);
  end

  // ---- For runs from reset
  logic takes_late_burst;  // the memory takes the longest burst after a wait, with others open
  logic takes_late_status;  // it takes the word of a status after its address
  logic drains_both;  // a stop waits for a read and a write

  assign takes_late_burst =
      stalled_q.ar && transfers.ar && m_axi_arid == MESSAGE_ID && m_axi_arlen == MAX_BURST_WORDS - 1 && reads_q > 8'd1;
  assign takes_late_status = stalled_q.w && !stalled_q.aw && transfers.w && m_axi_awid == RING_ID;
  assign drains_both = is_draining && reads_q == 8'd1 && addresses_q != '0;

  always_comb begin
    if (booted_q) begin
      // These follow from the induction. They are what a planted fault must break.
      claim_stable_write : assert (claims.stable_write);
      claim_stable_read : assert (claims.stable_read);
      claim_burst : assert (claims.burst);
      claim_pairs : assert (claims.pairs);
      claim_stop : assert (claims.stop);

      // Each of these must fail, which shows that the assumed memory allows that case.
      cover_read : assert (!takes_late_burst);
      cover_write : assert (!takes_late_status);
      cover_stop : assert (!drains_both);
    end
  end
endmodule
