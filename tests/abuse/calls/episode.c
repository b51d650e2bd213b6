#include "episode.h"

#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SPARE_BYTES = 64,
    /* Capacities run into the billions, so more than this is refused. */
    MAX_ALLOCATION = 2 << 20
};

running_episode episode;
static size_t live_bytes;

uint32_t below(uint32_t count) {
    return scrap_rng_below(&episode.rng, count);
}

bool chance(float probability) {
    return scrap_rng_chance(&episode.rng, probability);
}

void *callback_scrap_allocate_fn(void *user, size_t size) {
    (void)user;
    if (size > MAX_ALLOCATION || (call && call->is_short_of_memory && chance(0.2f)))
        return NULL;
    live_bytes += size;
    return malloc(size);
}

void callback_scrap_release_fn(void *user, void *memory, size_t size) {
    (void)user;
    live_bytes -= size;
    free(memory);
}

void callback_scrap_log_fn(void *user, scrap_result result, const char *message) {
    (void)user;
    episode.sentences += result != SCRAP_OK && strchr(message, ' ');
    (void)snprintf(episode.sentence, sizeof episode.sentence, "%s", message);
    if (episode.is_traced)
        printf("    logged: %s\n", message);
}

void *spare_block(uint64_t size) {
    return size <= SPARE_BYTES ? episode.spare : NULL;
}

