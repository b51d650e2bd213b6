/* The grapple machine, which knows nothing of the movement machine's state. */
#include "motion/character.h"

static void announce(void *user, scrap_fsm *fsm) {
    sc_step *step = user;
    if (fsm->state != fsm->previous)
        sc_step_report(step, (scrap_character_event){.kind = SCRAP_CHARACTER_GRAPPLE_CHANGED,
                                                     .from = fsm->previous,
                                                     .to = fsm->state,
                                                     .point = step->body->anchor});
}

static void update_idle(void *user, scrap_fsm *fsm) {
    sc_step *step = user;
    sc_character *body = step->body;
    if (!(body->input.buttons & SCRAP_CHARACTER_HOOK) || (body->flags & SC_HOOK_SPENT))
        return;
    scrap_vec3 from = body->input.hook_from, flight = v3_scale(body->input.hook_aim, step->def->hook_range);
    scrap_hit3 hit;
    scrap_solid_state placement;
    bool met = sc_feel_ray(step, from, flight, &hit);
    if (met && (hit.category & step->def->hook_mask) && sc_feel_solid(step, hit.solid, &placement)) {
        body->hooked = hit.solid;
        body->anchor = hit.point;
        body->local_anchor = scrap_transform_unapply(placement.pose, hit.point);
        scrap_fsm_request(fsm, SCRAP_GRAPPLE_LATCHED);
    } else if (!(body->was_held & SCRAP_CHARACTER_HOOK)) {
        sc_step_report(step, (scrap_character_event){.kind = SCRAP_CHARACTER_HOOK_MISSED,
                                                     .point = met ? hit.point : v3_add(from, flight)});
    }
}

static void update_attached(void *user, scrap_fsm *fsm) {
    sc_step *step = user;
    sc_character *body = step->body;
    scrap_solid_state placement;
    uint32_t next =
        body->input.buttons & SCRAP_CHARACTER_PULL ? SCRAP_GRAPPLE_PULLING : SCRAP_GRAPPLE_LATCHED;
    if (!(body->input.buttons & SCRAP_CHARACTER_HOOK) || !sc_feel_solid(step, body->hooked, &placement)) {
        body->flags |= SC_HOOK_SPENT;
        next = SCRAP_GRAPPLE_IDLE;
    } else {
        body->anchor = scrap_transform_apply(placement.pose, body->local_anchor);
        step->anchor_velocity = sc_velocity_at(&placement, body->anchor);
    }
    if (next != fsm->state)
        scrap_fsm_request(fsm, next);
}

static const scrap_fsm_state states[] = {
    [SCRAP_GRAPPLE_IDLE] = {.name = "idle", .enter = announce, .update = update_idle},
    [SCRAP_GRAPPLE_LATCHED] = {.name = "latched", .enter = announce, .update = update_attached},
    [SCRAP_GRAPPLE_PULLING] = {.name = "pulling", .enter = announce, .update = update_attached},
};
static const scrap_fsm_table machine = SCRAP_FSM_TABLE(states);

void sc_grapple_update(sc_step *step) {
    scrap_fsm_step(&machine, &step->body->grapple, step);
    if (!(step->body->input.buttons & SCRAP_CHARACTER_HOOK))
        step->body->flags &= ~(uint32_t)SC_HOOK_SPENT;
}

void sc_grapple_let_go(sc_step *step) {
    if (step->body->grapple.state == SCRAP_GRAPPLE_IDLE)
        return;
    step->body->flags |= SC_HOOK_SPENT;
    scrap_fsm_change(&machine, &step->body->grapple, SCRAP_GRAPPLE_IDLE, step);
}

/* The speed from which half of the pull's strength stops it in `distance`, easing off over the last ticks. */
static float arrival_speed(const sc_step *step, float distance) {
    if (distance < 1e-4f)
        return 0;
    return scrap_min(sqrtf(step->def->pull_acceleration * distance), 0.3f * distance / step->seconds);
}

void sc_grapple_pull(sc_step *step) {
    const sc_character *body = step->body;
    const scrap_character_def *def = step->def;
    if (!sc_is_pulling(body))
        return;
    scrap_vec3 rope = v3_sub(body->anchor, sc_character_center(body)), way = v3_normalize(rope);
    float length = v3_length(rope);
    float reach = def->radius + (def->height / 2 - def->radius) * fabsf(way.y) + def->pull_gap;
    /* It answers to what the other contributions are about to do, so that they cannot throttle it. */
    scrap_vec3 velocity = v3_add_scaled(v3_sub(v3_add(step->own, body->carried), step->anchor_velocity),
                                        step->acceleration, step->seconds);
    float speed = v3_dot(velocity, way), fastest = arrival_speed(step, length - reach);
    float wanted = scrap_clamp(speed, scrap_min(def->pull_speed, fastest), fastest);
    /* A short rope damps more, or the character would circle the anchor. */
    float damping = scrap_min(def->pull_damping * (1 + 2 / scrap_max(length, 0.5f)), 1 / step->seconds);
    scrap_vec3 pull =
        v3_add_scaled(v3_scale(way, (wanted - speed) / step->seconds), v3_flatten(velocity, way), -damping);
    step->acceleration = v3_add(step->acceleration, v3_limit(pull, def->pull_acceleration));
}
