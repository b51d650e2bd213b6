/* What follows from the state, for a view or a bot. None of it changes anything, and all of it works on a
 * client. `alpha` is how far a frame lies between the last two ticks, from 0 to 1. */
#ifndef SLING_SIGHT_H
#define SLING_SIGHT_H

#include "game.h"

/* The time since a tick that the state names, never below 0. */
float sling_seconds_since(const sling_game *game, uint32_t tick, float alpha);

/* The first prop of a kind, or NULL. */
const sling_prop *sling_find_prop(const sling_game *game, uint32_t kind);

/* What the tether button would hook with this input, or null. */
scrap_body_id sling_tether_target(const sling_game *game, uint32_t seat, const sling_input *input);

/* Where a load would coast if it were let go now: `count` points, SLING_COAST_STEP seconds apart. It stops
 * early at the station's field, and then sets `*lands`. Obstacles are left out. Returns the points written.
 */
#define SLING_COAST_STEP 0.1f
uint32_t sling_coast_path(const sling_game *game, scrap_body_id load, scrap_vec2 *points, uint32_t count,
                          bool *lands);

/* Where one of a player's drones is, from the ship. */
scrap_vec2 sling_drone_offset(const sling_game *game, uint32_t seat, uint32_t drone, float alpha);

scrap_vec2 sling_shot_position(const sling_game *game, const sling_shot *shot, float alpha);

/* How much of the event's stage has passed, from 0 to 1: in the spacewalk, the percentage to flash. */
float sling_event_fraction(const sling_game *game, float alpha);

/* How thick the fog is, from 0 to 1. */
float sling_fog(const sling_game *game, float alpha);

enum {
    SLING_DECOR_STAR,
    SLING_DECOR_NEBULA,
    SLING_DECOR_CRYSTAL,
    SLING_DECOR_METEOR,
    SLING_DECOR_WHALE
};

enum {
    SLING_LAYER_BACK,
    SLING_LAYER_MIDDLE,
    SLING_LAYER_FRONT,
    SLING_LAYER_COUNT
};

/* Each layer's factor for scrap_camera_parallax(). */
extern const float sling_parallax[SLING_LAYER_COUNT];

/* A picture that nothing touches. */
typedef struct sling_decor {
    uint32_t kind, layer;
    uint32_t variant; /* Random bits, to pick a frame or a phase. */
    scrap_vec2 position;
    float angle, scale;
    float opacity;
} sling_decor;

enum {
    SLING_MAX_DECOR = 512,
    SLING_MAX_PASSERS = 64
};

/* Sorted by layer, and placed for that layer's camera. */
typedef struct sling_backdrop {
    float angle; /* Of the starfield. */
    uint32_t count;
    sling_decor decor[SLING_MAX_DECOR];
} sling_backdrop;

void sling_make_backdrop(const sling_sector *sector, sling_backdrop *backdrop);

/* The event's whales, or its meteors around `view_centre`, in the world and with no layer. `passers` has room
 * for SLING_MAX_PASSERS. Returns how many there are. */
uint32_t sling_event_passers(const sling_game *game, scrap_vec2 view_centre, float alpha,
                             sling_decor *passers);

#endif
