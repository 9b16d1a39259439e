// Constants that the modules of sha3pipe_dma share. hw/registers defines the public ones.
package sha3pipe_dma_pkg;
  // A descriptor's STATUS. A message carries PENDING until something fails.
  localparam logic [2:0] PENDING = 3'd0;
  localparam logic [2:0] DONE = 3'd1;
  localparam logic [2:0] DESCRIPTOR_ERROR = 3'd2;
  localparam logic [2:0] SOURCE_ERROR = 3'd3;
  localparam logic [2:0] DESTINATION_ERROR = 3'd4;
  localparam logic [2:0] BAD_FRAMING = 3'd5;
  localparam logic [2:0] BAD_CONTROL = 3'd6;
  localparam logic [2:0] BAD_ADDRESS = 3'd7;

  // A descriptor has 32 bytes. Those before its STATUS are read.
  localparam int STATUS_OFFSET = 24;

  // On both address channels, ID 0 is for messages and digests, and this one for the ring.
  localparam logic RING_ID = 1'b1;

  // A read burst stays in one aligned group of 2 ** BURST_W bus words, and so in one 4 KiB page.
  localparam int BURST_W = 4;
  // The read buffer holds 2 ** BUFFER_W bus words.
  localparam int BUFFER_W = 8;

  // The function code and the output length.
  localparam int HEADER_W = 19;
endpackage
