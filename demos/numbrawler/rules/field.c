/* The arena, and enemies as things in it: their bodies, ranks and poses. */
#include "parts.h"

static scrap_result build_wall(numb_game *game, scrap_vec2 center, scrap_geometry geometry,
                               scrap_body_id *body) {
    scrap_body_def def = scrap_default_body();
    def.type = SCRAP_BODY_STATIC;
    def.position = center;
    SCRAP_TRY(scrap_body_create(game->world, &def, body));
    scrap_shape_def shape = scrap_default_shape();
    shape.geometry = geometry;
    shape.material.friction = 0;
    shape.filter.category = NUMB_WALLS;
    return scrap_shape_create(game->world, *body, &shape, NULL);
}

static scrap_result build_block(numb_game *game, numb_block block) {
    scrap_vec2 half = {(float)block.width / 2, (float)block.height / 2};
    scrap_body_id body;
    return build_wall(game, scrap_vec2_add(scrap_v2(block.x, block.y), half), scrap_box(half.x, half.y),
                      &body);
}

scrap_result numb_build_arena(numb_game *game) {
    static const numb_block border[] = {{0, 0, NUMB_WIDTH, 1},
                                        {0, NUMB_HEIGHT - 1, NUMB_WIDTH, 1},
                                        {0, 0, 1, NUMB_HEIGHT},
                                        {NUMB_WIDTH - 1, 0, 1, NUMB_HEIGHT}};
    for (uint32_t i = 0; i < 4; i++)
        SCRAP_TRY(build_block(game, border[i]));
    for (uint32_t i = 0; i < game->arena->block_count; i++)
        SCRAP_TRY(build_block(game, game->arena->blocks[i]));
    for (uint32_t i = 0; i < NUMB_BUMPERS; i++)
        SCRAP_TRY(
            build_wall(game, game->arena->bumpers[i], scrap_circle(NUMB_BUMPER_RADIUS), &game->bumpers[i]));
    scrap_grid_def grid = scrap_default_grid();
    grid.width = 2 * NUMB_WIDTH;
    grid.height = 2 * NUMB_HEIGHT;
    grid.cell_size = 0.5f;
    grid.max_searches = 1;
    grid.world = game->world;
    return scrap_grid_create(game->sim, &grid, &game->grid);
}

scrap_result numb_build_circle(numb_game *game, scrap_vec2 at, float radius, uint32_t category, uint64_t user,
                               scrap_body_id *body, scrap_shape_id *shape) {
    scrap_body_def def = scrap_default_body();
    def.position = at;
    def.user = user;
    def.flags = SCRAP_BODY_FIXED_ROTATION;
    SCRAP_TRY(scrap_body_create(game->world, &def, body));
    scrap_shape_def circle = scrap_default_shape();
    circle.geometry = scrap_circle(radius);
    circle.filter = (scrap_filter){.category = category, .mask = NUMB_WALLS};
    return scrap_shape_create(game->world, *body, &circle, shape);
}

scrap_senses numb_senses_at(const numb_game *game, scrap_vec2 position, float heading, float radius) {
    scrap_senses senses = scrap_default_senses();
    senses.position = position;
    senses.heading = heading;
    senses.radius = radius;
    senses.world = game->world;
    senses.grid = game->grid;
    return senses;
}

scrap_senses numb_senses_of(const numb_game *game, const numb_foe *foe) {
    scrap_senses senses = numb_senses_at(game, foe->shown.position, foe->shown.heading, numb_radius(foe));
    senses.velocity = foe->shown.velocity;
    return senses;
}

scrap_target numb_target_of(const numb_foe *foe) {
    return (scrap_target){.id = foe->id.serial,
                          .radius = numb_radius(foe),
                          .position = foe->shown.position,
                          .velocity = foe->shown.velocity};
}

scrap_target numb_pem_target(const numb_game *game) {
    return (scrap_target){.id = game->pem_body.serial,
                          .radius = NUMB_PEM_RADIUS,
                          .position = game->pem->position,
                          .velocity = game->pem->velocity};
}

float numb_free_run(const numb_game *game, scrap_vec2 from, scrap_vec2 way, float radius, float limit) {
    scrap_query_def walls = scrap_default_query();
    walls.flags = SCRAP_QUERY_STATIC_ONLY;
    scrap_hit hit;
    return scrap_world_cast_shape(game->world, &walls, scrap_circle(radius), scrap_pose_at(from, 0),
                                  scrap_vec2_scale(way, limit), &hit)
               ? hit.distance
               : limit;
}

