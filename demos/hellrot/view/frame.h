/* What one frame shows, listed once and then drawn for each eye. It needs no OpenGL. */
#ifndef HELLROT_VIEW_FRAME_H
#define HELLROT_VIEW_FRAME_H

#include "hellrot/view/models.h"

enum {
    HELLROT_MAX_PROPS = 1024,
    HELLROT_MAX_GLEAMS = 8192
};

/* A model, or a range of the level's mesh, somewhere. */
typedef struct hellrot_prop {
    hellrot_model model;
    uint32_t first, count; /* With a count, these vertices of the level in place of a model. */
    scrap_transform pose;
    scrap_vec3 scale;
    kit_color flash; /* Laid over it by its alpha. */
    bool in_front;   /* Of all else, so that a hand never sinks into a wall. */
} hellrot_prop;

typedef enum hellrot_gleam_kind {
    GLEAM_FACING, /* Turned to the eye. */
    GLEAM_LYING,  /* Square to the normal `other`. */
    GLEAM_BEAM    /* From `at` to `other`. */
} hellrot_gleam_kind;

/* A picture that takes no light and hides nothing behind it. */
typedef struct hellrot_gleam {
    hellrot_gleam_kind kind;
    hellrot_texture texture;
    scrap_vec3 at, other;
    float radius, angle;
    kit_color color;
    bool additive;
} hellrot_gleam;

typedef struct hellrot_frame {
    hellrot_prop props[HELLROT_MAX_PROPS];
    hellrot_gleam gleams[HELLROT_MAX_GLEAMS];
    uint32_t prop_count, gleam_count;
    /* The one light besides the sun: the latest flash. */
    scrap_vec3 lamp;
    kit_color lamp_color;
    float lamp_reach;
    /* Over the edges of the view, by its alpha, from `veil_start` (the tangent of the angle) outwards. */
    kit_color veil;
    float veil_start;
} hellrot_frame;

void hellrot_frame_clear(hellrot_frame *frame);
/* What does not fit is dropped. The result can be changed until the next call. */
hellrot_prop *hellrot_place(hellrot_frame *frame, hellrot_model model, scrap_transform pose, float scale);
void hellrot_add_gleam(hellrot_frame *frame, hellrot_gleam gleam);
void hellrot_glow(hellrot_frame *frame, scrap_vec3 at, float radius, kit_color color);
void hellrot_beam(hellrot_frame *frame, scrap_vec3 from, scrap_vec3 to, float radius, kit_color color);
/* A circle of beams about an axis. */
void hellrot_hoop(hellrot_frame *frame, scrap_vec3 center, scrap_vec3 axis, float radius, float thickness,
                  kit_color color);
/* A crooked beam, whose shape follows from the seed. */
void hellrot_lightning(hellrot_frame *frame, scrap_vec3 from, scrap_vec3 to, uint32_t seed, kit_color color);
/* A unit vector that follows from the seed. */
scrap_vec3 hellrot_any_direction(uint32_t seed);

#endif
