// No call on a secret leaves anything on the stack that depends on it. Each call runs under two
// secrets, and the two dead stacks must be the same. With ZEROIZE, that holds for every function.
#include "check.h"
#include <pthread.h>
#include <sha3pipe.h>
#include <sha3pipe/mlkem/fips202x4.h>
#include <string.h>

enum { BATCH = 22, STACK_WORDS = 32768 };
// A function may align its frame by pushing a register that still holds a word.
enum { STRAY_WORDS = 1 };

// None of these is on the stack.
static uint8_t secret[300];
static uint8_t message[1000];
static uint8_t out[BATCH][32];
static uint8_t long_out[4][400];
static const uint8_t *messages[BATCH];
static size_t even[BATCH], uneven[BATCH];
static sha3pipe_hasher kmac, hmac;
static const sha3pipe_parameters keyed = {secret, sizeof secret, NULL, 0, 0};

#define OK(call) CHECK((call) == 0)

// Every call that takes a key, or one of ML-KEM's secrets.
#define KEYED_CALLS(CALL)                                                                        \
    CALL(init_kmac, OK(sha3pipe_init(&kmac, "kmac256", &keyed, 32)))                             \
    CALL(init_hmac, OK(sha3pipe_init(&hmac, "hmac-sha3-512", &keyed, 64)))                       \
    CALL(init_of_null, CHECK(sha3pipe_init(NULL, "kmac128", &keyed, 32) == SHA3PIPE_ERROR_NULL)) \
    CALL(short_update, OK(sha3pipe_update(&kmac, message, 167)))                                 \
    CALL(long_update, OK(sha3pipe_update(&hmac, message, sizeof message)))                       \
    CALL(final_kmac, OK(sha3pipe_final(&kmac, *out, 32)))                                        \
    CALL(final_hmac, OK(sha3pipe_final(&hmac, *out, 32)))                                        \
    CALL(even_kmacs, OK(sha3pipe_hash_suffixes(&kmac, messages, even, BATCH, *out, 32)))         \
    CALL(uneven_kmacs, OK(sha3pipe_hash_suffixes(&kmac, messages, uneven, BATCH, *out, 32)))     \
    CALL(uneven_hmacs, OK(sha3pipe_hash_suffixes(&hmac, messages, uneven, BATCH, *out, 32)))     \
    CALL(mlkem_h, mlk_sha3_256(*long_out, secret, sizeof secret))                                \
    CALL(mlkem_g, mlk_sha3_512(*long_out, secret, 64))                                           \
    CALL(mlkem_prf, mlk_shake256(*long_out, 192, secret, 33))                                    \
    CALL(mlkem_four_prfs, mlk_shake256x4(long_out[0], long_out[1], long_out[2], long_out[3], 192, \
                                         secret, secret + 1, secret + 2, secret + 3, 33))

#ifdef ZEROIZE
static sha3pipe_xof xof;
static sha3pipe_xof_x4 xof_x4;
static const uint8_t *const secrets[4] = {secret, secret + 1, secret + 2, secret + 3};
static uint8_t *const outputs[4] = {long_out[0], long_out[1], long_out[2], long_out[3]};

static void stream(void) {
    static sha3pipe_hasher shake;
    OK(sha3pipe_init(&shake, "shake256", NULL, 32));
    OK(sha3pipe_update(&shake, secret, sizeof secret));
    OK(sha3pipe_final_xof(&shake, &xof));
}

#define UNKEYED_CALLS(CALL)                                                             \
    CALL(by_name, OK(sha3pipe_hash("kt128", secret, sizeof secret, *out, 32)))          \
    CALL(keccak, OK(sha3pipe_keccak256(secret, sizeof secret, *out)))                   \
    CALL(shake, OK(sha3pipe_shake128(secret, sizeof secret, *long_out, 400)))           \
    CALL(chunks, OK(sha3pipe_hash_chunks("sha3-256", secret, 10, BATCH, *out, 32)))     \
    CALL(final_xof, stream())                                                           \
    CALL(absorb, OK(sha3pipe_shake256_absorb(&xof, secret, sizeof secret)))             \
    CALL(squeeze, OK(sha3pipe_squeeze(&xof, *long_out, 400)))                           \
    CALL(absorb_x4, OK(sha3pipe_shake256_absorb_x4(&xof_x4, secrets, 200)))             \
    CALL(squeeze_x4, OK(sha3pipe_squeeze_x4(&xof_x4, outputs, 400)))
#else
#define UNKEYED_CALLS(CALL)
#endif

#define DEFINE(name, call) \
    static void name(void) { call; }
KEYED_CALLS(DEFINE)
UNKEYED_CALLS(DEFINE)

#define ROW(name, call) {#name, name},
static const struct call {
    const char *name;
    void (*run)(void);
} CALLS[] = {KEYED_CALLS(ROW) UNKEYED_CALLS(ROW)};

static void copy_a_hasher(void) {
    volatile sha3pipe_hasher copy = kmac;
    (void)copy;
}

static _Alignas(4096) uint64_t stack[STACK_WORDS];
// The words of the stack that lie below the thread's own data.
static size_t dead_words;

static void *start(void *call) {
    // Keeps what the thread does as it ends from overwriting the call's frames.
    volatile uint8_t gap[8192];
    gap[0] = 0;
    dead_words = ((uintptr_t)gap - (uintptr_t)stack) / sizeof *stack;
    ((const struct call *)call)->run();
    gap[1] = 0;
    return NULL;
}

static void run_under_secret(const struct call *call, uint8_t seed) {
    OK(sha3pipe_shake128(&seed, 1, secret, sizeof secret));
    OK(sha3pipe_init(&kmac, "kmac128", &keyed, 32));
    OK(sha3pipe_init(&hmac, "hmac-sha3-256", &keyed, 32));
#ifdef ZEROIZE
    absorb();
    absorb_x4();
#endif
    memset(stack, 0, sizeof stack);
    pthread_attr_t attributes;
    pthread_t thread;
    OK(pthread_attr_init(&attributes));
    OK(pthread_attr_setstack(&attributes, stack, sizeof stack));
    OK(pthread_create(&thread, &attributes, start, (void *)call));
    OK(pthread_join(thread, NULL));
}

static size_t words_left_by(const struct call *call) {
    static uint64_t first[STACK_WORDS];
    // The first run binds the symbols of shared libraries.
    run_under_secret(call, 0);
    run_under_secret(call, 1);
    memcpy(first, stack, sizeof stack);
    run_under_secret(call, 2);
    size_t words = 0;
    for (size_t at = 0; at < dead_words; at++) words += first[at] != stack[at];
    return words;
}

int main(void) {
    for (size_t at = 0; at < BATCH; at++) {
        messages[at] = message;
        even[at] = 203;
        uneven[at] = 1 + 41 * at;
    }
    const struct call control = {"control", copy_a_hasher};
    CHECK(words_left_by(&control) >= 25);

    int leaks = 0;
    for (size_t at = 0; at < COUNT(CALLS); at++) {
        size_t words = words_left_by(&CALLS[at]);
        if (words > STRAY_WORDS) {
            fprintf(stderr, "%s leaves %zu words\n", CALLS[at].name, words);
            leaks++;
        }
    }
    CHECK(leaks == 0);
    printf("%zu calls leave no secret on the stack\n", COUNT(CALLS));
    return 0;
}
