/* Moves the capsule: sweep, slide, step up, keep to the floor, and get out of what has come too near. */
#include "motion/character.h"

enum {
    MAX_SLIDES = 6,
    MAX_SUBSTEPS = 32
};

static const scrap_vec3 up = {0, 1, 0};

/* Between faces so nearly opposite that the way out is this many times the overlap, the capsule sticks. */
static const float jam = 8;

static void go(sc_step *step, scrap_vec3 move) {
    step->body->position = v3_add(step->body->position, move);
}

/* Goes as far as is free. After a hit, `*move` is what is left. */
static bool sweep(sc_step *step, scrap_vec3 *move, uint64_t ignore, scrap_hit3 *hit) {
    if (v3_within(*move, 1e-6f))
        return false;
    bool stopped = sc_feel_cast(step, *move, ignore, hit);
    go(step, stopped ? v3_scale(*move, hit->fraction) : *move);
    *move = v3_scale(*move, stopped ? 1 - hit->fraction : 0);
    return stopped;
}

/* Backs off from a hit by the skin, and returns the next move. That starts again from what was wanted:
 * from the last slide, it would bounce out of a wide corner. */
static scrap_vec3 slide(sc_step *step, sc_planes *planes, scrap_vec3 normal, scrap_vec3 wanted) {
    scrap_vec3 back = normal;
    sc_planes_add(planes, normal, 0);
    scrap_vec3 next = sc_planes_solve(planes, wanted);
    if (planes->count > 1) {
        /* Held by the plane before as well, it backs off along that one, to the same spot on every tick. */
        scrap_vec3 before = planes->normals[planes->count - 2], along = v3_flatten(normal, before);
        if (v3_dot(next, before) < 1e-5f && v3_dot(along, along) > 0.01f)
            back = v3_scale(along, 1 / v3_dot(along, along));
    }
    go(step, v3_scale(back, SC_SKIN));
    return next;
}

void sc_mover_shift(sc_step *step, scrap_vec3 move, uint64_t ignore) {
    sc_planes planes = {0};
    scrap_vec3 wanted = move;
    scrap_hit3 hit;
    for (int i = 0; i < MAX_SLIDES && sweep(step, &move, ignore, &hit); i++) {
        wanted = v3_scale(wanted, 1 - hit.fraction);
        move = slide(step, &planes, hit.normal, wanted);
    }
}

static void stand_on(sc_step *step, const scrap_hit3 *hit, scrap_vec3 normal) {
    step->floor = *hit;
    step->floor.normal = step->body->normal = normal;
    step->body->floor_height = hit->point.y;
    step->on_floor = true;
}

static bool is_leaving(const sc_step *step, const scrap_hit3 *edge) {
    return v3_dot(step->own, v3_normalize(v3_level(edge->normal))) > 0.3f;
}

static bool try_landing(sc_step *step, const scrap_hit3 *hit) {
    sc_footing footing = sc_feel_footing(step, hit);
    if (!footing.holds ||
        (footing.is_edge && (step->own.y > 0 || hit->normal.y < 0.25f || is_leaving(step, hit))))
        return false;
    step->lost_speed = scrap_max(-v3_dot(step->own, footing.normal), 0);
    stand_on(step, hit, footing.normal);
    return true;
}

/* The speed at which what was hit comes on, as the character's platform sees it. */
static float approach_of(const sc_step *step, const scrap_hit3 *hit) {
    scrap_solid_state placement;
    sc_feel_solid(step, hit->solid, &placement);
    return v3_dot(v3_sub(sc_velocity_at(&placement, hit->point), step->body->carried), hit->normal);
}

/* Returns what is left of the move after a landing. */
static scrap_vec3 fly(sc_step *step, scrap_vec3 move) {
    sc_planes planes = {0}, speeds = {0};
    scrap_hit3 hit;
    scrap_vec3 wanted = move, velocity = step->own;
    for (int i = 0; i < MAX_SLIDES && sweep(step, &move, 0, &hit); i++) {
        if (step->can_land && try_landing(step, &hit)) {
            go(step, v3_scale(up, SC_SKIN));
            return move;
        }
        wanted = v3_scale(wanted, 1 - hit.fraction);
        move = slide(step, &planes, hit.normal, wanted);
        sc_planes_add(&speeds, hit.normal, approach_of(step, &hit));
        step->own = sc_planes_solve(&speeds, velocity);
        step->wedged |= velocity.y < 0 && planes.count > 1 && fabsf(step->own.y) < 0.01f;
    }
    return v3(0, 0, 0);
}

/* Rises to the top of a step that is in the way. Keeping to the floor then lowers it onto the edge. */
static bool step_up(sc_step *step, const scrap_hit3 *hit) {
    float base = scrap_max(step->body->floor_height, step->body->position.y);
    float room = base + step->def->step_height + SC_SKIN - hit->point.y;
    scrap_hit3 top, ceiling;
    if (room < 0 || hit->normal.y < -0.1f || !sc_feel_top(step, hit, room, &top))
        return false;
    scrap_vec3 lift = v3(0, top.point.y + SC_SKIN - step->body->position.y, 0);
    if (lift.y <= SC_SKIN)
        return false;
    float wanted = lift.y;
    if (sweep(step, &lift, 0, &ceiling)) {
        go(step, v3_scale(ceiling.normal, SC_SKIN));
        return wanted - lift.y > 2 * SC_SKIN;
    }
    stand_on(step, &top, top.normal);
    return true;
}

