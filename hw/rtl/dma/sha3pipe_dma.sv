// Hashes many messages straight from memory, as a ring of descriptors lists them.
// docs/hardware/dma.md describes the ports, the parameters and how it works.
module sha3pipe_dma #(
    parameter int STAGES = sha3pipe_pkg::DEFAULT_STAGES,
    parameter int TOPOLOGY = sha3pipe_pkg::RING,  // 0: chain, 1: ring
    parameter int DATA_W = sha3pipe_pkg::default_data_w(STAGES),
    parameter int CONTEXTS = sha3pipe_pkg::default_contexts(STAGES),
    parameter int BUFFER_BLOCKS = sha3pipe_pkg::default_buffer_blocks(STAGES, CONTEXTS, DATA_W),
    parameter int ADDR_W = 32,
    parameter int DESCRIPTORS = 512 << $clog2(STAGES),
    parameter int AXI_CACHE = 'b0010,  // Normal Non-cacheable Non-bufferable
    parameter int AXI_PROT = 'b010,  // unprivileged non-secure data
    parameter int RAW_STATES = 0,
    parameter int HASH_CHAINS = 0
) (
    input  logic clk_i,
    input  logic rst_ni,
    output logic irq_o,

    input  logic        s_axil_awvalid,
    output logic        s_axil_awready,
    input  logic [ 5:0] s_axil_awaddr,
    input  logic        s_axil_wvalid,
    output logic        s_axil_wready,
    input  logic [31:0] s_axil_wdata,
    input  logic [ 3:0] s_axil_wstrb,
    output logic        s_axil_bvalid,
    input  logic        s_axil_bready,
    output logic [ 1:0] s_axil_bresp,
    input  logic        s_axil_arvalid,
    output logic        s_axil_arready,
    input  logic [ 5:0] s_axil_araddr,
    output logic        s_axil_rvalid,
    input  logic        s_axil_rready,
    output logic [31:0] s_axil_rdata,
    output logic [ 1:0] s_axil_rresp,

    output logic                m_axi_awvalid,
    input  logic                m_axi_awready,
    output logic                m_axi_awid,
    output logic [  ADDR_W-1:0] m_axi_awaddr,
    output logic [         7:0] m_axi_awlen,
    output logic [         2:0] m_axi_awsize,
    output logic [         1:0] m_axi_awburst,
    output logic [         3:0] m_axi_awcache,
    output logic [         2:0] m_axi_awprot,
    output logic                m_axi_wvalid,
    input  logic                m_axi_wready,
    output logic [  DATA_W-1:0] m_axi_wdata,
    output logic [DATA_W/8-1:0] m_axi_wstrb,
    output logic                m_axi_wlast,
    input  logic                m_axi_bvalid,
    output logic                m_axi_bready,
    input  logic                m_axi_bid,
    input  logic [         1:0] m_axi_bresp,
    output logic                m_axi_arvalid,
    input  logic                m_axi_arready,
    output logic                m_axi_arid,
    output logic [  ADDR_W-1:0] m_axi_araddr,
    output logic [         7:0] m_axi_arlen,
    output logic [         2:0] m_axi_arsize,
    output logic [         1:0] m_axi_arburst,
    output logic [         3:0] m_axi_arcache,
    output logic [         2:0] m_axi_arprot,
    input  logic                m_axi_rvalid,
    output logic                m_axi_rready,
    input  logic                m_axi_rid,
    input  logic [  DATA_W-1:0] m_axi_rdata,
    input  logic [         1:0] m_axi_rresp,
    input  logic                m_axi_rlast
);
  // The engine checks the other parameters.
  if (ADDR_W < 32 || ADDR_W > 64) begin : g_bad_addr_w
    $error("sha3pipe_dma: ADDR_W must be 32 to 64");
  end else if (DESCRIPTORS < 4 || DESCRIPTORS > 16384 || (DESCRIPTORS & (DESCRIPTORS - 1)) != 0) begin : g_bad_descriptors
    $error("sha3pipe_dma: DESCRIPTORS must be a power of two from 4 to 16384");
  end else if (AXI_CACHE < 0 || AXI_CACHE > 'b1111 || (AXI_CACHE > 'b0011 && (AXI_CACHE & 'b0010) == 0)) begin : g_bad_axi_cache
    $error("sha3pipe_dma: AXI_CACHE must be a memory type of AXI4");
  end else if (AXI_PROT < 0 || AXI_PROT > 'b111) begin : g_bad_axi_prot
    $error("sha3pipe_dma: AXI_PROT must be 0 to 7");
  end

  localparam int OFFSET_W = $clog2(DATA_W / 8);
  localparam int INDEX_W = $clog2(DESCRIPTORS);
  localparam int PIECE_BYTES = sha3pipe_dma_pkg::piece_bytes(DATA_W);
  localparam int PIECE_W = $clog2(PIECE_BYTES);
  localparam int SLOT_W = sha3pipe_dma_pkg::SLOT_W;
  localparam bit HAS_RAW_STATES = RAW_STATES == 1;
  localparam bit HAS_HASH_CHAINS = HASH_CHAINS == 1;
  localparam logic [1:0] INCR = 2'b01;

  assign m_axi_arsize = 3'(OFFSET_W);
  assign m_axi_arburst = INCR;
  assign m_axi_arcache = 4'(AXI_CACHE);
  assign m_axi_arprot = 3'(AXI_PROT);
  assign m_axi_rready = 1'b1;

  assign m_axi_awlen = '0;
  assign m_axi_awsize = 3'(OFFSET_W);
  assign m_axi_awburst = INCR;
  assign m_axi_awcache = 4'(AXI_CACHE);
  assign m_axi_awprot = 3'(AXI_PROT);
  assign m_axi_wlast = 1'b1;
  assign m_axi_bready = 1'b1;

  // ---- The records whose widths depend on the parameters
  typedef struct packed {
    logic [ADDR_W-1:0] first_byte;
    logic [ADDR_W-1:0] last_byte;
    logic              is_empty;
    logic              is_last;
    logic              is_steps;
    logic              advances;
  } source_t;

  typedef struct packed {
    logic [ADDR_W-1:0]  first_byte;
    logic [PIECE_W-1:0] last_place;  // of its last byte in a piece
  } destination_t;

  // A message takes its destination along, so nothing can send its digest to another.
  typedef struct packed {
    sha3pipe_dma_pkg::header_t  header;
    logic [15:0]                repetitions;
    sha3pipe_dma_pkg::outcome_t outcome;
    destination_t               destination;
  } waiting_t;

  typedef struct packed {
    sha3pipe_dma_pkg::outcome_t outcome;
    destination_t               destination;
    logic                       has_more;     // another repetition follows
  } ended_t;

  typedef struct packed {
    logic [DATA_W-1:0] data;
    logic              error;
  } word_t;

  // ---- Control
  sha3pipe_dma_pkg::state_e state;
  sha3pipe_dma_pkg::number_t tail, unfinished;
  logic [ADDR_W-1:SLOT_W] base;
  logic [INDEX_W-1:0] mask;
  logic running, erasing, live;
  logic reads_quiet, writes_quiet, all_parsed, message_parsed, status_answered, status_error;

  assign running = state == sha3pipe_dma_pkg::RUNNING;
  assign erasing = state == sha3pipe_dma_pkg::ERASING;
  // All but the registers, the read buffer and the engine stay in reset until a start.
  assign live = rst_ni && (running || state == sha3pipe_dma_pkg::DRAINING);

  sha3pipe_dma_registers #(
      .DATA_W(DATA_W),
      .ADDR_W(ADDR_W),
      .INDEX_W(INDEX_W),
      .RAW_STATES(HAS_RAW_STATES),
      .HASH_CHAINS(HAS_HASH_CHAINS)
  ) u_registers (
      .base_o(base),
      .mask_o(mask),
      .tail_o(tail),
      .state_o(state),
      .quiet_i(reads_quiet && writes_quiet),
      .finished_i(all_parsed && unfinished == 16'd0),
      .completed_i(status_answered),
      .lost_i(status_answered && status_error),
      .*
  );

  sha3pipe_dma_counter #(.WIDTH($bits(unfinished))) u_unfinished (
      .clk_i,
      .rst_ni(live),
      .up_i(message_parsed),
      .down_i(status_answered),
      .count_o(unfinished)
  );

  // ---- From the bus to descriptors and messages
  sha3pipe_dma_pkg::number_t parsed, oldest_needed;
  sha3pipe_dma_pkg::burst_t new_burst;
  logic [ADDR_W-1:OFFSET_W] burst_address;
  word_t new_word;
  logic read_ready, issues, pops_word, read_message, read_descriptor, read_last;

  sha3pipe_dma_read_port #(.DATA_W(DATA_W), .ADDR_W(ADDR_W), .INDEX_W(INDEX_W)) u_read_port (
      .rst_ni(live),
      .running_i(running),
      .quiet_o(reads_quiet),
      .base_i(base),
      .mask_i(mask),
      .tail_i(tail),
      .parsed_i(parsed),
      .oldest_i(oldest_needed),
      .ready_o(read_ready),
      .request_i(issues && !new_burst.is_empty),
      .address_i(burst_address),
      .length_i(new_burst.length),
      .released_i(pops_word),
      .message_o(read_message),
      .descriptor_o(read_descriptor),
      .data_o(new_word.data),
      .error_o(new_word.error),
      .last_o(read_last),
      .*
  );

  source_t new_source;
  waiting_t new_message;
  logic descriptor_parsed;

  sha3pipe_dma_parser #(
      .DATA_W(DATA_W),
      .ADDR_W(ADDR_W),
      .INDEX_W(INDEX_W),
      .PIECE_W(PIECE_W),
      .RAW_STATES(HAS_RAW_STATES),
      .HASH_CHAINS(HAS_HASH_CHAINS)
  ) u_parser (
      .clk_i,
      .rst_ni(live),
      .base_i(base[SLOT_W+:2]),
      .mask_i(mask[1:0]),
      .tail_i(tail),
      .parsed_o(parsed),
      .finished_o(all_parsed),
      .valid_i(read_descriptor),
      .data_i(new_word.data),
      .error_i(new_word.error),
      .last_i(read_last),
      .descriptor_o(descriptor_parsed),
      .first_byte_o(new_source.first_byte),
      .last_byte_o(new_source.last_byte),
      .is_empty_o(new_source.is_empty),
      .is_last_o(new_source.is_last),
      .is_steps_o(new_source.is_steps),
      .advances_o(new_source.advances),
      .message_o(message_parsed),
      .outcome_o(new_message.outcome),
      .header_o(new_message.header),
      .repetitions_o(new_message.repetitions),
      .destination_o(new_message.destination.first_byte),
      .destination_end_o(new_message.destination.last_place)
  );

  // ---- The copy of the ring. Both have a place for each descriptor, which the guard keeps free.
  sha3pipe_dma_pkg::number_t look_up;
  source_t source;
  waiting_t waiting;
  logic looks_up, has_waiting, starts, unused_waiting_crowded, unused_laps;

  assign unused_laps = ^look_up;

  sha3pipe_block_ram #(.WIDTH($bits(source)), .ADDR_W(INDEX_W)) u_sources (
      .clk_i,
      .write_i(descriptor_parsed),
      .write_addr_i(parsed[INDEX_W-1:0]),
      .write_data_i(new_source),
      .read_i(looks_up),
      .read_addr_i(look_up[INDEX_W-1:0]),
      .read_data_o(source)
  );
  sha3pipe_dma_queue #(.WIDTH($bits(waiting)), .SLOT_W(INDEX_W)) u_waiting (
      .clk_i,
      .rst_ni(live),
      .push_i(message_parsed),
      .data_i(new_message),
      .crowded_o(unused_waiting_crowded),
      .valid_o(has_waiting),
      .head_o(waiting),
      .pop_i(starts)
  );

  // ---- From messages to beats
  // The message that is being read. Its descriptor is the last by the time that it ends.
  ended_t current;
  logic bursts_crowded, ended_crowded, visited;

  sha3pipe_dma_scheduler #(
      .ADDR_W(ADDR_W),
      .OFFSET_W(OFFSET_W),
      .CONTEXTS(CONTEXTS),
      .PIECE_W(PIECE_W),
      .HASH_CHAINS(HAS_HASH_CHAINS)
  ) u_scheduler (
      .clk_i,
      .rst_ni(live),
      .waiting_i(has_waiting),
      .outcome_i(waiting.outcome),
      .header_i(waiting.header),
      .repetitions_i(waiting.repetitions),
      .destination_i(waiting.destination.first_byte),
      .destination_end_i(waiting.destination.last_place),
      .starts_o(starts),
      .looks_up_o(looks_up),
      .look_up_o(look_up),
      .first_byte_i(source.first_byte),
      .last_byte_i(source.last_byte),
      .is_empty_i(source.is_empty),
      .is_last_i(source.is_last),
      .is_steps_i(source.is_steps),
      .advances_i(source.advances),
      .ready_i(read_ready && !bursts_crowded && !ended_crowded),
      .issues_o(issues),
      .burst_o(new_burst),
      .address_o(burst_address),
      .number_o(current.outcome.last),
      .status_o(current.outcome.status),
      .destination_o(current.destination.first_byte),
      .destination_end_o(current.destination.last_place),
      .has_more_o(current.has_more),
      .visited_o(visited)
  );

  sha3pipe_dma_guard u_guard (
      .clk_i,
      .rst_ni(live),
      .visited_i(visited),
      .starts_lap_i(new_burst.id == 5'd0),
      .number_i(current.outcome.last),
      .oldest_o(oldest_needed)
  );

  sha3pipe_dma_pkg::burst_t burst;
  word_t word;
  logic has_burst, pops_burst, has_word, unused_buffer_crowded;

  sha3pipe_dma_queue #(.WIDTH($bits(burst)), .SLOT_W(8)) u_bursts (
      .clk_i,
      .rst_ni(live),
      .push_i(issues),
      .data_i(new_burst),
      .crowded_o(bursts_crowded),
      .valid_o(has_burst),
      .head_o(burst),
      .pop_i(pops_burst)
  );
  sha3pipe_dma_queue #(.WIDTH($bits(word)), .SLOT_W(sha3pipe_dma_pkg::BUFFER_W)) u_read_buffer (
      .clk_i,
      .rst_ni(live || (rst_ni && erasing)),
      .push_i(read_message || erasing),
      .data_i(new_word),
      .crowded_o(unused_buffer_crowded),
      .valid_o(has_word),
      .head_o(word),
      .pop_i(pops_word)
  );

  logic s_axis_tvalid, s_axis_tready, s_axis_tlast, m_axis_tvalid, m_axis_tready, m_axis_tlast, m_axis_tuser;
  logic [DATA_W-1:0] s_axis_tdata, m_axis_tdata;
  logic [DATA_W/8-1:0] s_axis_tkeep, m_axis_tkeep;
  logic [4:0] s_axis_tid, unused_tid;
  logic [31:0] s_axis_tuser;

  sha3pipe_dma_aligner #(
      .DATA_W(DATA_W),
      .CONTEXTS(CONTEXTS),
      .RAW_STATES(HAS_RAW_STATES),
      .HASH_CHAINS(HAS_HASH_CHAINS)
  ) u_aligner (
      .rst_ni(live),
      .burst_valid_i(has_burst),
      .burst_i(burst),
      .pops_burst_o(pops_burst),
      .word_valid_i(has_word),
      .word_i(word.data),
      .error_i(word.error),
      .pops_word_o(pops_word),
      .*
  );

  sha3pipe_engine #(
      .STAGES(STAGES),
      .TOPOLOGY(TOPOLOGY),
      .DATA_W(DATA_W),
      .CONTEXTS(CONTEXTS),
      .BUFFER_BLOCKS(BUFFER_BLOCKS),
      .RAW_STATES(RAW_STATES),
      .HASH_CHAINS(HASH_CHAINS)
  ) u_engine (
      .rst_ni(rst_ni && state != sha3pipe_dma_pkg::RESETTING),
      .m_axis_tid(unused_tid),
      .*
  );

  // ---- From results to the bus
  ended_t ended;
  logic has_ended, pops_ended;

  sha3pipe_dma_queue #(.WIDTH($bits(ended)), .SLOT_W(9)) u_ended (
      .clk_i,
      .rst_ni(live),
      .push_i(issues && new_burst.ends),
      .data_i(current),
      .crowded_o(ended_crowded),
      .valid_o(has_ended),
      .head_o(ended),
      .pop_i(pops_ended)
  );

  sha3pipe_dma_pkg::piece_t piece;
  logic [ADDR_W-1:PIECE_W] piece_address;
  logic [8*PIECE_BYTES-1:0] piece_data;
  logic [PIECE_BYTES-1:0] piece_strobe;
  logic piece_valid, piece_ready;

  sha3pipe_dma_cutter #(
      .DATA_W(DATA_W),
      .ADDR_W(ADDR_W),
      .PIECE_BYTES(PIECE_BYTES),
      .RAW_STATES(HAS_RAW_STATES),
      .HASH_CHAINS(HAS_HASH_CHAINS)
  ) u_cutter (
      .rst_ni(live),
      .ended_i(has_ended),
      .outcome_i(ended.outcome),
      .destination_i(ended.destination.first_byte),
      .destination_end_i(ended.destination.last_place),
      .has_more_i(ended.has_more),
      .pops_o(pops_ended),
      .valid_o(piece_valid),
      .ready_i(piece_ready),
      .piece_o(piece),
      .address_o(piece_address),
      .data_o(piece_data),
      .strobe_o(piece_strobe),
      .*
  );

  sha3pipe_dma_write_port #(.DATA_W(DATA_W), .ADDR_W(ADDR_W), .INDEX_W(INDEX_W), .PIECE_BYTES(PIECE_BYTES)) u_write_port (
      .rst_ni(live),
      .running_i(running),
      .quiet_o(writes_quiet),
      .base_i(base),
      .mask_i(mask),
      .answered_o(status_answered),
      .error_o(status_error),
      .valid_i(piece_valid),
      .ready_o(piece_ready),
      .piece_i(piece),
      .address_i(piece_address),
      .data_i(piece_data),
      .strobe_i(piece_strobe),
      .*
  );
endmodule
