// The driver of the peripheral, for LiteX. `base` is SHA3PIPE_PERIPHERAL_BASE of <generated/mem.h>.
#ifndef SHA3PIPE_LITEX_PERIPHERAL_H
#define SHA3PIPE_LITEX_PERIPHERAL_H

#include "common.h"
#include "sha3pipe_peripheral.h"

#define SHA3PIPE_PERIPHERAL_REGISTER(base, name) ((base) + offsetof(sha3pipe_peripheral_t, name))

// Drops any earlier message, and begins one.
static inline void sha3pipe_peripheral_begin(uintptr_t base, uint32_t function, size_t digest_length) {
    const uint32_t reset = SHA3PIPE_PERIPHERAL__CONTROL__ABORT_bm | SHA3PIPE_PERIPHERAL__CONTROL__CLEAR_ERROR_bm;
    const uint32_t length_field = (uint32_t)digest_length << SHA3PIPE_PERIPHERAL__FUNCTION__OUTPUT_LENGTH_bp;
    sha3pipe_store(SHA3PIPE_PERIPHERAL_REGISTER(base, CONTROL), reset);
    sha3pipe_store(SHA3PIPE_PERIPHERAL_REGISTER(base, FUNCTION), function | length_field);
}

// Appends bytes, at any alignment.
static inline void sha3pipe_peripheral_update(uintptr_t base, const void *bytes, size_t length) {
    typedef uint32_t __attribute__((may_alias)) word_t;
    const uintptr_t data = SHA3PIPE_PERIPHERAL_REGISTER(base, DATA);
    const uint8_t *next = (const uint8_t *)bytes;
    sha3pipe_fence();
    for (; length > 0 && (uintptr_t)next % 4 != 0; length--) {
        *(volatile uint8_t *)data = *next++;
    }
    for (; length >= 4; length -= 4) {
        *(volatile uint32_t *)data = *(const word_t *)next;
        next += 4;
    }
    for (; length > 0; length--) {
        *(volatile uint8_t *)data = *next++;
    }
}

// Ends the message.
static inline void sha3pipe_peripheral_finish(uintptr_t base) {
    sha3pipe_store(SHA3PIPE_PERIPHERAL_REGISTER(base, CONTROL), SHA3PIPE_PERIPHERAL__CONTROL__FINISH_bm);
}

// While enabled, the interrupt is raised whenever a digest can be read.
static inline void sha3pipe_peripheral_set_interrupt(uintptr_t base, bool enabled) {
    sha3pipe_store(SHA3PIPE_PERIPHERAL_REGISTER(base, INTERRUPT), enabled ? SHA3PIPE_PERIPHERAL__INTERRUPT__DONE_bm : 0);
}

// Waits for the digest, and reads it. Returns false if the core has refused an access since the
// message began, or if its digest does not have this many words.
static inline bool sha3pipe_peripheral_read(uintptr_t base, void *digest, size_t digest_length) {
    uint8_t *bytes = (uint8_t *)digest;
    uint32_t word = 0;
    for (size_t index = 0; index < digest_length; index++) {
        if (index % 4 == 0) {
            word = sha3pipe_load(SHA3PIPE_PERIPHERAL_REGISTER(base, DIGEST));
        }
        bytes[index] = (uint8_t)word;
        word >>= 8;
    }
    const uint32_t faults = SHA3PIPE_PERIPHERAL__STATUS__ERROR_bm | SHA3PIPE_PERIPHERAL__STATUS__BUSY_bm |
                            SHA3PIPE_PERIPHERAL__STATUS__DONE_bm;
    return (sha3pipe_load(SHA3PIPE_PERIPHERAL_REGISTER(base, STATUS)) & faults) == 0;
}

// All of the above for one message, without the interrupt.
static inline bool sha3pipe_peripheral_hash(uintptr_t base, uint32_t function, const void *message, size_t length,
                                            void *digest, size_t digest_length) {
    sha3pipe_peripheral_begin(base, function, digest_length);
    sha3pipe_peripheral_update(base, message, length);
    sha3pipe_peripheral_finish(base);
    return sha3pipe_peripheral_read(base, digest, digest_length);
}

#endif
