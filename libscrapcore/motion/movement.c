/* The movement machine. A state adds a bounded acceleration; only a jump and a grab set the velocity. */
#include "motion/character.h"

#include <scrapcore/timer.h>

static scrap_fsm_table table_of(const sc_step *step) {
    return (scrap_fsm_table){sizeof(scrap_fsm_state), SC_MOVEMENT_STATES, step->system->states};
}

void sc_movement_change(sc_step *step, uint32_t state) {
    scrap_fsm_table table = table_of(step);
    if (step->body->movement.state != state)
        scrap_fsm_change(&table, &step->body->movement, state, step);
}

void sc_movement_update(sc_step *step) {
    scrap_fsm_table table = table_of(step);
    scrap_fsm_step(&table, &step->body->movement, step);
}

void sc_movement_announce(void *user, scrap_fsm *fsm) {
    sc_step *step = user;
    sc_character *body = step->body;
    bool is_supported = fsm->state == SCRAP_MOVEMENT_GROUNDED || fsm->state == SCRAP_MOVEMENT_WALL_TOUCH;
    body->lost_ticks = body->away_ticks = 0;
    if (fsm->state != SCRAP_MOVEMENT_IN_AIR)
        body->ledge_ticks = 0;
    if (fsm->state != fsm->previous)
        sc_step_report(step, (scrap_character_event){.kind = SCRAP_CHARACTER_MOVEMENT_CHANGED,
                                                     .speed = is_supported ? step->lost_speed : 0,
                                                     .from = fsm->previous,
                                                     .to = fsm->state,
                                                     .point = body->position,
                                                     .normal = is_supported ? body->normal : v3(0, 0, 0)});
}

void sc_movement_add_weight(sc_step *step) {
    if (!sc_is_pulling(step->body))
        step->acceleration.y -= step->def->gravity;
}

void sc_movement_report_jump(sc_step *step) {
    sc_character *body = step->body;
    body->jump_ticks = body->ledge_ticks = 0;
    sc_step_report(step, (scrap_character_event){.kind = SCRAP_CHARACTER_JUMPED,
                                                 .from = body->movement.state,
                                                 .to = SCRAP_MOVEMENT_IN_AIR,
                                                 .point = body->position,
                                                 .normal = body->normal});
}

/* Adds speed only up to `air_speed` in the wanted direction. Faster than that it can turn and brake, and it
 * neither gains nor loses by holding on. */
static void steer_in_air(sc_step *step) {
    const scrap_character_def *def = step->def;
    scrap_vec3 wish = step->body->input.move, way = v3_normalize(wish), level = v3_level(step->own);
    float lacking = def->air_speed * v3_length(wish) - v3_dot(level, way);
    float gain = scrap_clamp(lacking, 0, def->air_acceleration * step->seconds);
    if (gain == 0)
        return;
    scrap_vec3 steered =
        v3_limit(v3_add_scaled(level, way, gain), scrap_max(v3_length(level), def->air_speed));
    step->acceleration = v3_add_scaled(step->acceleration, v3_sub(steered, level), 1 / step->seconds);
}

static void fall(sc_step *step) {
    sc_movement_add_weight(step);
    steer_in_air(step);
    float drag = scrap_min(step->def->drag, 1 / step->seconds);
    step->acceleration = v3_add_scaled(step->acceleration, step->own, -drag);
}

static void jump_up(sc_step *step, float speed) {
    step->own.y = scrap_max(step->own.y, 0) + speed;
    sc_movement_report_jump(step);
}

static void update_in_air(void *user, scrap_fsm *fsm) {
    (void)fsm;
    sc_step *step = user;
    sc_character *body = step->body;
    if (body->jump_ticks > 0 && body->ledge_ticks > 0) {
        jump_up(step, step->def->jump_speed);
    } else if (body->jump_ticks > 0 && sc_is_pulling(body) && step->def->hook_jump_speed > 0) {
        step->own.y = scrap_max(step->own.y, step->def->hook_jump_speed);
        sc_movement_report_jump(step);
        sc_grapple_let_go(step);
    }
    body->ledge_ticks -= body->ledge_ticks > 0;
    fall(step);
}

static void run(sc_step *step) {
    const scrap_character_def *def = step->def;
    scrap_vec3 level = v3_level(step->own);
    scrap_vec3 change = v3_sub(v3_scale(step->body->input.move, def->run_speed), level);
    bool skids = v3_length(level) > def->run_speed * 1.05f;
    scrap_vec3 push =
        v3_limit(v3_scale(change, 1 / step->seconds), skids ? def->skid_braking : def->ground_acceleration);
    step->acceleration = v3_add(step->acceleration, sc_along_floor(push, step->body->normal));
    sc_movement_add_weight(step);
}

