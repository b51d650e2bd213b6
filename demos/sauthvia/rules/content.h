/* What the data files hold, as plain tables, and the edits that the editor makes to a spline. */
#ifndef WICK_CONTENT_H
#define WICK_CONTENT_H

#include <scrapcore/math2d.h>

/* The screen, in units, with the origin in its middle and y up. */
#define WICK_HALF_WIDTH 8.89f
#define WICK_HALF_HEIGHT 5.0f
#define WICK_GROUND (-4.0f)
/* Right of this x is the formations' own airspace, the only place on screen where a flyer turns back. */
#define WICK_AIRSPACE 1.0f
/* Every seat of a formation lies within these: in the airspace, above the walkers, and in the line of fire.
 */
#define WICK_FRONT_SEAT 2.5f
#define WICK_REAR_SEAT 8.2f
#define WICK_LOWEST_SEAT (-2.8f)
#define WICK_HIGHEST_SEAT 4.4f
/* No coordinate of a spline is larger. */
#define WICK_MAX_COORDINATE 50.0f

enum {
    WICK_NAME_SIZE = 32,
    WICK_MAX_SPLINES = 96,
    WICK_MAX_POINTS = 32,
    WICK_MAX_KINDS = 32,
    WICK_MAX_PATHS = 8, /* Entrances of one kind of enemy, and charges. */
    WICK_MAX_GROUPS = 256,
    WICK_MAX_FORMATIONS = 5, /* In one wave. */
    WICK_MAX_MEMBERS = 30
};

/* A Catmull-Rom curve through its points. An entrance is in screen units. A charge is moved so that its
 * first point is the flyer's seat, and may be mirrored top to bottom. */
typedef struct wick_spline {
    char name[WICK_NAME_SIZE];
    uint32_t count;
    scrap_vec2 points[WICK_MAX_POINTS];
} wick_spline;

typedef enum wick_shot_kind {
    WICK_SHOT_NONE,
    /* The enemies', which the data files name. */
    WICK_SHOT_CHIME,  /* A short-lived wall of three, one above the other. */
    WICK_SHOT_PUFF,   /* It and a spark cancel each other. */
    WICK_SHOT_NEEDLE, /* Fast. */
    WICK_SHOT_PIN,    /* Slow. */
    WICK_SHOT_SPRING, /* Between the two. */
    /* The moth's. */
    WICK_SHOT_SPARK,
    WICK_SHOT_FLARE,   /* One tongue of the wide fan. */
    WICK_SHOT_FROST,   /* A large drifting cloud. */
    WICK_SHOT_WHEEL,   /* Circles the moth. */
    WICK_SHOT_SEED,    /* Explodes. */
    WICK_SHOT_FIREFLY, /* Homes. */
    WICK_SHOT_AWL,     /* Pierces. */
    WICK_SHOT_KIND_COUNT
} wick_shot_kind;

typedef struct wick_weapon {
    uint32_t shot; /* A wick_shot_kind. */
    float reload;  /* Seconds. */
} wick_weapon;

typedef struct wick_paths {
    uint32_t count;
    uint32_t splines[WICK_MAX_PATHS];
} wick_paths;

typedef struct wick_kind {
    char name[WICK_NAME_SIZE], sprite[WICK_NAME_SIZE];
    uint32_t flies; /* Else it walks, or stands on a tower. */
    uint32_t health, points;
    float speed, radius;
    wick_weapon ahead, aimed;
    wick_paths entrances, charges;
} wick_kind;

/* A formation, or a file of walkers or of towers. */
typedef struct wick_group {
    uint32_t wave, kind, count;
    float delay;
    uint32_t layout; /* A scrap_layout. */
    uint32_t chargers;
    scrap_vec2 anchor; /* The middle of a formation. */
    float tower;       /* If not 0, each stands on a tower of about this height. */
} wick_group;

typedef struct wick_content {
    uint32_t spline_count, kind_count, group_count;
    wick_spline splines[WICK_MAX_SPLINES];
    wick_kind kinds[WICK_MAX_KINDS];
    wick_group groups[WICK_MAX_GROUPS]; /* In the order of their waves. */
} wick_content;

/* The shipped data files, for a run whose set-up has no content. */
extern const wick_content wick_builtin_content;

/* Within WICK_MAX_COORDINATE, to the hundredth that the file keeps. */
float wick_round_coordinate(double value);

/* True if it has two distinct points. */
bool wick_spline_has_length(const wick_spline *spline);

/* These hold a point within WICK_MAX_COORDINATE and round it as the file does. They return false, and change
 * nothing, if the spline would have too many points or fewer than two distinct ones. */
bool wick_move_point(wick_spline *spline, uint32_t index, scrap_vec2 to);
bool wick_insert_point(wick_spline *spline, uint32_t before, scrap_vec2 point);
bool wick_remove_point(wick_spline *spline, uint32_t index);

/* Fills `count` points, two or more, evenly spaced along the curve, and returns its length; 0 on failure. */
float wick_trace_spline(const wick_spline *spline, scrap_vec2 *points, uint32_t count);

/* False if a flyer on it, from any seat, could be seen flying to the right outside the airspace. */
bool wick_spline_is_fair(const wick_spline *spline, bool is_charge);

#endif
