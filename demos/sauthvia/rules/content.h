/* What the data files hold, as plain tables, and the edits that the editor makes to a spline. */
#ifndef SAUTH_CONTENT_H
#define SAUTH_CONTENT_H

#include <scrapcore/bit_stream.h>
#include <scrapcore/math2d.h>

/* The screen, in units, with the origin in its middle and y up. */
#define SAUTH_HALF_WIDTH 8.89f
#define SAUTH_HALF_HEIGHT 5.0f
#define SAUTH_GROUND (-4.0f)
/* Right of this x is the formations' own airspace, the only place on screen where an entrance turns back. */
#define SAUTH_AIRSPACE 1.0f
/* Every seat of a formation lies within these: in the airspace, above the walkers, and in the line of fire.
 */
#define SAUTH_FRONT_SEAT 2.5f
#define SAUTH_REAR_SEAT 8.2f
#define SAUTH_LOWEST_SEAT (-2.8f)
#define SAUTH_HIGHEST_SEAT 4.4f
/* No coordinate of a spline is larger. */
#define SAUTH_MAX_COORDINATE 50.0f

enum {
    SAUTH_NAME_SIZE = 32,
    SAUTH_MAX_SPLINES = 96,
    SAUTH_MAX_POINTS = 32,
    SAUTH_MAX_KINDS = 32,
    SAUTH_MAX_PATHS = 8, /* Entrances of one kind of enemy, and charges. */
    SAUTH_MAX_GROUPS = 256,
    SAUTH_MAX_FORMATIONS = 5, /* In one wave. */
    SAUTH_MAX_MEMBERS = 30
};

/* A Catmull-Rom curve through its points. An entrance is in screen units. A charge is moved so that its
 * first point is the flyer's seat, and may be mirrored top to bottom. */
typedef struct sauth_spline {
    char name[SAUTH_NAME_SIZE];
    uint32_t count;
    scrap_vec2 points[SAUTH_MAX_POINTS];
} sauth_spline;

typedef enum sauth_shot_kind {
    SAUTH_SHOT_NONE,
    /* The enemies', which the data files name. */
    SAUTH_SHOT_SPELL, /* A short-lived wall of three, one above the other. */
    SAUTH_SHOT_ICE,   /* It and a fireball cancel each other. */
    SAUTH_SHOT_DART,  /* Fast. */
    SAUTH_SHOT_ARROW, /* Slow. */
    SAUTH_SHOT_BOLT,  /* Between the two. */
    /* The dragon's. */
    SAUTH_SHOT_FIREBALL,
    SAUTH_SHOT_BREATH, /* One tongue of the wide fan. */
    SAUTH_SHOT_FROST,  /* A large drifting cloud. */
    SAUTH_SHOT_WHEEL,  /* Circles the dragon. */
    SAUTH_SHOT_BOMB,   /* Explodes. */
    SAUTH_SHOT_WISP,   /* Homes. */
    SAUTH_SHOT_LANCE,  /* Pierces. */
    SAUTH_SHOT_KIND_COUNT
} sauth_shot_kind;

typedef struct sauth_weapon {
    uint32_t shot; /* A sauth_shot_kind. */
    float reload;  /* Seconds. */
} sauth_weapon;

typedef struct sauth_paths {
    uint32_t count;
    uint32_t splines[SAUTH_MAX_PATHS];
} sauth_paths;

typedef struct sauth_kind {
    char name[SAUTH_NAME_SIZE], sprite[SAUTH_NAME_SIZE];
    uint32_t flies; /* Else it walks, or stands on a tower. */
    uint32_t health, points;
    float speed, radius;
    sauth_weapon ahead, aimed;
    sauth_paths entrances, charges;
} sauth_kind;

/* A formation, or a file of walkers or of towers. */
typedef struct sauth_group {
    uint32_t wave, kind, count;
    float delay;
    uint32_t layout; /* A scrap_layout. */
    uint32_t chargers;
    scrap_vec2 anchor; /* The middle of a formation. */
    float tower;       /* If not 0, each stands on a tower of about this height. */
} sauth_group;

typedef struct sauth_content {
    uint32_t spline_count, kind_count, group_count;
    sauth_spline splines[SAUTH_MAX_SPLINES];
    sauth_kind kinds[SAUTH_MAX_KINDS];
    sauth_group groups[SAUTH_MAX_GROUPS]; /* In the order of their waves. */
} sauth_content;

/* The shipped data files, for a run whose set-up has no content. */
extern const sauth_content sauth_builtin_content;

/* For an input log. Reading takes any bytes, and holds them to the ranges of the data files: after false,
 * `*content` is as it was. */
void sauth_write_content(scrap_bit_writer *out, const sauth_content *content);
bool sauth_read_content(scrap_bit_reader *in, sauth_content *content);

/* Within SAUTH_MAX_COORDINATE, to the hundredth that the file keeps. */
float sauth_round_coordinate(double value);

/* True if it has two distinct points. */
bool sauth_spline_has_length(const sauth_spline *spline);

/* These hold a point within SAUTH_MAX_COORDINATE and round it as the file does. They return false, and change
 * nothing, if the spline would have too many points or fewer than two distinct ones. */
bool sauth_move_point(sauth_spline *spline, uint32_t index, scrap_vec2 to);
bool sauth_insert_point(sauth_spline *spline, uint32_t before, scrap_vec2 point);
bool sauth_remove_point(sauth_spline *spline, uint32_t index);

/* Fills `count` points, two or more, evenly spaced along the curve, and returns its length; 0 on failure. */
float sauth_trace_spline(const sauth_spline *spline, scrap_vec2 *points, uint32_t count);

/* False if a flyer on it could be seen flying to the right: on a charge from any seat, or on an entrance
 * outside the airspace. */
bool sauth_spline_is_fair(const sauth_spline *spline, bool is_charge);

#endif
