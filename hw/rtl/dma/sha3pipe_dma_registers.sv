// The registers of hw/registers/sha3pipe_dma.rdl as an AXI4-Lite subordinate, and the states that
// they control. A write is held, checked in one cycle and applied in the next.
module sha3pipe_dma_registers #(
    parameter int DATA_W  = 64,
    parameter int ADDR_W  = 32,
    parameter int INDEX_W = 9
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
    output logic [ ADDR_W-1:5] base_o,
    output logic [INDEX_W-1:0] mask_o,
    output logic [  INDEX_W:0] tail_o,
    // At most one of these is set. They follow each other in this order; none means stopped.
    output logic               running_o,
    output logic               draining_o,   // open bursts end, and none begins
    output logic               resetting_o,  // for one cycle
    output logic               erasing_o,    // for a cycle for each word of the read buffer
    input  logic               quiet_i,      // no burst is open
    input  logic               finished_i,   // every message before the tail has its status
    input  logic               completed_i,  // a status has been written
    input  logic               lost_i        // or that has failed
);
  localparam logic [3:0] IDENTITY = 4'd0;
  localparam logic [3:0] CAPABILITIES = 4'd1;
  localparam logic [3:0] CONTROL = 4'd2;
  localparam logic [3:0] STATUS = 4'd3;
  localparam logic [3:0] INTERRUPT = 4'd4;
  localparam logic [3:0] RING_ORDER = 4'd5;
  localparam logic [3:0] RING_LOW = 4'd6;
  localparam logic [3:0] RING_HIGH = 4'd7;
  localparam logic [3:0] TAIL = 4'd8;
  localparam logic [63:0] BASE_BITS = {64{1'b1}} >> (64 - ADDR_W) & ~64'h1f;

  logic stopped_q, idle_q, completed_q, lost_q, refused_q;
  logic [5:0] status;
  logic [5:1] enable_q;
  logic [3:0] order_q;
  logic [63:0] base_q;
  logic [15:0] tail_q;
  logic [sha3pipe_dma_pkg::BUFFER_W-1:0] erased_q;

  assign status = {refused_q, lost_q, completed_q, idle_q, stopped_q, running_o};
  assign base_o = base_q[ADDR_W-1:5];
  assign tail_o = tail_q[INDEX_W:0];

  // ---- Writes
  logic [3:0] index_q;
  logic [31:0] data_q;
  logic [15:0] step;
  logic whole_q, blank_q, checked_q, accepted_q, allowed, checks, starts, stops, unused_byte_offsets;

  assign checks = !s_axil_awready && !s_axil_wready && !s_axil_bvalid && !checked_q;
  assign starts = accepted_q && index_q == CONTROL && data_q[0];
  assign stops = accepted_q && index_q == CONTROL && data_q[1];
  assign unused_byte_offsets = ^{s_axil_awaddr[1:0], s_axil_araddr[1:0]};
  // One less than the descriptors that a write to TAIL adds.
  assign step = data_q[15:0] + ~tail_q;

  always_comb
    case (index_q)
      CONTROL: allowed = data_q[31:6] == '0 && !data_q[2] && (!data_q[0] || (stopped_q && !data_q[1]));
      INTERRUPT: allowed = data_q[31:6] == '0 && !data_q[0];
      RING_ORDER: allowed = stopped_q && data_q[31:4] == '0 && data_q[3:0] <= 4'(INDEX_W);
      RING_LOW: allowed = stopped_q && (data_q & ~BASE_BITS[31:0]) == '0;
      RING_HIGH: allowed = stopped_q && (data_q & ~BASE_BITS[63:32]) == '0;
      TAIL: allowed = running_o && data_q[31:16] == '0 && ((step & ~(16'(mask_o))) == '0 || &step);
      default: allowed = 1'b0;
    endcase

  always_ff @(posedge clk_i) begin
    if (s_axil_awready) {s_axil_awready, index_q} <= {!s_axil_awvalid, s_axil_awaddr[5:2]};
    if (s_axil_wready) begin
      {s_axil_wready, data_q} <= {!s_axil_wvalid, s_axil_wdata};
      {whole_q, blank_q} <= {s_axil_wstrb == '1, s_axil_wstrb == '0};
    end
    checked_q <= checks;
    accepted_q <= checks && whole_q && allowed;
    if (s_axil_bready) s_axil_bvalid <= 1'b0;
    if (checked_q) begin
      {s_axil_awready, s_axil_wready, s_axil_bvalid} <= '1;
      // Width adapters make writes with no byte enabled. They mean nothing.
      s_axil_bresp <= {!accepted_q && !blank_q, 1'b0};
    end

    if (accepted_q && index_q == INTERRUPT) enable_q <= data_q[5:1];
    if (accepted_q && index_q == RING_ORDER) order_q <= data_q[3:0];
    if (accepted_q && index_q == RING_LOW) base_q[31:0] <= data_q & BASE_BITS[31:0];
    if (accepted_q && index_q == RING_HIGH) base_q[63:32] <= data_q & BASE_BITS[63:32];
    if (accepted_q && index_q == TAIL) tail_q <= data_q[15:0];
    if (!rst_ni || resetting_o) tail_q <= '0;
    mask_o <= ~({INDEX_W{1'b1}} << order_q);

    if (!rst_ni) begin
      {s_axil_awready, s_axil_wready} <= '1;
      {s_axil_bvalid, s_axil_bresp, checked_q, accepted_q, enable_q, order_q, base_q} <= '0;
    end
  end

  // ---- Reads
  logic reads, readable;
  assign s_axil_arready = !s_axil_rvalid;
  assign reads = s_axil_arvalid && s_axil_arready;
  assign readable = s_axil_araddr[5:2] <= TAIL && s_axil_araddr[5:2] != CONTROL;

  always_ff @(posedge clk_i) begin
    s_axil_rvalid <= s_axil_rvalid ? !s_axil_rready : s_axil_arvalid;
    if (reads) begin
      s_axil_rresp <= {!readable, 1'b0};
      case (s_axil_araddr[5:2])
        IDENTITY: s_axil_rdata <= 32'h5344_0001;
        CAPABILITIES: s_axil_rdata <= {8'b0, 8'(DATA_W / 8), 8'(ADDR_W), 8'(INDEX_W)};
        STATUS: s_axil_rdata <= 32'(status);
        INTERRUPT: s_axil_rdata <= 32'({enable_q, 1'b0});
        RING_ORDER: s_axil_rdata <= 32'(order_q);
        RING_LOW: s_axil_rdata <= base_q[31:0];
        RING_HIGH: s_axil_rdata <= base_q[63:32];
        TAIL: s_axil_rdata <= 32'(tail_q);
        default: s_axil_rdata <= '0;
      endcase
    end
    if (!rst_ni) {s_axil_rvalid, s_axil_rresp, s_axil_rdata} <= '0;
  end

  // ---- States and events. An event wins over a write that clears it.
  assign irq_o = (status[5:1] & enable_q) != '0;

  always_ff @(posedge clk_i) begin
    running_o <= starts || (running_o && !stops);
    draining_o <= draining_o ? !quiet_i : running_o && stops;
    resetting_o <= draining_o && quiet_i;
    erasing_o <= resetting_o || (erasing_o && !(&erased_q));
    erased_q <= erasing_o ? erased_q + 1'b1 : '0;
    stopped_q <= stopped_q ? !starts : erasing_o && &erased_q;
    idle_q <= running_o && finished_i && !stops && !(accepted_q && index_q == TAIL);

    if (accepted_q && index_q == CONTROL) begin
      {refused_q, lost_q, completed_q} <= status[5:3] & ~data_q[5:3];
    end
    if (completed_i) completed_q <= 1'b1;
    if (lost_i) lost_q <= 1'b1;
    if ((checked_q && !accepted_q && !blank_q) || (reads && !readable)) refused_q <= 1'b1;

    if (!rst_ni) begin
      {running_o, draining_o, resetting_o, erasing_o, stopped_q} <= 5'b00100;
      {idle_q, completed_q, lost_q, refused_q} <= '0;
    end
  end
endmodule
