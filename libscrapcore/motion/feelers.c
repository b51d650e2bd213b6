#include "motion/character.h"

static const float escape_range = 16, inside_range = 100;

static scrap_probe hull_of(const sc_step *step) {
    const scrap_character_def *def = step->def;
    return (scrap_probe){.size = sizeof(scrap_probe),
                         .mask = def->mask,
                         .ignore = step->body->crush.solid,
                         .from = v3_add(step->body->position, v3(0, def->radius, 0)),
                         .axis = {0, def->height - 2 * def->radius, 0},
                         .radius = def->radius - SC_SKIN};
}

/* The space may be another engine's, and one NaN would stay in the state for good. */
static bool is_sound(const scrap_hit3 *hit) {
    return sc_within(v3_dot(hit->normal, hit->normal), 0.98f, 1.02f) && sc_within(hit->fraction, 0, 1) &&
           v3_within(hit->point, 2 * SC_CHARACTER_LIMIT) && fabsf(hit->gap) <= SC_CHARACTER_LIMIT;
}

static bool cast(const sc_step *step, const scrap_probe *probe, scrap_vec3 move, scrap_hit3 *hit) {
    const scrap_space *space = &step->system->space;
    *hit = (scrap_hit3){0};
    bool found = space->cast(space->user, probe, move, hit) && is_sound(hit);
    hit->category += hit->category == 0;
    return found;
}

bool sc_feel_cast(const sc_step *step, scrap_vec3 move, uint64_t ignore, scrap_hit3 *hit) {
    scrap_probe hull = hull_of(step);
    hull.ignore = ignore ? ignore : hull.ignore;
    return cast(step, &hull, move, hit);
}

bool sc_feel_ray(const sc_step *step, scrap_vec3 from, scrap_vec3 move, scrap_hit3 *hit) {
    return cast(step, &(scrap_probe){.size = sizeof(scrap_probe), .mask = step->def->mask, .from = from},
                move, hit);
}

bool sc_feel_top(const sc_step *step, const scrap_hit3 *hit, float above, scrap_hit3 *top) {
    const float inwards = 0.01f, below = 0.06f;
    scrap_vec3 behind = v3_add_scaled(hit->point, v3_normalize(v3_level(hit->normal)), -inwards);
    return sc_feel_ray(step, v3_add(behind, v3(0, above, 0)), v3(0, -above - below, 0), top) &&
           top->normal.y >= step->floor_cosine;
}

sc_footing sc_feel_footing(const sc_step *step, const scrap_hit3 *hit) {
    sc_footing footing = {.holds = hit->normal.y >= step->floor_cosine, .normal = hit->normal};
    bool is_known = hit->normal.y > 0.99999f || v3_dot(hit->normal, step->body->normal) > 0.99999f;
    scrap_hit3 top;
    if (!is_known && hit->normal.y > 0.02f && sc_feel_top(step, hit, 0.06f, &top))
        footing = (sc_footing){true, v3_dot(top.normal, hit->normal) < 0.995f, top.normal};
    return footing;
}

/* The edge of a neighbouring triangle lies in the plane of the nearer one, and is no obstacle. */
static bool hides(const scrap_hit3 *other, const scrap_hit3 *hit) {
    bool is_nearer = other->gap < hit->gap || (other->gap == hit->gap && other < hit);
    return is_nearer && v3_dot(v3_sub(hit->point, other->point), other->normal) < SC_SKIN &&
           v3_dot(hit->normal, other->normal) > 0.1f;
}

void sc_feel_contacts(sc_step *step, float reach) {
    const scrap_space *space = &step->system->space;
    scrap_probe hull = hull_of(step);
    scrap_hit3 hits[SC_MAX_TOUCHES] = {0};
    uint32_t count =
        sc_min_u32(space->touch(space->user, &hull, reach, hits, SC_MAX_TOUCHES), SC_MAX_TOUCHES);
    step->contact_count = 0;
    for (uint32_t i = 0; i < count && step->contact_count < SC_MAX_PLANES; i++) {
        bool counts = is_sound(&hits[i]);
        for (uint32_t j = 0; counts && j < count; j++)
            counts = !hides(&hits[j], &hits[i]);
        hits[i].category += hits[i].category == 0;
        if (counts)
            step->contacts[step->contact_count++] = hits[i];
    }
}

