// A batch through the DMA block, from C: the programmer's guide of docs/hardware/dma.md, step by step.
// `cargo xtask soc --run batch_c` runs it on the simulated system.
#include <stdbool.h>
#include <stddef.h>

#include "sha3pipe_descriptor.h"
#include "sha3pipe_dma.h"

// The generated struct is packed, and through it the compiler may split an access into bytes.
#define DMA(name) (*(volatile uint32_t *)(0x30000000 + offsetof(sha3pipe_dma_t, name)))
#define HOST (*(volatile uint32_t *)0x20000000)
#define CONSOLE (*(volatile uint32_t *)0x20000004)

#define FIRST SHA3PIPE_DESCRIPTOR__CONTROL__FIRST_bm
#define LAST SHA3PIPE_DESCRIPTOR__CONTROL__LAST_bm
#define SHA3_256 \
    (SHA3PIPE_DESCRIPTOR__CONTROL__FUNCTION__SHA3_256 | 32 << SHA3PIPE_DESCRIPTOR__CONTROL__OUTPUT_LENGTH_bp)

enum { RING_ORDER = 3, RING_SIZE = 1 << RING_ORDER };

static _Alignas(32) sha3pipe_descriptor_t ring[RING_SIZE];
static uint16_t tail;

static void fence(void) { __asm__ volatile("fence iorw, iorw" ::: "memory"); }

// PicoRV32's `waitirq`. Most RISC-V processors have `wfi` for this.
static void wait_for_interrupt(void) { __asm__ volatile(".insn r 0x0b, 4, 4, x0, x0, x0"); }

static void start(void) {
    DMA(CONTROL) = SHA3PIPE_DMA__CONTROL__STOP_bm;
    do fence();
    while (!(DMA(STATUS) & SHA3PIPE_DMA__STATUS__STOPPED_bm));
    DMA(RING_LOW) = (uintptr_t)ring;
    DMA(RING_HIGH) = 0;
    DMA(RING_ORDER) = RING_ORDER;
    fence();
    DMA(CONTROL) = SHA3PIPE_DMA__CONTROL__START_bm;
}

static const sha3pipe_descriptor_t *append(const void *source, uint32_t length, uint32_t control, void *digest) {
    sha3pipe_descriptor_t *descriptor = &ring[tail++ % RING_SIZE];
    descriptor->SOURCE = (uintptr_t)source;
    descriptor->DESTINATION = (uintptr_t)digest;
    descriptor->LENGTH = length;
    descriptor->CONTROL = control;
    descriptor->STATUS = SHA3PIPE_DESCRIPTOR__STATUS__CODE__PENDING;
    return descriptor;
}

static void submit_and_wait(void) {
    fence();
    DMA(TAIL) = tail;
    fence();
    DMA(INTERRUPT) = SHA3PIPE_DMA__INTERRUPT__IDLE_bm;
    while (!(DMA(STATUS) & SHA3PIPE_DMA__STATUS__IDLE_bm)) wait_for_interrupt();
    DMA(INTERRUPT) = 0;
    fence();
}

static void print(const char *text) {
    while (*text) CONSOLE = (uint8_t)*text++;
}

// Prints an outcome, and returns whether it is the expected one.
static bool show(const sha3pipe_descriptor_t *last, const uint8_t *digest, uint32_t status, const char *expected) {
    bool is_right = last->STATUS == status;
    for (int digit = 0; digit < 64; digit++) {
        const char found = "0123456789abcdef"[digest[digit / 2] >> (digit % 2 ? 0 : 4) & 15];
        is_right &= found == expected[digit];
        CONSOLE = (uint8_t)found;
    }
    print("  status ");
    CONSOLE = '0' + last->STATUS;
    print("\n");
    return is_right;
}

static bool run(void) {
    static uint8_t digests[4][32];
    if (DMA(IDENTITY) >> SHA3PIPE_DMA__IDENTITY__DEVICE_bp != SHA3PIPE_DMA__IDENTITY__DEVICE_reset) return false;
    start();

    const sha3pipe_descriptor_t *whole = append("abc", 3, SHA3_256 | FIRST | LAST, digests[0]);
    // No memory answers at this address, so this message alone fails.
    const sha3pipe_descriptor_t *failed = append((void *)0x08000000, 9, SHA3_256 | FIRST | LAST, digests[1]);
    append("a", 1, SHA3_256 | FIRST, digests[2]);
    const sha3pipe_descriptor_t *joined = append("bc", 2, LAST, NULL);
    const sha3pipe_descriptor_t *empty = append(NULL, 0, SHA3_256 | FIRST | LAST, digests[3]);
    submit_and_wait();

    // NIST publishes these two.
    const char *abc = "3a985da74fe225b2045c172d6bd390bd855f086e3e9d525b46bfe24511431532";
    const char *nothing = "a7ffc6f8bf1ed76651c14756a061d662f580ff4de43b49fa82d80a4b80f8434a";
    const char *untouched = "0000000000000000000000000000000000000000000000000000000000000000";
    bool is_right = show(whole, digests[0], SHA3PIPE_DESCRIPTOR__STATUS__CODE__DONE, abc);
    is_right &= show(failed, digests[1], SHA3PIPE_DESCRIPTOR__STATUS__CODE__SOURCE_ERROR, untouched);
    is_right &= show(joined, digests[2], SHA3PIPE_DESCRIPTOR__STATUS__CODE__DONE, abc);
    is_right &= show(empty, digests[3], SHA3PIPE_DESCRIPTOR__STATUS__CODE__DONE, nothing);
    return is_right;
}

// As in src/lib.rs: this word tells the host that the program has succeeded, and `ebreak` ends the run.
void main(void) {
    if (run()) HOST = 0x600d600d;
}

__asm__(".pushsection .text.start, \"ax\"\n"
        ".global _start\n"
        "_start: la sp, stack_top\n"
        "call main\n"
        "ebreak\n"
        ".popsection");
