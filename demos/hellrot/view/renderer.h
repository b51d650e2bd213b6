/* Draws a frame with OpenGL 3.3. It is made for a software renderer: one pass, two texture reads a pixel,
 * and shadows that are drawn once for each level. */
#ifndef HELLROT_VIEW_RENDERER_H
#define HELLROT_VIEW_RENDERER_H

#include "hellrot/view/scenery.h"
#include "kit/gl/eye.h"

typedef struct hellrot_renderer hellrot_renderer;

/* NULL, with a message. */
hellrot_renderer *hellrot_renderer_create(kit_canvas *canvas);
void hellrot_renderer_destroy(hellrot_renderer *renderer);
/* Takes in scenery that has changed. It may leave another framebuffer bound. */
void hellrot_renderer_prepare(hellrot_renderer *renderer, const hellrot_scenery *scenery);
/* Soft edges cost a software renderer a fifth of its frame. */
void hellrot_soften_shadows(hellrot_renderer *renderer, bool soft);
/* Fills the bound framebuffer. */
void hellrot_render(hellrot_renderer *renderer, const hellrot_scenery *scenery, const hellrot_frame *frame,
                    const kit_eye *eye);

#endif
