// The driver of the DMA block, for LiteX. `base` is SHA3PIPE_DMA_BASE of <generated/mem.h>.
//
// VexRiscv's data cache writes through, so the block sees what the processor has written. The
// processor sees what the block has written only after sha3pipe_dma_wait.
#ifndef SHA3PIPE_LITEX_DMA_H
#define SHA3PIPE_LITEX_DMA_H

#include <system.h>

#include "common.h"
#include "sha3pipe_dma.h"

#define SHA3PIPE_DMA_REGISTER(base, name) ((base) + offsetof(sha3pipe_dma_t, name))
#define SHA3PIPE_RING_ALIGNMENT 32

// Declares the memory of a ring, as in `static SHA3PIPE_RING(ring, 16);`.
#define SHA3PIPE_RING(name, size) sha3pipe_descriptor_t name[size] __attribute__((aligned(SHA3PIPE_RING_ALIGNMENT)))

typedef struct {
    uintptr_t base;
    sha3pipe_descriptor_t *ring;
    uint32_t size;
    // The descriptors that were added, and those that were waited for, modulo 65,536.
    uint16_t added;
    uint16_t ended;
} sha3pipe_queue_t;

static inline uint32_t sha3pipe_dma_status(uintptr_t base) {
    return sha3pipe_load(SHA3PIPE_DMA_REGISTER(base, STATUS));
}

// While enabled, the interrupt is raised whenever the block has no work. So enable it after
// submitting, and disable it in the handler.
static inline void sha3pipe_dma_set_interrupt(uintptr_t base, bool enabled) {
    sha3pipe_store(SHA3PIPE_DMA_REGISTER(base, INTERRUPT), enabled ? SHA3PIPE_DMA__INTERRUPT__IDLE_bm : 0);
}

// Drops unfinished messages. The block then leaves memory alone.
static inline void sha3pipe_dma_stop(uintptr_t base) {
    sha3pipe_dma_set_interrupt(base, false);
    sha3pipe_store(SHA3PIPE_DMA_REGISTER(base, CONTROL), SHA3PIPE_DMA__CONTROL__STOP_bm);
    while (!(sha3pipe_dma_status(base) & SHA3PIPE_DMA__STATUS__STOPPED_bm)) {
    }
}

// Starts the block afresh on a ring of `size` descriptors. Returns false unless the block is at
// `base`, the ring is aligned, and `size` is a power of two of at most DESCRIPTORS.
static inline bool sha3pipe_dma_start(sha3pipe_queue_t *queue, uintptr_t base, sha3pipe_descriptor_t *ring,
                                      uint32_t size) {
    const uint32_t identity = sha3pipe_load(SHA3PIPE_DMA_REGISTER(base, IDENTITY));
    if (identity >> SHA3PIPE_DMA__IDENTITY__DEVICE_bp != SHA3PIPE_DMA__IDENTITY__DEVICE_reset) {
        return false;
    }
    const uint32_t capabilities = sha3pipe_load(SHA3PIPE_DMA_REGISTER(base, CAPABILITIES));
    const uint32_t max_order = capabilities & SHA3PIPE_DMA__CAPABILITIES__MAX_ORDER_bm;
    uint32_t order = 0;
    while (order < max_order && 1u << order != size) {
        order++;
    }
    const uint64_t address = (uintptr_t)ring;
    if (1u << order != size || address % SHA3PIPE_RING_ALIGNMENT != 0) {
        return false;
    }

    sha3pipe_dma_stop(base);
    sha3pipe_store(SHA3PIPE_DMA_REGISTER(base, RING_LOW), (uint32_t)address);
    sha3pipe_store(SHA3PIPE_DMA_REGISTER(base, RING_HIGH), (uint32_t)(address >> 32));
    sha3pipe_store(SHA3PIPE_DMA_REGISTER(base, RING_ORDER), order);
    const uint32_t clear_events = SHA3PIPE_DMA__CONTROL__CLEAR_COMPLETED_bm |
                                  SHA3PIPE_DMA__CONTROL__CLEAR_STATUS_LOST_bm | SHA3PIPE_DMA__CONTROL__CLEAR_REFUSED_bm;
    sha3pipe_store(SHA3PIPE_DMA_REGISTER(base, CONTROL), clear_events | SHA3PIPE_DMA__CONTROL__START_bm);
    queue->base = base;
    queue->ring = ring;
    queue->size = size;
    queue->added = 0;
    queue->ended = 0;
    return true;
}

