/** @file
 * Splines in 2D and 3D, measured by distance along the curve. follower.h moves things along them.
 *
 * @code
 * static const scrap_vec3 posts[] = {{0, 2, 0}, {10, 4, -5}, {20, 1, 0}};
 * scrap_spline_def def = scrap_default_spline();
 * def.points3 = posts;
 * def.point_count = 3;
 * scrap_spline_create(splines, &def, &rail);
 * float along = scrap_spline_nearest3(splines, rail, feet);
 * scrap_transform ahead = scrap_spline_frame(splines, rail, along + 0.1f);
 * @endcode
 *
 * A spline is an asset: it never changes, and a restore neither brings it nor takes it. State may hold its
 * handle, which is valid in every sim that has created the same splines in the same order.
 *
 * A distance is held within the ends of an open spline, and wraps around a closed one. One that is not finite
 * counts as 0. A 2D spline has z = 0, and the 2D getters leave z out.
 */
#ifndef SCRAPCORE_SPLINE_H
#define SCRAPCORE_SPLINE_H

#include <scrapcore/draw.h>
#include <scrapcore/math3d.h>
#include <scrapcore/state.h>

SCRAP_BEGIN_DECLS

/** All splines and their followers. It lives as long as its sim. */
typedef struct scrap_splines scrap_splines;

/** Names a spline. Null when zeroed. */
typedef struct scrap_spline_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< A hash of its content. */
} scrap_spline_id;

/** How to create a spline system. */
typedef struct scrap_splines_def {
    uint32_t size;          /**< Set by scrap_default_splines(). */
    uint32_t max_splines;   /**< 1 to 2^16. Default 256. */
    uint32_t max_followers; /**< 1 to 2^22. Default 256. */
    uint32_t reserved;      /**< Zero. */
} scrap_splines_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_splines_def_init(scrap_splines_def *def, size_t size);

/** The default splines def. */
static inline scrap_splines_def scrap_default_splines(void) {
    scrap_splines_def def;
    scrap_splines_def_init(&def, sizeof def);
    return def;
}

/** Creates the system, between ticks. On failure `*splines` is NULL. */
SCRAP_API scrap_result scrap_splines_create(scrap_sim *sim, const scrap_splines_def *def,
                                            scrap_splines **splines);

/** Draws every spline and follower as seen along z, under SCRAP_DRAW_AI. */
SCRAP_API scrap_result scrap_splines_draw(const scrap_splines *splines, const scrap_draw *draw);

/** What the points of a spline mean. */
typedef enum scrap_spline_type {
    /** It passes through two or more points. One that repeats the point before it is left out. */
    SCRAP_SPLINE_CATMULL_ROM,
    /** Cubic: a point, two handles, a point and so on. 3n + 1 points if open, and 3n if closed. */
    SCRAP_SPLINE_BEZIER
} scrap_spline_type;

/** Options of a spline, as bits. */
enum {
    SCRAP_SPLINE_CLOSED = 1 << 0, /**< It runs on from its last point to its first. */
    /** Its frames do not bank: they stay as near to `up` as they can, as on a road. After a vertical stretch
     * they roll back smoothly. Without it they twist as little as they can, as in a loop. */
    SCRAP_SPLINE_UPRIGHT = 1 << 1
};

/** How to create a spline. Set `points` or `points3`; each coordinate is within 1e6. */
typedef struct scrap_spline_def {
    uint32_t size;        /**< Set by scrap_default_spline(). */
    uint32_t type;        /**< A scrap_spline_type. Default Catmull-Rom. */
    uint32_t flags;       /**< SCRAP_SPLINE_ bits. */
    uint32_t point_count; /**< 2 to 2^16. */
    /** Catmull-Rom: 0 is uniform and 1 chordal. Default 0.5, centripetal, which makes no loop or cusp between
     * two points. */
    float alpha;
    scrap_vec3 up;             /**< For the first frame, or all if upright. Not zero; default +y. */
    const scrap_vec2 *points;  /**< In 2D. Read during the call only. */
    const scrap_vec3 *points3; /**< In 3D. */
} scrap_spline_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_spline_def_init(scrap_spline_def *def, size_t size);

/** The default spline def. */
static inline scrap_spline_def scrap_default_spline(void) {
    scrap_spline_def def;
    scrap_spline_def_init(&def, sizeof def);
    return def;
}

/** Creates a spline, between ticks. One shorter than 0.1 mm is refused. On failure `*spline` is null. */
SCRAP_API scrap_result scrap_spline_create(scrap_splines *splines, const scrap_spline_def *def,
                                           scrap_spline_id *spline);

/** Frees a spline, between ticks. Its followers then wait at the origin, and its flyers go to their slots. */
SCRAP_API scrap_result scrap_spline_destroy(scrap_splines *splines, scrap_spline_id spline);

/** True until the spline is destroyed. */
SCRAP_API bool scrap_spline_exists(const scrap_splines *splines, scrap_spline_id spline);

/** The length. */
SCRAP_API float scrap_spline_length(const scrap_splines *splines, scrap_spline_id spline);

/** The SCRAP_SPLINE_ bits. */
SCRAP_API uint32_t scrap_spline_flags(const scrap_splines *splines, scrap_spline_id spline);

/** The point at a distance from the start. */
SCRAP_API scrap_vec2 scrap_spline_point(const scrap_splines *splines, scrap_spline_id spline, float distance);
/** The same in 3D. */
SCRAP_API scrap_vec3 scrap_spline_point3(const scrap_splines *splines, scrap_spline_id spline,
                                         float distance);

/** The unit vector along the curve at a distance; at a corner, the one that leaves it. */
SCRAP_API scrap_vec2 scrap_spline_tangent(const scrap_splines *splines, scrap_spline_id spline,
                                          float distance);
/** The same in 3D. */
SCRAP_API scrap_vec3 scrap_spline_tangent3(const scrap_splines *splines, scrap_spline_id spline,
                                           float distance);

/** The point at a distance, and a rotation whose -z is the tangent and whose y is up. Up never flips, across
 * the seam of a closed spline either. The identity for a stale handle. */
SCRAP_API scrap_transform scrap_spline_frame(const scrap_splines *splines, scrap_spline_id spline,
                                             float distance);

/** The distance from the start at which the curve is nearest to a point. */
SCRAP_API float scrap_spline_nearest(const scrap_splines *splines, scrap_spline_id spline, scrap_vec2 point);
/** The same in 3D. */
SCRAP_API float scrap_spline_nearest3(const scrap_splines *splines, scrap_spline_id spline, scrap_vec3 point);

SCRAP_END_DECLS

#endif
