/* One step of one character: be carried, sum the contributions, move, and see where that ended. */
#include "motion/character.h"

#include <scrapcore/timer.h>

/* Only so that every query stays finite. */
static const float most_speed = 1e4f;
static const float furthest = 0.9f * SC_CHARACTER_LIMIT;

void sc_step_report(sc_step *step, scrap_character_event event) {
    event.character = step->id;
    event.user = step->def->user;
    if (step->result == SCRAP_OK)
        step->result = sc_events_push(&step->system->events, &event);
}

static void dig_out(sc_step *step) {
    sc_character *body = step->body;
    body->position = v3_add(body->position, sc_feel_way_out(step));
    for (int round = 0; round < 3; round++)
        sc_mover_settle(step, 0);
}

static void follow_requests(sc_step *step) {
    sc_character *body = step->body;
    if (body->flags & SC_TELEPORTED) {
        scrap_vec3 velocity = step->own;
        sc_grapple_let_go(step);
        sc_movement_change(step, SCRAP_MOVEMENT_IN_AIR);
        step->own = velocity; /* Whatever an exit hook makes of it. */
    }
    if (body->flags & SC_STATE_REQUESTED)
        sc_movement_change(step, body->requested);
    if (body->flags & SC_MAYBE_BURIED)
        dig_out(step);
    body->flags &= ~(uint32_t)(SC_TELEPORTED | SC_STATE_REQUESTED | SC_MAYBE_BURIED);
}

static void ride(sc_step *step) {
    sc_character *body = step->body;
    scrap_solid_state now;
    if (!body->support || body->support == body->crush.solid || !sc_feel_solid(step, body->support, &now))
        return;
    if (sc_solid_moves(&now)) {
        scrap_vec3 local = scrap_transform_unapply(body->support_pose, body->position);
        scrap_vec3 move = v3_sub(scrap_transform_apply(now.pose, local), body->position);
        float expected = v3_length(sc_velocity_at(&now, body->position)) * step->seconds;
        if (v3_length(move) <= 2 * expected + step->def->radius) /* Further, the platform was teleported. */
            sc_mover_shift(step, move, body->support);
    }
    body->support_pose = now.pose;
    body->carried = sc_velocity_at(&now, body->position);
}

static void move(sc_step *step) {
    sc_character *body = step->body;
    uint32_t state = body->movement.state;
    bool is_added = state >= SCRAP_MOVEMENT_FIRST_ADDED;
    if (is_added &&
        (step->system->added[state - SCRAP_MOVEMENT_FIRST_ADDED].flags & SCRAP_MOVEMENT_STATE_GHOST)) {
        body->position = v3_add_scaled(body->position, step->own, step->seconds);
        body->crush = (sc_crush){0};
        return;
    }
    bool was_on_floor = state == SCRAP_MOVEMENT_GROUNDED &&
                        v3_dot(step->own, body->normal) <= 1e-3f + 1e-5f * v3_length(step->own);
    step->on_floor = was_on_floor;
    step->can_land = !is_added;
    scrap_vec3 wall = body->normal;
    if (body->crush.solid)
        sc_crush_advance(step);
    else
        sc_mover_advance(step, body->input.stride);
    if (was_on_floor && !step->on_floor)
        body->ledge_ticks = scrap_seconds_to_ticks(step->system->sim, step->def->ledge_seconds);
    if (!step->on_floor) /* It may have brushed a floor on the way. */
        body->normal = wall;
    sc_crush_settle(step, step->on_floor ? SC_SKIN : step->def->wall_reach + SC_SKIN);
}

static scrap_result step_character(scrap_characters *characters, scrap_item_id id) {
    sc_character *body = scrap_pool_get(characters->pool, id);
    sc_step step = {.system = characters,
                    .body = body,
                    .def = &body->def,
                    .id = {id.index, id.serial},
                    .seconds = scrap_sim_tick_seconds(characters->sim),
                    .floor_cosine = scrap_min(scrap_cos(body->def.max_slope), 0.9999f),
                    .own = v3_sub(body->velocity, body->carried)};
    follow_requests(&step);
    body->previous = body->position;
    ride(&step);
    if (body->input.buttons & ~body->was_held & SCRAP_CHARACTER_JUMP)
        body->jump_ticks = scrap_seconds_to_ticks(characters->sim, body->def.buffer_seconds) + 1;

    step.acceleration = v3_limit(v3_scale(body->force, 1 / body->def.mass), 1e9f);
    sc_grapple_update(&step);
    sc_movement_update(&step);
    sc_grapple_pull(&step);
    step.own = v3_limit(v3_add_scaled(step.own, step.acceleration, step.seconds), most_speed);
    if (v3_within(step.own, 1e-5f))
        step.own = v3(0, 0, 0);
    move(&step);
    sc_movement_classify(&step);

    body->velocity = v3_limit(v3_add(step.own, body->carried), most_speed);
    body->position =
        v3_min(v3_max(body->position, v3(-furthest, -furthest, -furthest)), v3(furthest, furthest, furthest));
    body->force = body->input.stride = v3(0, 0, 0);
    body->was_held = body->input.buttons;
    body->jump_ticks -= body->jump_ticks > 0;
    return step.result;
}

scrap_result scrap_characters_step(scrap_characters *characters) {
    if (!characters)
        return SCRAP_ERROR_ARGUMENT;
    SC_TRY(SC_IN_TICK(characters->sim));
    if (characters->stepping)
        return SC_FAIL(characters->sim, SCRAP_ERROR_STATE, "it cannot be called from a hook.");
    scrap_result result = SCRAP_OK;
    characters->stepping = true;
    for (scrap_item_id id = {0}; result == SCRAP_OK && scrap_pool_next(characters->pool, &id);)
        result = step_character(characters, id);
    characters->stepping = false;
    return result;
}
