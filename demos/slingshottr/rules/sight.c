#include "parts.h"

/* How far from the cursor a mouse still hooks, in metres. */
static const float cursor_slack = 6;
/* The cosine of the angle within which a pad hooks. */
static const float assist_cone = 0.5f;

float sling_seconds_since(const sling_game *game, uint32_t tick, float alpha) {
    return scrap_max((float)(int32_t)(sling_now(game) - tick) - 1 + alpha, 0) / KIT_TICK_RATE;
}

const sling_prop *sling_find_prop(const sling_game *game, uint32_t kind) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->props, &id);) {
        const sling_prop *prop = scrap_pool_get(game->props, id);
        if (prop->kind == kind)
            return prop;
    }
    return NULL;
}

bool sling_in_field(const sling_prop *station, scrap_vec2 point) {
    return station &&
           scrap_vec2_distance(station->position, point) <= sling_prop_types[station->kind].field + 1;
}

scrap_body_id sling_load_of(const sling_game *game, const sling_player *player) {
    return scrap_tether_body_b(game->world, player->tether);
}

void sling_list_body(const sling_game *game, sling_targets *targets, scrap_body_id body,
                     sling_outline outline) {
    targets->bodies[targets->count] = body;
    targets->list[targets->count++] = (scrap_target){.id = body.serial,
                                                     .radius = sling_outline_radius(outline),
                                                     .position = sling_where(game, body),
                                                     .velocity = scrap_body_velocity(game->world, body)};
}

void sling_list_ships(const sling_game *game, sling_targets *targets) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        const sling_player *player = &game->players[seat];
        if (player->status == SLING_PLAYER_FLYING)
            sling_list_body(game, targets, player->body, sling_ship_types[player->ship].outline);
    }
}

void sling_list_actors(const sling_game *game, sling_targets *targets, uint32_t kind) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->actors, &id);) {
        const sling_actor *actor = scrap_pool_get(game->actors, id);
        if (actor->kind == kind && !SCRAP_ID_IS_NULL(actor->body))
            sling_list_body(game, targets, actor->body, sling_actor_types[kind].outline);
    }
}

void sling_list_props(const sling_game *game, sling_targets *targets, float black_hole_radius) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->props, &id);) {
        const sling_prop *prop = scrap_pool_get(game->props, id);
        float radius =
            prop->kind == SLING_PROP_BLACK_HOLE ? black_hole_radius : sling_prop_types[prop->kind].radius;
        if (radius <= 0)
            continue;
        targets->bodies[targets->count] = prop->body;
        targets->list[targets->count++] =
            (scrap_target){.id = prop->body.serial, .radius = radius, .position = prop->position};
    }
}

scrap_senses sling_senses(const sling_game *game, scrap_body_id body, const sling_targets *targets) {
    scrap_senses senses = scrap_default_senses();
    senses.position = sling_where(game, body);
    senses.velocity = scrap_body_velocity(game->world, body);
    senses.targets = targets->list;
    senses.target_count = targets->count;
    senses.rng = scrap_sim_rng(game->sim, RANDOM_BEHAVIOUR);
    return senses;
}

/* How badly the input points at something `offset` from the ship; negative if it does not at all. */
static float aim_error(const sling_input *input, scrap_vec2 offset, float range) {
    scrap_vec2 aim = scrap_vec2_scale(scrap_v2(input->aim_x, input->aim_y), 1 / SLING_AIM_STEPS_PER_METRE);
    float distance = scrap_vec2_length(offset);
    if (!(input->buttons & SLING_BUTTON_ASSIST)) {
        float error = scrap_vec2_distance(scrap_vec2_limit(aim, range), offset);
        return error <= cursor_slack ? error : -1;
    }
    if (!input->aim_x && !input->aim_y)
        return distance;
    float alignment = scrap_vec2_dot(scrap_vec2_normalize(aim), scrap_vec2_normalize(offset));
    return alignment >= assist_cone ? distance + 60 * (1.001f - alignment) : -1;
}

