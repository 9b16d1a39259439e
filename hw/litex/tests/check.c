// Hashes messages through both cores on the example's SoC. `cargo xtask litex` reads these lines:
//
//   digest CORE FUNCTION FIRST LENGTH HEX    byte k of the message is (FIRST + k) % 251
//   cycles CORE LENGTH COUNT
//   failed LINE                              an expectation in this file
//   end
#include <generated/csr.h>
#include <generated/mem.h>
#include <irq.h>
#include <libbase/uart.h>
#include <stdio.h>
#include <system.h>

// The control: with this, the run must show stale digests.
#ifdef WITHOUT_FLUSH
#define flush_cpu_dcache()
#endif

#include <sha3pipe/dma.h>
#include <sha3pipe/peripheral.h>

#define PERIPHERAL SHA3PIPE_PERIPHERAL_BASE
#define DMA SHA3PIPE_DMA_BASE
#define USUAL_FUNCTION SHA3PIPE_FUNCTION(SHA3_256)
#define STATUS_CODE(name) SHA3PIPE_DESCRIPTOR__STATUS__CODE__##name
#define EXPECT(condition) expect(condition, __LINE__)
#define SAMPLE(function, length, digest_length) {#function, SHA3PIPE_FUNCTION(function), length, digest_length}

enum {
    RING_SIZE = 4,
    MESSAGE_ROOM = 304,
    DIGEST_ROOM = 176,
    LONG_LENGTH = 4096,
    UNMAPPED = 0x20000000,
    PATIENCE = 20000,
};

typedef struct {
    const char *name;
    uint32_t function;
    uint32_t length;
    uint32_t digest_length;
} sample_t;

// Two rings' worth, with lengths around the ends of blocks and of bus words.
static const sample_t SAMPLES[2 * RING_SIZE] = {
    SAMPLE(SHA3_256, 0, 32),   SAMPLE(SHA3_224, 143, 28), SAMPLE(SHA3_384, 104, 48),   SAMPLE(SHA3_512, 73, 64),
    SAMPLE(SHAKE128, 34, 169), SAMPLE(SHAKE256, 2, 1),    SAMPLE(KECCAK_256, 300, 32), SAMPLE(SHA3_256, 136, 32),
};

// Smaller than the data cache, so that its parts do not evict each other.
typedef struct {
    SHA3PIPE_RING(ring, RING_SIZE);
    uint8_t messages[RING_SIZE][MESSAGE_ROOM];
    uint8_t digests[RING_SIZE][DIGEST_ROOM];
} buffers_t;

static volatile unsigned peripheral_interrupts;
static volatile unsigned dma_interrupts;

static void expect(bool holds, int line) {
    if (!holds) {
        printf("failed %d\n", line);
    }
}

static void on_peripheral(void) {
    sha3pipe_peripheral_set_interrupt(PERIPHERAL, false);
    peripheral_interrupts++;
}

static void on_dma(void) {
    sha3pipe_dma_set_interrupt(DMA, false);
    dma_interrupts++;
}

static void await_one_interrupt(volatile unsigned *count) {
    for (int turn = 0; turn < PATIENCE && *count == 0; turn++) {
    }
    EXPECT(*count == 1);
    *count = 0;
}

// Every message differs from the one that lay there before. Returns its first byte.
static unsigned fill(uint8_t *message, uint32_t length) {
    static unsigned first;
    first = (first + 7) % 251;
    unsigned byte = first;
    for (uint32_t index = 0; index < length; index++) {
        message[index] = byte;
        byte = byte == 250 ? 0 : byte + 1;
    }
    return first;
}

// printf would take most of the simulation's time.
static void put(char character) {
    while (uart_txfull_read()) {
    }
    uart_rxtx_write(character);
}