static void update_grounded(void *user, scrap_fsm *fsm) {
    sc_step *step = user;
    if (step->body->jump_ticks > 0) {
        jump_up(step, step->def->jump_speed);
        scrap_fsm_request(fsm, SCRAP_MOVEMENT_IN_AIR);
        fall(step);
    } else if (sc_is_pulling(step->body)) { /* With no weight on them, the feet have no grip. */
        steer_in_air(step);
    } else {
        run(step);
    }
}

static void jump_off_wall(sc_step *step) {
    scrap_vec3 normal = step->body->normal;
    scrap_vec3 along = v3_flatten(v3_level(step->own), v3_normalize(v3_level(normal)));
    step->own = v3_add_scaled(along, normal, step->def->wall_jump_out);
    step->own.y += step->def->wall_jump_up;
    sc_movement_report_jump(step);
}

static void update_wall_touch(void *user, scrap_fsm *fsm) {
    sc_step *step = user;
    sc_character *body = step->body;
    bool lets_go = body->away_ticks > 0 &&
                   body->away_ticks >= scrap_seconds_to_ticks(step->system->sim, step->def->let_go_seconds);
    bool leaves = lets_go || body->jump_ticks > 0 || sc_is_pulling(body);
    if (body->jump_ticks > 0)
        jump_off_wall(step);
    if (leaves)
        scrap_fsm_request(fsm, SCRAP_MOVEMENT_IN_AIR);
    if (leaves || body->lost_ticks > 0)
        fall(step);
    else
        sc_wall_update(step);
}

void sc_movement_fill_states(scrap_characters *characters) {
    scrap_fsm_state *states = characters->states;
    states[SCRAP_MOVEMENT_IN_AIR] =
        (scrap_fsm_state){.name = "in air", .enter = sc_movement_announce, .update = update_in_air};
    states[SCRAP_MOVEMENT_GROUNDED] =
        (scrap_fsm_state){.name = "grounded", .enter = sc_movement_announce, .update = update_grounded};
    states[SCRAP_MOVEMENT_WALL_TOUCH] =
        (scrap_fsm_state){.name = "wall touch", .enter = sc_movement_announce, .update = update_wall_touch};
}

/* Takes a solid as what carries the character, keeping its velocity in the world. */
static void attach(sc_step *step, const scrap_hit3 *hit) {
    sc_character *body = step->body;
    body->normal = hit->normal;
    body->support_user = hit->user;
    if (hit->solid == body->support)
        return;
    scrap_solid_state placement;
    sc_feel_solid(step, hit->solid, &placement);
    scrap_vec3 carried = sc_velocity_at(&placement, body->position);
    step->own = v3_add(step->own, v3_sub(body->carried, carried));
    body->carried = carried;
    body->support = hit->solid;
    body->support_pose = placement.pose;
}

static void detach(sc_step *step) {
    sc_character *body = step->body;
    step->own = v3_add(step->own, body->carried);
    body->carried = body->normal = v3(0, 0, 0);
    body->support = body->support_user = 0;
}

static void classify_off_floor(sc_step *step) {
    sc_character *body = step->body;
    const scrap_sim *sim = step->system->sim;
    bool holds = body->movement.state == SCRAP_MOVEMENT_WALL_TOUCH;
    const scrap_hit3 *wall = sc_wall_find(step);
    if (wall) {
        attach(step, wall);
        body->lost_ticks = 0;
        step->lost_speed = v3_length(step->own);
        step->own = holds ? step->own : v3(0, 0, 0);
        sc_movement_change(step, SCRAP_MOVEMENT_WALL_TOUCH);
    } else if (!holds || ++body->lost_ticks > scrap_seconds_to_ticks(sim, step->def->wall_seconds)) {
        /* Caught between two slopes that it cannot hold, it may still jump out. */
        if (step->wedged)
            body->ledge_ticks = scrap_seconds_to_ticks(sim, step->def->ledge_seconds) + 1;
        detach(step);
        sc_movement_change(step, SCRAP_MOVEMENT_IN_AIR);
    }
}

void sc_movement_classify(sc_step *step) {
    sc_character *body = step->body;
    if (body->movement.state >= SCRAP_MOVEMENT_FIRST_ADDED) {
        for (uint32_t i = 0; i < step->contact_count; i++)
            step->on_floor |=
                step->contacts[i].normal.y >= step->floor_cosine && step->contacts[i].gap < 4 * SC_SKIN;
        detach(step);
    } else if (step->on_floor) {
        attach(step, &step->floor);
        step->own = sc_along_floor(step->own, body->normal);
        sc_movement_change(step, SCRAP_MOVEMENT_GROUNDED);
    } else {
        classify_off_floor(step);
    }
    body->flags = step->on_floor ? body->flags | SC_ON_FLOOR : body->flags & ~(uint32_t)SC_ON_FLOOR;
}
