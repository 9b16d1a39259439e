// What the test programs share.
#include <stdio.h>
#include <stdlib.h>

#define CHECK(holds)                                                        \
    do {                                                                    \
        if (!(holds)) {                                                     \
            fprintf(stderr, "%s:%d: not %s\n", __FILE__, __LINE__, #holds); \
            exit(1);                                                        \
        }                                                                   \
    } while (0)

#define COUNT(array) (sizeof(array) / sizeof *(array))
