// Every function of sha3pipe.h, against AWS-LC's SHA-3 and the standards' examples. Buffers are
// allocated at their exact sizes, so that the sanitizers and Valgrind see each byte too many.
#include "check.h"
#include <../keccak/internal.h>
#include <sha/internal.h>
#include <sha3pipe.h>
#include <string.h>

// Also checks that the call allocates nothing.
#define RETURNS(code, call)           \
    do {                              \
        size_t before = allocations;  \
        CHECK((call) == (code));      \
        CHECK(allocations == before); \
    } while (0)
#define OK(call) RETURNS(0, call)
#define FAILS(error, call) RETURNS(SHA3PIPE_ERROR_##error, call)

static volatile size_t allocations;

// The address sanitizer calls this.
void __sanitizer_malloc_hook(const volatile void *memory, size_t size) {
    (void)memory;
    (void)size;
    allocations++;
}

// Around the ends of the blocks of 72, 136 and 168 bytes.
static const size_t LENGTHS[] = {0, 1, 34, 71, 72, 135, 136, 137, 167, 168, 169, 504, 1000};

// Different bytes at each call, and null for none.
static uint8_t *bytes(size_t length) {
    static uint32_t seed = 1;
    uint8_t *buffer = length ? malloc(length) : NULL;
    for (size_t at = 0; at < length; at++) {
        seed = seed * 1664525 + 1013904223;
        buffer[at] = (uint8_t)(seed >> 24);
    }
    return buffer;
}

// Whether `got` is AWS-LC's output, from its byte `skip` on.
static int is_right(const char *name, const uint8_t *message, size_t length, const uint8_t *got,
                    size_t skip, size_t got_length) {
    uint8_t expected[2048];
    const uint8_t *input = length ? message : expected;
    if (!strcmp(name, "sha3-224")) SHA3_224(input, length, expected);
    else if (!strcmp(name, "sha3-256")) SHA3_256(input, length, expected);
    else if (!strcmp(name, "sha3-384")) SHA3_384(input, length, expected);
    else if (!strcmp(name, "sha3-512")) SHA3_512(input, length, expected);
    else if (!strcmp(name, "shake128")) SHAKE128(input, length, expected, skip + got_length);
    else if (!strcmp(name, "shake256")) SHAKE256(input, length, expected, skip + got_length);
    else Keccak256(input, length, expected);
    return got_length == 0 || memcmp(got, expected + skip, got_length) == 0;
}

static int is_hex(const uint8_t *got, const char *hex) {
    for (unsigned byte; sscanf(hex, "%2x", &byte) == 1; hex += 2)
        if (*got++ != byte) return 0;
    return 1;
}

static const struct {
    const char *name;
    size_t size;
    int (*fixed)(const uint8_t *, size_t, uint8_t *);
} ALGORITHMS[] = {{"sha3-224", 28, NULL}, {"sha3-256", 32, sha3pipe_sha3_256},
                  {"sha3-384", 48, NULL}, {"sha3-512", 64, sha3pipe_sha3_512},
                  {"keccak-256", 32, sha3pipe_keccak256},
                  {"shake128", 0, NULL},  {"shake128", 5, NULL}, {"shake256", 300, NULL}};

static void one_message_whole_and_in_pieces(size_t algorithm, size_t length) {
    const char *name = ALGORITHMS[algorithm].name;
    size_t size = ALGORITHMS[algorithm].size;
    size_t cut = length / 3;
    uint8_t *message = bytes(length);
    uint8_t *whole = bytes(size);
    uint8_t *pieces = bytes(size);
    uint8_t *direct = bytes(size);
    OK(sha3pipe_hash(name, message, length, whole, size));
    CHECK(is_right(name, message, length, whole, 0, size));
    if (ALGORITHMS[algorithm].fixed) {
        OK(ALGORITHMS[algorithm].fixed(message, length, direct));
        CHECK(is_right(name, message, length, direct, 0, size));
    }

    sha3pipe_hasher first;
    sha3pipe_hasher *copy = malloc(sizeof *copy);
    OK(sha3pipe_init(&first, name, NULL, size));
    OK(sha3pipe_update(&first, message, cut));
    *copy = first;
    OK(sha3pipe_final(&first, pieces, size));
    CHECK(is_right(name, message, cut, pieces, 0, size));
    OK(sha3pipe_update(copy, length ? message + cut : NULL, length - cut));
    OK(sha3pipe_final(copy, pieces, size));
    CHECK(is_right(name, message, length, pieces, 0, size));
    for (size_t at = 0; at < sizeof *copy; at++) CHECK(((uint8_t *)copy)[at] == 0);
    free(message);
    free(whole);
    free(pieces);
    free(direct);
    free(copy);
}