scrap_body_id sling_tether_target(const sling_game *game, uint32_t seat, const sling_input *input) {
    const sling_player *player = &game->players[seat];
    scrap_body_id best = {0};
    if (player->status != SLING_PLAYER_FLYING)
        return best;
    sling_targets loads;
    loads.count = 0;
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);) {
        const sling_scrap *piece = scrap_pool_get(game->scrap, id);
        sling_list_body(game, &loads, piece->body, sling_scrap_types[piece->type].outline);
    }
    for (uint32_t other = 0; other < SLING_MAX_PLAYERS; other++)
        if (other != seat && scrap_body_exists(game->world, game->players[other].body))
            sling_list_body(game, &loads, game->players[other].body,
                            sling_ship_types[game->players[other].ship].outline);

    scrap_query_def walls = scrap_default_query();
    walls.mask = HITS_PROP;
    scrap_vec2 from = sling_where(game, player->body);
    float least = 0;
    for (uint32_t i = 0; i < loads.count; i++) {
        scrap_vec2 offset = scrap_vec2_sub(loads.list[i].position, from);
        if (scrap_vec2_length(offset) > player->grapple_range + loads.list[i].radius)
            continue;
        float error = aim_error(input, offset, player->grapple_range);
        if (error >= 0 && (SCRAP_ID_IS_NULL(best) || error < least) &&
            !scrap_world_cast_ray(game->world, &walls, from, loads.list[i].position, NULL)) {
            least = error;
            best = loads.bodies[i];
        }
    }
    return best;
}

uint32_t sling_coast_path(const sling_game *game, scrap_body_id load, scrap_vec2 *points, uint32_t count,
                          bool *lands) {
    bool is_scrap = sling_tag_kind(scrap_body_user(game->world, load)) == TAG_SCRAP;
    float damping = is_scrap ? SLING_SCRAP_DAMPING : SLING_HULL_DAMPING;
    float half_decay = scrap_exp(-damping * SLING_COAST_STEP / 2);
    scrap_vec2 position = sling_where(game, load), velocity = scrap_body_velocity(game->world, load);
    scrap_vec2 pull = scrap_world_acceleration_at(game->world, position, FEELS_GRAVITY);
    *lands = false;
    uint32_t written = 0;
    while (written < count && !*lands) {
        velocity = scrap_vec2_add_scaled(scrap_vec2_scale(velocity, half_decay), pull, SLING_COAST_STEP / 2);
        position = scrap_vec2_add_scaled(position, velocity, SLING_COAST_STEP);
        pull = scrap_world_acceleration_at(game->world, position, FEELS_GRAVITY);
        velocity = scrap_vec2_add_scaled(scrap_vec2_scale(velocity, half_decay), pull, SLING_COAST_STEP / 2);
        points[written++] = position;
        *lands = is_scrap && scrap_vec2_length(position) <= SLING_STATION_FIELD;
    }
    return written;
}

scrap_drone_def sling_drone_ring(const sling_player *player, uint32_t drone) {
    scrap_drone_def ring = scrap_default_drone();
    ring.slot = drone;
    ring.count = player->drones;
    ring.radius = sling_ship_types[player->ship].outline.x + 2.2f;
    return ring;
}

scrap_vec2 sling_drone_offset(const sling_game *game, uint32_t seat, uint32_t drone, float alpha) {
    scrap_drone_def ring = sling_drone_ring(&game->players[seat], drone);
    return scrap_drone_offset(game->sim, &ring, alpha);
}

scrap_vec2 sling_shot_position(const sling_game *game, const sling_shot *shot, float alpha) {
    return scrap_vec2_add_scaled(shot->position, shot->velocity,
                                 sling_seconds_since(game, shot->tick, alpha));
}

float sling_event_fraction(const sling_game *game, float alpha) {
    const sling_event *event = &game->run->event;
    if (event->stage < SCRAP_STAGE_LEAD_UP || event->kind >= SLING_EVENT_COUNT)
        return 0;
    const scrap_incident *type = &sling_event_types[event->kind];
    const scrap_stage_plan *plan = event->stage == SCRAP_STAGE_LEAD_UP ? &type->lead_up
                                   : event->stage == SCRAP_STAGE_MAIN  ? &type->main
                                                                       : &type->end;
    return scrap_min(sling_seconds_since(game, event->stage_tick, alpha) / plan->seconds, 1);
}

float sling_fog(const sling_game *game, float alpha) {
    const sling_event *event = &game->run->event;
    if (!(event->effects & SLING_EFFECT_FOG))
        return 0;
    float fraction = sling_event_fraction(game, alpha);
    return event->stage == SCRAP_STAGE_LEAD_UP ? fraction
           : event->stage == SCRAP_STAGE_END   ? 1 - fraction
                                               : 1;
}