static inline sha3pipe_descriptor_t *sha3pipe_dma_descriptor(const sha3pipe_queue_t *queue, uint16_t number) {
    sha3pipe_descriptor_t *descriptor = &queue->ring[number & (queue->size - 1)];
    // The struct is packed, so the compiler would otherwise write it byte by byte.
    return (sha3pipe_descriptor_t *)__builtin_assume_aligned(descriptor, SHA3PIPE_RING_ALIGNMENT);
}

// Adds a message, and returns its descriptor, which may be changed until it is submitted.
// Returns NULL if the ring is full; sha3pipe_dma_wait empties it.
static inline sha3pipe_descriptor_t *sha3pipe_dma_add(sha3pipe_queue_t *queue, uint32_t function, const void *message,
                                                      uint32_t length, void *digest, size_t digest_length) {
    if ((uint16_t)(queue->added - queue->ended) == queue->size) {
        return NULL;
    }
    // A length that the field cannot hold becomes 0, which fails the message with BAD_CONTROL.
    const uint32_t output_length = digest_length <= UINT16_MAX ? (uint32_t)digest_length : 0;
    const uint32_t whole = SHA3PIPE_DESCRIPTOR__CONTROL__FIRST_bm | SHA3PIPE_DESCRIPTOR__CONTROL__LAST_bm;
    sha3pipe_descriptor_t *descriptor = sha3pipe_dma_descriptor(queue, queue->added++);
    descriptor->SOURCE = (uintptr_t)message;
    descriptor->DESTINATION = (uintptr_t)digest;
    descriptor->LENGTH = length;
    descriptor->CONTROL = function | whole | output_length << SHA3PIPE_DESCRIPTOR__CONTROL__OUTPUT_LENGTH_bp;
    descriptor->STATUS = SHA3PIPE_DESCRIPTOR__STATUS__CODE__PENDING;
    descriptor->USER = 0;
    return descriptor;
}

// Hands the added messages to the block, and returns at once.
static inline void sha3pipe_dma_submit(const sha3pipe_queue_t *queue) {
    sha3pipe_store(SHA3PIPE_DMA_REGISTER(queue->base, TAIL), queue->added);
}

// Submits what is left, waits for all messages, and makes their digests and statuses visible.
// Returns false if any has failed; its descriptor's STATUS then gives the cause.
static inline bool sha3pipe_dma_wait(sha3pipe_queue_t *queue) {
    const uint32_t at_rest = SHA3PIPE_DMA__STATUS__IDLE_bm | SHA3PIPE_DMA__STATUS__STOPPED_bm;
    sha3pipe_dma_submit(queue);
    while (!(sha3pipe_dma_status(queue->base) & at_rest)) {
    }
    // LiteX does not tell the compiler that its flush changes memory, so it needs both fences.
    sha3pipe_fence();
    flush_cpu_dcache();
    sha3pipe_fence();

    bool all_done = true;
    for (; queue->ended != queue->added; queue->ended++) {
        const sha3pipe_descriptor_t *descriptor = sha3pipe_dma_descriptor(queue, queue->ended);
        if (descriptor->CONTROL & SHA3PIPE_DESCRIPTOR__CONTROL__LAST_bm) {
            all_done &= descriptor->STATUS == SHA3PIPE_DESCRIPTOR__STATUS__CODE__DONE;
        }
    }
    return all_done;
}

#endif