static void batches(size_t algorithm, size_t count) {
    const char *name = ALGORITHMS[algorithm].name;
    size_t size = ALGORITHMS[algorithm].size;
    const uint8_t **messages = (const uint8_t **)bytes(count * sizeof *messages);
    size_t *lengths = (size_t *)bytes(count * sizeof *lengths);
    uint8_t *digests = bytes(count * size);
    for (size_t i = 0; i < count; i++) {
        lengths[i] = LENGTHS[i % COUNT(LENGTHS)];
        messages[i] = bytes(lengths[i]);
    }
    OK(sha3pipe_hash_many(name, messages, lengths, count, digests, size));
    for (size_t i = 0; size && i < count; i++)
        CHECK(is_right(name, messages[i], lengths[i], digests + i * size, 0, size));

    sha3pipe_hasher hasher;
    uint8_t joined[1024] = "tag";
    OK(sha3pipe_init(&hasher, name, NULL, size));
    OK(sha3pipe_update(&hasher, joined, 3));
    OK(sha3pipe_hash_suffixes(&hasher, messages, lengths, count, digests, size));
    for (size_t i = 0; size && i < count; i++) {
        if (lengths[i]) memcpy(joined + 3, messages[i], lengths[i]);
        CHECK(is_right(name, joined, 3 + lengths[i], digests + i * size, 0, size));
    }

    for (size_t record = 1; record <= 65; record += 64) {
        uint8_t *records = bytes(count * record);
        OK(sha3pipe_hash_chunks(name, records, record, count, digests, size));
        for (size_t i = 0; size && i < count; i++)
            CHECK(is_right(name, records + i * record, record, digests + i * size, 0, size));
        free(records);
    }
    for (size_t i = 0; i < count; i++) free((void *)messages[i]);
    free(messages);
    free(lengths);
    free(digests);
}

static void shake_alone_and_four_ways(int is_128, size_t length, size_t size) {
    const char *name = is_128 ? "shake128" : "shake256";
    const uint8_t *in[4];
    uint8_t *out[4];
    for (int i = 0; i < 4; i++) {
        in[i] = bytes(length);
        out[i] = bytes(size);
    }

    OK((is_128 ? sha3pipe_shake128 : sha3pipe_shake256)(in[1], length, out[0], size));
    CHECK(is_right(name, in[1], length, out[0], 0, size));
    OK((is_128 ? sha3pipe_shake128_x4 : sha3pipe_shake256_x4)(in, length, out, size));
    for (int i = 0; i < 4; i++) CHECK(is_right(name, in[i], length, out[i], 0, size));

    sha3pipe_hasher hasher;
    sha3pipe_xof streamed;
    sha3pipe_xof *absorbed = malloc(sizeof *absorbed);
    sha3pipe_xof_x4 *four = malloc(sizeof *four);
    OK((is_128 ? sha3pipe_shake128_absorb : sha3pipe_shake256_absorb)(absorbed, in[2], length));
    OK((is_128 ? sha3pipe_shake128_absorb_x4 : sha3pipe_shake256_absorb_x4)(four, in, length));
    OK(sha3pipe_init(&hasher, name, NULL, 0));
    OK(sha3pipe_update(&hasher, in[3], length));
    OK(sha3pipe_final_xof(&hasher, &streamed));
    for (size_t read = 0; read < 2; read++) {
        OK(sha3pipe_squeeze(absorbed, out[0], size));
        CHECK(is_right(name, in[2], length, out[0], read * size, size));
        OK(sha3pipe_squeeze(&streamed, out[0], size));
        CHECK(is_right(name, in[3], length, out[0], read * size, size));
        OK(sha3pipe_squeeze_x4(four, out, size));
        for (int i = 0; i < 4; i++) CHECK(is_right(name, in[i], length, out[i], read * size, size));
    }
    for (int i = 0; i < 4; i++) {
        free((void *)in[i]);
        free(out[i]);
    }
    free(absorbed);
    free(four);
}

static void gives(const char *name, sha3pipe_parameters parameters, const void *message,
                  size_t length, const char *hex) {
    sha3pipe_hasher hasher;
    uint8_t digest[32];
    OK(sha3pipe_init(&hasher, name, &parameters, 32));
    OK(sha3pipe_update(&hasher, message, length));
    OK(sha3pipe_final(&hasher, digest, 32));
    CHECK(is_hex(digest, hex));
}

