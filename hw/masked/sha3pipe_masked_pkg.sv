// What the control of sha3pipe_masked tells the two shares. None of it depends on a message's bytes.
package sha3pipe_masked_pkg;
  // The way from the input port to the block.
  typedef struct packed {
    logic        advances;  // the two registers behind the port move on
    logic        takes;     // and the first gets a beat
    logic [7:0]  keep;
    logic [20:0] write;     // the lane that the second goes to
  } fill_t;

  // What happens to the slot that goes from the state's register to those of chi's terms.
  typedef struct packed {
    logic runs;     // it gets rho, pi and chi; otherwise it passes as it is
    logic drops;    // it becomes zero
    logic absorbs;  // the block is added
  } pass_t;

  // The way from the state to the output port.
  typedef struct packed {
    logic       captures;  // the result is taken from the state's register
    logic       holds;     // the result is still needed
    logic       advances;  // the port's register moves on
    logic [4:0] lane;
    logic [7:0] take;      // the bytes of that lane
  } emit_t;

  // Public values, which are added to the first share only.
  typedef struct packed {
    logic [7:0]  suffix;
    logic [20:0] close;  // the lane that gets the last padding bit
    logic [6:0]  iota;   // as from round_constant
    logic [3:0]  cause;
  } constants_t;
endpackage
