/* Particles in 3D, for show only. */
#ifndef HELLROT_VIEW_MOTES_H
#define HELLROT_VIEW_MOTES_H

#include "hellrot/view/frame.h"

enum {
    HELLROT_MAX_MOTES = 768 /* More replace the oldest. */
};

/* Metres and seconds. Each mote gets from half to all of the speed and the life. */
typedef struct hellrot_spray {
    int count;
    hellrot_texture texture; /* TEXTURE_BEAM draws a streak along the mote's path. */
    kit_color color;
    float speed, life;
    float radius, growth; /* `growth` is added to the radius over the life. */
    float gravity, drag;
    bool additive;
} hellrot_spray;

/* Starts zeroed. */
typedef struct hellrot_motes {
    struct hellrot_mote {
        const hellrot_spray *spray;
        scrap_vec3 at, velocity;
        float left, life, angle, spin;
    } items[HELLROT_MAX_MOTES];
    uint32_t emitted;
} hellrot_motes;

/* The spray must outlive its motes. `drift` is added to each one's velocity. */
void hellrot_emit(hellrot_motes *motes, const hellrot_spray *spray, scrap_vec3 at, scrap_vec3 drift);
void hellrot_motes_tick(hellrot_motes *motes);
/* They fade near the viewer, whom they would blind. */
void hellrot_show_motes(const hellrot_motes *motes, hellrot_frame *frame, scrap_vec3 viewer, float alpha);

#endif
