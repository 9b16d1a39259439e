// mlkem-native gives the same results on our SHA-3 as on AWS-LC's. With --bench, also the speeds.
#include "../check.h"
#include "kem.h"
#include <cpucap/internal.h>
#include <string.h>
#include <time.h>

enum { KEYS = 200, ROUNDS = 301 };

// The sizes of ML-KEM-1024, which are the largest.
struct results {
    uint8_t public_key[1568], secret_key[3168], ciphertext[1568];
    uint8_t sent[32], received[32], rejected[32];
};

// A step of the protocol, with coins made from the number.
typedef void step(const struct kem *kem, struct results *results, unsigned number);

static void generate(const struct kem *kem, struct results *results, unsigned number) {
    const uint8_t coins[64] = {(uint8_t)number, (uint8_t)(number >> 8), [32] = 1};
    CHECK(kem->keypair(results->public_key, results->secret_key, coins) == 0);
}

static void encapsulate(const struct kem *kem, struct results *results, unsigned number) {
    const uint8_t coins[32] = {2, (uint8_t)number};
    CHECK(kem->encapsulate(results->ciphertext, results->sent, results->public_key, coins) == 0);
}

static struct results exchange(const struct kem *kem, unsigned number) {
    struct results results = {0};
    generate(kem, &results, number);
    encapsulate(kem, &results, number);
    CHECK(kem->decapsulate(results.received, results.ciphertext, results.secret_key) == 0);
    results.ciphertext[number] ^= 1;
    CHECK(kem->decapsulate(results.rejected, results.ciphertext, results.secret_key) == 0);
    CHECK(memcmp(results.sent, results.received, 32) == 0 && memcmp(results.sent, results.rejected, 32) != 0);
    return results;
}

static double microseconds(step *run, const struct kem *kem, struct results *results) {
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    for (unsigned number = 0; number < KEYS; number++) run(kem, results, number);
    clock_gettime(CLOCK_MONOTONIC, &end);
    double seconds = (double)(end.tv_sec - start.tv_sec) + 1e-9 * (double)(end.tv_nsec - start.tv_nsec);
    return 1e6 * seconds / KEYS;
}

static int ascending(const void *a, const void *b) {
    double left = *(const double *)a;
    double right = *(const double *)b;
    return (left > right) - (left < right);
}

static double median(double values[ROUNDS]) {
    qsort(values, ROUNDS, sizeof *values, ascending);
    return values[ROUNDS / 2];
}

// A core's speed drifts, so the two take short turns, and only ratios within a round count.
static void bench(const char *name, step *run) {
    struct results results = exchange(&on_aws_lc, 0);
    double ours[ROUNDS], ratios[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double peer;
        if (round % 2 == 0) {
            ours[round] = microseconds(run, &on_sha3pipe, &results);
            peer = microseconds(run, &on_aws_lc, &results);
        } else {
            peer = microseconds(run, &on_aws_lc, &results);
            ours[round] = microseconds(run, &on_sha3pipe, &results);
        }
        ratios[round] = peer / ours[round];
    }
    printf("| ML-KEM-%d %s | AWS-LC's SHA-3 | %.2f | %.1f µs |\n", MLK_CONFIG_PARAMETER_SET, name,
           median(ratios), median(ours));
}

int main(int argc, char **argv) {
#if defined(OPENSSL_X86_64) && !defined(OPENSSL_NO_ASM)
    // Without this, AWS-LC would leave out its AVX2 code.
    OPENSSL_cpuid_setup();
    CHECK(!CRYPTO_is_AVX2_capable() == !__builtin_cpu_supports("avx2"));
#endif
    // Among so many keys, several need a fourth block of SHAKE128.
    for (unsigned number = 0; number < KEYS; number++) {
        struct results ours = exchange(&on_sha3pipe, number);
        struct results peer = exchange(&on_aws_lc, number);
        CHECK(memcmp(&ours, &peer, sizeof ours) == 0);
    }
    printf("ML-KEM-%d: %d keys, ciphertexts and secrets agree\n", MLK_CONFIG_PARAMETER_SET, KEYS);
    if (argc > 1 && strcmp(argv[1], "--bench") == 0) {
        bench("key generation", generate);
        bench("encapsulation", encapsulate);
    }
    return 0;
}
