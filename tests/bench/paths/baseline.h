// A textbook A*: a binary heap, the octile distance, eight neighbours and no cut corners.
#ifndef BENCH_PATHS_BASELINE_H
#define BENCH_PATHS_BASELINE_H

#include "maps.h"

// The cost from one open cell of a map to another, or -1. Nothing is allocated or cleared between searches.
double baseline_search(const uint8_t *costs, uint32_t start, uint32_t goal);

#endif
