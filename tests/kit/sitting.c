#include "sitting.h"

#include "kit/run/runner.h"

static const kit_game *seated;
static onlooker looking;
static uint32_t ticks;

static void tick_and_look(kit_app *app) {
    void (*tick)(kit_app *) = app->run ? seated->tick : seated->tick_title;
    if (tick)
        tick(app);
    if (looking)
        looking(app, ++ticks);
}

void sit_at(const kit_game *game, const char *assets, const char *options, onlooker look) {
    kit_game watched = *game;
    watched.assets = assets;
    watched.tick = watched.tick_title = tick_and_look;
    seated = game;
    looking = look;
    ticks = 0;
    char line[256];
    snprintf(line, sizeof line, "--headless --seed 1 %s", options);
    int argc = 0;
    char **argv = command_line(line, &argc);
    int status = kit_main(&watched, argc, argv);
    seated = NULL;
    assert_int_equal(status, 0);
}

int replay_at(const kit_game *game, const char *assets, const char *options, const char **said) {
    static char errors[1 << 16];
    kit_game moved = *game;
    moved.assets = assets;
    char line[256];
    snprintf(line, sizeof line, "--headless --replay run.log %s", options);
    int argc = 0;
    char **argv = command_line(line, &argc);
    int saved = redirect(stderr, "errors"), status = kit_main(&moved, argc, argv);
    restore(stderr, saved);
    read_file("errors", errors, sizeof errors);
    *said = errors;
    return status;
}

uint64_t show_frame(kit_app *app, float alpha) {
    kit_draw_frame(kit_runner_of(app), alpha);
    return scrap_hash(kit_canvas_pixels(app->canvas), sizeof(uint32_t) * KIT_PIXELS_WIDE * KIT_PIXELS_HIGH);
}

void press_in_menu(kit_app *app, SDL_Scancode code) {
    kit_draw_frame(kit_runner_of(app), 1);
    tap(app->input, code);
    kit_draw_frame(kit_runner_of(app), 1);
}

void expect_smooth_and_harmless_drawing(kit_app *app) {
    scrap_sim *sim = app->game->rules->sim(app->run);
    uint64_t before = scrap_sim_hash(sim), early = show_frame(app, 0.25f);
    assert_int_not_equal(show_frame(app, 0.75f), early);
    assert_int_equal(scrap_sim_hash(sim), before);
}

void expect_sprite(kit_app *app, const char *name) {
    if (name && !kit_sprite_named(app->canvas, name))
        fail_msg("there is no sprite %s", name);
}

void expect_sound(kit_app *app, const char *name) {
    if (name && kit_clip_seconds(app->mixer, name) <= 0)
        fail_msg("there is no sound %s", name);
}
