#include "maps.h"

#include "support.h"

#include <stdlib.h>
#include <string.h>

enum {
    DOOR = 8
};

// Square chambers with walls one cell thick.
typedef struct plan {
    uint8_t *costs;
    scrap_rng *random;
    uint32_t width, count; // Of one chamber, and chambers along a side.
} plan;

static void carve(const plan *p, uint32_t left, uint32_t bottom, uint32_t width, uint32_t height) {
    for (uint32_t y = bottom; y < bottom + height; y++)
        memset(p->costs + y * MAP_SIDE + left, 1, width);
}

// Between a chamber and the one to its right, or the one above.
static void open_door(const plan *p, uint32_t chamber, bool upwards) {
    uint32_t left = chamber % p->count * (p->width + 1), bottom = chamber / p->count * (p->width + 1);
    uint32_t offset = scrap_rng_below(p->random, p->width - DOOR + 1);
    if (upwards)
        carve(p, left + offset, bottom + p->width, DOOR, 1);
    else
        carve(p, left + p->width, bottom + offset, 1, DOOR);
}

// A random walk that backs up at dead ends, and so joins every chamber.
static void join_all(const plan *p) {
    uint32_t total = p->count * p->count, depth = 1;
    uint32_t *stack = allocate(total, sizeof *stack);
    bool *joined = allocate(total, sizeof *joined);
    joined[0] = true;
    while (depth > 0) {
        uint32_t at = stack[depth - 1], x = at % p->count, y = at / p->count, choices[4], count = 0;
        const uint32_t around[] = {x > 0 ? at - 1 : at, x + 1 < p->count ? at + 1 : at,
                                   y > 0 ? at - p->count : at, y + 1 < p->count ? at + p->count : at};
        for (uint32_t i = 0; i < 4; i++) {
            if (!joined[around[i]])
                choices[count++] = around[i];
        }
        if (count == 0) {
            depth--;
            continue;
        }
        uint32_t next = choices[scrap_rng_below(p->random, count)];
        open_door(p, next < at ? next : at, next % p->count == x);
        joined[next] = true;
        stack[depth++] = next;
    }
    free(stack);
    free(joined);
}

static plan make_chambers(uint8_t *costs, scrap_rng *random, uint32_t width) {
    plan p = {costs, random, width, MAP_SIDE / (width + 1)};
    memset(costs, 0, MAP_CELLS);
    for (uint32_t i = 0; i < p.count * p.count; i++)
        carve(&p, i % p.count * (width + 1), i / p.count * (width + 1), width, width);
    join_all(&p);
    return p;
}

void make_rooms(uint8_t *costs, scrap_rng *random) {
    plan p = make_chambers(costs, random, 31);
    for (uint32_t y = 0; y < p.count; y++) {
        for (uint32_t x = 0; x < p.count; x++) {
            if (x + 1 < p.count && scrap_rng_chance(random, 0.5f))
                open_door(&p, y * p.count + x, false);
            if (y + 1 < p.count && scrap_rng_chance(random, 0.5f))
                open_door(&p, y * p.count + x, true);
        }
    }
}

void make_maze(uint8_t *costs, scrap_rng *random) {
    make_chambers(costs, random, DOOR);
}
