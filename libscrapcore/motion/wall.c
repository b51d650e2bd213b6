/* Holding, climbing and running along a wall. */
#include "motion/character.h"

/* An input that points this much away from a wall neither grabs it nor keeps hold. */
static const float away = 0.5f;

static float drift_share(const scrap_character_def *def, float into) {
    float place = scrap_clamp(into, 0, 1) * (SCRAP_DRIFT_POINTS - 1);
    uint32_t below = sc_min_u32((uint32_t)place, SCRAP_DRIFT_POINTS - 2);
    return scrap_lerp(def->drift_curve[below], def->drift_curve[below + 1], place - (float)below);
}

void sc_wall_update(sc_step *step) {
    sc_character *body = step->body;
    const scrap_character_def *def = step->def;
    scrap_vec3 out = v3_normalize(v3_level(body->normal));
    scrap_vec3 sideways = v3(out.z, 0, -out.x), upwards = v3_cross(body->normal, sideways);
    scrap_vec3 wish = body->input.move;
    float strength = v3_length(wish), into = -v3_dot(v3_normalize(wish), out);
    body->away_ticks = -into * strength > away ? body->away_ticks + 1 : 0;

    float along = strength * def->run_speed * drift_share(def, fabsf(into));
    /* Squared, so that a runner who leans on the wall keeps about level. */
    float rise = scrap_lerp(-def->sink_speed, def->climb_speed, into > 0 ? into * into * strength : 0);
    scrap_vec3 wanted =
        v3_add_scaled(v3_scale(upwards, rise), sideways, v3_dot(wish, sideways) < 0 ? -along : along);
    scrap_vec3 change = v3_sub(wanted, v3_flatten(step->own, body->normal));
    scrap_vec3 push = v3_limit(v3_scale(change, 1 / step->seconds), def->wall_acceleration);
    step->acceleration = v3_add(step->acceleration, v3_add_scaled(push, body->normal, -def->wall_stick));
}

static bool is_wall(const sc_step *step, const scrap_hit3 *contact) {
    if (!(contact->category & step->def->wall_mask) || contact->normal.y >= step->floor_cosine ||
        (contact->normal.y < 0 && contact->normal.y < -scrap_sin(step->def->max_overhang) - 1e-3f))
        return false;
    return contact->normal.y < 0.25f || !sc_feel_footing(step, contact).holds;
}

/* A runner who hops along a parapet wants to land, not to hang a hand's breadth above the floor. */
static bool is_parapet(const sc_step *step, const scrap_hit3 *contact) {
    const scrap_character_def *def = step->def;
    scrap_hit3 hit;
    if (!sc_feel_ray(step, step->body->position, v3(0, -2 * def->step_height, 0), &hit) ||
        hit.normal.y < step->floor_cosine)
        return false;
    scrap_vec3 head = v3_add(step->body->position, v3(0, def->height - def->radius, 0));
    /* A wall that leans back is further from the head than from the feet. */
    float reach = v3_dot(v3_sub(head, contact->point), contact->normal) + def->radius;
    return !sc_feel_ray(step, head, v3_scale(contact->normal, -reach), &hit);
}

static bool can_hold(const sc_step *step, const scrap_hit3 *contact) {
    const sc_character *body = step->body;
    scrap_vec3 out = v3_normalize(v3_level(contact->normal));
    float steering_off = v3_dot(body->input.move, out), drifting_off = v3_dot(step->own, out);
    if (body->movement.state != SCRAP_MOVEMENT_WALL_TOUCH)
        return steering_off < away && v3_dot(step->own, contact->normal) < 1 &&
               (steering_off < -away || !is_parapet(step, contact));
    /* It follows a bend if it steers into it. At the end of a wall it runs straight on. */
    return v3_dot(contact->normal, body->normal) > 0.9999f || steering_off < -0.05f || drifting_off < 0.2f;
}

const scrap_hit3 *sc_wall_find(const sc_step *step) {
    const sc_character *body = step->body;
    bool holds = body->movement.state == SCRAP_MOVEMENT_WALL_TOUCH;
    bool is_falling = body->movement.state == SCRAP_MOVEMENT_IN_AIR && step->own.y + body->carried.y < 0 &&
                      body->position.y < body->previous.y;
    if (sc_is_pulling(body) || !(holds || is_falling))
        return NULL;
    const scrap_hit3 *best = NULL;
    float most = -INFINITY;
    for (uint32_t i = 0; i < step->contact_count; i++) {
        const scrap_hit3 *contact = &step->contacts[i];
        float appeal = 0.3f * v3_dot(contact->normal, body->normal) -
                       v3_dot(contact->normal, body->input.move) - contact->gap;
        if (appeal > most && can_hold(step, contact) && is_wall(step, contact)) {
            best = contact;
            most = appeal;
        }
    }
    return best;
}
