#include "sitting.h"

static onlooker looking;
static uint32_t ticks;

static void tick_and_look(kit_app *app) {
    view_tick(app);
    if (looking)
        looking(app, ++ticks);
}

static bool open_without_clara(kit_app *app) {
    bool opened = view_open(app);
    app->content = NULL;
    return opened;
}

static void run(kit_game game, const char *options, onlooker look) {
    game.assets = GAME_ASSETS;
    game.tick = tick_and_look;
    looking = look;
    ticks = 0;
    char line[256];
    snprintf(line, sizeof line, "--headless --seed 1 %s", options);
    int argc = 0;
    char **argv = command_line(line, &argc);
    assert_int_equal(kit_main(&game, argc, argv), 0);
}

void sit_down(const char *options, onlooker look) {
    run(sling_program, options, look);
}

void sit_down_without_clara(const char *options, onlooker look) {
    kit_game game = sling_program;
    game.open = open_without_clara;
    run(game, options, look);
}
