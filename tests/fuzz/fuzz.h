/* What the fuzz targets share. Each is linked with libFuzzer, or with replay.c to run its corpus as a test.
 */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <scrapcore/core.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition)                                                                                   \
    ((condition) ? (void)0 : ((void)fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

/* A logger that counts its sentences in the uint32_t at `user`. */
static inline void count_problem(void *user, scrap_result result, const char *message) {
    REQUIRE(result != SCRAP_OK && strlen(message) > 0);
    ++*(uint32_t *)user;
}

#endif
