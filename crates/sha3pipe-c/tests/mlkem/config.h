// AWS-LC's configuration of mlkem-native, with our two headers in place of its own on request.
#include <ml_kem/mlkem_native_config.h>

#define MLK_CONFIG_MULTILEVEL_WITH_SHARED
#define MLK_CONFIG_MONOBUILD_KEEP_SHARED_HEADERS
#define MLK_CONFIG_NO_RANDOMIZED_API

#ifdef ON_SHA3PIPE
#undef MLK_CONFIG_FIPS202_CUSTOM_HEADER
#undef MLK_CONFIG_FIPS202X4_CUSTOM_HEADER
#define MLK_CONFIG_FIPS202_CUSTOM_HEADER <sha3pipe/mlkem/fips202.h>
#define MLK_CONFIG_FIPS202X4_CUSTOM_HEADER <sha3pipe/mlkem/fips202x4.h>
#endif
