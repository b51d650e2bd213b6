/* One tick of the program: inputs, the step, and what the view makes of it. */
#include "kit/run/runner.h"

#include <inttypes.h>

typedef struct input_array {
    _Alignas(8) uint8_t bytes[KIT_MAX_SEATS * KIT_MAX_INPUT_SIZE];
} input_array;

scrap_result kit_step(kit_app *app, const void *inputs) {
    kit_runner *runner = kit_runner_of(app);
    scrap_sim *sim = runner->rules->sim(app->run);
    uint64_t tick = scrap_sim_tick(sim);
    scrap_result result = runner->sync_test ? scrap_sync_test_step(runner->sync_test, inputs)
                                            : runner->rules->step(app->run, inputs);
    if (result == SCRAP_OK)
        return kit_logs_note_tick(runner, inputs) ? SCRAP_OK : SCRAP_ERROR_DESYNC;
    if (runner->sync_test && result == SCRAP_ERROR_DESYNC)
        kit_warn("the sync test failed: tick %" PRIu64 " differs after a rollback, first in %s",
                 scrap_sync_test_failed_tick(runner->sync_test),
                 scrap_sync_test_failed_field(runner->sync_test));
    else
        kit_warn("tick %" PRIu64 " failed: %s. %s", tick, scrap_result_text(result),
                 scrap_sim_last_error(sim));
    kit_fail(runner);
    return result;
}

static void read_local_inputs(kit_runner *runner, input_array *inputs) {
    kit_app *app = &runner->app;
    for (uint32_t player = 0; app->run && player < app->local_players; player++) {
        void *input = inputs->bytes + player * runner->rules->input_size;
        if (app->bot && runner->rules->bot)
            runner->rules->bot(app->run, app->seat_of[player], input);
        else if (!app->bot && app->game->read_input)
            app->game->read_input(app, player, input);
    }
}

static bool step_offline(kit_runner *runner) {
    input_array inputs = {0};
    if (!runner->app.replaying) {
        read_local_inputs(runner, &inputs);
    } else if (!kit_replay_next_inputs(runner, inputs.bytes)) {
        runner->done = true;
        return false;
    }
    return kit_step(&runner->app, inputs.bytes) == SCRAP_OK;
}

static bool step_online(kit_runner *runner) {
    kit_app *app = &runner->app;
    input_array inputs = {0};
    read_local_inputs(runner, &inputs);
    kit_progress progress = app->game->online->tick(app, &runner->session, inputs.bytes);
    if (progress == KIT_WAITING || progress == KIT_STEPPED)
        return progress == KIT_STEPPED && app->run;
    const char *message = runner->session.message;
    if (runner->session_from_menu || (app->run && kit_can_show_title(runner))) {
        kit_banner(app->ui, app->run ? "The game has ended" : "Cannot play online", message, NULL, 0);
        kit_leave_run(app);
        return false;
    }
    if (message[0])
        kit_warn("%s", message);
    runner->done = true;
    return progress == KIT_FAILED && kit_fail(runner);
}

static void show_tick(kit_runner *runner) {
    kit_app *app = &runner->app;
    /* The sync test goes back over recent ticks, so it leaves their cues to be confirmed by age. */
    if (!runner->sync_test)
        scrap_cue_reader_confirm(runner->cues, app->online ? runner->session.confirmed_tick
                                                           : scrap_sim_tick(runner->rules->sim(app->run)));
    kit_particles_tick(app->particles);
    for (scrap_cue cue; scrap_cue_reader_next(runner->cues, &cue);)
        if (app->game->cue)
            app->game->cue(app, &cue);
    if (app->game->tick)
        app->game->tick(app);
}

void kit_tick(kit_runner *runner) {
    kit_app *app = &runner->app;
    kit_serve_request(runner);
    if (runner->done)
        return;
    kit_notice_lost_pad(runner);
    kit_input_tick(app->input);
    bool stepped = app->online ? step_online(runner) : app->run && !app->paused && step_offline(runner);
    if (stepped) {
        uint32_t extra = app->online ? runner->session.extra_ticks : 0;
        runner->ticks += extra;
        runner->totals.ticks += 1 + extra;
        show_tick(runner);
    } else if (runner->done) {
        return;
    } else if (!app->run) {
        kit_particles_tick(app->particles);
        if (app->game->tick_title)
            app->game->tick_title(app);
    }
    runner->moving = stepped || !app->run;
    /* A stall online is no reason to drop the loops that the view did not get to renew. */
    if (runner->moving || !app->online)
        kit_mixer_tick(app->mixer);
    kit_capture_tick(&runner->capture, app->mixer);
    kit_ui_pass_time(app->ui, (float)KIT_TICK_SECONDS);
    runner->ticks += stepped || !app->online;
    runner->done |= runner->options.has_ticks && runner->ticks >= runner->options.ticks;
}
