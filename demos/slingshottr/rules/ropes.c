/* The rigging of the `ropes` scene: a net to fly into, a heavy load on a light rope, and a line that wraps.
 */
#include "parts.h"

enum {
    LINKS = 20
};

/* A ship this fast cuts through the rigging. */
static const float cutting_speed = 24;

static scrap_body_id peg(const sling_game *game, uint32_t number) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->props, &id);) {
        const sling_prop *prop = scrap_pool_get(game->props, id);
        if (prop->kind == SLING_PROP_PEG && number-- == 0)
            return prop->body;
    }
    return (scrap_body_id){0};
}

/* Online, each body and tether travels with the item that owns it. */
static void adopt(sling_game *game, scrap_body_id body, scrap_tether_id tether) {
    scrap_item_id id;
    if (scrap_pool_add(game->actors, &id))
        return;
    *(sling_actor *)scrap_pool_get(game->actors, id) =
        (sling_actor){.kind = SLING_ACTOR_ROPE_LINK, .body = body, .tether = tether};
    if (!SCRAP_ID_IS_NULL(body))
        scrap_body_set_user(game->world, body, sling_tag(TAG_ACTOR, id));
}

/* From the rim of one body to the rim of another, so that no link starts inside either. */
static void rig(sling_game *game, scrap_body_id a, scrap_body_id b, float slack, scrap_vec2 breeze) {
    const sling_actor_type *link = &sling_actor_types[SLING_ACTOR_ROPE_LINK];
    scrap_vec2 span = scrap_vec2_sub(sling_where(game, b), sling_where(game, a));
    scrap_rope_def def = scrap_default_rope();
    def.body_a = a;
    def.body_b = b;
    def.anchor_a = scrap_vec2_scale(scrap_vec2_normalize(span), 1.1f);
    def.anchor_b = scrap_vec2_scale(def.anchor_a, -1);
    def.link_count = LINKS;
    def.length = (scrap_vec2_length(span) - 2.2f) * slack;
    def.radius = link->outline.x;
    def.mass = link->mass * LINKS;
    def.linear_damping = SLING_SCRAP_DAMPING;
    def.material = (scrap_material){.friction = 0.1f, .restitution = 0.45f};
    def.filter = sling_actor_filter(SLING_ACTOR_ROPE_LINK);
    scrap_body_id links[LINKS + 1] = {0};
    scrap_tether_id tethers[LINKS + 1];
    if (scrap_rope_create(game->world, &def, links, tethers))
        return;
    for (uint32_t i = 0; i <= LINKS; i++)
        adopt(game, links[i], tethers[i]);
    for (uint32_t i = 0; i < LINKS; i++)
        scrap_body_set_velocity(game->world, links[i], scrap_vec2_scale(breeze, (float)(i + 1) / LINKS));
}

static scrap_body_id throw_load(sling_game *game, uint32_t type, scrap_vec2 position, scrap_vec2 velocity) {
    const sling_scrap *piece = sling_add_scrap(game, type, position, 0);
    if (!piece)
        return (scrap_body_id){0};
    scrap_body_set_velocity(game->world, piece->body, velocity);
    return piece->body;
}

void sling_rig_ropes(sling_game *game) {
    rig(game, peg(game, 0), peg(game, 1), 1.2f, scrap_v2(-4, 0));

    scrap_vec2 swing = scrap_v2(0, -7);
    rig(game, peg(game, 2), throw_load(game, SLING_SCRAP_SAFE, scrap_v2(46, -7), swing), 1, swing);

    scrap_tether_def line = scrap_default_tether();
    line.body_a = peg(game, 3);
    line.anchor_a = scrap_v2(0, 1.1f);
    line.body_b = throw_load(game, SLING_SCRAP_DISH, scrap_v2(83, 12), scrap_v2(13, 0));
    line.flags = SCRAP_TETHER_WRAPS;
    line.wrap_mask = HITS_PEG;
    scrap_tether_id tether;
    if (!scrap_tether_create(game->world, &line, &tether))
        adopt(game, (scrap_body_id){0}, tether);
}

void sling_cut_ropes(sling_game *game) {
    if (!sling_has_ropes(game))
        return;
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        const sling_player *player = &game->players[seat];
        scrap_vec2 velocity = scrap_body_velocity(game->world, player->body);
        if (scrap_vec2_length(velocity) < cutting_speed || !SCRAP_ID_IS_NULL(player->tether))
            continue;
        scrap_vec2 way = scrap_vec2_normalize(velocity);
        scrap_vec2 nose = scrap_vec2_add_scaled(sling_where(game, player->body), way,
                                                sling_ship_types[player->ship].outline.x);
        uint32_t cut = 0;
        scrap_world_cut_tethers(game->world, nose, scrap_vec2_add_scaled(nose, way, 1.5f), &cut);
        if (cut)
            scrap_sim_cue(game->sim, SLING_CUE_SHOT_HIT, seat, nose, SLING_SHOT_DRONE);
    }
}