static scrap_agent_def agent_of(const numb_foe *foe) {
    const numb_kind *kind = &numb_kinds[foe->shown.rank];
    scrap_agent_def def = scrap_default_agent();
    def.body = foe->body;
    def.heading = foe->shown.heading;
    def.radius = kind->radius;
    def.speed = kind->speed;
    def.turn_rate = def.wander_turn = kind->turn_rate;
    def.look_ahead = 1.3f;
    return def;
}

static void filter_shots(numb_game *game, const numb_foe *foe) {
    scrap_filter filter = {.category = numb_is_solid(foe) ? NUMB_ENEMY_SHAPE : NUMB_FADED_SHAPE,
                           .mask = NUMB_WALLS};
    scrap_shape_set_filter(game->world, foe->shape, filter);
}

numb_foe *numb_add_foe(numb_game *game, uint32_t rank, scrap_vec2 at, numb_pose pose) {
    scrap_item_id id;
    if (scrap_pool_add(game->enemies, &id))
        return NULL;
    numb_foe *foe = scrap_pool_get(game->enemies, id);
    foe->id = id;
    foe->shown = (numb_enemy){
        .position = at, .previous = at, .rank = rank, .shields = numb_kinds[rank].shields, .pose = pose};
    foe->shown.heading = scrap_rng_range(scrap_sim_rng(game->sim, NUMB_SPAWN_STREAM), -SCRAP_PI, SCRAP_PI);
    /* The world and the crowd have room for a full pool. */
    numb_build_circle(game, at, numb_radius(foe), NUMB_ENEMY_SHAPE, id.serial, &foe->body, &foe->shape);
    scrap_agent_def agent = agent_of(foe);
    scrap_agent_create(game->crowd, &agent, &foe->agent);
    filter_shots(game, foe);
    return foe;
}

void numb_remove_foe(numb_game *game, numb_foe *foe) {
    scrap_agent_destroy(game->crowd, foe->agent);
    scrap_body_destroy(game->world, foe->body);
    scrap_pool_remove(game->enemies, foe->id);
}

numb_foe *numb_foe_of_serial(const numb_game *game, uint32_t serial) {
    NUMB_FOR_FOES (foe, game) {
        if (foe->id.serial == serial)
            return foe;
    }
    return NULL;
}

void numb_set_rank(numb_game *game, numb_foe *foe, uint32_t rank) {
    foe->shown.rank = rank;
    if (foe->shown.shields > numb_kinds[rank].shields)
        foe->shown.shields = numb_kinds[rank].shields;
    scrap_shape_set_geometry(game->world, foe->shape, scrap_circle(numb_radius(foe)));
    scrap_agent_def agent = agent_of(foe);
    scrap_agent_tune(game->crowd, foe->agent, &agent);
}

void numb_set_pose(numb_game *game, numb_foe *foe, numb_pose pose) {
    if (foe->shown.pose == pose)
        return;
    bool was_solid = numb_is_solid(foe);
    foe->shown.pose = pose;
    foe->shown.pose_ticks = 0;
    foe->shown.progress = 0;
    if (numb_is_solid(foe) != was_solid)
        filter_shots(game, foe);
}

bool numb_pose_ends(numb_foe *foe, uint32_t ticks) {
    foe->shown.progress = scrap_min((float)foe->shown.pose_ticks / (float)ticks, 1);
    return foe->shown.pose_ticks >= ticks;
}

bool numb_is_solid(const numb_foe *foe) {
    return foe->shown.pose != NUMB_APPEARING && foe->shown.pose != NUMB_PHASED &&
           foe->shown.pose != NUMB_THROWN;
}

void numb_follow_bodies(numb_game *game) {
    NUMB_FOR_FOES (foe, game) {
        foe->shown.previous = foe->shown.position;
        foe->shown.position = scrap_body_position(game->world, foe->body);
        if (foe->shown.pose != NUMB_THROWN)
            foe->shown.velocity = scrap_body_velocity(game->world, foe->body);
        /* A king looks where its guard does. */
        if (foe->is_steered && foe->shown.rank != NUMB_KING)
            foe->shown.heading = scrap_agent_get_status(game->crowd, foe->agent).heading;
    }
    game->pem->previous = game->pem->position;
    game->pem->position = scrap_body_position(game->world, game->pem_body);
    game->pem->velocity = scrap_body_velocity(game->world, game->pem_body);
}