#define OFFER(name, member)                                                                                  \
    do {                                                                                                     \
        offer_object(&type_scrap_##name, game->member, game->sim);                                           \
        offer_stranger(&type_scrap_##name, online->guest.member);                                            \
    } while (0)
#define OFFER_SYSTEM(name) OFFER(name, name)

static void offer_objects(const scenario *game, const session *online) {
    OFFER(pool, crates);
    OFFER(cue_reader, cues);
    OFFER_SYSTEM(sim);
    OFFER_SYSTEM(world);
    OFFER_SYSTEM(scene);
    OFFER_SYSTEM(characters);
    OFFER_SYSTEM(hands);
    OFFER_SYSTEM(grid);
    OFFER_SYSTEM(crowd);
    OFFER_SYSTEM(splines);
    OFFER_SYSTEM(formations);
    OFFER_SYSTEM(stats);
    OFFER_SYSTEM(abilities);
    OFFER_SYSTEM(healths);
    OFFER_SYSTEM(projectiles);
    OFFER_SYSTEM(waves);
    OFFER_SYSTEM(sectors);
    OFFER_SYSTEM(salvage);
    OFFER_SYSTEM(shop);
    OFFER_SYSTEM(progress);
    OFFER_SYSTEM(director);
    OFFER_SYSTEM(contest);
    OFFER_SYSTEM(announcer);
    OFFER_SYSTEM(replica);
    offer_object(&type_scrap_string_table, game->strings, NULL);
    offer_object(&type_scrap_link, online->link, game->sim);
    offer_object(&type_scrap_host, online->host, game->sim);
    offer_object(&type_scrap_input_writer, online->log, game->sim);
    offer_object(&type_scrap_rollback, online->peers[0], game->sim);
    offer_object(&type_scrap_client, online->client, online->guest.sim);
    offer_object(&type_scrap_rollback, online->peers[1], online->guest.sim);
}

static bool ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static void call_all_ending_with(const char *end, uint32_t times) {
    for (const api_function *function = functions; function < functions + FUNCTION_COUNT; function++)
        for (uint32_t i = 0; i < times && ends_with(function->name, end); i++)
            make_call(function, 0, 0);
}

/* Walks find the handles that are not named here. */
static void offer_handles(const scenario *game) {
    offer_handle(&type_scrap_sheet_id, &game->state->sheet, game->stats);
    offer_handle(&type_scrap_owner_id, &game->state->owner, game->abilities);
    offer_handle(&type_scrap_wallet_id, &game->state->wallet, game->shop);
    offer_handle(&type_scrap_joint_id, &game->state->hinge, game->world);
    offer_handle(&type_scrap_force_field_id, &game->state->well, game->world);
    offer_handle(&type_scrap_mesh_id, &game->ramp, game->scene);
    for (uint32_t i = 0; i < SPLINES; i++)
        offer_handle(&type_scrap_spline_id, &game->paths[i], game->splines);
    for (scrap_body_id body = {0}; scrap_body_next(game->world, &body);) {
        scrap_shape_id shape = {0};
        scrap_body_next_shape(game->world, body, &shape);
        if (chance(0.5f)) {
            offer_handle(&type_scrap_body_id, &body, game->world);
            offer_handle(&type_scrap_shape_id, &shape, game->world);
        }
    }
    call_all_ending_with("_next", 4);
}

void begin_episode(uint64_t seed, struct_form form) {
    bool is_traced = episode.is_traced;
    episode =
        (running_episode){.seed = seed, .rng = scrap_rng_make(seed), .form = form, .is_traced = is_traced};
    scenario_options options = default_scenario_options(seed);
    options.sim.allocate = callback_scrap_allocate_fn;
    options.sim.release = callback_scrap_release_fn;
    options.sim.log = callback_scrap_log_fn;
    scenario *game = &episode.game;
    assert_ok(open_scenario(game, &options));
    assert_ok(fill_scenario(game));
    assert_ok(open_session(&episode.online, game, seed % 3 == 0 ? ROLLED_BACK : REPLICATED));
    assert_ok(play_session(&episode.online, 30));
    if (episode.online.kind == REPLICATED) {
        scrap_state_def spare = scrap_default_state();
        spare.item_size = SPARE_BYTES;
        assert_ok(scrap_block_create(game->sim, &spare, &episode.spare));
    }
    scrap_link_def link = scrap_default_link();
    link.capacity = 32;
    assert_ok(scrap_link_create(game->sim, &link, &episode.link));
    write_sample_files();
    forget_hash();
    offer_objects(game, &episode.online);
    offer_handles(game);
}

void end_episode(void) {
    enter_tick(false);
    destroy_objects();
    forget_states();
    free_episode_memory();
    scrap_link_destroy(episode.link);
    scrap_snapshot_release(episode.game.sim, &episode.saved);
    close_session(&episode.online);
    close_scenario(&episode.game);
    if (live_bytes != 0)
        report("leaked");
}

void enter_tick(bool inside) {
    scrap_sim *sim = episode.game.sim;
    if (inside != is_in_tick(sim))
        (inside ? scrap_sim_begin_tick : scrap_sim_end_tick)(sim);
    forget_hash();
}

/* Errors are to be expected of a scenario whose things have been destroyed under it. */
static void play(uint32_t ticks, bool is_online) {
    for (uint32_t i = 0; i < ticks; i++) {
        episode.game.failure = episode.online.guest.failure = SCRAP_OK;
        is_online ? play_session(&episode.online, 1) : play_scenario(&episode.game, 1);
    }
}

/* Whatever the calls have done, the state must still be all in the snapshot. */
static void rewind_and_compare(void) {
    scrap_sim *sim = episode.game.sim;
    if (scrap_snapshot_take(sim, &episode.saved) != SCRAP_OK)
        return;
    play(2, false);
    scrap_snapshot later = {0};
    if (scrap_snapshot_take(sim, &later) != SCRAP_OK)
        return;
    assert_ok(scrap_sim_restore(sim, episode.saved.bytes, episode.saved.size));
    if (scrap_sim_diff(sim, episode.saved.bytes, episode.saved.size, episode.sentence,
                       sizeof episode.sentence))
        report("was not restored as it was saved");
    play(2, false);
    if (scrap_sim_diff(sim, later.bytes, later.size, episode.sentence, sizeof episode.sentence))
        report("played differently after a restore");
    scrap_snapshot_release(sim, &later);
}

/* What a game does between its calls. */
void move_on(void) {
    uint32_t choice = below(12);
    if (episode.is_traced)
        printf("moving on, by way %u\n", choice);
    enter_tick(false);
    if (choice == 0 || is_broken(episode.game.sim))
        scrap_sim_restore(episode.game.sim, episode.saved.bytes, episode.saved.size);
    else if (choice == 1)
        rewind_and_compare();
    else if (choice <= 5)
        play(1 + below(3), choice <= 4);
    scrap_link_advance(episode.link, 0.1f);
    enter_tick(choice >= 8);
    if (choice == 11)
        call_all_ending_with("_step", 1);
}