bool sc_feel_solid(const sc_step *step, uint64_t solid, scrap_solid_state *placement) {
    const scrap_space *space = &step->system->space;
    *placement = (scrap_solid_state){0};
    bool exists = solid && (!space->locate || space->locate(space->user, solid, placement));
    scrap_quat q = placement->pose.rotation;
    if (!exists || !v3_within(placement->pose.position, SC_CHARACTER_LIMIT) ||
        !v3_within(placement->velocity, SC_CHARACTER_LIMIT) ||
        !v3_within(placement->spin, SC_CHARACTER_LIMIT) ||
        !sc_within(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w, 0.98f, 1.02f))
        *placement = (scrap_solid_state){.pose = scrap_transform_identity()};
    return exists;
}

/* Rays pass through the back of a face. So one that goes out freely, and is stopped on the way back, began
 * inside. Returns the distance to that face, or infinity. */
static float depth_towards(const sc_step *step, scrap_vec3 center, scrap_vec3 way) {
    scrap_hit3 hit;
    float free = escape_range;
    if (sc_feel_ray(step, center, v3_scale(way, free), &hit))
        free = free * hit.fraction - SC_SKIN;
    if (free > 0 && sc_feel_ray(step, v3_add_scaled(center, way, free), v3_scale(way, -free), &hit))
        return free * (1 - hit.fraction);
    return INFINITY;
}

/* How far a ray goes to a face of one solid, through all others; `range` if it meets none. */
static float range_to(const sc_step *step, uint64_t solid, scrap_vec3 from, scrap_vec3 way, float range) {
    scrap_hit3 hit;
    float gone = 0;
    for (int i = 0; i < SC_MAX_TOUCHES && gone < range &&
                    sc_feel_ray(step, v3_add_scaled(from, way, gone), v3_scale(way, range - gone), &hit);
         i++) {
        gone += (range - gone) * hit.fraction;
        if (hit.solid == solid)
            return gone;
        gone += SC_SKIN / 4;
    }
    return range;
}

static bool is_behind(const sc_step *step, uint64_t solid, scrap_vec3 way) {
    scrap_vec3 center = sc_character_center(step->body);
    float free = range_to(step, solid, center, way, inside_range) - SC_SKIN;
    return range_to(step, solid, v3_add_scaled(center, way, free), v3_neg(way), free) < free;
}

bool sc_feel_is_in(const sc_step *step, uint64_t solid) {
    static const scrap_vec3 axes[] = {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}};
    const scrap_space *space = &step->system->space;
    scrap_probe hull = hull_of(step);
    scrap_hit3 hits[SC_MAX_TOUCHES] = {0};
    uint32_t count = sc_min_u32(space->touch(space->user, &hull, 0, hits, SC_MAX_TOUCHES), SC_MAX_TOUCHES);
    for (uint32_t i = 0; i < count; i++)
        if (hits[i].solid == solid)
            return true;
    /* One axis would not do: a ray misses a face that is flush with another solid's. */
    for (size_t i = 0; i < SC_COUNT_OF(axes); i++)
        if (is_behind(step, solid, axes[i]) && is_behind(step, solid, v3_neg(axes[i])))
            return true;
    return false;
}

scrap_vec3 sc_feel_way_out(const sc_step *step) {
    static const scrap_vec3 ways[] = {{0, 1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    const scrap_character_def *def = step->def;
    float moves[SC_COUNT_OF(ways)];
    size_t best = 0;
    for (size_t i = 0; i < SC_COUNT_OF(ways); i++) {
        moves[i] = depth_towards(step, sc_character_center(step->body), ways[i]) +
                   (i == 0 ? def->height / 2 : def->radius);
        best = moves[i] < moves[best] ? i : best;
    }
    /* The back of one face alone may be no more than a sheet. */
    bool is_inside =
        moves[0] < 2 * def->height || moves[1] + moves[2] < INFINITY || moves[3] + moves[4] < INFINITY;
    return is_inside ? v3_scale(ways[best], moves[best]) : v3(0, 0, 0);
}
