// What the register block and its three fronts share. docs/hardware/soc.md has the register map.
package sha3pipe_soc_pkg;
  // Registers, by word index.
  localparam logic [3:0] IDENTITY = 4'd0;
  localparam logic [3:0] FUNCTION = 4'd1;
  localparam logic [3:0] CONTROL = 4'd2;
  localparam logic [3:0] STATUS = 4'd3;
  localparam logic [3:0] DATA = 4'd4;
  localparam logic [3:0] DIGEST = 4'd5;
  localparam logic [3:0] INTERRUPT = 4'd6;
  localparam logic [3:0] CYCLES = 4'd7;

  // The width of an access that no register takes.
  localparam logic [3:0] MALFORMED = 4'd15;

  // How many bytes an access holds. They must start at byte 0 and have no gap.
  function automatic logic [3:0] enabled_bytes(input logic [3:0] enables);
    case (enables)
      4'b0000: enabled_bytes = 4'd0;
      4'b0001: enabled_bytes = 4'd1;
      4'b0011: enabled_bytes = 4'd2;
      4'b0111: enabled_bytes = 4'd3;
      4'b1111: enabled_bytes = 4'd4;
      default: enabled_bytes = MALFORMED;
    endcase
  endfunction
endpackage
