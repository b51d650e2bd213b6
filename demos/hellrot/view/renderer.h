/* Draws a frame with OpenGL 3.3. It is made for a software renderer: one pass, two texture reads a pixel,
 * and shadows that are drawn once for each level. */
#ifndef HELLROT_VIEW_RENDERER_H
#define HELLROT_VIEW_RENDERER_H

#include "hellrot/view/frame.h"
#include "hellrot/view/weather.h"
#include "kit/gl/eye.h"

/* What stays put in a level. */
typedef struct hellrot_scenery {
    hellrot_mesh mesh;
    uint32_t casting_count; /* The first vertices, which cast shadows. */
    uint32_t fixed_count;   /* Those that are always drawn. Props draw the rest. */
    scrap_vec3 center;
    float reach; /* Of the shadows, from the centre. */
    float cloud_top; /* Walls fade away below this height. */
    const hellrot_weather *weather;
    uint32_t edition; /* Changes with the mesh. */
} hellrot_scenery;

typedef struct hellrot_renderer hellrot_renderer;

/* NULL, with a message. */
hellrot_renderer *hellrot_renderer_create(kit_canvas *canvas);
void hellrot_renderer_destroy(hellrot_renderer *renderer);
/* Takes in scenery that has changed. It may leave another framebuffer bound. */
void hellrot_renderer_prepare(hellrot_renderer *renderer, const hellrot_scenery *scenery);
/* Fills the bound framebuffer. */
void hellrot_render(hellrot_renderer *renderer, const hellrot_scenery *scenery, const hellrot_frame *frame, const kit_eye *eye);

#endif
