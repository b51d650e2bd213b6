/* Numbrawler's tables and measures, in metres and seconds. The arena's lower left corner is the origin. */
#ifndef NUMB_CONTENT_H
#define NUMB_CONTENT_H

#include <scrapcore/math2d.h>

enum {
    NUMB_WIDTH = 32, /* Tiles of 1 m, the border included. */
    NUMB_HEIGHT = 18,
    NUMB_MAX_RANK = 9,
    NUMB_MAX_ENEMIES = 64,
    NUMB_MAX_SHOTS = 192,
    NUMB_MAX_BLOCKS = 8,
    NUMB_BUMPERS = 4,
    NUMB_ARENA_COUNT = 3,
    NUMB_HEARTS = 5
};

#define NUMB_PEM_RADIUS 0.4f
#define NUMB_BUMPER_RADIUS 0.6f
#define NUMB_HOOK_RANGE 13.0f
#define NUMB_GHOST_RANGE 7.0f /* Of its field of vision. */
#define NUMB_GHOST_HALF_ANGLE 0.9f
#define NUMB_SLASH_RANGE 1.7f /* From a duellist's centre to Pem's edge, as are the next two. */
#define NUMB_PULL_RANGE 7.0f
#define NUMB_STOMP_RANGE 4.0f
#define NUMB_STEAL_RANGE 3.5f       /* Within which a magnet takes a thrown enemy. */
#define NUMB_BURST_RANGE 5.0f       /* Within which a thrown king strips shields. */
#define NUMB_GUARD_HALF_ANGLE 1.05f /* Of a king's tower shield. */

/* An enemy's kind is its rank. */
enum {
    NUMB_BLOB = 1,
    NUMB_SPINNER,
    NUMB_BOULDER,
    NUMB_GHOST,
    NUMB_DUELLIST,
    NUMB_HIVE,
    NUMB_SNIPER,
    NUMB_MAGNET,
    NUMB_KING
};

typedef struct numb_kind {
    const char *name;
    const char *advice; /* One sentence for the player. */
    float radius, speed, turn_rate;
    uint32_t shields;
} numb_kind;

/* By rank; row 0 is empty. */
extern const numb_kind numb_kinds[NUMB_MAX_RANK + 1];

/* Solid tiles, from the lower left one. */
typedef struct numb_block {
    uint8_t x, y, width, height;
} numb_block;

typedef struct numb_arena {
    const char *name;
    uint32_t block_count;
    numb_block blocks[NUMB_MAX_BLOCKS];
    scrap_vec2 bumpers[NUMB_BUMPERS];
} numb_arena;

extern const numb_arena numb_arenas[NUMB_ARENA_COUNT];

/* True for the border, a block, and all beyond the border. */
bool numb_is_wall(const numb_arena *arena, int32_t x, int32_t y);

/* Scenes 0 to 8 show the ranks 1 to 9. */
enum {
    NUMB_SCENE_THROW = NUMB_MAX_RANK,
    NUMB_SCENE_CROWD,
    NUMB_SCENE_COUNT,
    NUMB_WHOLE_GAME = NUMB_SCENE_COUNT
};

extern const char *const numb_scene_names[NUMB_SCENE_COUNT];

#endif
