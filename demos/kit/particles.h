/* Particles in the world, for show only.
 *
 *     kit_emit(app->particles, &(kit_burst){.at = hit, .count = 12, .spread = SCRAP_TAU, .speed = 14,
 *                                           .life = 0.5f, .vary = 0.6f, .color = 0xFFD060FF});
 */
#ifndef KIT_PARTICLES_H
#define KIT_PARTICLES_H

#include "kit/canvas.h"

enum {
    KIT_MAX_PARTICLES = 4096 /* More replace the oldest. */
};

/* Metres and seconds. A field left zero is a sensible default. */
typedef struct kit_burst {
    scrap_vec2 at;
    scrap_vec2 velocity; /* Shared by all, such as that of the thing that burst. */
    scrap_vec2 gravity;
    int count;           /* 0 means 1. */
    float radius;        /* They start anywhere this near to `at`. */
    float angle, spread; /* They fly off within spread / 2 of the angle. */
    float speed;
    float life; /* 0 means the length of the sprite's animation, or else one second. */
    float vary; /* 0 to 1: the share of speed and life that a particle may lack. */
    float drag; /* Speed falls by e^-drag a second. */
    float spin; /* The fastest turn; with any, each starts at an angle of its own. */
    /* Plays once over the life. NULL draws squares. */
    const kit_sprite *sprite;
    float size, end_size; /* A sprite's scale or a square's pixels. 0 means 1, and unchanged. */
    /* 0 means white. With no end colour, squares and still sprites fade out. */
    kit_color color, end_color;
    int layer;
    bool additive;
} kit_burst;

typedef struct kit_particles kit_particles;

/* NULL when out of memory. */
kit_particles *kit_particles_create(void);
void kit_particles_destroy(kit_particles *particles);
void kit_particles_clear(kit_particles *particles);
/* The runner calls it on every tick that is not paused. */
void kit_particles_tick(kit_particles *particles);
int kit_particles_count(const kit_particles *particles);

void kit_emit(kit_particles *particles, const kit_burst *burst);
/* Draws one layer through the camera, `alpha` of the way from the last tick to this one. */
void kit_draw_particles(kit_canvas *canvas, const kit_particles *particles, int layer, float alpha);
/* A number from `low` to `high` for a view's own variety. It is not the sim's stream. */
float kit_random(kit_particles *particles, float low, float high);

#endif
