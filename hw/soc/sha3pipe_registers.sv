// The registers of docs/hardware/soc.md around a one-stage engine, behind a port that belongs to no bus.
// An access happens in the cycle in which valid_i and ready_o are both high. It waits only for
// work that the engine finishes by itself; one that would wait for another access is refused.
module sha3pipe_registers (
    input  logic                      clk_i,
    input  logic                      rst_ni,
    input  logic                      valid_i,
    output logic                      ready_o,
    input  sha3pipe_soc_pkg::access_t access_i,
    output logic [31:0]               data_o,
    output logic                      refused_o,
    output logic                      irq_o
);
  typedef enum logic [1:0] {
    IDLE,
    OPEN,  // a message has begun
    BUSY,  // it has ended, and is being hashed
    DONE   // its digest can be read
  } state_e;

  state_e state_q;
  logic aborted_q;
  logic upper_half_q;
  sha3pipe_peripheral_map_pkg::function_t function_q;
  sha3pipe_peripheral_map_pkg::interrupt_t interrupt_q;
  sha3pipe_peripheral_map_pkg::status_cause_e cause_q;
  logic [31:0] cycles_q;

  sha3pipe_peripheral_map_pkg::status_t status;
  logic ended;

  always_comb begin
    status = '0;
    status.open = state_q == OPEN;
    status.busy = state_q == BUSY;
    status.done = state_q == DONE;
    status.error = cause_q != sha3pipe_peripheral_map_pkg::STATUS_CAUSE_NONE;
    status.cause = cause_q;
  end

  assign ended = status.busy || status.done;
  assign irq_o = (interrupt_q.done && status.done) || (interrupt_q.error && status.error);

  // ---- Is the access right?
  sha3pipe_peripheral_map_pkg::function_t chosen;
  sha3pipe_peripheral_map_pkg::control_t asks;
  sha3pipe_peripheral_map_pkg::status_cause_e cause;
  logic [31:0] word;
  logic is_digest;
  logic writable;
  logic readable;
  logic width_ok;
  logic value_ok;
  logic order_ok;

  assign word = access_i.data[31:0];
  assign chosen = word;
  assign asks = word;
  assign is_digest = access_i.index == sha3pipe_peripheral_map_pkg::DIGEST;

  always_comb begin
    writable = 1'b0;
    readable = 1'b1;
    width_ok = access_i.bytes == sha3pipe_soc_pkg::WORD_BYTES;
    value_ok = 1'b1;
    order_ok = 1'b1;
    case (access_i.index)
      sha3pipe_peripheral_map_pkg::IDENTITY, sha3pipe_peripheral_map_pkg::STATUS, sha3pipe_peripheral_map_pkg::CYCLES: ;
      sha3pipe_peripheral_map_pkg::FUNCTION: begin
        writable = 1'b1;
        value_ok = (chosen & sha3pipe_peripheral_map_pkg::FUNCTION_RESERVED) == '0 && sha3pipe_pkg::is_known(chosen.code);
        order_ok = state_q == IDLE || !access_i.write;
      end
      sha3pipe_peripheral_map_pkg::CONTROL: begin
        writable = 1'b1;
        readable = 1'b0;
        value_ok = (asks & sha3pipe_peripheral_map_pkg::CONTROL_RESERVED) == '0 && !(asks.finish && asks.abort);
        order_ok = !(asks.finish && ended);
      end
      sha3pipe_peripheral_map_pkg::DATA: begin
        writable = 1'b1;
        readable = 1'b0;
        width_ok = access_i.bytes != sha3pipe_soc_pkg::MALFORMED;
        order_ok = !ended;
      end
      sha3pipe_peripheral_map_pkg::DIGEST: order_ok = ended;
      sha3pipe_peripheral_map_pkg::INTERRUPT: begin
        writable = 1'b1;
        value_ok = (word & sha3pipe_peripheral_map_pkg::INTERRUPT_RESERVED) == '0;
      end
      default: readable = 1'b0;
    endcase

    // Width adapters make accesses with no byte enabled. They mean nothing. A partial read of
    // DIGEST would lose the rest of its word.
    if (access_i.bytes == '0) cause = sha3pipe_peripheral_map_pkg::STATUS_CAUSE_NONE;
    else if (access_i.write ? !writable : !readable) cause = sha3pipe_peripheral_map_pkg::STATUS_CAUSE_ADDRESS;
    else if ((access_i.write || is_digest) && !width_ok) cause = sha3pipe_peripheral_map_pkg::STATUS_CAUSE_WIDTH;
    else if (access_i.write && !value_ok) cause = sha3pipe_peripheral_map_pkg::STATUS_CAUSE_VALUE;
    else if (!order_ok) cause = sha3pipe_peripheral_map_pkg::STATUS_CAUSE_ORDER;
    else cause = sha3pipe_peripheral_map_pkg::STATUS_CAUSE_NONE;
  end
  assign refused_o = cause != sha3pipe_peripheral_map_pkg::STATUS_CAUSE_NONE;

  // ---- What it would do
  logic counts;
  logic writes;
  logic writes_data;
  logic writes_control;
  logic sends;
  logic fetches;
  assign counts = !refused_o && access_i.bytes != '0;
  assign writes = counts && access_i.write;
  assign writes_data = writes && access_i.index == sha3pipe_peripheral_map_pkg::DATA;
  assign writes_control = writes && access_i.index == sha3pipe_peripheral_map_pkg::CONTROL;
  assign sends = writes_data || (writes_control && asks.finish);
  assign fetches = counts && !access_i.write && is_digest;

  // ---- What it does
  logic in_ready;
  logic out_valid;
  logic out_last;
  logic accept;
  logic append;
  logic control;
  logic finish;
  logic fetch;
  logic pop;
  logic fills;
  logic [7:0] held;
  logic [7:0] out_keep;
  logic [63:0] beat;
  logic [63:0] out_data;

  assign ready_o = rst_ni && !aborted_q && !(sends && !in_ready) && !(fetches && !out_valid);
  assign accept = valid_i && ready_o;
  assign append = accept && writes_data;
  assign control = accept && writes_control;
  assign finish = control && asks.finish;
  assign fetch = accept && fetches;
  assign pop = fetch && (upper_half_q || !out_keep[4]);

  always_comb begin
    case (access_i.index)
      sha3pipe_peripheral_map_pkg::IDENTITY: data_o = sha3pipe_peripheral_map_pkg::IDENTITY_RESET;
      sha3pipe_peripheral_map_pkg::FUNCTION: data_o = function_q;
      sha3pipe_peripheral_map_pkg::STATUS: data_o = status;
      sha3pipe_peripheral_map_pkg::DIGEST: data_o = fetches ? out_data[32*upper_half_q+:32] : '0;
      sha3pipe_peripheral_map_pkg::INTERRUPT: data_o = interrupt_q;
      sha3pipe_peripheral_map_pkg::CYCLES: data_o = cycles_q;
      default: data_o = '0;
    endcase
  end

  always_ff @(posedge clk_i) begin
    // The masks show the synthesiser that reserved bits need no flip-flop.
    if (accept && writes && access_i.index == sha3pipe_peripheral_map_pkg::FUNCTION)
      function_q <= word & ~sha3pipe_peripheral_map_pkg::FUNCTION_RESERVED;
    if (accept && writes && access_i.index == sha3pipe_peripheral_map_pkg::INTERRUPT)
      interrupt_q <= word & ~sha3pipe_peripheral_map_pkg::INTERRUPT_RESERVED;
    if (accept && !status.error) cause_q <= cause;
    if (control && asks.clear_error) cause_q <= sha3pipe_peripheral_map_pkg::STATUS_CAUSE_NONE;

    if (state_q == IDLE && (append || finish)) cycles_q <= '0;
    else if ((status.open || status.busy) && cycles_q != '1) cycles_q <= cycles_q + 1'b1;

    if (!rst_ni) begin
      function_q <= '0;
      interrupt_q <= '0;
      cause_q <= sha3pipe_peripheral_map_pkg::STATUS_CAUSE_NONE;
      cycles_q <= '0;
    end
  end

  always_ff @(posedge clk_i) begin
    if (append) state_q <= OPEN;
    if (finish) state_q <= BUSY;
    if (state_q == BUSY && out_valid) state_q <= DONE;
    if (pop && out_last) state_q <= IDLE;
    if (fetch) upper_half_q <= !pop;

    aborted_q <= control && asks.abort;
    if (!rst_ni || (control && asks.abort)) begin
      state_q <= IDLE;
      upper_half_q <= 1'b0;
    end
  end

  // An abort resets the engine: unlike an abort beat, that cannot be held up, and drops results too.
  logic engine_rst_n;
  assign engine_rst_n = rst_ni && !aborted_q;

  sha3pipe_packer u_packer (
      .clk_i,
      .clear_i(!engine_rst_n || finish),
      .append_i(append),
      .data_i(access_i.data),
      .bytes_i(access_i.bytes),
      .fills_o(fills),
      .beat_o(beat),
      .held_o(held)
  );

  sha3pipe_pkg::user_t user;
  logic in_valid;
  assign in_valid = finish || (append && fills);

  always_comb begin
    user = '0;
    user.func = sha3pipe_pkg::func_e'(function_q.code);
    user.out_len = function_q.output_length;
  end

  // The checks above leave the engine nothing to flag.
  logic unused_flag;
  logic unused_keep;
  logic [4:0] unused_id;
  assign unused_keep = ^{out_keep[7:5], out_keep[3:0]};

  sha3pipe_engine #(.STAGES(1), .CONTEXTS(1)) u_engine (
      .clk_i,
      .rst_ni(engine_rst_n),
      .s_axis_tvalid(in_valid),
      .s_axis_tready(in_ready),
      .s_axis_tdata(beat),
      .s_axis_tkeep(finish ? held : 8'hff),
      .s_axis_tlast(finish),
      .s_axis_tid(5'd0),
      .s_axis_tuser(user),
      .m_axis_tvalid(out_valid),
      .m_axis_tready(pop),
      .m_axis_tdata(out_data),
      .m_axis_tkeep(out_keep),
      .m_axis_tlast(out_last),
      .m_axis_tid(unused_id),
      .m_axis_tuser(unused_flag)
  );

`ifdef SHA3PIPE_ASSERT
  always_ff @(posedge clk_i)
    if (engine_rst_n) begin
      no_beat_is_lost : assert (!in_valid || in_ready);
      only_an_offer_is_read : assert (!fetch || out_valid);
      nothing_is_flagged : assert (!unused_flag);
    end
`endif
endmodule
