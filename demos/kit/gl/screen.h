/* The OpenGL plumbing of a kit_gl_view: shaders, pictures to draw into, and the canvas on top.
 *
 *     static void show(kit_app *app, int width, int height) {
 *         kit_target_bind(&scene, width / 2, height / 2, 0);
 *         draw_world();
 *         kit_target_copy(&scene, 0, width, height);
 *         kit_overlay_update(&overlay, app->canvas);
 *         kit_overlay_draw_flat(&overlay, width, height);
 *     }
 */
#ifndef KIT_GL_SCREEN_H
#define KIT_GL_SCREEN_H

#include "kit/canvas.h"
#include "kit/gl/eye.h"

#include <epoxy/gl.h>

/* Links two GLSL 3.30 sources, which have no version line. 0, after the compiler's message, if they fail. */
GLuint kit_gl_program(const char *vertex, const char *fragment);
/* True if the CPU does the drawing, so that pixels are dear. */
bool kit_gl_is_software(void);

/* Colour and depth to draw into. Starts zeroed. */
typedef struct kit_target {
    GLuint framebuffer, color, depth;
    int width, height, samples;
} kit_target;

/* Makes it the place to draw, at that size and with that many samples a pixel (0 for one). */
void kit_target_bind(kit_target *target, int width, int height, int samples);
void kit_target_free(kit_target *target);
/* Stretches it over a framebuffer, 0 for the window, which is left bound. With samples, sizes must agree. */
void kit_target_copy(const kit_target *target, GLuint framebuffer, int width, int height);
/* Puts the bound framebuffer, which has the canvas's size, under what the canvas holds. */
void kit_gl_read_under(kit_canvas *canvas);

enum {
    KIT_OVERLAY_TILE = 40,
    KIT_OVERLAY_TILES = KIT_PIXELS_WIDE / KIT_OVERLAY_TILE * (KIT_PIXELS_HIGH / KIT_OVERLAY_TILE)
};

/* The canvas as a texture. Only its tiles that are not clear are sent and drawn. */
typedef struct kit_overlay {
    GLuint program, texture, array, buffer;
    int vertices;
} kit_overlay;

/* False, with a message. */
bool kit_overlay_open(kit_overlay *overlay);
void kit_overlay_close(kit_overlay *overlay);
void kit_overlay_update(kit_overlay *overlay, kit_canvas *canvas);
/* As large as fits in the middle of a picture of that size. */
void kit_overlay_draw_flat(const kit_overlay *overlay, int width, int height);

/* The canvas as a sheet in the world, which faces along its pose's +z. */
typedef struct kit_sheet {
    scrap_transform pose;
    float width; /* Metres. */
} kit_sheet;

/* Over all else, so that no wall hides a menu. */
void kit_overlay_draw_sheet(const kit_overlay *overlay, const kit_eye *eye, kit_sheet sheet);
/* Where a ray along the pose's -z meets the sheet, in logical pixels and metres. False if it misses. */
bool kit_sheet_hit(kit_sheet sheet, scrap_transform ray, scrap_vec2 *at, float *distance);

#endif