/* The level normal that a wall, a steep slope or a ceiling has for something that follows the floor. */
static scrap_vec3 as_fence(scrap_vec3 normal, scrap_vec3 floor) {
    return v3_normalize(v3_level(v3_add_scaled(normal, floor, -normal.y / floor.y)));
}

/* Rolled over as a slope, the edge of a level step would throw a fast walker at the ceiling. */
static bool is_tread(const sc_step *step, const scrap_hit3 *hit) {
    sc_footing footing = sc_feel_footing(step, hit);
    return footing.is_edge && footing.normal.y > 0.9999f;
}

static void walk(sc_step *step, scrap_vec3 move) {
    sc_character *body = step->body;
    sc_planes planes = {0};
    scrap_vec3 wanted = v3_level(move), velocity = v3_level(step->own);
    scrap_hit3 hit;

    for (int i = 0; i < MAX_SLIDES; i++) {
        move = sc_along_floor(move, body->normal);
        if (!sweep(step, &move, 0, &hit))
            return;
        wanted = v3_scale(wanted, 1 - hit.fraction);
        bool is_floor = hit.normal.y >= step->floor_cosine;
        if ((!is_floor || is_tread(step, &hit)) && step_up(step, &hit))
            continue;
        if (is_floor) {
            go(step, v3_scale(up, SC_SKIN));
            stand_on(step, &hit, hit.normal);
        } else {
            scrap_vec3 fence = as_fence(hit.normal, body->normal);
            move = slide(step, &planes, fence, wanted);
            step->own = sc_planes_solve(&planes, velocity);
        }
    }
}

/* A capsule would roll round the edge of a drop, which a runner feels as a stumble. */
static bool is_drop(const sc_step *step, const scrap_hit3 *edge) {
    scrap_vec3 feet = step->body->position;
    scrap_hit3 below;
    return is_leaving(step, edge) && !sc_feel_ray(step, v3(feet.x, edge->point.y, feet.z),
                                                  v3(0, -2 * step->def->step_height, 0), &below);
}

/* `slack` is how much the floor's own slope may have taken it up or down. */
static bool keep_to_floor(sc_step *step, float slack) {
    sc_character *body = step->body;
    float reach = step->def->step_height + slack + 2 * SC_SKIN;
    scrap_vec3 start = body->position;
    scrap_hit3 hit;
    for (int i = 0; i < 3 && sc_feel_cast(step, v3(0, -reach, 0), 0, &hit); i++) {
        sc_footing footing = sc_feel_footing(step, &hit);
        float drop = reach * hit.fraction - SC_SKIN;
        if (!footing.holds) { /* The foot of a steep slope may be nearer than the floor beside it. */
            go(step, v3_add(v3(0, -drop, 0), v3_scale(v3_normalize(v3_level(hit.normal)), 2 * SC_SKIN)));
            reach -= drop;
            continue;
        }
        if (footing.is_edge && is_drop(step, &hit))
            break;
        if (fabsf(drop) > SC_SKIN / 8)
            body->position.y -= drop;
        stand_on(step, &hit, footing.normal);
        return true;
    }
    body->position = start;
    return false;
}

void sc_mover_advance(sc_step *step, scrap_vec3 stride) {
    /* One radius at a time, so that no stair is skipped. */
    float length = v3_length(v3_add_scaled(stride, v3_level(step->own), step->seconds));
    int32_t count = (int32_t)scrap_clamp(ceilf(length / step->def->radius), 1, MAX_SUBSTEPS);
    float slope = sqrtf(1 - step->floor_cosine * step->floor_cosine) / step->floor_cosine;
    for (int32_t i = 0; i < count; i++) {
        scrap_vec3 move = v3_scale(v3_add_scaled(stride, step->own, step->seconds), 1 / (float)count);
        if (!step->on_floor)
            move = fly(step, move);
        if (!step->on_floor)
            continue;
        scrap_vec3 before = step->body->normal;
        walk(step, move);
        step->on_floor = keep_to_floor(step, slope * length / (float)count);
        /* Without a floor, it flies off along the one that it had: a ramp throws it, and an edge does not. */
        step->own = sc_along_floor(step->own, step->on_floor ? step->body->normal : before);
    }
}

bool sc_mover_settle(sc_step *step, float reach) {
    sc_feel_contacts(step, reach + SC_SKIN);
    sc_planes planes = {0};
    float deepest = 0;
    for (uint32_t i = 0; i < step->contact_count; i++) {
        const scrap_hit3 *contact = &step->contacts[i];
        /* Its height on a floor is already right, and a push along a slope's normal would make it creep. */
        bool is_underfoot = step->on_floor && contact->normal.y > 0.02f && contact->gap >= 0;
        float depth = is_underfoot ? scrap_min(SC_SKIN - contact->gap, 0) : SC_SKIN - contact->gap;
        sc_planes_add(&planes, contact->normal, depth);
        deepest = scrap_max(deepest, depth);
    }
    if (deepest <= SC_SKIN / 8)
        return false;
    scrap_vec3 push = sc_planes_solve(&planes, v3(0, 0, 0));
    if (v3_within(push, 4 * SC_SKIN)) {
        go(step, push);
        return deepest > 2 * SC_SKIN && !v3_is_zero(push);
    }
    if (v3_length(push) >= jam * scrap_max(deepest, 4 * SC_SKIN))
        return false;
    sc_mover_shift(step, push, 0);
    return true;
}
