/* Plays a second of a game, rewinds it, and plays it again: the physics, the random numbers and the
 * game's own state all come out the same. */
#include <scrapcore/physics.h>
#include <scrapcore/random.h>

#include <inttypes.h>
#include <stdio.h>

typedef struct game {
    scrap_body_id ball;
    uint32_t kicks;
} game;

static uint64_t play_a_second(scrap_sim *sim, scrap_world *world, game *state) {
    scrap_rng *rng = scrap_sim_rng(sim, 0);
    for (int tick = 0; tick < 60; tick++) {
        scrap_sim_begin_tick(sim);
        if (scrap_rng_chance(rng, 0.1f)) {
            scrap_body_apply_impulse(world, state->ball, scrap_rng_on_circle(rng, 5));
            state->kicks++;
        }
        scrap_world_step(world);
        scrap_sim_end_tick(sim);
    }
    uint64_t hash = scrap_sim_hash(sim);
    printf("%u kicks, height %.3f m, hash %016" PRIx64 "\n", state->kicks,
           scrap_body_position(world, state->ball).y, hash);
    return hash;
}

int main(void) {
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_world_def world_def = scrap_default_world();
    scrap_state_def state_def = scrap_default_state();
    state_def.item_size = sizeof(game);
    scrap_sim *sim;
    scrap_world *world;
    void *block;
    if (scrap_sim_create(&sim_def, &sim) || scrap_world_create(sim, &world_def, &world) ||
        scrap_block_create(sim, &state_def, &block))
        return 1;
    game *state = block;
    scrap_body_def ball = scrap_default_body();
    scrap_body_create(world, &ball, &state->ball);

    scrap_snapshot start = {0};
    scrap_snapshot_take(sim, &start);
    uint64_t first = play_a_second(sim, world, state);
    scrap_sim_restore(sim, start.bytes, start.size);
    uint64_t second = play_a_second(sim, world, state);

    scrap_snapshot_release(sim, &start);
    scrap_sim_destroy(sim);
    return first == second ? 0 : 1;
}
