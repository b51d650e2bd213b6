/* The callbacks that do something. The others are generated, and return zero. */
#include "episode.h"

#include <stdlib.h>
#include <string.h>

/* Hooks may call back into their system. They keep still while the scenario plays, which has to repeat. */
static void call_back_into(const char *header) {
    static uint32_t depth;
    if (!call)
        return;
    call->called_back = true;
    if (depth >= 3 || !chance(0.3f))
        return;
    const api_function *function = function_of_header(header);
    depth++;
    if (!strstr(function->name, "s_create"))
        make_random_call(function);
    depth--;
}

void callback_scrap_ability_fn(const scrap_ability_call *hook) {
    static const char *const headers[] = {"abilities", "abilities", "health", "projectiles", "stats"};
    if (!call)
        return;
    float wildness = call->wildness;
    call->wildness = 0.2f;
    if (chance(0.1f))
        draw_value(&type_float, &hook->action->amount);
    if (hook->projectile && chance(0.2f))
        mutate_struct(&type_scrap_projectile_def, hook->projectile);
    call->wildness = wildness;
    hook->action->cancelled |= chance(0.1f);
    call_back_into(headers[below(sizeof headers / sizeof headers[0])]);
}

void callback_scrap_stage_fn(void *user, uint32_t incident, scrap_stage stage) {
    (void)user, (void)incident, (void)stage;
    call_back_into("director");
}

void callback_scrap_motion_fn(void *user, scrap_motion *motion) {
    (void)user;
    if (call && chance(0.3f)) {
        float wildness = call->wildness;
        call->wildness = 0.3f;
        draw_value(&type_scrap_vec3, chance(0.5f) ? &motion->velocity : &motion->acceleration);
        draw_value(&type_uint32_t, &motion->next);
        call->wildness = wildness;
    }
    call_back_into("character");
}

void callback_scrap_fsm_fn(void *user, scrap_fsm *fsm) {
    (void)user;
    call->called_back = true;
    if (chance(0.3f))
        scrap_fsm_request(fsm, below(4));
}

void callback_scrap_parallel_for_fn(void *user, uint32_t count, scrap_task_fn task, void *task_user) {
    (void)user;
    while (count-- > 0)
        task(task_user, count);
}

bool callback_scrap_write_fn(void *user, const void *bytes, size_t size) {
    (void)user;
    (void)scrap_hash(bytes, size);
    return chance(0.9f);
}

static scrap_result play_one_tick(scenario *game) {
    if (call)
        call->called_back = true;
    return step_scenario(game, (seat_input[SEATS]){0});
}

scrap_result callback_scrap_rollback_def_step(void *user, const void *inputs) {
    (void)user, (void)inputs;
    return play_one_tick(&episode.game);
}

scrap_result callback_scrap_sync_test_def_step(void *game, const void *input) {
    (void)input;
    return play_one_tick(game && game != some_user() ? game : &episode.game);
}

scrap_result callback_scrap_sync_test_def_create_fresh(void *user, void **game, scrap_sim **sim) {
    (void)user;
    scenario *fresh = *game = episode_memory(sizeof *fresh);
    scrap_result result = open_scenario(fresh, &episode.game.options);
    *sim = fresh->sim;
    if (result != SCRAP_OK)
        close_scenario(fresh);
    return result;
}

void callback_scrap_sync_test_def_destroy_fresh(void *user, void *game) {
    (void)user;
    close_scenario(game);
}
