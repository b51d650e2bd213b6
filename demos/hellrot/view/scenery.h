/* What stays put in a level: its pieces as a mesh, the trim on them, and the towers around. */
#ifndef HELLROT_VIEW_SCENERY_H
#define HELLROT_VIEW_SCENERY_H

#include "hellrot/rules/level.h"
#include "hellrot/view/frame.h"
#include "hellrot/view/weather.h"

#define HELLROT_CLOUD_DEPTH 40.0f /* Below a level's pit, where walls have faded away. */

enum {
    HELLROT_MAX_ORNAMENTS = 128
};

/* Starts zeroed. */
typedef struct hellrot_scenery {
    hellrot_mesh mesh;
    uint32_t casting_count; /* The first vertices, which cast shadows. */
    uint32_t fixed_count;   /* Those that are always drawn. The lifts' follow. */
    uint32_t lift_starts[HELL_MAX_LIFTS + 1];
    scrap_vec3 center;
    float reach;     /* Of the level from its centre. */
    float cloud_top; /* Walls fade away below this height. */
    const hellrot_weather *weather;
    const hell_level *level;
    bool has_rails;
    uint32_t edition; /* Changes with the mesh. */
    /* What the wind moves. */
    struct hellrot_ornament {
        hellrot_model model;
        scrap_transform pose;
        float size;
    } ornaments[HELLROT_MAX_ORNAMENTS];
    uint32_t ornament_count;
} hellrot_scenery;

struct hell_game;
/* Builds a level, unless it is the one built last. Its rails need a game, which may be NULL. */
void hellrot_dress_level(hellrot_scenery *scenery, const hell_content *content, uint32_t level,
                         const struct hell_game *game);
void hellrot_free_scenery(hellrot_scenery *scenery);

/* ornaments.c */
void hellrot_add_decor(hellrot_scenery *scenery, const hell_piece *piece);
void hellrot_add_gate(hellrot_scenery *scenery, const hell_piece *piece);
void hellrot_add_skyline(hellrot_scenery *scenery, uint32_t seed);
void hellrot_show_ornaments(const hellrot_scenery *scenery, hellrot_frame *frame, float seconds);

#endif