// Sample 2 of NIST's KMAC, sample 1 of its ParallelHash, and RFC 9861's first customized KT128.
static void parameters_reach_the_algorithm(void) {
    uint8_t key[32];
    uint8_t blocks[24];
    for (uint8_t at = 0; at < 32; at++) key[at] = (uint8_t)(0x40 + at);
    for (uint8_t at = 0; at < 24; at++) blocks[at] = (uint8_t)(at / 8 * 16 + at % 8);
    gives("KMAC_128", (sha3pipe_parameters){key, 32, (const uint8_t *)"My Tagged Application", 21, 0},
          blocks, 4, "3b1fba963cd8b0b59e8c1a6d71888b7143651af8ba0a7070c0979e2811324aa5");
    gives("parallelhash128", (sha3pipe_parameters){.block_size = 8}, blocks, 24,
          "ba8dc1d1d979331d3f813603c67f72609ab5e44b94a0b8f9af46514454a2b4f5");
    gives("kt128", (sha3pipe_parameters){.customization = blocks, .customization_length = 1}, NULL, 0,
          "fab658db63e94a246188bf7af69a133045f46ee984c56e3c3328caaf1aa1a583");
}

static void one_digest_may_replace_its_message(void) {
    const uint8_t message[64] = {1};
    uint8_t buffer[64];

    memcpy(buffer, message, 64);
    OK(sha3pipe_sha3_512(buffer, 64, buffer));
    CHECK(is_right("sha3-512", message, 64, buffer, 0, 64));

    memcpy(buffer, message, 64);
    OK(sha3pipe_shake256(buffer, 64, buffer, 64));
    CHECK(is_right("shake256", message, 64, buffer, 0, 64));

    memcpy(buffer, message, 64);
    OK(sha3pipe_hash("sha3-256", buffer, 64, buffer + 5, 32));
    CHECK(is_right("sha3-256", message, 64, buffer + 5, 0, 32));
}

