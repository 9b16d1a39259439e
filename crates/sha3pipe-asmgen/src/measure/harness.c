// Prints the cycles that each candidate takes. A virtual machine has no cycle counter, so a chain of
// dependent additions is the clock. The candidates take turns, and the least time of each counts.
#include <stdint.h>
#include <stdio.h>
#include <time.h>

enum { TURNS = 150, CALLS = 8, ADDITIONS = 20000 };

typedef void Candidate(void *memory, const void *constants);
extern Candidate *const candidates[];
extern const uint64_t candidate_count;

static _Alignas(4096) char memory[16384];

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)(time.tv_sec % 100000) * 1e9 + (double)time.tv_nsec;
}

static void add_in_a_chain(void) {
    uint64_t sum = 0, step = 1;
    // An immediate could be added while the instruction is renamed, in no time.
    __asm__ volatile("" : "+r"(step));
#pragma GCC unroll 100
    for (int count = 0; count < ADDITIONS; count++) {
        sum += step;
        __asm__ volatile("" : "+r"(sum));
    }
}

static void keep_least(double *least, double start) {
    double time = now() - start;
    if (*least == 0 || time < *least) *least = time;
}

int main(void) {
    double least[candidate_count], chain = 0, reading = 0;
    for (uint64_t index = 0; index < candidate_count; index++) least[index] = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        for (uint64_t index = 0; index < candidate_count; index++) {
            // The first call fills the instruction caches.
            candidates[index](memory, memory + 8192);
            double start = now();
            for (int call = 0; call < CALLS; call++) candidates[index](memory, memory + 8192);
            keep_least(&least[index], start);
        }
        keep_least(&reading, now());
        double start = now();
        add_in_a_chain();
        keep_least(&chain, start);
    }
    for (uint64_t index = 0; index < candidate_count; index++) {
        printf("%f\n", (least[index] - reading) / CALLS / (chain - reading) * ADDITIONS);
    }
}
