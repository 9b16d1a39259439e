// Hashes many messages straight from memory, as a ring of descriptors lists them.
// docs/hardware/dma.md describes the ports, the parameters and how it works.
module sha3pipe_dma #(
    parameter int STAGES = 6,
    parameter int TOPOLOGY = 1,  // 0: chain, 1: ring
    parameter int DATA_W = STAGES < 2 ? 64 : STAGES < 3 ? 128 : STAGES < 6 ? 256 : STAGES < 12 ? 512 : 1024,
    parameter int CONTEXTS = STAGES == 24 ? 32 : 16,
    parameter int BUFFER_BLOCKS = STAGES == 1 && CONTEXTS == 1 && DATA_W == 64 ? 1
        : STAGES < 2 ? 64 : STAGES < 4 ? 128 : STAGES < 8 ? 256 : 512,
    parameter int ADDR_W = 32,
    parameter int DESCRIPTORS = 512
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
  end

  localparam int OFFSET_W = $clog2(DATA_W / 8);
  localparam int INDEX_W = $clog2(DESCRIPTORS);
  localparam int ID_W = sha3pipe_pkg::index_w(CONTEXTS);
  localparam int HEADER_W = sha3pipe_dma_pkg::HEADER_W;
  localparam int BURST_W = sha3pipe_dma_pkg::BURST_W;

  // Full-width INCR bursts of unprivileged, non-secure data. The memory type is Normal Non-cacheable
  // Non-bufferable, so a write's response comes from its final destination.
  localparam logic [11:0] ATTRIBUTES = {3'(OFFSET_W), 2'b01, 4'b0010, 3'b010};
  assign {m_axi_awsize, m_axi_awburst, m_axi_awcache, m_axi_awprot} = ATTRIBUTES;
  assign {m_axi_arsize, m_axi_arburst, m_axi_arcache, m_axi_arprot} = ATTRIBUTES;
  assign {m_axi_awlen, m_axi_wlast, m_axi_bready, m_axi_rready} = {8'd0, 3'b111};

  // ---- Control
  logic [ADDR_W-1:5] base;
  logic [INDEX_W-1:0] mask;
  logic [INDEX_W:0] tail, parsed, unfinished_q;
  logic running, draining, resetting, erasing, live;
  logic finished, reads_quiet, writes_quiet, all_parsed, message_parsed, status_answered, status_error;

  // All but the registers, the read buffer and the engine stay in reset until a start.
  assign live = rst_ni && (running || draining);
  assign finished = all_parsed && unfinished_q == '0;

  sha3pipe_dma_registers #(.DATA_W(DATA_W), .ADDR_W(ADDR_W), .INDEX_W(INDEX_W)) u_registers (
      .base_o(base),
      .mask_o(mask),
      .tail_o(tail),
      .running_o(running),
      .draining_o(draining),
      .resetting_o(resetting),
      .erasing_o(erasing),
      .quiet_i(reads_quiet && writes_quiet),
      .finished_i(finished),
      .completed_i(status_answered),
      .lost_i(status_answered && status_error),
      .*
  );

  always_ff @(posedge clk_i) begin
    if (message_parsed != status_answered) unfinished_q <= unfinished_q + {{INDEX_W{status_answered}}, 1'b1};
    if (!live) unfinished_q <= '0;
  end

  // ---- From the bus to descriptors and messages
  logic read_ready, burst, burst_empty, pop_word, read_message, read_descriptor, read_error, read_last;
  logic [ADDR_W-1:OFFSET_W] burst_address;
  logic [BURST_W-1:0] burst_length;
  logic [DATA_W-1:0] read_data;

  sha3pipe_dma_read_port #(.DATA_W(DATA_W), .ADDR_W(ADDR_W), .INDEX_W(INDEX_W)) u_read_port (
      .rst_ni(live),
      .running_i(running),
      .quiet_o(reads_quiet),
      .base_i(base),
      .mask_i(mask),
      .tail_i(tail),
      .parsed_i(parsed),
      .ready_o(read_ready),
      .request_i(burst && !burst_empty),
      .address_i(burst_address),
      .length_i(burst_length),
      .released_i(pop_word),
      .message_o(read_message),
      .descriptor_o(read_descriptor),
      .data_o(read_data),
      .error_o(read_error),
      .last_o(read_last),
      .*
  );

  logic descriptor_parsed, parsed_empty, parsed_last;
  logic [ADDR_W-1:0] parsed_source, parsed_source_end, parsed_destination;
  logic [INDEX_W-1:0] first_index, last_index;
  logic [HEADER_W-1:0] parsed_header;
  logic [2:0] parsed_destination_end, parsed_status;

  sha3pipe_dma_parser #(.DATA_W(DATA_W), .ADDR_W(ADDR_W), .INDEX_W(INDEX_W)) u_parser (
      .clk_i,
      .rst_ni(live),
      .base_i(base[6:5]),
      .mask_i(mask[1:0]),
      .tail_i(tail),
      .parsed_o(parsed),
      .finished_o(all_parsed),
      .valid_i(read_descriptor),
      .data_i(read_data),
      .error_i(read_error),
      .last_i(read_last),
      .descriptor_o(descriptor_parsed),
      .source_o(parsed_source),
      .source_end_o(parsed_source_end),
      .empty_o(parsed_empty),
      .last_o(parsed_last),
      .message_o(message_parsed),
      .first_index_o(first_index),
      .last_index_o(last_index),
      .header_o(parsed_header),
      .destination_o(parsed_destination),
      .destination_end_o(parsed_destination_end),
      .status_o(parsed_status)
  );

  // ---- The copy of the ring. These four have an entry for each descriptor, so they are never full.
  logic look_up, empty, last, waiting, pop_waiting, ended, pop_ended, burst_ends;
  logic [INDEX_W-1:0] index, waiting_index, ended_index;
  logic [ADDR_W-1:0] source, source_end, destination;
  logic [HEADER_W-1:0] waiting_header;
  logic [2:0] destination_end, waiting_status, burst_status, ended_status, unused_crowded;

  sha3pipe_block_ram #(.WIDTH(2 * ADDR_W + 2), .ADDR_W(INDEX_W)) u_sources (
      .clk_i,
      .write_i(descriptor_parsed),
      .write_addr_i(parsed[INDEX_W-1:0]),
      .write_data_i({parsed_source, parsed_source_end, parsed_empty, parsed_last}),
      .read_i(look_up),
      .read_addr_i(index),
      .read_data_o({source, source_end, empty, last})
  );
  sha3pipe_block_ram #(.WIDTH(ADDR_W + 3), .ADDR_W(INDEX_W)) u_destinations (
      .clk_i,
      .write_i(message_parsed),
      .write_addr_i(last_index),
      .write_data_i({parsed_destination, parsed_destination_end}),
      .read_i(pop_ended),
      .read_addr_i(ended_index),
      .read_data_o({destination, destination_end})
  );
  sha3pipe_dma_queue #(.WIDTH(INDEX_W + HEADER_W + 3), .SLOT_W(INDEX_W)) u_waiting (
      .clk_i,
      .rst_ni(live),
      .push_i(message_parsed),
      .data_i({parsed_status == sha3pipe_dma_pkg::PENDING ? first_index : last_index, parsed_header, parsed_status}),
      .crowded_o(unused_crowded[0]),
      .valid_o(waiting),
      .head_o({waiting_index, waiting_header, waiting_status}),
      .pop_i(pop_waiting)
  );
  sha3pipe_dma_queue #(.WIDTH(INDEX_W + 3), .SLOT_W(INDEX_W)) u_ended (
      .clk_i,
      .rst_ni(live),
      .push_i(burst && burst_ends),
      .data_i({index, burst_status}),
      .crowded_o(unused_crowded[1]),
      .valid_o(ended),
      .head_o({ended_index, ended_status}),
      .pop_i(pop_ended)
  );

  // ---- From messages to beats
  logic [ID_W-1:0] burst_id, oldest_id;
  logic [HEADER_W-1:0] burst_header, oldest_header;
  logic [OFFSET_W-1:0] burst_shift, burst_from, burst_to, oldest_shift, oldest_from, oldest_to;
  logic [BURST_W-1:0] oldest_length;
  logic [DATA_W-1:0] word_data;
  logic burst_primes, burst_flushes, bursts_crowded, pop_burst, word, word_error;
  logic oldest, oldest_primes, oldest_flushes, oldest_empty, oldest_ends, oldest_failed;

  sha3pipe_dma_scheduler #(.ADDR_W(ADDR_W), .OFFSET_W(OFFSET_W), .INDEX_W(INDEX_W), .CONTEXTS(CONTEXTS)) u_scheduler (
      .clk_i,
      .rst_ni(live),
      .message_i(waiting),
      .index_i(waiting_index),
      .header_i(waiting_header),
      .status_i(waiting_status),
      .pop_o(pop_waiting),
      .look_up_o(look_up),
      .index_o(index),
      .source_i(source),
      .source_end_i(source_end),
      .empty_i(empty),
      .last_i(last),
      .ready_i(read_ready && !bursts_crowded),
      .burst_o(burst),
      .address_o(burst_address),
      .length_o(burst_length),
      .id_o(burst_id),
      .header_o(burst_header),
      .shift_o(burst_shift),
      .from_o(burst_from),
      .to_o(burst_to),
      .primes_o(burst_primes),
      .flushes_o(burst_flushes),
      .empty_o(burst_empty),
      .ends_o(burst_ends),
      .status_o(burst_status)
  );

  sha3pipe_dma_queue #(.WIDTH(BURST_W + ID_W + HEADER_W + 3 * OFFSET_W + 5), .SLOT_W(7)) u_bursts (
      .clk_i,
      .rst_ni(live),
      .push_i(burst),
      .data_i({burst_length, burst_id, burst_header, burst_shift, burst_from, burst_to,
               burst_primes, burst_flushes, burst_empty, burst_ends, burst_status != sha3pipe_dma_pkg::PENDING}),
      .crowded_o(bursts_crowded),
      .valid_o(oldest),
      .head_o({oldest_length, oldest_id, oldest_header, oldest_shift, oldest_from, oldest_to,
               oldest_primes, oldest_flushes, oldest_empty, oldest_ends, oldest_failed}),
      .pop_i(pop_burst)
  );
  sha3pipe_dma_queue #(.WIDTH(DATA_W + 1), .SLOT_W(sha3pipe_dma_pkg::BUFFER_W)) u_read_buffer (
      .clk_i,
      .rst_ni(live || (rst_ni && erasing)),
      .push_i(read_message || erasing),
      .data_i({read_data, read_error}),
      .crowded_o(unused_crowded[2]),
      .valid_o(word),
      .head_o({word_data, word_error}),
      .pop_i(pop_word)
  );

  logic s_axis_tvalid, s_axis_tready, s_axis_tlast, m_axis_tvalid, m_axis_tready, m_axis_tlast, m_axis_tuser;
  logic [DATA_W-1:0] s_axis_tdata, m_axis_tdata;
  logic [DATA_W/8-1:0] s_axis_tkeep, m_axis_tkeep;
  logic [4:0] s_axis_tid, unused_tid;
  logic [31:0] s_axis_tuser;

  sha3pipe_dma_aligner #(.DATA_W(DATA_W), .ID_W(ID_W)) u_aligner (
      .rst_ni(live),
      .burst_i(oldest),
      .length_i(oldest_length),
      .id_i(oldest_id),
      .header_i(oldest_header),
      .shift_i(oldest_shift),
      .from_i(oldest_from),
      .to_i(oldest_to),
      .primes_i(oldest_primes),
      .flushes_i(oldest_flushes),
      .empty_i(oldest_empty),
      .ends_i(oldest_ends),
      .failed_i(oldest_failed),
      .pop_burst_o(pop_burst),
      .word_i(word),
      .data_i(word_data),
      .error_i(word_error),
      .pop_word_o(pop_word),
      .*
  );

  sha3pipe_engine #(
      .STAGES(STAGES),
      .TOPOLOGY(TOPOLOGY),
      .DATA_W(DATA_W),
      .CONTEXTS(CONTEXTS),
      .BUFFER_BLOCKS(BUFFER_BLOCKS)
  ) u_engine (
      .rst_ni(rst_ni && !resetting),
      .m_axis_tid(unused_tid),
      .*
  );

  // ---- From results to the bus
  logic piece, piece_ready, piece_final, piece_failed;
  logic [ADDR_W-1:3] piece_address;
  logic [63:0] piece_data;
  logic [7:0] piece_strobe;
  logic [INDEX_W-1:0] piece_index;
  logic [2:0] piece_status;

  sha3pipe_dma_cutter #(.DATA_W(DATA_W), .ADDR_W(ADDR_W), .INDEX_W(INDEX_W)) u_cutter (
      .rst_ni(live),
      .message_i(ended),
      .index_i(ended_index),
      .status_i(ended_status),
      .pop_o(pop_ended),
      .destination_i(destination),
      .destination_end_i(destination_end),
      .valid_o(piece),
      .ready_i(piece_ready),
      .address_o(piece_address),
      .data_o(piece_data),
      .strobe_o(piece_strobe),
      .final_o(piece_final),
      .failed_o(piece_failed),
      .index_o(piece_index),
      .status_o(piece_status),
      .*
  );

  sha3pipe_dma_write_port #(.DATA_W(DATA_W), .ADDR_W(ADDR_W), .INDEX_W(INDEX_W)) u_write_port (
      .rst_ni(live),
      .running_i(running),
      .quiet_o(writes_quiet),
      .base_i(base),
      .mask_i(mask),
      .answered_o(status_answered),
      .error_o(status_error),
      .valid_i(piece),
      .ready_o(piece_ready),
      .address_i(piece_address),
      .data_i(piece_data),
      .strobe_i(piece_strobe),
      .final_i(piece_final),
      .failed_i(piece_failed),
      .index_i(piece_index),
      .status_i(piece_status),
      .*
  );
endmodule