static void report(const char *core, const sample_t *sample, unsigned first, const uint8_t *digest) {
    printf("digest %s %s %u %lu ", core, sample->name, first, sample->length);
    uart_sync();
    for (uint32_t index = 0; index < sample->digest_length; index++) {
        put("0123456789abcdef"[digest[index] >> 4]);
        put("0123456789abcdef"[digest[index] & 15]);
    }
    put('\n');
}

static void bring_into_cache(const void *start, size_t length) {
    for (size_t offset = 0; offset < length; offset += 16) {
        (void)((const volatile uint8_t *)start)[offset];
    }
}

static void hash_by_peripheral(buffers_t *buffers, const sample_t *sample, unsigned offset, bool by_interrupt) {
    uint8_t *message = buffers->messages[0] + offset;
    uint8_t *digest = buffers->digests[0] + offset;
    const unsigned first = fill(message, sample->length);
    if (by_interrupt) {
        const uint32_t half = sample->length / 2;
        sha3pipe_peripheral_begin(PERIPHERAL, sample->function, sample->digest_length);
        sha3pipe_peripheral_set_interrupt(PERIPHERAL, true);
        sha3pipe_peripheral_update(PERIPHERAL, message, half);
        sha3pipe_peripheral_update(PERIPHERAL, message + half, sample->length - half);
        EXPECT(peripheral_interrupts == 0);
        sha3pipe_peripheral_finish(PERIPHERAL);
        await_one_interrupt(&peripheral_interrupts);
        EXPECT(sha3pipe_peripheral_read(PERIPHERAL, digest, sample->digest_length));
    } else {
        EXPECT(sha3pipe_peripheral_hash(PERIPHERAL, sample->function, message, sample->length, digest, sample->digest_length));
    }
    report("peripheral", sample, first, digest);
}

static void hash_by_dma(sha3pipe_queue_t *queue, buffers_t *buffers, const sample_t *samples, bool by_interrupt) {
    unsigned firsts[RING_SIZE];
    for (int index = 0; index < RING_SIZE; index++) {
        const sample_t *sample = &samples[index];
        uint8_t *message = buffers->messages[index] + index;
        uint8_t *digest = buffers->digests[index] + index;
        firsts[index] = fill(message, sample->length);
        digest[sample->digest_length] = 0xa5;
        EXPECT(sha3pipe_dma_add(queue, sample->function, message, sample->length, digest, sample->digest_length) != NULL);
    }
    EXPECT(sha3pipe_dma_add(queue, USUAL_FUNCTION, NULL, 0, NULL, 32) == NULL);
    bring_into_cache(buffers, sizeof *buffers);
    if (by_interrupt) {
        sha3pipe_dma_submit(queue);
        sha3pipe_dma_set_interrupt(DMA, true);
        await_one_interrupt(&dma_interrupts);
        EXPECT(sha3pipe_dma_status(DMA) & SHA3PIPE_DMA__STATUS__IDLE_bm);
    }
    EXPECT(sha3pipe_dma_wait(queue));
    for (int index = 0; index < RING_SIZE; index++) {
        const uint8_t *digest = buffers->digests[index] + index;
        EXPECT(digest[samples[index].digest_length] == 0xa5);
        report("dma", &samples[index], firsts[index], digest);
    }
}

static void hash_in(buffers_t *buffers) {
    sha3pipe_queue_t queue;
    EXPECT(sha3pipe_dma_start(&queue, DMA, buffers->ring, RING_SIZE));
    hash_by_dma(&queue, buffers, SAMPLES, true);
    hash_by_dma(&queue, buffers, SAMPLES + RING_SIZE, false);
    for (unsigned index = 0; index < 2 * RING_SIZE; index++) {
        hash_by_peripheral(buffers, &SAMPLES[index], index % 4, index < RING_SIZE);
    }
}

