// What the drivers of both cores need: the function codes, and ordered access to registers.
#ifndef SHA3PIPE_COMMON_H
#define SHA3PIPE_COMMON_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The generated headers use C11's macro, and LiteX compiles as C99.
#if !defined(__cplusplus) && !defined(static_assert)
#define static_assert _Static_assert
#endif

#include "sha3pipe_descriptor.h"

// The code of a function on either core, as in SHA3PIPE_FUNCTION(SHA3_256).
#define SHA3PIPE_FUNCTION(name) SHA3PIPE_DESCRIPTOR__CONTROL__FUNCTION__##name

// Neither the compiler nor the processor moves an access to memory or to a device across this.
static inline void sha3pipe_fence(void) {
#ifdef __riscv
    __asm__ volatile("fence iorw, iorw" ::: "memory");
#else
    __sync_synchronize();
#endif
}

static inline uint32_t sha3pipe_load(uintptr_t address) {
    sha3pipe_fence();
    return *(volatile uint32_t *)address;
}

static inline void sha3pipe_store(uintptr_t address, uint32_t value) {
    sha3pipe_fence();
    *(volatile uint32_t *)address = value;
}

#endif
