// The system has no C library. This is all that the generated headers need of one.
#define static_assert _Static_assert
