/* A small game for the netcode's suites: ships that tow crates, and a board with every type of field. */
#ifndef TESTS_NET_YARD_H
#define TESTS_NET_YARD_H

#include "support.h"

#include <scrapcore/scrapcore.h>

enum {
    YARD_SEATS = 4,
    YARD_CRATES = 256,
    CRATE_TYPES = 3,
    POST_USER = 77,
    CUE_HOOK = 1,
    CUE_BELL
};

typedef struct yard_input {
    int8_t x, y;
    uint8_t hook; /* Held: tow the nearest crate. */
    uint8_t drop; /* Held: leave a crate behind on each tick. */
    uint8_t cargo[46];
} yard_input;

typedef struct ship {
    scrap_body_id body;
    scrap_tether_id tether;
    float fuel_used;
} ship;

typedef struct crate {
    scrap_body_id body;
    scrap_tether_id chain;
    uint32_t type, number;
} crate;

typedef struct board {
    uint64_t u64;
    int64_t i64;
    uint32_t u32;
    int32_t i32;
    uint16_t u16;
    int16_t i16;
    uint8_t u8;
    int8_t i8;
    char text[10];
    float exact, rounded;
    scrap_item_id prize;
    scrap_body_id target;
    uint32_t has_post; /* Scenery: a body that each side makes for itself. */
    uint32_t bulk[750];
    scrap_body_id post;
} board;

typedef struct yard {
    test_heap heap;
    scrap_sim *sim;
    scrap_world *world;
    ship *ships;
    board *board;
    scrap_pool *crates, *comets; /* Both of crates; the comets are interpolated. */
    scrap_replica *replica;
} yard;

/* The yard must not move afterwards. */
void open_yard(yard *game, const char *name, uint32_t version);

/* Also checks that nothing has leaked. */
void close_yard(yard *game);

void yard_move(void *user, const void *inputs);
void yard_build_post(void *user);
ship *add_ship(yard *game, uint32_t seat, scrap_vec2 position);
scrap_item_id add_crate(yard *game, scrap_pool *pool, uint32_t number, scrap_vec2 position);
void remove_crate(yard *game, scrap_item_id id);
crate *find_crate(const scrap_pool *pool, uint32_t number);

#endif
