/* A small game for two, which sumo.c plays on one machine and sumo_online.c between two. */
#ifndef SUMO_H
#define SUMO_H

#include <scrapcore/physics.h>

typedef struct sumo_input {
    int8_t x, y;
} sumo_input;

typedef struct sumo {
    scrap_sim *sim;
    scrap_world *world;
    scrap_body_id wrestlers[2];
    uint32_t *falls; /* Of each. It is in the sim, as all state must be. */
} sumo;

static inline bool sumo_create(sumo *game) {
    scrap_sim_def sim = scrap_default_sim();
    scrap_world_def world = scrap_default_world();
    scrap_state_def falls = scrap_default_state();
    scrap_body_def body = scrap_default_body();
    scrap_shape_def disc = scrap_default_shape();
    world.gravity = scrap_v2(0, 0);
    falls.item_size = 2 * sizeof *game->falls;
    void *block;
    if (scrap_sim_create(&sim, &game->sim) || scrap_world_create(game->sim, &world, &game->world) ||
        scrap_block_create(game->sim, &falls, &block))
        return false;
    game->falls = block;
    for (int seat = 0; seat < 2; seat++) {
        body.position = scrap_v2(seat ? 1 : -1, 0);
        if (scrap_body_create(game->world, &body, &game->wrestlers[seat]) ||
            scrap_shape_create(game->world, game->wrestlers[seat], &disc, NULL))
            return false;
    }
    return true;
}

/* One tick, from one input a seat. Whoever leaves the ring has fallen, and is put back. */
static inline scrap_result sumo_step(void *user, const void *all_inputs) {
    sumo *game = user;
    const sumo_input *inputs = all_inputs;
    scrap_sim_begin_tick(game->sim);
    for (int seat = 0; seat < 2; seat++) {
        scrap_body_id body = game->wrestlers[seat];
        scrap_body_apply_force(game->world, body,
                               scrap_vec2_limit(scrap_v2(inputs[seat].x, inputs[seat].y), 20));
        if (scrap_vec2_length(scrap_body_position(game->world, body)) > 3) {
            game->falls[seat]++;
            scrap_body_set_pose(game->world, body, scrap_v2(seat ? 1 : -1, 0), 0);
            scrap_body_set_velocity(game->world, body, scrap_v2(0, 0));
        }
    }
    scrap_world_step(game->world);
    return scrap_sim_end_tick(game->sim);
}

/* Stands in for a pad: it charges at the other wrestler. */
static inline sumo_input sumo_read_pad(const sumo *game, uint32_t seat) {
    scrap_vec2 way = scrap_vec2_direction(scrap_body_position(game->world, game->wrestlers[seat]),
                                          scrap_body_position(game->world, game->wrestlers[!seat]));
    return (sumo_input){(int8_t)(way.x * 20), (int8_t)(way.y * 20 + (float)(5 * seat))};
}

#endif
