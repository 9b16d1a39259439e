// The registers of docs/hardware/soc.md around a one-stage engine, behind a port that belongs to no bus.
// An access happens in the cycle in which valid_i and ready_o are both high. It waits only for
// work that the engine finishes by itself; one that would wait for another access is refused.
module sha3pipe_registers (
    input  logic        clk_i,
    input  logic        rst_ni,
    input  logic        valid_i,
    output logic        ready_o,
    input  logic        write_i,
    input  logic [ 3:0] index_i,
    input  logic [63:0] data_i,
    input  logic [ 3:0] bytes_i,
    output logic [31:0] data_o,
    output logic        refused_o,
    output logic        irq_o
);
  localparam logic [31:0] IDENTITY_VALUE = 32'h5333_0001;

  localparam logic [2:0] CAUSE_NONE = 3'd0;
  localparam logic [2:0] CAUSE_ADDRESS = 3'd1;
  localparam logic [2:0] CAUSE_WIDTH = 3'd2;
  localparam logic [2:0] CAUSE_VALUE = 3'd3;
  localparam logic [2:0] CAUSE_ORDER = 3'd4;

  logic open_q, busy_q, done_q;  // at most one is set
  logic aborted_q, upper_half_q;
  logic [2:0] func_q, cause_q;
  logic [15:0] out_len_q;
  logic [1:0] irq_enable_q;
  logic [31:0] cycles_q;

  logic ended, idle, error;
  logic [31:0] func_word;
  assign ended = busy_q || done_q;
  assign idle = !open_q && !ended;
  assign error = cause_q != CAUSE_NONE;
  assign func_word = {out_len_q, 13'b0, func_q};
  assign irq_o = (irq_enable_q & {error, done_q}) != '0;

  // ---- Is the access right?
  logic asks_finish, asks_abort, asks_clear;
  logic writable, readable, width_ok, value_ok, order_ok;
  logic [2:0] cause;
  assign {asks_clear, asks_abort, asks_finish} = data_i[2:0];

  always_comb begin
    {writable, readable, value_ok, order_ok} = 4'b0111;
    width_ok = bytes_i == 4'd4;
    case (index_i)
      sha3pipe_soc_pkg::IDENTITY, sha3pipe_soc_pkg::STATUS, sha3pipe_soc_pkg::CYCLES: ;
      sha3pipe_soc_pkg::FUNCTION: begin
        writable = 1'b1;
        value_ok = data_i[15:3] == '0;
        order_ok = idle || !write_i;
      end
      sha3pipe_soc_pkg::CONTROL: begin
        {writable, readable} = 2'b10;
        value_ok = data_i[31:3] == '0 && !(asks_finish && asks_abort);
        order_ok = !(asks_finish && ended);
      end
      sha3pipe_soc_pkg::DATA: begin
        {writable, readable} = 2'b10;
        width_ok = bytes_i <= 4'd8;
        order_ok = !ended;
      end
      sha3pipe_soc_pkg::DIGEST: order_ok = ended;
      sha3pipe_soc_pkg::INTERRUPT: begin
        writable = 1'b1;
        value_ok = data_i[31:4] == '0 && data_i[1:0] == '0;
      end
      default: readable = 1'b0;
    endcase

    // Width adapters make accesses with no byte enabled. They mean nothing. A partial read of
    // DIGEST would lose the rest of its word.
    if (bytes_i == '0) cause = CAUSE_NONE;
    else if (write_i ? !writable : !readable) cause = CAUSE_ADDRESS;
    else if ((write_i || index_i == sha3pipe_soc_pkg::DIGEST) && !width_ok) cause = CAUSE_WIDTH;
    else if (write_i && !value_ok) cause = CAUSE_VALUE;
    else if (!order_ok) cause = CAUSE_ORDER;
    else cause = CAUSE_NONE;
  end
  assign refused_o = cause != CAUSE_NONE;

  // ---- What it does
  logic in_ready, out_valid, out_last;
  logic writes, sends, fetches, accept, append, control, finish, fetch, pop, fills;
  logic [7:0] held, out_keep;
  logic [63:0] beat, out_data;

  assign writes = write_i && !refused_o && bytes_i != '0;
  assign sends = writes && (index_i == sha3pipe_soc_pkg::DATA
                            || (index_i == sha3pipe_soc_pkg::CONTROL && asks_finish));
  assign fetches = !write_i && !refused_o && bytes_i != '0 && index_i == sha3pipe_soc_pkg::DIGEST;
  assign ready_o = rst_ni && !aborted_q && !(sends && !in_ready) && !(fetches && !out_valid);
  assign accept = valid_i && ready_o;
  assign append = accept && writes && index_i == sha3pipe_soc_pkg::DATA;
  assign control = accept && writes && index_i == sha3pipe_soc_pkg::CONTROL;
  assign finish = control && asks_finish;
  assign fetch = accept && fetches;
  assign pop = fetch && (upper_half_q || !out_keep[4]);

  always_comb begin
    case (index_i)
      sha3pipe_soc_pkg::IDENTITY: data_o = IDENTITY_VALUE;
      sha3pipe_soc_pkg::FUNCTION: data_o = func_word;
      sha3pipe_soc_pkg::STATUS: data_o = {25'b0, cause_q, error, done_q, busy_q, open_q};
      sha3pipe_soc_pkg::DIGEST: data_o = fetches ? out_data[32*upper_half_q+:32] : '0;
      sha3pipe_soc_pkg::INTERRUPT: data_o = {28'b0, irq_enable_q, 2'b0};
      sha3pipe_soc_pkg::CYCLES: data_o = cycles_q;
      default: data_o = '0;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (accept && writes && index_i == sha3pipe_soc_pkg::FUNCTION) begin
      {out_len_q, func_q} <= {data_i[31:16], data_i[2:0]};
    end
    if (accept && writes && index_i == sha3pipe_soc_pkg::INTERRUPT) irq_enable_q <= data_i[3:2];
    if (accept && !error) cause_q <= cause;
    if (control && asks_clear) cause_q <= CAUSE_NONE;

    if (idle && (append || finish)) cycles_q <= '0;
    else if ((open_q || busy_q) && cycles_q != '1) cycles_q <= cycles_q + 1'b1;

    if (append) open_q <= 1'b1;
    if (finish) {open_q, busy_q} <= 2'b01;
    if (busy_q && out_valid) {busy_q, done_q} <= 2'b01;
    if (pop && out_last) done_q <= 1'b0;
    if (fetch) upper_half_q <= !pop;

    aborted_q <= control && asks_abort;
    if (!rst_ni || (control && asks_abort)) {open_q, busy_q, done_q, upper_half_q} <= '0;
    if (!rst_ni) {out_len_q, func_q, irq_enable_q, cause_q, cycles_q} <= '0;
  end

  // An abort resets the engine: unlike an abort beat, that cannot be held up, and drops results too.
  logic engine_rst_n;
  assign engine_rst_n = rst_ni && !aborted_q;

  sha3pipe_packer u_packer (
      .clk_i,
      .clear_i(!engine_rst_n || finish),
      .append_i(append),
      .data_i,
      .bytes_i,
      .fills_o(fills),
      .beat_o(beat),
      .held_o(held)
  );

  // The checks above leave the engine nothing to flag.
  logic unused_flag, unused_keep;
  logic [4:0] unused_id;
  assign unused_keep = ^{out_keep[7:5], out_keep[3:0]};

  sha3pipe_engine #(.STAGES(1), .CONTEXTS(1)) u_engine (
      .clk_i,
      .rst_ni(engine_rst_n),
      .s_axis_tvalid(finish || (append && fills)),
      .s_axis_tready(in_ready),
      .s_axis_tdata(beat),
      .s_axis_tkeep(finish ? held : 8'hff),
      .s_axis_tlast(finish),
      .s_axis_tid(5'd0),
      .s_axis_tuser(func_word),
      .m_axis_tvalid(out_valid),
      .m_axis_tready(pop),
      .m_axis_tdata(out_data),
      .m_axis_tkeep(out_keep),
      .m_axis_tlast(out_last),
      .m_axis_tid(unused_id),
      .m_axis_tuser(unused_flag)
  );
endmodule
