/* The bodies of what moves. A host and its clients build them alike. */
#include "parts.h"

static const float magnet_range = 16;

float sling_outline_radius(sling_outline outline) {
    return outline.y > 0 ? (outline.x + outline.y) / 2 : outline.x;
}

static scrap_body_id build(sling_game *game, const scrap_body_def *def, sling_outline outline,
                           scrap_filter filter, uint32_t shape_flags) {
    scrap_body_id body;
    if (scrap_body_create(game->world, def, &body))
        return body;
    scrap_shape_def shape = scrap_default_shape();
    shape.geometry = outline.y > 0 ? scrap_box(outline.x, outline.y) : scrap_circle(outline.x);
    shape.material = (scrap_material){.friction = 0.1f, .restitution = 0.45f};
    shape.filter = filter;
    shape.flags = shape_flags;
    scrap_shape_create(game->world, body, &shape, NULL);
    return body;
}

scrap_body_id sling_build_ship(sling_game *game, uint32_t seat) {
    sling_player *player = &game->players[seat];
    const sling_ship_type *type = &sling_ship_types[player->ship];
    scrap_body_def def = scrap_default_body();
    player->last_load = (scrap_body_id){0};
    def.user = sling_seat_tag(seat);
    def.mass = type->mass;
    def.gravity_scale = type->gravity_scale;
    def.linear_damping = SLING_HULL_DAMPING;
    def.angular_damping = 0.5f;
    scrap_body_id body = build(game, &def, type->outline, (scrap_filter){HITS_SHIP, UINT32_MAX, 0}, 0);

    scrap_force_field_def magnet = scrap_default_force_field();
    magnet.type = SCRAP_FORCE_LINEAR;
    magnet.body = body;
    magnet.radius = magnet_range;
    magnet.strength = player->magnet_set = 0;
    magnet.layers = FEELS_MAGNETS;
    scrap_force_field_create(game->world, &magnet, &player->magnet_field);
    return body;
}

scrap_body_id sling_build_scrap(sling_game *game, scrap_item_id id) {
    const sling_scrap *piece = scrap_pool_get(game->scrap, id);
    const sling_scrap_type *type = &sling_scrap_types[piece->type];
    scrap_body_def def = scrap_default_body();
    def.user = sling_tag(TAG_SCRAP, id);
    def.mass = type->mass;
    def.linear_damping = SLING_SCRAP_DAMPING;
    def.angular_damping = 0.3f;
    def.field_layers = FEELS_GRAVITY | FEELS_MAGNETS;
    return build(game, &def, type->outline, (scrap_filter){HITS_SCRAP, UINT32_MAX, 0}, 0);
}

scrap_filter sling_actor_filter(uint32_t kind) {
    switch (kind) {
    case SLING_ACTOR_CUTTER: /* Shots find it, and nothing else. */
        return (scrap_filter){HITS_ENEMY, 0, 0};
    case SLING_ACTOR_GHOST:
        return (scrap_filter){HITS_SENSOR, HITS_SHIP, 0};
    case SLING_ACTOR_CLARA:
        return (scrap_filter){HITS_NEUTRAL, HITS_PROP, 0};
    case SLING_ACTOR_ROPE_LINK:
        return (scrap_filter){HITS_NEUTRAL, UINT32_MAX, 1};
    case SLING_ACTOR_FREIGHTER:
        return (scrap_filter){HITS_NEUTRAL, UINT32_MAX, 0};
    default:
        return (scrap_filter){HITS_ENEMY, UINT32_MAX, 0};
    }
}

scrap_body_id sling_build_actor(sling_game *game, scrap_item_id id) {
    uint32_t kind = ((const sling_actor *)scrap_pool_get(game->actors, id))->kind;
    const sling_actor_type *type = &sling_actor_types[kind];
    scrap_body_def def = scrap_default_body();
    def.user = sling_tag(TAG_ACTOR, id);
    def.mass = type->mass;
    if (kind == SLING_ACTOR_CUTTER || kind == SLING_ACTOR_GHOST)
        def.type = SCRAP_BODY_KINEMATIC;
    if (kind == SLING_ACTOR_ROPE_LINK)
        def.linear_damping = SLING_SCRAP_DAMPING;
    return build(game, &def, type->outline, sling_actor_filter(kind),
                 kind == SLING_ACTOR_GHOST ? SCRAP_SHAPE_SENSOR : 0);
}

void sling_turn_body(sling_game *game, scrap_body_id body, scrap_vec2 towards) {
    float turn = 0;
    if (towards.x != 0 || towards.y != 0)
        turn = scrap_wrap_angle(scrap_vec2_angle(towards) - scrap_body_angle(game->world, body));
    float rate = turn > -0.01f && turn < 0.01f ? 0 : scrap_clamp(14 * turn, -12, 12);
    /* Setting it wakes the body, and one at rest costs nothing to step or to send. */
    if (rate != scrap_body_angular_velocity(game->world, body))
        scrap_body_set_angular_velocity(game->world, body, rate);
}
