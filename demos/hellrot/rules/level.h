/* A level is a list of pieces, one for each row of its file in assets/levels. The files are also compiled in.
 *
 *     for (uint32_t i = 0; i < level->count; i++) {
 *         hell_triangle faces[HELL_MAX_PIECE_TRIANGLES];
 *         if (hell_piece_is_drawn(&level->pieces[i]))
 *             draw(faces, hell_piece_triangles(&level->pieces[i], faces), level->pieces[i].material);
 *     }
 */
#ifndef HELL_LEVEL_H
#define HELL_LEVEL_H

#include <scrapcore/math3d.h>

enum {
    HELL_LEVEL_FORMAT = 1,
    HELL_MAX_PIECES = 2048,
    HELL_MAX_PIECE_TRIANGLES = 400,
    HELL_MAX_LIFTS = 16,
    HELL_MAX_RAILS = 4,
    HELL_MAX_RAIL_POINTS = 64,
    HELL_MAX_PICKUPS = 16
};

typedef enum hell_level_id {
    HELL_TUTORIAL_1,
    HELL_TUTORIAL_2,
    HELL_TUTORIAL_3,
    HELL_ARENA_1,
    HELL_ARENA_2,
    HELL_LEVEL_COUNT
} hell_level_id;

typedef enum hell_piece_kind {
    /* Shapes, which have triangles. `at` is the middle of the base, and the front is -z before the turn. */
    HELL_PIECE_BOX,
    HELL_PIECE_RAMP,    /* Rises towards its front. */
    HELL_PIECE_STAIRS,  /* The same, in steps of at most 0.25 m. */
    HELL_PIECE_PILLAR,  /* With `value` sides, or 8. */
    HELL_PIECE_SPIKE,   /* A pillar that ends in a point. A negative height hangs it from `at`. */
    HELL_PIECE_LIFT,    /* A box that goes from `at` to `to` and back in `value` seconds. */
    HELL_PIECE_TRIM,    /* A box that is only seen. */
    HELL_PIECE_BARRIER, /* A box that is not seen, and gives no hold. */

    /* Looks. */
    HELL_PIECE_TITLE, /* `text`. */
    HELL_PIECE_SKY,   /* The sky and its light: `variant`, a hell_sky. */
    HELL_PIECE_DECOR, /* The model `variant`, a hell_decor, `size.y` tall. It is only seen. */
    HELL_PIECE_SIGN,  /* `text` about its middle `at`, `size.x` wide, for a reader who faces `turn`. The
                         view fills in {move}, {look}, {jump}, {fire}, {hook} and {pull}, and the names
{bloater} and {crystal}. */

    /* Play. */
    HELL_PIECE_START,      /* Facing `turn`. */
    HELL_PIECE_SCENE,      /* Where the scene `variant` starts. */
    HELL_PIECE_CHECKPOINT, /* Once inside this box, the player comes back to `at` after a fall. */
    HELL_PIECE_PIT,        /* A player or an enemy below the height of `at` has fallen. */
    HELL_PIECE_EXIT,       /* A portal of this size, open as hell_run says. */
    HELL_PIECE_RAIL,       /* The next point of rail number `value`, from 1. */
    HELL_PIECE_HEALTH,     /* A pickup. */
    HELL_PIECE_BLOATER,    /* An enemy that is there from the start, about its middle `at`. */
    HELL_PIECE_CRYSTAL,
    HELL_PIECE_SCANNER,
    HELL_PIECE_NEST,  /* Where a wave's Bloaters come from. */
    HELL_PIECE_PERCH, /* Where a wave's crystals stand. */
    HELL_PIECE_ROUTE, /* The bot's next goal, reached by the hell_way `variant`. It hooks `to`. */
    HELL_PIECE_KIND_COUNT
} hell_piece_kind;

typedef enum hell_material {
    HELL_MATERIAL_STONE, /* Paving. */
    HELL_MATERIAL_PLASTER,
    HELL_MATERIAL_BRICK,
    HELL_MATERIAL_COPPER,
    HELL_MATERIAL_WOOD,
    HELL_MATERIAL_RUN,   /* It invites a run or a climb. */
    HELL_MATERIAL_BRASS, /* It invites the hook. */
    HELL_MATERIAL_GLAZE, /* Slick: neither hand nor hook holds on it. */
    HELL_MATERIAL_GLOW,  /* Shines in the piece's colour. */
    HELL_MATERIAL_COUNT
} hell_material;

typedef enum hell_sky {
    HELL_SKY_MORNING,
    HELL_SKY_NOON,
    HELL_SKY_DUSK,
    HELL_SKY_COUNT
} hell_sky;

typedef enum hell_decor {
    HELL_DECOR_LANTERN, /* Each stands on `at`, and faces a viewer who faces `turn`. */
    HELL_DECOR_FLAG,
    HELL_DECOR_URN,
    HELL_DECOR_BANNER, /* It hangs from `at`. */
    HELL_DECOR_COUNT
} hell_decor;

typedef enum hell_way {
    HELL_WAY_WALK,
    HELL_WAY_JUMP,
    HELL_WAY_WALL_RUN,
    HELL_WAY_CLIMB,
    HELL_WAY_HOOK,
    HELL_WAY_GRIND,
    HELL_WAY_RIDE,
    HELL_WAY_FIGHT,
    HELL_WAY_COUNT
} hell_way;

/* The first five are the levels. */
typedef enum hell_scene {
    HELL_SCENE_WALL_RUN = HELL_LEVEL_COUNT,
    HELL_SCENE_GRAPPLE,
    HELL_SCENE_GRIND,
    HELL_SCENE_BLOATERS,
    HELL_SCENE_COUNT
} hell_scene;

typedef struct hell_piece {
    uint32_t kind;     /* A hell_piece_kind. */
    uint32_t material; /* A hell_material. */
    uint32_t colour;   /* 0xRRGGBB. It tints a shape, and is white unless given. */
    uint32_t variant;
    scrap_vec3 at, size, to;
    float turn; /* Degrees to the left; hell_piece_yaw() gives radians. */
    float value;
    const char *text; /* Never NULL. */
} hell_piece;

typedef struct hell_level {
    const hell_piece *pieces;
    uint32_t count;
    void *memory; /* The loader's, or NULL for a level that is built in. */
} hell_level;

/* What a kit_setup's `content` points to. */
typedef struct hell_content {
    hell_level levels[HELL_LEVEL_COUNT];
} hell_content;

extern const hell_content hell_built_in_content;

/* A level's file is its scene's name and ".csv". */
extern const char *const hell_scene_names[HELL_SCENE_COUNT];

/* Anticlockwise from outside. */
typedef struct hell_triangle {
    scrap_vec3 corners[3];
} hell_triangle;

/* Writes a shape's triangles in the world, a lift's at `at`, and counts them. None for other pieces. */
uint32_t hell_piece_triangles(const hell_piece *piece, hell_triangle *triangles);

/* True for a shape that is seen. */
bool hell_piece_is_drawn(const hell_piece *piece);

float hell_piece_yaw(const hell_piece *piece);

/* True if a point is in the piece's box, grown by `margin`. */
bool hell_piece_contains(const hell_piece *piece, scrap_vec3 point, float margin);

/* The first piece of a kind, or NULL. */
const hell_piece *hell_level_find(const hell_level *level, hell_piece_kind kind);

/* Of all in a level that can change a run, and so not of its looks. Input logs keep it. */
uint64_t hell_level_hash(const hell_level *level);

/* How far a lift is from its `at`, `ticks` (which need not be whole) after its level began. */
scrap_vec3 hell_lift_offset(const hell_piece *lift, double ticks);

#endif
