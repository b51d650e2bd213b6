/* The command line of a program that plays a scene and prints its hash. */
#ifndef TESTS_DETERMINISM_OPTIONS_H
#define TESTS_DETERMINISM_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

/* Only `ticks` may change the hash. */
typedef struct hash_options {
    uint32_t isa, workers, ticks;
    bool restore; /* Move into a fresh sim now and then. */
} hash_options;

/* Ends the program after --list-isas, and after a mistake. */
hash_options read_hash_options(int count, char **arguments, uint32_t default_ticks);

#endif
