/** @file
 * The callbacks through which every system with geometry draws itself for debugging.
 */
#ifndef SCRAPCORE_DRAW_H
#define SCRAPCORE_DRAW_H

#include <scrapcore/math3d.h>

SCRAP_BEGIN_DECLS

/** What to draw, as bits. */
enum {
    SCRAP_DRAW_SHAPES = 1 << 0,   /**< Outlines, coloured by type and sleep. */
    SCRAP_DRAW_JOINTS = 1 << 1,   /**< Joints and tethers. */
    SCRAP_DRAW_CONTACTS = 1 << 2, /**< Contact points and normals. */
    SCRAP_DRAW_FIELDS = 1 << 3,   /**< The reach of force fields. */
    SCRAP_DRAW_BOUNDS = 1 << 4,   /**< Bounding boxes. */
    SCRAP_DRAW_AI = 1 << 5        /**< Ranges, targets and paths of behaviours. */
};

/** Drawing callbacks, in world metres. Colours are 0xRRGGBBAA. Only `line` is needed; for a 3D system,
 * `line3` will do. */
typedef struct scrap_draw {
    uint32_t size;  /**< Set by scrap_default_draw(). */
    uint32_t flags; /**< SCRAP_DRAW_ bits. Default: all but the bounds. */
    void *user;     /**< Passed to each callback. */
    /** Draws a line. */
    void (*line)(void *user, scrap_vec2 from, scrap_vec2 to, uint32_t color);
    /** Draws the outline of a circle. NULL draws it with lines. */
    void (*circle)(void *user, scrap_vec2 center, float radius, uint32_t color);
    /** Marks a point. NULL draws a small cross. */
    void (*point)(void *user, scrap_vec2 at, uint32_t color);
    /** Draws a line of a 3D system. NULL draws it with `line`, from above: x across and -z up. */
    void (*line3)(void *user, scrap_vec3 from, scrap_vec3 to, uint32_t color);
} scrap_draw;

/** Writes the defaults into the first `size` bytes of a table. */
SCRAP_API void scrap_draw_init(scrap_draw *draw, size_t size);

/** The default table, with no callbacks yet. */
static inline scrap_draw scrap_default_draw(void) {
    scrap_draw draw;
    scrap_draw_init(&draw, sizeof draw);
    return draw;
}

SCRAP_END_DECLS

#endif
