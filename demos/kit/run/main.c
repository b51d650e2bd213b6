/* A game's program from its command line to its report. */
#include "kit/run/runner.h"

#include "kit/messages.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

#define FALLBACK_TICKS (60 * KIT_TICK_RATE)

static kit_reach reach_of(const kit_game *game) {
    return !game->online ? KIT_OFFLINE : game->online->takes_peers ? KIT_PEERS : KIT_HOSTED;
}

static bool takes_vr(const kit_game *game) {
    return game->gl && game->gl->takes_vr;
}

/* True if the command line only asked a question. */
static bool answer(const kit_game *game, const kit_options *options) {
    if (options->help) {
        printf("Usage: scrapcore-%s [OPTION...]\n%s\n\n", game->rules->name,
               game->summary ? game->summary : game->title);
        kit_print_options(stdout, reach_of(game));
        if (takes_vr(game))
            printf("  %-22s %s\n", "--vr", "Play in an OpenXR headset");
        puts("\nEsc or Start pauses, F11 fills the screen, and F3 shows debug drawing and timings.");
    } else if (options->version) {
        printf("scrapcore-%s %s (behaviour version %u, rules version %u)\n", game->rules->name,
               scrap_version(), scrap_behaviour_version(), game->rules->version);
    } else if (options->list_scenes) {
        for (uint32_t i = 0; i < game->rules->scene_count; i++)
            puts(game->rules->scenes[i]);
    }
    return options->help || options->version || options->list_scenes;
}

static void print_report(const kit_runner *runner) {
    const kit_totals *totals = &runner->totals;
    printf("{\"game\":\"%s\",\"seed\":%" PRIu64 ",\"ticks\":%" PRIu64 ",\"hash\":\"%016" PRIx64
           "\",\"score\":%" PRId64 ",\"counts\":{",
           runner->rules->name, totals->seed, totals->ticks, totals->hash, totals->score);
    for (uint32_t i = 0; i < runner->rules->count_count && i < KIT_MAX_COUNTS; i++)
        printf("%s\"%s\":%" PRIu64, i ? "," : "", runner->rules->count_names[i], totals->counts[i]);
    if (totals->online)
        printf("},\"net\":{\"bytes_in\":%" PRIu64 ",\"bytes_out\":%" PRIu64 ",\"desyncs\":%" PRIu64,
               runner->session.bytes_in, runner->session.bytes_out, runner->session.desyncs);
    puts("}}");
}

static void fall_back_to_headless(kit_runner *runner) {
    kit_options *options = &runner->options;
    options->headless = true;
    if (!options->replay) {
        options->bot = true;
        options->ticks = options->has_ticks ? options->ticks : FALLBACK_TICKS;
        options->has_ticks = true;
        kit_warn("there is no display, so a bot plays %" PRIu64 " ticks (%" PRIu64 " s) headless",
                 options->ticks, options->ticks / KIT_TICK_RATE);
    } else {
        kit_warn("there is no display, so the replay runs headless");
    }
    runner->names_screenshot = true;
    const char *folder = access(".", W_OK) == 0 ? "" : "/tmp/";
    if (!options->screenshot &&
        kit_path(runner->fallback_screenshot, "%sscrapcore-%s.png", folder, runner->rules->name))
        options->screenshot = runner->fallback_screenshot;
}

/* Short enough to note down. */
static uint64_t fresh_seed(void) {
    uint64_t moment[] = {(uint64_t)time(NULL), SDL_GetPerformanceCounter()};
    return scrap_hash(moment, sizeof moment) % 1000000000;
}

static bool open_parts(kit_runner *runner) {
    kit_app *app = &runner->app;
    const kit_game *game = app->game;
    if (!game->assets && !kit_find_assets(runner->assets, runner->rules->name)) {
        kit_warn("cannot find the assets of %s, installed or at %s", runner->rules->name, runner->assets);
        return false;
    }
    app->assets = game->assets ? game->assets : runner->assets;
    app->canvas = kit_canvas_create(app->assets);
    app->input = kit_input_create(game->actions, game->action_count);
    app->mixer = kit_mixer_create(app->assets);
    app->particles = kit_particles_create();
    app->ui = kit_ui_create(app->canvas, app->input, app->mixer, &game->theme);
    if (!app->canvas || !app->input || !app->mixer || !app->particles || !app->ui ||
        !kit_open_stored(runner)) {
        kit_warn("out of memory");
        return false;
    }
    if (!kit_open_languages(runner) || !kit_logs_open(runner))
        return false;
    if (runner->options.capture_audio) {
        if (!kit_capture_open(&runner->capture, runner->options.capture_audio))
            return false;
    } else if (runner->options.headless) {
        kit_mixer_mute(app->mixer);
    } else {
        kit_mixer_open_device(app->mixer);
    }
    char icon[KIT_PATH_SIZE];
    bool has_icon = kit_path(icon, "%s/sprites/window_icon.png", app->assets) && kit_file_exists(icon);
    return runner->options.headless ||
           (game->gl ? kit_window_open_gl : kit_window_open)(
               &runner->window, kit_say(app->canvas, game->title),
               has_icon ? kit_sprite_from_file(app->canvas, icon) : NULL, app->preferences.fullscreen);
}