static void bad_arguments_change_nothing(void) {
    uint8_t in[64] = {0};
    uint8_t out[128] = {0};
    const uint8_t *good[4] = {in, in, in, in};
    const uint8_t *null[4] = {in, in, in, NULL};
    const uint8_t *inside[4] = {in, in, in, out + 127};
    uint8_t *apart[4] = {out, out + 32, out + 64, out + 96};
    uint8_t *lacking[4] = {out, out + 32, out + 64, NULL};
    size_t lengths[4] = {1, 1, 1, 1};
    size_t endless[4] = {1, 1, 1, SIZE_MAX};

    FAILS(NULL, sha3pipe_hash(NULL, in, 1, out, 32));
    FAILS(NULL, sha3pipe_hash("sha3-256", NULL, 1, out, 32));
    FAILS(NULL, sha3pipe_sha3_256(in, 1, NULL));
    FAILS(NULL, sha3pipe_shake128(in, 1, NULL, 1));
    FAILS(ALGORITHM, sha3pipe_hash("md5", in, 1, out, 32));
    FAILS(ALGORITHM, sha3pipe_hash("sha3-256\xff", in, 1, out, 32));
    FAILS(DIGEST_LENGTH, sha3pipe_hash("sha3-256", in, 1, out, 31));
    FAILS(KEY, sha3pipe_hash("kmac128", in, 1, out, 32));
    FAILS(TOO_LONG, sha3pipe_keccak256(in, SIZE_MAX, out));

    FAILS(NULL, sha3pipe_hash_many("sha3-256", NULL, lengths, 4, out, 32));
    FAILS(NULL, sha3pipe_hash_many("sha3-256", good, NULL, 4, out, 32));
    FAILS(NULL, sha3pipe_hash_many("sha3-256", good, lengths, 4, NULL, 32));
    FAILS(NULL, sha3pipe_hash_many("sha3-256", null, lengths, 4, out, 32));
    FAILS(TOO_LONG, sha3pipe_hash_many("sha3-256", good, endless, 4, out, 32));
    FAILS(TOO_LONG, sha3pipe_hash_many("sha3-256", good, lengths, SIZE_MAX / 32 + 2, out, 32));
    FAILS(OVERLAP, sha3pipe_hash_many("sha3-256", inside, lengths, 4, out, 32));
    FAILS(OVERLAP, sha3pipe_hash_many("shake128", good, lengths, 4, (uint8_t *)lengths, 8));
    FAILS(NULL, sha3pipe_hash_chunks("sha3-256", NULL, 1, 4, out, 32));
    FAILS(RECORD_LENGTH, sha3pipe_hash_chunks("sha3-256", in, 0, 4, out, 32));
    FAILS(TOO_LONG, sha3pipe_hash_chunks("sha3-256", in, SIZE_MAX / 4 + 2, 4, out, 32));
    FAILS(OVERLAP, sha3pipe_hash_chunks("sha3-256", out, 64, 2, out, 32));

    sha3pipe_hasher hasher = {{0}};
    sha3pipe_xof xof = {{0}};
    sha3pipe_xof_x4 four = {{0}};
    FAILS(STATE, sha3pipe_update(&hasher, in, 1));
    FAILS(STATE, sha3pipe_hash_suffixes(&hasher, good, lengths, 4, out, 32));
    FAILS(STATE, sha3pipe_squeeze(&xof, out, 1));
    FAILS(STATE, sha3pipe_squeeze_x4(&four, apart, 1));
    FAILS(NULL, sha3pipe_init(NULL, "sha3-256", NULL, 32));
    FAILS(NULL, sha3pipe_update(NULL, in, 1));
    FAILS(NULL, sha3pipe_final(NULL, out, 32));
    FAILS(NULL, sha3pipe_squeeze(NULL, out, 1));
    FAILS(NULL, sha3pipe_wipe(NULL, 1));
    FAILS(NULL, sha3pipe_init(&hasher, "kmac128", &(sha3pipe_parameters){.key_length = 1}, 32));
    FAILS(PARAMETER, sha3pipe_init(&hasher, "sha3-256", &(sha3pipe_parameters){.key = in}, 32));
    FAILS(PARAMETER, sha3pipe_init(&hasher, "kt128", &(sha3pipe_parameters){.block_size = 8}, 32));

    FAILS(DIGEST_LENGTH, sha3pipe_init(&hasher, "kmac128", &(sha3pipe_parameters){.key = in}, 3));
    OK(sha3pipe_init(&hasher, "kmac128", &(sha3pipe_parameters){.key = in}, 32));
    FAILS(NOT_XOF, sha3pipe_final_xof(&hasher, &xof));
    OK(sha3pipe_init(&hasher, "shake128", NULL, 32));
    FAILS(NULL, sha3pipe_final_xof(&hasher, NULL));
    FAILS(NULL, sha3pipe_final(&hasher, NULL, 32));
    FAILS(DIGEST_LENGTH, sha3pipe_final(&hasher, out, 31));
    FAILS(DIGEST_LENGTH, sha3pipe_hash_suffixes(&hasher, good, lengths, 4, out, 31));
    FAILS(OVERLAP, sha3pipe_final(&hasher, (uint8_t *)&hasher, 32));
    OK(sha3pipe_final(&hasher, in, 32));
    CHECK(is_right("shake128", NULL, 0, in, 0, 32));
    FAILS(STATE, sha3pipe_final(&hasher, out, 32));

    FAILS(NULL, sha3pipe_shake128_absorb(NULL, in, 1));
    FAILS(NULL, sha3pipe_shake128_absorb_x4(&four, null, 1));
    FAILS(NULL, sha3pipe_shake256_x4(NULL, 1, apart, 1));
    FAILS(OVERLAP, sha3pipe_shake256_x4(inside, 1, apart, 32));
    OK(sha3pipe_shake128_absorb_x4(&four, NULL, 0));
    OK(sha3pipe_squeeze_x4(&four, NULL, 0));
    FAILS(NULL, sha3pipe_squeeze_x4(&four, lacking, 1));
    FAILS(OVERLAP, sha3pipe_squeeze_x4(&four, apart, 33));
    OK(sha3pipe_wipe(&four, sizeof four));
    FAILS(STATE, sha3pipe_squeeze_x4(&four, apart, 1));

    for (size_t at = 0; at < sizeof out; at++) CHECK(out[at] == 0);
    for (int code = SHA3PIPE_ERROR_RECORD_LENGTH; code <= 0; code++)
        CHECK(strcmp(sha3pipe_strerror(code), sha3pipe_strerror(1)) != 0);
}

int main(void) {
    const size_t counts[] = {0, 1, 5, 17, 513};
    for (size_t algorithm = 0; algorithm < COUNT(ALGORITHMS); algorithm++) {
        for (size_t i = 0; i < COUNT(LENGTHS); i++) one_message_whole_and_in_pieces(algorithm, LENGTHS[i]);
        for (size_t i = 0; i < COUNT(counts); i++) batches(algorithm, counts[i]);
    }
    for (size_t input = 0; input < COUNT(LENGTHS); input++) {
        for (size_t output = 0; output < COUNT(LENGTHS); output++) {
            for (int is_128 = 0; is_128 <= 1; is_128++)
                shake_alone_and_four_ways(is_128, LENGTHS[input], LENGTHS[output]);
        }
    }
    parameters_reach_the_algorithm();
    one_digest_may_replace_its_message();
    bad_arguments_change_nothing();
#ifdef __SANITIZE_ADDRESS__
    CHECK(allocations > 0);
#endif
    puts("sha3pipe.h: all checks pass");
    return 0;
}
