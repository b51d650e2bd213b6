/** @file
 * Screen shake: smooth noise whose strength is kicked up and dies away.
 *
 * @code
 * scrap_shake shake = scrap_shake_make(seed);
 * scrap_shake_add(&shake, 0.2f); // on a hit
 * scrap_shake_advance(&shake, frame_seconds);
 * camera.offset = scrap_shake_offset(&shake);
 * @endcode
 *
 * It is plain state with a fixed layout: keep it in a view, or in a block of a sim, where it rewinds.
 * An amount or a time that is negative or not finite changes nothing.
 */
#ifndef SCRAPCORE_SHAKE_H
#define SCRAPCORE_SHAKE_H

#include <scrapcore/math2d.h>

SCRAP_BEGIN_DECLS

/** A shake. Set its fields at any time. */
typedef struct scrap_shake {
    float strength;       /**< The largest offset on each axis now, in metres. */
    float max_strength;   /**< The limit of `strength`. Default 1. */
    float decay;          /**< `strength` shrinks by e^-decay a second, and reaches 0. Default 5. */
    float frequency;      /**< Changes of direction a second. Default 25. */
    float roll;           /**< Radians of scrap_shake_angle() for each metre of strength. Default 0.05. */
    float phase;          /**< The place in the noise. */
    uint32_t seed;        /**< Decides the noise. */
    uint32_t reserved[3]; /**< Zero. */
} scrap_shake;

/** A shake at rest, with the defaults. */
SCRAP_API scrap_shake scrap_shake_make(uint64_t seed);

/** Adds to the strength, for a blow. */
SCRAP_API void scrap_shake_add(scrap_shake *shake, float amount);

/** The same for a blow `distance` away, fading evenly to nothing at `reach`. */
SCRAP_API void scrap_shake_add_at(scrap_shake *shake, float amount, float distance, float reach);

/** Raises the strength to at least `amount`. Call it on every frame of a rumble. */
SCRAP_API void scrap_shake_sustain(scrap_shake *shake, float amount);

/** Moves on by a frame or a tick. */
SCRAP_API void scrap_shake_advance(scrap_shake *shake, float seconds);

/** The offset now, in metres. Exactly zero at rest. */
SCRAP_API scrap_vec2 scrap_shake_offset(const scrap_shake *shake);

/** The roll now, in radians, for a view that can turn. */
SCRAP_API float scrap_shake_angle(const scrap_shake *shake);

SCRAP_END_DECLS

#endif