static void make_mistakes(buffers_t *buffers) {
    uint8_t *digest = buffers->digests[0];
    EXPECT(!sha3pipe_peripheral_hash(PERIPHERAL, USUAL_FUNCTION, "abc", 3, digest, 28));
    EXPECT(!sha3pipe_peripheral_hash(PERIPHERAL, USUAL_FUNCTION, "abc", 3, digest, 48));

    sha3pipe_queue_t queue;
    EXPECT(!sha3pipe_dma_start(&queue, PERIPHERAL, buffers->ring, RING_SIZE));
    EXPECT(!sha3pipe_dma_start(&queue, DMA, buffers->ring, 3));
    EXPECT(!sha3pipe_dma_start(&queue, DMA, buffers->ring, 1 << 15));
    EXPECT(sha3pipe_dma_start(&queue, DMA, buffers->ring, RING_SIZE));
    sha3pipe_dma_add(&queue, USUAL_FUNCTION, (void *)UNMAPPED, 200, digest, 32);
    sha3pipe_dma_add(&queue, USUAL_FUNCTION, "abc", 3, (void *)ROM_BASE, 32);
    sha3pipe_dma_add(&queue, SHA3PIPE_FUNCTION(SHAKE128), "abc", 3, digest, 65536 + 32);
    sha3pipe_dma_add(&queue, USUAL_FUNCTION, "abc", 3, digest, 32);
    EXPECT(!sha3pipe_dma_wait(&queue));
    EXPECT(buffers->ring[0].STATUS == STATUS_CODE(SOURCE_ERROR));
    EXPECT(buffers->ring[1].STATUS == STATUS_CODE(DESTINATION_ERROR));
    EXPECT(buffers->ring[2].STATUS == STATUS_CODE(BAD_CONTROL));
    EXPECT(buffers->ring[3].STATUS == STATUS_CODE(DONE));
}

static uint32_t now(void) {
    timer0_uptime_latch_write(1);
    return timer0_uptime_cycles_read();
}

// The message is larger than the L2 cache, so it comes from the DRAM itself.
static void time_both(buffers_t *buffers, uint8_t *message) {
    static const sample_t sample = SAMPLE(SHA3_256, LONG_LENGTH, 32);
    const unsigned first = fill(message, LONG_LENGTH);
    sha3pipe_queue_t queue;
    EXPECT(sha3pipe_dma_start(&queue, DMA, buffers->ring, RING_SIZE));

    const uint32_t start = now();
    EXPECT(sha3pipe_peripheral_hash(PERIPHERAL, USUAL_FUNCTION, message, LONG_LENGTH, buffers->digests[0], 32));
    const uint32_t middle = now();
    sha3pipe_dma_add(&queue, USUAL_FUNCTION, message, LONG_LENGTH, buffers->digests[1], 32);
    sha3pipe_dma_submit(&queue);
    sha3pipe_dma_set_interrupt(DMA, true);
    await_one_interrupt(&dma_interrupts);
    EXPECT(sha3pipe_dma_wait(&queue));
    const uint32_t end = now();

    report("peripheral", &sample, first, buffers->digests[0]);
    report("dma", &sample, first, buffers->digests[1]);
    printf("cycles peripheral %d %lu\n", LONG_LENGTH, middle - start);
    printf("cycles dma %d %lu\n", LONG_LENGTH, end - middle);
}

int main(void) {
    static buffers_t in_sram;
    buffers_t *in_dram = (buffers_t *)MAIN_RAM_BASE;
    irq_setmask(1 << SHA3PIPE_PERIPHERAL_INTERRUPT | 1 << SHA3PIPE_DMA_INTERRUPT);
    irq_attach(SHA3PIPE_PERIPHERAL_INTERRUPT, on_peripheral);
    irq_attach(SHA3PIPE_DMA_INTERRUPT, on_dma);
    irq_setie(1);
    uart_init();

    hash_in(&in_sram);
    hash_in(in_dram);
    make_mistakes(&in_sram);
    time_both(&in_sram, (uint8_t *)(in_dram + 1));

    printf("end\n");
    uart_sync();
    while (!uart_txempty_read()) {
    }
    sim_finish_write(1);
    return 0;
}
