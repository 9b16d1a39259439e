// Compiled twice: the same mlkem-native, on one SHA-3 or the other.
#include "kem.h"

#define MLK_CONFIG_FILE <config.h>
#include <ml_kem/mlkem/mlkem_native_bcm.c>

#define PASTE(set, name) mlkem##set##_##name
#define NAME(set, name) PASTE(set, name)

#ifdef ON_SHA3PIPE
#define KEM on_sha3pipe
#else
#define KEM on_aws_lc
#endif

const struct kem KEM = {NAME(MLK_CONFIG_PARAMETER_SET, keypair_derand),
                        NAME(MLK_CONFIG_PARAMETER_SET, enc_derand),
                        NAME(MLK_CONFIG_PARAMETER_SET, dec)};
