// The registers of hw/registers/sha3pipe_dma.rdl as an AXI4-Lite subordinate, and the states that
// they control. A write is held, checked in one cycle and applied in the next.
module sha3pipe_dma_registers #(
    parameter int DATA_W  = 64,
    parameter int ADDR_W  = 32,
    parameter int INDEX_W = 9,
    parameter bit RAW_STATES = 1'b0,
    parameter bit HASH_CHAINS = 1'b0
) (
    input  logic               clk_i,
    input  logic               rst_ni,
    input  logic               s_axil_awvalid,
    output logic               s_axil_awready,
    input  logic [        5:0] s_axil_awaddr,
    input  logic               s_axil_wvalid,
    output logic               s_axil_wready,
    input  logic [       31:0] s_axil_wdata,
    input  logic [        3:0] s_axil_wstrb,
    output logic               s_axil_bvalid,
    input  logic               s_axil_bready,
    output logic [        1:0] s_axil_bresp,
    input  logic               s_axil_arvalid,
    output logic               s_axil_arready,
    input  logic [        5:0] s_axil_araddr,
    output logic               s_axil_rvalid,
    input  logic               s_axil_rready,
    output logic [       31:0] s_axil_rdata,
    output logic [        1:0] s_axil_rresp,
    output logic               irq_o,
    // The ring
    output logic [ADDR_W-1:sha3pipe_dma_pkg::SLOT_W] base_o,
    output logic [INDEX_W-1:0]                       mask_o,
    output sha3pipe_dma_pkg::number_t                tail_o,
    // The block
    output sha3pipe_dma_pkg::state_e state_o,
    input  logic                     quiet_i,      // no burst is open
    input  logic                     finished_i,   // every message before the tail has its status
    input  logic                     completed_i,  // a status has been written
    input  logic                     lost_i        // or that has failed
);
  localparam logic [1:0] OKAY = 2'b00;
  localparam logic [1:0] SLVERR = 2'b10;
  // The bits of the ring's address that can be set.
  localparam logic [63:0] BASE_BITS = {64{1'b1}} >> (64 - ADDR_W) & {64{1'b1}} << sha3pipe_dma_pkg::SLOT_W;

  sha3pipe_dma_map_pkg::capabilities_t capabilities;
  sha3pipe_dma_map_pkg::status_t status;
  sha3pipe_dma_map_pkg::interrupt_t interrupt_q;
  sha3pipe_dma_map_pkg::ring_order_t order_q;
  logic [63:0] base_q;
  logic is_idle_q, completed_q, lost_q, refused_q;

  always_comb begin
    capabilities = '0;
    capabilities.max_order = 8'(INDEX_W);
    capabilities.address_bits = 8'(ADDR_W);
    capabilities.word_bytes = 8'(DATA_W / 8);
    capabilities.raw_states = RAW_STATES;
    capabilities.hash_chains = HASH_CHAINS;

    status = '0;
    status.running = state_o == sha3pipe_dma_pkg::RUNNING;
    status.stopped = state_o == sha3pipe_dma_pkg::STOPPED;
    status.idle = is_idle_q;
    status.completed = completed_q;
    status.status_lost = lost_q;
    status.refused = refused_q;
  end

  assign base_o = base_q[ADDR_W-1:sha3pipe_dma_pkg::SLOT_W];
  // Each bit of INTERRUPT lies where its bit of STATUS does.
  assign irq_o = (status & interrupt_q) != '0;

  // ---- A write is held, and then checked
  logic [3:0] index_q;
  logic [31:0] data_q;
  logic is_whole_q, is_blank_q, checked_q, accepted_q, checks, is_allowed, refuses_write;

  sha3pipe_dma_map_pkg::control_t control;
  sha3pipe_dma_map_pkg::ring_order_t order;
  sha3pipe_dma_map_pkg::tail_t tail;
  sha3pipe_dma_pkg::number_t added_less_one;
  logic may_start, fits_ring, unused_bits;

  assign control = data_q;
  assign order = data_q;
  assign tail = data_q;
  assign added_less_one = tail.count + ~tail_o;
  assign fits_ring = (added_less_one & ~(16'(mask_o))) == '0 || &added_less_one;
  assign may_start = status.stopped && !control.stop;
  assign unused_bits = ^{s_axil_awaddr[1:0], s_axil_araddr[1:0], control, order, tail};

  always_comb
    case (index_q)
      sha3pipe_dma_map_pkg::CONTROL:
        is_allowed = (data_q & sha3pipe_dma_map_pkg::CONTROL_RESERVED) == '0 && (!control.start || may_start);
      sha3pipe_dma_map_pkg::INTERRUPT:
        is_allowed = (data_q & sha3pipe_dma_map_pkg::INTERRUPT_RESERVED) == '0;
      sha3pipe_dma_map_pkg::RING_ORDER:
        is_allowed = (data_q & sha3pipe_dma_map_pkg::RING_ORDER_RESERVED) == '0 && status.stopped && order.order <= 4'(INDEX_W);
      sha3pipe_dma_map_pkg::RING_LOW:
        is_allowed = (data_q & ~BASE_BITS[31:0]) == '0 && status.stopped;
      sha3pipe_dma_map_pkg::RING_HIGH:
        is_allowed = (data_q & ~BASE_BITS[63:32]) == '0 && status.stopped;
      sha3pipe_dma_map_pkg::TAIL:
        is_allowed = (data_q & sha3pipe_dma_map_pkg::TAIL_RESERVED) == '0 && status.running && fits_ring;
      default: is_allowed = 1'b0;
    endcase

  assign checks = !s_axil_awready && !s_axil_wready && !s_axil_bvalid && !checked_q;
  // Width adapters make writes with no byte enabled. They mean nothing.
  assign refuses_write = checked_q && !accepted_q && !is_blank_q;

  always_ff @(posedge clk_i) begin
    if (s_axil_awready) begin
      s_axil_awready <= !s_axil_awvalid;
      index_q <= s_axil_awaddr[5:2];
    end
    if (s_axil_wready) begin
      s_axil_wready <= !s_axil_wvalid;
      data_q <= s_axil_wdata;
      is_whole_q <= s_axil_wstrb == '1;
      is_blank_q <= s_axil_wstrb == '0;
    end
    checked_q <= checks;
    accepted_q <= checks && is_whole_q && is_allowed;
    if (s_axil_bready) s_axil_bvalid <= 1'b0;
    if (checked_q) begin
      s_axil_awready <= 1'b1;
      s_axil_wready <= 1'b1;
      s_axil_bvalid <= 1'b1;
      s_axil_bresp <= refuses_write ? SLVERR : OKAY;
    end
    if (!rst_ni) begin
      s_axil_awready <= 1'b1;
      s_axil_wready <= 1'b1;
      s_axil_bvalid <= 1'b0;
      s_axil_bresp <= OKAY;
      checked_q <= 1'b0;
      accepted_q <= 1'b0;
    end
  end

  sha3pipe_handshake #(.WIDTH($bits(s_axil_bresp))) u_response_check (
      .clk_i,
      .rst_ni,
      .valid_i(s_axil_bvalid),
      .ready_i(s_axil_bready),
      .data_i(s_axil_bresp)
  );

  // ---- It is applied. The masks tell the synthesiser which bits stay zero.
  logic writes_control, writes_tail, starts, stops;

  assign writes_control = accepted_q && index_q == sha3pipe_dma_map_pkg::CONTROL;
  assign writes_tail = accepted_q && index_q == sha3pipe_dma_map_pkg::TAIL;
  assign starts = writes_control && control.start;
  assign stops = writes_control && control.stop;

  always_ff @(posedge clk_i) begin
    if (accepted_q)
      case (index_q)
        sha3pipe_dma_map_pkg::INTERRUPT: interrupt_q <= data_q & ~sha3pipe_dma_map_pkg::INTERRUPT_RESERVED;
        sha3pipe_dma_map_pkg::RING_ORDER: order_q <= data_q & ~sha3pipe_dma_map_pkg::RING_ORDER_RESERVED;
        sha3pipe_dma_map_pkg::RING_LOW: base_q[31:0] <= data_q & BASE_BITS[31:0];
        sha3pipe_dma_map_pkg::RING_HIGH: base_q[63:32] <= data_q & BASE_BITS[63:32];
        default: ;
      endcase
    if (writes_tail) tail_o <= tail.count;
    if (!rst_ni || state_o == sha3pipe_dma_pkg::RESETTING) tail_o <= '0;
    mask_o <= ~({INDEX_W{1'b1}} << order_q.order);
    if (!rst_ni) begin
      interrupt_q <= '0;
      order_q <= '0;
      base_q <= '0;
    end
  end

  // ---- Reads
  logic [31:0] value;
  logic reads, is_readable;

  assign s_axil_arready = !s_axil_rvalid;
  assign reads = s_axil_arvalid && s_axil_arready;

  always_comb begin
    value = '0;
    is_readable = 1'b1;
    case (s_axil_araddr[5:2])
      sha3pipe_dma_map_pkg::IDENTITY: value = sha3pipe_dma_map_pkg::IDENTITY_RESET;
      sha3pipe_dma_map_pkg::CAPABILITIES: value = capabilities;
      sha3pipe_dma_map_pkg::STATUS: value = status;
      sha3pipe_dma_map_pkg::INTERRUPT: value = interrupt_q;
      sha3pipe_dma_map_pkg::RING_ORDER: value = order_q;
      sha3pipe_dma_map_pkg::RING_LOW: value = base_q[31:0];
      sha3pipe_dma_map_pkg::RING_HIGH: value = base_q[63:32];
      sha3pipe_dma_map_pkg::TAIL: value = 32'(tail_o);
      default: is_readable = 1'b0;
    endcase
  end

  always_ff @(posedge clk_i) begin
    s_axil_rvalid <= s_axil_rvalid ? !s_axil_rready : s_axil_arvalid;
    if (reads) begin
      s_axil_rdata <= value;
      s_axil_rresp <= is_readable ? OKAY : SLVERR;
    end
    if (!rst_ni) begin
      s_axil_rvalid <= 1'b0;
      s_axil_rdata <= '0;
      s_axil_rresp <= OKAY;
    end
  end

  sha3pipe_handshake #(.WIDTH($bits({s_axil_rdata, s_axil_rresp}))) u_read_check (
      .clk_i,
      .rst_ni,
      .valid_i(s_axil_rvalid),
      .ready_i(s_axil_rready),
      .data_i({s_axil_rdata, s_axil_rresp})
  );

  // ---- The state
  logic [sha3pipe_dma_pkg::BUFFER_W-1:0] erased_q;

  always_ff @(posedge clk_i) begin
    erased_q <= state_o == sha3pipe_dma_pkg::ERASING ? erased_q + 1'b1 : '0;
    case (state_o)
      sha3pipe_dma_pkg::STOPPED: if (starts) state_o <= sha3pipe_dma_pkg::RUNNING;
      sha3pipe_dma_pkg::RUNNING: if (stops) state_o <= sha3pipe_dma_pkg::DRAINING;
      sha3pipe_dma_pkg::DRAINING: if (quiet_i) state_o <= sha3pipe_dma_pkg::RESETTING;
      sha3pipe_dma_pkg::ERASING: if (&erased_q) state_o <= sha3pipe_dma_pkg::STOPPED;
      default: state_o <= sha3pipe_dma_pkg::ERASING;
    endcase
    if (!rst_ni) state_o <= sha3pipe_dma_pkg::RESETTING;
  end

  // ---- Events. One wins over a write that clears it.
  always_ff @(posedge clk_i) begin
    is_idle_q <= status.running && finished_i && !stops && !writes_tail;
    if (writes_control && control.clear_completed) completed_q <= 1'b0;
    if (writes_control && control.clear_status_lost) lost_q <= 1'b0;
    if (writes_control && control.clear_refused) refused_q <= 1'b0;
    if (completed_i) completed_q <= 1'b1;
    if (lost_i) lost_q <= 1'b1;
    if (refuses_write || (reads && !is_readable)) refused_q <= 1'b1;
    if (!rst_ni) begin
      is_idle_q <= 1'b0;
      completed_q <= 1'b0;
      lost_q <= 1'b0;
      refused_q <= 1'b0;
    end
  end
endmodule
