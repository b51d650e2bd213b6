/* Beginning and ending runs and online sessions. */
#include "kit/run/runner.h"

#include <string.h>

kit_setup kit_new_setup(kit_app *app, uint32_t seats) {
    kit_runner *runner = kit_runner_of(app);
    memset(runner->next_blob, 0, sizeof runner->next_blob);
    return (kit_setup){.seed = runner->next_seed++,
                       .seats = seats,
                       .blob_size = app->game->choose ? app->game->choose(app, seats, runner->next_blob) : 0,
                       .blob = runner->next_blob,
                       .scene = runner->next_scene ? runner->next_scene : "",
                       .content = app->content};
}

static scrap_result create_fresh(void *user, void **game, scrap_sim **sim) {
    kit_runner *runner = user;
    scrap_result result = runner->rules->create(&runner->app.setup, game);
    if (result == SCRAP_OK)
        *sim = runner->rules->sim(*game);
    return result;
}

static void destroy_fresh(void *runner, void *game) {
    ((kit_runner *)runner)->rules->destroy(game);
}

static scrap_result attach_to_run(kit_runner *runner) {
    scrap_sim *sim = runner->rules->sim(runner->app.run);
    scrap_cue_reader_def cues = scrap_default_cue_reader();
    scrap_result result = scrap_cue_reader_create(sim, &cues, &runner->cues);
    if (result != SCRAP_OK || !runner->options.sync_test)
        return result;
    scrap_sync_test_def def = scrap_default_sync_test();
    def.input_size = runner->rules->input_size * runner->app.setup.seats;
    def.user = runner->app.run;
    def.step = runner->rules->step;
    def.create_fresh = create_fresh;
    def.destroy_fresh = destroy_fresh;
    def.fresh_user = runner;
    return scrap_sync_test_create(sim, &def, &runner->sync_test);
}

static void destroy_run(kit_runner *runner) {
    scrap_sync_test_destroy(runner->sync_test);
    scrap_cue_reader_destroy(runner->cues);
    if (runner->app.run)
        runner->rules->destroy(runner->app.run);
    runner->sync_test = NULL;
    runner->cues = NULL;
    runner->app.run = NULL;
}

/* A set-up can come from a file or a peer. */
static bool fits_the_game(const kit_rules *rules, const kit_setup *setup) {
    if (setup->seats < rules->min_seats || setup->seats > rules->max_seats)
        kit_warn("%s takes %u to %u players, not %u", rules->name, rules->min_seats, rules->max_seats,
                 setup->seats);
    else if (setup->blob_size > KIT_MAX_BLOB_SIZE)
        kit_warn("the run's set-up has %u bytes, over the limit of %d", setup->blob_size, KIT_MAX_BLOB_SIZE);
    else if (setup->scene && setup->scene[0] && !kit_has_scene(rules, setup->scene))
        kit_warn("%s has no scene \"%s\"", rules->name, setup->scene);
    else
        return true;
    return false;
}

static void show_run(kit_runner *runner) {
    kit_app *app = &runner->app;
    runner->totals.seed = app->setup.seed;
    kit_input_set_seats(app->input, app->local_players);
    kit_particles_clear(app->particles);
    kit_mixer_reset(app->mixer);
    if (app->game->begin_run)
        app->game->begin_run(app);
}

bool kit_begin_run(kit_app *app, const kit_setup *setup) {
    kit_runner *runner = kit_runner_of(app);
    if (!fits_the_game(runner->rules, setup))
        return false;
    kit_end_run(runner);
    const char *scene = setup->scene ? setup->scene : "";
    memmove(runner->scene, scene, SDL_min(strlen(scene) + 1, sizeof runner->scene - 1));
    if (setup->blob_size > 0)
        memmove(runner->blob, setup->blob, setup->blob_size);
    app->setup =
        (kit_setup){setup->seed, setup->seats, setup->blob_size, runner->blob, runner->scene, app->content};

    void *run = NULL;
    scrap_result result = runner->rules->create(&app->setup, &run);
    if (result == SCRAP_OK) {
        app->run = run;
        result = attach_to_run(runner);
    }
    if (result != SCRAP_OK)
        kit_warn("cannot start the run: %s", scrap_result_text(result));
    if (result != SCRAP_OK || !kit_record_begin(runner)) {
        destroy_run(runner);
        return false;
    }
    show_run(runner);
    return true;
}

