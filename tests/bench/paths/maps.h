// The maps of the path benchmark: a cost of 1 for each open cell and 0 for each wall, row by row.
#ifndef BENCH_PATHS_MAPS_H
#define BENCH_PATHS_MAPS_H

#include <scrapcore/random.h>

enum {
    MAP_SIDE = 512,
    MAP_CELLS = MAP_SIDE * MAP_SIDE
};

// Rooms 31 cells wide. Doors 8 cells wide join them all, and any wall has an even chance of a further one.
void make_rooms(uint8_t *costs, scrap_rng *random);

// Corridors 8 cells wide, with one way between any two places.
void make_maze(uint8_t *costs, scrap_rng *random);

#endif
