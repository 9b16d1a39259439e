// One build of mlkem-native.
#include <stdint.h>

struct kem {
    int (*keypair)(uint8_t *public_key, uint8_t *secret_key, const uint8_t *coins);
    int (*encapsulate)(uint8_t *ciphertext, uint8_t *secret, const uint8_t *public_key,
                       const uint8_t *coins);
    int (*decapsulate)(uint8_t *secret, const uint8_t *ciphertext, const uint8_t *secret_key);
};

extern const struct kem on_sha3pipe, on_aws_lc;
