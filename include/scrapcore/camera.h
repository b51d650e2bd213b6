/** @file
 * A 2D camera: smooth following, look-ahead, bounds, zoom, parallax, and the mapping between the world
 * (metres, y up) and the screen (pixels from the top left, y down).
 *
 * @code
 * scrap_camera camera = scrap_camera_make(scrap_v2(1280, 720), 20);
 * camera.look_ahead = 0.3f;
 * scrap_camera_follow(&camera, ship_position, ship_velocity, frame_seconds);
 * scrap_vec2 pixel = scrap_camera_to_screen(&camera, ship_position);
 * scrap_camera stars = scrap_camera_parallax(&camera, scrap_v2(0.2f, 0.2f));
 * @endcode
 *
 * It is plain state with a fixed layout: keep it in a view, or in a block of a sim, where it rewinds.
 * It has no logger, so scrap_camera_problem() gives the sentence for a refusal.
 */
#ifndef SCRAPCORE_CAMERA_H
#define SCRAPCORE_CAMERA_H

#include <scrapcore/math2d.h>

SCRAP_BEGIN_DECLS

/** The axes on which the bounds hold a camera, as bits. */
enum {
    SCRAP_CAMERA_HELD_X = 1 << 0, /**< At the left or right edge. */
    SCRAP_CAMERA_HELD_Y = 1 << 1  /**< At the top or bottom edge. */
};

/** A camera. Set its fields at any time. A rate is per second, and a rate of 0 means at once. */
typedef struct scrap_camera {
    scrap_vec2 position;   /**< The world point at the middle of the screen. */
    scrap_vec2 viewport;   /**< The screen's size in pixels, above 0. */
    float zoom;            /**< Pixels a metre, above 0. */
    float target_zoom;     /**< Following eases `zoom` to this. Default 0: it leaves `zoom` alone. */
    float zoom_rate;       /**< How fast. Default 4. */
    float follow_rate;     /**< The gap to the target shrinks by e^-rate a second. Default 6. */
    scrap_vec2 dead_zone;  /**< Half sizes of a box in which the target moves unfollowed. Default 0. */
    float look_ahead;      /**< Seconds of the target's velocity to look ahead by. Default 0. */
    float max_look_ahead;  /**< The limit of that, in metres. Default 0: none. */
    float look_ahead_rate; /**< How fast the look-ahead follows the velocity. Default 3. */
    /** The view stays inside, and is centred on an axis where it does not fit. An axis whose `min`
     * equals its `max` is free, as both are by default. */
    scrap_aabb bounds;
    scrap_vec2 offset;    /**< Metres added to `position` in every mapping, for shake. Default 0. */
    scrap_vec2 lead;      /**< Output: the present look-ahead, in metres. */
    uint32_t held;        /**< Output: SCRAP_CAMERA_HELD_ bits. */
    uint32_t reserved[6]; /**< Zero. */
} scrap_camera;

/** A camera at the origin, with the defaults. */
SCRAP_API scrap_camera scrap_camera_make(scrap_vec2 viewport, float zoom);

/** NULL for a sound camera, or a sentence that names the first field out of range. */
SCRAP_API const char *scrap_camera_problem(const scrap_camera *camera);

/**
 * Eases towards a target that moves at `velocity`, for `seconds` (0 or more) of a frame or a tick.
 * SCRAP_ERROR_ARGUMENT, with the camera unchanged, if it has a problem or an argument is not finite.
 */
SCRAP_API scrap_result scrap_camera_follow(scrap_camera *camera, scrap_vec2 target, scrap_vec2 velocity,
                                           float seconds);

/** Cuts to a target, within the bounds, and ends any look-ahead and zooming. Errors as above. */
SCRAP_API scrap_result scrap_camera_snap(scrap_camera *camera, scrap_vec2 target);

/** The zoom at which a box of this size, in metres, just fits the viewport. 0 for an empty box. */
SCRAP_API float scrap_camera_zoom_to_fit(const scrap_camera *camera, scrap_vec2 size);

/** The pixel that shows a world point. */
SCRAP_API scrap_vec2 scrap_camera_to_screen(const scrap_camera *camera, scrap_vec2 world);

/** The world point under a pixel. */
SCRAP_API scrap_vec2 scrap_camera_to_world(const scrap_camera *camera, scrap_vec2 screen);

/** The part of the world that shows. */
SCRAP_API scrap_aabb scrap_camera_view(const scrap_camera *camera);

/** True if any of a circle shows. */
SCRAP_API bool scrap_camera_sees(const scrap_camera *camera, scrap_vec2 center, float radius);

/** The camera between two ticks' cameras, for drawing: `a` at t = 0, `b` at t = 1. */
SCRAP_API scrap_camera scrap_camera_lerp(const scrap_camera *a, const scrap_camera *b, float t);

/**
 * The camera to draw a parallax layer with. On each axis, `factor` 0 fixes the layer to the screen, 1
 * to the world, and more puts it in front. Layers line up when the camera is at the origin. They move
 * with the camera and not its target, so they stop on an axis that the bounds hold.
 */
SCRAP_API scrap_camera scrap_camera_parallax(const scrap_camera *camera, scrap_vec2 factor);

/** The copies of a repeating picture that cover a view. */
typedef struct scrap_tiling {
    scrap_vec2 origin; /**< The pixel of the top left corner of the top left copy. */
    scrap_vec2 step;   /**< A copy's size in pixels. */
    uint32_t columns;  /**< Copies across, at most 4096. */
    uint32_t rows;     /**< Copies down, at most 4096. */
} scrap_tiling;

/** Covers the view with a picture of `size` metres that has a corner at the origin. Zero on bad input. */
SCRAP_API scrap_tiling scrap_camera_tiling(const scrap_camera *camera, scrap_vec2 size);

SCRAP_END_DECLS

#endif
