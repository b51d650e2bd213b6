/** @file
 * Steering among round obstacles, with no world and no state: for open space, where no path is needed.
 *
 * @code
 * scrap_vec2 way = scrap_steer_around(position, goal, 2, rocks, rock_count);
 * float speed = scrap_steer_arrival_speed(scrap_vec2_distance(position, goal), 20, 15);
 * scrap_body_set_velocity(world, body, scrap_vec2_scale(way, speed));
 * @endcode
 *
 * Of each obstacle only `position` and `radius` are read. These calls know no sim, so they log nothing.
 */
#ifndef SCRAPCORE_STEER_H
#define SCRAPCORE_STEER_H

#include <scrapcore/target.h>

SCRAP_BEGIN_DECLS

/**
 * The index of the first obstacle that a circle of radius `clearance` meets on a straight way, or
 * SCRAP_NO_TARGET. One that the way only leads out of does not count, and one near the goal counts
 * only as far as it leaves the goal free.
 */
SCRAP_API uint32_t scrap_steer_first_obstacle(scrap_vec2 from, scrap_vec2 goal, float clearance,
                                              const scrap_target *obstacles, uint32_t count);

/**
 * The unit vector to head along: straight at the goal, or else past the nearer side of what is in the
 * way. Zero at the goal, and for input that is not finite. It can be trapped in a deep hollow.
 */
SCRAP_API scrap_vec2 scrap_steer_around(scrap_vec2 from, scrap_vec2 goal, float clearance,
                                        const scrap_target *obstacles, uint32_t count);

/** The highest speed, up to `max_speed`, from which `braking` m/s^2 stops within `distance`. */
SCRAP_API float scrap_steer_arrival_speed(float distance, float max_speed, float braking);

SCRAP_END_DECLS

#endif
