/* For tests that a failed call says what is wrong and changes nothing. */
#ifndef TESTS_PHYSICS_BENCH_H
#define TESTS_PHYSICS_BENCH_H

#include "scene.h"

/* A world with one of everything, and its hash. */
typedef struct bench {
    scrap_world *world;
    scrap_body_id body, other;
    scrap_shape_id shape;
    scrap_tether_id tether;
    scrap_joint_id joint;
    scrap_force_field_id field;
    uint64_t hash;
} bench;

bench fill_bench(scrap_world *world);

/* The call gives `result`, its sentence contains `word`, and the hash is still the bench's. */
#define expect_failure(b, call, result, word) check_failure(b, call, result, word, __FILE__, __LINE__)
#define expect_bad(b, call, word) expect_failure(b, call, SCRAP_ERROR_ARGUMENT, word)
#define expect_full(b, call, word) expect_failure(b, call, SCRAP_ERROR_FULL, word)
void check_failure(const bench *b, scrap_result got, scrap_result result, const char *word, const char *file,
                   int line);

#endif