static void close_parts(kit_runner *runner) {
    kit_app *app = &runner->app;
    if (!kit_capture_close(&runner->capture))
        kit_fail(runner);
    kit_logs_close(runner);
    kit_window_close(&runner->window);
    scrap_settings_destroy(app->settings);
    scrap_settings_destroy(app->profile);
    kit_ui_destroy(app->ui);
    kit_particles_destroy(app->particles);
    kit_mixer_destroy(app->mixer);
    kit_input_destroy(app->input);
    kit_canvas_destroy(app->canvas);
    kit_set_message_language(NULL, 0);
    scrap_string_table_destroy(runner->strings);
    SDL_Quit();
}

static void start_from_command_line(kit_runner *runner) {
    kit_app *app = &runner->app;
    const kit_options *options = &runner->options;
    if (options->replay) {
        kit_replay_next_run(runner);
        return;
    }
    if (options->link.host || options->link.join) {
        kit_start_online(app, &options->link, options->players);
        runner->session_from_menu = false;
    } else if (options->bot || options->headless || options->scene || !app->game->draw_title) {
        kit_start_run(app, options->players);
    }
    kit_serve_request(runner);
}

static bool open_gl_view(kit_runner *runner) {
    runner->gl_is_open = runner->app.game->gl->open(&runner->app);
    return runner->gl_is_open;
}

static bool save_screenshot(kit_runner *runner) {
    kit_app *app = &runner->app;
    const kit_gl_view *gl = app->game->gl;
    if (gl && !runner->gl_is_open && !(kit_window_open_hidden_gl(&runner->window) && open_gl_view(runner)))
        return false;
    kit_draw_frame(runner, 1);
    if (gl)
        gl->flatten(app);
    return kit_canvas_save_png(app->canvas, runner->options.screenshot);
}

static void play(kit_runner *runner) {
    kit_app *app = &runner->app;
    if (runner->window.gl && !open_gl_view(runner))
        kit_fail(runner);
    else
        start_from_command_line(runner);
    runner->played = runner->status == 0;
    kit_run_loop(runner);
    if (runner->played && runner->options.screenshot) {
        if (!save_screenshot(runner))
            kit_fail(runner);
        else if (runner->names_screenshot)
            kit_warn("the screenshot is %s", runner->options.screenshot);
    }
    bool saves_at_end_of_run = app->run != NULL;
    kit_end_session(runner);
    if (!saves_at_end_of_run)
        kit_save(app);
    if (runner->gl_is_open)
        app->game->gl->close(app);
    if (app->game->close)
        app->game->close(app);
}

int kit_main(const kit_game *game, int argc, char **argv) {
    kit_runner runner = {.app = {.game = game, .options = &runner.options}, .rules = game->rules};
    char error[512];
    if (!kit_parse_options(&runner.options, game->rules, reach_of(game), argc, argv, error, sizeof error)) {
        kit_warn("%s. See --help.", error);
        return 2;
    }
    if (runner.options.vr && !takes_vr(game)) {
        kit_warn("--vr is for games that play in a headset, and this is not one. See --help.");
        return 2;
    }
    if (answer(game, &runner.options))
        return 0;
    if (game->language_count > 0)
        kit_hold_messages();
    if (!runner.options.headless && !kit_find_display())
        fall_back_to_headless(&runner);
    runner.app.replaying = runner.options.replay != NULL;
    runner.app.bot = runner.options.bot && !runner.app.replaying;
    runner.totals.seed = runner.next_seed = runner.options.has_seed ? runner.options.seed : fresh_seed();
    runner.next_scene = runner.options.scene;
    for (uint32_t i = 0; i < KIT_MAX_SEATS; i++)
        runner.app.seat_of[i] = i;

    if (open_parts(&runner) && (!game->open || game->open(&runner.app)))
        play(&runner);
    else
        kit_fail(&runner);
    close_parts(&runner);
    if (runner.played && runner.options.report)
        print_report(&runner);
    return runner.status;
}
