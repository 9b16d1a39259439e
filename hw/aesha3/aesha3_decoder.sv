// Says whether the coprocessor can do what a packet's first beat asks, and if not, why.
module aesha3_decoder #(
    parameter int W = 64,
    parameter bit EXTRAS = 1'b1,
    parameter bit AES = 1'b1,
    parameter bit KECCAK = 1'b1
) (
    input  aesha3_pkg::user_t  user_i,
    input  logic               has_aes_key_i,
    input  logic               has_hmac_key_i,
    input  logic [1:0]         hmac_size_i,  // the size that HMAC's key was loaded with
    output aesha3_pkg::cause_e cause_o
);
  logic has_no_size;
  logic is_aes_size;
  assign has_no_size = user_i.size == '0;
  assign is_aes_size = EXTRAS ? user_i.size <= aesha3_pkg::AES_256 : user_i.size == aesha3_pkg::AES_128;

  logic known;
  always_comb begin
    case (user_i.operation)
      aesha3_pkg::WIPE: known = has_no_size;
      aesha3_pkg::AES_KEY: known = AES && is_aes_size;
      aesha3_pkg::ENCRYPT, aesha3_pkg::DECRYPT: known = AES && has_no_size;
      aesha3_pkg::CTR: known = AES && EXTRAS && has_no_size;
      aesha3_pkg::HASH: known = KECCAK && (W == 64 || has_no_size);
      aesha3_pkg::HMAC_KEY, aesha3_pkg::HMAC: known = KECCAK && EXTRAS;
      default: known = 1'b0;
    endcase
  end

  logic lacks_key;
  always_comb begin
    case (user_i.operation)
      aesha3_pkg::ENCRYPT, aesha3_pkg::DECRYPT, aesha3_pkg::CTR: lacks_key = !has_aes_key_i;
      aesha3_pkg::HMAC: lacks_key = !has_hmac_key_i || user_i.size != hmac_size_i;
      default: lacks_key = 1'b0;
    endcase
  end

  always_comb begin
    if (!known) cause_o = aesha3_pkg::CAUSE_UNKNOWN;
    else if (lacks_key) cause_o = aesha3_pkg::CAUSE_NO_KEY;
    else cause_o = aesha3_pkg::CAUSE_NONE;
  end
endmodule
