/* The rigid parts that all moving things are made of. Each faces along -z, in metres. */
#ifndef HELLROT_VIEW_MODELS_H
#define HELLROT_VIEW_MODELS_H

#include "hellrot/view/mesh.h"

typedef enum hellrot_model {
    MODEL_GLOVE,
    MODEL_SLEEVE,
    MODEL_BLASTER,
    MODEL_BLASTER_DRUM, /* Turns about z. */
    MODEL_WINCH,
    MODEL_REEL, /* Turns about x. */
    MODEL_GRAPNEL,
    MODEL_ROPE, /* One metre of it, with a radius of 1. */
    MODEL_BOMB, /* The Bloater has a radius of 1. */
    MODEL_BOMB_SPINES,
    MODEL_ROTOR,
    MODEL_TENDRIL,
    MODEL_PERCH, /* The Red Crystal's post, which ends at the origin and is 1 high. */
    MODEL_TURRET,
    MODEL_SHARD,
    MODEL_SAILS,
    MODEL_PENNANT,
    MODEL_BELL,
    MODEL_PICKUP,
    MODEL_SIGN,
    MODEL_BIRD_WING,
    MODEL_COUNT
} hellrot_model;

/* From a hand's origin. */
#define BLASTER_MUZZLE ((scrap_vec3){0, 0.075f, -0.3f})
#define BLASTER_DRUM ((scrap_vec3){0, 0.06f, -0.1f})
#define WINCH_MUZZLE ((scrap_vec3){0, 0.07f, -0.21f})
#define WINCH_REEL ((scrap_vec3){0, 0.115f, -0.035f})

void hellrot_build_model(hellrot_mesh *mesh, hellrot_model model);

#endif
