// Hashes "abc" with each core.
#include <generated/csr.h>
#include <generated/mem.h>
#include <irq.h>
#include <libbase/uart.h>
#include <stdio.h>

#include <sha3pipe/dma.h>
#include <sha3pipe/peripheral.h>

static void show(const char *core, const uint8_t digest[32]) {
    for (int index = 0; index < 32; index++) {
        printf("%02x", digest[index]);
    }
    printf("  %s\n", core);
}

static void hash_with_peripheral(void) {
    uint8_t digest[32];
    if (sha3pipe_peripheral_hash(SHA3PIPE_PERIPHERAL_BASE, SHA3PIPE_FUNCTION(SHA3_256), "abc", 3, digest, 32)) {
        show("peripheral", digest);
    }
}

static volatile bool is_idle;

static void on_idle(void) {
    sha3pipe_dma_set_interrupt(SHA3PIPE_DMA_BASE, false);
    is_idle = true;
}

static void hash_with_dma(void) {
    static SHA3PIPE_RING(ring, 16);
    sha3pipe_queue_t queue;
    if (!sha3pipe_dma_start(&queue, SHA3PIPE_DMA_BASE, ring, 16)) {
        return;
    }
    irq_attach(SHA3PIPE_DMA_INTERRUPT, on_idle);
    irq_setmask(irq_getmask() | 1 << SHA3PIPE_DMA_INTERRUPT);

    uint8_t digest[32];
    sha3pipe_dma_add(&queue, SHA3PIPE_FUNCTION(SHA3_256), "abc", 3, digest, 32);
    sha3pipe_dma_submit(&queue);
    sha3pipe_dma_set_interrupt(SHA3PIPE_DMA_BASE, true);
    while (!is_idle) {
        // The processor is free for other work.
    }
    if (sha3pipe_dma_wait(&queue)) {
        show("dma", digest);
    }
}

int main(void) {
    irq_setmask(0);
    irq_setie(1);
    uart_init();

    hash_with_peripheral();
    hash_with_dma();

    uart_sync();
    while (!uart_txempty_read()) {
    }
    sim_finish_write(1);
    return 0;
}