bool kit_adopt_run(kit_app *app, void *run) {
    kit_runner *runner = kit_runner_of(app);
    kit_end_run(runner);
    app->setup = (kit_setup){.seed = scrap_sim_seed(runner->rules->sim(run)),
                             .seats = runner->rules->max_seats,
                             .scene = "",
                             .content = app->content};
    app->run = run;
    if (attach_to_run(runner) == SCRAP_OK)
        show_run(runner);
    else
        app->run = NULL;
    return app->run != NULL;
}

void kit_end_run(kit_runner *runner) {
    kit_app *app = &runner->app;
    if (!app->run)
        return;
    runner->totals.hash = scrap_sim_hash(runner->rules->sim(app->run));
    runner->totals.score = runner->rules->score ? runner->rules->score(app->run) : 0;
    for (uint32_t i = 0; i < runner->rules->count_count && i < KIT_MAX_COUNTS; i++)
        runner->totals.counts[i] += runner->rules->count(app->run, i);
    if (app->game->end_run)
        app->game->end_run(app);
    kit_record_end(runner);
    destroy_run(runner);
    kit_set_paused(runner, false);
    kit_particles_clear(app->particles);
    kit_mixer_reset(app->mixer);
    kit_input_set_seats(app->input, 1);
    kit_save(app);
}

void kit_end_session(kit_runner *runner) {
    kit_app *app = &runner->app;
    if (app->online)
        app->game->online->close(app, &runner->session);
    kit_end_run(runner);
    if (app->online && runner->session.has_hash)
        runner->totals.hash = runner->session.hash;
    app->online = false;
}

static void open_session(kit_runner *runner) {
    kit_app *app = &runner->app;
    runner->session = (kit_session){0};
    runner->totals.online = app->online = true;
    if (app->game->online->open(app, &runner->session, &runner->requested_link))
        return;
    kit_end_run(runner);
    app->online = false;
    if (runner->session_from_menu) {
        kit_banner(app->ui, "Cannot play online", runner->session.message, NULL, 0);
    } else {
        kit_warn("%s", runner->session.message);
        kit_fail(runner);
    }
}

void kit_serve_request(kit_runner *runner) {
    kit_app *app = &runner->app;
    kit_request request = runner->request;
    runner->request = KIT_NO_REQUEST;
    if (request == KIT_NO_REQUEST)
        return;
    if (app->replaying || (request == KIT_LEAVE_RUN && !kit_can_show_title(runner))) {
        runner->done = true;
        return;
    }
    kit_end_session(runner);
    app->local_players = SDL_min(runner->requested_players, KIT_MAX_SEATS);
    for (uint32_t i = 0; i < KIT_MAX_SEATS; i++)
        app->seat_of[i] = i;
    if (request == KIT_LEAVE_RUN) {
        runner->next_scene = NULL;
    } else if (request == KIT_START_ONLINE) {
        open_session(runner);
    } else {
        kit_setup setup = kit_new_setup(app, app->local_players);
        if (!kit_begin_run(app, &setup))
            kit_fail(runner);
    }
}

void kit_start_run(kit_app *app, uint32_t players) {
    kit_runner_of(app)->request = KIT_START_RUN;
    kit_runner_of(app)->requested_players = players;
}

void kit_start_scene(kit_app *app, const char *scene, uint32_t players) {
    kit_runner_of(app)->next_scene = scene;
    kit_start_run(app, players);
}

void kit_start_online(kit_app *app, const kit_link *link, uint32_t players) {
    kit_runner *runner = kit_runner_of(app);
    runner->request = app->game->online ? KIT_START_ONLINE : KIT_START_RUN;
    runner->requested_players = players;
    runner->requested_link = *link;
    runner->session_from_menu = true;
}

void kit_leave_run(kit_app *app) {
    kit_runner_of(app)->request = KIT_LEAVE_RUN;
}

void kit_quit(kit_app *app) {
    kit_runner_of(app)->done = true;
}
