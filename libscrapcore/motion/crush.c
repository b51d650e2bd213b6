/* A character that is left no room. Solids never give way, so one of them goes into it: if it can, one that
 * moves. That one pins it. Queries pass through it, and the face by which it came is a fence. */
#include "motion/character.h"

static const float least_depth = 0.01f;

static bool is_moving(const sc_step *step, uint64_t solid) {
    scrap_solid_state placement;
    sc_feel_solid(step, solid, &placement);
    return sc_solid_moves(&placement);
}

/* True for a moving solid that presses it against another. Sliding may have left it only touching. */
static bool can_pin(const sc_step *step, const scrap_hit3 *contact) {
    bool is_opposed = false;
    for (const scrap_hit3 *other = step->contacts; other < step->contacts + step->contact_count; other++)
        is_opposed |= other->solid != contact->solid && v3_dot(other->normal, contact->normal) < 0;
    return is_opposed && contact->gap < least_depth && is_moving(step, contact->solid);
}

static bool overlaps(const sc_step *step) {
    for (uint32_t i = 0; i < step->contact_count; i++)
        if (step->contacts[i].gap < -least_depth)
            return true;
    return false;
}

/* One push may not be enough: it can end at a solid that was out of reach. */
static bool make_room(sc_step *step, float reach) {
    for (int round = 0; round < 4; round++)
        if (!sc_mover_settle(step, reach))
            return !overlaps(step);
    sc_feel_contacts(step, reach + SC_SKIN);
    return !overlaps(step);
}

typedef struct face {
    scrap_vec3 point, normal;
} face;

static face face_of_crusher(const sc_step *step) {
    const sc_crush *crush = &step->body->crush;
    scrap_solid_state placement;
    sc_feel_solid(step, crush->solid, &placement);
    return (face){scrap_transform_apply(placement.pose, crush->point),
                  scrap_quat_apply(placement.pose.rotation, crush->normal)};
}

static void measure(sc_step *step) {
    const scrap_character_def *def = step->def;
    face front = face_of_crusher(step);
    float extent = def->radius + (def->height / 2 - def->radius) * fabsf(front.normal.y);
    float height = v3_dot(v3_sub(sc_character_center(step->body), front.point), front.normal);
    step->body->crush.depth = scrap_max(extent - height, least_depth);
}

static void begin(sc_step *step, float reach) {
    sc_character *body = step->body;
    scrap_hit3 hit = {0};
    bool moves = false;
    sc_feel_contacts(step, reach + least_depth);
    for (uint32_t i = 0; i < step->contact_count; i++) {
        const scrap_hit3 *contact = &step->contacts[i];
        bool pins = can_pin(step, contact);
        if (pins != moves ? pins : contact->gap < hit.gap) {
            hit = *contact;
            moves = pins;
        }
    }
    if (body->crush.depth == 0)
        sc_step_report(step, (scrap_character_event){
                                 .kind = SCRAP_CHARACTER_CRUSHED, .point = hit.point, .normal = hit.normal});
    scrap_solid_state placement;
    sc_feel_solid(step, hit.solid, &placement);
    body->crush = (sc_crush){.solid = moves ? hit.solid : 0,
                             .user = hit.user,
                             .point = scrap_transform_unapply(placement.pose, hit.point),
                             .normal = scrap_quat_unapply(placement.pose.rotation, hit.normal),
                             .depth = scrap_max(SC_SKIN - hit.gap, least_depth),
                             .is_floor = step->on_floor && step->floor.solid == hit.solid};
    if (moves)
        make_room(step, reach);
}

/* Tries the push that would get it out, which must be no longer than a step. */
static bool stays_pinned(sc_step *step, float reach) {
    sc_character *body = step->body;
    uint64_t crusher = body->crush.solid;
    scrap_vec3 start = body->position;
    body->crush.solid = 0;
    if (!sc_feel_is_in(step, crusher))
        return false;
    float furthest = scrap_max(step->def->step_height, step->def->radius);
    if (make_room(step, reach) && v3_length(v3_sub(body->position, start)) <= furthest &&
        !sc_feel_is_in(step, crusher))
        return false;
    body->position = start;
    body->crush.solid = crusher;
    return true;
}

void sc_crush_settle(sc_step *step, float reach) {
    if (step->body->crush.solid && stays_pinned(step, reach)) {
        make_room(step, reach);
        measure(step);
    } else if (make_room(step, reach)) {
        step->body->crush = (sc_crush){0};
    } else {
        begin(step, reach);
    }
}

void sc_crush_advance(sc_step *step) {
    sc_character *body = step->body;
    face front = face_of_crusher(step);
    sc_planes planes = {0};
    sc_planes_add(&planes, front.normal, 0);
    /* It names no solid, so that the crusher carries nothing. */
    step->floor = (scrap_hit3){.user = body->crush.user, .normal = front.normal};
    if (body->crush.is_floor && front.normal.y < step->floor_cosine) {
        step->floor.normal = v3(0, 1, 0);
        sc_planes_add(&planes, step->floor.normal, 0);
    }
    sc_feel_contacts(step, 3 * SC_SKIN);
    for (uint32_t i = 0; i < step->contact_count; i++) {
        sc_planes_add(&planes, step->contacts[i].normal, 0);
        if (step->contacts[i].normal.y > step->floor.normal.y)
            step->floor = step->contacts[i];
    }
    step->own = sc_planes_solve(&planes, step->own);
    step->on_floor = step->can_land && step->floor.normal.y >= step->floor_cosine &&
                     v3_dot(step->own, step->floor.normal) < 1e-3f;
    body->floor_height = body->position.y;
    scrap_vec3 stride = sc_planes_solve(&planes, body->input.stride);
    sc_mover_shift(step, v3_add_scaled(stride, step->own, step->seconds), 0);
}
