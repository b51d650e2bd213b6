#include "base/vec2.h"

#include <math.h>
#include <scrapcore/steer.h>

/* How many obstacles in a row one detour passes. */
enum {
    MAX_DETOURS = 6
};

/* Keeps a tangent from grazing the circle that it was made for. */
static const float margin = 1.02f;

static float reach_of(const scrap_target *obstacle, scrap_vec2 goal, float clearance) {
    return scrap_min(obstacle->radius + clearance, v2_length(v2_sub(goal, obstacle->position)) / margin);
}

static uint32_t first_on_ray(scrap_vec2 from, scrap_vec2 way, float length, scrap_vec2 goal, float clearance,
                             const scrap_target *obstacles, uint32_t count) {
    uint32_t first = SCRAP_NO_TARGET;
    for (uint32_t i = 0; obstacles && i < count; i++) {
        scrap_vec2 offset = v2_sub(obstacles[i].position, from);
        float along = v2_dot(offset, way), aside = fabsf(v2_cross(way, offset));
        if (!(along > 0 && aside < obstacles[i].radius + clearance))
            continue;
        float reach = reach_of(&obstacles[i], goal, clearance);
        if (!(aside < reach))
            continue;
        float entry = along - sqrtf(reach * reach - aside * aside);
        if (entry < length) {
            length = entry;
            first = i;
        }
    }
    return first;
}

uint32_t scrap_steer_first_obstacle(scrap_vec2 from, scrap_vec2 goal, float clearance,
                                    const scrap_target *obstacles, uint32_t count) {
    scrap_vec2 offset = v2_sub(goal, from);
    return first_on_ray(from, v2_normalize(offset), v2_length(offset), goal, clearance, obstacles, count);
}

/* Past a circle on its left (side 1) or right (-1). From inside, along it and outwards. */
static scrap_vec2 tangent(scrap_vec2 offset, float reach, float side) {
    float distance = v2_length(offset);
    float angle = distance > reach ? SCRAP_PI / 2 - scrap_acos(reach / distance)
                                   : SCRAP_PI * (1 - distance / reach / 2);
    return scrap_vec2_from_angle(scrap_vec2_angle(offset) + side * angle);
}

static scrap_vec2 detour(scrap_vec2 from, scrap_vec2 goal, float clearance, const scrap_target *obstacles,
                         uint32_t count, uint32_t blocker, float side) {
    scrap_vec2 way = v2(0, 0);
    for (uint32_t i = 0; i < MAX_DETOURS && blocker != SCRAP_NO_TARGET; i++) {
        scrap_vec2 offset = v2_sub(obstacles[blocker].position, from);
        float reach = reach_of(&obstacles[blocker], goal, clearance) * margin;
        way = tangent(offset, reach, side);
        /* Well past it, to see a neighbour that closes the gap. */
        float look_ahead = scrap_min(v2_length(offset) + 2 * reach, v2_length(v2_sub(goal, from)));
        blocker = first_on_ray(from, way, look_ahead, goal, clearance, obstacles, count);
    }
    return way;
}

scrap_vec2 scrap_steer_around(scrap_vec2 from, scrap_vec2 goal, float clearance,
                              const scrap_target *obstacles, uint32_t count) {
    scrap_vec2 offset = v2_sub(goal, from);
    if (!isfinite(offset.x) || !isfinite(offset.y) || !isfinite(clearance))
        return v2(0, 0);
    scrap_vec2 straight = v2_normalize(offset);
    uint32_t blocker = scrap_steer_first_obstacle(from, goal, clearance, obstacles, count);
    if (blocker == SCRAP_NO_TARGET)
        return straight;
    scrap_vec2 left = detour(from, goal, clearance, obstacles, count, blocker, 1);
    scrap_vec2 right = detour(from, goal, clearance, obstacles, count, blocker, -1);
    return v2_dot(left, straight) >= v2_dot(right, straight) ? left : right;
}

float scrap_steer_arrival_speed(float distance, float max_speed, float braking) {
    if (!(distance > 0 && braking > 0 && max_speed > 0))
        return 0;
    return scrap_min(sqrtf(2 * braking * distance), max_speed);
}
