/* Named like the public header, as some of the library's own are. */
#ifndef TESTS_ABI_PRIVATE_SAMPLE_H
#define TESTS_ABI_PRIVATE_SAMPLE_H

#include <stdint.h>

struct scrap_sample {
#ifdef OPAQUE_CHANGED
    double earlier;
#endif
    int32_t count;
};

#endif
